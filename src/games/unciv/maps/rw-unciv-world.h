/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/unciv/maps/rw-unciv-board.h"
#include "games/unciv/maps/tables/rw-unciv-map-rules.h"

#define RW_UNCIV_MAX_FEATURES 6
#define RW_UNCIV_MAX_TERRAINS (RW_UNCIV_MAX_FEATURES + 2)

/* @features are listed from the bottom. @rivers has a bit each for the S, SW and SE edges, and the
 * neighbours store the other three. Only generated maps have a climate. */
typedef struct
{
  int base;
  int wonder;
  int features[RW_UNCIV_MAX_FEATURES];
  int n_features;
  int resource;
  int amount;
  int continent;
  guint8 rivers;
  guint8 has_ruins;
  float temperature;
  float humidity;
} RwUncivTile;

/**
 * RwUncivWorld:
 * @continent_sizes: (element-type int): the tiles of each continent
 * @continent_ranks: for each continent, how many come before it by size
 *
 * What lies on a board, in the terms of one ruleset.
 */
typedef struct
{
  RwUncivMapRules *rules;
  RwUncivBoard *board;
  RwUncivTile *tiles;
  int n_tiles;
  GArray *continent_sizes;
  int *continent_ranks;
} RwUncivWorld;

/* (transfer full): with @base on every tile. */
RwUncivWorld *rw_unciv_world_new (RwUncivMapRules *rules, RwUncivBoard *board, int base);
RwUncivWorld *rw_unciv_world_copy (const RwUncivWorld *self);
void rw_unciv_world_free (RwUncivWorld *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (RwUncivWorld, rw_unciv_world_free)

/* Gives each group of passable land the number that the game would. */
void rw_unciv_world_number_continents (RwUncivWorld *self);
/* Whether a tile meets the “largest landmasses” uniques among @rules. */
gboolean rw_unciv_world_suits_landmass (const RwUncivWorld *self, int tile,
                                        const RwUncivRule *const *rules);

/* The last feature, or else the wonder, or else the base. */
static inline int
rw_unciv_tile_get_top (const RwUncivTile *tile)
{
  if (tile->n_features > 0)
    return tile->features[tile->n_features - 1];
  return tile->wonder >= 0 ? tile->wonder : tile->base;
}

static inline gboolean
rw_unciv_tile_has_terrain (const RwUncivTile *tile, int terrain)
{
  return terrain >= 0
         && (tile->base == terrain || tile->wonder == terrain
             || rw_unciv_ids_contain ((RwUncivIds){ tile->features, tile->n_features }, terrain));
}

static inline gboolean
rw_unciv_tile_has_any (const RwUncivTile *tile, RwUncivIds terrains)
{
  for (int i = 0; i < terrains.length; i++)
    if (rw_unciv_tile_has_terrain (tile, terrains.items[i]))
      return TRUE;
  return FALSE;
}

/* Lists the base, the wonder and the features, and returns how many they are. */
int rw_unciv_tile_list_terrains (const RwUncivTile *tile, int terrains[RW_UNCIV_MAX_TERRAINS]);
void rw_unciv_tile_add_feature (RwUncivTile *tile, int feature);
void rw_unciv_tile_remove_feature (RwUncivTile *tile, int index);

/* Whether a tile's base terrain has any of @flags. */
static inline gboolean
rw_unciv_base_is (const RwUncivWorld *world, int tile, guint flags)
{
  return (world->rules->terrains[world->tiles[tile].base].flags & flags) != 0;
}

static inline gboolean
rw_unciv_top_is (const RwUncivWorld *world, int tile, guint flags)
{
  return (world->rules->terrains[rw_unciv_tile_get_top (&world->tiles[tile])].flags & flags) != 0;
}

/* The same for any of its terrains. */
static inline gboolean
rw_unciv_any_is (const RwUncivWorld *world, int tile, guint flags)
{
  const RwUncivTile *at = &world->tiles[tile];
  const RwUncivTerrain *terrains = world->rules->terrains;
  guint all = terrains[at->base].flags | (at->wonder >= 0 ? terrains[at->wonder].flags : 0);

  for (int i = 0; i < at->n_features; i++)
    all |= terrains[at->features[i]].flags;
  return (all & flags) != 0;
}

static inline gboolean
rw_unciv_is_land (const RwUncivWorld *world, int tile)
{
  return rw_unciv_base_is (world, tile, RW_UNCIV_IS_LAND);
}

static inline gboolean
rw_unciv_is_passable_land (const RwUncivWorld *world, int tile)
{
  return rw_unciv_base_is (world, tile, RW_UNCIV_IS_LAND)
         && !rw_unciv_top_is (world, tile, RW_UNCIV_IS_IMPASSABLE);
}

/* How many neighbours pass @test, such as rw_unciv_base_is(), for @flags. */
static inline int
rw_unciv_count_around (const RwUncivWorld *world, int tile,
                       gboolean (*test) (const RwUncivWorld *, int, guint), guint flags)
{
  const int *neighbours = world->board->neighbours[tile];
  int count = 0;

  for (int side = 0; side < RW_UNCIV_N_SIDES; side++)
    count += neighbours[side] >= 0 && test (world, neighbours[side], flags);
  return count;
}
gboolean rw_unciv_is_coastal (const RwUncivWorld *world, int tile);
gboolean rw_unciv_has_river_on (const RwUncivWorld *world, int tile, RwUncivSide side);
void rw_unciv_set_river_on (RwUncivWorld *world, int tile, RwUncivSide side, gboolean river);
gboolean rw_unciv_has_river (const RwUncivWorld *world, int tile);
gboolean rw_unciv_has_fresh_water (const RwUncivWorld *world, int tile);

/* (transfer full) (element-type int): the tiles that pass @test, or all for NULL. */
GArray *rw_unciv_world_list (const RwUncivWorld *self,
                             gboolean (*test) (const RwUncivWorld *world, int tile));
