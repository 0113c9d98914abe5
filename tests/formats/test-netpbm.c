/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/rw-iff.h"
#include "formats/rw-image-formats.h"
#include "pictures.h"
#include <gio/gio.h>
#include <glib/gstdio.h>

static const int widths[] = { 1, 17, 32, 301 };

static gboolean
has_netpbm (void)
{
  g_autofree char *path = g_find_program_in_path ("ppmtoilbm");

  if (path == NULL)
    g_test_skip ("netpbm is not installed");
  return path != NULL;
}

static GBytes *
filter (const char *command, GBytes *input)
{
  g_auto (GStrv) argv = g_strsplit (command, " ", -1);
  g_autoptr (GError) error = NULL;
  g_autoptr (GSubprocess) process =
      g_subprocess_newv ((const char *const *) argv,
                         G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE
                             | G_SUBPROCESS_FLAGS_STDERR_SILENCE,
                         &error);
  GBytes *output = NULL;

  g_test_message ("%s", command);
  g_assert_no_error (error);
  g_subprocess_communicate (process, input, NULL, &output, NULL, &error);
  g_assert_no_error (error);
  g_assert_true (g_subprocess_get_successful (process));
  return output;
}

static GBytes *
to_ppm (const RwImage *image)
{
  GString *ppm = g_string_new (NULL);

  g_string_printf (ppm, "P6\n%d %d\n255\n", image->width, image->height);
  for (int y = 0; y < image->height; y++)
    for (int x = 0; x < image->width; x++)
      for (int shift = 16; shift >= 0; shift -= 8)
        g_string_append_c (ppm, (char) (rw_image_get_pixel (image, x, y) >> shift));
  return g_string_free_to_bytes (ppm);
}

static RwImage *
read_picture (GBytes *file)
{
  g_autoptr (GError) error = NULL;
  RwImage *image = rw_image_read (file, &error);

  g_assert_no_error (error);
  return image;
}

static void
assert_both_read (GBytes *file, const char *command, const RwImage *image)
{
  g_autoptr (GBytes) theirs = filter (command, file);
  g_autoptr (GBytes) expected = to_ppm (image);
  g_autoptr (RwImage) ours = read_picture (file);

  g_assert_true (g_bytes_equal (theirs, expected));
  if (image->indexes != NULL)
    assert_same_indexes (ours, image);
  else
    assert_same_colours (ours, image);
}

static void
test_netpbm_reads_ours (void)
{
  static const struct
  {
    const char *format;
    const char *command;
    guint n_colours;
  } cases[] = {
    { "pcx", "pcxtoppm", 256 }, { "pcx", "pcxtoppm", 0 },    { "png", "pngtopnm", 256 },
    { "png", "pngtopnm", 23 },  { "png", "pngtopnm", 0 },    { "iff", "ilbmtoppm", 256 },
    { "iff", "ilbmtoppm", 0 },  { "pbm", "ilbmtoppm", 256 },
  };

  if (!has_netpbm ())
    return;
  for (gsize c = 0; c < G_N_ELEMENTS (cases); c++)
    for (gsize w = 0; w < G_N_ELEMENTS (widths); w++)
      {
        const RwImageFormat *format = rw_image_format_find (cases[c].format);
        g_autoptr (RwImage) image = make_picture (widths[w], 7, cases[c].n_colours);
        g_autoptr (GBytes) file = format->write (image, NULL);

        g_assert_true (rw_image_format_detect (file) == format);
        assert_both_read (file, cases[c].command, image);
      }
}

static void
test_netpbm_reads_every_ilbm (void)
{
  if (!has_netpbm ())
    return;
  for (int planes = 1; planes <= 8; planes++)
    for (gsize w = 0; w < G_N_ELEMENTS (widths); w++)
      {
        g_autoptr (RwImage) image = make_picture (widths[w], 7, 1u << planes);
        g_autoptr (GBytes) file = rw_iff_write_ilbm (image, NULL);

        assert_both_read (file, "ilbmtoppm", image);
      }
}

/* Two rows of two pixels, each with one plane and then a mask that hides everything. */
static void
test_mask_plane_is_passed_over (void)
{
  static const char ilbm[] = "FORM\0\0\0\x30ILBM"
                             "BMHD\0\0\0\x14\0\2\0\2\0\0\0\0\1\1\0\0\0\0\1\1\0\2\0\2"
                             "BODY\0\0\0\x08\x80\0\0\0\x40\0\0\0";
  static const guint8 expected[] = { 1, 0, 0, 1 };
  g_autoptr (GBytes) file = g_bytes_new_static (ilbm, sizeof ilbm - 1);
  g_autoptr (RwImage) image = read_picture (file);

  g_assert_cmpmem (image->indexes, sizeof expected, expected, sizeof expected);
}

static void
test_we_read_netpbm (void)
{
  static const struct
  {
    const char *command;
    guint n_colours;
  } cases[] = {
    { "ppmtopcx -8bit", 256 },
    { "ppmtopcx -24bit", 0 },
    { "ppmtopcx", 2 },
    { "ppmtopcx", 7 },
    { "ppmtopcx", 16 },
    { "ppmtopcx -packed", 4 },
    { "ppmtopcx -packed", 16 },
    { "ppmtoilbm", 2 },
    { "ppmtoilbm", 7 },
    { "ppmtoilbm -nocompress", 23 },
    { "ppmtoilbm -maxplanes 8", 256 },
    { "ppmtoilbm -fixplanes 8 -nocompress", 100 },
    { "ppmtoilbm -maxplanes 8", 40 },
    { "ppmtoilbm -24force", 0 },
    { "pnmtopng", 2 },
    { "pnmtopng -interlace", 16 },
    { "pnmtopng", 256 },
    { "pnmtopng -force -interlace", 0 },
  };

  if (!has_netpbm ())
    return;
  for (gsize c = 0; c < G_N_ELEMENTS (cases); c++)
    for (gsize w = 0; w < G_N_ELEMENTS (widths); w++)
      {
        g_autoptr (RwImage) image = make_picture (widths[w], 7, cases[c].n_colours);
        g_autoptr (GBytes) ppm = to_ppm (image);
        g_autoptr (GBytes) file = filter (cases[c].command, ppm);
        g_autoptr (RwImage) read = read_picture (file);

        assert_same_colours (read, image);
      }
}

static void
test_indexes_of_a_given_palette (void)
{
  static const char *const commands[] = { "ppmtopcx -8bit -palette", "ppmtoilbm -maxplanes 8 -map",
                                          "pnmtopng -palette" };

  if (!has_netpbm ())
    return;

  g_autoptr (RwImage) image = make_picture (33, 7, 23);
  g_autoptr (RwImage) palette = make_picture (23, 1, 23);
  g_autofree char *path = NULL;

  memcpy (palette->palette, image->palette, sizeof image->palette);
  for (int i = 0; i < palette->width; i++)
    palette->indexes[i] = i;
  g_autoptr (GBytes) strip = to_ppm (palette);
  g_close (g_file_open_tmp (NULL, &path, NULL), NULL);
  g_assert_true (g_file_set_contents (path, g_bytes_get_data (strip, NULL),
                                      (gssize) g_bytes_get_size (strip), NULL));

  for (gsize c = 0; c < G_N_ELEMENTS (commands); c++)
    {
      g_autofree char *command = g_strjoin (" ", commands[c], path, NULL);
      g_autoptr (GBytes) ppm = to_ppm (image);
      g_autoptr (GBytes) file = filter (command, ppm);
      g_autoptr (RwImage) read = read_picture (file);

      assert_same_indexes (read, image);
    }
  g_unlink (path);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/netpbm/reads-ours", test_netpbm_reads_ours);
  g_test_add_func ("/netpbm/reads-every-ilbm", test_netpbm_reads_every_ilbm);
  g_test_add_func ("/netpbm/mask-plane-is-passed-over", test_mask_plane_is_passed_over);
  g_test_add_func ("/netpbm/we-read-theirs", test_we_read_netpbm);
  g_test_add_func ("/netpbm/indexes-of-a-given-palette", test_indexes_of_a_given_palette);
  return g_test_run ();
}
