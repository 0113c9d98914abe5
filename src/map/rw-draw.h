/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/rw-image.h"
#include "map/rw-colour.h"
#include "map/rw-grid.h"
#include <cairo.h>

/* Small steps of drawing with cairo. Colours are 0xAARRGGBB. */

void rw_set_source_colour (cairo_t *cr, guint32 colour);
/* The factor by which @cr enlarges what is drawn. */
double rw_get_zoom (cairo_t *cr);

/* These add to the current path. */
void rw_trace_disc (cairo_t *cr, double x, double y, double radius);
void rw_grid_trace (const RwGrid *grid, cairo_t *cr, RwCell cell);
/* The edge that a cell shares with its neighbour in @direction. */
void rw_grid_trace_edge (const RwGrid *grid, cairo_t *cr, RwCell cell, RwDirection direction);
/* The edges around the cells of @range. */
void rw_grid_trace_range (const RwGrid *grid, cairo_t *cr, RwCellRange range);

/* These use up the current path. */
void rw_fill_with (cairo_t *cr, guint32 colour);
void rw_stroke_with (cairo_t *cr, guint32 colour, double width);
void rw_fill_and_stroke (cairo_t *cr, guint32 fill, guint32 border, double border_width);
/* Strokes over a wider line in the colour @border. */
void rw_stroke_bordered (cairo_t *cr, guint32 colour, double width, guint32 border,
                         double outer_width);
/* Strokes with a dark border, so that the line shows on any map. */
void rw_stroke_marker (cairo_t *cr, guint32 colour, double width);

/* (transfer full): a copy of @image. */
cairo_surface_t *rw_image_to_surface (const RwImage *image);
/* (transfer full): a surface on the pixels of the true-colour @image, as if they were
 * premultiplied. */
cairo_surface_t *rw_image_wrap (RwImage *image);
/* The pixels in row @y of an image surface. */
gpointer rw_surface_get_row (cairo_surface_t *surface, int y);
