/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/games/fpge/rw-fpge-overlay.h"
#include "games/fpge/maps/rw-fpge-matrix.h"
#include "model/rw-mod.h"

#include <gtk/gtk.h>

/**
 * RwFpgeBoard:
 *
 * The hexes of the tile matrix, scaled to the width that it gets, with a cursor on one of them. It
 * belongs in a viewport.
 *
 * It emits "moved" when the user moves the cursor, and "activated" when they open its tile.
 */
#define RW_TYPE_FPGE_BOARD (rw_fpge_board_get_type ())
G_DECLARE_FINAL_TYPE (RwFpgeBoard, rw_fpge_board, RW, FPGE_BOARD, GtkWidget)

/* Shows the tiles of @mod as they are now. The cursor stays on its tile if that still shows. */
void rw_fpge_board_show (RwFpgeBoard *self, RwMod *mod, const RwFpgeMatrixView *view,
                         const RwFpgeOverlay *overlay);
guint rw_fpge_board_count (RwFpgeBoard *self);
/* The ID under the cursor, or -1 if nothing shows. */
int rw_fpge_board_get_tile (RwFpgeBoard *self);
void rw_fpge_board_set_tile (RwFpgeBoard *self, int id);

/* Whether one click is enough to activate a tile. */
void rw_fpge_board_set_single_click (RwFpgeBoard *self, gboolean single_click);
