/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/**
 * RwGridShape:
 * @RW_GRID_SQUARE: eight neighbours
 * @RW_GRID_HEX: flat-topped hexagons in columns, odd columns half a cell lower
 * @RW_GRID_ISOMETRIC: diamonds in rows half a cell apart, odd rows half a cell to the right
 */
typedef enum
{
  RW_GRID_SQUARE,
  RW_GRID_HEX,
  RW_GRID_ISOMETRIC,
} RwGridShape;

/* Directions on the screen. A hexagon has no neighbour to the east or west. */
typedef enum
{
  RW_NORTH,
  RW_NORTH_EAST,
  RW_EAST,
  RW_SOUTH_EAST,
  RW_SOUTH,
  RW_SOUTH_WEST,
  RW_WEST,
  RW_NORTH_WEST,
  RW_N_DIRECTIONS,
} RwDirection;

typedef struct
{
  int x;
  int y;
} RwCell;

/* A place in pixels. */
typedef struct
{
  double x;
  double y;
} RwPoint;

/* The cells from (@x0, @y0) up to, but not including, (@x1, @y1). */
typedef struct
{
  int x0;
  int y0;
  int x1;
  int y1;
} RwCellRange;

/* Declares @cell, and takes it through @range row by row. */
#define RW_FOR_EACH_CELL(cell, range)                                                              \
  for (RwCell cell = { (range).x0, (range).y0 }; (cell).y < (range).y1; (cell).y++)                \
    for ((cell).x = (range).x0; (cell).x < (range).x1; (cell).x++)

/* What a cell must share with another to be its neighbour. */
typedef enum
{
  RW_EDGES,
  RW_EDGES_AND_CORNERS,
} RwAdjacency;

/* The indexes of the cells around one, clockwise from the north. */
typedef struct
{
  int count;
  int cells[RW_N_DIRECTIONS];
} RwNeighbours;

/**
 * RwGrid:
 * @cell_width: with @cell_height, the box around one cell in pixels at a zoom of 1
 */
typedef struct
{
  RwGridShape shape;
  int width;
  int height;
  gboolean wrap_x;
  gboolean wrap_y;
  double cell_width;
  double cell_height;
} RwGrid;

static inline gsize
rw_grid_index (const RwGrid *self, RwCell cell)
{
  return (gsize) cell.y * (gsize) self->width + (gsize) cell.x;
}

static inline RwCell
rw_grid_cell_at (const RwGrid *self, gsize index)
{
  return (RwCell){ (int) (index % (gsize) self->width), (int) (index / (gsize) self->width) };
}

static inline gsize
rw_grid_count (const RwGrid *self)
{
  return (gsize) self->width * (gsize) self->height;
}

static inline RwCellRange
rw_grid_get_cells (const RwGrid *self)
{
  return (RwCellRange){ 0, 0, self->width, self->height };
}

static inline RwCellRange
rw_grid_get_interior (const RwGrid *self)
{
  return (RwCellRange){ 1, 1, self->width - 1, self->height - 1 };
}

RwNeighbours rw_grid_get_neighbours (const RwGrid *self, gsize index, RwAdjacency adjacency);
/* Returns FALSE if there is no cell that way. */
gboolean rw_grid_step (const RwGrid *self, RwCell from, RwDirection direction, RwCell *to);
/* Where @cell gets to if it moves across the screen as far as from @from to @to. That may be off
 * the map. */
RwCell rw_grid_translate (const RwGrid *self, RwCell cell, RwCell from, RwCell to);
/* The top left corner of a cell's box, in pixels. */
void rw_grid_get_origin (const RwGrid *self, RwCell cell, double *x, double *y);
/* Returns FALSE if the point is off the map. */
gboolean rw_grid_pick (const RwGrid *self, double x, double y, RwCell *cell);
void rw_grid_get_centre (const RwGrid *self, RwCell cell, double *x, double *y);
/* The size of the whole map in pixels. */
void rw_grid_get_extent (const RwGrid *self, double *width, double *height);
/* A range that holds every cell whose box meets a rectangle of pixels, and one more all round. */
RwCellRange rw_grid_cover (const RwGrid *self, double x0, double y0, double x1, double y1);
/* Whether the neighbour that way shares an edge, rather than a corner. */
gboolean rw_grid_shares_edge (const RwGrid *self, RwDirection direction);

static inline gboolean
rw_grid_contains (const RwGrid *self, RwCell cell)
{
  return cell.x >= 0 && cell.y >= 0 && cell.x < self->width && cell.y < self->height;
}

/* Whether @cell is on the map, and not in its outermost rows or columns. */
static inline gboolean
rw_grid_is_interior (const RwGrid *self, RwCell cell)
{
  return cell.x > 0 && cell.y > 0 && cell.x < self->width - 1 && cell.y < self->height - 1;
}

static inline gboolean
rw_cell_equal (RwCell a, RwCell b)
{
  return a.x == b.x && a.y == b.y;
}

/* The range that has @a and @b in opposite corners. */
static inline RwCellRange
rw_cell_range_between (RwCell a, RwCell b)
{
  return (RwCellRange){ MIN (a.x, b.x), MIN (a.y, b.y), MAX (a.x, b.x) + 1, MAX (a.y, b.y) + 1 };
}

static inline gboolean
rw_cell_range_contains (RwCellRange range, RwCell cell)
{
  return cell.x >= range.x0 && cell.y >= range.y0 && cell.x < range.x1 && cell.y < range.y1;
}

static inline gboolean
rw_cell_range_is_empty (RwCellRange range)
{
  return range.x0 >= range.x1 || range.y0 >= range.y1;
}
