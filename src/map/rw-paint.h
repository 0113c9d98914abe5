/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "map/rw-scene.h"

/* The cells that a painter's tools cover. Each returns a new array of #RwCell, in which a cell may
 * stand more than once. A brush is round, and @size cells wide. */

/* Each cell of the line shares an edge with the one before, so that rivers and roads connect. */
GArray *rw_grid_list_line (const RwGrid *grid, RwCell from, RwCell to, int size);
/* Those of @range that lie within the map's shape. */
GArray *rw_scene_list_range (RwScene *self, RwCellRange range);
/* The cells that are joined to @start by edges and for which the scene picks the same brush. */
GArray *rw_scene_list_fill (RwScene *self, RwCell start);

/* (transfer full) (element-type guint): the indexes of @cells in rising order, each once. */
GArray *rw_grid_sort_cells (const RwGrid *grid, const GArray *cells);

/* Paints those of @cells that lie within the map's shape. */
void rw_scene_paint (RwScene *self, int brush, const GArray *cells);
/* The commonest brush in the outermost rows and columns of @range, or -1. */
int rw_scene_pick_along_edge (RwScene *self, RwCellRange range);
/* Leaves nothing on @cells but @brush. */
void rw_scene_reset (RwScene *self, int brush, const GArray *cells);
/* Paints the whole map with the brush that it already has most of. */
void rw_scene_clear (RwScene *self);
