/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/great-nations/maps/scene/rw-gn-glyphs.h"
#include "games/great-nations/maps/scene/rw-gn-scene-private.h"
#include "map/rw-paint.h"
#include "map/rw-recipe.h"
#include "map/rw-render.h"
#include "rw-test.h"
#include "util/rw-error.h"

/* A terrain with the fields that matter here. */
#define TERRAIN(name, type, food, probability, height, forbids)                                    \
  name "\n" #type "\n" #food ",0,0,1,0,0," #probability ",0\n0," #height                           \
       ",100,-1,0\n0,0\n-\n" forbids "\n\n"

static const RwGame *
get_game (void)
{
  return rw_games_find ("great-nations", NULL);
}

static RwMod *
open_example (void)
{
  return rw_game_open_example (get_game (), NULL, NULL);
}

static G_GNUC_NULL_TERMINATED RwMod *
load_terrains (const char *first, ...)
{
  g_autoptr (GString) text = g_string_new (NULL);
  va_list arguments;

  va_start (arguments, first);
  for (const char *record = first; record != NULL; record = va_arg (arguments, const char *))
    g_string_append (text, record);
  va_end (arguments);
  return rw_test_load (get_game (), "terrain.txt", text->str, NULL);
}

static RwMap *
try_to_generate (RwMod *mod, const char *settings, RwProgress *progress, GError **error)
{
  g_autoptr (RwRecipe) recipe =
      rw_recipe_new (get_game (), rw_generator_find (get_game (), NULL, NULL));

  g_assert_true (rw_recipe_apply_preset (recipe, &(RwPreset){ NULL, settings }, NULL));
  return rw_recipe_generate (recipe, mod, progress, error);
}

/* The tests hold a scene by its data, which they look into. */
static void
release_scene (RwGnScene *self)
{
  g_object_unref (self->scene);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RwGnScene, release_scene)

static RwGnScene *
generate (RwMod *mod, const char *settings)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (RwMap) map = try_to_generate (mod, settings, NULL, &error);

  g_assert_no_error (error);
  return rw_scene_get_data (rw_scene_new (mod, map, NULL, NULL));
}

static int
count (RwGnScene *scene, const char *name)
{
  g_autoptr (GPtrArray) notes = rw_scene_count (scene->scene);

  for (guint i = 0; i < notes->len; i++)
    {
      const RwNote *note = g_ptr_array_index (notes, i);

      if (g_str_equal (note->text, name))
        return (int) g_ascii_strtoll (note->detail, NULL, 10);
    }
  return 0;
}

static gboolean
is_land (const RwGnStack *stack)
{
  return !rw_gn_stack_is_water (stack);
}

static gboolean
is_river (const RwGnStack *stack)
{
  return rw_gn_stack_has (stack, RW_GN_LOOK_RIVER);
}

/* Marks the tiles of one sort that hang together, and returns how many they are. */
static guint
flood (RwGnScene *scene, RwCell start, gboolean (*belongs) (const RwGnStack *), guint8 *seen,
       gboolean *touches_water)
{
  g_autoptr (GArray) cells = rw_grid_list_line (scene->grid, start, start, 1);
  RwCell next;

  seen[rw_grid_index (scene->grid, start)] = TRUE;
  for (guint i = 0; i < cells->len; i++)
    for (RwDirection direction = 0; direction < RW_N_DIRECTIONS; direction += 2)
      if (rw_grid_step (scene->grid, g_array_index (cells, RwCell, i), direction, &next))
        {
          const RwGnStack *stack = rw_gn_scene_get_stack (scene, next.x, next.y);

          *touches_water |= !is_land (stack);
          if (belongs (stack) && !seen[rw_grid_index (scene->grid, next)])
            {
              seen[rw_grid_index (scene->grid, next)] = TRUE;
              g_array_append_val (cells, next);
            }
        }
  return cells->len;
}

/* Counts the groups of at least @least tiles, and asserts that every group touches water. */
static guint
count_groups (RwGnScene *scene, gboolean (*belongs) (const RwGnStack *), guint least)
{
  g_autofree guint8 *seen = g_new0 (guint8, rw_grid_count (scene->grid));
  guint n_groups = 0;

  for (RwCell cell = { 0, 0 }; cell.y < scene->grid->height; cell.y++)
    for (cell.x = 0; cell.x < scene->grid->width; cell.x++)
      if (belongs (rw_gn_scene_get_stack (scene, cell.x, cell.y))
          && !seen[rw_grid_index (scene->grid, cell)])
        {
          gboolean touches_water = FALSE;

          n_groups += flood (scene, cell, belongs, seen, &touches_water) >= least;
          g_assert_true (touches_water);
        }
  return n_groups;
}

static void
assert_no_problems (RwGnScene *scene)
{
  g_autoptr (GPtrArray) problems = rw_scene_check (scene->scene);

  g_assert_cmpuint (problems->len, ==, 0);
}

static void
test_parameters_are_met (void)
{
  g_autoptr (RwMod) mod = open_example ();

  for (int seed = 1; seed <= 6; seed++)
    {
      g_autofree char *settings = g_strdup_printf (
          "seed=%d width=80 height=50 land=30 continents=%d mountains=10 rivers=8 villages=2", seed,
          seed);
      g_autoptr (RwGnScene) scene = generate (mod, settings);

      g_assert_cmpint (count (scene, "Shallow Water") + count (scene, "Deep Water"), ==, 2800);
      g_assert_cmpint (count (scene, "Mountains"), ==, 120);
      g_assert_cmpint (count (scene, "River"), ==, 96);
      g_assert_cmpint (count (scene, "Village"), ==, 24);
      g_assert_cmpuint (count_groups (scene, is_land, 1200 / seed / 5), ==, seed);
      g_assert_cmpuint (count_groups (scene, is_river, 3), >=, 4);
      assert_no_problems (scene);
    }
}

static double
get_mean_latitude (RwGnScene *scene, RwGnLook look)
{
  double sum = 0;
  int n_tiles = 0;

  for (int y = 0; y < scene->grid->height; y++)
    for (int x = 0; x < scene->grid->width; x++)
      if (rw_gn_stack_has (rw_gn_scene_get_stack (scene, x, y), look))
        {
          sum += ABS (2.0 * y / scene->grid->height - 1);
          n_tiles++;
        }
  g_assert_cmpint (n_tiles, >, 0);
  return sum / n_tiles;
}

static void
test_climate_lies_in_belts (void)
{
  const RwGnLook belts[] = { RW_GN_LOOK_JUNGLE, RW_GN_LOOK_DESERT, RW_GN_LOOK_FOREST,
                             RW_GN_LOOK_TUNDRA, RW_GN_LOOK_ARCTIC };
  g_autoptr (RwMod) mod = open_example ();
  g_autoptr (RwGnScene) usual = generate (mod, "land=70");
  g_autoptr (RwGnScene) cold = generate (mod, "land=70 temperature=20");
  g_autoptr (RwGnScene) dry = generate (mod, "land=70 humidity=20");

  for (gsize i = 1; i < G_N_ELEMENTS (belts); i++)
    g_assert_cmpfloat (get_mean_latitude (usual, belts[i - 1]), <,
                       get_mean_latitude (usual, belts[i]));
  g_assert_cmpint (count (cold, "Arctic"), >, count (usual, "Arctic") * 3 / 2);
  g_assert_cmpint (count (dry, "Desert"), >, count (usual, "Desert") * 3 / 2);
}

static void
test_extras_keep_their_probabilities (void)
{
  g_autoptr (RwMod) mod = load_terrains (
      TERRAIN ("Crust", 1, 1, 0, 0, "Krill"), TERRAIN ("Brine", 2, 1, 0, -1, "Quartz,Spores,Never"),
      TERRAIN ("Quartz", 3, 0, 10, 0, "-"), TERRAIN ("Spores", 3, 1, 40, 0, "-"),
      TERRAIN ("Never", 3, 0, 0, 0, "-"), TERRAIN ("Krill", 3, 1, 100, 0, "-"), NULL);
  g_autoptr (RwGnScene) full = generate (mod, "width=100 height=100 land=50 extras=100");
  g_autoptr (RwGnScene) half = generate (mod, "width=100 height=100 land=50 extras=50");

  /* The margins are four standard deviations. */
  g_assert_cmpfloat_with_epsilon (count (full, "Quartz"), 500, 85);
  g_assert_cmpfloat_with_epsilon (count (full, "Spores"), 2000, 139);
  g_assert_cmpfloat_with_epsilon (count (half, "Spores"), 1000, 114);
  g_assert_cmpint (count (full, "Krill"), ==, 5000);
  g_assert_cmpint (count (full, "Never"), ==, 0);
  assert_no_problems (full);
}

static void
test_custom_terrains_all_appear (void)
{
  g_autoptr (RwMod) mod = load_terrains (
      TERRAIN ("Abyss", 2, 0, 0, -5, "-"), TERRAIN ("Xeno A", 1, 2, 0, 0, "Flow"),
      TERRAIN ("Xeno B", 1, 2, 0, 0, "Spires"), TERRAIN ("Xeno C", 1, 0, 0, 0, "Nonesuch"),
      TERRAIN ("Shelf", 2, 0, 0, -1, "-"), TERRAIN ("Flow", 13, 1, 0, 0, "-"),
      TERRAIN ("Spires", 12, 0, 0, 3, "-"), "Broken\n1\nmany,0\n", NULL);
  g_autoptr (RwGnScene) scene = generate (mod, "");
  const char *names[] = { "Abyss", "Xeno A", "Xeno B", "Xeno C", "Shelf", "Flow", "Spires" };

  g_assert_cmpuint (rw_mod_count_findings (mod, RW_SEVERITY_ERROR), >, 0);
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    g_assert_cmpint (count (scene, names[i]), >, 0);
  g_assert_cmpstr (rw_gn_scene_get_stack (scene, 0, 0)->ground->layer->name, ==, "Abyss");
  g_assert_cmpuint (count_groups (scene, is_river, 1), >, 0);
  assert_no_problems (scene);
}

static void
test_few_terrains (void)
{
  g_autoptr (RwMod) dry =
      load_terrains (TERRAIN ("Dust", 1, 0, 0, 0, "-"), TERRAIN ("Wadi", 13, 0, 0, 0, "-"), NULL);
  g_autoptr (RwMod) wet = load_terrains (TERRAIN ("Lake", 2, 0, 0, 0, "-"), NULL);
  g_autoptr (RwMod) none = load_terrains ("", NULL);
  g_autoptr (RwGnScene) desert = generate (dry, "width=10 height=10");
  g_autoptr (RwGnScene) lake = generate (wet, "width=10 height=10");
  g_autoptr (GError) error = NULL;

  g_assert_cmpint (count (desert, "Dust"), ==, 100);
  g_assert_cmpint (count (lake, "Lake"), ==, 100);
  g_assert_null (try_to_generate (none, "", NULL, &error));
  g_assert_error (error, RW_ERROR, RW_ERROR_INVALID);
}

static void
test_extremes_draw (void)
{
  const char *cases[] = {
    "width=4 height=4 continents=100 land=50",
    "width=200 height=4",
    "width=20 height=20 land=100 mountains=100 villages=100",
    "width=20 height=20 land=60 rivers=100 extras=100 temperature=100 humidity=0",
  };
  g_autoptr (RwMod) mod = open_example ();

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (RwGnScene) scene = generate (mod, cases[i]);
      g_autoptr (RwImage) terrain = rw_scene_render (scene->scene, NULL, 0.75, NULL);
      g_autoptr (RwImage) heat = rw_scene_render (scene->scene, "movement", 0.75, NULL);

      assert_no_problems (scene);
      g_assert_cmpint (terrain->width, ==, (gint64) scene->grid->width * 12);
      g_assert_cmphex (rw_image_get_pixel (terrain, 0, terrain->height - 1) >> 24, ==, 0xff);
      g_assert_cmphex (rw_image_get_pixel (heat, heat->width - 1, 0) >> 24, ==, 0xff);
    }
}

static char *
digest (RwGnScene *scene)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (int y = 0; y < scene->grid->height; y++)
    for (int x = 0; x < scene->grid->width; x++)
      {
        const RwGnStack *stack = rw_gn_scene_get_stack (scene, x, y);

        for (guint i = 0; i < stack->terrains->len; i++)
          g_string_append_printf (text, "%u ", stack->positions[i]);
      }
  return g_compute_checksum_for_string (G_CHECKSUM_MD5, text->str, -1);
}

static void
test_a_seed_is_one_world (void)
{
  g_autoptr (RwMod) mod = load_terrains (
      TERRAIN ("Tundra", 1, 1, 0, 0, "-"), TERRAIN ("Grassland", 1, 2, 0, 0, "-"),
      TERRAIN ("Swamp", 1, 1, 0, 0, "Peaks"), TERRAIN ("Desert", 1, 0, 0, 0, "River"),
      TERRAIN ("Coast", 2, 1, 0, -1, "-"), TERRAIN ("Ocean", 2, 1, 0, -3, "Gold"),
      TERRAIN ("Peaks", 12, 0, 0, 3, "-"), TERRAIN ("River", 13, 1, 0, 0, "-"),
      TERRAIN ("Huts", 22, 0, 0, 0, "-"), TERRAIN ("Gold", 3, 0, 30, 0, "-"), NULL);
  g_autoptr (RwGnScene) before = generate (mod, "seed=7");

  rw_test_set (mod, "terrain", "Grassland", "food", "5");
  g_autoptr (RwGnScene) after = generate (mod, "seed=7");
  g_autofree char *first = digest (before);
  g_autofree char *second = digest (after);

  /* Users keep seeds, so this digest must hold on every machine and in every release. */
  g_assert_cmpstr (first, ==, "44d3dfc58b6478be27eced957a81255c");
  g_assert_cmpstr (second, ==, first);
  g_assert_cmpfloat (after->most[RW_GN_YIELD_FOOD], >, before->most[RW_GN_YIELD_FOOD]);
}

static void
test_altitudes_give_the_coasts (void)
{
  g_autoptr (RwMod) mod = open_example ();
  g_autoptr (RwMap) source =
      rw_map_new (&(RwGrid){ RW_GRID_SQUARE, 41, 41, FALSE, FALSE, 1, 1 }, NULL);
  gint32 *altitudes = rw_map_ensure_layer (source, "altitude");

  for (int tile = 0; tile < 41 * 41; tile++)
    altitudes[tile] = 15 - ABS (tile % 41 - 20) - ABS (tile / 41 - 20);

  g_autoptr (RwMap) map = rw_map_adopt (mod, source, 1, NULL);
  g_autoptr (RwGnScene) scene = rw_scene_get_data (rw_scene_new (mod, map, NULL, NULL));
  for (int tile = 0; tile < 41 * 41; tile++)
    g_assert_cmpint (is_land (rw_gn_scene_get_stack (scene, tile % 41, tile / 41)), ==,
                     altitudes[tile] > 0);
  g_assert_true (rw_gn_stack_has (rw_gn_scene_get_stack (scene, 20, 20), RW_GN_LOOK_MOUNTAINS));
}

static void
test_cancelling (void)
{
  g_autoptr (RwMod) mod = open_example ();
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;

  g_cancellable_cancel (cancellable);
  g_assert_null (try_to_generate (mod, "", &(RwProgress){ cancellable }, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

/* Over many tiles, so that chance leads into every section of the data file. */
static void
test_every_look_has_its_sign (void)
{
  g_assert_cmpstr (rw_gn_look_get_name (RW_GN_LOOK_SEA), ==, "sea");
  g_assert_cmpstr (rw_gn_look_get_name (RW_GN_LOOK_ANIMAL), ==, "animal");

  for (RwGnLook look = 0; look < RW_GN_N_LOOKS; look++)
    {
      cairo_surface_t *surface = cairo_recording_surface_create (CAIRO_CONTENT_COLOR_ALPHA, NULL);
      cairo_t *cr = cairo_create (surface);
      gboolean has_sign =
          look != RW_GN_LOOK_LAKE && (look < RW_GN_LOOK_RIVER || look > RW_GN_LOOK_RAILROAD);
      double x, y, width, height;

      for (guint64 variety = 0; variety < 60; variety++)
        rw_gn_glyph_draw (&(RwGnGlyph){ cr, 0xff808080, 0xff408040, variety, RW_GN_TILE_SIZE },
                          look);

      cairo_recording_surface_ink_extents (surface, &x, &y, &width, &height);
      g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
      g_assert_false (cairo_has_current_point (cr));
      g_assert_cmpint (width > 0, ==, has_sign);
      g_assert_cmpfloat (MIN (x, y), >=, -RW_GN_TILE_SIZE);
      g_assert_cmpfloat (MAX (x + width, y + height), <=, RW_GN_TILE_SIZE);
      cairo_destroy (cr);
      cairo_surface_destroy (surface);
    }
}

int
main (int argc, char **argv)
{
  rw_test_init (&argc, &argv);
  g_test_add_func ("/world/parameters-are-met", test_parameters_are_met);
  g_test_add_func ("/world/climate-lies-in-belts", test_climate_lies_in_belts);
  g_test_add_func ("/world/extras-keep-their-probabilities", test_extras_keep_their_probabilities);
  g_test_add_func ("/world/custom-terrains-all-appear", test_custom_terrains_all_appear);
  g_test_add_func ("/world/few-terrains", test_few_terrains);
  g_test_add_func ("/world/extremes-draw", test_extremes_draw);
  g_test_add_func ("/world/altitudes-give-the-coasts", test_altitudes_give_the_coasts);
  g_test_add_func ("/world/every-look-has-its-sign", test_every_look_has_its_sign);
  g_test_add_func ("/world/cancelling", test_cancelling);
  g_test_add_func ("/world/a-seed-is-one-world", test_a_seed_is_one_world);
  return g_test_run ();
}
