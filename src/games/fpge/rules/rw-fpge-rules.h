/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/fpge/art/rw-fpge-art.h"
#include "model/rw-edit.h"
#include "model/rw-game.h"

/* A mod's files, art and tiles as a whole. What these functions lend lasts until its next
 * change. */

RwDocument *rw_fpge_get_tiles_document (RwMod *mod);
RwDocument *rw_fpge_get_names_document (RwMod *mod);

const RwKind *rw_fpge_get_tile_kind (RwMod *mod);
/* (nullable): the row or the built-in tile with this ID. */
RwEntity *rw_fpge_find_tile (RwMod *mod, int id);
/* The ID that FPGE reads in a tile's row. */
int rw_fpge_entity_get_id (RwEntity *entity);

RwFpgeWeather rw_fpge_get_weather (RwMod *mod);
RwFpgeArt *rw_fpge_get_art (RwMod *mod);
/* (transfer full): the same in another weather. */
RwFpgeArt *rw_fpge_read_art (RwMod *mod, RwFpgeWeather weather);
/* (nullable): the contents of MAPNAMES.STR. */
GBytes *rw_fpge_get_names (RwMod *mod);

/* The tiles as FPGE would load them, faults and all. The map tools go by these. */
const RwFpgeTiles *rw_fpge_get_loaded_tiles (RwMod *mod);
/* The tiles as the author means them: every row, whatever FPGE would make of the file. */
const RwFpgeTiles *rw_fpge_get_written_tiles (RwMod *mod);
/* (transfer full) (nullable): says how the two differ, if they do. */
char *rw_fpge_describe_loss (RwMod *mod);

/* (transfer none): adds a tile for a mask that has none, under the lowest free ID. */
RwEntity *rw_fpge_add_tile_for_mask (RwEdit *edit, RwFpgePass pass, int mask, GError **error);

/* (transfer full): the row for such a tile, with the ID @id. */
RwValue *rw_fpge_make_row (RwMod *mod, int id, RwFpgePass pass, int mask);
