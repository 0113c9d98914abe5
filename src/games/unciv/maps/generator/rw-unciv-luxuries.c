/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Assigns luxuries to regions and city-states, and places them. */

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

/* What a region's luxury must meet. While none does, the next, weaker demand is tried. */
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
draw_for_region (RwUncivJob *job, const RwUncivRegion *region, const int *uses, Demand demand)
{
  const RwUncivScope scope = { .region_type = region->type, .water_map = job->plan->archipelago };
  gboolean needs_weight = demand == DEMAND_WEIGHT && rw_unciv_luxuries_are_weighted (job->rules);
  gboolean needs_land = demand != DEMAND_NOTHING && region->n_coastal < MIN_COAST_FOR_WATER_LUXURY;
  int limit = 1 + (job->plan->n_regions > 10) + (job->plan->n_regions > 14);
  RwUncivChoice choice = RW_UNCIV_CHOICE (job->random);

  for (int i = 0; i < job->rules->n_resources; i++)
    {
      const RwUncivResource *resource = &job->rules->resources[i];

      if (!rw_unciv_luxury_is_pooled (resource) || uses[i] >= limit
          || (needs_land && resource->water_only))
        continue;

      const RwUncivRule *weight =
          rw_unciv_rule_find (resource->rules[RW_UNCIV_RULE_WEIGHT], &scope);

      if (weight != NULL || !needs_weight)
        rw_unciv_choice_add (&choice, i, (weight != NULL ? weight->numbers[0] : 1) / (1 + uses[i]));
    }
  return choice.item;
}

static void
assign_to_regions (RwUncivJob *job, int *uses)
{
  for (int rank = 0; rank <= job->rules->region_types.length; rank++)
    for (int i = 0; i < job->plan->n_regions; i++)
      {
        RwUncivRegion *region = &job->plan->regions[i];

        if (rw_unciv_map_rules_rank_type (job->rules, region->type) != rank)
          continue;
        for (Demand demand = 0; demand <= DEMAND_NOTHING && region->luxury == RW_UNCIV_NONE;
             demand++)
          region->luxury = draw_for_region (job, region, uses, demand);
        if (region->luxury != RW_UNCIV_NONE)
          uses[region->luxury]++;
      }
}

static void
assign_to_city_states (RwUncivJob *job, int *uses)
{
  gboolean weighted = rw_unciv_luxuries_are_weighted (job->rules);

  for (int round = 0; round < MAX_CITY_STATE_LUXURIES; round++)
    {
      RwUncivChoice choice = RW_UNCIV_CHOICE (job->random);

      for (int i = 0; i < job->rules->n_resources; i++)
        {
          const RwUncivResource *resource = &job->rules->resources[i];
          const RwUncivRule *weight = rw_unciv_rule_find (
              resource->rules[RW_UNCIV_RULE_CITY_STATE_WEIGHT], RW_UNCIV_NO_SCOPE);

          if (rw_unciv_luxury_is_pooled (resource) && uses[i] == 0)
            rw_unciv_choice_add (&choice, i, weight != NULL ? weight->numbers[0] : !weighted);
        }
      if (choice.item == RW_UNCIV_NONE)
        return;

      uses[choice.item]++;
      rw_unciv_list_add (job->plan->city_state_luxuries, choice.item);
    }
}

void
rw_unciv_assign_luxuries (RwUncivJob *job)
{
  g_autoptr (GArray) luxuries = rw_unciv_list_resources (job->rules, RW_UNCIV_LUXURY);
  g_autofree int *uses = g_new0 (int, job->rules->n_resources + 1);
  guint n_dropped = rw_unciv_count_dropped_luxuries ((int) luxuries->len, job->world->n_tiles);
  GArray *rest = job->plan->random_luxuries;

  assign_to_regions (job, uses);
  assign_to_city_states (job, uses);

  for (int i = 0; i < job->rules->n_resources; i++)
    if (rw_unciv_luxury_is_pooled (&job->rules->resources[i]) && uses[i] == 0)
      rw_unciv_list_add (rest, i);
  g_array_set_size (rw_unciv_shuffle (job->random, rest), rest->len - MIN (rest->len, n_dropped));
}

/* Placing */

static void
append_shuffled (RwUncivJob *job, GArray *list, GArray *more)
{
  g_autoptr (GArray) copy = rw_unciv_shuffle (job->random, g_array_copy (more));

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
place_at_start (RwUncivJob *job, const RwUncivRegion *region)
{
  g_autoptr (GArray) near = rw_unciv_shuffle_rings (job, region->start, 1, 2);
  g_autoptr (GArray) far = rw_unciv_shuffle_rings (job, region->start, 3, 3);
  int n_left = 2 + job->options->legendary_start + is_below_average (job->plan, region);

  g_array_sort_with_data (near, compare_tile_fertility, job->world);
  n_left -= rw_unciv_scatter (job, region->luxury, n_left, near, 0.5, RW_UNCIV_UNSPACED);
  n_left -= rw_unciv_scatter (job, region->luxury, n_left, near, 1, RW_UNCIV_UNSPACED);
  n_left -= rw_unciv_scatter (job, region->luxury, n_left, far, 1, RW_UNCIV_UNSPACED);
  if (n_left > 0)
    rw_unciv_put_first (job, job->plan->random_luxuries, near);
}

static void
place_at_city_state (RwUncivJob *job, int tile)
{
  const RwUncivPlan *plan = job->plan;
  g_autoptr (GArray) tiles = rw_unciv_shuffle_rings (job, tile, 1, 2);
  g_autoptr (GArray) common = g_array_copy (plan->random_luxuries);
  g_autoptr (GArray) choices = rw_unciv_list_new ();
  gboolean common_first = rw_unciv_one_in (job->random, 4);

  if (plan->region_of[tile] >= 0 && plan->regions[plan->region_of[tile]].luxury >= 0)
    rw_unciv_list_add (common, plan->regions[plan->region_of[tile]].luxury);
  append_shuffled (job, choices, common_first ? common : plan->city_state_luxuries);
  append_shuffled (job, choices, common_first ? plan->city_state_luxuries : common);
  rw_unciv_put_first (job, choices, tiles);
}

/* (transfer full): the tiles in a region's rectangle that touch its continent. */
static GArray *
list_shore (RwUncivJob *job, const RwUncivRegion *region)
{
  g_autoptr (GArray) tiles = rw_unciv_board_list_rectangle (job->board, region->rectangle);
  GArray *shore = rw_unciv_list_new ();

  RW_UNCIV_FOR_ITEMS (tile, tiles)
    RW_UNCIV_FOR_RINGS (at, job->board, tile, 1, 1)
      if (job->world->tiles[at.tile].continent == region->continent)
        {
          rw_unciv_list_add (shore, tile);
          break;
        }
  return shore;
}

static void
place_in_region (RwUncivJob *job, const RwUncivRegion *region)
{
  g_autoptr (GArray) tiles = job->rules->resources[region->luxury].water_only
                                 ? list_shore (job, region)
                                 : g_array_copy (region->tiles);
  int count = rw_unciv_count_regional_copies (job->world->n_tiles, job->plan->n_regions,
                                              job->options->abundance);

  rw_unciv_scatter (job, region->luxury, count, rw_unciv_shuffle (job->random, tiles), 0.4,
                    LUXURY_SPACING);
}

static void
place_at_random (RwUncivJob *job, GArray *everywhere)
{
  GArray *kinds = job->plan->random_luxuries;
  int n_tiles = job->world->n_tiles;
  int total = rw_unciv_count_random_copies (n_tiles, job->options->abundance)
              + rw_unciv_between (job->random, 0, job->plan->n_regions - 1);

  for (guint i = 0; i < kinds->len; i++)
    {
      int count = total / 10;

      if (kinds->len <= MAX_SHARED_KINDS)
        {
          int least = MAX (3, (int) pow (n_tiles, 0.2) - (int) i);

          count = MAX (least, (total * random_shares[kinds->len - 1][i] + 50) / 100);
        }
      rw_unciv_scatter (job, rw_unciv_list_get (kinds, i), count,
                        rw_unciv_shuffle (job->random, everywhere), 0.25, LUXURY_SPACING);
    }
}

/* Counts in @placed how many starts got each kind. */
static void
place_second_kinds (RwUncivJob *job, GArray *special, int *placed)
{
  const RwUncivPlan *plan = job->plan;
  g_autoptr (GArray) regional = rw_unciv_list_new ();

  for (int i = 0; i < plan->n_regions; i++)
    if (plan->regions[i].luxury != RW_UNCIV_NONE)
      rw_unciv_list_add (regional, plan->regions[i].luxury);

  for (int i = 0; i < plan->n_regions; i++)
    {
      g_autoptr (GArray) tiles = rw_unciv_shuffle_rings (job, plan->regions[i].start, 1, 2);
      g_autoptr (GArray) choices = rw_unciv_list_new ();

      append_shuffled (job, choices, plan->random_luxuries);
      if (!job->options->strategic_balance)
        append_shuffled (job, choices, special);
      append_shuffled (job, choices, plan->city_state_luxuries);
      append_shuffled (job, choices, regional);

      int luxury = rw_unciv_put_first (job, choices, tiles);

      if (luxury != RW_UNCIV_NONE)
        placed[luxury]++;
    }
}

static void
place_second_and_special (RwUncivJob *job, GArray *everywhere)
{
  int wanted = (int) (job->plan->n_regions * abundances[job->options->abundance].special_factor);
  g_autofree int *placed = g_new0 (int, job->rules->n_resources + 1);
  g_autoptr (GArray) special = rw_unciv_list_new ();

  for (int i = 0; i < job->rules->n_resources; i++)
    if (job->rules->resources[i].type == RW_UNCIV_LUXURY
        && job->rules->resources[i].rules[RW_UNCIV_RULE_SPECIAL_PLACEMENT] != NULL)
      rw_unciv_list_add (special, i);

  if (job->options->abundance != RW_UNCIV_SPARSE)
    place_second_kinds (job, special, placed);
  RW_UNCIV_FOR_ITEMS (luxury, special)
    rw_unciv_scatter (job, luxury, MAX (2, wanted - placed[luxury]),
                      rw_unciv_shuffle (job->random, everywhere), 1, (RwUncivSpacing){ 6, 6 });
}

void
rw_unciv_place_luxuries (RwUncivJob *job)
{
  const RwUncivPlan *plan = job->plan;
  g_autoptr (GArray) everywhere = rw_unciv_world_list (job->world, NULL);

  for (int i = 0; i < plan->n_regions; i++)
    if (plan->regions[i].luxury != RW_UNCIV_NONE)
      place_at_start (job, &plan->regions[i]);
  RW_UNCIV_FOR_ITEMS (tile, plan->city_states)
    place_at_city_state (job, tile);
  for (int i = 0; i < plan->n_regions; i++)
    if (plan->regions[i].luxury != RW_UNCIV_NONE)
      place_in_region (job, &plan->regions[i]);
  place_at_random (job, everywhere);
  place_second_and_special (job, everywhere);
}
