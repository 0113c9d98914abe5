/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "map/rw-noise.h"

guint64
rw_noise_hash (guint64 seed, int x, int y)
{
  RwRandom random = { seed * G_GUINT64_CONSTANT (0xd1342543de82ef95)
                      + ((guint64) (guint32) y << 32 | (guint32) x) };

  return rw_random_next (&random);
}

double
rw_noise_fraction (guint64 seed, int x, int y)
{
  return (double) (rw_noise_hash (seed, x, y) >> 11) * 0x1p-53;
}

/* Each corner has a random slope through it. */
static double
gradient_noise (guint64 seed, double x, double y)
{
  RwNoiseCorner corners[4];
  double rows[2] = { 0, 0 };

  rw_noise_find_corners (x, y, corners);
  for (int i = 0; i < 4; i++)
    {
      guint64 hash = rw_noise_hash (seed, corners[i].x, corners[i].y);
      double slope_x = (double) (hash & 0xffff) / 0x8000 - 1;
      double slope_y = (double) (hash >> 48) / 0x8000 - 1;

      rows[i / 2] += (slope_x * corners[i].dx + slope_y * corners[i].dy) * corners[i].across;
    }
  return 2 * (rows[0] * corners[0].down + rows[1] * corners[2].down);
}

double
rw_noise_fractal (guint64 seed, double x, double y, int n_octaves)
{
  double sum = 0;
  double weight = 1;

  for (int octave = 0; octave < n_octaves; octave++)
    {
      /* Turning each octave hides the lattice. */
      double turned_x = 0.8 * x - 0.6 * y + 0.37;
      double turned_y = 0.6 * x + 0.8 * y + 0.71;

      sum += weight * gradient_noise (rw_noise_hash (seed, octave, 0), turned_x, turned_y);
      x = turned_x * 2;
      y = turned_y * 2;
      weight *= 0.55;
    }
  return sum;
}
