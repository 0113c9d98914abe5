/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/rw-image-formats.h"
#include "pictures.h"
#include "util/rw-error.h"
#include "util/rw-random.h"

#define WIDTH 37
#define HEIGHT 9

static GByteArray *
make_file (const char *format)
{
  g_autoptr (RwImage) image = make_picture (WIDTH, HEIGHT, 256);

  return g_bytes_unref_to_array (rw_image_format_find (format)->write (image, NULL));
}

static RwImage *
read_start (const GByteArray *file, gsize size, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (file->data, size);

  return rw_image_read (bytes, error);
}

static void
test_cut_off (gconstpointer format)
{
  g_autoptr (GByteArray) file = make_file (format);

  /* The last byte of an IFF file may be padding. */
  for (gsize size = 0; size < file->len - 1; size++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (read_start (file, size, &error));
      g_assert_error (error, RW_ERROR, RW_ERROR_INVALID);
      if (size >= 12)
        g_assert_nonnull (strstr (error->message, "cut off"));
    }
}

static guint32
png_checksum (const guint8 *data, gsize size)
{
  guint32 sum = G_MAXUINT32;

  for (gsize i = 0; i < size * 8; i++)
    sum = sum >> 1 ^ ((sum ^ data[i / 8] >> i % 8) & 1 ? 0xedb88320 : 0);
  return ~sum;
}

static void
set_size (GByteArray *file, const char *format, guint16 width, guint16 height)
{
  if (g_str_equal (format, "pcx"))
    memcpy (file->data + 8, (guint16[]){ GUINT16_TO_LE (width - 1), GUINT16_TO_LE (height - 1) },
            4);
  else if (g_str_equal (format, "png"))
    {
      memcpy (file->data + 16, (guint32[]){ GUINT32_TO_BE (width), GUINT32_TO_BE (height) }, 8);
      guint32 sum = png_checksum (file->data + 12, 17);
      memcpy (file->data + 29, &(guint32){ GUINT32_TO_BE (sum) }, 4);
    }
  else
    memcpy (file->data + 20, (guint16[]){ GUINT16_TO_BE (width), GUINT16_TO_BE (height) }, 4);
}

static void
test_lying_header (gconstpointer format)
{
  static const struct
  {
    guint16 width;
    guint16 height;
    const char *message;
  } cases[] = {
    { WIDTH, HEIGHT + 1, "wrong size" }, { WIDTH, HEIGHT - 3, "wrong size" },
    { 5000, 5000, "wrong size" },        { 16000, 16000, "limit of 25000000 pixels" },
    { 60000, 60000, "16384" },
  };

  for (gsize c = 0; c < G_N_ELEMENTS (cases); c++)
    {
      g_autoptr (GByteArray) file = make_file (format);
      g_autoptr (GError) error = NULL;

      set_size (file, format, cases[c].width, cases[c].height);
      g_assert_null (read_start (file, file->len, &error));
      g_assert_nonnull (strstr (error->message, cases[c].message));
    }
}

static void
test_padding_after_the_end (gconstpointer format)
{
  g_autoptr (RwImage) expected = make_picture (WIDTH, HEIGHT, 256);
  g_autoptr (GByteArray) file = make_file (format);
  g_autoptr (GError) error = NULL;

  for (int i = 0; i < 100; i++)
    g_byte_array_append (file, &(guint8){ 0x1a }, 1);

  g_autoptr (RwImage) image = read_start (file, file->len, &error);
  g_assert_no_error (error);
  assert_same_indexes (image, expected);
}

static void
test_changed_bytes (gconstpointer format)
{
  g_autoptr (GByteArray) file = make_file (format);
  RwRandom random = { 3 };

  for (int i = 0; i < 1500; i++)
    {
      guint at = rw_random_below (&random, i % 2 ? 70 : file->len);
      guint8 before = file->data[at];
      g_autoptr (GError) error = NULL;

      file->data[at] = rw_random_below (&random, 256);
      g_autoptr (RwImage) image = read_start (file, file->len, &error);
      g_assert_true ((image == NULL) != (error == NULL));
      file->data[at] = before;
    }
}

static void
test_pbm_with_padded_rows (void)
{
  g_autoptr (RwImage) padded = make_picture (WIDTH + 1, HEIGHT, 256);
  g_autoptr (GByteArray) file =
      g_bytes_unref_to_array (rw_image_format_find ("pbm")->write (padded, NULL));

  set_size (file, "pbm", WIDTH, HEIGHT);
  g_autoptr (RwImage) image = read_start (file, file->len, NULL);
  g_assert_cmpint (image->width, ==, WIDTH);
  for (gsize y = 0; y < HEIGHT; y++)
    g_assert_cmpmem (image->indexes + y * WIDTH, WIDTH, padded->indexes + y * (WIDTH + 1), WIDTH);
}

static void
test_png_keeps_transparency (void)
{
  for (guint n_colours = 0; n_colours <= 5; n_colours += 5)
    {
      g_autoptr (RwImage) image = make_picture (WIDTH, HEIGHT, n_colours);

      *(n_colours > 0 ? &image->palette[2] : &image->pixels[2]) = 0x40102030;
      g_autoptr (GBytes) file = rw_image_format_find ("PNG")->write (image, NULL);
      g_autoptr (RwImage) read = rw_image_read (file, NULL);
      assert_same_colours (read, image);
    }
}

int
main (int argc, char **argv)
{
  static const char *const formats[] = { "png", "pcx", "iff", "pbm" };
  static const struct
  {
    const char *name;
    GTestDataFunc run;
  } tests[] = {
    { "cut-off", test_cut_off },
    { "lying-header", test_lying_header },
    { "padding-after-the-end", test_padding_after_the_end },
    { "changed-bytes", test_changed_bytes },
  };

  g_test_init (&argc, &argv, NULL);
  for (gsize f = 0; f < G_N_ELEMENTS (formats); f++)
    for (gsize t = 0; t < G_N_ELEMENTS (tests); t++)
      {
        g_autofree char *path = g_strdup_printf ("/%s/%s", formats[f], tests[t].name);

        g_test_add_data_func (path, formats[f], tests[t].run);
      }
  g_test_add_func ("/pbm/padded-rows", test_pbm_with_padded_rows);
  g_test_add_func ("/png/keeps-transparency", test_png_keeps_transparency);
  return g_test_run ();
}
