/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/rw-image.h"
#include "games/fpge/rules/rw-fpge-tiles.h"

#include <cairo.h>

/* Pictures of tiles for where there is no art. All draw in a tile's box of 60 × 50 at the origin.
 */

/* (transfer full): a tile as its attributes describe it, or the marker @id. */
RwImage *rw_fpge_draw_tile (int id, const RwFpgeTile *tile);
/* One colour for the same, to be seen from afar. */
guint32 rw_fpge_tile_get_colour (int id, const RwFpgeTile *tile);

/* Adds the hexagon to the path, @inset pixels inside its edge. */
void rw_fpge_trace_hex (cairo_t *cr, double inset);
/* Draws a line from the middle to each side that @mask has. */
void rw_fpge_draw_spokes (cairo_t *cr, int mask, guint32 colour);
/* Draws a bar along each side that @mask has. */
void rw_fpge_draw_sides (cairo_t *cr, int mask, guint32 colour);
/* Draws a dot in each corner that @pattern has. */
void rw_fpge_draw_corners (cairo_t *cr, int pattern, guint32 colour);
/* Writes a line of text on a plate, centred on @y and shrunk to fit @width. */
void rw_fpge_draw_label (cairo_t *cr, const char *text, double y, double width);
