/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/rw-pcx.h"
#include "formats/rw-image-private.h"
#include "util/rw-endian.h"
#include "util/rw-error.h"
#include <glib/gi18n.h>

enum
{
  HEADER_SIZE = 128,
  MAGIC = 10,
  PALETTE_MARK = 12,
  PALETTE_SIZE = 1 + 3 * 256,
  RUN_MARK = 0xc0,
  LONGEST_RUN = 63,
  /* Programs round a row up to 2, 4 or 8 bytes. Far more means that the width is wrong. */
  MOST_PADDING = 16,
};

enum
{
  AT_VERSION = 1,
  AT_ENCODING = 2,
  AT_BITS = 3,
  AT_LEFT = 4,
  AT_TOP = 6,
  AT_RIGHT = 8,
  AT_BOTTOM = 10,
  AT_DPI_X = 12,
  AT_DPI_Y = 14,
  AT_PALETTE = 16,
  AT_PLANES = 65,
  AT_STRIDE = 66,
  AT_PALETTE_KIND = 68,
};

typedef struct
{
  const guint8 *data;
  gsize size;
  int width;
  int height;
  int bits;
  int planes;
  gsize stride;
  gboolean compressed;

  /* Some programs let a run go on into the next row, so it is kept between rows. */
  gsize at;
  gsize run;
  guint8 value;
} Reader;

gboolean
rw_pcx_probe (GBytes *bytes)
{
  gsize size;
  const guint8 *data = g_bytes_get_data (bytes, &size);

  return size > AT_BITS && data[0] == MAGIC && data[AT_VERSION] <= 5 && data[AT_ENCODING] <= 1
         && (data[AT_BITS] == 1 || data[AT_BITS] == 2 || data[AT_BITS] == 4 || data[AT_BITS] == 8);
}

static gboolean
read_header (Reader *self, GError **error)
{
  const guint8 *data = self->data;

  if (self->size < HEADER_SIZE)
    return rw_fail (error, RW_ERROR_INVALID, _ ("The picture is cut off in its header"));

  self->width = rw_get_le16 (data + AT_RIGHT) - rw_get_le16 (data + AT_LEFT) + 1;
  self->height = rw_get_le16 (data + AT_BOTTOM) - rw_get_le16 (data + AT_TOP) + 1;
  self->bits = data[AT_BITS];
  self->planes = data[AT_PLANES];
  self->stride = rw_get_le16 (data + AT_STRIDE);
  self->compressed = data[AT_ENCODING] == 1;
  self->at = HEADER_SIZE;
  if (!rw_image_check_size (self->width, self->height, error))
    return FALSE;

  if (self->planes != 1 && !(self->bits == 1 && self->planes >= 2 && self->planes <= 4)
      && !(self->bits == 8 && (self->planes == 3 || self->planes == 4)))
    return rw_fail (error, RW_ERROR_INVALID,
                    _ ("The PCX header is damaged: it gives %d planes at a depth of %d"),
                    self->planes, self->bits);

  gsize needed = ((gsize) self->width * self->bits + 7) / 8;
  if (self->stride < needed || self->stride > needed + MOST_PADDING)
    return rw_fail (
        error, RW_ERROR_INVALID,
        _ ("The header gives a wrong size: a width of %d does not match a row length of %u"),
        self->width, (guint) self->stride);

  if (self->stride * self->planes * self->height > (self->size - HEADER_SIZE) * LONGEST_RUN / 2 + 1)
    return rw_image_fail_short (self->width, self->height, error);
  return TRUE;
}

static gboolean
unpack (Reader *self, guint8 *out, gsize count)
{
  for (gsize done = 0; done < count;)
    {
      if (self->run > 0)
        {
          out[done++] = self->value;
          self->run--;
          continue;
        }
      if (self->at >= self->size)
        return FALSE;

      self->value = self->data[self->at++];
      self->run = 1;
      if (self->compressed && self->value >= RUN_MARK)
        {
          if (self->at >= self->size)
            return FALSE;
          self->run = self->value - RUN_MARK;
          self->value = self->data[self->at++];
        }
    }
  return TRUE;
}

static void
store_row (const Reader *self, const guint8 *row, RwImage *image, int y)
{
  gsize stride = self->stride;

  for (gsize x = 0, at = (gsize) y * self->width; x < (gsize) self->width; x++, at++)
    if (image->indexes != NULL)
      for (int plane = 0; plane < self->planes; plane++)
        image->indexes[at] |= rw_get_bits (row + plane * stride, x, self->bits) << plane;
    else
      {
        guint32 alpha = self->planes == 4 ? row[3 * stride + x] : 0xff;

        image->pixels[at] = alpha << 24 | row[x] << 16 | row[stride + x] << 8 | row[2 * stride + x];
      }
}

static gboolean
read_closing_palette (Reader *self, RwImage *image, guint8 *row, GError **error)
{
  gsize left = self->size - self->at;
  gboolean at_end = self->size >= HEADER_SIZE + PALETTE_SIZE
                    && self->data[self->size - PALETTE_SIZE] == PALETTE_MARK;

  if (left == 0 && (self->data[AT_VERSION] < 5 || rw_get_le16 (self->data + AT_PALETTE_KIND) == 2))
    {
      rw_image_set_greys (image, 256);
      return TRUE;
    }
  if (left < PALETTE_SIZE && at_end)
    return rw_image_fail_short (self->width, self->height, error);
  if (left < PALETTE_SIZE)
    return rw_fail (error, RW_ERROR_INVALID, _ ("The picture is cut off in its palette"));

  /* Old transfer programs pad a file after its palette. */
  if (!at_end && self->data[self->at] == PALETTE_MARK)
    {
      rw_image_set_palette (image, self->data + self->at + 1, 256);
      return TRUE;
    }
  if (!at_end)
    return rw_fail (error, RW_ERROR_INVALID,
                    _ ("The picture has no palette after its pixels: it is cut off, or its header "
                       "gives a wrong size"));

  self->size -= PALETTE_SIZE;
  if (unpack (self, row, self->stride))
    return rw_image_fail_long (self->width, self->height, error);
  rw_image_set_palette (image, self->data + self->size + 1, 256);
  return TRUE;
}

static gboolean
read_pixels (Reader *self, RwImage *image, GError **error)
{
  g_autofree guint8 *row = g_malloc0_n (self->stride, self->planes);

  for (int y = 0; y < self->height; y++)
    {
      if (!unpack (self, row, self->stride * self->planes))
        return rw_image_fail_short (self->width, self->height, error);
      store_row (self, row, image, y);
    }

  if (image->indexes == NULL)
    return TRUE;
  if (self->bits == 8)
    return read_closing_palette (self, image, row, error);

  rw_image_set_palette (image, self->data + AT_PALETTE, 1u << (self->bits * self->planes));
  /* Black-and-white files often leave the palette blank. */
  if (image->n_colours == 2 && image->palette[0] == image->palette[1])
    rw_image_set_greys (image, 2);
  return TRUE;
}

RwImage *
rw_pcx_read (GBytes *bytes, GError **error)
{
  Reader reader = { .data = g_bytes_get_data (bytes, NULL), .size = g_bytes_get_size (bytes) };

  g_return_val_if_fail (rw_pcx_probe (bytes), NULL);

  if (!read_header (&reader, error))
    return NULL;

  g_autoptr (RwImage) image =
      rw_image_allocate (reader.width, reader.height, reader.bits * reader.planes <= 8, error);
  if (image == NULL || !read_pixels (&reader, image, error))
    return NULL;
  return g_steal_pointer (&image);
}

void
rw_pcx_pack (const guint8 *row, gsize count, GByteArray *out)
{
  for (gsize at = 0, run; at < count; at += run)
    {
      for (run = 1; run < LONGEST_RUN && at + run < count && row[at + run] == row[at];)
        run++;

      if (run > 1 || row[at] >= RUN_MARK)
        g_byte_array_append (out, &(guint8){ RUN_MARK + run }, 1);
      g_byte_array_append (out, row + at, 1);
    }
}

GBytes *
rw_pcx_write (const RwImage *image, GError **error)
{
  int planes = image->indexes != NULL ? 1 : 3;
  gsize stride = image->width + image->width % 2;
  guint8 header[HEADER_SIZE] = {
    MAGIC,           [AT_VERSION] = 5, [AT_ENCODING] = 1,    [AT_BITS] = 8,
    [AT_DPI_X] = 72, [AT_DPI_Y] = 72,  [AT_PLANES] = planes, [AT_PALETTE_KIND] = 1
  };
  g_autofree guint8 *row = g_malloc0 (stride);
  GByteArray *out = g_byte_array_new ();

  rw_put_le16 (header + AT_RIGHT, image->width - 1);
  rw_put_le16 (header + AT_BOTTOM, image->height - 1);
  rw_put_le16 (header + AT_STRIDE, stride);
  g_byte_array_append (out, header, sizeof header);

  for (gsize y = 0; y < (gsize) image->height; y++)
    for (int plane = 0; plane < planes; plane++)
      {
        for (gsize x = 0, at = y * image->width; x < (gsize) image->width; x++, at++)
          row[x] = image->indexes != NULL ? image->indexes[at]
                                          : image->pixels[at] >> (16 - 8 * plane) & 0xff;
        rw_pcx_pack (row, stride, out);
      }

  if (image->indexes != NULL)
    {
      g_byte_array_append (out, &(guint8){ PALETTE_MARK }, 1);
      rw_image_append_palette (image, 256, out);
    }
  return g_byte_array_free_to_bytes (out);
}

GBytes *
rw_pcx_index_rows (const guint8 *data, gsize size)
{
  Reader reader = { .data = data, .size = size };

  if (!read_header (&reader, NULL) || data[0] != MAGIC || reader.bits != 8 || reader.planes != 1
      || !reader.compressed)
    return NULL;

  gsize index_size = sizeof (RwPcxRows) + (reader.height + 1) * sizeof (guint32);
  g_autofree RwPcxRows *rows = g_malloc (index_size);
  g_autofree guint8 *row = g_malloc (reader.stride);
  rows->height = reader.height;
  rows->stride = reader.stride;
  rows->starts[0] = reader.at;
  for (int y = 0; y < reader.height; y++)
    {
      if (!unpack (&reader, row, reader.stride) || reader.run > 0)
        return NULL;
      rows->starts[y + 1] = reader.at;
    }
  return size - reader.at == PALETTE_SIZE ? g_bytes_new_take (g_steal_pointer (&rows), index_size)
                                          : NULL;
}

void
rw_pcx_rows_find_runs (const RwPcxRows *self, const guint8 *data, int y, int *first, int *end,
                       gsize *from, gsize *to)
{
  int wanted = *first;
  int x = 0;

  for (*to = self->starts[y]; x < *end;)
    {
      gboolean is_run = data[*to] >= RUN_MARK;

      if (x <= wanted)
        {
          *first = x;
          *from = *to;
        }
      x += is_run ? data[*to] - RUN_MARK : 1;
      *to += is_run ? 2 : 1;
    }
  *end = x;
}

gboolean
rw_pcx_rows_is_black (const RwPcxRows *self, const guint8 *data, int index)
{
  const guint8 *colour = data + self->starts[self->height] + 1 + (gsize) 3 * index;

  return (colour[0] | colour[1] | colour[2]) == 0;
}
