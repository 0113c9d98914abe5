/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/rw-bmp.h"

#include "formats/rw-image-private.h"
#include "util/rw-endian.h"
#include "util/rw-error.h"

#include <glib/gi18n.h>
#include <string.h>

#define FILE_HEADER_SIZE 14
#define INFO_HEADER_SIZE 40
#define OS2_HEADER_SIZE 12
#define HEADERS_SIZE (FILE_HEADER_SIZE + INFO_HEADER_SIZE)
#define COMPRESSION_NONE 0
#define COMPRESSION_RLE8 1
#define COMPRESSION_RLE4 2
#define COMPRESSION_BIT_FIELDS 3

typedef struct
{
  int width;
  int height;
  gboolean top_down;
  guint depth;
  gboolean run_length;
  gsize palette_offset;
  gsize entry_size;
  guint n_colours;
  gsize pixel_offset;
  gsize stride;
} Layout;

/* In run-length data, what follows a count of 0. Anything higher counts literal pixels. */
enum
{
  END_OF_ROW,
  END_OF_PICTURE,
  SKIP
};

static guint32
read_colour (const guint8 *at)
{
  return rw_rgb (at[2], at[1], at[0]);
}

/* Paint programs often spell out the usual order of the channels as bit fields. */
static gboolean
is_known (const guint8 *data, gsize size, guint32 compression, guint depth)
{
  if (compression == COMPRESSION_BIT_FIELDS && depth == 32 && size >= HEADERS_SIZE + 12)
    return rw_get_le32 (data + HEADERS_SIZE) == 0xff0000
           && rw_get_le32 (data + HEADERS_SIZE + 4) == 0xff00
           && rw_get_le32 (data + HEADERS_SIZE + 8) == 0xff;
  if (compression == COMPRESSION_RLE8 || compression == COMPRESSION_RLE4)
    return depth == (compression == COMPRESSION_RLE8 ? 8 : 4);
  return compression == COMPRESSION_NONE
         && (depth == 1 || depth == 4 || depth == 8 || depth == 24 || depth == 32);
}

gsize
rw_bmp_get_header_size (GBytes *bytes)
{
  gsize size;
  const guint8 *data = g_bytes_get_data (bytes, &size);

  return size >= FILE_HEADER_SIZE + 4 && memcmp (data, "BM", 2) == 0
             ? rw_get_le32 (data + FILE_HEADER_SIZE)
             : 0;
}

gboolean
rw_bmp_probe (GBytes *bytes)
{
  return rw_bmp_get_header_size (bytes) != 0;
}

static gboolean
read_layout (const guint8 *data, gsize size, Layout *layout, GError **error)
{
  if (size < 2 || memcmp (data, "BM", 2) != 0)
    return rw_fail (error, RW_ERROR_INVALID, _ ("This is not a Windows bitmap"));

  gboolean os2 =
      size >= FILE_HEADER_SIZE + OS2_HEADER_SIZE && rw_get_le32 (data + 14) == OS2_HEADER_SIZE;
  if (!os2 && size < HEADERS_SIZE)
    return rw_fail (error, RW_ERROR_INVALID, _ ("The bitmap ends within its header"));

  gsize header_size = rw_get_le32 (data + 14);
  gint64 width = os2 ? rw_get_le16 (data + 18) : (gint32) rw_get_le32 (data + 18);
  gint64 height = os2 ? rw_get_le16 (data + 20) : (gint32) rw_get_le32 (data + 22);
  guint depth = rw_get_le16 (data + (os2 ? 24 : 28));
  guint32 compression = os2 ? COMPRESSION_NONE : rw_get_le32 (data + 30);

  if ((!os2 && header_size < INFO_HEADER_SIZE) || !is_known (data, size, compression, depth))
    return rw_fail (error, RW_ERROR_INVALID,
                    _ ("The bitmap is of a rare kind; save it uncompressed, with 24 "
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
    .run_length = compression == COMPRESSION_RLE8 || compression == COMPRESSION_RLE4,
    .entry_size = os2 ? 3 : 4,
    .palette_offset = FILE_HEADER_SIZE + header_size,
    .pixel_offset = rw_get_le32 (data + 10),
    .stride = ((gsize) width * depth + 31) / 32 * 4,
  };
  if (depth <= 8)
    {
      guint32 used = os2 ? 0 : rw_get_le32 (data + 46);
      layout->n_colours = used == 0 ? 1u << depth : MIN (used, 1u << depth);
    }

  if (layout->palette_offset + (gsize) layout->n_colours * layout->entry_size > size
      || layout->pixel_offset > size
      || (!layout->run_length
          && (size - layout->pixel_offset) / layout->stride < (gsize) layout->height))
    return rw_fail (error, RW_ERROR_INVALID,
                    _ ("The bitmap is cut short: it is too small for %d × %d pixels"),
                    layout->width, layout->height);

  return TRUE;
}

/* Returns FALSE if the data ends before the picture. Pixels that it skips keep index 0. */
static gboolean
expand_runs (const Layout *layout, const guint8 *in, const guint8 *end, RwImage *image)
{
  gsize x = 0;

  for (int y = 0; y < layout->height;)
    {
      if (end - in < 2)
        return FALSE;

      gboolean literal = in[0] == 0 && in[1] > SKIP;
      gsize count = literal ? in[1] : in[0];
      gsize extra = literal                       ? (count * layout->depth + 15) / 16 * 2
                    : in[0] == 0 && in[1] == SKIP ? 2
                                                  : 0;
      guint8 *row =
          image->indexes + (gsize) (layout->top_down ? y : layout->height - 1 - y) * layout->width;
      if ((gsize) (end - in) < 2 + extra)
        return FALSE;

      for (gsize i = 0; i < count && x < (gsize) layout->width; i++)
        row[x++] = literal ? rw_get_bits (in + 2, i, layout->depth)
                           : rw_get_bits (in + 1, i % (8 / layout->depth), layout->depth);
      if (count == 0 && in[1] == END_OF_PICTURE)
        break;
      if (count == 0)
        {
          x = in[1] == SKIP ? x + in[2] : 0;
          y += in[1] == SKIP ? in[3] : 1;
        }
      in += 2 + extra;
    }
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
    image->palette[i] = i < layout.n_colours
                            ? read_colour (data + layout.palette_offset + i * layout.entry_size)
                            : RW_OPAQUE;

  if (layout.run_length && !expand_runs (&layout, data + layout.pixel_offset, data + size, image))
    {
      rw_image_fail_short (layout.width, layout.height, error);
      rw_image_unref (image);
      return NULL;
    }
  for (int y = 0, at = 0; !layout.run_length && y < layout.height; y++)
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

GBytes *
rw_bmp_write (const RwImage *image)
{
  gsize stride = ((gsize) image->width * 3 + 3) / 4 * 4;
  gsize size = HEADERS_SIZE + stride * image->height;
  guint8 *data = g_malloc0 (size);

  data[0] = 'B';
  data[1] = 'M';
  rw_put_le32 (data + 2, size);
  rw_put_le32 (data + 10, HEADERS_SIZE);
  rw_put_le32 (data + 14, INFO_HEADER_SIZE);
  rw_put_le32 (data + 18, image->width);
  rw_put_le32 (data + 22, image->height);
  rw_put_le16 (data + 26, 1);
  rw_put_le16 (data + 28, 24);
  rw_put_le32 (data + 34, size - HEADERS_SIZE);

  for (int y = 0; y < image->height; y++)
    {
      guint8 *out = data + HEADERS_SIZE + stride * (image->height - 1 - y);

      for (int x = 0; x < image->width; x++)
        for (int shift = 0; shift < 24; shift += 8)
          *out++ = rw_image_get_pixel (image, x, y) >> shift;
    }
  return g_bytes_new_take (data, size);
}
