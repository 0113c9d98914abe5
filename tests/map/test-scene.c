/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/great-nations/maps/rw-gn-layers.h"
#include "map/rw-map-file.h"
#include "map/rw-paint.h"
#include "map/rw-tile-cache.h"
#include "rw-test.h"

/* Palette indexes of the documented terrains. */
enum
{
  GRASSLAND = 6,
  DESERT = 9,
  DEEP_WATER = 11,
  RIVER = 19
};

static void
paint_line (RwScene *scene, int brush, RwCell from, RwCell to, int size)
{
  g_autoptr (GArray) cells = rw_grid_list_line (rw_scene_get_grid (scene), from, to, size);

  rw_scene_paint (scene, brush, cells);
}

/* A sea of 30 × 20 with a strip of 12 × 3 tiles of grassland. */
static RwScene *
create_island (void)
{
  g_autoptr (RwMod) mod = rw_map_open_default_rules (rw_games_find ("great-nations", NULL), NULL);
  g_autoptr (RwMap) map = rw_gn_map_new (30, 20, NULL);
  RwScene *scene = rw_scene_new (mod, map, NULL, NULL);
  g_autoptr (GArray) all = rw_scene_list_fill (scene, (RwCell){ 3, 3 });

  g_assert_cmpuint (all->len, ==, 600);
  rw_scene_paint (scene, DEEP_WATER, all);
  paint_line (scene, GRASSLAND, (RwCell){ 10, 10 }, (RwCell){ 19, 10 }, 3);
  return scene;
}

static char *
describe (GPtrArray *taken_notes)
{
  g_autoptr (GPtrArray) notes = taken_notes;
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < notes->len; i++)
    {
      const RwNote *note = g_ptr_array_index (notes, i);

      g_string_append_printf (text, "%s: %s\n", note->text,
                              note->detail != NULL ? note->detail : "");
    }
  g_string_replace (text, "\u00a0", " ", 0);
  return g_string_free (text, FALSE);
}

static void
assert_notes (GPtrArray *taken_notes, const char *expected)
{
  g_autofree char *text = describe (taken_notes);

  g_assert_cmpstr (text, ==, expected);
}

static void
test_fill_stops_at_other_terrain (void)
{
  g_autoptr (RwScene) scene = create_island ();

  paint_line (scene, RIVER, (RwCell){ 12, 9 }, (RwCell){ 12, 11 }, 1);
  g_autoptr (GArray) west = rw_scene_list_fill (scene, (RwCell){ 10, 10 });
  rw_scene_paint (scene, DESERT, west);
  assert_notes (rw_scene_count (scene), "Grassland: 27\nDesert: 9\nDeep Water: 564\nRiver: 3\n");
  g_assert_cmpint (rw_scene_pick (scene, (RwCell){ 12, 10 }), ==, RIVER);
}

static void
test_explains_a_tile (void)
{
  g_autoptr (RwScene) scene = create_island ();

  paint_line (scene, RIVER, (RwCell){ 12, 10 }, (RwCell){ 12, 10 }, 1);
  assert_notes (rw_scene_explain (scene, "food", (RwCell){ 12, 10 }),
                "Tile 12, 10: \nGrassland: Food +2 → 2\nRiver: Food +1 → 3\nTotal: Food 3\n");
  assert_notes (rw_scene_list_legend (scene, "food"), "Food: \n3: \n2: \n1: \n");
}

static void
test_problems_have_count_and_place (void)
{
  g_autoptr (RwScene) scene = create_island ();

  assert_notes (rw_scene_check (scene), "");
  paint_line (scene, RIVER, (RwCell){ 2, 1 }, (RwCell){ 4, 1 }, 1);
  paint_line (scene, 200, (RwCell){ 7, 5 }, (RwCell){ 7, 5 }, 1);
  assert_notes (rw_scene_check (scene),
                "“River” may not lie on “Deep Water”: 3 tiles, the first at 2, 1\nColour 200 "
                "stands for no terrain: 1 tile, at 7, 5\n");

  rw_scene_clear (scene);
  assert_notes (rw_scene_check (scene), "The map has no land: \n");
}

static void
assert_cache_shows_scene (RwTileCache *cache, RwScene *scene)
{
  g_autoptr (RwImage) whole = rw_scene_render (scene, NULL, 1, NULL);
  cairo_rectangle_int_t area = { 100, 90, 300, 200 };
  cairo_surface_t *surface =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, area.width, area.height);
  const guint32 *pixels = (const guint32 *) cairo_image_surface_get_data (surface);
  cairo_t *cr = cairo_create (surface);

  /* With no time to spare, each call draws one more square. */
  for (int calls = 0; !rw_tile_cache_paint (cache, cr, 1, &area, 0); calls++)
    g_assert_cmpint (calls, <, 6);
  cairo_surface_flush (surface);
  for (int y = 0; y < area.height; y++)
    for (int x = 0; x < area.width; x++)
      {
        int green = (int) (pixels[y * area.width + x] >> 8 & 0xff);

        g_assert_cmpint (
            ABS (green - (int) (rw_image_get_pixel (whole, area.x + x, area.y + y) >> 8 & 0xff)), <,
            24);
      }

  cairo_destroy (cr);
  cairo_surface_destroy (surface);
}

static void
test_cache_follows_painting (void)
{
  g_autoptr (RwScene) scene = create_island ();
  g_autoptr (RwTileCache) cache = rw_tile_cache_new (scene);
  g_autoptr (GArray) cells =
      rw_grid_list_line (rw_scene_get_grid (scene), (RwCell){ 11, 11 }, (RwCell){ 11, 11 }, 1);

  assert_cache_shows_scene (cache, scene);
  rw_scene_paint (scene, DEEP_WATER, cells);
  rw_tile_cache_invalidate (cache, cells);
  assert_cache_shows_scene (cache, scene);
}

static void
test_unsaved_map_is_read (void)
{
  g_autoptr (RwScene) scene = create_island ();
  RwMod *mod = rw_scene_get_mod (scene);
  g_autoptr (RwFileSet) files = rw_map_write (
      mod, rw_scene_get_map (scene), rw_map_format_find (rw_mod_get_game (mod), "map", NULL),
      "ISLE.MAP", NULL, NULL, NULL);
  g_autoptr (RwEdit) edit = rw_edit_new (mod, "Add");
  g_autoptr (GError) error = NULL;

  g_assert_true (rw_edit_write_file (edit, "ISLE.MAP", rw_file_set_get_bytes (files, 0), NULL));
  g_assert_true (rw_edit_commit (edit, NULL));

  g_auto (RwMapFile) file = { 0 };
  g_assert_true (rw_map_file_locate_in_mod (&file, mod, "ISLE.MAP", NULL));
  g_auto (GStrv) names = rw_folder_list (file.folder, "");
  g_assert_cmpstrv (names, ((const char *[]){ "ISLE.MAP", "building.txt", "nation.txt", "tech.txt",
                                              "terrain.txt", "unit.txt", "work.txt", NULL }));
  g_autoptr (RwMap) map = rw_map_file_read (&file, mod, NULL, NULL);
  g_autoptr (RwScene) again = rw_scene_new (mod, map, NULL, NULL);
  assert_notes (rw_scene_count (again), "Grassland: 36\nDeep Water: 564\n");

  g_auto (RwMapFile) gone = { 0 };
  rw_mod_undo (mod);
  g_assert_false (rw_map_file_locate_in_mod (&gone, mod, "ISLE.MAP", &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND);
}

int
main (int argc, char **argv)
{
  rw_test_init (&argc, &argv);
  g_test_add_func ("/scene/fill-stops-at-other-terrain", test_fill_stops_at_other_terrain);
  g_test_add_func ("/scene/explains-a-tile", test_explains_a_tile);
  g_test_add_func ("/scene/problems-have-count-and-place", test_problems_have_count_and_place);
  g_test_add_func ("/scene/cache-follows-painting", test_cache_follows_painting);
  g_test_add_func ("/scene/unsaved-map-is-read", test_unsaved_map_is_read);
  return g_test_run ();
}
