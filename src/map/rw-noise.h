/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "util/rw-random.h"
#include <math.h>

/* Chance that depends on a place. It uses only arithmetic that IEEE 754 defines exactly, so every
 * machine gets the same values. Stored recipes depend on every bit of them. */

/* A random number that belongs to a point. */
guint64 rw_noise_hash (guint64 seed, int x, int y);
/* The same, from 0 up to 1. */
double rw_noise_fraction (guint64 seed, int x, int y);
/* Smooth noise from about -1 to 1 whose largest features are 1 wide. Each octave adds finer ones.
 */
double rw_noise_fractal (guint64 seed, double x, double y, int n_octaves);

/* An S-curve from 0 at @low to 1 at @high. */
static inline double
rw_smoothstep (double low, double high, double x)
{
  double t = (x - low) / (high - low);

  return t <= 0 ? 0 : t >= 1 ? 1 : t * t * (3 - 2 * t);
}

/**
 * RwNoiseCorner:
 * @dx: with @dy, the way from the corner to the point
 * @across: times @down, the corner's weight at the point
 *
 * A corner of the lattice square around a point. Every noise blends values at these four.
 */
typedef struct
{
  int x;
  int y;
  double dx;
  double dy;
  double across;
  double down;
} RwNoiseCorner;

/* The corners come row by row. */
static inline void
rw_noise_find_corners (double x, double y, RwNoiseCorner corners[4])
{
  int column = (int) floor (x);
  int row = (int) floor (y);
  double dx = x - column;
  double dy = y - row;
  double across = rw_smoothstep (0, 1, dx);
  double down = rw_smoothstep (0, 1, dy);

  corners[0] = (RwNoiseCorner){ column, row, dx, dy, 1 - across, 1 - down };
  corners[1] = (RwNoiseCorner){ column + 1, row, dx - 1, dy, across, 1 - down };
  corners[2] = (RwNoiseCorner){ column, row + 1, dx, dy - 1, 1 - across, down };
  corners[3] = (RwNoiseCorner){ column + 1, row + 1, dx - 1, dy - 1, across, down };
}
