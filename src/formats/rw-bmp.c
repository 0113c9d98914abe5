/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/rw-bmp.h"

#include "formats/rw-image-private.h"
#include "util/rw-endian.h"
#include "util/rw-error.h"

#include <glib/gi18n.h>
#include <string.h>

#define FILE_HEADER_SIZE 14
#define INFO_HEADER_SIZE 40
#define HEADERS_SIZE (FILE_HEADER_SIZE + INFO_HEADER_SIZE)
#define COMPRESSION_NONE 0
#define COMPRESSION_BIT_FIELDS 3

typedef struct
{
  int width;
  int height;
  gboolean top_down;
  guint depth;
  gsize palette_offset;
  guint n_colours;
  gsize pixel_offset;
  gsize stride;
} Layout;

static guint32
read_colour (const guint8 *at)
{
  return rw_rgb (at[2], at[1], at[0]);
}

/* Paint programs often spell out the usual order of the channels as bit fields. */
static gboolean
is_plain (const guint8 *data, gsize size, guint depth)
{
  guint32 compression = rw_get_le32 (data + 30);

  if (compression == COMPRESSION_BIT_FIELDS && depth == 32 && size >= HEADERS_SIZE + 12)
    return rw_get_le32 (data + HEADERS_SIZE) == 0xff0000
           && rw_get_le32 (data + HEADERS_SIZE + 4) == 0xff00
           && rw_get_le32 (data + HEADERS_SIZE + 8) == 0xff;

  return compression == COMPRESSION_NONE
         && (depth == 1 || depth == 4 || depth == 8 || depth == 24 || depth == 32);
}

static gboolean
read_layout (const guint8 *data, gsize size, Layout *layout, GError **error)
{
  if (size < 2 || memcmp (data, "BM", 2) != 0)
    return rw_fail (error, RW_ERROR_INVALID, _ ("This is not a Windows bitmap"));
  if (size < HEADERS_SIZE)
    return rw_fail (error, RW_ERROR_INVALID, _ ("The bitmap ends within its header"));

  gsize header_size = rw_get_le32 (data + 14);
  gint64 width = (gint32) rw_get_le32 (data + 18);
  gint64 height = (gint32) rw_get_le32 (data + 22);
  guint depth = rw_get_le16 (data + 28);

  if (header_size < INFO_HEADER_SIZE || !is_plain (data, size, depth))
    return rw_fail (error, RW_ERROR_INVALID,
                    _ ("The bitmap is compressed or of a rare kind; save it uncompressed, with 24 "
                       "bits to a pixel"));
  if (width < 1 || height == 0 || height == G_MININT32)
    return rw_fail (error, RW_ERROR_INVALID, _ ("The bitmap’s header gives it no size"));

  if (!rw_image_check_size ((int) width, (int) ABS (height), error))
    return FALSE;

  *layout = (Layout){
    .width = (int) width,
    .height = (int) ABS (height),
    .top_down = height < 0,
    .depth = depth,
    .palette_offset = FILE_HEADER_SIZE + header_size,
    .pixel_offset = rw_get_le32 (data + 10),
    .stride = ((gsize) width * depth + 31) / 32 * 4,
  };
  if (depth <= 8)
    {
      guint32 used = rw_get_le32 (data + 46);
      layout->n_colours = used == 0 ? 1u << depth : MIN (used, 1u << depth);
    }

  if (layout->palette_offset + (gsize) layout->n_colours * 4 > size || layout->pixel_offset > size
      || (size - layout->pixel_offset) / layout->stride < (gsize) layout->height)
    return rw_fail (error, RW_ERROR_INVALID,
                    _ ("The bitmap is cut short: it is too small for %d × %d pixels"),
                    layout->width, layout->height);

  return TRUE;
}

RwImage *
rw_bmp_read (GBytes *bytes, guint *depth, GError **error)
{
  gsize size;
  const guint8 *data = g_bytes_get_data (bytes, &size);
  Layout layout;

  if (!read_layout (data, size, &layout, error))
    return NULL;

  RwImage *image = rw_image_allocate (layout.width, layout.height, layout.depth <= 8, error);
  if (image == NULL)
    return NULL;

  image->n_colours = layout.depth <= 8 ? 1u << layout.depth : 0;
  for (gsize i = 0; i < image->n_colours; i++)
    image->palette[i] =
        i < layout.n_colours ? read_colour (data + layout.palette_offset + i * 4) : RW_OPAQUE;

  for (int y = 0, at = 0; y < layout.height; y++)
    {
      const guint8 *row = data + layout.pixel_offset
                          + (layout.top_down ? y : layout.height - 1 - y) * layout.stride;

      for (gsize x = 0; x < (gsize) layout.width; x++, at++)
        if (layout.depth <= 8)
          image->indexes[at] = rw_get_bits (row, x, layout.depth);
        else
          image->pixels[at] = read_colour (row + x * (layout.depth / 8));
    }

  if (depth != NULL)
    *depth = layout.depth;
  return image;
}
