/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A frame of panning on a map of 3000 × 3000 against one on 300 × 300. The canvas does nothing else
 * in a frame that depends on the map. The large map repeats the small one, so that both show the
 * same terrain and only their size differs. */

#include "games/great-nations/maps/rw-gn-layers.h"
#include "map/rw-recipe.h"
#include "map/rw-tile-cache.h"
#include "rw-test.h"
#include <time.h>

#define SMALL_SIDE 300
#define LARGE_SIDE 3000
#define VIEW_WIDTH 800
#define VIEW_HEIGHT 560
#define N_FRAMES 90
#define N_ROUNDS 3

static RwMap *
repeat (RwMap *small)
{
  RwMap *large = rw_gn_map_new (LARGE_SIDE, LARGE_SIDE, NULL);
  const char *layers[] = { "ground", "overlays-0", "extras-0" };

  for (gsize i = 0; i < G_N_ELEMENTS (layers); i++)
    {
      const gint32 *from = rw_map_get_layer (small, layers[i]);
      gint32 *to = rw_map_ensure_layer (large, layers[i]);

      for (int y = 0; y < LARGE_SIDE; y++)
        for (int x = 0; x < LARGE_SIDE; x++)
          to[y * LARGE_SIDE + x] = from[y % SMALL_SIDE * SMALL_SIDE + x % SMALL_SIDE];
    }
  return large;
}

/* Milliseconds of processor time for a frame, including the drawing of what comes into sight. */
static double
time_panning (RwScene *scene, double cell_pixels, int first_cell)
{
  g_autoptr (RwTileCache) cache = rw_tile_cache_new (scene);
  cairo_surface_t *surface =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, VIEW_WIDTH, VIEW_HEIGHT);
  cairo_t *cr = cairo_create (surface);
  int start = (int) (first_cell * cell_pixels);
  int step = (int) MIN (16, (SMALL_SIDE * cell_pixels - VIEW_WIDTH) / N_FRAMES);
  clock_t began = 0;

  for (int frame = 0; frame <= N_FRAMES; frame++)
    {
      rw_tile_cache_paint (cache, cr, cell_pixels / RW_GN_TILE_SIZE,
                           &(cairo_rectangle_int_t){ start + frame * step, start + frame * step,
                                                     VIEW_WIDTH, VIEW_HEIGHT },
                           G_MAXINT64);
      if (frame == 0)
        began = clock ();
    }

  double milliseconds = (double) (clock () - began) * 1000 / CLOCKS_PER_SEC / N_FRAMES;
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return milliseconds;
}

int
main (void)
{
  const RwGame *game = rw_games_find ("great-nations", NULL);
  g_autoptr (RwMod) mod = rw_map_open_default_rules (game, NULL);
  g_autoptr (RwRecipe) recipe = rw_recipe_new (game, rw_generator_find (game, NULL, NULL));

  rw_recipe_apply_preset (recipe, &(RwPreset){ NULL, "width=300 height=300 continents=12" }, NULL);
  g_autoptr (RwMap) small_map = rw_recipe_generate (recipe, mod, NULL, NULL);
  g_autoptr (RwMap) large_map = repeat (small_map);
  g_autoptr (RwScene) small = rw_scene_new (mod, small_map, NULL, NULL);
  g_autoptr (RwScene) large = rw_scene_new (mod, large_map, NULL, NULL);
  gboolean met = TRUE;

  for (int cell_pixels = 4; cell_pixels <= 64; cell_pixels *= 4)
    {
      double on_small = G_MAXDOUBLE;
      double on_large = G_MAXDOUBLE;

      for (int round = 0; round < N_ROUNDS; round++)
        {
          double first = time_panning (small, cell_pixels, 0);
          double second = time_panning (large, cell_pixels, 8 * SMALL_SIDE);

          on_small = MIN (on_small, first);
          on_large = MIN (on_large, second);
        }

      g_autofree char *what = g_strdup_printf (
          "Panning at %d pixels a tile, 3000 × 3000 (%.2f ms a frame) against 300 × 300 (%.2f ms)",
          cell_pixels, on_large, on_small);
      met &= rw_bench_at_most (what, on_large / on_small, 1.5);
    }
  return met ? 0 : 1;
}
