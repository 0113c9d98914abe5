/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/unciv/maps/generator/rw-unciv-noise.h"

#include <math.h>

/* Ken Perlin's reference permutation. */
static const guint8 permutation[256] = {
  151, 160, 137, 91,  90,  15,  131, 13,  201, 95,  96,  53,  194, 233, 7,   225, 140, 36,  103,
  30,  69,  142, 8,   99,  37,  240, 21,  10,  23,  190, 6,   148, 247, 120, 234, 75,  0,   26,
  197, 62,  94,  252, 219, 203, 117, 35,  11,  32,  57,  177, 33,  88,  237, 149, 56,  87,  174,
  20,  125, 136, 171, 168, 68,  175, 74,  165, 71,  134, 139, 48,  27,  166, 77,  146, 158, 231,
  83,  111, 229, 122, 60,  211, 133, 230, 220, 105, 92,  41,  55,  46,  245, 40,  244, 102, 143,
  54,  65,  25,  63,  161, 1,   216, 80,  73,  209, 76,  132, 187, 208, 89,  18,  169, 200, 196,
  135, 130, 116, 188, 159, 86,  164, 100, 109, 198, 173, 186, 3,   64,  52,  217, 226, 250, 124,
  123, 5,   202, 38,  147, 118, 126, 255, 82,  85,  212, 207, 206, 59,  227, 47,  16,  58,  17,
  182, 189, 28,  42,  223, 183, 170, 213, 119, 248, 152, 2,   44,  154, 163, 70,  221, 153, 101,
  155, 167, 43,  172, 9,   129, 22,  39,  253, 19,  98,  108, 110, 79,  113, 224, 232, 178, 185,
  112, 104, 218, 246, 97,  228, 251, 34,  242, 193, 238, 210, 144, 12,  191, 179, 162, 241, 81,
  51,  145, 235, 249, 14,  239, 107, 49,  192, 214, 31,  181, 199, 106, 157, 184, 84,  204, 176,
  115, 121, 50,  45,  127, 4,   150, 254, 138, 236, 205, 93,  222, 114, 67,  29,  24,  72,  243,
  141, 128, 195, 78,  66,  215, 61,  156, 180,
};

static const double gradients[16][3] = {
  { 1, 1, 0 },  { -1, 1, 0 },  { 1, -1, 0 }, { -1, -1, 0 }, { 1, 0, 1 },  { -1, 0, 1 },
  { 1, 0, -1 }, { -1, 0, -1 }, { 0, 1, 1 },  { 0, -1, 1 },  { 0, 1, -1 }, { 0, -1, -1 },
  { 1, 0, -1 }, { -1, 0, -1 }, { 0, -1, 1 }, { 0, 1, 1 },
};

static inline guint
shuffle (guint index)
{
  return permutation[index & 255];
}

static inline double
fade (double t)
{
  return t * t * t * (t * (t * 6 - 15) + 10);
}

static inline double
blend (double t, double a, double b)
{
  return a + t * (b - a);
}

static inline double
slope (guint hash, double x, double y, double z)
{
  const double *gradient = gradients[shuffle (hash) & 15];

  return gradient[0] * x + gradient[1] * y + gradient[2] * z;
}

/* Returns the lattice line below *@coordinate, and leaves the distance from it. */
static inline guint
split (double *coordinate)
{
  gint64 line = (gint64) *coordinate;

  line -= *coordinate < (double) line;
  *coordinate -= (double) line;
  return (guint) (line & 255);
}

static double
perlin (double x, double y, double z)
{
  guint i = split (&x);
  guint j = split (&y);
  guint k = split (&z);
  double v = fade (y);
  double w = fade (z);
  double faces[2];

  for (guint di = 0; di < 2; di++)
    {
      guint near = shuffle (shuffle (i + di) + j) + k;
      guint far = shuffle (shuffle (i + di) + j + 1) + k;
      double dx = x - di;

      faces[di] = blend (v, blend (w, slope (near, dx, y, z), slope (near + 1, dx, y, z - 1)),
                         blend (w, slope (far, dx, y - 1, z), slope (far + 1, dx, y - 1, z - 1)));
    }
  return blend (fade (x), faces[0], faces[1]);
}

void
rw_unciv_noise_seed (RwUncivNoise *self, const RwUncivBoard *board, RwRandom *random)
{
  if (board->extent.wrap)
    for (int axis = 0; axis < 3; axis++)
      self->offset[axis] = 256 * self->scale * rw_random_fraction (random);
  else
    self->offset[2] = (double) (rw_random_next (random) >> 32);
}

void
rw_unciv_locate (const RwUncivBoard *board, int tile, double *x, double *y)
{
  RwUncivHex hex = board->hexes[tile];

  *x = 1.5 * rw_unciv_hex_column (hex);
  *y = sqrt (3) / 2 * (hex.x + hex.y);
}

double
rw_unciv_noise_sample (const RwUncivNoise *self, const RwUncivBoard *board, int tile)
{
  double point[3] = { 0 };
  double frequency = 1;
  double weight = 1;
  double total_weight = 0;
  double sum = 0;

  rw_unciv_locate (board, tile, &point[0], &point[1]);
  if (board->extent.wrap)
    {
      /* Rolling the plane into a cylinder leaves no seam. */
      double radius = 3 * board->half_span / (2 * G_PI);
      double angle = point[0] / radius;

      point[2] = point[1];
      point[0] = radius * cos (angle);
      point[1] = radius * sin (angle);
    }
  for (int axis = 0; axis < 3; axis++)
    point[axis] = (point[axis] + self->offset[axis]) / self->scale;

  for (int octave = 0; octave < self->octaves; octave++)
    {
      double value = perlin (point[0] * frequency, point[1] * frequency, point[2] * frequency);

      sum += weight * (self->ridged ? fabs (value) : value);
      total_weight += weight;
      weight *= self->persistence;
      frequency *= self->lacunarity;
    }
  return sum / total_weight;
}
