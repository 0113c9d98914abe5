/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Chooses the tiles of city-states, on unclaimed continents and then within the regions. */

#include "games/unciv/maps/generator/rw-unciv-steps.h"

#define MIN_CONTINENT_SIZE 4

/* How many each region gets at first, when there are more than @ratio for each region. */
static const struct
{
  double ratio;
  int count;
} first_shares[] = { { 14, 10 },  { 11, 8 },  { 8, 6 },   { 5.7, 4 },
                     { 4.35, 3 }, { 2.7, 2 }, { 1.35, 1 } };

static gboolean
is_suitable (RwUncivJob *job, int tile)
{
  return rw_unciv_is_passable_land (job->world, tile)
         && job->world->tiles[tile].wonder == RW_UNCIV_NONE
         && !(job->plan->traits[tile] & RW_UNCIV_UNDESIRABLE)
         && !rw_unciv_board_is_edge (job->board, tile);
}

/* Returns how many of @count found room on @tiles. */
static int
place_on (RwUncivJob *job, GArray *tiles, int count)
{
  g_autoptr (GArray) order = rw_unciv_shuffle (job->random, g_array_copy (tiles));
  int n_placed = 0;

  for (guint i = 0; i < order->len && n_placed < count; i++)
    {
      int tile = rw_unciv_list_get (order, i);

      if (job->marks[RW_UNCIV_CITY_STATE_MARKS][tile] != 0 || !is_suitable (job, tile))
        continue;
      rw_unciv_list_add (job->plan->city_states, tile);
      rw_unciv_mark_start (job, tile, FALSE);
      rw_unciv_normalise_start (job, tile, FALSE);
      n_placed++;
    }
  return n_placed;
}

static gboolean
is_unclaimed (RwUncivJob *job, int continent)
{
  for (int i = 0; i < job->plan->n_regions; i++)
    if (job->plan->regions[i].continent == continent)
      return FALSE;
  return continent >= 0
         && rw_unciv_list_get (job->world->continent_sizes, continent) >= MIN_CONTINENT_SIZE;
}

static int
place_on_unclaimed (RwUncivJob *job, int n_left)
{
  g_autoptr (GArray) coast = rw_unciv_list_new ();
  g_autoptr (GArray) inland = rw_unciv_list_new ();
  int n_all = job->options->n_city_states;
  int n_suitable = 0;

  for (int i = 0; i < job->world->n_tiles; i++)
    if (is_suitable (job, i))
      {
        n_suitable++;
        if (is_unclaimed (job, job->world->tiles[i].continent))
          rw_unciv_list_add (job->plan->traits[i] & RW_UNCIV_ON_COAST ? coast : inland, i);
      }

  int by_land = (int) (3.0 * n_all * (coast->len + inland->len) / MAX (1, n_suitable));
  int count = MIN (n_left, MIN ((n_all + 1) / 2, by_land));
  int n_placed = place_on (job, coast, count);

  return n_placed + place_on (job, inland, count - n_placed);
}

static gboolean
shares_luxury_widely (const RwUncivPlan *plan, int region)
{
  int count = 0;

  for (int i = 0; i < plan->n_regions; i++)
    count += plan->regions[i].luxury == plan->regions[region].luxury;
  return plan->regions[region].luxury != RW_UNCIV_NONE && count >= 3;
}

static void
share_rest (const RwUncivPlan *plan, int n_left, int *shares)
{
  g_autoptr (GArray) order = rw_unciv_plan_list_by_fertility (plan);
  int n_sharing = 0;

  for (int i = 0; i < plan->n_regions; i++)
    n_sharing += shares_luxury_widely (plan, i);
  if (n_sharing <= n_left)
    {
      for (int i = 0; i < plan->n_regions; i++)
        shares[i] += shares_luxury_widely (plan, i);
      n_left -= n_sharing;
    }

  for (int i = 0; i < plan->n_regions; i++)
    shares[rw_unciv_list_get (order, i)] +=
        n_left / plan->n_regions + (i < n_left % plan->n_regions);
}

void
rw_unciv_place_city_states (RwUncivJob *job)
{
  const RwUncivPlan *plan = job->plan;
  g_autofree int *shares = g_new0 (int, plan->n_regions);
  int n_left = job->options->n_city_states;
  int each = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (first_shares) && each == 0; i++)
    if (n_left > first_shares[i].ratio * plan->n_regions)
      each = first_shares[i].count;
  n_left -= each * plan->n_regions;

  if (!plan->archipelago)
    n_left -= place_on_unclaimed (job, n_left);
  share_rest (plan, n_left, shares);
  for (int i = 0; i < plan->n_regions; i++)
    place_on (job, plan->regions[i].tiles, each + shares[i]);
}
