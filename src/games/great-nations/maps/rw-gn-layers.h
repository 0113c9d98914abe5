/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/great-nations/rules/rw-gn-strata.h"
#include "map/rw-map.h"

/* Numbers in a stratum are below this. */
#define RW_GN_MAX_NUMBER 256
#define RW_GN_N_WORDS (RW_GN_MAX_NUMBER / 32)
/* A slot is a stratum and a number in it, as one number. It is what a map stores for a terrain. */
#define RW_GN_N_SLOTS (RW_GN_N_STRATA * RW_GN_MAX_NUMBER)
#define RW_GN_NO_SLOT (-1)

static inline int
rw_gn_slot (RwGnStratum stratum, int number)
{
  return (int) stratum * RW_GN_MAX_NUMBER + number;
}

static inline RwGnStratum
rw_gn_slot_get_stratum (int slot)
{
  return (RwGnStratum) (slot / RW_GN_MAX_NUMBER);
}

static inline int
rw_gn_slot_get_number (int slot)
{
  return slot % RW_GN_MAX_NUMBER;
}

/* A slot's index in a picture's palette, or -1 if it can have none. */
int rw_gn_slot_to_index (int slot);
int rw_gn_slot_from_index (int index);

/* A tile's side in pixels at a zoom of 1. */
#define RW_GN_TILE_SIZE 16

/**
 * RwGnLayers:
 * @ground: each tile's number in %RW_GN_GROUND
 *
 * Quick access to the tiles of a map, which it does not own. A tile is a rw_grid_index().
 */
typedef struct
{
  RwMap *map;
  gint32 *ground;
  /*< private >*/
  gint32 *bits[RW_GN_N_STRATA][RW_GN_N_WORDS];
} RwGnLayers;

/* (transfer full): a map with ground number 0 and nothing on it. */
RwMap *rw_gn_map_new (int width, int height, GError **error);
void rw_gn_layers_init (RwGnLayers *self, RwMap *map);

gboolean rw_gn_layers_has (const RwGnLayers *self, gsize tile, RwGnStratum stratum, int number);
/* Ground takes the place of the tile's ground; anything else joins what is there. */
void rw_gn_layers_put (RwGnLayers *self, gsize tile, int slot);
/* For overlays and extras. */
void rw_gn_layers_clear (RwGnLayers *self, gsize tile, RwGnStratum stratum);
/* Puts the tile's numbers in @stratum into @numbers, lowest first, and returns how many there are.
 */
guint rw_gn_layers_list (const RwGnLayers *self, gsize tile, RwGnStratum stratum,
                         int numbers[RW_GN_MAX_NUMBER]);

/* The same for all that lies on the tile, from the bottom. */
guint rw_gn_layers_list_slots (const RwGnLayers *self, gsize tile, guint16 slots[RW_GN_N_SLOTS]);
