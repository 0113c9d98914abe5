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
