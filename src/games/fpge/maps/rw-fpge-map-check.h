/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/fpge/art/rw-fpge-art.h"
#include "games/fpge/maps/rw-fpge-map.h"

/* Adds notes on values that are out of range, and on the map's files. */
void rw_fpge_map_check_values (RwMap *map, const RwFpgeTiles *tiles, const RwFpgeArt *art,
                               GBytes *names, GPtrArray *notes);
/* Adds the notes of FPGE's own map check, on the names of seas and rivers. */
void rw_fpge_map_check_names (RwMap *map, const RwFpgeTiles *tiles, GBytes *names,
                              const RwEncoding *encoding, GPtrArray *notes);
/* Adds notes on the hexes for which Make tiles has no tile. */
void rw_fpge_map_check_sketch (RwMap *map, const RwFpgeTiles *tiles, GPtrArray *notes);
/* Adds a note for each mask in @gaps, which marks its hexes and offers to add a tile. */
void rw_fpge_gaps_to_notes (RwFpgeGaps *gaps, GPtrArray *notes);
