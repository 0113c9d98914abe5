/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "worlds.h"
#include "games/crossfire/rw-crossfire.h"
#include "map/rw-recipe.h"

gboolean
has_real_world (void)
{
  if (g_file_test (REAL_WORLD, G_FILE_TEST_IS_DIR))
    return TRUE;
  g_test_skip ("crossfire-maps is not installed");
  return FALSE;
}

RwMod *
open_empty (void)
{
  return rw_map_open_default_rules (&rw_game_crossfire, NULL);
}

RwMap *
generate (const char *generator, const char *settings)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (RwMod) mod = open_empty ();
  g_autoptr (RwRecipe) recipe =
      rw_recipe_new (&rw_game_crossfire, rw_generator_find (&rw_game_crossfire, generator, NULL));

  rw_recipe_apply_preset (recipe, &(RwPreset){ "", settings }, &error);
  g_assert_no_error (error);

  RwMap *map = rw_recipe_generate (recipe, mod, NULL, &error);
  g_assert_no_error (error);
  return map;
}
