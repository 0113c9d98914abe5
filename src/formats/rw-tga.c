/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/rw-tga.h"
#include "formats/rw-image-private.h"
#include "util/rw-endian.h"
#include "util/rw-error.h"
#include <glib/gi18n.h>

enum
{
  HEADER_SIZE = 18,
  LONGEST_PACKET = 128
};
enum
{
  TYPE_MAPPED = 1,
  TYPE_TRUE_COLOUR = 2,
  TYPE_GREY = 3,
  TYPE_RUN_LENGTH = 8
};
enum
{
  ALPHA_BITS = 0x0f,
  RIGHT_FIRST = 0x10,
  TOP_FIRST = 0x20
};

typedef struct
{
  int type;
  gboolean run_length;
  int width;
  int height;
  int descriptor;
  gsize pixel_size;
  gsize colour_size;
  const guint8 *map;
  guint map_first;
  guint map_length;
  const guint8 *pixels;
  const guint8 *end;
} Header;

static gboolean
is_colour_depth (int depth)
{
  return depth == 15 || depth == 16 || depth == 24 || depth == 32;
}

static gboolean
has_known_layout (const guint8 *data)
{
  if (data[1] > 1)
    return FALSE;

  switch (data[2] & ~TYPE_RUN_LENGTH)
    {
    case TYPE_MAPPED:
      return data[1] == 1 && data[16] == 8 && is_colour_depth (data[7]);
    case TYPE_TRUE_COLOUR:
      return is_colour_depth (data[16]);
    case TYPE_GREY:
      return data[16] == 8;
    default:
      return FALSE;
    }
}

static gboolean
fail_cut_off (GBytes *bytes, GError **error)
{
  return rw_fail (error, RW_ERROR_INVALID, _ ("The TGA picture is cut off at byte %zu"),
                  g_bytes_get_size (bytes));
}

static gboolean
read_header (GBytes *bytes, Header *header, GError **error)
{
  gsize size = 0;
  const guint8 *data = g_bytes_get_data (bytes, &size);

  if (size < HEADER_SIZE)
    return rw_fail (error, RW_ERROR_INVALID, _ ("The file is too short to be a TGA picture"));
  if (!has_known_layout (data))
    return rw_fail (error, RW_ERROR_INVALID, _ ("The file is not a TGA picture"));

  gsize entry_size = data[1] ? (data[7] + 7u) / 8 : 0;
  gsize map_start = (gsize) HEADER_SIZE + data[0];
  gsize pixels_start = map_start + entry_size * rw_get_le16 (data + 5);

  *header = (Header){
    .type = data[2] & ~TYPE_RUN_LENGTH,
    .run_length = (data[2] & TYPE_RUN_LENGTH) != 0,
    .width = rw_get_le16 (data + 12),
    .height = rw_get_le16 (data + 14),
    .descriptor = data[17],
    .pixel_size = (data[16] + 7u) / 8,
    .map = data + MIN (map_start, size),
    .map_first = rw_get_le16 (data + 3),
    .map_length = rw_get_le16 (data + 5),
    .pixels = data + MIN (pixels_start, size),
    .end = data + size,
  };
  header->colour_size = header->type == TYPE_MAPPED ? entry_size : header->pixel_size;

  return rw_image_check_size (header->width, header->height, error);
}

/* (transfer full): the pixels in the file's own order and size, with any runs spelt out. */
static GBytes *
unpack_pixels (GBytes *bytes, const Header *header, GError **error)
{
  gsize step = header->pixel_size;
  gsize size = (gsize) header->width * (gsize) header->height * step;
  const guint8 *in = header->pixels;
  gsize available = (gsize) (header->end - in);

  if (size > (header->run_length ? available * LONGEST_PACKET : available))
    {
      fail_cut_off (bytes, error);
      return NULL;
    }
  if (!header->run_length)
    return g_bytes_new_static (in, size);

  g_autofree guint8 *out = g_malloc (size);
  for (gsize done = 0; done < size;)
    {
      guint packet = in < header->end ? *in++ : 0;
      gboolean repeats = packet >= LONGEST_PACKET;
      gsize length = MIN ((packet % LONGEST_PACKET + 1) * step, size - done);
      gsize stored = repeats ? step : length;

      if (stored > (gsize) (header->end - in))
        {
          fail_cut_off (bytes, error);
          return NULL;
        }

      for (gsize i = 0; i < length; i += stored)
        memcpy (out + done + i, in, stored);
      in += stored;
      done += length;
    }
  return g_bytes_new_take (g_steal_pointer (&out), size);
}

static const guint8 *
find_row (const Header *header, GBytes *pixels, int y)
{
  int row = header->descriptor & TOP_FIRST ? y : header->height - 1 - y;

  return (const guint8 *) g_bytes_get_data (pixels, NULL)
         + (gsize) row * (gsize) header->width * header->pixel_size;
}

static guint32
widen (guint five_bits)
{
  return (five_bits & 31) << 3 | (five_bits & 31) >> 2;
}

static guint16
narrow (guint32 colour)
{
  return (colour >> 9 & 0x7c00) | (colour >> 6 & 0x03e0) | (colour >> 3 & 0x001f);
}

static guint32
decode_pixel (const Header *header, const guint8 *in)
{
  if (header->type == TYPE_MAPPED)
    {
      guint entry = *in - header->map_first;

      if (entry >= header->map_length)
        return 0xff000000;
      in = header->map + entry * header->colour_size;
    }

  if (header->colour_size == 1)
    return 0xff000000 | *in * 0x010101u;
  if (header->colour_size == 2)
    return 0xff000000 | widen (rw_get_le16 (in) >> 10) << 16 | widen (rw_get_le16 (in) >> 5) << 8
           | widen (rw_get_le16 (in));

  guint32 alpha = header->colour_size == 4 && (header->descriptor & ALPHA_BITS) ? in[3] : 0xff;
  return alpha << 24 | (guint32) in[2] << 16 | rw_get_le16 (in);
}

gboolean
rw_tga_probe (GBytes *bytes)
{
  return rw_tga_get_depth (bytes) != 0;
}

int
rw_tga_get_depth (GBytes *bytes)
{
  Header header;

  if (!read_header (bytes, &header, NULL))
    return 0;
  return header.colour_size == 1 ? 24 : (int) header.colour_size * 8;
}

RwImage *
rw_tga_read (GBytes *bytes, GError **error)
{
  Header header;
  if (!read_header (bytes, &header, error))
    return NULL;

  g_autoptr (GBytes) pixels = unpack_pixels (bytes, &header, error);
  RwImage *image = pixels != NULL ? rw_image_new (header.width, header.height, error) : NULL;
  if (image == NULL)
    return NULL;

  for (int y = 0; y < header.height; y++)
    {
      const guint8 *in = find_row (&header, pixels, y);
      guint32 *out = image->pixels + (gsize) y * (gsize) header.width;

      for (int x = 0; x < header.width; x++, in += header.pixel_size)
        out[header.descriptor & RIGHT_FIRST ? header.width - 1 - x : x] =
            decode_pixel (&header, in);
    }
  return image;
}

/* Bit 15 is an attribute, and no part of the colour. */
static void
copy_555_row (guint16 *out, const guint8 *in, gsize width)
{
  gsize x = 0;

  for (; G_BYTE_ORDER == G_LITTLE_ENDIAN && x + 4 <= width; x += 4)
    {
      guint64 four;

      memcpy (&four, in + 2 * x, sizeof four);
      four &= G_GUINT64_CONSTANT (0x7fff7fff7fff7fff);
      memcpy (out + x, &four, sizeof four);
    }
  for (; x < width; x++)
    out[x] = rw_get_le16 (in + 2 * x) & 0x7fff;
}

guint16 *
rw_tga_read_555 (GBytes *bytes, int *width, int *height, GError **error)
{
  Header header;
  if (!read_header (bytes, &header, error))
    return NULL;

  g_autoptr (GBytes) pixels = unpack_pixels (bytes, &header, error);
  if (pixels == NULL)
    return NULL;

  guint16 *words = g_new (guint16, (gsize) header.width * (gsize) header.height);
  gboolean mirrored = (header.descriptor & RIGHT_FIRST) != 0;

  for (int y = 0; y < header.height; y++)
    {
      const guint8 *in = find_row (&header, pixels, y);
      guint16 *out = words + (gsize) y * (gsize) header.width;

      if (header.pixel_size == 2 && !mirrored)
        copy_555_row (out, in, header.width);
      else
        for (int x = 0; x < header.width; x++, in += header.pixel_size)
          out[mirrored ? header.width - 1 - x : x] = narrow (decode_pixel (&header, in));
    }

  *width = header.width;
  *height = header.height;
  return words;
}

GBytes *
rw_tga_write (const RwImage *image, int depth)
{
  g_return_val_if_fail (depth == 16 || depth == 24 || depth == 32, NULL);

  gsize size = HEADER_SIZE + (gsize) image->width * (gsize) image->height * (gsize) (depth / 8);
  guint8 *data = g_malloc0 (size);
  guint8 *out = data + HEADER_SIZE;

  data[2] = TYPE_TRUE_COLOUR;
  data[12] = image->width & 0xff;
  data[13] = image->width >> 8;
  data[14] = image->height & 0xff;
  data[15] = image->height >> 8;
  data[16] = depth;
  data[17] = depth == 16 ? 1 : depth - 24;

  for (int y = image->height - 1; y >= 0; y--)
    for (int x = 0; x < image->width; x++)
      {
        guint32 colour = rw_image_get_pixel (image, x, y);

        if (depth == 16)
          colour = narrow (colour);
        for (int shift = 0; shift < depth; shift += 8)
          *out++ = colour >> shift;
      }
  return g_bytes_new_take (data, size);
}
