/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/fpge/rules/rw-fpge-tiles.h"

/* FPGE's map tools, on bare layers. A layer holds one number of 16 bits for each hex of a grid. */

/**
 * RwFpgeJob:
 * @ids: the tile layer
 * @low_byte: whether to test only the low eight bits of an ID wherever FPGE does
 * @bridges: whether the marker for a bridge counts as a road and as a river, unlike in FPGE
 */
typedef struct
{
  const RwFpgeTiles *tiles;
  const RwGrid *grid;
  gint32 *ids;
  guint64 seed;
  gboolean low_byte;
  gboolean bridges;
} RwFpgeJob;

/* Whether FPGE's tools take the tile @id to be in @group. */
static inline gboolean
rw_fpge_job_is_in_group (const RwFpgeJob *job, int id, RwFpgeGroup group)
{
  return rw_fpge_filter_has (rw_fpge_tiles_get (job->tiles, job->low_byte ? id & 0xff : id)->filter,
                             group);
}

/* The corners that the road or the river of the tile @id touches, or RW_FPGE_NO_MASK. */
static inline int
rw_fpge_job_get_corners (const RwFpgeJob *job, int id, RwFpgePass pass)
{
  const RwFpgeTile *tile = rw_fpge_tiles_get (job->tiles, id);

  return pass == RW_FPGE_PASS_ROAD ? tile->road : tile->river;
}

/* Whether the tile or marker @id has the road or the river that @pass makes. */
static inline gboolean
rw_fpge_job_has_course (const RwFpgeJob *job, int id, RwFpgePass pass)
{
  return id == RW_FPGE_MARKER_BOTH || id == rw_fpge_pass_get_sketch (pass)
         || rw_fpge_job_get_corners (job, id, pass) != RW_FPGE_NO_MASK;
}

/* The hexes that found no tile, by the mask that they need. Each is NULL or an array of #RwCell. */
typedef struct
{
  GArray *cells[RW_FPGE_N_PASSES][RW_FPGE_N_MASKS];
} RwFpgeGaps;

void rw_fpge_gaps_clear (RwFpgeGaps *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (RwFpgeGaps, rw_fpge_gaps_clear)
void rw_fpge_gaps_add (RwFpgeGaps *self, RwFpgePass pass, int mask, RwCell cell);

/* Make tiles */

/* Runs one pass, and after the river pass the smoothing. @gaps may be NULL. Returns the number of
 * hexes that the pass gave a tile. */
gsize rw_fpge_make (const RwFpgeJob *job, RwFpgePass pass, RwFpgeGaps *gaps);
/* The slot that chance picks for the hex at @index. It depends on no other hex, so a new tile or a
 * new stroke leaves the rest of a map as it was. */
guint rw_fpge_pick_slot (guint64 seed, gsize index);
/* The mask of a hex that Make tiles would replace, and its @pass; RW_FPGE_NO_MASK for any other hex
 * and for open sea. Finished roads and rivers count as the markers that they were, so that a marker
 * which a pass has left behind still tells what it needs. */
int rw_fpge_find_needed_mask (const RwFpgeJob *job, RwCell cell, RwFpgePass *pass);

/* Gives each marker, or with @only_bridges each that is for a bridge, the tile whose corners come
 * nearest to meeting its neighbours. FPGE has no such tool. */
void rw_fpge_fit (const RwFpgeJob *job, gboolean only_bridges);

/* Generate layers */

void rw_fpge_generate_roads (const RwFpgeJob *job, gint32 *roads);
void rw_fpge_generate_terrain (const RwFpgeJob *job, gint32 *terrain);
/* @n_names is the number in MAPNAMES.STR, or G_MAXINT if that is not known. */
void rw_fpge_generate_names (const RwFpgeJob *job, gint32 *names, int n_names);

/* Randomize */

/* In the order in which they run. */
typedef enum
{
  RW_FPGE_RANDOMIZE_ROUGH,
  RW_FPGE_RANDOMIZE_CLEAR,
  RW_FPGE_RANDOMIZE_DESERT,
  RW_FPGE_RANDOMIZE_ROUGH_DESERT,
  RW_FPGE_RANDOMIZE_FOREST,
  RW_FPGE_RANDOMIZE_BOCAGE,
  RW_FPGE_RANDOMIZE_SWAMP,
  RW_FPGE_RANDOMIZE_RIVERS,
  RW_FPGE_RANDOMIZE_ROADS,
  RW_FPGE_N_RANDOMIZE_OPTIONS,
} RwFpgeRandomizeOption;

void rw_fpge_randomize (const RwFpgeJob *job, RwFpgeRandomizeOption option);
