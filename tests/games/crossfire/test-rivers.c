/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/crossfire/maps/rw-crossfire-archetypes.h"
#include "games/crossfire/maps/rw-crossfire-climate.h"
#include "games/crossfire/maps/rw-crossfire-source.h"
#include "games/crossfire/rw-crossfire.h"
#include "map/rw-recipe.h"
#include "util/rw-data.h"
#include "worlds.h"

#define ISLAND "width=200 height=150 land_passes=50 land_steps=2000 water_passes=20 water_steps=600"

static gboolean
is_lake (int archetype)
{
  return g_str_has_prefix (rw_crossfire_get_archetype (archetype)->name, "biglake");
}

static void
assert_same_layer (RwMap *a, RwMap *b, const char *layer)
{
  gsize size = rw_grid_count (rw_map_get_grid (a)) * sizeof (gint32);

  g_assert_cmpmem (rw_map_get_layer (a, layer), size, rw_map_get_layer (b, layer), size);
}

static void
test_same_altitudes_as_lander (void)
{
  g_autoptr (RwMap) lander = generate ("lander", SMALL_ISLAND);
  g_autoptr (RwMap) rivers = generate ("rivers", SMALL_ISLAND);
  g_autoptr (RwMap) again = generate ("rivers", SMALL_ISLAND);

  assert_same_layer (lander, rivers, RW_CROSSFIRE_ALTITUDE);
  assert_same_layer (rivers, again, RW_CROSSFIRE_TERRAIN);
  assert_same_layer (rivers, again, RW_CROSSFIRE_COVER);
}

static void
assert_flows_down (RwMap *map, RwCell cell)
{
  const RwGrid *grid = rw_map_get_grid (map);
  const gint32 *altitudes = rw_map_get_layer (map, RW_CROSSFIRE_ALTITUDE);
  const gint32 *cover = rw_map_get_layer (map, RW_CROSSFIRE_COVER);
  gsize at = rw_grid_index (grid, cell);
  int heading = rw_map_get_layer (map, RW_CROSSFIRE_FLOW)[at] - 1;
  RwCell next;

  g_assert_true (rw_grid_step (grid, cell, heading, &next));
  gsize below = rw_grid_index (grid, next);
  g_assert_cmpint (altitudes[at], >, 0);
  g_assert_cmpint (altitudes[below], <, altitudes[at]);

  /* The pieces join up, until the sea. A lake has no shore where a river comes in straight. */
  g_assert_true (rw_crossfire_get_archetype (cover[at])->links & 1 << heading);
  if (altitudes[below] > 0 && (heading % 2 == 0 || !is_lake (cover[below])))
    g_assert_true (rw_crossfire_get_archetype (cover[below])->links & 1 << (heading + 4) % 8);
}

static void
test_rivers_lakes_and_prairies (void)
{
  int n_high_lake = 0;

  for (int seed = 1; seed <= 4; seed++)
    {
      g_autofree char *settings = g_strdup_printf (ISLAND " seed=%d springs=%d", seed, 24 * seed);
      g_autoptr (RwMap) map = generate ("rivers", settings);
      const RwGrid *grid = rw_map_get_grid (map);
      int n_river = 0;
      int n_high_prairie = 0;

      for (int at = 0; at < grid->width * grid->height; at++)
        {
          gboolean high = rw_map_get_layer (map, RW_CROSSFIRE_ALTITUDE)[at] >= 3000;

          n_high_lake += high && is_lake (rw_map_get_layer (map, RW_CROSSFIRE_COVER)[at]);
          n_high_prairie +=
              high && rw_map_get_layer (map, RW_CROSSFIRE_TERRAIN)[at] == RW_CROSSFIRE_PRAIRIE;
          if (rw_map_get_layer (map, RW_CROSSFIRE_FLOW)[at] != 0)
            {
              assert_flows_down (map, (RwCell){ at % grid->width, at / grid->width });
              n_river++;
            }
        }
      g_assert_cmpint (n_river, >, 50);
      g_assert_cmpint (n_high_prairie, >, 50);
    }
  g_assert_cmpint (n_high_lake, >, 0);
}

static void
test_rain_shadow (void)
{
  g_autoptr (RwMap) map = rw_crossfire_map_new (40, 100, NULL);
  gint32 *altitudes = rw_map_ensure_layer (map, RW_CROSSFIRE_ALTITUDE);

  for (int at = 0; at < 40 * 100; at++)
    altitudes[at] = 6000 - 100 * ABS (at % 100 - 50);

  rw_crossfire_apply_climate (map, &(RwCrossfireClimate){ RW_WEST, 1000, 0 });
  const gint32 *rainfall = rw_map_get_layer (map, RW_CROSSFIRE_RAINFALL);
  g_assert_cmpint (rainfall[2025], >, (gint64) 3 * rainfall[2075]);
  rw_crossfire_apply_climate (map, &(RwCrossfireClimate){ RW_EAST, 1000, 0 });
  g_assert_cmpint (rainfall[2075], >, (gint64) 3 * rainfall[2025]);
}

static void
test_cancel (void)
{
  g_autoptr (RwMod) mod = open_empty ();
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (RwRecipe) recipe =
      rw_recipe_new (&rw_game_crossfire, rw_generator_find (&rw_game_crossfire, NULL, NULL));
  g_autoptr (GError) error = NULL;

  g_assert_true (rw_recipe_assign (recipe, "land_steps=2000000000", NULL));
  g_cancellable_cancel (cancellable);
  g_assert_null (rw_recipe_generate (recipe, mod, &(RwProgress){ cancellable }, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static void
test_altitudes_feed_other_games (void)
{
  g_autoptr (RwMap) source = generate ("rivers", SMALL_ISLAND);
  g_autoptr (RwMod) mod = rw_map_open_default_rules (rw_games_find ("great-nations", NULL), NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (RwMap) map = rw_map_adopt (mod, source, 1, &error);

  g_assert_no_error (error);
  g_autoptr (RwScene) scene = rw_scene_new (mod, map, NULL, NULL);
  g_autoptr (GPtrArray) terrains = rw_scene_count (scene);
  g_assert_cmpuint (terrains->len, >, 3);
}

static void
test_archetypes_have_their_numbers (void)
{
  const GStrv *rows = rw_data_get_rows (RW_CROSSFIRE_ARCHETYPES, "archetypes");

  g_assert_cmpint (rw_crossfire_find_archetype ("grass_only"), ==, RW_CROSSFIRE_PRAIRIE);
  g_assert_cmpint (rw_crossfire_find_archetype ("river_n-s"), ==, RW_CROSSFIRE_FIRST_WATER);
  g_assert_null (rows[RW_CROSSFIRE_N_ARCHETYPES - 1]);
  for (rows = rw_data_get_rows (RW_CROSSFIRE_ARCHETYPES, "biomes"); *rows != NULL; rows++)
    g_assert_cmpint (rw_crossfire_find_archetype ((*rows)[2]), !=, RW_CROSSFIRE_NOTHING);
}

int
main (int argc, char **argv)
{
  rw_test_init (&argc, &argv);
  g_test_add_func ("/rivers/same-altitudes-as-lander", test_same_altitudes_as_lander);
  g_test_add_func ("/rivers/rivers-lakes-and-prairies", test_rivers_lakes_and_prairies);
  g_test_add_func ("/rivers/rain-shadow", test_rain_shadow);
  g_test_add_func ("/rivers/archetypes-have-their-numbers", test_archetypes_have_their_numbers);
  g_test_add_func ("/rivers/cancel", test_cancel);
  g_test_add_func ("/rivers/altitudes-feed-other-games", test_altitudes_feed_other_games);
  return g_test_run ();
}
