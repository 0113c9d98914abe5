/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/fpge/maps/rw-fpge-map.h"
#include "map/rw-map-cells.h"

extern const RwMapSupport rw_fpge_maps;
extern const RwUseSource rw_fpge_map_uses;

/* Runs all of Make tiles and Randomize, and then generates the layers. */
void rw_fpge_map_finish (RwMap *map, const RwFpgeTiles *tiles, gint64 seed);
/* Names the hex @start. With @spread, all the sea or the river that it is part of gets the name. */
void rw_fpge_map_name (RwMap *map, const RwFpgeTiles *tiles, RwCell start, int name,
                       gboolean spread);

/* The parts of rw_fpge_maps that have files of their own. */
RwScene *rw_fpge_scene_new (RwMod *mod, RwMap *map, RwProgress *progress, GError **error);
/* (transfer full): a map of sea, land, woods, cities and markers, as one would paint it.
 * @parameters is a “sketch” record of the schema. */
RwMap *rw_fpge_sketch_generate (const RwValue *parameters, gint64 seed, RwProgress *progress,
                                GError **error);

/* Leaves no marker on @map, and changes no other hex. */
void rw_fpge_map_replace_markers (RwMap *map, const RwFpgeTiles *tiles);
