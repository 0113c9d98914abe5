/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "pictures.h"
#include "util/rw-random.h"

RwImage *
make_picture (int width, int height, guint n_colours)
{
  RwImage *image = n_colours > 0 ? rw_image_new_indexed (width, height, NULL)
                                 : rw_image_new (width, height, NULL);
  RwRandom random = { (guint64) width * 1000 + n_colours };
  guint32 value = 0;

  image->n_colours = n_colours;
  for (guint i = 0; i < n_colours; i++)
    image->palette[i] = 0xff000000 | i << 16 | rw_random_below (&random, 0x10000);

  for (int i = 0; i < width * height; i++)
    {
      /* Of three rows one is noise, one has short runs, and one has the longest. */
      static const guint32 run_lengths[] = { 1, 3, 400 };

      if (rw_random_below (&random, run_lengths[i / width % 3]) == 0)
        value = rw_random_below (&random, n_colours > 0 ? n_colours : 0x1000000);
      if (n_colours > 0)
        image->indexes[i] = value;
      else
        image->pixels[i] = 0xff000000 | value;
    }
  return image;
}

void
assert_same_colours (const RwImage *actual, const RwImage *expected)
{
  g_assert_cmpint (actual->width, ==, expected->width);
  g_assert_cmpint (actual->height, ==, expected->height);
  for (int y = 0; y < actual->height; y++)
    for (int x = 0; x < actual->width; x++)
      g_assert_cmphex (rw_image_get_pixel (actual, x, y), ==, rw_image_get_pixel (expected, x, y));
}

void
assert_same_indexes (const RwImage *actual, const RwImage *expected)
{
  int count = expected->width * expected->height;

  assert_same_colours (actual, expected);
  g_assert_cmpmem (actual->indexes, count, expected->indexes, count);
}
