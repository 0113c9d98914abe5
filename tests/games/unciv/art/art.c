/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "art.h"

#include "formats/rw-png.h"
#include "games/unciv/art/rw-unciv-pack.h"
#include "util/rw-compare.h"

RwImage *
make_image (int width, int height, guint32 seed)
{
  RwImage *image = rw_image_new (width, height, NULL);

  for (int y = 0; y < height; y++)
    for (int x = 0; x < width - 1; x++)
      image->pixels[y * width + x] =
          0xff000000 | ((seed * 2654435761U + (guint32) (x / 4 * 771 + y / 4 * 65536)) & 0xffffff);
  return image;
}

void
write_image (const char *folder, const char *path, const RwImage *image)
{
  g_autoptr (GBytes) png = rw_png_write (image, NULL);

  rw_test_write (folder, path, g_bytes_get_data (png, NULL), (gssize) g_bytes_get_size (png));
}

void
write_picture (const char *folder, const char *path, int width, int height, guint32 seed)
{
  g_autoptr (RwImage) image = make_image (width, height, seed);

  write_image (folder, path, image);
}

void
assert_same_pixels (const RwImage *a, const RwImage *b)
{
  g_assert_nonnull (a);
  g_assert_nonnull (b);
  g_assert_cmpint (a->width, ==, b->width);
  g_assert_cmpint (a->height, ==, b->height);
  for (int y = 0; y < a->height; y++)
    for (int x = 0; x < a->width; x++)
      if ((rw_image_get_pixel (a, x, y) | rw_image_get_pixel (b, x, y)) >> 24 != 0)
        g_assert_cmphex (rw_image_get_pixel (a, x, y), ==, rw_image_get_pixel (b, x, y));
}

RwMod *
open_on_jar (const char *path)
{
  g_autofree char *jar = rw_test_find_sample ("unciv-game/Unciv.jar");
  g_autoptr (RwFolder) folder = rw_folder_new_for_path (path);
  g_autoptr (GError) error = NULL;
  RwMod *mod = jar != NULL
                   ? rw_mod_load (&rw_game_unciv, folder,
                                  &(RwModOptions){ .bases = (const char *[]){ jar, NULL } }, &error)
                   : NULL;

  g_assert_no_error (error);
  return mod;
}

char *
list_codes (RwMod *mod)
{
  g_autoptr (GPtrArray) codes = g_ptr_array_new ();

  rw_mod_check (mod, NULL);

  g_autoptr (GPtrArray) findings = rw_mod_list_findings (mod);

  for (guint i = 0; i < findings->len; i++)
    if (rw_finding_get_severity (findings->pdata[i]) != RW_SEVERITY_NOTE)
      g_ptr_array_add (codes, (gpointer) rw_finding_get_code (findings->pdata[i]));
  g_ptr_array_sort (codes, rw_compare_strings);
  g_ptr_array_add (codes, NULL);
  return g_strjoinv (" ", (GStrv) codes->pdata);
}

void
assert_codes (RwMod *mod, const char *expected)
{
  g_autofree char *codes = list_codes (mod);

  g_assert_cmpstr (codes, ==, expected);
}

void
repair (RwMod *mod, const char *code)
{
  g_autoptr (GPtrArray) findings = rw_mod_list_findings (mod);
  g_autoptr (RwEdit) edit = rw_edit_new (mod, "Repair");
  g_autoptr (GError) error = NULL;
  guint i = 0;

  while (i < findings->len && !g_str_equal (rw_finding_get_code (findings->pdata[i]), code))
    i++;
  g_assert_cmpuint (i, <, findings->len);
  rw_finding_apply_fix (findings->pdata[i], edit, &error);
  g_assert_no_error (error);
  commit (edit);
}

void
pack (RwMod *mod)
{
  g_autoptr (RwEdit) edit = rw_edit_new (mod, "Pack");
  g_autoptr (GError) error = NULL;

  rw_unciv_pack_in_edit (edit, &error);
  g_assert_no_error (error);
  commit (edit);
}

char *
describe_files (RwMod *mod)
{
  g_auto (GStrv) paths = rw_mod_list_files (mod);
  GString *text = g_string_new (NULL);

  for (char **path = paths; *path != NULL; path++)
    {
      g_autoptr (GBytes) bytes = rw_mod_read_file (mod, *path, NULL);

      g_string_append_printf (text, "%s %08x\n", *path, g_bytes_hash (bytes));
    }

  return g_string_free (text, FALSE);
}
