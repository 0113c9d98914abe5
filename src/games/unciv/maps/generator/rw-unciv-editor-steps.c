/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the game's map editor does, where a new game makes regions. */

#include "games/unciv/maps/generator/rw-unciv-steps.h"

static gboolean
takes_resources (const RwUncivWorld *world, int tile)
{
  int snow = rw_unciv_map_rules_find_terrain (world->rules, "Snow");

  if (world->tiles[tile].base == snow && rw_unciv_any_is (world, tile, RW_UNCIV_IS_HILL))
    return FALSE;
  for (RwUncivRings at = rw_unciv_rings (world->board, tile, 1, 1); rw_unciv_rings_next (&at);)
    if (world->tiles[at.tile].wonder >= 0)
      return FALSE;
  return TRUE;
}

/* The allowed one of @kinds that has been used least. */
static int
find_least_used (const RwUncivWorld *world, int tile, GArray *kinds, const int *uses)
{
  int least = RW_UNCIV_NONE;

  for (guint i = 0; i < kinds->len; i++)
    {
      int kind = rw_unciv_list_get (kinds, i);

      if ((least == RW_UNCIV_NONE || uses[kind] < uses[least])
          && rw_unciv_allows_resource (world, tile, kind))
        least = kind;
    }
  return least;
}

static void
spread (RwUncivWork *work, GArray *tiles, GArray *kinds, int count)
{
  g_autofree int *uses = g_new0 (int, work->rules->n_resources + 1);
  g_autoptr (GArray) suitable = rw_unciv_list_new ();

  for (guint i = 0; i < tiles->len; i++)
    if (find_least_used (work->world, rw_unciv_list_get (tiles, i), kinds, uses) != RW_UNCIV_NONE)
      rw_unciv_list_add (suitable, rw_unciv_list_get (tiles, i));

  g_autoptr (GArray) picked = rw_unciv_pick_spread (work->random, work->world, suitable, count);

  for (guint i = 0; i < picked->len; i++)
    {
      int tile = rw_unciv_list_get (picked, i);
      int kind = find_least_used (work->world, tile, kinds, uses);

      if (kind == RW_UNCIV_NONE)
        continue;
      rw_unciv_put_resource (work, tile, kind, rw_unciv_one_in (work->random, 2),
                             RW_UNCIV_UNSPACED);
      uses[kind]++;
    }
}

void
rw_unciv_spread_resources (RwUncivWork *work)
{
  g_autoptr (GArray) land = rw_unciv_world_list (work->world, rw_unciv_is_passable_land);
  g_autoptr (GArray) tiles = rw_unciv_world_list (work->world, takes_resources);
  g_autoptr (GArray) strategics = rw_unciv_list_resources (work->rules, RW_UNCIV_STRATEGIC);
  g_autoptr (GArray) luxuries = rw_unciv_list_resources (work->rules, RW_UNCIV_LUXURY);
  g_autoptr (GArray) bonuses = rw_unciv_list_resources (work->rules, RW_UNCIV_BONUS);
  double count = land->len * work->options->resource_richness;

  for (guint i = 0; i < strategics->len; i++)
    {
      g_autoptr (GArray) one = rw_unciv_list_new ();

      rw_unciv_list_add (one, rw_unciv_list_get (strategics, i));
      spread (work, tiles, one, (int) (count / strategics->len));
    }
  spread (work, tiles, luxuries, (int) count);
  spread (work, tiles, bonuses, (int) count);
}

/* Mirroring */

static RwUncivHex
flip (RwUncivHex hex, gboolean across, gboolean down)
{
  if (across)
    hex = (RwUncivHex){ hex.y, hex.x };
  return down ? (RwUncivHex){ -hex.y, -hex.x } : hex;
}

/* Makes @tile the image of its twin in the western or northern half. */
static void
mirror_tile (RwUncivWork *work, const RwUncivWorld *original, int tile)
{
  static const RwUncivSide across_sides[] = { RW_UNCIV_S,  RW_UNCIV_N,  RW_UNCIV_SE,
                                              RW_UNCIV_NW, RW_UNCIV_NE, RW_UNCIV_SW };
  RwUncivMirroring mirroring = work->options->mirroring;
  RwUncivHex hex = work->board->hexes[tile];
  gboolean east = hex.y > hex.x;
  gboolean south = hex.x + hex.y < 0;
  gboolean across = east && mirroring != RW_UNCIV_MIRROR_TOP_BOTTOM;
  gboolean down = south && mirroring != RW_UNCIV_MIRROR_LEFT_RIGHT;

  if (mirroring == RW_UNCIV_MIRROR_AROUND_CENTRE)
    across = down = east || (south && hex.x == hex.y);
  hex = flip (hex, across, down);

  int twin = rw_unciv_board_find (work->board, hex.x, hex.y);

  if (twin < 0 || twin == tile)
    return;

  guint8 rivers = work->world->tiles[tile].rivers;

  work->world->tiles[tile] = original->tiles[twin];
  work->world->tiles[tile].rivers = rivers;
  for (RwUncivSide side = 0; side < RW_UNCIV_N_SIDES; side++)
    {
      RwUncivSide seen = across ? across_sides[side] : side;

      seen = down ? across_sides[seen] ^ 1 : seen;
      rw_unciv_set_river_on (work->world, tile, side, rw_unciv_has_river_on (original, twin, seen));
    }
}

void
rw_unciv_mirror (RwUncivWork *work)
{
  if (work->options->mirroring == RW_UNCIV_MIRROR_NONE)
    return;

  g_autoptr (RwUncivWorld) original = rw_unciv_world_copy (work->world);

  for (int i = 0; i < work->world->n_tiles; i++)
    mirror_tile (work, original, i);
}
