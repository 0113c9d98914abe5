/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Generate Layers: works out the roads, terrain types and names from the tiles, as FPGE does. */

#include "games/fpge/maps/rw-fpge-tools.h"

static const RwFpgeTile *
tile_at (const RwFpgeJob *job, gsize index)
{
  return rw_fpge_tiles_get (job->tiles, job->ids[index]);
}

static gboolean
has_corner (const RwFpgeTile *tile, int corner)
{
  return (tile->road & 1 << (corner % RW_FPGE_N_SIDES)) != 0;
}

/* The sides that the road touches and that face a road, or a place that roads lead into. */
static guint
find_candidates (const RwFpgeJob *job, RwCell cell)
{
  const RwFpgeTile *tile = tile_at (job, rw_grid_index (job->grid, cell));
  guint bits = 0;

  for (int side = 0; tile->road != RW_FPGE_NO_MASK && side < RW_FPGE_N_SIDES; side++)
    {
      const RwFpgeTile *neighbour = tile_at (job, rw_fpge_beside (job->grid, cell, side));

      if ((has_corner (tile, side + 5) || has_corner (tile, side))
          && (neighbour->road != RW_FPGE_NO_MASK || neighbour->passive))
        bits |= rw_fpge_road_bit (side);
    }

  return bits;
}

/* Whether a road that touches @side at one corner only is met there by the neighbour's road. */
static gboolean
corners_meet (const RwFpgeTile *tile, const RwFpgeTile *neighbour, int side)
{
  gboolean at_start = has_corner (tile, side + 5);

  if (neighbour->road == RW_FPGE_NO_MASK || at_start == has_corner (tile, side))
    return TRUE;

  return has_corner (neighbour, at_start ? side + 3 : side + 2);
}

static guint
confirm_candidates (const RwFpgeJob *job, const gint32 *candidates, RwCell cell)
{
  gsize index = rw_grid_index (job->grid, cell);
  guint bits = (guint) candidates[index];

  for (int side = 0; bits != 0 && side < RW_FPGE_N_SIDES; side++)
    {
      gsize beside = rw_fpge_beside (job->grid, cell, side);
      guint theirs = (guint) candidates[beside];
      gboolean points_back =
          theirs == 0 || (theirs & rw_fpge_road_bit ((side + 3) % RW_FPGE_N_SIDES)) != 0;

      if (!points_back || !corners_meet (tile_at (job, index), tile_at (job, beside), side))
        bits &= ~rw_fpge_road_bit (side);
    }

  return bits;
}

void
rw_fpge_generate_roads (const RwFpgeJob *job, gint32 *roads)
{
  /* Border hexes keep their bytes, and are judged by them. */
  g_autofree gint32 *candidates = g_memdup2 (roads, rw_grid_count (job->grid) * sizeof (gint32));

  RW_FOR_EACH_CELL (cell, rw_grid_get_interior (job->grid))
    candidates[rw_grid_index (job->grid, cell)] = (gint32) find_candidates (job, cell);

  RW_FOR_EACH_CELL (cell, rw_grid_get_interior (job->grid))
    roads[rw_grid_index (job->grid, cell)] = (gint32) confirm_candidates (job, candidates, cell);
}

void
rw_fpge_generate_terrain (const RwFpgeJob *job, gint32 *terrain)
{
  for (gsize i = 0; i < rw_grid_count (job->grid); i++)
    if (tile_at (job, i)->terrain >= 0)
      terrain[i] = (guint16) tile_at (job, i)->terrain;
}

void
rw_fpge_generate_names (const RwFpgeJob *job, gint32 *names, int n_names)
{
  for (gsize i = 0; i < rw_grid_count (job->grid); i++)
    if (tile_at (job, i)->name >= 0 && names[i] <= n_names
        && rw_fpge_generic_name (names[i]) != NULL)
      names[i] = (guint16) tile_at (job, i)->name;
}
