/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/rw-image-formats.h"
#include "formats/rw-bmp.h"
#include "formats/rw-iff.h"
#include "formats/rw-pcx.h"
#include "formats/rw-png.h"
#include "formats/rw-tga.h"
#include "util/rw-error.h"
#include <glib/gi18n.h>

static RwImage *
read_bmp (GBytes *bytes, GError **error)
{
  return rw_bmp_read (bytes, NULL, error);
}

/* The first whose probe agrees is taken, so those with a weak signature or none come last. */
static const RwImageFormat formats[] = {
  { "png", "PNG", rw_png_probe, rw_png_read, rw_png_write },
  { "pbm", "IFF PBM", rw_iff_is_chunky, rw_iff_read, rw_iff_write_pbm },
  { "iff", "IFF ILBM", rw_iff_probe, rw_iff_read, rw_iff_write_ilbm },
  { "bmp", "BMP", rw_bmp_probe, read_bmp, NULL },
  { "pcx", "PCX", rw_pcx_probe, rw_pcx_read, rw_pcx_write },
  { "tga", "TGA", rw_tga_probe, rw_tga_read, NULL },
};

const RwImageFormat *
rw_image_format_find (const char *id)
{
  for (gsize i = 0; i < G_N_ELEMENTS (formats); i++)
    if (g_ascii_strcasecmp (formats[i].id, id) == 0)
      return &formats[i];
  return NULL;
}

const RwImageFormat *
rw_image_format_detect (GBytes *bytes)
{
  for (gsize i = 0; i < G_N_ELEMENTS (formats); i++)
    if (formats[i].probe (bytes))
      return &formats[i];
  return NULL;
}

RwImage *
rw_image_read (GBytes *bytes, GError **error)
{
  const RwImageFormat *format = rw_image_format_detect (bytes);

  if (format != NULL)
    return format->read (bytes, error);
  if (g_bytes_get_size (bytes) == 0)
    {
      g_set_error (error, RW_ERROR, RW_ERROR_INVALID, _ ("The picture's file is empty"));
      return NULL;
    }

  g_autoptr (GString) names = g_string_new (formats[0].name);
  for (gsize i = 1; i < G_N_ELEMENTS (formats); i++)
    g_string_append_printf (names, ", %s", formats[i].name);
  g_set_error (error, RW_ERROR, RW_ERROR_INVALID,
               _ ("This is not a picture in one of these formats: %s"), names->str);
  return NULL;
}
