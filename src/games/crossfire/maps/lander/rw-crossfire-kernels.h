/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* How many earlier values of the random sequence #RwCrossfireKernels.extend reads. */
#define RW_CROSSFIRE_HISTORY 248
/* The widest vector of any path, in 32-bit lanes. */
#define RW_CROSSFIRE_MOST_LANES 8
/* From this step on, a float division finds a remainder exactly enough: see the walk's kernel. */
#define RW_CROSSFIRE_FIRST_QUICK_STEP 2048

/**
 * RwCrossfireWalk:
 * @moves: what each of the four directions adds to @cell
 * @amount: what a step adds to the cell that it reaches
 * @fade: what is added to @amount now and then
 * @step: the number of the next step, from 1
 */
typedef struct
{
  gint32 *cell;
  gssize moves[4];
  gint32 amount;
  gint32 fade;
  guint32 step;
} RwCrossfireWalk;

/**
 * RwCrossfireDiagonal:
 * @cells: the first cell to smooth; the others follow it, each one row down and two columns left
 * @neighbours: the eight neighbours of that cell, which run on in the same way
 *
 * A vector may reach past the last cell, so memory must go on for RW_CROSSFIRE_MOST_LANES more.
 */
typedef struct
{
  gint32 *cells;
  const gint32 *neighbours[8];
  int count;
} RwCrossfireDiagonal;

/**
 * RwCrossfireKernels:
 * @extend: appends @count values, a multiple of RW_CROSSFIRE_MOST_LANES, to the random sequence
 * @walk: takes @count steps, such a multiple too, none of which may leave the map. It uses two of
 *   @draws for each, and returns FALSE if an altitude overflowed.
 *
 * The generator's inner loops for one set of vector instructions. All sets give the same results.
 */
typedef struct
{
  const char *name;
  void (*extend) (guint32 *values, gsize count);
  gboolean (*walk) (RwCrossfireWalk *walk, const guint32 *draws, guint count);
  void (*smooth_land) (const RwCrossfireDiagonal *diagonal);
  void (*smooth_sea) (const RwCrossfireDiagonal *diagonal);
} RwCrossfireKernels;

/* (nullable): set number @index of those that this processor can run, fastest first. */
const RwCrossfireKernels *rw_crossfire_kernels_get (guint index);
