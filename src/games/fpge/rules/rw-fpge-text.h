/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/fpge/rules/rw-fpge-row.h"
#include "model/rw-game.h"

/* tiles.txt as entities of the kind "tile". */

#define RW_FPGE_TILES_FILE "tiles.txt"

/**
 * RwFpgeLine:
 * @text: the row, with its TABs restored if it lacks them
 * @ambiguous: whether @text is only one of several readings
 *
 * What the reader attaches to a tile.
 */
typedef struct
{
  gboolean ambiguous;
  char text[];
} RwFpgeLine;

/* Returns FALSE if the tile's row is ambiguous. */
gboolean rw_fpge_entity_split_row (RwEntity *entity, RwFpgeRow *row);
/* Where the line that starts at @start ends. @next gets the start of the following one. */
gsize rw_fpge_find_line_end (RwDocument *document, gsize start, gsize *next);

void rw_fpge_read_tiles (RwReader *reader);

gboolean rw_fpge_write_tile_value (RwEdit *edit, RwEntity *entity, const RwField *field,
                                   const RwValue *value, GError **error);
gboolean rw_fpge_write_tile (RwEdit *edit, const RwValue *record, RwEntity *after, GError **error);
gboolean rw_fpge_remove_tile (RwEdit *edit, RwEntity *entity, GError **error);
void rw_fpge_move_tile (RwEdit *edit, RwEntity *entity, guint index);
