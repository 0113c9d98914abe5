/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/rw-iff-private.h"
#include "formats/rw-iff.h"
#include "formats/rw-image-private.h"
#include "util/rw-endian.h"
#include "util/rw-error.h"
#include <glib/gi18n.h>

enum
{
  FORM_HEADER_SIZE = 12,
  CHUNK_HEADER_SIZE = 8,
  MODE_HALF_BRIGHT = 0x80,
  MODE_HOLD_AND_MODIFY = 0x800
};

typedef struct
{
  const guint8 *data;
  gsize size;
} Chunk;

typedef struct
{
  Chunk header;
  Chunk palette;
  Chunk body;
  guint32 mode;

  gboolean chunky;
  gboolean compressed;
  int width;
  int height;
  int planes;
  gsize stride;
  gsize row_size;

  /* Some programs let a run go on into the next plane or row, so it is kept between them. */
  gsize at;
  gsize literals;
  gsize repeats;
  guint8 value;
} Reader;

static gboolean
is_form (GBytes *bytes, const char *type)
{
  gsize size;
  const guint8 *data = g_bytes_get_data (bytes, &size);

  return size >= FORM_HEADER_SIZE && memcmp (data, "FORM", 4) == 0
         && memcmp (data + 8, type, 4) == 0;
}

gboolean
rw_iff_is_chunky (GBytes *bytes)
{
  return is_form (bytes, "PBM ");
}

gboolean
rw_iff_probe (GBytes *bytes)
{
  return is_form (bytes, "ILBM") || rw_iff_is_chunky (bytes);
}

/* The length of the whole form is often a little wrong, so only those of the chunks count. */
static gboolean
find_chunks (Reader *self, GBytes *bytes, GError **error)
{
  gsize size;
  const guint8 *data = g_bytes_get_data (bytes, &size);

  for (gsize at = FORM_HEADER_SIZE; at + CHUNK_HEADER_SIZE <= size;)
    {
      const guint8 *id = data + at;
      Chunk chunk = { id + CHUNK_HEADER_SIZE, rw_get_be32 (id + 4) };

      if (chunk.size > size - at - CHUNK_HEADER_SIZE && self->body.data != NULL)
        break;
      if (chunk.size > size - at - CHUNK_HEADER_SIZE)
        return rw_fail (
            error, RW_ERROR_INVALID,
            _ ("The picture is cut off: the chunk at byte %u is longer than the rest of the file"),
            (guint) at);

      if (memcmp (id, "BMHD", 4) == 0)
        self->header = chunk;
      else if (memcmp (id, "CMAP", 4) == 0)
        self->palette = chunk;
      else if (memcmp (id, "CAMG", 4) == 0 && chunk.size >= 4)
        self->mode = rw_get_be32 (chunk.data);
      else if (memcmp (id, "BODY", 4) == 0)
        self->body = chunk;

      at += CHUNK_HEADER_SIZE + chunk.size;
      /* A chunk of odd length is padded, but not by every program. */
      if (chunk.size % 2 == 1 && at < size && !g_ascii_isupper (data[at]))
        at++;
    }

  if (self->body.data == NULL)
    return rw_fail (error, RW_ERROR_INVALID,
                    _ ("The picture is cut off before its pixels (there is no BODY chunk)"));
  if (self->header.size < RW_IFF_HEADER_SIZE)
    return rw_fail (error, RW_ERROR_INVALID, _ ("The picture has no whole header (BMHD chunk)"));
  return TRUE;
}

static gsize
measure_body (const Reader *self)
{
  gsize total = 0;

  if (!self->compressed)
    return self->body.size;

  for (gsize at = 0; at + 2 <= self->body.size;)
    {
      guint code = self->body.data[at++];

      if (code != 128)
        {
          total += code < 128 ? code + 1 : 257 - code;
          at += code < 128 ? code + 1 : 1;
        }
    }
  return total;
}

static gboolean
read_header (Reader *self, GError **error)
{
  const guint8 *header = self->header.data;
  gboolean masked = header[RW_IFF_AT_MASKING] == RW_IFF_MASK_PLANE;

  self->width = rw_get_be16 (header + RW_IFF_AT_WIDTH);
  self->height = rw_get_be16 (header + RW_IFF_AT_HEIGHT);
  self->planes = header[RW_IFF_AT_PLANES];
  self->compressed = header[RW_IFF_AT_COMPRESSION] == RW_IFF_BYTE_RUN;
  if (!rw_image_check_size (self->width, self->height, error))
    return FALSE;

  if (self->planes < 1
      || (self->planes > 8 && (self->chunky || (self->planes != 24 && self->planes != 32))))
    return rw_fail (error, RW_ERROR_INVALID,
                    _ ("The picture's number of planes is %d; save it with 256 colours"),
                    self->planes);
  if (header[RW_IFF_AT_COMPRESSION] > RW_IFF_BYTE_RUN)
    return rw_fail (error, RW_ERROR_INVALID,
                    _ ("The picture uses compression method %d; save it with ByteRun1 or none"),
                    header[RW_IFF_AT_COMPRESSION]);
  /* Old programs leave rubbish in the mode; a real HAM picture also has a short palette. */
  if (!self->chunky && (self->mode & MODE_HOLD_AND_MODIFY) && self->planes >= 5 && self->planes <= 8
      && self->palette.size / 3 < 1u << self->planes)
    return rw_fail (error, RW_ERROR_INVALID,
                    _ ("The picture is in HAM mode, where a pixel is no palette index; save it "
                       "with 256 colours"));

  gsize total = measure_body (self);
  self->stride = rw_iff_stride (self->width, self->chunky);
  /* Deluxe Paint pads the rows of a PBM to an even length, and other programs do not. */
  if (self->chunky && self->width % 2 == 1 && total == (self->stride + 1) * self->height)
    self->stride++;

  self->row_size = self->stride * (self->chunky ? 1 : self->planes + masked);
  if (total > self->row_size * self->height + 1 && total >= self->row_size * (self->height + 1))
    return rw_image_fail_long (self->width, self->height, error);
  if (total < self->row_size * self->height)
    return rw_image_fail_short (self->width, self->height, error);
  return TRUE;
}

static gboolean
start_run (Reader *self)
{
  if (!self->compressed)
    {
      self->literals = self->body.size - self->at;
      return self->literals > 0;
    }
  if (self->at + 2 > self->body.size)
    return FALSE;

  guint code = self->body.data[self->at++];
  if (code < 128)
    self->literals = code + 1;
  else if (code > 128)
    {
      self->repeats = 257 - code;
      self->value = self->body.data[self->at++];
    }
  return self->literals <= self->body.size - self->at;
}

static gboolean
unpack_row (Reader *self, guint8 *row)
{
  for (gsize done = 0; done < self->row_size;)
    {
      if (self->literals > 0)
        {
          row[done++] = self->body.data[self->at++];
          self->literals--;
        }
      else if (self->repeats > 0)
        {
          row[done++] = self->value;
          self->repeats--;
        }
      else if (!start_run (self))
        return FALSE;
    }
  return TRUE;
}

static void
store_row (const Reader *self, const guint8 *row, RwImage *image, int y)
{
  gsize start = (gsize) y * self->width;

  if (self->chunky)
    {
      memcpy (image->indexes + start, row, self->width);
      return;
    }

  for (gsize x = 0; x < (gsize) self->width; x++)
    {
      guint32 value = self->planes == 24 ? RW_OPAQUE : 0;

      for (int plane = 0; plane < self->planes; plane++)
        if (row[plane * self->stride + x / 8] & 0x80 >> x % 8)
          value |= 1u << (image->indexes != NULL ? plane : rw_iff_colour_bit (plane));

      if (image->indexes != NULL)
        image->indexes[start + x] = value;
      else
        image->pixels[start + x] = value;
    }
}

static void
read_palette (const Reader *self, RwImage *image)
{
  if (self->palette.size < 3)
    {
      rw_image_set_greys (image, 1u << self->planes);
      return;
    }

  rw_image_set_palette (image, self->palette.data, MIN (self->palette.size / 3, 256));
  if ((self->mode & MODE_HALF_BRIGHT) && self->planes == 6)
    {
      for (int i = 0; i < 32; i++)
        image->palette[32 + i] = RW_OPAQUE | (image->palette[i] >> 1 & 0x7f7f7f);
      image->n_colours = 64;
    }
}

static gboolean
read_pixels (Reader *self, RwImage *image, GError **error)
{
  g_autofree guint8 *row = g_malloc0 (self->row_size);

  for (int y = 0; y < self->height; y++)
    {
      if (!unpack_row (self, row))
        return rw_image_fail_short (self->width, self->height, error);
      store_row (self, row, image, y);
    }

  if (image->indexes != NULL)
    read_palette (self, image);
  return TRUE;
}

RwImage *
rw_iff_read (GBytes *bytes, GError **error)
{
  Reader reader = { .chunky = rw_iff_is_chunky (bytes) };

  if (!rw_iff_probe (bytes))
    {
      g_set_error (error, RW_ERROR, RW_ERROR_INVALID, _ ("This is not an IFF picture"));
      return NULL;
    }
  if (!find_chunks (&reader, bytes, error) || !read_header (&reader, error))
    return NULL;

  g_autoptr (RwImage) image = reader.planes > 8
                                  ? rw_image_new (reader.width, reader.height, error)
                                  : rw_image_new_indexed (reader.width, reader.height, error);
  if (image == NULL || !read_pixels (&reader, image, error))
    return NULL;
  return g_steal_pointer (&image);
}
