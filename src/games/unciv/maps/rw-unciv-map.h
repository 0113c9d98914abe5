/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/unciv/maps/rw-unciv-world.h"
#include "map/rw-map.h"

/* An Unciv map as an #RwMap. Its layers hold names as quarks, so that it means the same under any
 * ruleset and keeps the names that one lacks. */

typedef enum
{
  RW_UNCIV_LAYER_BASE,
  /* A list of names. */
  RW_UNCIV_LAYER_FEATURES,
  RW_UNCIV_LAYER_WONDER,
  RW_UNCIV_LAYER_RESOURCE,
  /* A number. */
  RW_UNCIV_LAYER_AMOUNT,
  RW_UNCIV_LAYER_IMPROVEMENT,
  /* #RwUncivTile.rivers. */
  RW_UNCIV_LAYER_RIVERS,
  /* A list of the nations that start there. */
  RW_UNCIV_LAYER_STARTS,
  RW_UNCIV_N_LAYERS,
} RwUncivLayer;

/**
 * RwUncivLayerInfo:
 * @key: (nullable): the member of a tile that holds it in a file
 * @kind: what it names, or RW_UNCIV_N_KINDS if it holds numbers
 */
typedef struct
{
  const char *id;
  const char *key;
  RwUncivKind kind;
} RwUncivLayerInfo;

extern const RwUncivLayerInfo rw_unciv_layers[RW_UNCIV_N_LAYERS];

/* (transfer full): with nothing on its tiles. */
RwMap *rw_unciv_map_new (RwUncivBoard *board);
/* (nullable): NULL for a map of another game. */
RwUncivBoard *rw_unciv_map_get_board (RwMap *map);

gint32 rw_unciv_map_get (RwMap *map, RwUncivLayer layer, int tile);
void rw_unciv_map_set (RwMap *map, RwUncivLayer layer, int tile, gint32 value);
/* (nullable) */
const char *rw_unciv_map_get_name (RwMap *map, RwUncivLayer layer, int tile);
void rw_unciv_map_set_name (RwMap *map, RwUncivLayer layer, int tile, const char *name);
/* (transfer full): a list, or the one name or none that another layer has. */
GStrv rw_unciv_map_dup_names (RwMap *map, RwUncivLayer layer, int tile);
gboolean rw_unciv_map_has_name (RwMap *map, RwUncivLayer layer, int tile, const char *name);
void rw_unciv_map_add_name (RwMap *map, RwUncivLayer layer, int tile, const char *name);
void rw_unciv_map_remove_name (RwMap *map, RwUncivLayer layer, int tile, const char *name);
/* Whether two maps with the same board are equal in everything. */
gboolean rw_unciv_map_equal (RwMap *a, RwMap *b);

/* (transfer full) */
RwMap *rw_unciv_map_new_for_world (const RwUncivWorld *world);
/* (transfer full): with its continents numbered. What @rules lack is left out, and an unknown base
 * terrain is neither land nor water. */
RwUncivWorld *rw_unciv_map_to_world (RwMap *map, RwUncivMapRules *rules);
/* Reads one tile of @world again. */
void rw_unciv_map_load_tile (RwMap *map, RwUncivWorld *world, int tile);
