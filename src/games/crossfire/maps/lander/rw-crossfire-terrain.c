/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Lander's terrain: it paints patches of 40 × 40 cells, each from a cell that has its terrain
 * already. A cell without a terrain yet is called open. */

#include "games/crossfire/maps/lander/rw-crossfire-terrain.h"
#include "games/crossfire/maps/rw-crossfire-archetypes.h"
#include "util/rw-error.h"
#include <glib/gi18n.h>

enum
{
  PATCH_SIDE = 40,
  CORE_FIRST = 10,
  CORE_LAST = 30,
  CELLS_PER_PATCH = 100,
  N_BANDS = 8,
  DEEP = -5000,
  PEAK = 25000
};

#define BITS(count) ((G_GUINT64_CONSTANT (1) << (count)) - 1)

/* Land below each of these altitudes is one band, and a patch has one terrain for each band. */
static const gint32 band_tops[N_BANDS] = { 10, 75, 1000, 3000, 5000, 9000, 12000, PEAK };

typedef struct
{
  int rows;
  int columns;
  RwCrossfireRandom *random;
  /* A cell that is still open holds the complement of its band, which is negative. */
  gint32 *terrain;
  /* The open cells again, as bits down each column, so that a patch visits no others. */
  guint64 *open;
} Painter;

int
rw_crossfire_get_fixed_terrain (gint32 altitude)
{
  if (altitude < 1)
    return altitude < DEEP  ? RW_CROSSFIRE_DEEP_SEA
           : altitude < -99 ? RW_CROSSFIRE_SEA
                            : RW_CROSSFIRE_SHALLOW_SEA;
  return altitude >= PEAK ? RW_CROSSFIRE_PEAK : RW_CROSSFIRE_NOTHING;
}

/* Returns whether any cell is not open. */
static gboolean
classify (Painter *self, const gint32 *altitudes)
{
  g_autofree gint8 *classes = g_malloc0 (PEAK - DEEP + 2);
  gboolean any_fixed = FALSE;

  for (int altitude = DEEP - 1, band = 0; altitude <= PEAK; altitude++)
    {
      int fixed = rw_crossfire_get_fixed_terrain (altitude);

      band += band < N_BANDS && altitude >= band_tops[band];
      classes[altitude - DEEP + 1] = (gint8) (fixed != RW_CROSSFIRE_NOTHING ? fixed : ~band);
    }

  for (gsize row = 0, i = 0; row < (gsize) self->rows; row++)
    for (gsize column = 0; column < (gsize) self->columns; column++, i++)
      {
        self->terrain[i] = (int) classes[CLAMP (altitudes[i], DEEP - 1, PEAK) - DEEP + 1];
        self->open[row / 64 * self->columns + column] |= (guint64) (self->terrain[i] < 0)
                                                         << row % 64;
        any_fixed |= self->terrain[i] > 0;
      }
  return any_fixed;
}

static void
choose (Painter *self, gboolean final, gint32 choices[N_BANDS])
{
  int a = rw_crossfire_random_next (self->random);
  int b = rw_crossfire_random_next (self->random);
  const gint32 chosen[N_BANDS] = {
    RW_CROSSFIRE_SWAMP + a % 2, RW_CROSSFIRE_BEACH,
    RW_CROSSFIRE_GRASS + a % 3, RW_CROSSFIRE_EVERGREENS + (final ? b : a) % 9,
    RW_CROSSFIRE_HILLS + b % 3, RW_CROSSFIRE_MOUNTAIN,
    RW_CROSSFIRE_HIGH_MOUNTAIN, RW_CROSSFIRE_VERY_HIGH_MOUNTAIN,
  };

  memcpy (choices, chosen, sizeof chosen);
}

static void
fill_column (Painter *self, int top, int column, guint64 core, const gint32 choices[N_BANDS])
{
  guint64 *upper = self->open + (gsize) top / 64 * self->columns + column;
  guint64 *lower = upper + self->columns;
  int shift = top % 64;
  /* Two shifts, since one by 64 is undefined. */
  guint64 open = (*upper >> shift | *lower << 1 << (63 - shift)) & BITS (PATCH_SIDE);
  guint64 filled = open & core;

  for (guint64 left = open & ~core; left != 0; left &= left - 1)
    filled |= left & -left & ((guint64) (rw_crossfire_random_next (self->random) & 1) - 1);

  *upper &= ~(filled << shift);
  *lower &= ~(filled >> 1 >> (63 - shift));
  for (; filled != 0; filled &= filled - 1)
    {
      gint32 *cell =
          self->terrain + (gsize) (top + __builtin_ctzll (filled)) * self->columns + column;

      *cell = choices[~*cell];
    }
}

static void
paint_patch (Painter *self)
{
  gint32 choices[N_BANDS];
  int row;
  int column;

  do
    {
      column = rw_crossfire_random_next (self->random) % self->columns;
      row = rw_crossfire_random_next (self->random) % self->rows;
    }
  while (self->terrain[(gsize) row * self->columns + column] < 0);

  choose (self, FALSE, choices);
  for (int offset = 0; offset < PATCH_SIDE; offset++)
    {
      guint64 core = offset >= CORE_FIRST && offset <= CORE_LAST
                         ? BITS (CORE_LAST + 1) & ~BITS (CORE_FIRST)
                         : 0;

      fill_column (self, MIN (row, self->rows - PATCH_SIDE),
                   MIN (column, self->columns - PATCH_SIDE) + offset, core, choices);
    }
}

gboolean
rw_crossfire_make_terrain (const gint32 *altitudes, int rows, int columns,
                           RwCrossfireRandom *random, gint32 *terrain, GError **error)
{
  g_autofree guint64 *open = g_new0 (guint64, (gsize) (rows / 64 + 2) * columns);
  Painter painter = { rows, columns, random, terrain, open };
  gsize count = (gsize) rows * columns;
  gint32 choices[N_BANDS];

  if (!classify (&painter, altitudes))
    return rw_fail (
        error, RW_ERROR_REFUSED,
        _ ("The map has no sea and no peak for the terrain to spread from. Use a larger map, fewer "
           "land passes (-n) or steps (-l), or more water (-p, -w)."));

  for (gsize patch = 0; patch < count / CELLS_PER_PATCH; patch++)
    paint_patch (&painter);

  choose (&painter, TRUE, choices);
  for (gsize i = 0; i < count; i++)
    if (terrain[i] < 0)
      terrain[i] = choices[~terrain[i]];
  return TRUE;
}
