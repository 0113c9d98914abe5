/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/crossfire/maps/rw-crossfire-archetypes.h"
#include "games/crossfire/maps/rw-crossfire-source.h"
#include "games/crossfire/maps/rw-crossfire-world-format.h"
#include "games/crossfire/rw-crossfire.h"
#include "lander-files.h"
#include "map/rw-map-file.h"
#include "map/rw-map-resize.h"
#include "map/rw-paint.h"
#include "map/rw-recipe.h"
#include "model/rw-edit.h"
#include "util/rw-error.h"
#include "worlds.h"

/* A file as an editor leaves it: free text, no zero positions, stacks, and objects within objects.
 */
#define EDITED_HEAD                                                                                \
  "\xef\xbb\xbf"                                                                                   \
  "arch map\r\nname world_100_100\r\nmsg\r\nend\r\narch\r\nendmsg\r\ntile_path_2  "                \
  "/world/world_101_100 \r\nend\r\n"
#define EDITED_RIVER "arch river_n-s\r\nend\r\n"
#define EDITED_REST                                                                                \
  "arch floor\r\nx 2\r\nend\r\narch chest\r\narch gem\r\nx 40\r\nend\r\nmsg\r\nx "                 \
  "9\r\nendmsg\r\nx 2\r\nend"
#define EDITED EDITED_HEAD "arch grass\r\nelevation 70\r\nend\r\n" EDITED_RIVER EDITED_REST

static RwMap *
read_map (RwMod *mod, GError **error)
{
  return rw_crossfire_read_world (NULL, rw_mod_get_folder (mod), "", NULL, error);
}

static RwFileSet *
write_map (RwMod *mod, RwMap *map, const char *assignment)
{
  g_autoptr (RwValue) parameters = rw_parameters_new (&rw_game_crossfire, "numbering");
  g_autoptr (GError) error = NULL;

  g_assert_true (assignment == NULL || rw_parameters_assign (parameters, assignment, NULL));
  RwFileSet *files = rw_map_write (mod, map, rw_crossfire_formats, "", parameters, NULL, &error);
  g_assert_no_error (error);
  return files;
}

static void
assert_file (RwFileSet *files, const char *path, const char *expected)
{
  GBytes *bytes = rw_file_set_lookup (files, path);

  g_assert_nonnull (bytes);
  g_autofree char *text = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  g_assert_cmpstr (text, ==, expected);
}

static void
assert_findings (RwMod *mod, const char *expected)
{
  g_autofree char *findings = rw_test_describe_findings (mod);

  g_assert_cmpstr (findings, ==, expected);
}

static void
test_generator_writes_what_the_command_does (void)
{
  g_autofree char *by_command = rw_test_make_folder ("command");
  g_autofree char *by_generator = rw_test_make_folder ("generator");
  g_autoptr (RwMod) mod = open_empty ();
  g_autoptr (RwMap) map = generate ("lander", SMALL_ISLAND " seed=-5");
  g_autoptr (RwFileSet) files = write_map (mod, map, NULL);

  rw_test_write_files (by_generator, files);
  g_assert_cmpint (
      run_lander (by_command, "-m -x 100 -y 150 -s -5 -n 30 -l 1500 -p 10 -w 400", NULL, NULL), ==,
      0);

  g_autofree char *expected = digest_files (by_command, "world_");
  g_autofree char *actual = digest_files (by_generator, "world_");
  g_assert_cmpstr (actual, ==, expected);

  g_autoptr (RwMod) opened = rw_test_open (by_command);
  g_autoptr (RwMap) read = read_map (opened, NULL);
  assert_findings (opened, "");
  g_assert_cmpmem (rw_map_get_layer (read, RW_CROSSFIRE_TERRAIN), 60000,
                   rw_map_get_layer (map, RW_CROSSFIRE_TERRAIN), 60000);
}

static void
test_new_world_sits_beside_the_old (void)
{
  g_autoptr (RwMod) mod =
      rw_test_load (&rw_game_crossfire, "world_104_098", "", "world_100_100", "", NULL);
  g_autoptr (RwMap) map = generate ("rivers", SMALL_ISLAND);
  g_autoptr (RwFileSet) beside =
      rw_map_write (mod, map, rw_crossfire_formats, "new", NULL, NULL, NULL);
  g_autoptr (RwFileSet) elsewhere = write_map (mod, map, "first_y=0");

  g_assert_cmpuint (rw_file_set_get_size (beside), ==, 6);
  g_assert_cmpstr (rw_file_set_get_path (beside, 0), ==, "new/world_106_098");
  g_assert_cmpstr (rw_file_set_get_path (elsewhere, 5), ==, "world_102_001");
}

static void
test_edited_files_keep_their_bytes (void)
{
  g_autoptr (RwMod) mod = rw_test_load (&rw_game_crossfire, "world_100_100", EDITED,
                                        "world_101_100", "arch map\nend\n", NULL);
  g_autoptr (RwMap) map = read_map (mod, NULL);
  const gint32 *cover = rw_map_get_layer (map, RW_CROSSFIRE_COVER);

  g_assert_cmpint (rw_map_get_grid (map)->width, ==, 100);
  g_assert_cmpint (rw_map_get_layer (map, RW_CROSSFIRE_ALTITUDE)[0], ==, 70);
  g_assert_cmpstr (rw_crossfire_get_archetype_name (cover[0]), ==, "river_n-s");
  g_assert_cmpstr (rw_crossfire_get_archetype_name (rw_map_get_layer (map, RW_CROSSFIRE_OBJECT)[2]),
                   ==, "chest");

  g_autoptr (RwFileSet) untouched = write_map (mod, map, NULL);
  assert_file (untouched, "world_100_100", EDITED);

  g_autoptr (RwFileSet) moved = write_map (mod, map, "first_x=7");
  g_autoptr (GString) renumbered = g_string_new (EDITED);
  g_string_replace (renumbered, "world_100_", "world_007_", 0);
  g_string_replace (renumbered, "world_101_", "world_008_", 0);
  assert_file (moved, "world_007_100", renumbered->str);

  g_autoptr (RwScene) scene = rw_scene_new (mod, map, NULL, NULL);
  g_autoptr (GArray) cells =
      rw_grid_list_line (rw_map_get_grid (map), (RwCell){ 0, 0 }, (RwCell){ 0, 0 }, 1);
  rw_scene_paint (scene, RW_CROSSFIRE_SEA, cells);
  g_autoptr (RwFileSet) painted = write_map (mod, map, NULL);
  assert_file (painted, "world_100_100",
               EDITED_HEAD "arch sea\r\nelevation -1000\r\nend\r\n" EDITED_REST);
}

static void
test_shares_leave_out_empty_cells (void)
{
  g_autoptr (RwMod) mod =
      rw_test_load (&rw_game_crossfire, "world_100_100", "arch map\nend\narch grass\nend\n", NULL);
  g_autoptr (RwMap) map = read_map (mod, NULL);
  g_autoptr (RwScene) scene = rw_scene_new (mod, map, NULL, NULL);
  g_autoptr (GPtrArray) notes = rw_scene_count (scene);

  g_assert_cmpuint (notes->len, ==, 1);
  const RwNote *grass = g_ptr_array_index (notes, 0);
  g_assert_cmpstr (grass->detail, ==, "1");
  g_assert_cmpfloat_with_epsilon (grass->share, 1, 1e-9);
}

static void
test_damaged_files (void)
{
  static const struct
  {
    const char *text;
    const char *message;
    const char *finding;
  } cases[] = {
    { "", ":1: The file is empty", "1:1 bad-header" },
    { "hello\n", ":1: A map file must start", "1:1 bad-header" },
    { "arch map\nmsg\nend\n", ":2: This text has no “endmsg”", "2:1 bad-header" },
    { "arch map\nwidth 25\nend\n", ":2: The map files of a world are 50", "2:7 bad-value" },
    { "arch map\nend\narch sea\nx 1\n", ":3: This object has no “end”", "3:1 bad-object" },
    { "arch map\nend\narch sea\nelevation high\nend\n",
      ":4: “elevation” needs a whole number, not “high”", "4:11 bad-object" },
    { "arch map\nend\narch sea\ny 50\nend\n", ":4: Position 50", "4:3 bad-object" },
    { "arch map\nend\narch sea\nend\nend\n", ":5: “end” stands outside", "5:1 bad-object" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (RwMod) mod =
          rw_test_load (&rw_game_crossfire, "world_100_100", cases[i].text, NULL);
      g_autofree char *finding = g_strconcat ("world_100_100:", cases[i].finding, "\n", NULL);
      g_autoptr (GError) error = NULL;

      g_assert_null (read_map (mod, &error));
      g_assert_error (error, RW_ERROR, RW_ERROR_INVALID);
      g_assert_nonnull (strstr (error->message, cases[i].message));

      g_autofree char *findings = rw_test_describe_findings (mod);
      g_autoptr (GString) others = g_string_new (findings);
      g_string_replace (others, "world_100_100:1:1 no-size\n", "", 0);
      g_assert_cmpstr (others->str, ==, finding);
    }
}

static void
fix_first_finding (RwMod *mod)
{
  g_autoptr (GPtrArray) findings = rw_mod_list_findings (mod);
  g_autoptr (RwEdit) edit = rw_edit_new (mod, "Fix");

  g_assert_true (rw_finding_apply_fix (g_ptr_array_index (findings, 0), edit, NULL));
  g_assert_true (rw_edit_commit (edit, NULL));
  rw_mod_check (mod, NULL);
}

static void
test_tile_paths (void)
{
  static const struct
  {
    const char *field;
    const char *value;
    const char *finding;
  } cases[] = {
    { "tile_path_2", "", " missing-tile-path\n" },
    { "tile_path_2", "world_101_1OO", " dangling-tile-path\n" },
    { "tile_path_2", "world_102_100", " wrong-tile-path\n" },
    { "tile_path_1", "world_100_099", " dangling-tile-path\n" },
    { "tile_path_4", "world_102_100", " wrong-tile-path\n" },
  };
  g_autoptr (RwMod) empty = open_empty ();
  g_autoptr (RwMap) map = generate ("rivers", SMALL_ISLAND);
  g_autoptr (RwFileSet) files = write_map (empty, map, NULL);
  g_autoptr (RwFolder) folder = rw_folder_new_for_files (files, "world");
  g_autoptr (RwMod) mod = rw_mod_load (&rw_game_crossfire, folder, NULL, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      rw_test_set (mod, "tile", "world_100_100", cases[i].field, cases[i].value);
      rw_mod_check (mod, NULL);
      g_autofree char *findings = rw_test_describe_findings (mod);
      g_assert_cmpstr (strchr (findings, ' '), ==, cases[i].finding);

      fix_first_finding (mod);
      assert_findings (mod, "");
      assert_file (files, "world_100_100", rw_test_text (mod, "world_100_100"));
    }

  /* A world may wrap around, spell its paths in full, and lead to other maps. */
  rw_test_set (mod, "tile", "world_100_100", "tile_path_4", "world_102_100");
  rw_test_set (mod, "tile", "world_102_100", "tile_path_2", "/world/world_100_100");
  rw_test_set (mod, "tile", "world_100_100", "tile_path_1", "/north/world_100_099");
  rw_mod_check (mod, NULL);
  assert_findings (mod, "world_100_100:9:13 outside-tile-path\n");
}

static void
test_each_folder_is_a_world (void)
{
  g_autoptr (RwMod) mod =
      rw_test_load (&rw_game_crossfire, "world_100_100", "arch map\n", "isle/world_101_100",
                    "arch map\ntile_path_4 world_100_100\n", NULL);
  g_auto (GStrv) maps = rw_game_crossfire.maps->list_maps (mod);
  g_autofree char *findings = rw_test_describe_findings (mod);

  g_assert_cmpstrv (maps, ((const char *[]){ "isle/world_101_100", "world_100_100", NULL }));
  g_assert_nonnull (strstr (findings, "isle/world_101_100:2:13 dangling-tile-path"));
  g_assert_null (strstr (findings, "missing-tile-path"));
}

static void
test_kept_world_is_checked_at_once (void)
{
  g_autoptr (RwMod) mod = open_empty ();
  g_autoptr (RwMap) map = generate ("lander", SMALL_ISLAND);
  g_autoptr (RwFileSet) files =
      rw_map_write (mod, map, rw_crossfire_formats, "isle", NULL, NULL, NULL);
  const RwKind *kind = rw_schema_find_kind (rw_mod_get_schema (mod), "tile");
  RwEdit *edit = rw_edit_new (mod, "Keep");

  g_assert_true (rw_edit_write_files (edit, files, NULL));
  g_assert_true (rw_edit_write_file (edit, "isle/world_102_101", NULL, NULL));
  g_assert_true (rw_edit_commit (edit, NULL));
  rw_edit_free (edit);
  g_assert_cmpuint (rw_mod_count (mod, kind), ==, 5);

  /* Both neighbours of the missing corner lead to it. */
  rw_mod_check (mod, NULL);
  g_assert_cmpuint (rw_mod_count_findings (mod, RW_SEVERITY_ERROR), ==, 2);

  rw_mod_undo (mod);
  g_assert_cmpuint (rw_mod_count (mod, kind), ==, 0);
  g_assert_false (rw_mod_is_modified (mod));
}

static void
test_examples (void)
{
  for (const RwExample *example = rw_game_crossfire.examples; example->id != NULL; example++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (RwMod) mod = rw_game_open_example (&rw_game_crossfire, example->id, &error);

      g_assert_no_error (error);
      rw_mod_check (mod, NULL);
      assert_findings (mod, "");

      g_auto (GStrv) maps = rw_game_crossfire.maps->list_maps (mod);
      g_assert_cmpuint (g_strv_length (maps), ==, g_str_equal (example->id, "empty") ? 0 : 1);
    }
}

static void
resize (RwMod *mod, int width, int height, RwAnchor anchor)
{
  g_auto (GStrv) paths = rw_game_crossfire.maps->list_maps (mod);
  g_auto (RwMapFile) file = { 0 };
  g_autoptr (GError) error = NULL;

  g_assert_true (rw_map_file_locate_in_mod (&file, mod, paths[0], NULL));

  g_autoptr (RwMap) map = rw_map_file_read (&file, mod, NULL, NULL);
  g_autoptr (RwMap) resized = rw_map_resize (mod, map, width, height, anchor, &error);

  g_assert_no_error (error);

  g_autoptr (RwFileSet) files = write_map (mod, resized, NULL);
  g_autoptr (RwEdit) edit = rw_edit_new (mod, "Resize");

  g_assert_true (rw_edit_write_files (edit, files, NULL) && rw_edit_commit (edit, NULL));
  rw_mod_check (mod, NULL);
}

static gboolean
has_file (RwMod *mod, const char *path)
{
  g_autoptr (GBytes) bytes = rw_mod_read_file (mod, path, NULL);

  return bytes != NULL;
}

/* The checks would report a tile path that is missing, or that leads nowhere. */
static void
test_resizing_keeps_numbers_and_paths (void)
{
  g_autoptr (RwMod) mod = rw_game_open_example (&rw_game_crossfire, "island", NULL);
  g_autoptr (GBytes) corner = rw_mod_read_file (mod, "world_100_100", NULL);

  resize (mod, 300, 250, RW_ANCHOR_SOUTH);
  assert_findings (mod, "");
  g_assert_true (has_file (mod, "world_099_099") && has_file (mod, "world_104_103"));
  g_assert_false (has_file (mod, "world_100_104"));

  resize (mod, 200, 200, RW_ANCHOR_SOUTH);
  assert_findings (mod, "");
  g_assert_false (has_file (mod, "world_099_099"));

  g_autoptr (GBytes) again = rw_mod_read_file (mod, "world_100_100", NULL);

  g_assert_true (g_bytes_equal (corner, again));

  resize (mod, 100, 50, RW_ANCHOR_SOUTH_EAST);
  assert_findings (mod, "");
  g_assert_true (has_file (mod, "world_102_103") && !has_file (mod, "world_102_102"));
}

static void
test_resizing_refuses_what_cannot_be (void)
{
  g_autoptr (RwMod) mod = rw_game_open_example (&rw_game_crossfire, "island", NULL);
  g_autoptr (RwMap) map = read_map (mod, NULL);
  g_autoptr (GError) odd = NULL;
  g_autoptr (GError) far = NULL;

  g_assert_null (rw_map_resize (mod, map, 210, 200, RW_ANCHOR_CENTRE, &odd));
  g_assert_error (odd, RW_ERROR, RW_ERROR_USAGE);
  g_assert_null (rw_map_resize (mod, map, 5250, 50, RW_ANCHOR_EAST, &far));
  g_assert_error (far, RW_ERROR, RW_ERROR_USAGE);
}

int
main (int argc, char **argv)
{
  rw_test_init (&argc, &argv);
  g_test_add_func ("/world/generator-writes-what-the-command-does",
                   test_generator_writes_what_the_command_does);
  g_test_add_func ("/world/new-world-sits-beside-the-old", test_new_world_sits_beside_the_old);
  g_test_add_func ("/world/edited-files-keep-their-bytes", test_edited_files_keep_their_bytes);
  g_test_add_func ("/world/shares-leave-out-empty-cells", test_shares_leave_out_empty_cells);
  g_test_add_func ("/world/damaged-files", test_damaged_files);
  g_test_add_func ("/world/tile-paths", test_tile_paths);
  g_test_add_func ("/world/each-folder-is-a-world", test_each_folder_is_a_world);
  g_test_add_func ("/world/kept-world-is-checked-at-once", test_kept_world_is_checked_at_once);
  g_test_add_func ("/world/resizing-keeps-numbers-and-paths",
                   test_resizing_keeps_numbers_and_paths);
  g_test_add_func ("/world/resizing-refuses-what-cannot-be", test_resizing_refuses_what_cannot_be);
  g_test_add_func ("/world/examples", test_examples);
  return g_test_run ();
}
