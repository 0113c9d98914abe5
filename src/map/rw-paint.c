/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "map/rw-paint.h"
#include "map/rw-flood.h"
#include <math.h>

/* Less than half a cell, so that a brush on hexagons takes whole rings. */
#define BRUSH_SLACK 0.45

/* Where a cell would lie if its grid were regular, with 1 between cells that share an edge. */
static RwPoint
locate (const RwGrid *grid, RwCell cell)
{
  if (grid->shape == RW_GRID_HEX)
    return (RwPoint){ cell.x * sqrt (0.75), cell.y + (cell.x & 1) * 0.5 };
  if (grid->shape == RW_GRID_ISOMETRIC)
    return (RwPoint){ (cell.x * 2 + (cell.y & 1)) / G_SQRT2, cell.y / G_SQRT2 };
  return (RwPoint){ cell.x, cell.y };
}

static double
distance (RwPoint a, RwPoint b)
{
  return sqrt ((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

static void
add_brush (const RwGrid *grid, RwCell centre, int size, GArray *cells)
{
  int reach = (size - 1) * 2;
  RwCellRange square = { centre.x - reach, centre.y - reach, centre.x + reach + 1,
                         centre.y + reach + 1 };

  RW_FOR_EACH_CELL (near, square)
    {
      RwCell cell = near;

      if (distance (locate (grid, cell), locate (grid, centre)) > size - 1 + BRUSH_SLACK)
        continue;
      if (grid->wrap_x)
        cell.x = (cell.x % grid->width + grid->width) % grid->width;
      if (grid->wrap_y)
        cell.y = (cell.y % grid->height + grid->height) % grid->height;
      if (rw_grid_contains (grid, cell))
        g_array_append_val (cells, cell);
    }
}

/* Of the neighbours that are nearer to @to, the one that strays least from the straight line. */
static RwCell
follow_line (const RwGrid *grid, RwCell here, RwCell from, RwCell to)
{
  RwPoint start = locate (grid, from);
  RwPoint end = locate (grid, to);
  double left = distance (locate (grid, here), end);
  double least = G_MAXDOUBLE;
  RwCell best = to;

  for (RwDirection direction = 0; direction < RW_N_DIRECTIONS; direction++)
    {
      RwCell next;

      if (!rw_grid_shares_edge (grid, direction) || !rw_grid_step (grid, here, direction, &next))
        continue;

      RwPoint point = locate (grid, next);
      double deviation =
          fabs ((point.x - start.x) * (end.y - start.y) - (point.y - start.y) * (end.x - start.x));
      if (distance (point, end) < left - 1e-6 && deviation < least)
        {
          least = deviation;
          best = next;
        }
    }
  return best;
}

GArray *
rw_grid_list_line (const RwGrid *grid, RwCell from, RwCell to, int size)
{
  GArray *cells = g_array_new (FALSE, FALSE, sizeof (RwCell));
  RwGrid flat = *grid;

  /* A line goes where the pointer went, and never round the back of the world. */
  flat.wrap_x = flat.wrap_y = FALSE;
  for (RwCell here = from; !rw_cell_equal (here, to); here = follow_line (&flat, here, from, to))
    add_brush (grid, here, size, cells);
  add_brush (grid, to, size, cells);
  return cells;
}

static gboolean
is_in_shape (RwScene *self, RwCell cell)
{
  return rw_scene_get_methods (self)->get_colour (self, rw_scene_find_layer (self, NULL)->number,
                                                  cell)
         != 0;
}

GArray *
rw_scene_list_fill (RwScene *self, RwCell start)
{
  const RwGrid *grid = rw_scene_get_grid (self);
  g_autoptr (RwFlood) flood = rw_flood_new (grid, RW_EDGES);
  int brush = rw_scene_pick (self, start);
  GArray *cells = g_array_new (FALSE, FALSE, sizeof (RwCell));
  int next;

  rw_flood_add (flood, (int) rw_grid_index (grid, start));
  g_array_append_val (cells, start);
  while (rw_flood_next (flood, &next))
    {
      RwCell cell = rw_grid_cell_at (grid, next);

      if (rw_scene_pick (self, cell) == brush && is_in_shape (self, cell))
        {
          rw_flood_add (flood, next);
          g_array_append_val (cells, cell);
        }
    }
  return cells;
}

void
rw_scene_paint (RwScene *self, int brush, const GArray *cells)
{
  const RwSceneMethods *methods = rw_scene_get_methods (self);

  g_return_if_fail (methods->paint != NULL);

  for (guint i = 0; i < cells->len; i++)
    {
      RwCell cell = g_array_index (cells, RwCell, i);

      if (is_in_shape (self, cell))
        methods->paint (self, brush, cell);
    }
}

void
rw_scene_clear (RwScene *self)
{
  g_autoptr (GArray) cells = g_array_new (FALSE, FALSE, sizeof (RwCell));
  g_autoptr (GHashTable) counts = g_hash_table_new (NULL, NULL);
  guint most = 0;
  int commonest = -1;

  RW_FOR_EACH_CELL (cell, rw_grid_get_cells (rw_scene_get_grid (self)))
    {
      int brush = is_in_shape (self, cell) ? rw_scene_pick (self, cell) : -1;
      guint count = GPOINTER_TO_UINT (g_hash_table_lookup (counts, GINT_TO_POINTER (brush))) + 1;

      g_array_append_val (cells, cell);
      g_hash_table_insert (counts, GINT_TO_POINTER (brush), GUINT_TO_POINTER (count));
      if (brush >= 0 && count > most)
        {
          most = count;
          commonest = brush;
        }
    }

  if (commonest >= 0 && rw_scene_get_methods (self)->paint != NULL)
    rw_scene_paint (self, commonest, cells);
}
