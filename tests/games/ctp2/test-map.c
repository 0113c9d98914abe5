/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/ctp2/art/rw-ctp2-draw.h"
#include "games/ctp2/art/rw-ctp2-import.h"
#include "map/rw-render.h"
#include "sets.h"

static RwMod *
open_example (void)
{
  static RwFileSet *files;

  if (files == NULL)
    files = rw_example_build (rw_game_find_example (&rw_game_ctp2, NULL, NULL), NULL);

  g_autoptr (RwFolder) folder = rw_folder_new_for_files (files, "isles");
  return rw_mod_load (&rw_game_ctp2, folder, NULL, NULL);
}

static RwMap *
generate (RwMod *mod, gint64 seed)
{
  g_autoptr (RwValue) parameters =
      rw_value_new_default (rw_schema_find_record (rw_mod_get_schema (mod), "island"));

  return rw_ctp2_generate_island (mod, parameters, seed, NULL, NULL);
}

static RwMap *
read_map (const char *text, GError **error)
{
  g_autoptr (RwFileSet) files = rw_file_set_new ();

  rw_file_set_take_string (files, "a.ctp2map", g_string_new (text));
  g_autoptr (RwFolder) folder = rw_folder_new_for_files (files, "maps");
  return rw_ctp2_map_read (NULL, folder, "a.ctp2map", NULL, error);
}

static GPtrArray *
check_map (RwMod *mod, RwMap *map)
{
  g_autoptr (RwScene) scene = rw_ctp2_scene_new (mod, map, NULL, NULL);

  return rw_scene_check (scene);
}

static void
test_examples_are_clean (void)
{
  g_autoptr (RwMod) mod = open_example ();
  g_autoptr (RwMod) empty = rw_game_open_example (&rw_game_ctp2, "empty", NULL);

  rw_mod_check (mod, NULL);
  rw_mod_check (empty, NULL);

  g_autofree char *findings = rw_test_describe_findings (mod);
  g_autofree char *empty_findings = rw_test_describe_findings (empty);
  g_assert_cmpstr (findings, ==, "");
  g_assert_cmpstr (empty_findings, ==, "");
}

static void
test_example_has_no_holes (void)
{
  g_autoptr (RwMod) mod = open_example ();

  for (gint64 seed = 0; seed < 10; seed++)
    {
      g_autoptr (RwMap) map = generate (mod, seed);
      g_autoptr (GPtrArray) problems = check_map (mod, map);

      g_assert_cmpuint (problems->len, ==, 0);
    }

  g_autoptr (RwMap) map = generate (mod, 1);
  g_autoptr (RwScene) scene = rw_ctp2_scene_new (mod, map, NULL, NULL);
  g_autoptr (RwImage) image = rw_scene_render (scene, NULL, 1, NULL);
  for (int y = RW_CTP2_DIAMOND_HEIGHT; y < image->height - RW_CTP2_HEADROOM; y++)
    for (int x = RW_CTP2_PITCH / 2; x < image->width - RW_CTP2_PITCH / 2 - 1; x++)
      g_assert_cmphex (rw_image_get_pixel (image, x, y), >, 0xff000000);
}

static void
test_uncovered_coast_offers_a_rule (void)
{
  g_autoptr (RwMod) mod = load_script ("0\n0\n2\n4 4 0 plain.tga\n13 13 0 plain.tga\n0\n0\n0\n");
  g_autoptr (RwMap) map = read_map ("Rulewright ctp2 map 1\nsize 1 2\nterrain\n4\n13\n", NULL);
  g_autoptr (GPtrArray) problems = check_map (mod, map);
  g_autoptr (RwEdit) edit = rw_edit_new (mod, "Add");

  g_assert_cmpuint (problems->len, ==, 1);
  const RwNote *note = problems->pdata[0];
  g_assert_cmpstr (note->text, ==, "No rule covers Beach with land to the NW");
  g_assert_true (note->action (edit, note->argument, NULL) && rw_edit_commit (edit, NULL));

  g_autoptr (RwScene) scene = rw_ctp2_scene_new (mod, map, NULL, NULL);
  g_autoptr (GPtrArray) later = rw_scene_check (scene);
  g_autoptr (GPtrArray) why = rw_scene_explain (scene, NULL, (RwCell){ 0, 1 });
  g_assert_cmpuint (later->len, ==, 0);
  g_assert_cmpstr (((RwNote *) why->pdata[1])->handle, ==, "#1");
  g_assert_true (rw_scene_involves (scene, rw_test_entity (mod, "rule", "#1"), (RwCell){ 0, 1 }));
  g_assert_false (rw_scene_involves (scene, rw_test_entity (mod, "rule", "#1"), (RwCell){ 0, 0 }));
}

static guint16
draw_south_west_of_first_cell (RwMod *mod, RwMap *map)
{
  g_autoptr (RwCtp2Layout) layout = rw_ctp2_layout_new (rw_ctp2_library_get (mod), map);
  g_autoptr (RwImage) pixel =
      rw_ctp2_draw_map (layout, RW_CTP2_PITCH + 30, RW_CTP2_HEADROOM + 39, 1, 1);

  return rw_ctp2_from_rgb (pixel->pixels[0]);
}

static void
test_cut_outs_show_border_filler_or_marker (void)
{
  g_autoptr (RwMod) mod = load_script ("0\n1\n4 5 black.tga\n3\n4 4 1 south-west.tga\n499 4 0 "
                                       "plain.tga\n5 5 0 plain.tga\n0\n0\n0\n");
  g_autoptr (RwMap) map = read_map ("Rulewright ctp2 map 1\nsize 2 2\nterrain\n4 4\n5 5\n", NULL);

  g_assert_cmphex (draw_south_west_of_first_cell (mod, map), ==, 0);
  rw_test_set (mod, "border", "#1", "neighbour", "6");
  g_assert_cmphex (draw_south_west_of_first_cell (mod, map), ==, 0x4c80);
  rw_test_set (mod, "tile", "499", "id", "498");
  g_assert_cmphex (draw_south_west_of_first_cell (mod, map), ==, 0xf800);

  g_autoptr (RwEdit) edit = rw_edit_new (mod, "Add");
  g_assert_true (rw_ctp2_add_border (edit, 4, 5, NULL) != NULL && rw_edit_commit (edit, NULL));
  g_assert_cmphex (draw_south_west_of_first_cell (mod, map), !=, 0xf800);
}

static void
test_roads_join_in_two_groups (void)
{
  const int expected[] = { 218, 200, 204, 209 };
  g_autoptr (RwMod) mod = load_script ("0\n0\n0\n0\n0\n0\n");
  g_autoptr (RwMap) map = read_map ("Rulewright ctp2 map 1\nsize 2 5\nterrain\n4 4\n4 4\n4 4\n4 "
                                    "4\n4 4\nroad\n. 1\n1 .\n. 1\n1 1\n. 1\n",
                                    NULL);
  g_autoptr (RwCtp2Layout) layout = rw_ctp2_layout_new (rw_ctp2_library_get (mod), map);
  int ids[RW_CTP2_MAX_IMPROVEMENTS];
  guint count = rw_ctp2_layout_list_improvements (layout, 5, ids);

  g_assert_cmpmem (ids, count * sizeof (int), expected, sizeof expected);
}

static void
test_variation_follows_its_walk (void)
{
  g_autoptr (RwMod) mod = load_script ("0\n0\n0\n0\n0\n1\n{ 0 0 700 0 3 701 }\n");
  g_autoptr (RwMap) map =
      read_map ("Rulewright ctp2 map 1\nsize 2 2\nterrain\n22 22\n22 4\n", NULL);
  g_autoptr (RwCtp2Layout) layout = rw_ctp2_layout_new (rw_ctp2_library_get (mod), map);

  rw_ctp2_layout_vary (layout);
  g_assert_cmpint (layout->spots[0].tile, ==, 700);
  g_assert_cmpint (layout->spots[1].tile, ==, 22);
  g_assert_cmpint (layout->spots[2].tile, ==, 701);
}

static char *
write_map (RwMap *map)
{
  g_autoptr (RwFileSet) files = rw_file_set_new ();

  g_assert_true (rw_ctp2_map_write (NULL, map, "a", NULL, files, NULL, NULL));
  return g_strndup (g_bytes_get_data (rw_file_set_lookup (files, "a"), NULL),
                    g_bytes_get_size (rw_file_set_lookup (files, "a")));
}

static void
test_map_file (void)
{
  const char *typed = "Rulewright ctp2 map 1 // mine\r\nsize 2 1\r\nwrap "
                      "x\r\nterrain\r\n4,13\r\nimprovement\r\n0 .\r\n";
  g_autoptr (RwMap) map = read_map (typed, NULL);
  g_autofree char *same = write_map (map);
  g_autoptr (GError) error = NULL;

  g_assert_cmpstr (same, ==, typed);
  rw_map_get_layer (map, "river")[1] = 1;
  g_autofree char *changed = write_map (map);
  g_assert_cmpstr (changed, ==,
                   "Rulewright ctp2 map 1 // mine\r\nsize 2 1\r\nwrap x\r\nterrain\r\n4,13\r\n"
                   "\r\nriver\r\n. 1\r\nimprovement\r\n0 .\r\n");

  g_assert_null (read_map ("Rulewright ctp2 map 1\nsize 2 2\nterrain\n4 4\n4 30\n", &error));
  g_assert_cmpstr (error->message, ==, "Line 5: expected a number from 0 to 29");
}

int
main (int argc, char **argv)
{
  rw_test_init (&argc, &argv);
  g_test_add_func ("/map/examples-are-clean", test_examples_are_clean);
  g_test_add_func ("/map/example-has-no-holes", test_example_has_no_holes);
  g_test_add_func ("/map/uncovered-coast-offers-a-rule", test_uncovered_coast_offers_a_rule);
  g_test_add_func ("/map/cut-outs-show-border-filler-or-marker",
                   test_cut_outs_show_border_filler_or_marker);
  g_test_add_func ("/map/roads-join-in-two-groups", test_roads_join_in_two_groups);
  g_test_add_func ("/map/variation-follows-its-walk", test_variation_follows_its_walk);
  g_test_add_func ("/map/map-file", test_map_file);
  return g_test_run ();
}
