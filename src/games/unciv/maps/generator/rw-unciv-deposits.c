/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Strategic and bonus resources. */

#include "games/unciv/maps/generator/rw-unciv-steps.h"

#define MAJOR_FREQUENCY 25
#define MINOR_FREQUENCY 30
#define BONUS_FREQUENCY 20
#define MAX_TOP_UP 2

static const double frequency_factors[RW_UNCIV_N_ABUNDANCES] = { 1.5, 1, 0.6667 };

/**
 * Batch:
 * @weights: one for each resource
 *
 * What to put on a list of tiles.
 */
typedef struct
{
  RwUncivResourceType type;
  const double *weights;
  gboolean major;
  RwUncivSpacing spacing;
} Batch;

static int
count_for (GArray *tiles, double frequency)
{
  return frequency < 1 ? 0 : (int) (tiles->len / (guint) MIN (frequency, G_MAXINT)) + 1;
}

static gboolean
put_one (RwUncivJob *job, const Batch *batch, int tile)
{
  RwUncivChoice choice = RW_UNCIV_CHOICE (job->random);

  for (int i = 0; i < job->rules->n_resources; i++)
    if (batch->weights[i] > 0 && rw_unciv_allows_resource (job->world, tile, i))
      rw_unciv_choice_add (&choice, i, batch->weights[i]);
  if (choice.item != RW_UNCIV_NONE)
    rw_unciv_put_resource (job, tile, choice.item, batch->major, batch->spacing);
  return choice.item != RW_UNCIV_NONE;
}

/* Puts @count resources on @tiles, the least marked first. It uses the list up. */
static void
fill (RwUncivJob *job, const Batch *batch, GArray *tiles, int count)
{
  const guint8 *marks = job->marks[batch->type];
  int level = 0;

  rw_unciv_shuffle (job->random, tiles);
  while (count > 0 && tiles->len > 0)
    {
      int next_level = G_MAXINT;
      guint n_kept = 0;

      for (guint i = 0; i < tiles->len && count > 0; i++)
        {
          int tile = rw_unciv_list_get (tiles, i);

          if (marks[tile] <= level)
            count -= put_one (job, batch, tile);
          else
            {
              g_array_index (tiles, int, n_kept++) = tile;
              next_level = MIN (next_level, marks[tile]);
            }
        }
      g_array_set_size (tiles, n_kept);
      level = next_level;
    }
}

/* The same for one kind. */
static void
fill_with (RwUncivJob *job, int resource, GArray *tiles, int count, RwUncivSpacing spacing)
{
  g_autofree double *weights = g_new0 (double, job->rules->n_resources);

  weights[resource] = 1;
  fill (job, &(Batch){ job->rules->resources[resource].type, weights, FALSE, spacing }, tiles,
        count);
}

/* (transfer full): the tiles on whose top terrain @resource can be found. */
static GArray *
list_tiles_for (RwUncivJob *job, int resource)
{
  GArray *tiles = rw_unciv_list_new ();

  for (int i = 0; i < job->world->n_tiles; i++)
    if (rw_unciv_ids_contain (job->rules->resources[resource].found_on,
                              rw_unciv_tile_get_top (&job->world->tiles[i])))
      rw_unciv_list_add (tiles, i);
  return tiles;
}

/* Strategic resources */

/* Where the game asks whether a ruleset has a kind of rule, it tests conditions against nothing,
 * and so they fail. */
static gboolean
has_unconditional (const RwUncivResource *resource, RwUncivRuleType type)
{
  for (const RwUncivRule *rule = resource->rules[type]; rule != NULL; rule = rule->next)
    if (rule->conditions == NULL)
      return TRUE;
  return FALSE;
}

static gboolean
strategics_are_weighted (const RwUncivMapRules *rules)
{
  for (const RwUncivResource *resource = rules->resources;
       resource < rules->resources + rules->n_resources; resource++)
    if (resource->type == RW_UNCIV_STRATEGIC
        && (has_unconditional (resource, RW_UNCIV_RULE_WEIGHT)
            || has_unconditional (resource, RW_UNCIV_RULE_MINOR_WEIGHT)))
      return TRUE;
  return FALSE;
}

static double
weigh_major (const RwUncivResource *resource, int terrain)
{
  for (const RwUncivRule *rule = resource->rules[RW_UNCIV_RULE_WEIGHT]; rule; rule = rule->next)
    if (rule->deposit_terrain == terrain)
      return rule->numbers[0];
  return 0;
}

/* A base terrain counts where it is bare, a hill anywhere, and another feature off the hills. */
static gboolean
takes_major_deposit (const RwUncivWorld *world, int index, int terrain)
{
  const RwUncivTile *tile = &world->tiles[index];
  guint flags = world->rules->terrains[terrain].flags;

  if (!rw_unciv_tile_has_terrain (tile, terrain))
    return FALSE;
  if (flags & RW_UNCIV_IS_BASE)
    return tile->n_features == 0;
  return (flags & RW_UNCIV_IS_ELEVATED) || !rw_unciv_any_is (world, index, RW_UNCIV_IS_ELEVATED);
}

static void
place_major_deposits (RwUncivJob *job, GArray *strategics, int terrain)
{
  const RwUncivMapRules *rules = job->rules;
  const RwUncivRule *frequency = rules->terrains[terrain].rules[RW_UNCIV_RULE_DEPOSIT_FREQUENCY];
  gboolean water = (rules->terrains[terrain].flags & RW_UNCIV_IS_WATER) != 0;
  gboolean weighted = strategics_are_weighted (rules);
  g_autofree double *weights = g_new0 (double, rules->n_resources + 1);
  g_autoptr (GArray) tiles = rw_unciv_list_new ();
  gboolean wanted = FALSE;

  RW_UNCIV_FOR_ITEMS (id, strategics)
    {
      const RwUncivResource *resource = &rules->resources[id];

      weights[id] = weighted ? weigh_major (resource, terrain)
                             : rw_unciv_ids_contain (resource->found_on, terrain);
      wanted |= weights[id] > 0;
    }

  for (int i = 0; wanted && i < job->world->n_tiles; i++)
    if (takes_major_deposit (job->world, i, terrain))
      rw_unciv_list_add (tiles, i);
  fill (job, &(Batch){ RW_UNCIV_STRATEGIC, weights, TRUE, { water ? 4 : 2, water ? 7 : 4 } }, tiles,
        count_for (tiles, frequency != NULL ? frequency->numbers[0] : MAJOR_FREQUENCY));
}

static void
supply_city_states (RwUncivJob *job, GArray *strategics)
{
  g_autoptr (GArray) late = rw_unciv_list_new ();

  RW_UNCIV_FOR_ITEMS (resource, strategics)
    if (job->rules->resources[resource].era >= job->rules->last_era / 2)
      rw_unciv_list_add (late, resource);

  RW_UNCIV_FOR_ITEMS (tile, job->plan->city_states)
    {
      g_autoptr (GArray) tiles = rw_unciv_shuffle_rings (job, tile, 1, 3);

      rw_unciv_put_first (job, rw_unciv_shuffle (job->random, late), tiles);
    }
}

static double
weigh_minor (const RwUncivResource *resource, const RwUncivScope *scope)
{
  double weight = 0;

  for (const RwUncivRule *rule = resource->rules[RW_UNCIV_RULE_MINOR_WEIGHT]; rule;
       rule = rule->next)
    if (rw_unciv_rule_holds (rule, scope))
      weight += rule->numbers[0];
  return weight;
}

static void
place_minor_deposits (RwUncivJob *job, GArray *strategics)
{
  g_autoptr (GArray) land =
      rw_unciv_shuffle (job->random, rw_unciv_world_list (job->world, rw_unciv_is_land));
  g_autofree double *weights = g_new0 (double, job->rules->n_resources + 1);
  const Batch batch = { RW_UNCIV_STRATEGIC, weights, FALSE, { 0, 2 } };
  gboolean weighted = strategics_are_weighted (job->rules);
  int count = count_for (land, MINOR_FREQUENCY * frequency_factors[job->options->abundance]);

  for (guint i = 0; i < land->len && count > 0; i++)
    {
      RwUncivScope scope =
          rw_unciv_plan_get_scope (job->plan, job->world, rw_unciv_list_get (land, i));

      if (job->marks[RW_UNCIV_STRATEGIC][scope.tile] != 0)
        continue;
      RW_UNCIV_FOR_ITEMS (id, strategics)
        weights[id] = weighted ? weigh_minor (&job->rules->resources[id], &scope) : 1;
      count -= put_one (job, &batch, scope.tile);
    }
}

static void
top_up (RwUncivJob *job, int resource)
{
  int n_lacking = job->plan->n_regions;

  for (int i = 0; i < job->world->n_tiles && n_lacking > 0; i++)
    n_lacking -= job->world->tiles[i].resource == resource;
  if (n_lacking == 0)
    return;

  g_autoptr (GArray) tiles = list_tiles_for (job, resource);

  fill_with (job, resource, tiles, MIN (MAX_TOP_UP, n_lacking), (RwUncivSpacing){ 0, 0 });
}

void
rw_unciv_place_deposits (RwUncivJob *job)
{
  g_autoptr (GArray) strategics = rw_unciv_list_resources (job->rules, RW_UNCIV_STRATEGIC);

  for (int i = 0; i < job->rules->n_terrains; i++)
    place_major_deposits (job, strategics, i);
  supply_city_states (job, strategics);
  place_minor_deposits (job, strategics);
  RW_UNCIV_FOR_ITEMS (resource, strategics)
    top_up (job, resource);
}

/* Bonus resources */

static void
place_by_rule (RwUncivJob *job, int resource, const RwUncivRule *rule)
{
  g_autoptr (GArray) tiles = rw_unciv_list_new ();
  gboolean water = job->rules->resources[resource].water_only;

  for (int i = 0; i < job->world->n_tiles; i++)
    {
      RwUncivScope scope = rw_unciv_plan_get_scope (job->plan, job->world, i);

      if (rw_unciv_rule_holds (rule, &scope))
        rw_unciv_list_add (tiles, i);
    }
  fill_with (job, resource, tiles,
             count_for (tiles, rule->numbers[0] * frequency_factors[job->options->abundance]),
             (RwUncivSpacing){ water ? 1 : 0, water ? 4 : 2 });
}

static void
place_evenly (RwUncivJob *job, int resource)
{
  g_autoptr (GArray) tiles = list_tiles_for (job, resource);
  gboolean water = job->rules->resources[resource].water_only;

  fill_with (job, resource, tiles,
             count_for (tiles, BONUS_FREQUENCY * frequency_factors[job->options->abundance]),
             (RwUncivSpacing){ water ? 3 : 2, water ? 6 : 4 });
}

static int
find_typical_terrain (const RwUncivMapRules *rules, const RwUncivRegion *region)
{
  int most = 0;

  if (region->type != RW_UNCIV_HYBRID)
    return region->type;

  for (int i = 1; i < rules->n_terrains; i++)
    if (region->counts[i] > region->counts[most])
      most = i;
  return most;
}

/* One of the bonuses that lie on @terrain, or of those at sea for RW_UNCIV_NONE. */
static gboolean
put_any_bonus (RwUncivJob *job, int terrain, GArray *tiles)
{
  RwUncivChoice choice = RW_UNCIV_CHOICE (job->random);

  for (int i = 0; i < job->rules->n_resources; i++)
    {
      const RwUncivResource *resource = &job->rules->resources[i];

      if (resource->type == RW_UNCIV_BONUS)
        rw_unciv_choice_add (&choice, i,
                             terrain == RW_UNCIV_NONE
                                 ? resource->water_only
                                 : rw_unciv_ids_contain (resource->found_on, terrain));
    }
  return choice.item != RW_UNCIV_NONE
         && rw_unciv_scatter (job, choice.item, 1, tiles, 1, RW_UNCIV_UNSPACED) > 0;
}

static void
place_extra (RwUncivJob *job, const RwUncivRegion *region)
{
  int terrain = find_typical_terrain (job->rules, region);
  const RwUncivRule *extra = job->rules->terrains[terrain].rules[RW_UNCIV_RULE_EXTRA_RESOURCE];
  g_autoptr (GArray) tiles = rw_unciv_shuffle_rings (job, region->start, 3, 3);
  gboolean placed =
      extra != NULL && extra->targets[0] >= 0
          ? rw_unciv_scatter (job, extra->targets[0], 2, tiles, 1, RW_UNCIV_UNSPACED) > 0
          : put_any_bonus (job, terrain, tiles);

  if (!placed)
    put_any_bonus (job, RW_UNCIV_NONE, tiles);
}

void
rw_unciv_place_bonuses (RwUncivJob *job)
{
  const RwUncivMapRules *rules = job->rules;
  gboolean has_rules = FALSE;

  for (int i = 0; i < rules->n_resources; i++)
    for (const RwUncivRule *rule = rules->resources[i].rules[RW_UNCIV_RULE_FREQUENCY]; rule;
         rule = rule->next)
      {
        place_by_rule (job, i, rule);
        has_rules |= rule->conditions == NULL;
      }

  for (int i = 0; !has_rules && i < rules->n_resources; i++)
    if (rules->resources[i].type == RW_UNCIV_BONUS)
      place_evenly (job, i);
  for (int i = 0; i < job->plan->n_regions; i++)
    place_extra (job, &job->plan->regions[i]);
}
