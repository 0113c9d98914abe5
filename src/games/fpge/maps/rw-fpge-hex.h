/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "map/rw-grid.h"

#define RW_FPGE_TILE_WIDTH 60
#define RW_FPGE_TILE_HEIGHT 50
#define RW_FPGE_MAX_SIDE 1024

/* Side number s runs clockwise from corner s - 1 to corner s, where corner 0 is NNE. */
typedef enum
{
  RW_FPGE_N,
  RW_FPGE_NE,
  RW_FPGE_SE,
  RW_FPGE_S,
  RW_FPGE_SW,
  RW_FPGE_NW,
  RW_FPGE_N_SIDES,
} RwFpgeSide;

/* A mask or a corner pattern is a number whose bit i is set where letter i is X. */
#define RW_FPGE_N_MASKS 64
#define RW_FPGE_ALL_SIDES 63
#define RW_FPGE_NO_MASK (-1)

typedef struct
{
  char letters[RW_FPGE_N_SIDES + 1];
} RwFpgeMaskText;

/* RW_FPGE_NO_MASK unless @text is exactly six letters X or O, in either case. */
int rw_fpge_mask_parse (const char *text);
RwFpgeMaskText rw_fpge_mask_format (int mask);
/* (transfer full): the sides that a mask has, as in “N, SE”. */
char *rw_fpge_mask_describe (int mask);

/* A side's bit in a hex's road byte. */
guint rw_fpge_road_bit (int side);

RwGrid rw_fpge_grid (int width, int height);

/* The neighbour on @side, which may be off the map. */
static inline RwCell
rw_fpge_step (RwCell cell, int side)
{
  static const int dx[RW_FPGE_N_SIDES] = { 0, 1, 1, 0, -1, -1 };
  static const int dy[2][RW_FPGE_N_SIDES] = { { -1, -1, 0, 1, 0, -1 }, { -1, 0, 1, 1, 1, 0 } };

  return (RwCell){ cell.x + dx[side], cell.y + dy[cell.x & 1][side] };
}

/* The index of that neighbour, for an interior hex. */
static inline gsize
rw_fpge_beside (const RwGrid *grid, RwCell cell, int side)
{
  return rw_grid_index (grid, rw_fpge_step (cell, side));
}
