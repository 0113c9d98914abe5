/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "map/rw-paint.h"
#include "map/rw-flood.h"
#include "map/rw-stamp.h"
#include "util/rw-compare.h"
#include <math.h>

/* A brush reaches this much less than half its size, so that on hexagons it takes whole rings. */
#define BRUSH_INSET 0.05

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

/* A brush of even size has its middle on a corner of its cell. */
static RwPoint
locate_brush (const RwGrid *grid, RwCell cell, int size)
{
  RwPoint middle = locate (grid, cell);

  if (size % 2 == 1)
    return middle;
  if (grid->shape == RW_GRID_HEX)
    return (RwPoint){ middle.x + 1 / sqrt (3), middle.y };
  if (grid->shape == RW_GRID_ISOMETRIC)
    return (RwPoint){ middle.x, middle.y + 1 / G_SQRT2 };
  return (RwPoint){ middle.x + 0.5, middle.y + 0.5 };
}

static void
add_brush (const RwGrid *grid, RwCell centre, int size, GArray *cells)
{
  RwPoint middle = locate_brush (grid, centre, size);
  int reach = size;
  RwCellRange square = { centre.x - reach, centre.y - reach, centre.x + reach + 1,
                         centre.y + reach + 1 };

  RW_FOR_EACH_CELL (near, square)
    {
      RwCell cell = near;

      if (distance (locate (grid, cell), middle) > size / 2.0 - BRUSH_INSET)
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

GArray *
rw_scene_list_range (RwScene *self, RwCellRange range)
{
  GArray *cells = g_array_new (FALSE, FALSE, sizeof (RwCell));

  RW_FOR_EACH_CELL (cell, range)
    if (rw_scene_has_cell (self, cell))
      g_array_append_val (cells, cell);
  return cells;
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

      if (rw_scene_pick (self, cell) == brush && rw_scene_has_cell (self, cell))
        {
          rw_flood_add (flood, next);
          g_array_append_val (cells, cell);
        }
    }
  return cells;
}

GArray *
rw_grid_sort_cells (const RwGrid *grid, const GArray *cells)
{
  g_autofree guint *all = g_new (guint, cells->len + 1);
  GArray *indexes = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint i = 0; i < cells->len; i++)
    all[i] = rw_grid_index (grid, g_array_index (cells, RwCell, i));
  qsort (all, cells->len, sizeof *all, rw_compare_uints);
  for (guint i = 0; i < cells->len; i++)
    if (i == 0 || all[i] != all[i - 1])
      g_array_append_val (indexes, all[i]);
  return indexes;
}

void
rw_scene_paint (RwScene *self, int brush, const GArray *cells)
{
  const RwSceneMethods *methods = rw_scene_get_methods (self);

  g_return_if_fail (methods->paint != NULL);

  for (guint i = 0; i < cells->len; i++)
    {
      RwCell cell = g_array_index (cells, RwCell, i);

      if (rw_scene_has_cell (self, cell))
        methods->paint (self, brush, cell);
    }
}

/* The brush that most of @cells have, or -1. */
static int
pick_commonest (RwScene *self, const GArray *cells)
{
  g_autoptr (GHashTable) counts = g_hash_table_new (NULL, NULL);
  guint most = 0;
  int commonest = -1;

  for (guint i = 0; i < cells->len; i++)
    {
      int brush = rw_scene_pick (self, g_array_index (cells, RwCell, i));
      guint count = GPOINTER_TO_UINT (g_hash_table_lookup (counts, GINT_TO_POINTER (brush))) + 1;

      g_hash_table_insert (counts, GINT_TO_POINTER (brush), GUINT_TO_POINTER (count));
      if (brush >= 0 && count > most)
        {
          most = count;
          commonest = brush;
        }
    }
  return commonest;
}

int
rw_scene_pick_along_edge (RwScene *self, RwCellRange range)
{
  RwCellRange inside = { range.x0 + 1, range.y0 + 1, range.x1 - 1, range.y1 - 1 };
  g_autoptr (GArray) edge = g_array_new (FALSE, FALSE, sizeof (RwCell));

  RW_FOR_EACH_CELL (cell, range)
    if (!rw_cell_range_contains (inside, cell) && rw_scene_has_cell (self, cell))
      g_array_append_val (edge, cell);
  return pick_commonest (self, edge);
}

void
rw_scene_reset (RwScene *self, int brush, const GArray *cells)
{
  g_autoptr (RwStamp) zeros = rw_stamp_new_blank (cells);

  rw_stamp_restore (zeros, self);
  for (guint i = 0; i < cells->len; i++)
    rw_scene_get_methods (self)->paint (self, brush, g_array_index (cells, RwCell, i));
}

void
rw_scene_clear (RwScene *self)
{
  g_autoptr (GArray) cells =
      rw_scene_list_range (self, rw_grid_get_cells (rw_scene_get_grid (self)));
  int brush = pick_commonest (self, cells);

  if (brush >= 0 && rw_scene_get_methods (self)->paint != NULL)
    rw_scene_reset (self, brush, cells);
}
