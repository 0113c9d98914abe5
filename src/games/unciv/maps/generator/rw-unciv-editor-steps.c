/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the game's map editor does, where a new game makes regions. */

#include "games/unciv/maps/generator/rw-unciv-steps.h"

static gboolean
takes_resources (const RwUncivWorld *world, int tile)
{
  int snow = rw_unciv_map_rules_find_terrain (world->rules, "Snow");

  if (world->tiles[tile].base == snow && rw_unciv_any_is (world, tile, RW_UNCIV_IS_HILL))
    return FALSE;
  RW_UNCIV_FOR_RINGS (at, world->board, tile, 1, 1)
    if (world->tiles[at.tile].wonder >= 0)
      return FALSE;
  return TRUE;
}

/* The allowed one of @kinds that has been used least. */
static int
find_least_used (const RwUncivWorld *world, int tile, GArray *kinds, const int *uses)
{
  int least = RW_UNCIV_NONE;

  RW_UNCIV_FOR_ITEMS (kind, kinds)
    if ((least == RW_UNCIV_NONE || uses[kind] < uses[least])
        && rw_unciv_allows_resource (world, tile, kind))
      least = kind;
  return least;
}

static void
spread (RwUncivJob *job, GArray *tiles, GArray *kinds, int count)
{
  g_autofree int *uses = g_new0 (int, job->rules->n_resources + 1);
  g_autoptr (GArray) suitable = rw_unciv_list_new ();

  RW_UNCIV_FOR_ITEMS (tile, tiles)
    if (find_least_used (job->world, tile, kinds, uses) != RW_UNCIV_NONE)
      rw_unciv_list_add (suitable, tile);

  g_autoptr (GArray) picked = rw_unciv_pick_spread (job->random, job->world, suitable, count);

  RW_UNCIV_FOR_ITEMS (tile, picked)
    {
      int kind = find_least_used (job->world, tile, kinds, uses);

      if (kind == RW_UNCIV_NONE)
        continue;
      rw_unciv_put_resource (job, tile, kind, rw_unciv_one_in (job->random, 2), RW_UNCIV_UNSPACED);
      uses[kind]++;
    }
}

void
rw_unciv_spread_resources (RwUncivJob *job)
{
  g_autoptr (GArray) land = rw_unciv_world_list (job->world, rw_unciv_is_passable_land);
  g_autoptr (GArray) tiles = rw_unciv_world_list (job->world, takes_resources);
  g_autoptr (GArray) strategics = rw_unciv_list_resources (job->rules, RW_UNCIV_STRATEGIC);
  g_autoptr (GArray) luxuries = rw_unciv_list_resources (job->rules, RW_UNCIV_LUXURY);
  g_autoptr (GArray) bonuses = rw_unciv_list_resources (job->rules, RW_UNCIV_BONUS);
  double count = land->len * job->options->resource_richness;

  RW_UNCIV_FOR_ITEMS (resource, strategics)
    {
      g_autoptr (GArray) one = rw_unciv_list_new ();

      rw_unciv_list_add (one, resource);
      spread (job, tiles, one, (int) (count / strategics->len));
    }
  spread (job, tiles, luxuries, (int) count);
  spread (job, tiles, bonuses, (int) count);
}

/* Mirroring */

/* Makes @tile the mirror image of its counterpart in the western or northern half. */
static void
mirror_tile (RwUncivJob *job, const RwUncivWorld *original, int tile)
{
  static const RwUncivSide across_sides[] = { RW_UNCIV_S,  RW_UNCIV_N,  RW_UNCIV_SE,
                                              RW_UNCIV_NW, RW_UNCIV_NE, RW_UNCIV_SW };
  RwUncivMirroring mirroring = job->options->mirroring;
  RwUncivHex hex = job->board->hexes[tile];
  gboolean east = hex.y > hex.x;
  gboolean south = hex.x + hex.y < 0;
  gboolean across = east && mirroring != RW_UNCIV_MIRROR_TOP_BOTTOM;
  gboolean down = south && mirroring != RW_UNCIV_MIRROR_LEFT_RIGHT;

  if (mirroring == RW_UNCIV_MIRROR_AROUND_CENTRE)
    across = down = east || (south && hex.x == hex.y);
  if (across)
    hex = (RwUncivHex){ hex.y, hex.x };
  if (down)
    hex = (RwUncivHex){ -hex.y, -hex.x };

  int source = rw_unciv_board_find (job->board, hex.x, hex.y);

  if (source < 0 || source == tile)
    return;

  guint8 rivers = job->world->tiles[tile].rivers;

  job->world->tiles[tile] = original->tiles[source];
  job->world->tiles[tile].rivers = rivers;
  for (RwUncivSide side = 0; side < RW_UNCIV_N_SIDES; side++)
    {
      RwUncivSide seen = across ? across_sides[side] : side;

      seen = down ? across_sides[seen] ^ 1 : seen;
      rw_unciv_set_river_on (job->world, tile, side,
                             rw_unciv_has_river_on (original, source, seen));
    }
}

void
rw_unciv_mirror (RwUncivJob *job)
{
  if (job->options->mirroring == RW_UNCIV_MIRROR_NONE)
    return;

  g_autoptr (RwUncivWorld) original = rw_unciv_world_copy (job->world);

  for (int i = 0; i < job->world->n_tiles; i++)
    mirror_tile (job, original, i);
}
