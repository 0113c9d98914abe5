/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "art.h"

#include "features/install/rw-install.h"
#include "io/rw-archive.h"
#include "util/rw-error.h"
#include <glib/gstdio.h>

static RwFileSet *
export_zip (RwMod *mod)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (RwFileSet) files = rw_mod_export (mod, "zip", NULL, &error);

  g_assert_no_error (error);
  return rw_archive_read ("", rw_file_set_get_bytes (files, 0), NULL);
}

static void
test_an_archive_has_mostly_what_the_game_expects (void)
{
  g_autoptr (RwMod) one =
      rw_test_load (&rw_game_unciv, "jsons/Units.json", "[]", "Credits.txt", "", NULL);
  g_autoptr (RwMod) many = rw_test_load (&rw_game_unciv, "jsons/Units.json", "[]", "a.txt", "",
                                         "b.txt", "", "c/d.txt", "", "fonts/e.ttf", "", NULL);
  g_autoptr (RwFileSet) first = export_zip (one);
  g_autoptr (RwFileSet) second = export_zip (many);

  g_assert_cmpuint (rw_file_set_get_size (first), ==, 3);
  g_assert_true (rw_file_set_contains (first, "Test/Credits.txt"));
  g_assert_true (rw_file_set_contains (first, "Test/.nomedia"));
  g_assert_true (rw_file_set_contains (second, "Test/other/c/d.txt"));
  g_assert_true (rw_file_set_contains (second, "Test/fonts/e.ttf"));
  g_assert_true (rw_file_set_contains (second, "Test/README.md"));
}

static void
test_an_export_is_packed_and_names_its_installed_name (void)
{
  g_autofree char *folder = rw_test_make_folder ("My-Mod");

  rw_test_write (folder, "jsons/Buildings.json", "[{name: Kiln, cost: 1}]", -1);
  write_picture (folder, "Images/BuildingIcons/Kiln.png", 8, 8, 1);

  g_autoptr (RwMod) mod = rw_test_open (folder);
  g_autoptr (RwFileSet) files = export_zip (mod);
  g_autofree char *advice = rw_game_unciv.export.dup_advice (mod, "zip");

  g_assert_true (rw_file_set_contains (files, "My-Mod/game.atlas"));
  g_assert_true (rw_file_set_contains (files, "My-Mod/game.png"));
  g_assert_nonnull (strstr (advice, "“My Mod”"));
  g_assert_false (rw_mod_is_modified (mod));
}

static void
test_a_new_civilization_takes_its_answers (void)
{
  const char *answers[] = { "name=Brünn", "leader=Ada \"NATION\"", "main-colour=#102030", NULL };
  g_autoptr (RwMod) mod = rw_game_open_example_with (&rw_game_unciv, "civilization", answers, NULL);
  RwEntity *nation = rw_test_entity (mod, "Nations", "Brünn");

  g_assert_cmpstr (rw_mod_get_name (mod), ==, "Brünn");
  g_assert_cmpstr (rw_entity_get_value (nation, "leaderName")->text, ==, "Ada \"NATION\"");
  g_assert_cmphex (rw_value_to_rgb (rw_entity_get_value (nation, "outerColor")), ==, 0x102030);
  g_assert_nonnull (rw_unciv_art_find (mod, "UnitIcons/Brünn Guard")->sprite);
  assert_codes (mod, "");

  static const char *const bad[] = { "name=",           "name=A/B",       "name=[A]",
                                     "main-colour=red", "colour=#000000", "name" };

  for (gsize i = 0; i < G_N_ELEMENTS (bad); i++)
    g_assert_null (rw_game_open_example_with (&rw_game_unciv, "civilization",
                                              (const char *[]){ bad[i], NULL }, NULL));
}

static guint
count_mods (const char *game)
{
  g_autoptr (RwFolder) folder = rw_folder_new_for_path (game);
  g_auto (GStrv) names = rw_folder_list (folder, "mods");

  return g_strv_length (names);
}

static void
test_a_mod_is_installed_once (void)
{
  g_autofree char *folder = rw_test_make_folder ("Kilns");
  g_autofree char *game = rw_test_make_folder ("Game");
  g_autofree char *installed = g_build_filename (game, "mods", "Kilns", NULL);

  rw_test_write (game, "GameSettings.json", "{}", -1);
  rw_test_write (folder, "jsons/Buildings.json", "[{name: Kiln, cost: 1}]", -1);
  for (guint round = 0; round < 2; round++)
    {
      write_picture (folder, "Images/BuildingIcons/Kiln.png", 8, 8, round);
      g_assert_cmpint (rw_test_run (folder, NULL, NULL, "install", ".", "--to", game, NULL), ==, 0);
    }

  write_picture (installed, "Images/BuildingIcons/Kiln.png", 8, 8, 5);
  g_assert_cmpint (rw_test_run (folder, NULL, NULL, "install", ".", "--to", game, NULL), !=, 0);
  g_assert_cmpint (rw_test_run (installed, NULL, NULL, "install", ".", NULL), ==, 0);
  g_assert_cmpuint (count_mods (game), ==, 1);

  g_autoptr (RwMod) mod = rw_test_open (installed);

  g_assert_true (rw_install_is_among_mods (mod));

  assert_codes (mod, "");
}

static void
test_the_game_is_found_and_started_without_a_shell (void)
{
  g_autoptr (RwMod) mod = rw_test_load (&rw_game_unciv, "jsons/Units.json", "[]", NULL);
  g_autofree char *data = g_build_filename (g_get_home_dir (), ".local/share/Unciv", NULL);
  g_autofree char *expected = g_build_filename (data, "mods", "Test", NULL);
  const char *launcher = G_DIR_SEPARATOR == '/' ? "Unciv" : "Unciv.exe";
  g_autofree char *program = g_build_filename (data, launcher, NULL);
  g_autofree char *option = g_strconcat ("--data-dir=", data, NULL);
  g_autofree char *directory = NULL;

  rw_test_write (data, "Unciv.jar", "", -1);
  rw_test_write (data, launcher, "", -1);
  g_assert_cmpint (g_chmod (program, 0755), ==, 0);

  g_autofree char *folder = rw_install_dup_folder (mod, NULL, NULL);
  g_auto (GStrv) command = rw_game_unciv.install.dup_command (mod, folder, &directory, NULL);

  g_assert_cmpstr (folder, ==, expected);
  g_assert_cmpstrv (command, ((const char *[]){ program, option, NULL }));
  g_assert_cmpstr (directory, ==, data);
}

int
main (int argc, char **argv)
{
  rw_test_init (&argc, &argv);
  g_test_add_func ("/unciv/install/an-archive-has-mostly-what-the-game-expects",
                   test_an_archive_has_mostly_what_the_game_expects);
  g_test_add_func ("/unciv/install/an-export-is-packed-and-names-its-installed-name",
                   test_an_export_is_packed_and_names_its_installed_name);
  g_test_add_func ("/unciv/install/a-new-civilization-takes-its-answers",
                   test_a_new_civilization_takes_its_answers);
  g_test_add_func ("/unciv/install/a-mod-is-installed-once", test_a_mod_is_installed_once);
  g_test_add_func ("/unciv/install/the-game-is-found-and-started-without-a-shell",
                   test_the_game_is_found_and_started_without_a_shell);
  return g_test_run ();
}
