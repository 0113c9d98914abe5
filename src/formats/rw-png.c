/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/rw-png.h"
#include "formats/rw-image-private.h"
#include "util/rw-error.h"
#include <glib/gi18n.h>
#include <png.h>

/* No deflate stream grows by more than this. */
#define BEST_COMPRESSION 1032
#define SIGNATURE_SIZE 8
/* Drawings repeat whole runs of pixels, which this finds as well as filters and more effort would.
 */
#define QUICK_LEVEL 2

/* libpng reports errors by longjmp(), so whatever must be freed lives here, in the caller's frame.
 */
typedef struct
{
  png_structp png;
  png_infop info;
  const guint8 *data;
  gsize size;
  gsize at;
  gboolean too_much_data;
  RwImage *image;
  GByteArray *out;
  gboolean is_hurried;
  GError **error;
} Codec;

static void
error_cb (png_structp png, const char *message)
{
  Codec *self = png_get_error_ptr (png);

  if (self->out != NULL)
    g_set_error (self->error, RW_ERROR, RW_ERROR_INVALID,
                 _ ("The PNG picture cannot be written: %s"), message);
  else if (self->image != NULL && g_str_equal (message, "Not enough image data"))
    rw_image_fail_short (self->image->width, self->image->height, self->error);
  else
    g_set_error (self->error, RW_ERROR, RW_ERROR_INVALID, _ ("The PNG picture is damaged: %s"),
                 message);
  png_longjmp (png, 1);
}

static void
warning_cb (png_structp png, const char *message)
{
  Codec *self = png_get_error_ptr (png);

  if (strstr (message, "Too much image data") != NULL)
    self->too_much_data = TRUE;
}

static void
read_cb (png_structp png, png_bytep out, size_t count)
{
  Codec *self = png_get_io_ptr (png);

  if (count > self->size - self->at)
    {
      g_set_error (self->error, RW_ERROR, RW_ERROR_INVALID, _ ("The picture is cut off at byte %u"),
                   (guint) self->size);
      png_longjmp (png, 1);
    }
  memcpy (out, self->data + self->at, count);
  self->at += count;
}

static void
write_cb (png_structp png, png_bytep data, size_t count)
{
  Codec *self = png_get_io_ptr (png);

  g_byte_array_append (self->out, data, count);
}

/* Without this, libpng would flush our data as if it were a FILE. */
static void
flush_cb (png_structp png)
{
}

gboolean
rw_png_probe (GBytes *bytes)
{
  gsize size;
  const guint8 *data = g_bytes_get_data (bytes, &size);

  return size >= SIGNATURE_SIZE && png_sig_cmp (data, 0, SIGNATURE_SIZE) == 0;
}

static png_bytep
get_row (const RwImage *image, int y)
{
  gsize start = (gsize) y * image->width;

  return image->indexes != NULL ? image->indexes + start : (png_bytep) (image->pixels + start);
}

/* Makes libpng's bytes those of a 0xAARRGGBB on this machine. */
static void
use_native_pixels (png_structp png, gboolean has_alpha)
{
  if (G_BYTE_ORDER == G_LITTLE_ENDIAN)
    png_set_bgr (png);
  else
    png_set_swap_alpha (png);

  if (!has_alpha)
    png_set_filler (png, 0xff,
                    G_BYTE_ORDER == G_LITTLE_ENDIAN ? PNG_FILLER_AFTER : PNG_FILLER_BEFORE);
}

static void
read_palette (Codec *self)
{
  png_colorp colours = NULL;
  png_bytep alphas = NULL;
  int n_colours = 0;
  int n_alphas = 0;

  png_get_PLTE (self->png, self->info, &colours, &n_colours);
  png_get_tRNS (self->png, self->info, &alphas, &n_alphas, NULL);
  rw_image_set_palette (self->image, (const guint8 *) colours, n_colours);
  for (int i = 0; i < n_alphas; i++)
    self->image->palette[i] = (self->image->palette[i] & ~RW_OPAQUE) | (guint32) alphas[i] << 24;
}

static gboolean
decode (Codec *self)
{
  png_structp png = self->png;

  png_set_read_fn (png, self, read_cb);
  /* The size is checked below, with a message that names our own limit. */
  png_set_user_limits (png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
  png_read_info (png, self->info);

  int width = (int) png_get_image_width (png, self->info);
  int height = (int) png_get_image_height (png, self->info);
  if (!rw_image_check_size (width, height, self->error))
    return FALSE;
  if (png_get_rowbytes (png, self->info) * height / BEST_COMPRESSION > self->size)
    return rw_image_fail_short (width, height, self->error);

  gboolean indexed = png_get_color_type (png, self->info) == PNG_COLOR_TYPE_PALETTE;
  self->image = rw_image_allocate (width, height, indexed, self->error);
  if (self->image == NULL)
    return FALSE;

  if (indexed)
    {
      read_palette (self);
      png_set_packing (png);
    }
  else
    {
      png_set_expand (png);
      png_set_scale_16 (png);
      png_set_gray_to_rgb (png);
      use_native_pixels (png, FALSE);
    }

  int passes = png_set_interlace_handling (png);
  png_read_update_info (png, self->info);
  for (int row = 0; row < passes * height; row++)
    png_read_row (png, get_row (self->image, row % height), NULL);
  png_read_end (png, NULL);
  return !self->too_much_data || rw_image_fail_long (width, height, self->error);
}

static gboolean
run_guarded (Codec *self, gboolean (*work) (Codec *self))
{
  if (self->png == NULL || self->info == NULL)
    return rw_fail (self->error, RW_ERROR_LIMIT,
                    _ ("There is not enough memory for a PNG picture"));
  if (setjmp (png_jmpbuf (self->png)))
    return FALSE;
  return work (self);
}

RwImage *
rw_png_read (GBytes *bytes, GError **error)
{
  Codec codec = { .data = g_bytes_get_data (bytes, NULL),
                  .size = g_bytes_get_size (bytes),
                  .error = error };

  if (!rw_png_probe (bytes))
    {
      g_set_error (error, RW_ERROR, RW_ERROR_INVALID, _ ("This is not a PNG picture"));
      return NULL;
    }

  codec.png = png_create_read_struct (PNG_LIBPNG_VER_STRING, &codec, error_cb, warning_cb);
  codec.info = png_create_info_struct (codec.png);
  if (!run_guarded (&codec, decode))
    g_clear_pointer (&codec.image, rw_image_unref);
  png_destroy_read_struct (&codec.png, &codec.info, NULL);
  return codec.image;
}

static void
write_palette (Codec *self)
{
  const RwImage *image = self->image;
  guint count = rw_image_count_entries (image);
  png_color colours[256];
  png_byte alphas[256];
  guint n_alphas = 0;

  for (guint i = 0; i < count; i++)
    {
      guint32 colour = image->palette[i];

      colours[i] = (png_color){ colour >> 16 & 0xff, colour >> 8 & 0xff, colour & 0xff };
      alphas[i] = colour >> 24;
      if (alphas[i] != 0xff)
        n_alphas = i + 1;
    }

  png_set_PLTE (self->png, self->info, colours, (int) count);
  if (n_alphas > 0)
    png_set_tRNS (self->png, self->info, alphas, (int) n_alphas, NULL);
}

static int
choose_colour_type (const RwImage *image)
{
  if (image->indexes != NULL)
    return PNG_COLOR_TYPE_PALETTE;

  for (gsize i = 0; i < (gsize) image->width * image->height; i++)
    if (image->pixels[i] < RW_OPAQUE)
      return PNG_COLOR_TYPE_RGB_ALPHA;
  return PNG_COLOR_TYPE_RGB;
}

static gboolean
encode (Codec *self)
{
  const RwImage *image = self->image;
  int type = choose_colour_type (image);

  png_set_write_fn (self->png, self, write_cb, flush_cb);
  png_set_IHDR (self->png, self->info, image->width, image->height, 8, type, PNG_INTERLACE_NONE,
                PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
  if (type == PNG_COLOR_TYPE_PALETTE)
    write_palette (self);
  if (self->is_hurried)
    {
      png_set_filter (self->png, PNG_FILTER_TYPE_BASE, PNG_FILTER_NONE);
      png_set_compression_level (self->png, QUICK_LEVEL);
    }
  png_write_info (self->png, self->info);

  if (type != PNG_COLOR_TYPE_PALETTE)
    use_native_pixels (self->png, type == PNG_COLOR_TYPE_RGB_ALPHA);
  for (int y = 0; y < image->height; y++)
    png_write_row (self->png, get_row (image, y));
  png_write_end (self->png, NULL);
  return TRUE;
}

static GBytes *
write_png (const RwImage *image, gboolean is_hurried, GError **error)
{
  g_autoptr (GByteArray) out = g_byte_array_new ();
  Codec codec = {
    .image = (RwImage *) image, .out = out, .is_hurried = is_hurried, .error = error
  };

  codec.png = png_create_write_struct (PNG_LIBPNG_VER_STRING, &codec, error_cb, warning_cb);
  codec.info = png_create_info_struct (codec.png);
  gboolean done = run_guarded (&codec, encode);
  png_destroy_write_struct (&codec.png, &codec.info);
  return done ? g_byte_array_free_to_bytes (g_steal_pointer (&out)) : NULL;
}

GBytes *
rw_png_write (const RwImage *image, GError **error)
{
  return write_png (image, FALSE, error);
}

GBytes *
rw_png_write_quickly (const RwImage *image, GError **error)
{
  return write_png (image, TRUE, error);
}
