/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/crossfire/maps/lander/rw-crossfire-smooth.h"
#include "util/rw-error.h"
#include <glib/gi18n.h>

/* Lander smooths in place, so each cell depends on the one before it. But cells with equal 2·row +
 * column do not depend on each other. With the map stored along those diagonals, a sweep becomes a
 * series of vector loops with the same result. */

enum
{
  LAND_ROUNDS = 3,
  SEA_ROUNDS = 40,
  ROWS_IN_BAND = 16
};

/* A land round adds up 18 altitudes. */
#define HIGHEST (G_MAXINT32 / 18)

typedef struct
{
  int rows;
  int columns;
  gint32 *cells;
  /* The cell of a diagonal in a row is at its origin plus the row. */
  gssize *origins;
} Diagonals;

gboolean
rw_crossfire_fail_overflow (GError **error)
{
  return rw_fail (error, RW_ERROR_REFUSED,
                  _ ("The altitudes overflow: the ground gets more than %d high or deep. Use a "
                     "larger map, or fewer passes (-n, -p) or steps (-l, -w)."),
                  HIGHEST);
}

gint32 *
rw_crossfire_allocate_cells (int rows, int columns, GError **error)
{
  gint32 *cells = g_try_new0 (gint32, (gsize) rows * columns + RW_CROSSFIRE_MOST_LANES);

  if (cells == NULL)
    g_set_error (error, RW_ERROR, RW_ERROR_LIMIT,
                 _ ("There is not enough memory for a world of %d × %d"), columns, rows);
  return cells;
}

/* The first row in which @diagonal is at or left of @column. */
static int
first_row (int diagonal, int column)
{
  return MAX (diagonal - column + 1, 0) / 2;
}

/* Goes by bands of rows, so that both orders use whole cache lines. */
static void
transfer (Diagonals *self, gint32 *altitudes, gboolean to_diagonals)
{
  for (int top = 0; top < self->rows; top += ROWS_IN_BAND)
    {
      int bottom = MIN (top + ROWS_IN_BAND, self->rows) - 1;

      for (int d = 2 * top; d < 2 * bottom + self->columns; d++)
        {
          gssize first = MAX (top, first_row (d, self->columns - 1));
          gssize last = MIN (bottom, d / 2);
          gssize origin = self->origins[d];
          gssize stride = self->columns - 2;

          if (to_diagonals)
            for (gssize row = first; row <= last; row++)
              self->cells[origin + row] = altitudes[d + row * stride];
          else
            for (gssize row = first; row <= last; row++)
              altitudes[d + row * stride] = self->cells[origin + row];
        }
    }
}

static gint32 *
locate (const Diagonals *self, int diagonal, int row)
{
  return self->cells + (self->origins[diagonal] + row);
}

/* The backward sweep covers the rows and columns of the forward one, each moved on by 1. */
static void
sweep (const Diagonals *self, void (*smooth) (const RwCrossfireDiagonal *diagonal),
       gboolean backward)
{
  int start = 2 + backward;
  int last_row = self->rows - 3 + backward;
  int last_column = self->columns - 3 + backward;
  int lowest = 3 * start;
  int highest = 2 * last_row + last_column;

  for (int i = 0; i <= highest - lowest; i++)
    {
      int d = backward ? highest - i : lowest + i;
      int row = MAX (start, first_row (d, last_column));
      RwCrossfireDiagonal diagonal = {
        .cells = locate (self, d, row),
        .neighbours = { locate (self, d - 3, row - 1), locate (self, d - 2, row - 1),
                        locate (self, d - 1, row - 1), locate (self, d - 1, row),
                        locate (self, d + 1, row), locate (self, d + 1, row + 1),
                        locate (self, d + 2, row + 1), locate (self, d + 3, row + 1) },
        .count = MIN (last_row, (d - start) / 2) - row + 1,
      };

      smooth (&diagonal);
    }
}

static gboolean
is_within_range (const gint32 *altitudes, gsize count)
{
  guint32 farthest = 0;

  for (gsize i = 0; i < count; i++)
    farthest = MAX (farthest, (guint32) altitudes[i] + HIGHEST);
  return farthest <= 2 * HIGHEST;
}

gboolean
rw_crossfire_smooth (gint32 *altitudes, int rows, int columns, const RwCrossfireKernels *kernels,
                     RwProgress *progress, double done, GError **error)
{
  if (!is_within_range (altitudes, (gsize) rows * columns))
    return rw_crossfire_fail_overflow (error);

  g_autofree gint32 *cells = rw_crossfire_allocate_cells (rows, columns, error);
  if (cells == NULL)
    return FALSE;

  int n_diagonals = 2 * (rows - 1) + columns;
  g_autofree gssize *origins = g_new0 (gssize, n_diagonals);
  Diagonals diagonals = { rows, columns, cells, origins };

  /* Each diagonal starts where the one before it ends. */
  for (int d = 1; d < n_diagonals; d++)
    origins[d] = origins[d - 1] + MIN ((d - 1) / 2, rows - 1) + 1 - first_row (d, columns - 1);
  transfer (&diagonals, altitudes, TRUE);
  for (int round = 0; round < LAND_ROUNDS + SEA_ROUNDS; round++)
    {
      for (int backward = 0; backward <= 1; backward++)
        sweep (&diagonals, round < LAND_ROUNDS ? kernels->smooth_land : kernels->smooth_sea,
               backward);
      if (!rw_progress_report (progress, done + (1 - done) * round / (LAND_ROUNDS + SEA_ROUNDS),
                               error))
        return FALSE;
    }
  transfer (&diagonals, altitudes, FALSE);
  return TRUE;
}
