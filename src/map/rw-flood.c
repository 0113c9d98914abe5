/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "map/rw-flood.h"

RwFlood *
rw_flood_new_for_table (const int *table, int n_cells, int n_sides)
{
  g_return_val_if_fail (n_sides <= RW_N_DIRECTIONS, NULL);

  RwFlood *self = g_new0 (RwFlood, 1);

  self->cells = g_new (int, n_cells);
  self->levels = g_new0 (int, n_cells);
  self->table = table;
  self->n_sides = n_sides;
  return self;
}

RwFlood *
rw_flood_new (const RwGrid *grid, RwAdjacency adjacency)
{
  RwFlood *self = rw_flood_new_for_table (NULL, (int) rw_grid_count (grid), 0);

  self->grid = grid;
  self->adjacency = adjacency;
  return self;
}

void
rw_flood_free (RwFlood *self)
{
  g_free (self->cells);
  g_free (self->levels);
  g_free (self);
}

void
rw_flood_add (RwFlood *self, int cell)
{
  self->levels[cell] = self->level + 1;
  self->cells[self->n_cells++] = cell;
}

static void
visit (RwFlood *self, int cell)
{
  self->level = self->levels[cell];
  self->n_tried = 0;
  self->waiting.count = self->n_sides;
  if (self->grid != NULL)
    self->waiting = rw_grid_get_neighbours (self->grid, cell, self->adjacency);
  for (int side = 0; side < self->n_sides; side++)
    self->waiting.cells[side] = self->table[cell * self->n_sides + side];
}

gboolean
rw_flood_next (RwFlood *self, int *cell)
{
  for (;;)
    {
      while (self->n_tried < self->waiting.count)
        {
          *cell = self->waiting.cells[self->n_tried++];
          if (*cell >= 0 && self->levels[*cell] == 0)
            return TRUE;
        }
      if (self->n_visited == self->n_cells)
        break;
      visit (self, self->cells[self->n_visited++]);
    }

  self->level = 0;
  return FALSE;
}

/* Goes from the top left for a @step of 1, and from the bottom right for -1. Each cell looks at the
 * neighbours that the sweep has passed. */
static void
sweep (const RwGrid *grid, int reach, guint16 *distances, int step)
{
  int width = grid->width;
  int height = grid->height;

  for (int y = step > 0 ? 0 : height - 1; y >= 0 && y < height; y += step)
    {
      guint16 *row = distances + (gssize) y * width;
      const guint16 *passed =
          y - step >= 0 && y - step < height ? row - (gssize) step * width : NULL;

      for (int x = step > 0 ? 0 : width - 1; x >= 0 && x < width; x += step)
        {
          int nearest = x - step >= 0 && x - step < width ? row[x - step] : G_MAXUINT16;

          for (int i = MAX (x - reach, 0); passed != NULL && i <= MIN (x + reach, width - 1); i++)
            nearest = MIN (nearest, passed[i]);
          row[x] = MIN (row[x], nearest + 1);
        }
    }
}

void
rw_grid_spread_distances (const RwGrid *grid, RwAdjacency adjacency, guint16 *distances)
{
  g_return_if_fail (grid->shape == RW_GRID_SQUARE && !grid->wrap_x && !grid->wrap_y);

  sweep (grid, adjacency == RW_EDGES_AND_CORNERS, distances, 1);
  sweep (grid, adjacency == RW_EDGES_AND_CORNERS, distances, -1);
}
