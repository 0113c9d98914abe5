/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Replaces the markers for which Make Tiles has no tile: bridges, junctions, ends and borders. */

#include "games/fpge/maps/rw-fpge-tools.h"

#define ROAD_AND_RIVER                                                                             \
  (RW_FPGE_GROUP_BIT (RW_FPGE_GROUP_ROAD) | RW_FPGE_GROUP_BIT (RW_FPGE_GROUP_RIVER))

/* What a hex's neighbours ask of its road or its river: for each side, the corners at which it
 * could go on there. */
typedef struct
{
  gboolean wanted;
  int corners[RW_FPGE_N_SIDES];
} Need;

static int
corner_bit (int corner)
{
  return 1 << corner % RW_FPGE_N_SIDES;
}

/* The corners of @side at which the tile @id beyond it takes up a course. */
static int
find_meeting (const RwFpgeJob *job, int id, RwFpgePass pass, int side)
{
  const RwFpgeTile *tile = rw_fpge_tiles_get (job->tiles, id);
  int theirs = rw_fpge_job_get_corners (job, id, pass);

  if (theirs != RW_FPGE_NO_MASK)
    return (theirs & corner_bit (side + 3) ? corner_bit (side + 5) : 0)
           | (theirs & corner_bit (side + 2) ? corner_bit (side) : 0);
  if (rw_fpge_job_has_course (job, id, pass)
      || (pass == RW_FPGE_PASS_ROAD ? tile->passive : tile->ocean))
    return corner_bit (side + 5) | corner_bit (side);
  return 0;
}

static Need
find_need (const RwFpgeJob *job, RwCell cell, RwFpgePass pass)
{
  Need need = { .wanted =
                    rw_fpge_job_has_course (job, job->ids[rw_grid_index (job->grid, cell)], pass) };

  for (int side = 0; need.wanted && side < RW_FPGE_N_SIDES; side++)
    if (rw_grid_contains (job->grid, rw_fpge_step (cell, side)))
      need.corners[side] =
          find_meeting (job, job->ids[rw_fpge_beside (job->grid, cell, side)], pass, side);
  return need;
}

/* A side that is met counts for more than a loose end counts against. */
static int
score (const Need *need, int corners)
{
  int points = 0;
  int useful = 0;

  for (int side = 0; need->wanted && side < RW_FPGE_N_SIDES; side++)
    {
      points += corners & need->corners[side] ? 3 : 0;
      useful |= need->corners[side];
    }
  for (int corner = 0; need->wanted && corner < RW_FPGE_N_SIDES; corner++)
    if (corners & corner_bit (corner))
      points -= useful & corner_bit (corner) ? 1 : 2;
  return points;
}

static int
choose_tile (const RwFpgeJob *job, RwCell cell)
{
  Need road = find_need (job, cell, RW_FPGE_PASS_ROAD);
  Need river = find_need (job, cell, RW_FPGE_PASS_RIVER);
  int best = RW_FPGE_TILE_CLEAR;
  int most = G_MININT;

  for (int id = 0; id < job->tiles->end; id++)
    {
      const RwFpgeTile *tile = rw_fpge_tiles_get (job->tiles, id);

      if ((tile->road != RW_FPGE_NO_MASK) != road.wanted
          || (tile->river != RW_FPGE_NO_MASK) != river.wanted
          || (tile->filter & ~ROAD_AND_RIVER) != 0)
        continue;

      int points = score (&road, tile->road) + score (&river, tile->river);
      if (points > most)
        {
          most = points;
          best = id;
        }
    }
  return best;
}

void
rw_fpge_fit (const RwFpgeJob *job, gboolean only_bridges)
{
  for (gsize i = 0; i < rw_grid_count (job->grid); i++)
    if (only_bridges ? job->ids[i] == RW_FPGE_MARKER_BOTH : rw_fpge_is_marker (job->ids[i]))
      job->ids[i] = choose_tile (job, rw_grid_cell_at (job->grid, i));
}
