/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/ctp2/rules/rw-ctp2-set.h"
#include "map/rw-map-cells.h"

/* The maps that a tile set is tried on. They are Rulewright's own; the game does not read them. */

extern const RwMapSupport rw_ctp2_maps;
extern const RwUseSource rw_ctp2_map_uses;
extern const RwUseSource rw_ctp2_shown_uses;

/* Road, railway, maglev and tunnel. */
#define RW_CTP2_N_ROADS 4

/**
 * RwCtp2Layers:
 * @terrain: a TilesetIndex, below RW_CTP2_TERRAINS
 * @river: 0 or 1
 * @road: 0 for none, or up to RW_CTP2_N_ROADS
 * @improvement: an ID plus one, or 0 for none
 *
 * The layers of a map.
 */
typedef struct
{
  const RwGrid *grid;
  gint32 *terrain;
  gint32 *river;
  gint32 *road;
  gint32 *improvement;
} RwCtp2Layers;

RwMap *rw_ctp2_map_new (int width, int height, gboolean wrap_x, gboolean wrap_y, GError **error);
RwCtp2Layers rw_ctp2_map_get_layers (RwMap *map);

/* The index of the cell at @place, one of RW_CTP2_CELL_NW and so on, around the cell at @index. Off
 * the map, that is @index itself. */
gsize rw_ctp2_neighbour (const RwGrid *grid, gsize index, guint place);
/* The eight places around a cell, clockwise from the north, like #RwDirection. */
extern const guint8 rw_ctp2_compass[RW_N_DIRECTIONS];
/* The nine places as steps to the south-east (x) and to the south-west (y). */
extern const RwCell rw_ctp2_lattice[RW_CTP2_N_CELLS];
/* Whether one of nine @terrains that lies at @place, or next to it, is of @class. */
gboolean rw_ctp2_is_beside (const guint8 *terrains, guint place, int class);

/* The improvement ID that a kind of road, from 1, starts at. */
static inline int
rw_ctp2_road_get_base (int road)
{
  return 100 * (road + 1);
}

/* Whether the improvement @id is one of the pieces that the game makes roads of. */
gboolean rw_ctp2_is_road_piece (gint64 id);

/* A random number that belongs to a point. It is not rw_noise_hash(), since stored recipes depend
 * on its values. */
guint32 rw_ctp2_hash (int x, int y, guint64 seed);

/* The parts of rw_ctp2_maps. */
RwScene *rw_ctp2_scene_new (RwMod *mod, RwMap *map, RwProgress *progress, GError **error);
RwMap *rw_ctp2_generate_island (RwMod *mod, const RwValue *parameters, gint64 seed,
                                RwProgress *progress, GError **error);
gboolean rw_ctp2_shape_coast (RwMod *mod, RwMap *map, const RwValue *parameters, gint64 seed,
                              GPtrArray *notes, GError **error);
gboolean rw_ctp2_map_probe (const char *path, GBytes *head);
RwMap *rw_ctp2_map_read (RwMod *mod, RwFolder *folder, const char *path, RwProgress *progress,
                         GError **error);
gboolean rw_ctp2_map_write (RwMod *mod, RwMap *map, const char *path, const RwValue *parameters,
                            RwFileSet *files, GPtrArray *notes, GError **error);
