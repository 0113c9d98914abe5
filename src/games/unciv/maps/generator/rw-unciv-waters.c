/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Lakes, coasts and rivers. */

#include "games/unciv/maps/generator/rw-unciv-steps.h"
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
flood_body (const RwUncivWorld *world, int first, guint8 *seen, GArray *body)
{
  g_array_set_size (body, 0);
  rw_unciv_list_add (body, first);
  seen[first] = TRUE;
  for (guint i = 0; i < body->len; i++)
    for (int side = 0; side < RW_UNCIV_N_SIDES; side++)
      {
        int next = world->board->neighbours[rw_unciv_list_get (body, i)][side];

        if (is_water (world, next) && !seen[next])
          {
            seen[next] = TRUE;
            rw_unciv_list_add (body, next);
          }
      }
}

static void
make_lakes (RwUncivWork *work)
{
  g_autofree guint8 *seen = g_new0 (guint8, work->world->n_tiles);
  g_autoptr (GArray) body = rw_unciv_list_new ();

  for (int first = 0; first < work->world->n_tiles; first++)
    {
      if (seen[first] || !is_water (work->world, first))
        continue;

      flood_body (work->world, first, seen, body);
      if ((int) body->len > work->rules->constants.max_lake_size)
        continue;

      int lake = rw_unciv_pick_by_climate (work, RW_UNCIV_CLASS_LAKE, first);

      for (guint i = 0; i < body->len; i++)
        work->world->tiles[rw_unciv_list_get (body, i)].base = lake;
    }
}

/* The first neighbour that is land or coast decides, so even a shore may stay ocean. */
static gboolean
turns_to_coast (RwUncivWork *work, int tile)
{
  for (int side = 0; side < RW_UNCIV_N_SIDES; side++)
    {
      int next = work->board->neighbours[tile][side];

      if (next >= 0 && rw_unciv_base_is (work->world, next, RW_UNCIV_IS_LAND))
        return TRUE;
      if (next >= 0 && rw_unciv_base_is (work->world, next, RW_UNCIV_IS_COAST))
        return rw_unciv_one_in (work->random, 2);
    }
  return FALSE;
}

static void
extend_coasts (RwUncivWork *work)
{
  g_autoptr (GArray) turning = rw_unciv_list_new ();

  for (int i = 0; i < work->world->n_tiles; i++)
    if (rw_unciv_base_is (work->world, i, RW_UNCIV_IS_OCEAN) && turns_to_coast (work, i))
      rw_unciv_list_add (turning, i);

  for (guint i = 0; i < turning->len; i++)
    {
      int tile = rw_unciv_list_get (turning, i);

      work->world->tiles[tile].base = rw_unciv_pick_by_climate (work, RW_UNCIV_CLASS_COAST, tile);
    }
}

void
rw_unciv_make_lakes_and_coasts (RwUncivWork *work)
{
  if (work->rules->classes[RW_UNCIV_CLASS_LAKE].length > 0)
    make_lakes (work);
  if (work->rules->classes[RW_UNCIV_CLASS_COAST].length > 0)
    for (int round = 0; round < work->options->coast_extension; round++)
      extend_coasts (work);
}

/* Rivers */

/* (transfer full) (nullable): each tile's distance from water, or NULL if there is none. */
static int *
measure_to_water (const RwUncivWorld *world)
{
  g_autoptr (GArray) queue = rw_unciv_world_list (world, is_water);

  if (queue->len == 0)
    return NULL;

  int *distances = g_new0 (int, world->n_tiles);

  for (guint i = 0; i < queue->len; i++)
    for (int side = 0; side < RW_UNCIV_N_SIDES; side++)
      {
        int tile = rw_unciv_list_get (queue, i);
        int next = world->board->neighbours[tile][side];

        if (next >= 0 && distances[next] == 0 && !is_water (world, next))
          {
            distances[next] = distances[tile] + 1;
            rw_unciv_list_add (queue, next);
          }
      }
  return distances;
}

static GArray *
list_sources (RwUncivWork *work, const int *distances, int count)
{
  static const guint choices[] = { RW_UNCIV_IS_MOUNTAIN, RW_UNCIV_IS_ELEVATED, RW_UNCIV_IS_LAND };
  GArray *sources = rw_unciv_list_new ();

  for (gsize choice = 0; choice < G_N_ELEMENTS (choices) && (int) sources->len < count; choice++)
    {
      g_array_set_size (sources, 0);
      for (int i = 0; i < work->world->n_tiles; i++)
        if (distances[i] >= MAX (1, work->rules->constants.min_river_length)
            && (rw_unciv_base_is (work->world, i, choices[choice])
                || rw_unciv_any_is (work->world, i, choices[choice] & RW_UNCIV_IS_HILL)))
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
flow (RwUncivWork *work, Corner from, int goal)
{
  RwUncivSide other = from.side == RW_UNCIV_SW ? RW_UNCIV_SE : RW_UNCIV_SW;
  int below = work->board->neighbours[from.tile][from.side];
  int above = work->board->neighbours[from.tile][other ^ 1];
  const Corner ends[] = { { from.tile, other }, { below, other }, { above, other } };
  const Corner edges[] = { { from.tile, RW_UNCIV_S }, { below, other }, from };
  RwUncivDraw draw = RW_UNCIV_DRAW (work->random);
  int nearest = G_MAXINT;

  for (int i = 0; i < 3; i++)
    {
      if (ends[i].tile < 0)
        continue;

      int distance = distance_to (work->board, ends[i], goal);

      if (distance < nearest)
        draw = RW_UNCIV_DRAW (work->random);
      if (distance <= nearest)
        rw_unciv_draw_offer (&draw, i, 1);
      nearest = MIN (nearest, distance);
    }

  int way = MAX (0, draw.item);

  rw_unciv_set_river_on (work->world, edges[way].tile, edges[way].side, TRUE);
  return ends[way];
}

static void
make_river (RwUncivWork *work, int source, int distance)
{
  RwUncivDraw goal = RW_UNCIV_DRAW (work->random);
  Corner corner = { source, rw_unciv_one_in (work->random, 2) ? RW_UNCIV_SW : RW_UNCIV_SE };
  int n_steps = MIN (work->rules->constants.max_river_length, MAX_RIVER_STEPS);

  for (RwUncivRings at = rw_unciv_rings (work->board, source, distance, distance);
       rw_unciv_rings_next (&at);)
    if (is_water (work->world, at.tile))
      rw_unciv_draw_offer (&goal, at.tile, 1);

  for (int i = 0; goal.item >= 0 && i < n_steps && !touches_water (work->world, corner); i++)
    corner = flow (work, corner, goal.item);
}

gboolean
rw_unciv_make_rivers (RwUncivWork *work, GError **error)
{
  const RwUncivMapConstants *constants = &work->rules->constants;
  g_autofree int *distances = measure_to_water (work->world);
  int n_land = 0;

  if (distances == NULL)
    return TRUE;

  for (int i = 0; i < work->world->n_tiles; i++)
    n_land += distances[i] > 0;

  int count = rw_unciv_round (n_land * constants->river_multiplier);
  g_autoptr (GArray) candidates = list_sources (work, distances, count);
  g_autoptr (GArray) sources = rw_unciv_pick_spread (work->random, work->world, candidates, count);

  for (guint i = 0; i < sources->len; i++)
    {
      int source = rw_unciv_list_get (sources, i);

      if (distances[source] > constants->max_river_length)
        return rw_fail (error, RW_ERROR_INVALID,
                        _ ("The game would fail to make this map: a river rises %d tiles from "
                           "water, but “maxRiverLength” in ModOptions.json is %d"),
                        distances[source], constants->max_river_length);
      make_river (work, source, distances[source]);
    }
  return TRUE;
}
