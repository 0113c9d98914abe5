/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "map/rw-grid.h"
#include <math.h>

static const RwCell compass[RW_N_DIRECTIONS] = {
  { 0, -1 }, { 1, -1 }, { 1, 0 }, { 1, 1 }, { 0, 1 }, { -1, 1 }, { -1, 0 }, { -1, -1 },
};

static gboolean
wrap (int *position, int size, gboolean wraps)
{
  if (*position >= 0 && *position < size)
    return TRUE;

  *position = (*position % size + size) % size;
  return wraps;
}

gboolean
rw_grid_step (const RwGrid *self, RwCell from, RwDirection direction, RwCell *to)
{
  RwCell step = compass[direction];
  gboolean diagonal = step.x != 0 && step.y != 0;

  if (self->shape == RW_GRID_HEX)
    {
      if (step.y == 0)
        return FALSE;
      if (diagonal)
        step.y = (step.y > 0 ? 0 : -1) + (from.x & 1);
    }
  else if (self->shape == RW_GRID_ISOMETRIC)
    {
      if (diagonal)
        step.x = (step.x > 0 ? 0 : -1) + (from.y & 1);
      else
        step.y *= 2;
    }

  RwCell cell = { from.x + step.x, from.y + step.y };
  if (!wrap (&cell.x, self->width, self->wrap_x) || !wrap (&cell.y, self->height, self->wrap_y))
    return FALSE;

  *to = cell;
  return TRUE;
}

/* Every other line of cells lies half a cell further along. This is what makes up for that when
 * the line @line moves as the line @from does to @to. */
static int
carry_stagger (int line, int from, int to)
{
  return ((line & 1) + (to & 1) - (from & 1) - ((line + to - from) & 1)) / 2;
}

RwCell
rw_grid_translate (const RwGrid *self, RwCell cell, RwCell from, RwCell to)
{
  RwCell moved = { cell.x + to.x - from.x, cell.y + to.y - from.y };

  if (self->shape == RW_GRID_HEX)
    moved.y += carry_stagger (cell.x, from.x, to.x);
  else if (self->shape == RW_GRID_ISOMETRIC)
    moved.x += carry_stagger (cell.y, from.y, to.y);
  return moved;
}

gboolean
rw_grid_shares_edge (const RwGrid *self, RwDirection direction)
{
  if (self->shape == RW_GRID_HEX)
    return direction != RW_EAST && direction != RW_WEST;
  return direction % 2 == (self->shape == RW_GRID_ISOMETRIC);
}

RwNeighbours
rw_grid_get_neighbours (const RwGrid *self, gsize index, RwAdjacency adjacency)
{
  RwCell cell = rw_grid_cell_at (self, index);
  RwNeighbours around = { 0 };
  RwCell next;

  for (RwDirection direction = 0; direction < RW_N_DIRECTIONS; direction++)
    if ((adjacency == RW_EDGES_AND_CORNERS || rw_grid_shares_edge (self, direction))
        && rw_grid_step (self, cell, direction, &next))
      around.cells[around.count++] = (int) rw_grid_index (self, next);
  return around;
}

static double
column_pitch (const RwGrid *self)
{
  return self->cell_width * (self->shape == RW_GRID_HEX ? 0.75 : 1);
}

static double
row_pitch (const RwGrid *self)
{
  return self->cell_height * (self->shape == RW_GRID_ISOMETRIC ? 0.5 : 1);
}

void
rw_grid_get_origin (const RwGrid *self, RwCell cell, double *x, double *y)
{
  *x = cell.x * column_pitch (self);
  *y = cell.y * row_pitch (self);

  if (self->shape == RW_GRID_HEX && (cell.x & 1))
    *y += self->cell_height / 2;
  else if (self->shape == RW_GRID_ISOMETRIC && (cell.y & 1))
    *x += self->cell_width / 2;
}

void
rw_grid_get_centre (const RwGrid *self, RwCell cell, double *x, double *y)
{
  rw_grid_get_origin (self, cell, x, y);
  *x += self->cell_width / 2;
  *y += self->cell_height / 2;
}

void
rw_grid_get_extent (const RwGrid *self, double *width, double *height)
{
  *width = (self->width - 1) * column_pitch (self) + self->cell_width;
  *height = (self->height - 1) * row_pitch (self) + self->cell_height;

  if (self->shape == RW_GRID_HEX && self->width > 1)
    *height += self->cell_height / 2;
  else if (self->shape == RW_GRID_ISOMETRIC && self->height > 1)
    *width += self->cell_width / 2;
}

/* Rounds down, to no more than a few cells off the map, so that the result fits an int. */
static int
floor_near (double position, int size)
{
  return (int) floor (CLAMP (position, -4, size + 4));
}

/* These two take a point in columns and rows. Each column of hexagons, and each row of diamonds,
 * reaches into the one before in a zigzag. A point in that strip belongs to the earlier one unless
 * it lies inside this one's cell. */
static RwCell
pick_hex (const RwGrid *self, double u, double v)
{
  RwCell cell = { floor_near (u, self->width), 0 };
  double row = v - (cell.x & 1) * 0.5;

  if ((u - cell.x) * 1.5 < fabs (row - floor (row) - 0.5))
    cell.x--;
  cell.y = floor_near (v - (cell.x & 1) * 0.5, self->height);
  return cell;
}

static RwCell
pick_diamond (const RwGrid *self, double u, double v)
{
  RwCell cell = { 0, floor_near (v, self->height) };
  double column = u - (cell.y & 1) * 0.5;

  if ((v - cell.y) * 0.5 < fabs (column - floor (column) - 0.5))
    cell.y--;
  cell.x = floor_near (u - (cell.y & 1) * 0.5, self->width);
  return cell;
}

gboolean
rw_grid_pick (const RwGrid *self, double x, double y, RwCell *cell)
{
  double u = x / column_pitch (self);
  double v = y / row_pitch (self);

  if (self->shape == RW_GRID_HEX)
    *cell = pick_hex (self, u, v);
  else if (self->shape == RW_GRID_ISOMETRIC)
    *cell = pick_diamond (self, u, v);
  else
    *cell = (RwCell){ floor_near (u, self->width), floor_near (v, self->height) };

  return rw_grid_contains (self, *cell);
}

RwCellRange
rw_grid_cover (const RwGrid *self, double x0, double y0, double x1, double y1)
{
  int margin = self->shape == RW_GRID_SQUARE ? 1 : 2;
  int left = floor_near (x0 / column_pitch (self), self->width) - margin;
  int top = floor_near (y0 / row_pitch (self), self->height) - margin;
  int right = floor_near (x1 / column_pitch (self), self->width) + 2;
  int bottom = floor_near (y1 / row_pitch (self), self->height) + 2;

  return (RwCellRange){ CLAMP (left, 0, self->width), CLAMP (top, 0, self->height),
                        CLAMP (right, 0, self->width), CLAMP (bottom, 0, self->height) };
}
