/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rw-fuzz.h"

#include "formats/rw-bmp.h"
#include "formats/rw-iff.h"
#include "formats/rw-image-formats.h"
#include "formats/rw-pcx.h"
#include "formats/rw-png.h"
#include "formats/rw-tga.h"
#include <string.h>

#define MAX_PIXELS 10000
#define BMP_HEADERS_SIZE 54
#define PNG_SIGNATURE_SIZE 8
/* A length, a type and a checksum. */
#define PNG_CHUNK_FRAME 12

static guint32
take_crc (const guint8 *data, gsize size)
{
  guint32 crc = G_MAXUINT32;

  for (gsize i = 0; i < size; i++)
    {
      crc ^= data[i];
      for (int bit = 0; bit < 8; bit++)
        crc = crc >> 1 ^ (crc & 1 ? 0xedb88320 : 0);
    }

  return ~crc;
}

/* Gives each chunk its right checksum, or libpng would refuse nearly every changed file. */
static GBytes *
seal_png (GBytes *input)
{
  gsize size = g_bytes_get_size (input);
  guint8 *data = g_memdup2 (g_bytes_get_data (input, NULL), size);

  for (gsize at = PNG_SIGNATURE_SIZE; at + PNG_CHUNK_FRAME <= size;)
    {
      guint32 word;

      memcpy (&word, data + at, sizeof word);

      gsize length = GUINT32_FROM_BE (word);

      if (length > size - at - PNG_CHUNK_FRAME)
        break;

      word = GUINT32_TO_BE (take_crc (data + at + 4, length + 4));
      at += length + PNG_CHUNK_FRAME;
      memcpy (data + at - sizeof word, &word, sizeof word);
    }

  return g_bytes_new_take (data, size);
}

static void
assert_reads_back (const RwImage *image, const RwImageFormat *format)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = format->write (image, &error);

  if (!rw_fuzz_expect (bytes != NULL, &error))
    return;

  g_autoptr (RwImage) again = rw_image_read (bytes, &error);

  g_assert_no_error (error);
  g_assert_true (again->width == image->width && again->height == image->height);

  /* Only PNG keeps transparency. */
  for (int y = 0; y < image->height; y++)
    for (int x = 0; x < image->width; x++)
      g_assert_cmphex (rw_image_get_pixel (again, x, y) << 8, ==,
                       rw_image_get_pixel (image, x, y) << 8);
}

void
rw_fuzz_pictures (GBytes *input)
{
  static const char *const written[] = { "png", "pcx", "iff", "pbm" };
  g_autoptr (GBytes) bytes = rw_png_probe (input) ? seal_png (input) : g_bytes_ref (input);
  g_autoptr (GRand) dice = rw_fuzz_new_dice (input);
  g_autoptr (GError) error = NULL;
  gboolean is_bmp =
      g_bytes_get_size (bytes) >= 2 && memcmp (g_bytes_get_data (bytes, NULL), "BM", 2) == 0;
  g_autoptr (RwImage) image =
      is_bmp ? rw_bmp_read (bytes, NULL, &error) : rw_image_read (bytes, &error);

  if (rw_fuzz_expect (image != NULL, &error) && image->width * image->height <= MAX_PIXELS)
    assert_reads_back (image,
                       rw_image_format_find (written[rw_fuzz_roll (dice, G_N_ELEMENTS (written))]));
}

GBytes *
rw_fuzz_build_bmp (guint8 width, guint8 height, guint8 depth)
{
  gsize offset = BMP_HEADERS_SIZE + (depth <= 8 ? 4u << depth : 0);
  gsize size = offset + ((gsize) width * depth + 31) / 32 * 4 * height;
  const guint8 headers[BMP_HEADERS_SIZE] = { 'B',           'M',       [10] = offset & 0xff,
                                             offset >> 8,   [14] = 40, [18] = width,
                                             [22] = height, [26] = 1,  [28] = depth };
  guint8 *data = g_malloc0 (size);

  memcpy (data, headers, sizeof headers);
  return g_bytes_new_take (data, size);
}

static void
add_formats (GPtrArray *seeds, const RwImage *image)
{
  g_ptr_array_add (seeds, rw_png_write (image, NULL));
  g_ptr_array_add (seeds, rw_pcx_write (image, NULL));
  g_ptr_array_add (seeds, rw_iff_write_ilbm (image, NULL));
  if (image->indexes != NULL)
    g_ptr_array_add (seeds, rw_iff_write_pbm (image, NULL));
}

void
rw_fuzz_seed_pictures (GPtrArray *seeds)
{
  static const guint depths[] = { 1, 4, 8, 24, 32 };
  g_autoptr (RwImage) indexed = rw_image_new_indexed (9, 4, NULL);
  g_autoptr (RwImage) direct = rw_image_new (9, 4, NULL);

  indexed->n_colours = 6;
  for (guint i = 0; i < 9 * 4; i++)
    {
      indexed->indexes[i] = i / 6;
      direct->pixels[i] = indexed->palette[i / 6] = 0xff102030 + i / 6 * 0x201008;
    }

  add_formats (seeds, indexed);
  add_formats (seeds, direct);
  for (int depth = 16; depth <= 32; depth += 8)
    g_ptr_array_add (seeds, rw_tga_write (direct, depth));
  for (gsize i = 0; i < G_N_ELEMENTS (depths); i++)
    g_ptr_array_add (seeds, rw_fuzz_build_bmp (2, 2, depths[i]));
}
