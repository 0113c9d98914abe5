/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "map/rw-flood.h"

/* The geometry of an Unciv map: which hexes it has, in which order, and who neighbours whom. A tile
 * goes by its index in that order, and -1 stands for none. */

typedef struct
{
  int x;
  int y;
} RwUncivHex;

/* In the order in which the game visits them. `side ^ 1` is the opposite one. */
typedef enum
{
  RW_UNCIV_S,
  RW_UNCIV_N,
  RW_UNCIV_SW,
  RW_UNCIV_NE,
  RW_UNCIV_NW,
  RW_UNCIV_SE,
  RW_UNCIV_N_SIDES,
} RwUncivSide;

typedef enum
{
  RW_UNCIV_HEXAGONAL,
  RW_UNCIV_RECTANGULAR,
  RW_UNCIV_FLAT_EARTH,
} RwUncivShape;

/* The game's names for them, ending in NULL. */
extern const char *const rw_unciv_shape_names[];

/* Every map has all three numbers, whatever its shape. @size is a static string. */
typedef struct
{
  RwUncivShape shape;
  const char *size;
  int radius;
  int width;
  int height;
  gboolean wrap;
} RwUncivExtent;

typedef struct
{
  int column;
  int row;
  int width;
  int height;
} RwUncivRectangle;

/**
 * RwUncivBoard:
 * @half_span: half the number of columns after which a wrapping map repeats
 * @grid: the cells that show it, with @first_column on the left and the latitude @top above
 * @cells: the tile in each of those cells
 *
 * Immutable, and shared by reference.
 */
typedef struct
{
  RwUncivExtent extent;
  int n_tiles;
  RwUncivHex *hexes;
  int (*neighbours)[RW_UNCIV_N_SIDES];
  int half_span;
  int max_latitude;
  int max_longitude;
  RwGrid grid;
  int first_column;
  int top;
  int *cells;
} RwUncivBoard;

/* (transfer full): all the hexes of @extent, in the game's order. */
RwUncivBoard *rw_unciv_board_new (const RwUncivExtent *extent);
/* (transfer full): the hexes that a file lists. Fails if they lie too far out, or repeat. */
RwUncivBoard *rw_unciv_board_new_for_hexes (const RwUncivExtent *extent, const RwUncivHex *hexes,
                                            int n_hexes, GError **error);
RwUncivBoard *rw_unciv_board_ref (RwUncivBoard *self);
void rw_unciv_board_unref (RwUncivBoard *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (RwUncivBoard, rw_unciv_board_unref)

/* The radius of a hexagon of @n_tiles. */
double rw_unciv_radius_of_area (double n_tiles);
/* Rounds halves upward, as the game does, and saturates. */
int rw_unciv_round (double number);

static inline int
rw_unciv_hex_column (RwUncivHex hex)
{
  return hex.y - hex.x;
}

/* As in the game, this is one too high in the odd columns of the south. */
static inline int
rw_unciv_hex_row (RwUncivHex hex)
{
  return (hex.x + hex.y) / 2;
}

static inline RwUncivHex
rw_unciv_hex_at (int column, int row)
{
  int latitude = 2 * row + (column & 1);

  return (RwUncivHex){ (latitude - column) / 2, (latitude + column) / 2 };
}

/* The tile at (@x, @y), looking across the seam too. */
int rw_unciv_board_find (const RwUncivBoard *self, int x, int y);
/* The same for any coordinates, without looking across. */
int rw_unciv_board_find_exactly (const RwUncivBoard *self, RwUncivHex hex);
int rw_unciv_board_find_cell (const RwUncivBoard *self, RwCell cell);
RwCell rw_unciv_board_get_cell (const RwUncivBoard *self, int tile);
int rw_unciv_board_distance (const RwUncivBoard *self, int from, int to);
gboolean rw_unciv_board_is_edge (const RwUncivBoard *self, int tile);
/* (transfer full) */
RwFlood *rw_unciv_board_new_flood (const RwUncivBoard *self);
/* (transfer full) (element-type int): row by row. One wider than the map has some tiles twice. */
GArray *rw_unciv_board_list_rectangle (const RwUncivBoard *self, RwUncivRectangle rectangle);

/* Takes @at.tile through the tiles from @first to @last steps away from @centre, nearest first. */
#define RW_UNCIV_FOR_RINGS(at, board, centre, first, last)                                         \
  for (RwUncivRings at = rw_unciv_rings (board, centre, first, last); rw_unciv_rings_next (&(at));)
typedef struct
{
  int tile;
  int distance;
  /*< private >*/
  const RwUncivBoard *board;
  RwUncivHex centre;
  RwUncivHex offset;
  int step;
  int last;
} RwUncivRings;

RwUncivRings rw_unciv_rings (const RwUncivBoard *board, int centre, int first, int last);
gboolean rw_unciv_rings_next (RwUncivRings *self);
/* Sets @marks to TRUE for the tiles up to @radius steps away. */
void rw_unciv_board_mark_around (const RwUncivBoard *self, int centre, int radius, guint8 *marks);

/* Lists of tiles, and of other indexes. */

static inline GArray *
rw_unciv_list_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (int));
}

static inline void
rw_unciv_list_add (GArray *list, int item)
{
  g_array_append_val (list, item);
}

static inline int
rw_unciv_list_get (const GArray *list, guint index)
{
  return g_array_index (list, int, index);
}

/* Declares @item, and gives it each value of @list in turn. */
/* NOLINTBEGIN(bugprone-macro-parentheses): a declared name takes no parentheses. */
#define RW_UNCIV_FOR_ITEMS(item, list)                                                             \
  for (int item, item##_at = 0;                                                                    \
       item##_at < (int) (list)->len && ((item) = rw_unciv_list_get (list, item##_at), TRUE);      \
       item##_at++)
/* NOLINTEND(bugprone-macro-parentheses) */
