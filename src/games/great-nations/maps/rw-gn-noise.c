/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/great-nations/maps/rw-gn-noise.h"
#include "util/rw-random.h"
#include <math.h>

guint64
rw_gn_hash (guint64 seed, int x, int y)
{
  RwRandom random = { seed * G_GUINT64_CONSTANT (0xd1342543de82ef95)
                      + ((guint64) (guint32) y << 32 | (guint32) x) };

  return rw_random_next (&random);
}

double
rw_gn_hash_fraction (guint64 seed, int x, int y)
{
  return (double) (rw_gn_hash (seed, x, y) >> 11) * 0x1p-53;
}

static double
slope (guint64 seed, int x, int y, double dx, double dy)
{
  guint64 hash = rw_gn_hash (seed, x, y);

  return ((double) (hash & 0xffff) / 0x8000 - 1) * dx + ((double) (hash >> 48) / 0x8000 - 1) * dy;
}

static double
gradient_noise (guint64 seed, double x, double y)
{
  int column = (int) floor (x);
  int row = (int) floor (y);
  double dx = x - column;
  double dy = y - row;
  double across = rw_gn_ease (0, 1, dx);
  double down = rw_gn_ease (0, 1, dy);
  double top = slope (seed, column, row, dx, dy) * (1 - across)
               + slope (seed, column + 1, row, dx - 1, dy) * across;
  double bottom = slope (seed, column, row + 1, dx, dy - 1) * (1 - across)
                  + slope (seed, column + 1, row + 1, dx - 1, dy - 1) * across;

  return 2 * (top * (1 - down) + bottom * down);
}

double
rw_gn_noise (guint64 seed, double x, double y, int n_octaves)
{
  double sum = 0;
  double weight = 1;

  for (int octave = 0; octave < n_octaves; octave++)
    {
      /* Turning each octave hides the lattice. */
      double turned_x = 0.8 * x - 0.6 * y + 0.37;
      double turned_y = 0.6 * x + 0.8 * y + 0.71;

      sum += weight * gradient_noise (rw_gn_hash (seed, octave, 0), turned_x, turned_y);
      x = turned_x * 2;
      y = turned_y * 2;
      weight *= 0.55;
    }
  return sum;
}
