/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "map/rw-grid.h"

/**
 * RwFlood:
 * @cells: the indexes of the @n_cells reached so far, in the order in which they were added
 *
 * A breadth-first search, for fills, connected regions and distances. Add the first cells, and then
 * each of the cells that it comes to and may enter:
 *
 *   rw_flood_add (flood, start);
 *   while (rw_flood_next (flood, &cell))
 *     if (is_water (cell))
 *       rw_flood_add (flood, cell);
 *
 * Once it has ended, adding a cell that it has not reached starts another region.
 */
typedef struct
{
  int *cells;
  int n_cells;
  /*< private >*/
  const RwGrid *grid;
  RwAdjacency adjacency;
  const int *table;
  int n_sides;
  /* For each cell, 0 until it is reached, and then its distance plus 1. */
  int *levels;
  int level;
  int n_visited;
  RwNeighbours waiting;
  int n_tried;
} RwFlood;

RwFlood *rw_flood_new (const RwGrid *grid, RwAdjacency adjacency);
/* For cells that are numbered in another way. @table has @n_sides neighbours, or -1, for each. */
RwFlood *rw_flood_new_for_table (const int *table, int n_cells, int n_sides);
void rw_flood_free (RwFlood *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (RwFlood, rw_flood_free)

/* @cell must not have been reached yet. */
void rw_flood_add (RwFlood *self, int cell);
/* Finds the next cell that lies beside a reached one, and is not reached itself. */
gboolean rw_flood_next (RwFlood *self, int *cell);

/* The steps from the nearest first cell, or -1 if @cell has not been reached. */
static inline int
rw_flood_get_distance (const RwFlood *self, gsize cell)
{
  return self->levels[cell] - 1;
}

/* Lowers each of the @distances of a square grid to 1 more than its neighbours'. Where nothing
 * stands in the way, this gives the distances of a flood in two quick sweeps. */
void rw_grid_spread_distances (const RwGrid *grid, RwAdjacency adjacency, guint16 *distances);
