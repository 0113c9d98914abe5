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
  int width;
  int height;
  int planes;
  gsize stride;
  gsize row_size;
  GByteArray *unpacked;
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

/* Returns how many bytes the runs of a compressed body stand for. Some programs let a run go on
 * into the next plane or row, so the body is unpacked as a whole. @out (nullable) gets the bytes,
 * less those of a last run that is cut off. */
static gsize
unpack (const Chunk *body, GByteArray *out)
{
  gsize total = 0;

  for (gsize at = 0; at + 2 <= body->size;)
    {
      guint code = body->data[at++];
      guint length = code < 128 ? code + 1 : 257 - code;

      if (code == 128)
        continue;

      if (out != NULL && code > 128)
        memset (g_byte_array_set_size (out, total + length)->data + total, body->data[at], length);
      else if (out != NULL && length <= body->size - at)
        g_byte_array_append (out, body->data + at, length);
      total += length;
      at += code < 128 ? length : 1;
    }
  return total;
}

static gboolean
read_header (Reader *self, GError **error)
{
  const guint8 *header = self->header.data;

  self->width = rw_get_be16 (header + RW_IFF_AT_WIDTH);
  self->height = rw_get_be16 (header + RW_IFF_AT_HEIGHT);
  self->planes = header[RW_IFF_AT_PLANES];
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
  return TRUE;
}

/* Works out the length of a row, and leaves a body that holds all the rows uncompressed. */
static gboolean
read_body (Reader *self, GError **error)
{
  gboolean masked = self->header.data[RW_IFF_AT_MASKING] == RW_IFF_MASK_PLANE;
  gboolean compressed = self->header.data[RW_IFF_AT_COMPRESSION] == RW_IFF_BYTE_RUN;
  gsize total = compressed ? unpack (&self->body, NULL) : self->body.size;

  self->stride = rw_iff_stride (self->width, self->chunky);
  /* Deluxe Paint pads the rows of a PBM to an even length, and other programs do not. */
  if (self->chunky && self->width % 2 == 1 && total == (self->stride + 1) * self->height)
    self->stride++;

  self->row_size = self->stride * (self->chunky ? 1 : self->planes + masked);
  if (total > self->row_size * self->height + 1 && total >= self->row_size * (self->height + 1))
    return rw_image_fail_long (self->width, self->height, error);

  if (compressed && total >= self->row_size * self->height)
    {
      unpack (&self->body, self->unpacked);
      self->body = (Chunk){ self->unpacked->data, self->unpacked->len };
    }
  return MIN (total, self->body.size) >= self->row_size * self->height
         || rw_image_fail_short (self->width, self->height, error);
}

static void
store_row (const Reader *self, RwImage *image, int y)
{
  const guint8 *row = self->body.data + y * self->row_size;

  for (gsize x = 0, at = (gsize) y * self->width; x < (gsize) self->width; x++, at++)
    {
      guint32 value = self->chunky ? row[x] : self->planes == 24 ? RW_OPAQUE : 0;

      for (int plane = 0; !self->chunky && plane < self->planes; plane++)
        value |= rw_get_bits (row + plane * self->stride, x, 1)
                 << (image->indexes != NULL ? plane : rw_iff_colour_bit (plane));

      if (image->indexes != NULL)
        image->indexes[at] = value;
      else
        image->pixels[at] = value;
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

RwImage *
rw_iff_read (GBytes *bytes, GError **error)
{
  g_autoptr (GByteArray) unpacked = g_byte_array_new ();
  Reader reader = { .chunky = rw_iff_is_chunky (bytes), .unpacked = unpacked };

  if (!find_chunks (&reader, bytes, error) || !read_header (&reader, error)
      || !read_body (&reader, error))
    return NULL;

  RwImage *image = rw_image_allocate (reader.width, reader.height, reader.planes <= 8, error);
  for (int y = 0; image != NULL && y < reader.height; y++)
    store_row (&reader, image, y);
  if (image != NULL && image->indexes != NULL)
    read_palette (&reader, image);
  return image;
}
