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

static guint
get_bit (const RwImage *image, gsize at, int plane)
{
  if (image->indexes != NULL)
    return image->indexes[at] >> plane & 1;
  return image->pixels[at] >> rw_iff_colour_bit (plane) & 1;
}

static void
write_body (const RwImage *image, gboolean chunky, int planes, GByteArray *out)
{
  gsize width = image->width, stride = rw_iff_stride (width, chunky);
  g_autofree guint8 *row = g_malloc (stride);
  guint start = begin_chunk (out, "BODY");

  for (gsize at = 0; at < width * image->height; at += width)
    if (chunky)
      pack (image->indexes + at, width, out);
    else
      for (int plane = 0; plane < planes; plane++)
        {
          memset (row, 0, stride);
          for (gsize x = 0; x < width; x++)
            row[x / 8] |= get_bit (image, at + x, plane) << (7 - x % 8);
          pack (row, stride, out);
        }
  end_chunk (out, start);
}

static void
write_header (const RwImage *image, int planes, GByteArray *out)
{
  guint8 header[RW_IFF_HEADER_SIZE] = {
    [RW_IFF_AT_PLANES] = planes,
    [RW_IFF_AT_COMPRESSION] = RW_IFF_BYTE_RUN,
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

static GBytes *
write_form (const RwImage *image, gboolean chunky, int planes)
{
  GByteArray *out = g_byte_array_new ();
  guint form = begin_chunk (out, "FORM");

  g_byte_array_append (out, (const guint8 *) (chunky ? "PBM " : "ILBM"), 4);
  write_header (image, planes, out);

  if (image->indexes != NULL)
    {
      guint palette = begin_chunk (out, "CMAP");

      rw_image_append_palette (image, 1u << planes, out);
      end_chunk (out, palette);
    }

  write_body (image, chunky, planes, out);
  end_chunk (out, form);
  return g_byte_array_free_to_bytes (out);
}

GBytes *
rw_iff_write_ilbm (const RwImage *image, GError **error)
{
  return write_form (
      image, FALSE,
      image->indexes != NULL ? (int) g_bit_storage (rw_image_count_entries (image) - 1) : 24);
}

GBytes *
rw_iff_write_pbm (const RwImage *image, GError **error)
{
  if (image->indexes != NULL)
    return write_form (image, TRUE, 8);

  g_set_error (error, RW_ERROR, RW_ERROR_REFUSED,
               _ ("A PBM file cannot hold a true-colour picture"));
  return NULL;
}
