/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/unciv/maps/regions/rw-unciv-region-notes.h"

#include <glib/gi18n.h>

char *
rw_unciv_describe_region (const RwUncivMapRules *rules, const RwUncivRegion *region)
{
  const char *type = rw_unciv_map_rules_name_type (rules, region->type);

  if (region->nation == RW_UNCIV_NONE)
    return g_strdup (type);
  return g_strdup_printf ("%s · %s", type, rules->nations[region->nation].name);
}

static void
explain_rule (RwMod *mod, const RwUncivRegion *region, const RwUncivRule *rule, GPtrArray *notes)
{
  int held = rw_unciv_region_count_held (region, rule);
  int needed = rw_unciv_region_count_needed (region, rule);
  int percent = (int) (100.0 * held / region->tiles->len);
  int wanted = (int) rule->numbers[0];
  RwNote *note;

  if (rule->names[1] != NULL)
    note =
        rw_notes_add (notes, _ ("%s needs %d %%, has %d %% (%s %d, %s %d)"), rule->holder, wanted,
                      percent, rule->names[0], rw_unciv_region_count (region, rule->targets[0]),
                      rule->names[1], rw_unciv_region_count (region, rule->targets[1]));
  else if (!g_str_equal (rule->names[0], rule->holder))
    note = rw_notes_add (notes, _ ("%s needs %d %%, has %d %% (%s %d)"), rule->holder, wanted,
                         percent, rule->names[0], held);
  else
    note = rw_notes_add (notes, _ ("%s needs %d %%, has %d %%"), rule->holder, wanted, percent);
  rw_unciv_note_link_rule (note, mod, rule);
  rw_note_set_detail (note, held >= needed ? "%d ≥ %d" : "%d < %d", held, needed);

  if (held >= needed && percent < wanted)
    rw_notes_add (notes, _ ("That is enough, since the game rounds the tiles needed down."));
}

static void
explain_exclusion (RwMod *mod, const RwUncivRegion *region, const RwUncivRule *rule,
                   GPtrArray *notes)
{
  int fewer = rw_unciv_region_count (region, rule->targets[0]);
  int more = rw_unciv_region_count (region, rule->targets[1]);
  gboolean excluded = rw_unciv_region_is_excluded (region, rule);
  RwNote *note = rw_notes_add (notes,
                               excluded ? _ ("%s is ruled out: it needs more %s than %s")
                                        : _ ("%s needs more %s than %s, and has that"),
                               rule->holder, rule->names[1], rule->names[0]);

  rw_unciv_note_link_rule (note, mod, rule);
  rw_note_set_detail (note, excluded ? "%d ≤ %d" : "%d > %d", more, fewer);
}

void
rw_unciv_explain_type (RwMod *mod, const RwUncivMapRules *rules, const RwUncivRegion *region,
                       GPtrArray *notes)
{
  int last =
      MIN (rw_unciv_map_rules_rank_type (rules, region->type), rules->region_types.length - 1);
  RwNote *verdict;

  if (region->type == RW_UNCIV_HYBRID)
    verdict = rw_notes_add (notes, _ ("It is Hybrid, since it meets the rules of no type."));
  else
    verdict = rw_unciv_note_link_rule (
        rw_notes_add (notes, _ ("It is %s, the first type by priority whose rules it meets."),
                      rules->terrains[region->type].name),
        mod, rules->terrains[region->type].rules[RW_UNCIV_RULE_REGION]);
  verdict->colour = rw_unciv_get_type_colour (rules, region->type);

  for (int rank = 0; rank <= last; rank++)
    {
      const RwUncivTerrain *type = &rules->terrains[rules->region_types.items[rank]];
      gboolean reached = FALSE;

      for (const RwUncivRule *rule = type->rules[RW_UNCIV_RULE_REGION]; rule; rule = rule->next)
        {
          explain_rule (mod, region, rule, notes);
          reached |= rw_unciv_region_count_held (region, rule)
                     >= rw_unciv_region_count_needed (region, rule);
        }
      for (const RwUncivRule *rule = type->rules[RW_UNCIV_RULE_EXCLUSION]; reached && rule;
           rule = rule->next)
        explain_exclusion (mod, region, rule, notes);
    }
}

static void
explain_nation (RwMod *mod, const RwUncivWorld *world, const RwUncivRegion *region,
                GPtrArray *notes)
{
  const RwUncivNation *nation = &world->rules->nations[region->nation];
  g_autofree char *bias = rw_unciv_describe_bias (nation);
  RwNote *note;

  if (nation->bias == RW_UNCIV_BIAS_NONE)
    note = rw_notes_add (notes, _ ("%s has no start bias"), nation->name);
  else if (rw_unciv_region_meets_bias (region, world))
    note = rw_notes_add (notes, _ ("%s gets its start bias, “%s”"), nation->name, bias);
  else
    note = rw_notes_add (notes, _ ("%s does not get its start bias, “%s”"), nation->name, bias);
  rw_unciv_note_link (note, mod, RW_UNCIV_NATIONS, nation->name, "startBias");
}

static void
explain_luxury (RwMod *mod, const RwUncivResource *luxury, const RwUncivRegion *region,
                GPtrArray *notes)
{
  const RwUncivScope scope = { .region_type = region->type,
                               .water_map = region->continent == RW_UNCIV_NONE };
  const RwUncivRule *weight = rw_unciv_rule_find (luxury->rules[RW_UNCIV_RULE_WEIGHT], &scope);

  if (weight != NULL)
    rw_unciv_note_link_rule (rw_notes_add (notes, _ ("Its luxury is %s, drawn with weight %d"),
                                           luxury->name, (int) weight->numbers[0]),
                             mod, weight);
  else
    rw_unciv_note_link (
        rw_notes_add (notes, _ ("Its luxury is %s, drawn without a weight"), luxury->name), mod,
        RW_UNCIV_RESOURCES, luxury->name, NULL);
}

void
rw_unciv_explain_start (RwMod *mod, const RwUncivWorld *world, const RwUncivRegion *region,
                        GPtrArray *notes)
{
  static const char *const origins[] = {
    [RW_UNCIV_FOUND_IN_CENTRE] = N_ ("Its start is a good site in its centre"),
    [RW_UNCIV_FOUND_IN_MIDDLE] = N_ ("Its start is a good site around its centre"),
    [RW_UNCIV_FOUND_OUTSIDE] = N_ ("Its start is a good site in its outer part"),
    [RW_UNCIV_FOUND_IN_RESERVE] = N_ ("It has no good site, so its start is the best of the rest"),
    [RW_UNCIV_FOUND_NOTHING] = N_ ("It has no site at all, so the game makes one in its corner"),
  };
  RwNote *note = rw_notes_add (notes, "%s", _ (origins[region->origin]));

  rw_note_set_detail (note, _ ("score %d"), region->site.score);
  rw_note_add_cell (note, rw_unciv_board_get_cell (world->board, region->start));
  if (region->nation != RW_UNCIV_NONE)
    explain_nation (mod, world, region, notes);
  if (region->luxury != RW_UNCIV_NONE)
    explain_luxury (mod, &world->rules->resources[region->luxury], region, notes);
}
