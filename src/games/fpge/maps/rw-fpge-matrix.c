/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/fpge/maps/rw-fpge-matrix.h"

/* Tiles without a group come last. */
static guint
rank_group (const RwFpgeTile *tile)
{
  return tile->group == RW_FPGE_GROUP_NONE ? RW_FPGE_N_GROUPS + 1 : tile->group;
}

static int
compare_by_group (gconstpointer a, gconstpointer b, gpointer tiles)
{
  const RwFpgeTile *first = rw_fpge_tiles_get (tiles, *(const int *) a);
  const RwFpgeTile *second = rw_fpge_tiles_get (tiles, *(const int *) b);

  if (first->group != second->group)
    return rank_group (first) < rank_group (second) ? -1 : 1;

  return (first->order > second->order) - (first->order < second->order);
}

GArray *
rw_fpge_matrix_list (const RwFpgeTiles *tiles, const RwFpgeArt *art, const RwFpgeMatrixView *view)
{
  static const int markers[] = { RW_FPGE_MARKER_ROAD, RW_FPGE_MARKER_RIVER, RW_FPGE_MARKER_BOTH };
  int n_pictures = art->pictures != NULL ? (int) art->pictures->len : 0;
  GArray *ids = g_array_new (FALSE, FALSE, sizeof (int));

  for (int id = 0; id < MAX (tiles->end, n_pictures); id++)
    {
      const RwFpgeTile *tile = rw_fpge_tiles_get (tiles, id);

      if (view->group == RW_FPGE_GROUP_NONE
              ? tile->described || id < n_pictures
              : rw_fpge_filter_has (tile->filter, view->group)
                    && (view->terrain < 0 || view->terrain == tile->terrain))
        g_array_append_val (ids, id);
    }

  if (view->by_group)
    g_array_sort_with_data (ids, compare_by_group, (gpointer) tiles);
  if (view->group == RW_FPGE_GROUP_NONE)
    g_array_prepend_vals (ids, markers, G_N_ELEMENTS (markers));

  return ids;
}

RwCell
rw_fpge_matrix_place (const RwFpgeMatrixView *view, guint position)
{
  RwFpgeLayout layout = view->group != RW_FPGE_GROUP_NONE ? view->layout : RW_FPGE_LAYOUT_PACKED;
  guint step_x = layout & RW_FPGE_LAYOUT_SPACED_COLUMNS ? 2 : 1;
  guint step_y = layout & RW_FPGE_LAYOUT_SPACED_ROWS ? 2 : 1;
  guint per_row = RW_FPGE_MATRIX_COLUMNS / step_x;

  return (RwCell){ (int) (position % per_row * step_x), (int) (position / per_row * step_y) };
}

guint64
rw_fpge_matrix_list_terrains (const RwFpgeTiles *tiles, RwFpgeGroup group)
{
  guint64 terrains = 0;

  for (int id = 0; id < tiles->end; id++)
    {
      const RwFpgeTile *tile = &tiles->tiles[id];

      if (rw_fpge_filter_has (tile->filter, group) && tile->terrain >= 0
          && tile->terrain < RW_FPGE_N_TERRAINS)
        terrains |= (guint64) 1 << tile->terrain;
    }

  return terrains;
}

void
rw_fpge_matrix_press (RwFpgeMatrixView *view, const RwFpgeTiles *tiles, RwFpgeGroup group)
{
  guint64 terrains = rw_fpge_matrix_list_terrains (tiles, group);
  gboolean has_several = (terrains & (terrains - 1)) != 0;

  if (view->group != group)
    {
      view->group = group;
      view->terrain = -1;
      return;
    }

  while (has_several && ++view->terrain < RW_FPGE_N_TERRAINS)
    if (terrains >> view->terrain & 1)
      return;

  view->group = RW_FPGE_GROUP_NONE;
  view->terrain = -1;
}
