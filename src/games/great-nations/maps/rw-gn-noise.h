/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* These use only arithmetic that IEEE 754 defines exactly, so every machine gets the same values.
 */

/* A random number that belongs to a place. */
guint64 rw_gn_hash (guint64 seed, int x, int y);
/* The same, from 0 up to 1. */
double rw_gn_hash_fraction (guint64 seed, int x, int y);
/* Smooth noise from about -1 to 1 whose largest features are 1 wide. Each octave adds finer ones.
 */
double rw_gn_noise (guint64 seed, double x, double y, int n_octaves);

/* An S-curve from 0 at @low to 1 at @high. */
static inline double
rw_gn_ease (double low, double high, double x)
{
  double t = (x - low) / (high - low);

  return t <= 0 ? 0 : t >= 1 ? 1 : t * t * (3 - 2 * t);
}
