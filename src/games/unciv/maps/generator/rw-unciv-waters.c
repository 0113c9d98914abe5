/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Lakes, coasts and rivers. */

#include "games/unciv/maps/generator/rw-unciv-steps.h"
#include "map/rw-flood.h"
#include "util/rw-error.h"
#include <glib/gi18n.h>

/* A river ends at the first water, so a longer one is going round in circles. */
#define MAX_RIVER_STEPS 10000

/* One of the two lower corners of a tile, which @side names by the neighbour there. */
typedef struct
{
  int tile;
  RwUncivSide side;
} Corner;

static gboolean
is_water (const RwUncivWorld *world, int tile)
{
  return tile >= 0 && rw_unciv_base_is (world, tile, RW_UNCIV_IS_WATER);
}

static void
make_lakes (RwUncivJob *job)
{
  g_autoptr (RwFlood) water = rw_unciv_board_new_flood (job->board);

  for (int start = 0; start < job->world->n_tiles; start++)
    {
      int first = water->n_cells;
      int tile;

      if (rw_flood_get_distance (water, start) >= 0 || !is_water (job->world, start))
        continue;

      rw_flood_add (water, start);
      while (rw_flood_next (water, &tile))
        if (is_water (job->world, tile))
          rw_flood_add (water, tile);
      if (water->n_cells - first > job->rules->constants.max_lake_size)
        continue;

      int lake = rw_unciv_pick_by_climate (job, RW_UNCIV_CLASS_LAKE, start);

      for (int i = first; i < water->n_cells; i++)
        job->world->tiles[water->cells[i]].base = lake;
    }
}

/* The first neighbour that is land or coast decides, so even a shore may stay ocean. */
static gboolean
turns_to_coast (RwUncivJob *job, int tile)
{
  for (int side = 0; side < RW_UNCIV_N_SIDES; side++)
    {
      int next = job->board->neighbours[tile][side];

      if (next >= 0 && rw_unciv_base_is (job->world, next, RW_UNCIV_IS_LAND))
        return TRUE;
      if (next >= 0 && rw_unciv_base_is (job->world, next, RW_UNCIV_IS_COAST))
        return rw_unciv_one_in (job->random, 2);
    }
  return FALSE;
}

static void
extend_coasts (RwUncivJob *job)
{
  g_autoptr (GArray) turning = rw_unciv_list_new ();

  for (int i = 0; i < job->world->n_tiles; i++)
    if (rw_unciv_base_is (job->world, i, RW_UNCIV_IS_OCEAN) && turns_to_coast (job, i))
      rw_unciv_list_add (turning, i);

  RW_UNCIV_FOR_ITEMS (tile, turning)
    job->world->tiles[tile].base = rw_unciv_pick_by_climate (job, RW_UNCIV_CLASS_COAST, tile);
}

void
rw_unciv_make_lakes_and_coasts (RwUncivJob *job)
{
  if (job->rules->classes[RW_UNCIV_CLASS_LAKE].length > 0)
    make_lakes (job);
  if (job->rules->classes[RW_UNCIV_CLASS_COAST].length > 0)
    for (int round = 0; round < job->options->coast_extension; round++)
      extend_coasts (job);
}

/* Rivers */

static GArray *
list_sources (RwUncivJob *job, const RwFlood *from_water, int count)
{
  static const guint choices[] = { RW_UNCIV_IS_MOUNTAIN, RW_UNCIV_IS_ELEVATED, RW_UNCIV_IS_LAND };
  GArray *sources = rw_unciv_list_new ();

  for (gsize choice = 0; choice < G_N_ELEMENTS (choices) && (int) sources->len < count; choice++)
    {
      g_array_set_size (sources, 0);
      for (int i = 0; i < job->world->n_tiles; i++)
        if (rw_flood_get_distance (from_water, i) >= MAX (1, job->rules->constants.min_river_length)
            && (rw_unciv_base_is (job->world, i, choices[choice])
                || rw_unciv_any_is (job->world, i, choices[choice] & RW_UNCIV_IS_HILL)))
          rw_unciv_list_add (sources, i);
    }
  return sources;
}

static void
list_touching (const RwUncivBoard *board, Corner corner, int tiles[3])
{
  tiles[0] = corner.tile;
  tiles[1] = board->neighbours[corner.tile][RW_UNCIV_S];
  tiles[2] = board->neighbours[corner.tile][corner.side];
}

static gboolean
touches_water (const RwUncivWorld *world, Corner corner)
{
  int tiles[3];

  list_touching (world->board, corner, tiles);
  return is_water (world, tiles[0]) || is_water (world, tiles[1]) || is_water (world, tiles[2]);
}

static int
distance_to (const RwUncivBoard *board, Corner corner, int goal)
{
  int nearest = G_MAXINT;
  int tiles[3];

  list_touching (board, corner, tiles);
  for (int i = 0; i < 3; i++)
    if (tiles[i] >= 0)
      {
        int distance = rw_unciv_board_distance (board, tiles[i], goal);

        nearest = MIN (nearest, distance);
      }
  return nearest;
}

/* Lays one edge of river from @from towards @goal, and returns the corner at its other end. */
static Corner
flow (RwUncivJob *job, Corner from, int goal)
{
  RwUncivSide other = from.side == RW_UNCIV_SW ? RW_UNCIV_SE : RW_UNCIV_SW;
  int below = job->board->neighbours[from.tile][from.side];
  int above = job->board->neighbours[from.tile][other ^ 1];
  const Corner ends[] = { { from.tile, other }, { below, other }, { above, other } };
  const Corner edges[] = { { from.tile, RW_UNCIV_S }, { below, other }, from };
  RwUncivChoice choice = RW_UNCIV_CHOICE (job->random);
  int nearest = G_MAXINT;

  for (int i = 0; i < 3; i++)
    {
      if (ends[i].tile < 0)
        continue;

      int distance = distance_to (job->board, ends[i], goal);

      if (distance < nearest)
        choice = RW_UNCIV_CHOICE (job->random);
      if (distance <= nearest)
        rw_unciv_choice_add (&choice, i, 1);
      nearest = MIN (nearest, distance);
    }

  int way = MAX (0, choice.item);

  rw_unciv_set_river_on (job->world, edges[way].tile, edges[way].side, TRUE);
  return ends[way];
}

static void
make_river (RwUncivJob *job, int source, int distance)
{
  RwUncivChoice goal = RW_UNCIV_CHOICE (job->random);
  Corner corner = { source, rw_unciv_one_in (job->random, 2) ? RW_UNCIV_SW : RW_UNCIV_SE };
  int n_steps = MIN (job->rules->constants.max_river_length, MAX_RIVER_STEPS);

  RW_UNCIV_FOR_RINGS (at, job->board, source, distance, distance)
    if (is_water (job->world, at.tile))
      rw_unciv_choice_add (&goal, at.tile, 1);

  for (int i = 0; goal.item >= 0 && i < n_steps && !touches_water (job->world, corner); i++)
    corner = flow (job, corner, goal.item);
}

void
rw_unciv_make_rivers (RwUncivJob *job)
{
  const RwUncivMapConstants *constants = &job->rules->constants;
  g_autoptr (RwFlood) from_water = rw_unciv_board_new_flood (job->board);
  int n_land = 0;
  int tile;

  for (int i = 0; i < job->world->n_tiles; i++)
    if (is_water (job->world, i))
      rw_flood_add (from_water, i);
  if (from_water->n_cells == 0)
    return;

  for (; rw_flood_next (from_water, &tile); n_land++)
    rw_flood_add (from_water, tile);

  int count = rw_unciv_round (n_land * constants->river_multiplier);
  g_autoptr (GArray) candidates = list_sources (job, from_water, count);
  g_autoptr (GArray) sources = rw_unciv_pick_spread (job->random, job->world, candidates, count);

  RW_UNCIV_FOR_ITEMS (source, sources)
    {
      int distance = rw_flood_get_distance (from_water, source);

      if (distance <= constants->max_river_length)
        make_river (job, source, distance);
      else if (job->error == NULL)
        g_set_error (&job->error, RW_ERROR, RW_ERROR_INVALID,
                     _ ("The game would fail to make this map: a river rises %d tiles from "
                        "water, but “maxRiverLength” in ModOptions.json is %d"),
                     distance, constants->max_river_length);
    }
}
