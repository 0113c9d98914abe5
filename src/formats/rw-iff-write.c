/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/rw-iff-private.h"
#include "formats/rw-iff.h"
#include "formats/rw-image-private.h"
#include "util/rw-endian.h"
#include "util/rw-error.h"
#include <glib/gi18n.h>

/* Returns where the contents start, for end_chunk(). */
static guint
begin_chunk (GByteArray *out, const char *id)
{
  g_byte_array_append (out, (const guint8 *) id, 4);
  g_byte_array_set_size (out, out->len + 4);
  return out->len;
}

static void
end_chunk (GByteArray *out, guint start)
{
  guint size = out->len - start;

  rw_put_be16 (out->data + start - 4, size >> 16);
  rw_put_be16 (out->data + start - 2, size);
  if (size % 2 == 1)
    g_byte_array_append (out, &(guint8){ 0 }, 1);
}

static gsize
measure_run (const guint8 *at, gsize left)
{
  gsize run = 1;

  while (run < MIN (left, RW_IFF_LONGEST_RUN) && at[run] == at[0])
    run++;
  return run;
}

static void
pack (const guint8 *row, gsize count, GByteArray *out)
{
  for (gsize at = 0, run; at < count; at += run)
    {
      run = measure_run (row + at, count - at);
      if (run > 1)
        {
          g_byte_array_append (out, (guint8[]){ 257 - run, row[at] }, 2);
          continue;
        }

      /* A pair costs less inside the literals than as a run between them. */
      while (run < MIN (count - at, RW_IFF_LONGEST_RUN)
             && measure_run (row + at + run, count - at - run) < 3)
        run++;
      g_byte_array_append (out, &(guint8){ run - 1 }, 1);
      g_byte_array_append (out, row + at, run);
    }
}

/* The mask is the plane after the last. */
static gboolean
get_bit (const RwImage *image, int x, int y, int plane, int planes)
{
  if (plane == planes)
    return rw_image_get_pixel (image, x, y) >> 24 != 0;
  if (image->indexes != NULL)
    return image->indexes[(gsize) y * image->width + x] >> plane & 1;
  return rw_image_get_pixel (image, x, y) >> rw_iff_colour_bit (plane) & 1;
}

static void
write_body (const RwImage *image, const RwIffOptions *options, GByteArray *out)
{
  gsize stride = rw_iff_stride (image->width, options->chunky);
  int parts = options->chunky ? 1 : options->planes + options->mask;
  g_autofree guint8 *row = g_malloc (stride);
  guint start = begin_chunk (out, "BODY");

  for (int y = 0; y < image->height; y++)
    for (int plane = 0; plane < parts; plane++)
      {
        memset (row, 0, stride);
        if (options->chunky)
          memcpy (row, image->indexes + (gsize) y * image->width, image->width);
        else
          for (int x = 0; x < image->width; x++)
            row[x / 8] |= get_bit (image, x, y, plane, options->planes) << (7 - x % 8);

        if (options->plain)
          g_byte_array_append (out, row, stride);
        else
          pack (row, stride, out);
      }
  end_chunk (out, start);
}

static void
write_header (const RwImage *image, const RwIffOptions *options, GByteArray *out)
{
  guint8 header[RW_IFF_HEADER_SIZE] = {
    [RW_IFF_AT_PLANES] = options->planes,
    [RW_IFF_AT_MASKING] = options->mask ? RW_IFF_MASK_PLANE : 0,
    [RW_IFF_AT_COMPRESSION] = options->plain ? 0 : RW_IFF_BYTE_RUN,
    [RW_IFF_AT_ASPECT_X] = 1,
    [RW_IFF_AT_ASPECT_Y] = 1,
  };
  guint start = begin_chunk (out, "BMHD");

  rw_put_be16 (header + RW_IFF_AT_WIDTH, image->width);
  rw_put_be16 (header + RW_IFF_AT_HEIGHT, image->height);
  rw_put_be16 (header + RW_IFF_AT_PAGE_WIDTH, image->width);
  rw_put_be16 (header + RW_IFF_AT_PAGE_HEIGHT, image->height);
  g_byte_array_append (out, header, sizeof header);
  end_chunk (out, start);
}

static gboolean
settle_options (const RwImage *image, RwIffOptions *options, GError **error)
{
  options->mask = options->mask && !options->chunky;
  if (image->indexes == NULL)
    {
      options->planes = 24;
      return !options->chunky
             || rw_fail (error, RW_ERROR_REFUSED,
                         _ ("A PBM file cannot hold a true-colour picture"));
    }

  int needed = (int) g_bit_storage (rw_image_count_entries (image) - 1);
  if (options->chunky)
    options->planes = 8;
  else if (options->planes == 0)
    options->planes = needed;

  if (options->planes < needed || options->planes > 8)
    return rw_fail (error, RW_ERROR_REFUSED, _ ("This picture needs from %d to 8 planes, not %d"),
                    needed, options->planes);
  return TRUE;
}

GBytes *
rw_iff_write (const RwImage *image, const RwIffOptions *options, GError **error)
{
  RwIffOptions settled = options != NULL ? *options : (RwIffOptions){ 0 };

  if (!settle_options (image, &settled, error))
    return NULL;

  GByteArray *out = g_byte_array_new ();
  guint form = begin_chunk (out, "FORM");
  g_byte_array_append (out, (const guint8 *) (settled.chunky ? "PBM " : "ILBM"), 4);
  write_header (image, &settled, out);

  if (image->indexes != NULL)
    {
      guint palette = begin_chunk (out, "CMAP");

      rw_image_append_palette (image, 1u << settled.planes, out);
      end_chunk (out, palette);
    }

  write_body (image, &settled, out);
  end_chunk (out, form);
  return g_byte_array_free_to_bytes (out);
}
