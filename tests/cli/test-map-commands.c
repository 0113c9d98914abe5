/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/rw-png.h"
#include "io/rw-folder.h"
#include "rw-test.h"
#include <json-glib/json-glib.h>

/* Runs `map` with the arguments of a command line, asserts its status, and returns what it printed:
 * the results after a success, and else the messages. */
static char *
run (const char *folder, int status, const char *line)
{
  g_auto (GStrv) words = g_strsplit (line, " ", -1);
  const char *a[16] = { NULL };
  g_autofree char *out = NULL;
  g_autofree char *err = NULL;

  for (guint i = 0; words[i] != NULL; i++)
    a[i] = words[i];
  int actual = rw_test_run (folder, &out, &err, "map", a[0], a[1], a[2], a[3], a[4], a[5], a[6],
                            a[7], a[8], a[9], a[10], a[11], a[12], a[13], a[14], NULL);
  if (actual != status)
    g_test_message ("map %s: %s", line, err);
  g_assert_cmpint (actual, ==, status);
  return status == 0 ? g_steal_pointer (&out) : g_steal_pointer (&err);
}

static void
expect (const char *folder, int status, const char *line, const char *part)
{
  g_autofree char *printed = run (folder, status, line);

  if (strstr (printed, part) == NULL)
    g_assert_cmpstr (printed, ==, part);
}

static GBytes *
read_bytes (const char *folder, const char *name)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);

  return rw_read_file (path, G_MAXINT, NULL);
}

static gboolean
are_equal (const char *folder, const char *a, const char *b)
{
  g_autoptr (GBytes) first = read_bytes (folder, a);
  g_autoptr (GBytes) second = read_bytes (folder, b);

  return g_bytes_equal (first, second);
}

static void
test_generate_convert_and_count (void)
{
  g_autofree char *folder = rw_test_make_folder ("maps");

  expect (folder, 0, "generate --seed -3 --set width=31 --set height=20 --set land=50 -o A.MAP",
          "");
  expect (folder, 0, "--seed=-3 generate --set width=31 --set height=20 --set land=50 -o b.iff",
          "");
  expect (folder, 0, "generate --seed 4 --set width=31 --set height=20 --set land=50 -o C.MAP", "");
  expect (folder, 0, "convert b.iff -o b.dat --to pcx", "");
  g_assert_true (are_equal (folder, "A.MAP", "b.dat"));
  g_assert_false (are_equal (folder, "A.MAP", "C.MAP"));

  g_autofree char *text = run (folder, 0, "stats A.MAP --format json");
  g_autoptr (JsonNode) root = json_from_string (text, NULL);
  JsonObject *stats = json_node_get_object (root);
  JsonObject *terrains = json_object_get_object_member (stats, "terrains");
  g_assert_cmpstr (json_object_get_string_member (stats, "name"), ==, "A");
  g_assert_cmpint (json_object_get_int_member (stats, "width"), ==, 31);
  g_assert_cmpint (json_object_get_int_member (terrains, "Shallow Water")
                       + json_object_get_int_member (terrains, "Deep Water"),
                   ==, 310);
}

static void
test_render (void)
{
  g_autofree char *folder = rw_test_make_folder ("maps");

  expect (folder, 0, "generate --set width=12 --set height=9 -o A.MAP", "");
  expect (folder, 0, "render A.MAP -o terrain.png", "");
  expect (folder, 0, "render A.MAP -o food.png --layer food", "");
  expect (folder, 2, "render A.MAP -o x.png --layer wine", "the layers are terrain, food");
  g_assert_false (are_equal (folder, "terrain.png", "food.png"));

  g_autoptr (GBytes) png = read_bytes (folder, "terrain.png");
  g_autoptr (RwImage) image = rw_png_read (png, NULL);
  g_assert_cmpint (image->width, ==, 192);
  g_assert_cmpint (image->height, ==, 144);
}

static void
test_pack_keeps_the_name (void)
{
  g_autofree char *folder = rw_test_make_folder ("maps");

  expect (folder, 2, "pack", "no *.MAP");
  expect (folder, 0, "generate --preset island -o A.MAP", "");
  expect (folder, 0, "generate --preset island -o b.map", "");
  expect (folder, 0, "pack A.MAP --name Atlantis", "Deep Water");
  expect (folder, 0, "pack", "b: 48 × 36");
  expect (folder, 0, "stats A.gnm", "Atlantis: 48 × 36");
}

static void
test_altitudes_of_another_game (void)
{
  g_autofree char *folder = rw_test_make_folder ("maps");

  expect (folder, 0,
          "generate --generator lander --set width=100 --set height=50 --set water_passes=1 --set "
          "water_steps=9 --set land_steps=500 -o A.MAP",
          "");
  expect (folder, 0, "stats A.MAP", "A: 100 × 50");
}

static void
test_wrong_calls (void)
{
  g_autofree char *folder = rw_test_make_folder ("maps");
  g_autoptr (RwFolder) written = rw_folder_new_for_path (folder);

  expect (folder, 0, "generate --list", "humidity=50");
  expect (folder, 2, "paint", "no command");
  expect (folder, 2, "generate", "-o FILE");
  expect (folder, 2, "generate -o a.xyz", "a.xyz");
  expect (folder, 2, "generate -o a.map --seed soon", "soon");
  expect (folder, 2, "generate -o a.map --set sea=3", "no parameter “sea”");
  expect (folder, 2, "generate -o a.map --generator fractal", "fractal");
  expect (folder, 2, "stats absent.map", "absent.map");
  g_auto (GStrv) names = rw_folder_list (written, "");
  g_assert_null (names[0]);

  rw_test_write (folder, "notes.map", "This is no picture.", -1);
  expect (folder, 1, "stats notes.map", "not a map");
  expect (folder, 0, "generate --preset island -o A.MAP", "");
  expect (folder, 2, "apply A.MAP -o B.MAP --step make", "no map tools");
}

static void
test_options_may_come_first (void)
{
  g_autofree char *folder = rw_test_make_folder ("maps");

  rw_test_write (folder, "A.MAP", "mine", -1);
  expect (folder, 0, "--force --seed 2 generate --set width=9 --set height=8 -o A.MAP", "");
  expect (folder, 0, "--follow-links stats A.MAP", "9 × 8");
}

int
main (int argc, char **argv)
{
  rw_test_init (&argc, &argv);
  g_test_add_func ("/commands/generate-convert-and-count", test_generate_convert_and_count);
  g_test_add_func ("/commands/render", test_render);
  g_test_add_func ("/commands/pack-keeps-the-name", test_pack_keeps_the_name);
  g_test_add_func ("/commands/altitudes-of-another-game", test_altitudes_of_another_game);
  g_test_add_func ("/commands/wrong-calls", test_wrong_calls);
  g_test_add_func ("/commands/options-may-come-first", test_options_may_come_first);
  return g_test_run ();
}
