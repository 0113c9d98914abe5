/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/rw-tga.h"
#include "util/rw-error.h"

static GBytes *
make_file (int type, int depth, int descriptor, const char *body, gsize length)
{
  const guint8 header[18] = { [2] = type, [12] = 2, [14] = 2, [16] = depth, [17] = descriptor };
  GByteArray *file = g_byte_array_new ();

  g_byte_array_append (file, header, sizeof header);
  g_byte_array_append (file, (const guint8 *) body, length);
  return g_byte_array_free_to_bytes (file);
}

/* Every case shows two red pixels above a green and a blue one. */
static const struct
{
  int type;
  int depth;
  int descriptor;
  const char *body;
  gsize length;
} cases[] = {
  { 2, 16, 1, "\xe0\x03\x1f\x00\x00\x7c\x00\xfc", 8 },
  { 2, 16, 0x30, "\x00\x7c\x00\x7c\x1f\x00\xe0\x03", 8 },
  { 2, 24, 0x20, "\0\0\xff\0\0\xff\0\xff\0\xff\0\0", 12 },
  { 2, 32, 0, "\0\xff\0\0\xff\0\0\0\0\0\xff\0\0\0\xff\0", 16 },
  { 10, 16, 0, "\x01\xe0\x03\x1f\x00\x81\x00\x7c", 8 },
  { 10, 24, 0x20, "\x81\0\0\xff\x01\0\xff\0\xff\0\0", 11 },
};

static void
test_layouts_read_alike (void)
{
  const guint32 colours[] = { 0xffff0000, 0xffff0000, 0xff00ff00, 0xff0000ff };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GBytes) file = make_file (cases[i].type, cases[i].depth, cases[i].descriptor,
                                           cases[i].body, cases[i].length);
      g_autoptr (RwImage) image = rw_tga_read (file, NULL);

      g_assert_cmpint (rw_tga_get_depth (file), ==, cases[i].depth);
      g_assert_cmpmem (image->pixels, sizeof colours, colours, sizeof colours);

      g_autoptr (GBytes) written = rw_tga_write (image, cases[i].depth);
      g_autoptr (RwImage) again = rw_tga_read (written, NULL);
      g_assert_cmpmem (again->pixels, sizeof colours, colours, sizeof colours);
    }
}

static void
test_grey_with_alpha (void)
{
  const guint32 colours[] = { 0xff101010, 0x80202020, 0x00303030, 0xff404040 };
  g_autoptr (GBytes) file = make_file (3, 16, 0x28, "\x10\xff\x20\x80\x30\x00\x40\xff", 8);
  g_autoptr (RwImage) image = rw_tga_read (file, NULL);

  g_assert_cmpmem (image->pixels, sizeof colours, colours, sizeof colours);
}

static void
test_cut_off_files_are_refused (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    for (gsize length = 0; length < cases[i].length; length++)
      {
        g_autoptr (GBytes) file =
            make_file (cases[i].type, cases[i].depth, cases[i].descriptor, cases[i].body, length);
        g_autoptr (GError) error = NULL;

        g_assert_null (rw_tga_read (file, &error));
        g_assert_error (error, RW_ERROR, RW_ERROR_INVALID);
      }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/tga/layouts-read-alike", test_layouts_read_alike);
  g_test_add_func ("/tga/cut-off-files-are-refused", test_cut_off_files_are_refused);
  g_test_add_func ("/tga/grey-with-alpha", test_grey_with_alpha);
  return g_test_run ();
}
