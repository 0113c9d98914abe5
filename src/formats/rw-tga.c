/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/rw-tga.h"
#include "formats/rw-image-private.h"
#include "util/rw-endian.h"
#include "util/rw-error.h"
#include <glib/gi18n.h>

#define HEADER_SIZE 18
#define LONGEST_PACKET 128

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
      return data[16] == 8 || data[16] == 16;
    default:
      return FALSE;
    }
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

/* (transfer full) (nullable): the pixels in the file's own order and size, with any runs spelt
 * out, or NULL if the file ends too soon. */
static guint8 *
unpack_pixels (const Header *header)
{
  gsize step = header->pixel_size;
  gsize size = (gsize) header->width * (gsize) header->height * step;
  const guint8 *in = header->pixels;
  gsize available = (gsize) (header->end - in);

  if (size > (header->run_length ? available * LONGEST_PACKET : available))
    return NULL;
  if (!header->run_length)
    return g_memdup2 (in, size);

  g_autofree guint8 *out = g_malloc (size);
  for (gsize done = 0; done < size;)
    {
      guint packet = in < header->end ? *in++ : 0;
      gsize length = MIN ((packet % LONGEST_PACKET + 1) * step, size - done);
      gsize stored = packet >= LONGEST_PACKET ? step : length;

      if (stored > (gsize) (header->end - in))
        return NULL;

      for (gsize i = 0; i < length; i += stored)
        memcpy (out + done + i, in, stored);
      in += stored;
      done += length;
    }
  return g_steal_pointer (&out);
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
        return RW_OPAQUE;
      in = header->map + entry * header->colour_size;
    }

  if (header->colour_size == 1)
    return RW_OPAQUE | *in * 0x010101u;
  if (header->type == TYPE_GREY)
    return (guint32) in[1] << 24 | *in * 0x010101u;
  if (header->colour_size == 2)
    return rw_rgb (widen (in[1] >> 2), widen (rw_get_le16 (in) >> 5), widen (in[0]));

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
  if (header.type == TYPE_GREY)
    return header.colour_size == 1 ? 24 : 32;
  return (int) header.colour_size * 8;
}

RwImage *
rw_tga_read (GBytes *bytes, GError **error)
{
  Header header;
  if (!read_header (bytes, &header, error))
    return NULL;

  g_autofree guint8 *pixels = unpack_pixels (&header);
  const guint8 *in = pixels;
  if (pixels == NULL)
    {
      g_set_error (error, RW_ERROR, RW_ERROR_INVALID, _ ("The TGA picture is cut off at byte %zu"),
                   g_bytes_get_size (bytes));
      return NULL;
    }

  RwImage *image = rw_image_new (header.width, header.height, error);
  for (int y = 0; image != NULL && y < header.height; y++)
    {
      gsize row = header.descriptor & TOP_FIRST ? y : header.height - 1 - y;
      guint32 *out = image->pixels + row * header.width;

      for (int x = 0; x < header.width; x++, in += header.pixel_size)
        out[header.descriptor & RIGHT_FIRST ? header.width - 1 - x : x] =
            decode_pixel (&header, in);
    }
  return image;
}

GBytes *
rw_tga_write (const RwImage *image, int depth)
{
  g_return_val_if_fail (depth == 16 || depth == 24 || depth == 32, NULL);

  gsize size = HEADER_SIZE + (gsize) image->width * (gsize) image->height * (gsize) (depth / 8);
  guint8 *data = g_malloc0 (size);
  guint8 *out = data + HEADER_SIZE;

  data[2] = TYPE_TRUE_COLOUR;
  rw_put_le16 (data + 12, image->width);
  rw_put_le16 (data + 14, image->height);
  data[16] = depth;
  /* Paint programs take a 16-bit file that declares its spare bit as alpha to be transparent. */
  data[17] = depth == 32 ? 8 : 0;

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
