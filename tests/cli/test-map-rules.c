/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The map commands go by the rules of the mod that a map lies in. */

#include "rw-test.h"
#include <string.h>

/* Runs a command in @folder that has to succeed. */
#define RUN(folder, out, ...)                                                                      \
  g_assert_cmpint (rw_test_run (folder, out, NULL, __VA_ARGS__, NULL), ==, 0)

/* (transfer full): a folder with the mod "mod", whose terrains are not the example's. */
static char *
make_folder (void)
{
  char *folder = rw_test_make_folder ("top");

  RUN (folder, NULL, "new", "great-nations", "mod");
  RUN (folder, NULL, "add", "mod", "terrain", "Steppe", "--like", "Plains");
  RUN (folder, NULL, "rename", "mod", "terrain", "Deep Water", "Abyss");
  return folder;
}

static void
assert_same_files (const char *folder, const char *first, const char *second)
{
  g_autoptr (RwFolder) files = rw_folder_new_for_path (folder);
  g_autoptr (GBytes) a = rw_folder_read (files, first, G_MAXINT32, NULL);
  g_autoptr (GBytes) b = rw_folder_read (files, second, G_MAXINT32, NULL);

  g_assert_true (g_bytes_equal (a, b));
}

static void
test_commands_use_the_mod (void)
{
  g_autofree char *folder = make_folder ();
  g_autofree char *mod = g_build_filename (folder, "mod", NULL);
  g_autofree char *packed = NULL;
  g_autofree char *counted = NULL;

  RUN (folder, NULL, "map", "generate", "-o", "mod/ISLE.MAP");
  RUN (folder, NULL, "map", "generate", "-o", "ISLE.MAP", "--rules", "mod");
  assert_same_files (folder, "mod/ISLE.MAP", "ISLE.MAP");

  RUN (folder, NULL, "map", "render", "mod/ISLE.MAP", "-o", "a.png");
  RUN (folder, NULL, "map", "render", "ISLE.MAP", "-o", "b.png", "--rules", "mod");
  assert_same_files (folder, "a.png", "b.png");

  RUN (folder, NULL, "map", "convert", "mod/ISLE.MAP", "-o", "a.gnm");
  RUN (folder, NULL, "map", "convert", "ISLE.MAP", "-o", "mod/a.gnm");
  assert_same_files (folder, "a.gnm", "mod/a.gnm");

  RUN (mod, &packed, "map", "pack", "--name", "Isle");
  g_assert_nonnull (strstr (packed, "Abyss"));
  RUN (folder, &counted, "map", "stats", "mod/ISLE.gnm");
  g_assert_cmpstr (counted, ==, packed);
}

static void
test_each_map_has_its_own_rules (void)
{
  g_autofree char *folder = make_folder ();
  g_autofree char *out = NULL;

  RUN (folder, NULL, "map", "generate", "-o", "mod/IN.MAP");
  RUN (folder, NULL, "map", "generate", "-o", "OUT.MAP");
  RUN (folder, &out, "map", "pack", "mod/IN.MAP", "OUT.MAP", "--name", "Isle");
  g_assert_nonnull (strstr (out, "Abyss"));
  g_assert_nonnull (strstr (strstr (out, "Abyss"), "Deep Water"));
}

static void
test_folder_of_maps_belongs_to_the_mod_above (void)
{
  g_autofree char *folder = rw_test_make_folder ("mod");
  g_autofree char *found = NULL;
  g_autofree char *named = NULL;

  RUN (folder, NULL, "new", "fpge", ".");
  RUN (folder, NULL, "map", "convert", "MAP01.SET", "-o", "maps/MAP01.SET");
  rw_test_run (folder, NULL, &found, "map", "stats", "maps/MAP01.SET", NULL);
  rw_test_run (folder, NULL, &named, "map", "stats", "maps/MAP01.SET", "--rules", ".", NULL);
  g_assert_cmpstr (found, ==, named);
  g_assert_null (strstr (found, "have no row"));
}

int
main (int argc, char **argv)
{
  rw_test_init (&argc, &argv);
  g_test_add_func ("/map-commands/use-the-mod", test_commands_use_the_mod);
  g_test_add_func ("/map-commands/each-map-has-its-own-rules", test_each_map_has_its_own_rules);
  g_test_add_func ("/map-commands/folder-of-maps-belongs-to-the-mod-above",
                   test_folder_of_maps_belongs_to_the_mod_above);
  return g_test_run ();
}
