/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Rectangles, moves, stamps, resizing and renaming, on the grid of every game. */

#include "games/fpge/maps/rw-fpge-maps.h"
#include "games/fpge/rules/rw-fpge-rules.h"
#include "games/fpge/rw-fpge.h"
#include "map/rw-map-resize.h"
#include "map/rw-mod-maps.h"
#include "map/rw-paint.h"
#include "model/rw-edit.h"
#include "painting.h"
#include "rw-test.h"

typedef struct
{
  const char *game;
  const char *settings;
} Case;

static const Case cases[] = {
  { .game = "great-nations", .settings = "width=30 height=30" },
  { .game = "unciv", .settings = "size=Small shape=Rectangular" },
  { .game = "ctp2", .settings = "width=30 height=30" },
  { .game = "fpge", .settings = "width=30 height=30" },
  { .game = "crossfire", .settings = "width=100 height=50 land_steps=500 water_steps=100" },
};

static const RwCellRange block = { .x0 = 2, .y0 = 2, .x1 = 6, .y1 = 6 };
static const RwCell inside = { .x = 4, .y = 4 };
static const RwCell elsewhere = { .x = 15, .y = 13 };

static void
assert_stored (const Painting *painting)
{
  g_autoptr (RwScene) read = painting_read (painting);

  RW_FOR_EACH_CELL (cell, rw_grid_get_cells (rw_scene_get_grid (read)))
    g_assert_cmpint (rw_scene_pick (read, cell), ==, rw_scene_pick (painting->scene, cell));
}

/* Stores a block of a ground that the corner of the map does not have, and returns its brush. */
static int
paint_block (const Painting *painting)
{
  g_autoptr (GArray) cells = rw_scene_list_range (painting->scene, block);
  guint n_brushes;
  const RwBrush *brush = rw_scene_get_brushes (painting->scene, &n_brushes);
  RwCellRange around = { .x0 = 1, .y0 = 1, .x1 = 7, .y1 = 7 };

  while (brush->id == rw_scene_pick_along_edge (painting->scene, around)
         || brush->id == rw_scene_pick (painting->scene, inside)
         || brush->id == rw_scene_pick (painting->scene, elsewhere))
    brush++;
  rw_map_editor_paint (painting->editor, brush->id, cells);
  painting_store (painting);
  return rw_scene_pick (painting->scene, inside);
}

static void
test_move_and_undo (gconstpointer data)
{
  const Case *test = data;
  g_auto (Painting) painting = { 0 };

  painting_init (&painting, test->game, test->settings);

  g_autoptr (GBytes) before = rw_mod_read_file (painting.mod, painting.path, NULL);
  int first = rw_scene_pick (painting.scene, inside);
  int brush = paint_block (&painting);
  g_assert_cmpint (brush, !=, first);
  assert_stored (&painting);

  rw_map_editor_move (painting.editor, block, inside, elsewhere);
  painting_store (&painting);
  g_assert_cmpint (rw_scene_pick (painting.scene, inside), !=, brush);
  g_assert_cmpint (rw_scene_pick (painting.scene, elsewhere), ==, brush);
  assert_stored (&painting);

  rw_mod_undo (painting.mod);
  g_assert_cmpint (rw_scene_pick (painting.scene, inside), ==, brush);
  rw_mod_undo (painting.mod);
  assert_stored (&painting);

  g_autoptr (GBytes) after = rw_mod_read_file (painting.mod, painting.path, NULL);
  g_assert_true (g_bytes_equal (before, after));
}

static void
test_stamp_over_the_edge (gconstpointer data)
{
  const Case *test = data;
  g_auto (Painting) painting = { 0 };

  painting_init (&painting, test->game, test->settings);

  int brush = paint_block (&painting);
  g_autoptr (RwStamp) stamp = rw_map_editor_copy (painting.editor, block);
  RwCell edge = { .x = 10, .y = rw_scene_get_grid (painting.scene)->height - 2 };

  rw_map_editor_stamp (painting.editor, stamp, inside, edge);
  painting_store (&painting);
  g_assert_cmpint (rw_scene_pick (painting.scene, edge), ==, brush);
  g_assert_cmpint (rw_scene_pick (painting.scene, inside), ==, brush);
  assert_stored (&painting);
}

static void
test_resize_there_and_back (gconstpointer data)
{
  const Case *test = data;
  g_auto (Painting) painting = { 0 };

  painting_init (&painting, test->game, test->settings);

  const RwGrid *grid = rw_scene_get_grid (painting.scene);
  int step = MAX (rw_mod_get_game (painting.mod)->maps->size_step, 2);
  g_autoptr (RwMap) larger =
      rw_map_resize (painting.mod, rw_scene_get_map (painting.scene), grid->width + 4 * step,
                     grid->height + 2 * step, RW_ANCHOR_CENTRE, NULL);

  g_assert_cmpint (rw_map_get_grid (larger)->width, ==, grid->width + 4 * step);

  g_autoptr (RwMap) again =
      rw_map_resize (painting.mod, larger, grid->width, grid->height, RW_ANCHOR_CENTRE, NULL);
  g_autoptr (RwScene) scene = rw_scene_new (painting.mod, again, NULL, NULL);
  RW_FOR_EACH_CELL (cell, rw_grid_get_cells (grid))
    g_assert_cmpint (rw_scene_pick (scene, cell), ==, rw_scene_pick (painting.scene, cell));
}

static void
test_rename (gconstpointer data)
{
  const Case *test = data;
  g_auto (Painting) painting = { 0 };

  painting_init (&painting, test->game, test->settings);

  g_autoptr (RwEdit) edit = rw_edit_new (painting.mod, "Rename");
  g_autofree char *old = g_steal_pointer (&painting.path);
  painting.path = rw_edit_rename_map (edit, old, "MAP07", NULL);
  g_assert_true (rw_edit_commit (edit, NULL));
  g_assert_nonnull (strstr (painting.path, "MAP07"));
  g_assert_null (rw_mod_read_file (painting.mod, old, NULL));
  assert_stored (&painting);
}

static void
test_river_crosses_a_road (void)
{
  const RwCell crossing = { .x = 6, .y = 6 };
  g_auto (Painting) painting = { 0 };

  painting_init (&painting, "fpge", "sea=0 forest=0 city-spacing=0 rivers=0");

  const RwGrid *grid = rw_scene_get_grid (painting.scene);
  const RwFpgeTiles *tiles = rw_fpge_get_loaded_tiles (painting.mod);
  g_autoptr (GArray) road =
      rw_grid_list_line (grid, (RwCell){ .x = 2, .y = 4 }, (RwCell){ .x = 10, .y = 8 }, 1);
  g_autoptr (GArray) river =
      rw_grid_list_line (grid, (RwCell){ .x = 6, .y = 2 }, (RwCell){ .x = 6, .y = 10 }, 1);

  rw_map_editor_paint (painting.editor, RW_FPGE_MARKER_ROAD, road);
  rw_map_editor_paint (painting.editor, RW_FPGE_MARKER_RIVER, river);
  g_assert_cmpint (rw_scene_pick (painting.scene, crossing), ==, RW_FPGE_MARKER_BOTH);

  rw_fpge_map_replace_markers (rw_scene_get_map (painting.scene), tiles);
  g_assert_cmpint (rw_fpge_tiles_get (tiles, rw_scene_pick (painting.scene, crossing))->terrain, ==,
                   RW_FPGE_TERRAIN_BRIDGE);
}

static void
test_new_map_goes_beside_the_others (void)
{
  g_autoptr (RwMod) mod = rw_test_load (&rw_game_fpge, "maps/MAP01.SET", "", NULL);
  g_autoptr (RwMap) map = rw_fpge_map_new (4, 4, NULL);
  g_autofree char *name = rw_mod_suggest_map_name (mod);
  g_autoptr (RwFileSet) files = rw_mod_write_new_map (mod, map, name, NULL, NULL, NULL);

  g_assert_nonnull (rw_file_set_lookup (files, "maps/MAP02.SET"));
}

int
main (int argc, char **argv)
{
  const struct
  {
    const char *name;
    GTestDataFunc run;
  } tests[] = {
    { .name = "move-and-undo", .run = test_move_and_undo },
    { .name = "stamp-over-the-edge", .run = test_stamp_over_the_edge },
    { .name = "resize-there-and-back", .run = test_resize_there_and_back },
    { .name = "rename", .run = test_rename },
  };

  rw_test_init (&argc, &argv);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    for (gsize j = 0; j < G_N_ELEMENTS (tests); j++)
      {
        g_autofree char *path = g_strdup_printf ("/editor/%s/%s", cases[i].game, tests[j].name);

        rw_test_add (path, &cases[i], tests[j].run);
      }
  g_test_add_func ("/editor/river-crosses-a-road", test_river_crosses_a_road);
  g_test_add_func ("/editor/new-map-goes-beside-the-others", test_new_map_goes_beside_the_others);
  return g_test_run ();
}
