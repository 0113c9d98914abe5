/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/rw-pixbuf.h"

#include "formats/rw-image-formats.h"
#include "formats/rw-image-private.h"
#include "formats/rw-png.h"
#include "util/rw-error.h"
#include <gdk-pixbuf/gdk-pixbuf.h>
#include <glib/gi18n.h>

/* How far into a file the first element of an SVG is looked for. */
#define SVG_HEAD 4096

typedef struct
{
  int svg_side;
  GError *too_large;
} Loading;

static RwImage *
image_from_pixbuf (GdkPixbuf *pixbuf, GError **error)
{
  RwImage *image =
      rw_image_new (gdk_pixbuf_get_width (pixbuf), gdk_pixbuf_get_height (pixbuf), error);
  int n_channels = gdk_pixbuf_get_n_channels (pixbuf);

  for (int y = 0; image != NULL && y < image->height; y++)
    {
      const guint8 *in =
          gdk_pixbuf_read_pixels (pixbuf) + (gsize) y * gdk_pixbuf_get_rowstride (pixbuf);
      guint32 *out = image->pixels + (gsize) y * image->width;

      for (int x = 0; x < image->width; x++, in += n_channels)
        out[x] = (n_channels == 4 ? (guint32) in[3] : 0xffu) << 24 | (guint32) in[0] << 16
                 | (guint32) in[1] << 8 | in[2];
    }

  return image;
}

static void
size_prepared_cb (GdkPixbufLoader *loader, int width, int height, Loading *loading)
{
  double scale = (double) loading->svg_side / MAX (MAX (width, height), 1);

  if (loading->svg_side > 0)
    gdk_pixbuf_loader_set_size (loader, MAX ((int) (width * scale + 0.5), 1),
                                MAX ((int) (height * scale + 0.5), 1));
  else if (loading->too_large == NULL && !rw_image_check_size (width, height, &loading->too_large))
    gdk_pixbuf_loader_set_size (loader, 0, 0);
}

static RwImage *
load (GBytes *bytes, const char *type, int svg_side, GError **error)
{
  g_autoptr (GError) failure = NULL;
  g_autoptr (GdkPixbufLoader) loader = gdk_pixbuf_loader_new_with_type (type, &failure);
  Loading loading = { .svg_side = svg_side };

  if (loader == NULL)
    {
      g_set_error_literal (error, RW_ERROR, RW_ERROR_INVALID, failure->message);
      return NULL;
    }

  g_signal_connect (loader, "size-prepared", G_CALLBACK (size_prepared_cb), &loading);
  if (gdk_pixbuf_loader_write_bytes (loader, bytes, &failure))
    gdk_pixbuf_loader_close (loader, &failure);

  GdkPixbuf *pixbuf = gdk_pixbuf_loader_get_pixbuf (loader);

  if (loading.too_large != NULL)
    {
      g_propagate_error (error, loading.too_large);
      return NULL;
    }
  if (failure != NULL || pixbuf == NULL)
    {
      g_set_error (error, RW_ERROR, RW_ERROR_INVALID, _ ("The picture is damaged: %s"),
                   failure != NULL ? g_strchomp (failure->message) : type);
      return NULL;
    }

  /* A camera stores a picture as the sensor saw it, and says which way is up. */
  g_autoptr (GdkPixbuf) upright = gdk_pixbuf_apply_embedded_orientation (pixbuf);

  return image_from_pixbuf (upright, error);
}

/* gdk-pixbuf fills in a JPEG that is cut off, so this looks for the marker after the pixels. */
static gboolean
check_jpeg_end (const guint8 *data, gsize size, GError **error)
{
  const guint8 start_of_scan = 0xda;
  gsize at = 2;

  while (at + 4 <= size && data[at] == 0xff && data[at + 1] != start_of_scan)
    at += data[at + 1] == 0xff ? 1 : 2 + ((gsize) data[at + 2] << 8 | data[at + 3]);

  return (at < size && memmem (data + at, size - at, "\xff\xd9", 2) != NULL)
         || rw_fail (error, RW_ERROR_INVALID, _ ("The picture is cut off at byte %u"),
                     (guint) size);
}

RwImage *
rw_pixbuf_read (GBytes *bytes, int svg_side, GError **error)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);

  if (rw_png_probe (bytes))
    return rw_png_read (bytes, error);
  if (size > 3 && memcmp (data, "\xff\xd8\xff", 3) == 0)
    return check_jpeg_end ((const guint8 *) data, size, error) ? load (bytes, "jpeg", 0, error)
                                                               : NULL;
  if (svg_side > 0 && size > 0
      && g_strstr_len (data, (gssize) MIN (size, SVG_HEAD), "<svg") != NULL)
    return load (bytes, "svg", svg_side, error);

  g_set_error_literal (error, RW_ERROR, RW_ERROR_INVALID,
                       svg_side > 0 ? _ ("This is not a PNG, JPEG or SVG picture")
                                    : _ ("This is not a PNG or JPEG picture"));
  return NULL;
}

RwImage *
rw_pixbuf_scale (const RwImage *image, int width, int height, GError **error)
{
  gsize count = (gsize) image->width * image->height;
  guint32 *rgba = g_new (guint32, count);

  for (gsize i = 0; i < count; i++)
    {
      guint32 pixel = image->indexes != NULL ? image->palette[image->indexes[i]] : image->pixels[i];

      rgba[i] = GUINT32_TO_BE (pixel << 8 | pixel >> 24);
    }

  g_autoptr (GBytes) bytes = g_bytes_new_take (rgba, count * sizeof *rgba);
  g_autoptr (GdkPixbuf) source = gdk_pixbuf_new_from_bytes (
      bytes, GDK_COLORSPACE_RGB, TRUE, 8, image->width, image->height, image->width * 4);
  g_autoptr (GdkPixbuf) scaled = gdk_pixbuf_scale_simple (
      source, width, height, width % image->width == 0 ? GDK_INTERP_NEAREST : GDK_INTERP_BILINEAR);

  if (scaled != NULL)
    return image_from_pixbuf (scaled, error);

  g_set_error (error, RW_ERROR, RW_ERROR_LIMIT,
               _ ("There is not enough memory for a picture of %d × %d"), width, height);
  return NULL;
}

RwImage *
rw_pixbuf_read_any (GBytes *bytes, int svg_side, GError **error)
{
  return rw_image_format_detect (bytes) != NULL ? rw_image_read (bytes, error)
                                                : rw_pixbuf_read (bytes, svg_side, error);
}
