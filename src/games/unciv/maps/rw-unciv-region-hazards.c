/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Hazards in region rules, qualities and start biases. */

#include "games/unciv/maps/regions/rw-unciv-regions.h"
#include "games/unciv/maps/rw-unciv-map-check.h"
#include "games/unciv/maps/rw-unciv-notes.h"
#include <glib/gi18n.h>

/* Comparing every type with every earlier one has to stay quick in a huge mod. */
#define MAX_COMPARED_TYPES 200

typedef enum
{
  COUNTED,
  COUNTED_IN_ARCHIPELAGOS,
  NOT_COUNTED,
} Counting;

static Counting
get_counting (const RwUncivMapRules *rules, int target)
{
  if (target < 0)
    return target == RW_UNCIV_COASTAL ? COUNTED : NOT_COUNTED;

  const RwUncivTerrain *terrain = &rules->terrains[target];
  gboolean at_sea = terrain->occurs_on.length > 0 && (terrain->flags & RW_UNCIV_IS_FEATURE);

  if ((terrain->flags & RW_UNCIV_IS_WONDER) || target == rules->river)
    return NOT_COUNTED;
  for (int i = 0; i < terrain->occurs_on.length; i++)
    at_sea &= (rules->terrains[terrain->occurs_on.items[i]].flags & RW_UNCIV_IS_WATER) != 0;
  return at_sea || (terrain->flags & (RW_UNCIV_IS_WATER | RW_UNCIV_IS_IMPASSABLE))
             ? COUNTED_IN_ARCHIPELAGOS
             : COUNTED;
}

/* A name that is no terrain is skipped, since the game's own checks report it. */
static void
check_counted (RwCheck *check, const RwUncivMapRules *rules, const RwUncivRule *rule)
{
  for (int i = 0; i < 2; i++)
    {
      Counting counting =
          rule->targets[i] != RW_UNCIV_NONE ? get_counting (rules, rule->targets[i]) : COUNTED;

      if (counting == NOT_COUNTED)
        rw_unciv_report_rule (check, RW_SEVERITY_WARNING, "region-counts-nothing", rule,
                              _ ("“%s” always counts 0 here. Regions count only land, water and "
                                 "features, by their exact names."),
                              rule->names[i]);
      else if (counting == COUNTED_IN_ARCHIPELAGOS)
        rw_unciv_report_rule (check, RW_SEVERITY_WARNING, "region-counts-nothing", rule,
                              _ ("“%s” counts 0 here on all maps but archipelagos, since regions "
                                 "elsewhere hold only passable land."),
                              rule->names[i]);
    }
}

/* Whether every tile that counts for the feature also counts for a target of @rule. */
static gboolean
covers_feature (const RwUncivMapRules *rules, const RwUncivRule *rule, int target)
{
  const RwUncivTerrain *feature = &rules->terrains[target];

  if ((feature->flags & (RW_UNCIV_IS_FEATURE | RW_UNCIV_IS_HIDING_BASE | RW_UNCIV_IS_ELEVATED))
          != RW_UNCIV_IS_FEATURE
      || feature->occurs_on.length == 0)
    return FALSE;
  for (int i = 0; i < feature->occurs_on.length; i++)
    if (!rw_unciv_ids_contain ((RwUncivIds){ rule->targets, 2 }, feature->occurs_on.items[i]))
      return FALSE;
  return TRUE;
}

/* Whether a region that meets @rule is sure to meet @other too. */
static gboolean
implies (const RwUncivMapRules *rules, const RwUncivRule *rule, const RwUncivRule *other)
{
  const int *own = rule->targets;
  const int *theirs = other->targets;

  if (other->numbers[0] > rule->numbers[0] || own[0] == RW_UNCIV_NONE)
    return FALSE;
  if (rule->names[1] != NULL)
    return (own[0] == theirs[0] && own[1] == theirs[1])
           || (own[0] == theirs[1] && own[1] == theirs[0]);
  return own[0] == theirs[0] || own[0] == theirs[1]
         || (own[0] >= 0 && covers_feature (rules, other, own[0]));
}

/* Whether a region of @type that meets @rule is sure to pass @exclusion. */
static gboolean
passes (const RwUncivMapRules *rules, const RwUncivTerrain *type, const RwUncivRule *rule,
        const RwUncivRule *exclusion)
{
  const int *sides = exclusion->targets;

  for (const RwUncivRule *own = type->rules[RW_UNCIV_RULE_EXCLUSION]; own; own = own->next)
    if (own->targets[0] == sides[0] && own->targets[1] == sides[1])
      return TRUE;

  /* A base terrain with more than half of the tiles has more than any other. */
  return rule->names[1] == NULL && rule->numbers[0] > 50 && rule->targets[0] == sides[1]
         && sides[0] != sides[1] && sides[0] >= 0 && sides[1] >= 0
         && (rules->terrains[sides[0]].flags & RW_UNCIV_IS_BASE)
         && (rules->terrains[sides[1]].flags & RW_UNCIV_IS_BASE);
}

static gboolean
takes_over (const RwUncivMapRules *rules, const RwUncivTerrain *earlier, const RwUncivTerrain *type,
            const RwUncivRule *rule)
{
  for (const RwUncivRule *exclusion = earlier->rules[RW_UNCIV_RULE_EXCLUSION]; exclusion;
       exclusion = exclusion->next)
    if (!passes (rules, type, rule, exclusion))
      return FALSE;
  for (const RwUncivRule *other = earlier->rules[RW_UNCIV_RULE_REGION]; other; other = other->next)
    if (implies (rules, rule, other))
      return TRUE;
  return FALSE;
}

/* (nullable): a type before number @rank that takes every region which meets @rule. */
static const RwUncivTerrain *
find_shadowing_type (const RwUncivMapRules *rules, int rank, const RwUncivRule *rule)
{
  const int *types = rules->region_types.items;

  for (int i = 0; i < MIN (rank, MAX_COMPARED_TYPES); i++)
    if (takes_over (rules, &rules->terrains[types[i]], &rules->terrains[types[rank]], rule))
      return &rules->terrains[types[i]];
  return NULL;
}

static void
check_type (RwCheck *check, const RwUncivMapRules *rules, int rank)
{
  const RwUncivTerrain *type = &rules->terrains[rules->region_types.items[rank]];
  const RwUncivTerrain *shadowing = NULL;
  gboolean reachable = FALSE;

  for (const RwUncivRule *rule = type->rules[RW_UNCIV_RULE_EXCLUSION]; rule; rule = rule->next)
    check_counted (check, rules, rule);

  for (const RwUncivRule *rule = type->rules[RW_UNCIV_RULE_REGION]; rule; rule = rule->next)
    {
      check_counted (check, rules, rule);
      shadowing = find_shadowing_type (rules, rank, rule);
      reachable |= shadowing == NULL;
      if (rule->numbers[0] <= 0 && type->rules[RW_UNCIV_RULE_EXCLUSION] == NULL)
        rw_unciv_report_rule (check, RW_SEVERITY_WARNING, "region-takes-all", rule,
                              _ ("Every region meets this rule, so no type after “%s” ever occurs, "
                                 "nor does Hybrid. Ask for more than 0 %%, or add an exclusion."),
                              type->name);
    }

  if (!reachable && shadowing != NULL)
    rw_unciv_report_rule (
        check, RW_SEVERITY_WARNING, "region-unreachable", type->rules[RW_UNCIV_RULE_REGION],
        _ ("No region is ever “%s”: one that meets its rules also meets those of “%s”, which is "
           "tried first. Give it a lower priority number or a lower percentage."),
        type->name, shadowing->name);
}

/* The qualities that no terrain has in regions of @type. */
static guint
find_lacking_qualities (const RwUncivMapRules *rules, int type)
{
  guint lacking = RW_UNCIV_FOOD | RW_UNCIV_PRODUCTION | RW_UNCIV_DESIRABLE;

  for (int i = 0; i < rules->n_terrains && lacking != 0; i++)
    {
      const RwUncivTerrain *terrain = &rules->terrains[i];
      gboolean on_water = get_counting (rules, i) != COUNTED;
      guint qualities = rw_unciv_rate_terrain (terrain, on_water, type, FALSE);

      if ((terrain->flags & RW_UNCIV_IS_NATURAL) && !(terrain->flags & RW_UNCIV_IS_WONDER)
          && !(qualities & RW_UNCIV_UNDESIRABLE))
        lacking &= ~qualities;
    }
  return lacking;
}

static void
check_sites (RwCheck *check, const RwUncivMapRules *rules, int type)
{
  guint lacking = find_lacking_qualities (rules, type);
  int holder = type != RW_UNCIV_HYBRID ? type : rules->first_land;

  if (lacking == 0 || holder == RW_UNCIV_NONE)
    return;

  g_autofree char *qualities = rw_unciv_describe_qualities (lacking);

  rw_check_report (check, RW_SEVERITY_WARNING, "no-good-start",
                   rw_unciv_map_rules_find_entity (rw_check_get_mod (check), RW_UNCIV_TERRAINS,
                                                   rules->terrains[holder].name),
                   "uniques",
                   _ ("No site in a “%s” region is good enough for a start, so the game takes the "
                      "least bad. No terrain there is considered: %s."),
                   rw_unciv_map_rules_name_type (rules, type), qualities);
}

static gboolean
has_effect (const RwUncivMapRules *rules, const RwUncivBiasEntry *entry)
{
  if (rw_unciv_ids_contain (rules->region_types, entry->target))
    return TRUE;
  return !entry->avoid
         && (g_str_equal (entry->text, "Coast") || get_counting (rules, entry->target) == COUNTED);
}

static void
check_bias (RwCheck *check, const RwUncivMapRules *rules, const RwUncivNation *nation)
{
  RwMod *mod = rw_check_get_mod (check);
  RwEntity *entity = rw_unciv_map_rules_find_entity (mod, RW_UNCIV_NATIONS, nation->name);

  /* A base's nations are checked with the base. */
  for (int i = 0; i < nation->n_entries && rw_entity_get_mod (entity) == mod; i++)
    {
      const RwUncivBiasEntry *entry = &nation->entries[i];

      /* An entry that names no terrain has a finding already. */
      if (entry->target < 0 || has_effect (rules, entry))
        continue;

      g_autofree char *path = g_strdup_printf ("startBias.%d", i);

      RwFinding *finding = rw_check_report (
          check, RW_SEVERITY_WARNING, "idle-start-bias", entity, path,
          entry->avoid ? _ ("“%s” does not steer “%s” on generated maps, where a nation can "
                            "avoid only a type of region.")
                       : _ ("“%s” does not steer “%s” on generated maps, where a bias must be "
                            "“Coast”, a type of region or passable land. As its only bias, it "
                            "still lets the nation pick before those that have none."),
          entry->text, nation->name);

      rw_finding_set_cause (finding, _ ("The start bias “%s” has no effect on generated maps."),
                            entry->text);
    }
}

void
rw_unciv_check_region_hazards (RwCheck *check, const RwUncivMapRules *rules)
{
  for (int i = 0; i < rules->n_nations; i++)
    if (rules->nations[i].major)
      check_bias (check, rules, &rules->nations[i]);
  if (!rw_unciv_has_map_data (check))
    return;

  for (int rank = 0; rank < rules->region_types.length; rank++)
    check_type (check, rules, rank);
  for (int rank = 0; rank <= MIN (rules->region_types.length, MAX_COMPARED_TYPES); rank++)
    check_sites (check, rules, rw_unciv_map_rules_get_type (rules, rank));
}
