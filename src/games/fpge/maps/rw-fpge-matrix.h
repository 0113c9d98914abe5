/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/fpge/art/rw-fpge-art.h"

/* Which tiles the tile matrix shows, and where. */

#define RW_FPGE_MATRIX_COLUMNS 20

typedef enum
{
  RW_FPGE_LAYOUT_PACKED = 0,
  RW_FPGE_LAYOUT_SPACED_ROWS = 1 << 0,
  RW_FPGE_LAYOUT_SPACED_COLUMNS = 1 << 1,
  RW_FPGE_LAYOUT_SPACED = RW_FPGE_LAYOUT_SPACED_ROWS | RW_FPGE_LAYOUT_SPACED_COLUMNS,
} RwFpgeLayout;

/**
 * RwFpgeMatrixView:
 * @group: the filter, or RW_FPGE_GROUP_NONE for all tiles
 * @terrain: the terrain type that the filter is narrowed to, or -1
 * @layout: applies only while there is a filter
 */
typedef struct
{
  gboolean by_group;
  RwFpgeGroup group;
  int terrain;
  RwFpgeLayout layout;
} RwFpgeMatrixView;

/* (transfer full) (element-type int): the IDs that @view shows, in its order. */
GArray *rw_fpge_matrix_list (const RwFpgeTiles *tiles, const RwFpgeArt *art,
                             const RwFpgeMatrixView *view);
/* The hex that the tile at @position of that list stands on. */
RwCell rw_fpge_matrix_place (const RwFpgeMatrixView *view, guint position);
/* The terrain types among the tiles of @group, with a bit for each. */
guint64 rw_fpge_matrix_list_terrains (const RwFpgeTiles *tiles, RwFpgeGroup group);
/* A press of the key of @group: it filters, then narrows to each terrain type, then shows all. */
void rw_fpge_matrix_press (RwFpgeMatrixView *view, const RwFpgeTiles *tiles, RwFpgeGroup group);
