/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/ctp2/maps/rw-ctp2-layout.h"

/* Drawing as the game does. Pixels are opaque or, where nothing is drawn, 0. */

/* (transfer full): the rectangle of a map whose top left corner is (@x, @y). The frame of the first
 * cell has its corner at (0, 0). */
RwImage *rw_ctp2_draw_map (const RwCtp2Layout *layout, int x, int y, int width, int height);
/* (transfer full): one tile in its frame, with its filler in the cut-outs. */
RwImage *rw_ctp2_draw_tile (RwCtp2Library *library, const RwCtp2Record *tile);
