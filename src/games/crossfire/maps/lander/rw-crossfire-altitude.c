/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Lander's altitudes: random walks raise the land and deepen the sea. Every draw is made in the
 * original's order, so a seed gives the same world. */

#include "games/crossfire/maps/lander/rw-crossfire-altitude.h"
#include "games/crossfire/maps/lander/rw-crossfire-smooth.h"
#include "util/rw-error.h"
#include <glib/gi18n.h>

enum
{
  SHELF_WIDTH = 20,
  SEA_BED = -100,
  DEEPEST_START = -7000,
  MOST_REPICKS = 51,
  /* After this many failed tries to start at sea, the map is searched for any sea at all. */
  TRIES_BEFORE_SEA_CHECK = 4096,
  STEPS_BETWEEN_REPORTS = 1 << 20,
};

/* The walks' part of the whole time, for the progress figure. */
#define WALKING_SHARE 0.6

typedef struct
{
  const RwCrossfireShape *shape;
  RwCrossfireRandom *random;
  gint32 *altitudes;
  RwProgress *progress;
  double steps_done;
  double steps_in_all;

  int row;
  int column;
  gboolean jumps;
  RwCrossfireWalk walk;
} Walker;

static int
random_below (Walker *self, int bound)
{
  return rw_crossfire_random_next (self->random) % bound;
}

static gint32 *
get_cell (const Walker *self)
{
  return self->altitudes + (gsize) self->row * self->shape->columns + self->column;
}

static void
fill (gint32 *cells, int from, int to, gint32 altitude)
{
  for (int i = from; i < to; i++)
    cells[i] = altitude;
}

static void
lay_sea_bed (gint32 *altitudes, int rows, int columns)
{
  for (int i = 0; i < rows; i++)
    {
      gint32 *row = altitudes + (gsize) i * columns;
      int from_edge = MIN (i, rows - i);

      fill (row, 0, columns, 0);
      if (i >= SHELF_WIDTH && i < rows - SHELF_WIDTH)
        fill (row, SHELF_WIDTH, columns - SHELF_WIDTH, SEA_BED);

      for (int d = 0; d < SHELF_WIDTH; d++)
        row[d] = row[d > 0 ? columns - d : 0] = 100 * (d - SHELF_WIDTH);
      if (from_edge < SHELF_WIDTH)
        fill (row, SHELF_WIDTH / 2, columns - SHELF_WIDTH / 2, 100 * (from_edge - SHELF_WIDTH));
    }
}

/* One step as the original takes it, which may meet the edge. */
static gboolean
step_once (Walker *self)
{
  int direction = random_below (self, 4);
  int *position = direction % 2 == 0 ? &self->row : &self->column;
  int side = direction % 2 == 0 ? self->shape->rows : self->shape->columns;
  int sign = 1 - (direction & 2);

  if (*position + sign >= 0 && *position + sign < side)
    *position += sign;
  else if (self->jumps)
    *position -= sign * random_below (self, side / 2);

  gint32 *cell = get_cell (self);
  if (__builtin_add_overflow (*cell, self->walk.amount, cell))
    return FALSE;
  self->walk.amount += self->walk.fade * (random_below (self, (int) self->walk.step++) < 100);
  return TRUE;
}

/* Takes up to @most steps, which must all be sure to stay on the map. */
static gboolean
step_with_vectors (Walker *self, guint most)
{
  if (rw_crossfire_random_count_left (self->random) < (gsize) 2 * RW_CROSSFIRE_MOST_LANES)
    rw_crossfire_random_refill (self->random);

  guint count = MIN (most, rw_crossfire_random_count_left (self->random) / 2);
  count -= count % RW_CROSSFIRE_MOST_LANES;

  self->walk.cell = get_cell (self);
  if (!self->random->kernels->walk (&self->walk, self->random->values + self->random->at, count))
    return FALSE;
  self->random->at += (gsize) 2 * count;

  guint index = self->walk.cell - self->altitudes;
  self->row = (int) (index / self->shape->columns);
  self->column = (int) (index % self->shape->columns);
  return TRUE;
}

static gboolean
walk_until (Walker *self, guint32 end)
{
  while (self->walk.step < end)
    {
      guint room = MIN (MIN (self->row, self->shape->rows - 1 - self->row),
                        MIN (self->column, self->shape->columns - 1 - self->column));
      guint most = MIN (room, end - self->walk.step);
      gboolean quick =
          most >= RW_CROSSFIRE_MOST_LANES && self->walk.step >= RW_CROSSFIRE_FIRST_QUICK_STEP;

      if (!(quick ? step_with_vectors (self, most) : step_once (self)))
        return FALSE;
    }
  return TRUE;
}

static gboolean
walk (Walker *self, guint32 n_steps, GError **error)
{
  self->walk.step = 1;
  do
    {
      if (!walk_until (self, MIN (n_steps, self->walk.step + STEPS_BETWEEN_REPORTS)))
        return rw_crossfire_fail_overflow (error);
      if (!rw_progress_report (
              self->progress,
              WALKING_SHARE * (self->steps_done + self->walk.step) / self->steps_in_all, error))
        return FALSE;
    }
  while (self->walk.step < n_steps);

  self->steps_done += n_steps;
  return TRUE;
}

static void
pick_anywhere (Walker *self)
{
  self->row = random_below (self, self->shape->rows);
  self->column = random_below (self, self->shape->columns);
}

static void
pick_near_middle (Walker *self)
{
  pick_anywhere (self);
  if (random_below (self, 2) == 1)
    {
      self->row = (self->row + random_below (self, self->shape->rows)) / 2;
      self->column = (self->column + random_below (self, self->shape->columns)) / 2;
    }
}

static gboolean
raise_land (Walker *self, GError **error)
{
  const RwCrossfireShape *shape = self->shape;

  self->jumps = TRUE;
  self->walk.fade = -1;
  for (int pass = 0; pass < shape->land_passes; pass++)
    {
      pick_near_middle (self);
      self->walk.amount = 800 + random_below (self, 500);

      /* The last quarter of the passes builds on land that is already there. */
      if (pass > (gint64) 15 * shape->land_passes / 20)
        for (int i = 0; i < MOST_REPICKS && *get_cell (self) == SEA_BED; i++)
          pick_near_middle (self);

      if (!walk (self, shape->land_steps, error))
        return FALSE;
    }
  return TRUE;
}

static gboolean
is_open_sea (gint32 altitude)
{
  return altitude >= DEEPEST_START && altitude <= SEA_BED;
}

static gboolean
has_open_sea (const Walker *self)
{
  for (gsize i = 0; i < (gsize) self->shape->rows * self->shape->columns; i++)
    if (is_open_sea (self->altitudes[i]))
      return TRUE;
  return FALSE;
}

static gboolean
pick_at_sea (Walker *self, int pass, GError **error)
{
  for (guint64 tries = 0; tries != TRIES_BEFORE_SEA_CHECK || has_open_sea (self); tries++)
    {
      pick_anywhere (self);
      if (is_open_sea (*get_cell (self)))
        return TRUE;
    }

  if (pass == 0)
    return rw_fail (error, RW_ERROR_REFUSED,
                    _ ("Land covers the whole map, so no water pass can start. Use a larger map, "
                       "or fewer land passes (-n) or steps (-l)."));
  return rw_fail (
      error, RW_ERROR_REFUSED,
      _ ("Water pass %d finds no sea between −7000 and −100 to start from. Use a larger map, fewer "
         "steps per water pass (-w), or set the water passes (-p) to %d or less."),
      pass + 1, pass);
}

static gboolean
deepen_sea (Walker *self, GError **error)
{
  self->jumps = FALSE;
  self->walk.fade = 1;
  for (int pass = 0; pass < self->shape->water_passes; pass++)
    {
      self->walk.amount = random_below (self, 1500) - 2000;
      if (!pick_at_sea (self, pass, error) || !walk (self, self->shape->water_steps, error))
        return FALSE;
    }
  return TRUE;
}

gboolean
rw_crossfire_make_altitudes (const RwCrossfireShape *shape, RwCrossfireRandom *random,
                             gint32 *altitudes, RwProgress *progress, GError **error)
{
  Walker walker = {
    .shape = shape,
    .random = random,
    .altitudes = altitudes,
    .progress = progress,
    .steps_in_all = (double) shape->land_passes * shape->land_steps
                    + (double) shape->water_passes * shape->water_steps,
    .walk.moves = { shape->columns, 1, -shape->columns, -1 },
  };

  g_return_val_if_fail (MIN (shape->rows, shape->columns) >= RW_CROSSFIRE_MIN_SIDE, FALSE);

  lay_sea_bed (altitudes, shape->rows, shape->columns);
  return raise_land (&walker, error) && deepen_sea (&walker, error)
         && rw_crossfire_smooth (altitudes, shape->rows, shape->columns, random->kernels, progress,
                                 WALKING_SHARE, error);
}
