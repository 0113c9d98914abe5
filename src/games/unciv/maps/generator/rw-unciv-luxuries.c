/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/unciv/maps/generator/rw-unciv-luxuries.h"

#include "games/unciv/maps/generator/rw-unciv-steps.h"
#include <math.h>

#define MAX_CITY_STATE_LUXURIES 4
#define MIN_COAST_FOR_WATER_LUXURY 12
#define MAX_SHARED_KINDS 8
#define LUXURY_SPACING ((RwUncivSpacing){ 4, 6 })

static const struct
{
  int random_percent;
  int regional_change;
  double special_factor;
} abundances[RW_UNCIV_N_ABUNDANCES] = { { 80, -1, 0.5 }, { 100, 0, 0.75 }, { 133, 1, 0.9 } };

/* In percent, by the number of kinds. */
static const int random_shares[MAX_SHARED_KINDS][MAX_SHARED_KINDS] = {
  { 100 },
  { 55, 45 },
  { 40, 33, 27 },
  { 35, 25, 25, 15 },
  { 25, 25, 20, 15, 15 },
  { 20, 20, 20, 15, 15, 10 },
  { 20, 20, 15, 15, 10, 10, 10 },
  { 20, 15, 15, 10, 10, 10, 10, 10 },
};

/* A region that finds no luxury gives up one demand after the other. */
typedef enum
{
  DEMAND_WEIGHT,
  DEMAND_SHORE,
  DEMAND_NOTHING,
} Demand;

gboolean
rw_unciv_luxury_is_pooled (const RwUncivResource *resource)
{
  return resource->type == RW_UNCIV_LUXURY
         && resource->rules[RW_UNCIV_RULE_SPECIAL_PLACEMENT] == NULL
         && resource->rules[RW_UNCIV_RULE_MERCANTILE] == NULL;
}

gboolean
rw_unciv_luxuries_are_weighted (const RwUncivMapRules *rules)
{
  for (int i = 0; i < rules->n_resources; i++)
    {
      const RwUncivResource *resource = &rules->resources[i];

      if (resource->type == RW_UNCIV_LUXURY
          && (rw_unciv_rule_find (resource->rules[RW_UNCIV_RULE_WEIGHT], RW_UNCIV_NO_SCOPE)
              || rw_unciv_rule_find (resource->rules[RW_UNCIV_RULE_CITY_STATE_WEIGHT],
                                     RW_UNCIV_NO_SCOPE)))
        return TRUE;
    }
  return FALSE;
}

int
rw_unciv_count_dropped_luxuries (int n_luxuries, int n_tiles)
{
  return n_luxuries * (100 - (int) fmin (100, 16 * pow (n_tiles, 0.2))) / 100;
}

int
rw_unciv_count_regional_copies (int n_tiles, int n_regions, RwUncivAbundance abundance)
{
  int ideal_regions = MAX (2, n_tiles / 500);
  int count = n_tiles / 600 - 3 * ABS (n_regions - ideal_regions) / 10
              + abundances[abundance].regional_change;

  return MAX (1, count);
}

int
rw_unciv_count_random_copies (int n_tiles, RwUncivAbundance abundance)
{
  return (int) pow (n_tiles, 0.45) * abundances[abundance].random_percent / 100;
}

/* Assigning */

static int
draw_for_region (RwUncivWork *work, const RwUncivRegion *region, const int *uses, Demand demand)
{
  const RwUncivScope scope = { .region_type = region->type, .water_map = work->plan->archipelago };
  gboolean needs_weight = demand == DEMAND_WEIGHT && rw_unciv_luxuries_are_weighted (work->rules);
  gboolean needs_land = demand != DEMAND_NOTHING && region->n_coastal < MIN_COAST_FOR_WATER_LUXURY;
  int limit = 1 + (work->plan->n_regions > 10) + (work->plan->n_regions > 14);
  RwUncivDraw draw = RW_UNCIV_DRAW (work->random);

  for (int i = 0; i < work->rules->n_resources; i++)
    {
      const RwUncivResource *resource = &work->rules->resources[i];

      if (!rw_unciv_luxury_is_pooled (resource) || uses[i] >= limit
          || (needs_land && resource->water_only))
        continue;

      const RwUncivRule *weight =
          rw_unciv_rule_find (resource->rules[RW_UNCIV_RULE_WEIGHT], &scope);

      if (weight != NULL || !needs_weight)
        rw_unciv_draw_offer (&draw, i, (weight != NULL ? weight->numbers[0] : 1) / (1 + uses[i]));
    }
  return draw.item;
}

static void
assign_to_regions (RwUncivWork *work, int *uses)
{
  for (int rank = 0; rank <= work->rules->region_types.length; rank++)
    for (int i = 0; i < work->plan->n_regions; i++)
      {
        RwUncivRegion *region = &work->plan->regions[i];

        if (rw_unciv_map_rules_rank_type (work->rules, region->type) != rank)
          continue;
        for (Demand demand = 0; demand <= DEMAND_NOTHING && region->luxury == RW_UNCIV_NONE;
             demand++)
          region->luxury = draw_for_region (work, region, uses, demand);
        if (region->luxury != RW_UNCIV_NONE)
          uses[region->luxury]++;
      }
}

static void
assign_to_city_states (RwUncivWork *work, int *uses)
{
  gboolean weighted = rw_unciv_luxuries_are_weighted (work->rules);

  for (int round = 0; round < MAX_CITY_STATE_LUXURIES; round++)
    {
      RwUncivDraw draw = RW_UNCIV_DRAW (work->random);

      for (int i = 0; i < work->rules->n_resources; i++)
        {
          const RwUncivResource *resource = &work->rules->resources[i];
          const RwUncivRule *weight = rw_unciv_rule_find (
              resource->rules[RW_UNCIV_RULE_CITY_STATE_WEIGHT], RW_UNCIV_NO_SCOPE);

          if (rw_unciv_luxury_is_pooled (resource) && uses[i] == 0)
            rw_unciv_draw_offer (&draw, i, weight != NULL ? weight->numbers[0] : !weighted);
        }
      if (draw.item == RW_UNCIV_NONE)
        return;

      uses[draw.item]++;
      rw_unciv_list_add (work->plan->city_state_luxuries, draw.item);
    }
}

void
rw_unciv_assign_luxuries (RwUncivWork *work)
{
  g_autoptr (GArray) luxuries = rw_unciv_list_resources (work->rules, RW_UNCIV_LUXURY);
  g_autofree int *uses = g_new0 (int, work->rules->n_resources + 1);
  guint n_dropped = rw_unciv_count_dropped_luxuries ((int) luxuries->len, work->world->n_tiles);
  GArray *rest = work->plan->random_luxuries;

  assign_to_regions (work, uses);
  assign_to_city_states (work, uses);

  for (int i = 0; i < work->rules->n_resources; i++)
    if (rw_unciv_luxury_is_pooled (&work->rules->resources[i]) && uses[i] == 0)
      rw_unciv_list_add (rest, i);
  g_array_set_size (rw_unciv_shuffle (work->random, rest), rest->len - MIN (rest->len, n_dropped));
}

/* Placing */

static void
append_shuffled (RwUncivWork *work, GArray *list, GArray *more)
{
  g_autoptr (GArray) copy = rw_unciv_shuffle (work->random, g_array_copy (more));

  g_array_append_vals (list, copy->data, copy->len);
}

static int
compare_tile_fertility (gconstpointer a, gconstpointer b, gpointer world)
{
  int first = rw_unciv_get_fertility (world, *(const int *) a, FALSE);
  int second = rw_unciv_get_fertility (world, *(const int *) b, FALSE);

  return (first > second) - (first < second);
}

static gboolean
is_below_average (const RwUncivPlan *plan, const RwUncivRegion *region)
{
  double fertility = 0;
  double n_tiles = 0;

  for (int i = 0; i < plan->n_regions; i++)
    {
      fertility += plan->regions[i].fertility;
      n_tiles += plan->regions[i].tiles->len;
    }
  return region->fertility * n_tiles < fertility * region->tiles->len;
}

static void
place_at_start (RwUncivWork *work, const RwUncivRegion *region)
{
  g_autoptr (GArray) near = rw_unciv_shuffle_rings (work, region->start, 1, 2);
  g_autoptr (GArray) far = rw_unciv_shuffle_rings (work, region->start, 3, 3);
  int n_left = 2 + work->options->legendary_start + is_below_average (work->plan, region);

  g_array_sort_with_data (near, compare_tile_fertility, work->world);
  n_left -= rw_unciv_scatter (work, region->luxury, n_left, near, 0.5, RW_UNCIV_UNSPACED);
  n_left -= rw_unciv_scatter (work, region->luxury, n_left, near, 1, RW_UNCIV_UNSPACED);
  n_left -= rw_unciv_scatter (work, region->luxury, n_left, far, 1, RW_UNCIV_UNSPACED);
  if (n_left > 0)
    rw_unciv_put_first (work, work->plan->random_luxuries, near);
}

static void
place_at_city_state (RwUncivWork *work, int tile)
{
  const RwUncivPlan *plan = work->plan;
  g_autoptr (GArray) tiles = rw_unciv_shuffle_rings (work, tile, 1, 2);
  g_autoptr (GArray) common = g_array_copy (plan->random_luxuries);
  g_autoptr (GArray) choices = rw_unciv_list_new ();
  gboolean common_first = rw_unciv_one_in (work->random, 4);

  if (plan->region_of[tile] >= 0 && plan->regions[plan->region_of[tile]].luxury >= 0)
    rw_unciv_list_add (common, plan->regions[plan->region_of[tile]].luxury);
  append_shuffled (work, choices, common_first ? common : plan->city_state_luxuries);
  append_shuffled (work, choices, common_first ? plan->city_state_luxuries : common);
  rw_unciv_put_first (work, choices, tiles);
}

/* (transfer full): the tiles in a region's rectangle that touch its continent. */
static GArray *
list_shore (RwUncivWork *work, const RwUncivRegion *region)
{
  g_autoptr (GArray) tiles = rw_unciv_board_list_rectangle (work->board, region->rectangle);
  GArray *shore = rw_unciv_list_new ();

  for (guint i = 0; i < tiles->len; i++)
    for (RwUncivRings at = rw_unciv_rings (work->board, rw_unciv_list_get (tiles, i), 1, 1);
         rw_unciv_rings_next (&at);)
      if (work->world->tiles[at.tile].continent == region->continent)
        {
          rw_unciv_list_add (shore, rw_unciv_list_get (tiles, i));
          break;
        }
  return shore;
}

static void
place_in_region (RwUncivWork *work, const RwUncivRegion *region)
{
  g_autoptr (GArray) tiles = work->rules->resources[region->luxury].water_only
                                 ? list_shore (work, region)
                                 : g_array_copy (region->tiles);
  int count = rw_unciv_count_regional_copies (work->world->n_tiles, work->plan->n_regions,
                                              work->options->abundance);

  rw_unciv_scatter (work, region->luxury, count, rw_unciv_shuffle (work->random, tiles), 0.4,
                    LUXURY_SPACING);
}

static void
place_at_random (RwUncivWork *work, GArray *everywhere)
{
  GArray *kinds = work->plan->random_luxuries;
  int n_tiles = work->world->n_tiles;
  int total = rw_unciv_count_random_copies (n_tiles, work->options->abundance)
              + rw_unciv_between (work->random, 0, work->plan->n_regions - 1);

  for (guint i = 0; i < kinds->len; i++)
    {
      int count = total / 10;

      if (kinds->len <= MAX_SHARED_KINDS)
        {
          int least = MAX (3, (int) pow (n_tiles, 0.2) - (int) i);

          count = MAX (least, (total * random_shares[kinds->len - 1][i] + 50) / 100);
        }
      rw_unciv_scatter (work, rw_unciv_list_get (kinds, i), count,
                        rw_unciv_shuffle (work->random, everywhere), 0.25, LUXURY_SPACING);
    }
}

/* Counts in @placed how many starts got each kind. */
static void
place_second_kinds (RwUncivWork *work, GArray *special, int *placed)
{
  const RwUncivPlan *plan = work->plan;
  g_autoptr (GArray) regional = rw_unciv_list_new ();

  for (int i = 0; i < plan->n_regions; i++)
    if (plan->regions[i].luxury != RW_UNCIV_NONE)
      rw_unciv_list_add (regional, plan->regions[i].luxury);

  for (int i = 0; i < plan->n_regions; i++)
    {
      g_autoptr (GArray) tiles = rw_unciv_shuffle_rings (work, plan->regions[i].start, 1, 2);
      g_autoptr (GArray) choices = rw_unciv_list_new ();

      append_shuffled (work, choices, plan->random_luxuries);
      if (!work->options->strategic_balance)
        append_shuffled (work, choices, special);
      append_shuffled (work, choices, plan->city_state_luxuries);
      append_shuffled (work, choices, regional);

      int luxury = rw_unciv_put_first (work, choices, tiles);

      if (luxury != RW_UNCIV_NONE)
        placed[luxury]++;
    }
}

static void
place_second_and_special (RwUncivWork *work, GArray *everywhere)
{
  int wanted = (int) (work->plan->n_regions * abundances[work->options->abundance].special_factor);
  g_autofree int *placed = g_new0 (int, work->rules->n_resources + 1);
  g_autoptr (GArray) special = rw_unciv_list_new ();

  for (int i = 0; i < work->rules->n_resources; i++)
    if (work->rules->resources[i].type == RW_UNCIV_LUXURY
        && work->rules->resources[i].rules[RW_UNCIV_RULE_SPECIAL_PLACEMENT] != NULL)
      rw_unciv_list_add (special, i);

  if (work->options->abundance != RW_UNCIV_SPARSE)
    place_second_kinds (work, special, placed);
  for (guint i = 0; i < special->len; i++)
    {
      int luxury = rw_unciv_list_get (special, i);

      rw_unciv_scatter (work, luxury, MAX (2, wanted - placed[luxury]),
                        rw_unciv_shuffle (work->random, everywhere), 1, (RwUncivSpacing){ 6, 6 });
    }
}

void
rw_unciv_place_luxuries (RwUncivWork *work)
{
  const RwUncivPlan *plan = work->plan;
  g_autoptr (GArray) everywhere = rw_unciv_world_list (work->world, NULL);

  for (int i = 0; i < plan->n_regions; i++)
    if (plan->regions[i].luxury != RW_UNCIV_NONE)
      place_at_start (work, &plan->regions[i]);
  for (guint i = 0; i < plan->city_states->len; i++)
    place_at_city_state (work, rw_unciv_list_get (plan->city_states, i));
  for (int i = 0; i < plan->n_regions; i++)
    if (plan->regions[i].luxury != RW_UNCIV_NONE)
      place_in_region (work, &plan->regions[i]);
  place_at_random (work, everywhere);
  place_second_and_special (work, everywhere);
}
