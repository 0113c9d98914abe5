/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "map/rw-scene.h"

/* A scene's picture is the grid's extent with the headroom above it, so a cell's box stands that
 * much lower in the picture than on the grid. A @layer may be NULL. */

/* The size of the picture in pixels at a zoom of 1. */
void rw_scene_get_size (RwScene *self, double *width, double *height);

/* Fills the new ARGB32 image @surface with the part of the picture at @zoom whose top left corner
 * is the pixel (@x, @y). It marks the cells that involve @highlight (nullable). The cost depends on
 * the size of @surface, and not on that of the map. */
void rw_scene_draw_part (RwScene *self, const char *layer, RwEntity *highlight, double zoom, int x,
                         int y, cairo_surface_t *surface);

/* Draws the edges of the cells over such a part, unless they are too small for that. */
void rw_scene_draw_grid (RwScene *self, double zoom, int x, int y, cairo_surface_t *surface);

/* (transfer full): the cells of @range alone, as a pattern in the grid's pixels whose origin is
 * that of the cell @handle. */
cairo_pattern_t *rw_scene_cut_out (RwScene *self, RwCellRange range, RwCell handle);

/* (transfer full): the whole picture. A @zoom of 0 means 1, or less if the picture would be huge.
 */
RwImage *rw_scene_render (RwScene *self, const char *layer, double zoom, GError **error);
/* (transfer full): the same as a PNG file. */
GBytes *rw_scene_render_png (RwScene *self, const char *layer, double zoom, GError **error);
/* (transfer full): the usual layer, fitted into a box. */
RwImage *rw_scene_render_thumbnail (RwScene *self, int width, int height);
