/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "map/rw-render.h"

/**
 * RwTileCache:
 *
 * A scene's picture in squares, each drawn when it first comes into sight. Showing a part of the
 * picture therefore costs the same on a map of any size.
 */
typedef struct _RwTileCache RwTileCache;

RwTileCache *rw_tile_cache_new (RwScene *scene);
void rw_tile_cache_free (RwTileCache *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (RwTileCache, rw_tile_cache_free)

/* Goes on with another @scene of the same size, and drops the highlight. */
void rw_tile_cache_set_scene (RwTileCache *self, RwScene *scene);
void rw_tile_cache_set_layer (RwTileCache *self, const char *layer);
void rw_tile_cache_set_grid_shown (RwTileCache *self, gboolean shown);
/* Outlines the cells that involve @entity (nullable), which belongs to the scene's own mod. */
void rw_tile_cache_set_highlight (RwTileCache *self, RwEntity *entity);
/* Forgets the drawing of @cells (element-type RwCell), and of what painting them may have changed.
 */
void rw_tile_cache_invalidate (RwTileCache *self, const GArray *cells);
/* Paints the pixels @area of the picture at @zoom, with their top left corner at the origin. Once
 * it has spent @budget microseconds on drawing, older pictures stand in for the rest, and it
 * returns FALSE. Each call draws at least one square. */
gboolean rw_tile_cache_paint (RwTileCache *self, cairo_t *cr, double zoom,
                              const cairo_rectangle_int_t *area, GTimeSpan budget);
