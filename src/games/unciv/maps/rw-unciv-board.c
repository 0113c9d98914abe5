/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/unciv/maps/rw-unciv-board.h"

#include "map/rw-flood.h"
#include "util/rw-error.h"
#include <glib/gi18n.h>
#include <math.h>

/* The game's largest maps, of radius 500 or 16 times as wide as high, lie well within these. */
#define MAX_COORDINATE 4000
#define MAX_CELLS 4000000

#define CELL_WIDTH 32.0
#define CELL_HEIGHT 28.0

const char *const rw_unciv_shape_names[] = { "Hexagonal", "Rectangular", "Flat Earth Hexagonal",
                                             NULL };

static const RwUncivHex steps[RW_UNCIV_N_SIDES] = { { -1, -1 }, { 1, 1 }, { 0, -1 },
                                                    { 0, 1 },   { 1, 0 }, { -1, 0 } };

double
rw_unciv_radius_of_area (double n_tiles)
{
  return n_tiles < 1 ? 0 : (sqrt (12 * n_tiles - 3) - 3) / 6;
}

int
rw_unciv_round (double number)
{
  return isnan (number) ? 0 : (int) CLAMP (floor (number + 0.5), -G_MAXINT, G_MAXINT);
}

static inline int
find_unwrapped (const RwUncivBoard *self, int x, int y)
{
  int column = y - x - self->first_column;
  int depth = self->top - x - y;

  if (column < 0 || column >= self->grid.width || depth < 0 || depth / 2 >= self->grid.height)
    return -1;
  return self->cells[depth / 2 * self->grid.width + column];
}

int
rw_unciv_board_find (const RwUncivBoard *self, int x, int y)
{
  int tile = find_unwrapped (self, x, y);

  if (tile < 0 && self->extent.wrap)
    tile = find_unwrapped (self, x + self->half_span, y - self->half_span);
  if (tile < 0 && self->extent.wrap)
    tile = find_unwrapped (self, x - self->half_span, y + self->half_span);
  return tile;
}

int
rw_unciv_board_find_exactly (const RwUncivBoard *self, RwUncivHex hex)
{
  if (ABS (hex.x) > MAX_COORDINATE || ABS (hex.y) > MAX_COORDINATE)
    return -1;
  return find_unwrapped (self, hex.x, hex.y);
}

int
rw_unciv_board_find_cell (const RwUncivBoard *self, RwCell cell)
{
  return rw_grid_contains (&self->grid, cell) ? self->cells[rw_grid_index (&self->grid, cell)] : -1;
}

RwCell
rw_unciv_board_get_cell (const RwUncivBoard *self, int tile)
{
  RwUncivHex hex = self->hexes[tile];

  return (RwCell){ rw_unciv_hex_column (hex) - self->first_column,
                   (self->top - hex.x - hex.y) / 2 };
}

static void
measure (RwUncivBoard *self)
{
  int last_column = G_MININT;
  int bottom = G_MAXINT;

  self->first_column = G_MAXINT;
  self->top = G_MININT;
  for (int i = 0; i < self->n_tiles; i++)
    {
      int column = rw_unciv_hex_column (self->hexes[i]);
      int latitude = self->hexes[i].x + self->hexes[i].y;

      self->first_column = MIN (self->first_column, column);
      last_column = MAX (last_column, column);
      self->top = MAX (self->top, latitude);
      bottom = MIN (bottom, latitude);
    }
  self->max_longitude = MAX (1, MAX (ABS (self->first_column), ABS (last_column)));
  self->max_latitude = MAX (1, MAX (ABS (self->top), ABS (bottom)));

  /* An #RwGrid has its odd columns half a cell lower, so the first must be a high one. */
  self->top += (self->top - self->first_column) & 1;
  self->grid = (RwGrid){
    .shape = RW_GRID_HEX,
    .width = last_column - self->first_column + 1,
    .height = (self->top - bottom) / 2 + 1,
    .cell_width = CELL_WIDTH,
    .cell_height = CELL_HEIGHT,
  };
  self->grid.wrap_x = self->extent.wrap && self->grid.width == 2 * self->half_span;
}

static gboolean
index_tiles (RwUncivBoard *self, GError **error)
{
  gsize n_cells = rw_grid_count (&self->grid);

  if (n_cells > MAX_CELLS)
    return rw_fail (error, RW_ERROR_LIMIT,
                    _ ("The map spans %d × %d tiles, and the limit is %d in all"), self->grid.width,
                    self->grid.height, MAX_CELLS);

  self->cells = g_new (int, n_cells);
  memset (self->cells, -1, n_cells * sizeof (int));
  for (int i = 0; i < self->n_tiles; i++)
    {
      int *cell = &self->cells[rw_grid_index (&self->grid, rw_unciv_board_get_cell (self, i))];

      if (*cell >= 0)
        return rw_fail (error, RW_ERROR_INVALID,
                        _ ("Tiles %d and %d of the map are both at (%d, %d)"), *cell + 1, i + 1,
                        self->hexes[i].x, self->hexes[i].y);
      *cell = i;
    }

  self->neighbours = g_malloc_n (self->n_tiles, sizeof *self->neighbours);
  for (int i = 0; i < self->n_tiles; i++)
    for (int side = 0; side < RW_UNCIV_N_SIDES; side++)
      self->neighbours[i][side] = rw_unciv_board_find (self, self->hexes[i].x + steps[side].x,
                                                       self->hexes[i].y + steps[side].y);
  return TRUE;
}

RwUncivBoard *
rw_unciv_board_new_for_hexes (const RwUncivExtent *extent, const RwUncivHex *hexes, int n_hexes,
                              GError **error)
{
  g_return_val_if_fail (n_hexes > 0, NULL);

  for (int i = 0; i < n_hexes; i++)
    if (ABS (hexes[i].x) > MAX_COORDINATE || ABS (hexes[i].y) > MAX_COORDINATE)
      {
        g_set_error (error, RW_ERROR, RW_ERROR_LIMIT,
                     _ ("Tile %d of the map is at (%d, %d), and the limit is %d from the centre"),
                     i + 1, hexes[i].x, hexes[i].y, MAX_COORDINATE);
        return NULL;
      }

  g_autoptr (RwUncivBoard) self = g_atomic_rc_box_new0 (RwUncivBoard);

  self->extent = *extent;
  self->extent.radius = CLAMP (extent->radius, 0, MAX_COORDINATE);
  self->extent.width = CLAMP (extent->width, 0, 2 * MAX_COORDINATE);
  self->extent.height = CLAMP (extent->height, 0, 2 * MAX_COORDINATE);
  self->half_span =
      extent->shape == RW_UNCIV_RECTANGULAR ? self->extent.width / 2 : self->extent.radius;
  self->n_tiles = n_hexes;
  self->hexes = g_memdup2 (hexes, sizeof *hexes * n_hexes);
  measure (self);
  return index_tiles (self, error) ? g_steal_pointer (&self) : NULL;
}

/* Moves along the western half of a ring, from its southern end. */
static inline void
advance_on_ring (RwUncivHex *offset, int distance)
{
  if (offset->x < 0)
    offset->x++;
  else if (offset->x < distance)
    *offset = (RwUncivHex){ offset->x + 1, offset->y + 1 };
  else
    offset->y++;
}

static void
list_hexagon (const RwUncivExtent *extent, GArray *hexes)
{
  g_array_append_vals (hexes, &(RwUncivHex){ 0, 0 }, 1);
  for (int distance = 1; distance <= extent->radius; distance++)
    {
      RwUncivHex offset = { -distance, -distance };

      for (int i = 0; i < 3 * distance; i++)
        {
          RwUncivHex opposite = { -offset.x, -offset.y };

          g_array_append_val (hexes, offset);
          if (!extent->wrap || rw_unciv_hex_column (opposite) != extent->radius)
            g_array_append_val (hexes, opposite);
          advance_on_ring (&offset, distance);
        }
    }
}

static void
list_rectangle (const RwUncivExtent *extent, GArray *hexes)
{
  int width = extent->wrap ? extent->width & ~1 : extent->width;

  for (int column = -(width / 2); column <= (width - 1) / 2; column++)
    for (int row = -(extent->height / 2); row <= (extent->height - 1) / 2; row++)
      {
        RwUncivHex hex = rw_unciv_hex_at (column, row);

        g_array_append_val (hexes, hex);
      }
}

RwUncivBoard *
rw_unciv_board_new (const RwUncivExtent *extent)
{
  g_autoptr (GArray) hexes = g_array_new (FALSE, FALSE, sizeof (RwUncivHex));

  if (extent->shape == RW_UNCIV_RECTANGULAR)
    list_rectangle (extent, hexes);
  else
    list_hexagon (extent, hexes);
  return rw_unciv_board_new_for_hexes (extent, &g_array_index (hexes, RwUncivHex, 0),
                                       (int) hexes->len, NULL);
}

RwUncivBoard *
rw_unciv_board_ref (RwUncivBoard *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_board (gpointer data)
{
  RwUncivBoard *self = data;

  g_free (self->hexes);
  g_free (self->neighbours);
  g_free (self->cells);
}

void
rw_unciv_board_unref (RwUncivBoard *self)
{
  g_atomic_rc_box_release_full (self, clear_board);
}

static int
distance_between (RwUncivHex a, RwUncivHex b)
{
  int dx = a.x - b.x;
  int dy = a.y - b.y;

  return MAX (MAX (ABS (dx), ABS (dy)), ABS (dx - dy));
}

int
rw_unciv_board_distance (const RwUncivBoard *self, int from, int to)
{
  RwUncivHex a = self->hexes[from];
  RwUncivHex b = self->hexes[to];
  int k = self->half_span;
  int direct = distance_between (a, b);

  if (!self->extent.wrap || direct <= k)
    return direct;

  /* The game tries only the copy of @to that lies nearer the centre. */
  int shift = b.x <= b.y ? k : -k;
  int around = distance_between (a, (RwUncivHex){ b.x + shift, b.y - shift });

  return MIN (direct, around);
}

gboolean
rw_unciv_board_is_edge (const RwUncivBoard *self, int tile)
{
  for (int side = 0; side < RW_UNCIV_N_SIDES; side++)
    if (self->neighbours[tile][side] < 0)
      return TRUE;
  return FALSE;
}

RwFlood *
rw_unciv_board_new_flood (const RwUncivBoard *self)
{
  return rw_flood_new_for_table ((const int *) self->neighbours, self->n_tiles, RW_UNCIV_N_SIDES);
}

GArray *
rw_unciv_board_list_rectangle (const RwUncivBoard *self, RwUncivRectangle rectangle)
{
  GArray *tiles = rw_unciv_list_new ();

  for (int row = rectangle.row; row < rectangle.row + rectangle.height; row++)
    for (int column = rectangle.column; column < rectangle.column + rectangle.width; column++)
      {
        RwUncivHex hex = rw_unciv_hex_at (column, row);
        int tile = rw_unciv_board_find (self, hex.x, hex.y);

        if (tile >= 0)
          rw_unciv_list_add (tiles, tile);
      }
  return tiles;
}

RwUncivRings
rw_unciv_rings (const RwUncivBoard *board, int centre, int first, int last)
{
  /* A mod may ask for any distance, but no ring beyond this one has a tile. */
  int farthest = MAX (13, board->grid.width + board->grid.height);

  return (RwUncivRings){
    .board = board,
    .centre = board->hexes[centre],
    .distance = first,
    .offset = { -first, -first },
    .last = MIN (last, farthest),
  };
}

gboolean
rw_unciv_rings_next (RwUncivRings *self)
{
  do
    {
      if (self->step >= MAX (1, 6 * self->distance))
        {
          self->distance++;
          self->step = 0;
          self->offset = (RwUncivHex){ -self->distance, -self->distance };
        }
      if (self->distance > self->last)
        return FALSE;

      /* Each hex of the western half is followed by the one opposite. */
      int sign = self->step++ % 2 == 0 ? 1 : -1;

      self->tile = rw_unciv_board_find (self->board, self->centre.x + sign * self->offset.x,
                                        self->centre.y + sign * self->offset.y);
      if (sign < 0)
        advance_on_ring (&self->offset, self->distance);
    }
  while (self->tile < 0);
  return TRUE;
}

void
rw_unciv_board_mark_around (const RwUncivBoard *self, int centre, int radius, guint8 *marks)
{
  RW_UNCIV_FOR_RINGS (at, self, centre, 0, radius)
    marks[at.tile] = TRUE;
}
