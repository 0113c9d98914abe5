/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "util/rw-skyline.h"

/* From @x up to the next step, the area is taken down to @y. */
typedef struct
{
  int x, y;
} Step;

struct _RwSkyline
{
  int width, height;
  GArray *steps;
  /* The last size that found no room. Nothing as large will, from then on. */
  int failed_width, failed_height;
};

RwSkyline *
rw_skyline_new (int width, int height)
{
  RwSkyline *self = g_new (RwSkyline, 1);

  *self = (RwSkyline){ .width = width,
                       .height = height,
                       .steps = g_array_new (FALSE, TRUE, sizeof (Step)),
                       .failed_width = G_MAXINT };
  g_array_set_size (self->steps, 1);
  return self;
}

void
rw_skyline_free (RwSkyline *self)
{
  g_array_unref (self->steps);
  g_free (self);
}

/* Lowers the line to @y from the step @first up to @right. */
static void
occupy (RwSkyline *self, guint first, int right, int y)
{
  Step *steps = (Step *) self->steps->data;
  guint end = first + 1;

  while (end < self->steps->len && steps[end].x < right)
    end++;

  Step rest = { .x = right, .y = steps[end - 1].y };
  gboolean has_rest = right < (end < self->steps->len ? steps[end].x : self->width);
  gboolean joins_left = first > 0 && steps[first - 1].y == y;

  steps[first].y = y;
  first += !joins_left;
  g_array_remove_range (self->steps, first, end - first);
  if (has_rest)
    g_array_insert_val (self->steps, first, rest);
}

gboolean
rw_skyline_place (RwSkyline *self, int width, int height, int *x, int *y)
{
  const Step *steps = (const Step *) self->steps->data;
  int best_y = self->height - height + 1;
  guint best = G_MAXUINT;

  if (width >= self->failed_width && height >= self->failed_height)
    return FALSE;

  for (guint i = 0; i < self->steps->len && steps[i].x + width <= self->width; i++)
    {
      int top = 0;

      for (guint j = i; top < best_y && j < self->steps->len && steps[j].x < steps[i].x + width;
           j++)
        top = MAX (top, steps[j].y);
      if (top < best_y)
        {
          best = i;
          best_y = top;
        }
    }

  if (best == G_MAXUINT)
    {
      self->failed_width = width;
      self->failed_height = height;
      return FALSE;
    }

  *x = steps[best].x;
  *y = best_y;
  occupy (self, best, *x + width, best_y + height);
  return TRUE;
}
