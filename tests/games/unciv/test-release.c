/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "unciv-test.h"

#include "formats/rw-png.h"
#include "games/unciv/art/rw-unciv-art.h"
#include "io/rw-archive.h"
#include "util/rw-error.h"

static void
assert_file (RwFileSet *files, const char *path, const char *expected)
{
  GBytes *bytes = rw_file_set_lookup (files, path);
  g_autofree char *text =
      bytes != NULL ? g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes)) : NULL;

  g_assert_cmpstr (text, ==, expected);
}

static RwFileSet *
export_mod (RwMod *mod, const char *target)
{
  g_autoptr (GError) error = NULL;
  RwFileSet *files = rw_mod_export (mod, target, NULL, &error);

  g_assert_no_error (error);
  return files;
}

static void
test_examples_have_no_problems (void)
{
  for (const RwExample *example = rw_game_unciv.examples; example->id != NULL; example++)
    {
      g_autoptr (RwMod) mod = rw_game_open_example (&rw_game_unciv, example->id, NULL);

      rw_mod_check (mod, NULL);
      g_assert_cmpuint (rw_mod_count_findings (mod, RW_SEVERITY_ERROR), ==, 0);
      g_assert_cmpuint (rw_mod_count_findings (mod, RW_SEVERITY_WARNING), ==, 0);

      /* An extension has a note that its base is missing. */
      g_assert_cmpuint (rw_mod_count_findings (mod, RW_SEVERITY_NOTE), <=,
                        g_str_equal (example->id, "base") ? 0 : 1);
    }
}

static void
test_export_is_clean_and_can_be_strict (void)
{
  static const char lenient[] =
      "// mine\n[{name: 007, cost: +060\n food: .5, gold: 1, gold: 2., uniques: [],}]";
  g_autoptr (RwMod) mod =
      rw_test_load (&rw_game_unciv, "jsons/Buildings.json", lenient, "README.md", "Hi",
                    "README.md~", "H", "Images/Thumbs.db", "x", NULL);
  g_autoptr (RwFileSet) plain = export_mod (mod, NULL);
  g_autoptr (RwFileSet) strict = export_mod (mod, "strict");

  g_assert_cmpuint (rw_file_set_get_size (plain), ==, 2);
  assert_file (plain, "jsons/Buildings.json", lenient);
  assert_file (strict, "README.md", "Hi");
  assert_file (strict, "jsons/Buildings.json",
               "[\n\t{\n\t\t\"name\": \"007\",\n\t\t\"cost\": 60,\n\t\t\"food\": "
               "0.5,\n\t\t\"gold\": 2.0,\n\t\t\"uniques\": []\n\t}\n]\n");
}

static void
test_a_zip_opens_again (void)
{
  g_autoptr (RwMod) mod =
      rw_test_load (&rw_game_unciv, "jsons/Religions.json", "[Dusk]", "sounds/Å.mp3", "", NULL);
  g_autoptr (RwFileSet) files = export_mod (mod, "zip");
  g_autofree char *folder = rw_test_make_folder ("out");
  g_autofree char *path = g_build_filename (folder, rw_file_set_get_path (files, 0), NULL);

  rw_test_write_files (folder, files);

  g_autoptr (RwMod) again = rw_test_open (path);
  g_auto (GStrv) before = rw_mod_list_files (mod);
  g_auto (GStrv) after = rw_mod_list_files (again);

  g_assert_cmpstrv (after, before);
  g_assert_cmpstr (rw_mod_get_name (again), ==, rw_mod_get_name (mod));
  g_assert_nonnull (rw_test_entity (again, "Religions", "Dusk"));
}

static GBytes *
make_zip (const char *top)
{
  g_autoptr (RwFileSet) files = rw_file_set_new ();

  rw_file_set_take_string (files, "jsons/Units.json", g_string_new ("[]"));
  return rw_archive_write (files, top, NULL);
}

static void
assert_refused (GBytes *zip, int code, const char *words)
{
  g_autoptr (RwFileSet) files = rw_file_set_new ();
  g_autoptr (GError) error = NULL;

  g_assert_false (rw_game_unciv.export.unpack ("bad.zip", zip, files, &error));
  g_assert_error (error, RW_ERROR, code);
  g_assert_nonnull (strstr (error->message, words));
}

static void
test_bad_zips_are_refused (void)
{
  g_autoptr (GBytes) climbing = make_zip ("mod/../..");
  g_autoptr (GBytes) absolute = make_zip ("/mod");
  g_autoptr (GBytes) sound = make_zip ("mod");
  g_autoptr (GBytes) cut = g_bytes_new_from_bytes (sound, 0, g_bytes_get_size (sound) - 30);
  gsize size = g_bytes_get_size (sound);
  g_autofree char *data = g_memdup2 (g_bytes_get_data (sound, NULL), size);
  g_autoptr (GBytes) huge = g_bytes_new_static (data, size);

  /* The top byte of the unpacked size, in the file's header and in the archive's directory. */
  data[25] = 0x7f;
  ((char *) memmem (data, size, "PK\1\2", 4))[27] = 0x7f;

  assert_refused (climbing, RW_ERROR_INVALID, "outside");
  assert_refused (absolute, RW_ERROR_INVALID, "outside");
  assert_refused (cut, RW_ERROR_INVALID, "damaged");
  assert_refused (huge, RW_ERROR_LIMIT, "limit of");
}

static void
test_rename_carries_translations_and_pictures (void)
{
  static const char french[] = "jsons/translations/French.properties";
  g_autoptr (RwMod) mod = rw_test_load (
      &rw_game_unciv, "jsons/Buildings.json", "[{name: Hall, cost: 1}]", french,
      "Town Hall = Mairie\r\nHall = Halle\r\n", "Images/BuildingIcons/Hall.png", "a",
      "Images/UnitIcons/Hall.png", "b", "game.atlas", "BuildingIcons/Hall\nUnitIcons/Hall\n", NULL);
  g_autoptr (RwEdit) edit = rw_edit_new (mod, "Rename");

  g_assert_true (
      rw_edit_rename (edit, rw_test_entity (mod, "Buildings", "Hall"), "Lodge", TRUE, NULL));
  commit (edit);

  g_auto (GStrv) files = rw_mod_list_files (mod);

  g_assert_cmpstrv (
      files, ((const char *[]){ "Images/BuildingIcons/Lodge.png", "Images/UnitIcons/Hall.png",
                                "game.atlas", "jsons/Buildings.json", french, NULL }));
  g_assert_cmpstr (rw_test_text (mod, french), ==, "Town Hall = Mairie\r\nLodge = Halle\r\n");
  g_assert_cmpstr (rw_test_text (mod, "game.atlas"), ==, "BuildingIcons/Lodge\nUnitIcons/Hall\n");
  rw_mod_undo (mod);
  g_assert_false (rw_mod_is_modified (mod));
}

static void
test_a_nations_icon_takes_its_colours (void)
{
  g_autofree char *folder = rw_test_make_folder ("Mod");
  g_autoptr (RwImage) icon = rw_image_new (100, 100, NULL);

  memset (icon->pixels, 0xff, sizeof *icon->pixels * 100 * 100);

  g_autoptr (GBytes) png = rw_png_write (icon, NULL);

  rw_test_write (folder, "Images.Flags/NationIcons/A.png", g_bytes_get_data (png, NULL),
                 (gssize) g_bytes_get_size (png));
  rw_test_write (folder, "jsons/Nations.json",
                 "[{name: A, outerColor: [0, 0, 255], innerColor: [255, 0, 0]}, {name: B}]", -1);

  g_autoptr (RwMod) mod = rw_test_open (folder);
  g_autoptr (RwImage) picture =
      rw_game_unciv.art.dup_picture (mod, rw_test_entity (mod, "Nations", "A"));

  g_assert_cmphex (rw_image_get_pixel (picture, 32, 32), ==, 0xffff0000);
  g_assert_cmphex (rw_image_get_pixel (picture, 32, 5), ==, 0xff0000ff);
}

static void
assert_picture (RwMod *mod, const char *name, int width, guint32 last_pixel)
{
  g_autoptr (RwImage) picture = rw_unciv_art_load (mod, rw_unciv_art_find (mod, "%s", name));

  g_assert_cmpint (picture != NULL ? picture->width : 0, ==, width);
  if (picture != NULL)
    g_assert_cmphex (rw_image_get_pixel (picture, width - 1, picture->height - 1), ==, last_pixel);
}

static void
test_pictures_come_from_atlases (void)
{
  g_autofree char *folder = rw_test_make_folder ("Mod");
  g_autoptr (RwImage) page = rw_image_new (4, 4, NULL);

  for (guint i = 0; i < 16; i++)
    page->pixels[i] = 0xff000000 + i;

  g_autoptr (GBytes) png = rw_png_write (page, NULL);

  rw_test_write (folder, "game.png", g_bytes_get_data (png, NULL), (gssize) g_bytes_get_size (png));
  rw_test_write (
      folder, "game.atlas",
      "\r\ngame.png\r\nsize: 4, 4\r\nUnitPortraits/Old\r\n  rotate: false\r\n  xy: 1, 2\r\n"
      "  size: 3, 2\r\n  orig: 3, 2\r\nUnitPortraits/Outside\r\n  xy: 3, 3\r\n  size: 2, 1\r\n",
      -1);
  rw_test_write (
      folder, "Sets.atlas",
      "gone.png\nUnitPortraits/Lost\nbounds:0,0,1,1\n\ngame.png\nsize:4,4\n"
      "TileSets/Mine/Units/New\nbounds:0,1,2,1\nUnitPortraits/Turned\nbounds:1,0,3,2\nrotate:90\n",
      -1);
  rw_test_write (folder, "Atlases.json", "[Sets]", -1);

  g_autoptr (RwMod) mod = rw_test_open (folder);

  assert_picture (mod, "UnitPortraits/Old", 3, 0xff00000f);
  assert_picture (mod, "TileSets/Mine/Units/New", 2, 0xff000005);
  assert_picture (mod, "UnitPortraits/Turned", 3, 0xff000002);
  assert_picture (mod, "UnitPortraits/Outside", 0, 0);
  assert_picture (mod, "UnitPortraits/Lost", 0, 0);
}

int
main (int argc, char **argv)
{
  rw_test_init (&argc, &argv);
  g_test_add_func ("/unciv/release/examples-have-no-problems", test_examples_have_no_problems);
  g_test_add_func ("/unciv/release/export-is-clean-and-can-be-strict",
                   test_export_is_clean_and_can_be_strict);
  g_test_add_func ("/unciv/release/a-zip-opens-again", test_a_zip_opens_again);
  g_test_add_func ("/unciv/release/bad-zips-are-refused", test_bad_zips_are_refused);
  g_test_add_func ("/unciv/release/rename-carries-translations-and-pictures",
                   test_rename_carries_translations_and_pictures);
  g_test_add_func ("/unciv/release/a-nations-icon-takes-its-colours",
                   test_a_nations_icon_takes_its_colours);
  g_test_add_func ("/unciv/release/pictures-come-from-atlases", test_pictures_come_from_atlases);
  return g_test_run ();
}
