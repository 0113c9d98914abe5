/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Hazards in terrains and resources. Where the game's own
 * checker has an error for the cause, as for a ruleset without land, that finding is enough. */

#include "games/unciv/maps/rw-unciv-map-check.h"

#include "games/unciv/maps/generator/rw-unciv-luxuries.h"
#include "games/unciv/maps/rw-unciv-climate.h"
#include "games/unciv/maps/tables/rw-unciv-conditions.h"
#include "games/unciv/rules/rw-unciv-ruleset.h"
#include "games/unciv/uniques/rw-unciv-context.h"
#include "util/rw-compare.h"
#include <glib/gi18n.h>
#include <math.h>

/* Land is seldom farther from water than the radius of a Huge map. */
#define SAFE_RIVER_LENGTH 40
/* A tile with this many times the usual fertility outweighs a whole row of a region. */
#define FERTILITY_OUTLIER 25

gboolean
rw_unciv_has_map_data (RwCheck *check)
{
  RwMod *mod = rw_check_get_mod (check);

  return rw_mod_count (mod, rw_unciv_get_kind (RW_UNCIV_TERRAINS)) > 0
         || rw_mod_count (mod, rw_unciv_get_kind (RW_UNCIV_RESOURCES)) > 0;
}

void
rw_unciv_report_rule (RwCheck *check, RwSeverity severity, const char *code,
                      const RwUncivRule *rule, const char *format, ...)
{
  RwMod *mod = rw_check_get_mod (check);
  RwEntity *entity = rw_unciv_map_rules_find_entity (mod, rule->kind, rule->holder);
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *message = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  g_autofree char *path = g_strdup_printf ("uniques.%u", rule->index);

  rw_check_report (check, severity, code, entity, path, "%s", message);
}

static RwEntity *
find_terrain (RwCheck *check, const RwUncivTerrain *terrain)
{
  return rw_unciv_map_rules_find_entity (rw_check_get_mod (check), RW_UNCIV_TERRAINS,
                                         terrain->name);
}

/* The range that lies nearest to a gap is the likeliest one to be wrong. */
static const RwUncivRule *
find_nearest_range (RwUncivClimateEntries entries, RwUncivClimateCell gap)
{
  double temperature = (gap.coldest + gap.warmest) / 2;
  double humidity = (gap.driest + gap.wettest) / 2;
  const RwUncivRule *nearest = entries.items[0].rule;
  double least = G_MAXDOUBLE;

  for (int i = 0; i < entries.length; i++)
    {
      const double *bounds = entries.items[i].rule->numbers;
      double distance = fmax (0, fmax (bounds[0] - temperature, temperature - bounds[1]))
                        + fmax (0, fmax (bounds[2] - humidity, humidity - bounds[3]));

      if (distance < least)
        {
          nearest = entries.items[i].rule;
          least = distance;
        }
    }
  return nearest;
}

static void
check_gaps (RwCheck *check, RwUncivMapRules *rules)
{
  g_autoptr (RwUncivClimate) climate = rw_unciv_climate_new (rules, RW_UNCIV_CLASS_FLAT);
  RwUncivClimateSummary summary = rw_unciv_climate_summarise (climate);
  RwUncivClimateCell gap = summary.largest_gap;

  if (summary.gaps > 0)
    rw_unciv_report_rule (
        check, RW_SEVERITY_WARNING, "climate-gap",
        find_nearest_range (rules->classes[RW_UNCIV_CLASS_FLAT], gap),
        _ ("No flat land terrain covers %.3g %% of all climates, such as temperature %g to %g with "
           "humidity %g to %g. The game picks any terrain there. Widen this range or another."),
        100 * summary.gaps, gap.coldest, gap.warmest, gap.driest, gap.wettest);
}

static void
check_climate (RwCheck *check, RwUncivMapRules *rules)
{
  RwUncivClimateEntries flats = rules->classes[RW_UNCIV_CLASS_FLAT];

  if (flats.length == 0)
    return;

  if (!rules->has_climate)
    {
      rw_check_report (check, RW_SEVERITY_WARNING, "no-climate",
                       find_terrain (check, &rules->terrains[flats.items[0].terrain]), "uniques",
                       _ ("No flat land terrain has an “Occurs at temperature between …” unique, "
                          "so climate has no effect. The game also turns water into Snow, Tundra, "
                          "Plains, Grassland or Desert if they exist."));
      return;
    }

  for (int i = 0; i < flats.length; i++)
    if (flats.items[i].rule == NULL)
      rw_check_report (
          check, RW_SEVERITY_WARNING, "climate-missing",
          find_terrain (check, &rules->terrains[flats.items[i].terrain]), "uniques",
          _ ("“%s” competes for every land tile, since it has no “Occurs at temperature between …” "
             "unique. Give it one, or “Doesn't generate naturally”."),
          rules->terrains[flats.items[i].terrain].name);
  check_gaps (check, rules);
}

static void
check_feature (RwCheck *check, const RwUncivMapRules *rules, const RwUncivTerrain *feature)
{
  for (int i = 0; i < feature->occurs_on.length; i++)
    if (!(rules->terrains[feature->occurs_on.items[i]].flags & RW_UNCIV_IS_FEATURE))
      return;

  if (feature->occurs_on.length > 0)
    rw_check_report (check, RW_SEVERITY_WARNING, "feature-removed", find_terrain (check, feature),
                     "occursOn",
                     _ ("“%s” occurs only on other features, so the game removes it from every map "
                        "that it generates. List the land or water beneath them too."),
                     feature->name);
}

/* The names of the terrains that a unique can turn a tile into. */
static gpointer
collect_made_terrains (RwMod *mod)
{
  static const char *const makers[] = { "Becomes [] when adjacent to []",
                                        "Neighboring tiles will convert to []",
                                        "Turn this tile into a [] tile", NULL };
  RwUncivContext *context = rw_unciv_context_get (mod);
  GPtrArray *entities = rw_unciv_ruleset_get (mod)->all;
  GHashTable *names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < entities->len; i++)
    {
      const RwValue *record = rw_entity_get_record (entities->pdata[i]);
      const RwValue *choices = rw_value_get_list (record, "choices");

      for (guint j = 0; j <= choices->n_children; j++)
        RW_UNCIV_FOR_EACH_UNIQUE (iter, context,
                                  j < choices->n_children ? choices->children[j] : record, NULL)
          if (g_strv_contains (makers, iter.unique->shape))
            g_hash_table_add (names, g_strdup (iter.unique->parameters[0].text));
    }
  return names;
}

static void
check_placed (RwCheck *check, const RwUncivTerrain *feature)
{
  /* The game's code places these by their names. */
  static const char *const known[] = { "Fallout", "River", "Forest", "Jungle", NULL };
  const guint placed =
      RW_UNCIV_IS_RARE | RW_UNCIV_IS_VEGETATION | RW_UNCIV_IS_ELEVATED | RW_UNCIV_IS_ICE;
  RwMod *mod = rw_check_get_mod (check);
  RwEntity *entity = find_terrain (check, feature);

  if ((feature->flags & placed) || feature->occurs_on.length == 0
      || rw_entity_get_mod (entity) != mod || g_strv_contains (known, feature->name)
      || g_hash_table_contains (
          rw_mod_get_derived (mod, collect_made_terrains, (GDestroyNotify) g_hash_table_unref),
          feature->name))
    return;
  rw_check_report (check, RW_SEVERITY_WARNING, "feature-unplaced", entity, "uniques",
                   _ ("%s: No rule ever places this feature on a map. Give it “Rare feature” or "
                      "“Vegetation”, or else “Doesn't generate naturally”."),
                   feature->name);
}

static void
check_fertility (RwCheck *check, const RwUncivMapRules *rules)
{
  const guint natural_flat = RW_UNCIV_IS_FLAT | RW_UNCIV_IS_NATURAL;
  g_autoptr (GArray) values = rw_unciv_list_new ();

  for (int i = 0; i < rules->n_terrains; i++)
    if ((rules->terrains[i].flags & natural_flat) == natural_flat)
      rw_unciv_list_add (values, rules->terrains[i].fertility);
  if (values->len == 0)
    return;

  g_array_sort (values, rw_compare_ints);

  int usual = rw_unciv_list_get (values, (values->len - 1) / 2);

  for (int i = 0; i < rules->n_terrains; i++)
    {
      const RwUncivTerrain *terrain = &rules->terrains[i];

      if ((terrain->flags & RW_UNCIV_IS_NATURAL) && !(terrain->flags & RW_UNCIV_IS_WONDER)
          && fabs ((double) terrain->fertility)
                 >= FERTILITY_OUTLIER * fmax (2, fabs ((double) usual)))
        rw_unciv_report_rule (check, RW_SEVERITY_WARNING, "uneven-fertility",
                              terrain->rules[RW_UNCIV_RULE_FIXED_FERTILITY] != NULL
                                  ? terrain->rules[RW_UNCIV_RULE_FIXED_FERTILITY]
                                  : terrain->rules[RW_UNCIV_RULE_FERTILITY],
                              _ ("“%s” has a fertility of %d, where %d is usual. One row of tiles "
                                 "can then outweigh the rest of a continent, which leaves a region "
                                 "empty, and the game fails to make the map."),
                              terrain->name, terrain->fertility, usual);
    }
}

static void
check_rivers (RwCheck *check, const RwUncivMapConstants *constants)
{
  const RwUncivRuleset *ruleset = rw_unciv_ruleset_get (rw_check_get_mod (check));
  const RwValue *record = rw_unciv_ruleset_find_constants (ruleset, "maxRiverLength");
  GPtrArray *options = ruleset->entities[RW_UNCIV_MOD_OPTIONS];

  if (constants->river_multiplier <= 0 || constants->max_river_length >= SAFE_RIVER_LENGTH)
    return;

  for (guint i = 0; record != NULL && i < options->len; i++)
    if (rw_entity_get_value (options->pdata[i], "constants") == record)
      rw_check_report (
          check, RW_SEVERITY_WARNING, "river-too-short", options->pdata[i],
          "constants.maxRiverLength",
          _ ("The game fails to make any map on which a river rises more than %d tiles from water, "
             "and sources are at least %d tiles from it. Raise “maxRiverLength” to %d or more."),
          constants->max_river_length, constants->min_river_length, SAFE_RIVER_LENGTH);
}

static void
check_luxuries (RwCheck *check, const RwUncivMapRules *rules)
{
  if (rw_unciv_luxuries_are_weighted (rules))
    return;

  for (int i = 0; i < rules->n_resources; i++)
    {
      const RwUncivResource *luxury = &rules->resources[i];
      const RwUncivRule *unnatural = rw_unciv_find_unnatural (luxury->rules);

      if (unnatural != NULL && rw_unciv_luxury_is_pooled (luxury))
        rw_unciv_report_rule (check, RW_SEVERITY_WARNING, "unnatural-luxury", unnatural,
                              _ ("A region can draw “%s” as its luxury and then get no copies, "
                                 "since no luxury has a weight that holds everywhere. Give the "
                                 "others “Generated near City States with weight […]”."),
                              luxury->name);
    }
}

void
rw_unciv_check_terrain_hazards (RwCheck *check, RwUncivMapRules *rules)
{
  const guint natural_feature = RW_UNCIV_IS_FEATURE | RW_UNCIV_IS_NATURAL;

  check_rivers (check, &rules->constants);
  if (!rw_unciv_has_map_data (check))
    return;

  check_climate (check, rules);
  check_fertility (check, rules);
  check_luxuries (check, rules);
  for (int i = 0; i < rules->n_terrains; i++)
    {
      const RwUncivTerrain *terrain = &rules->terrains[i];

      if ((terrain->flags & natural_feature) == natural_feature)
        {
          check_feature (check, rules, terrain);
          check_placed (check, terrain);
        }
      for (const RwUncivRule *rule = terrain->rules[RW_UNCIV_RULE_EXTRA_RESOURCE]; rule;
           rule = rule->next)
        if (rule->targets[0] == RW_UNCIV_NONE)
          rw_unciv_report_rule (check, RW_SEVERITY_WARNING, "generation-fails", rule,
                                _ ("The game fails to make any map with a region of “%s”, since "
                                   "there is no resource “%s” to give its start."),
                                terrain->name, rule->names[0]);
    }
}
