/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "map/rw-map-file.h"
#include "map/rw-recipe.h"
#include "rw-test.h"
#include "util/rw-error.h"

static RwRecipe *
create_recipe (void)
{
  const RwGame *game = rw_games_find ("great-nations", NULL);

  return rw_recipe_new (game, rw_generator_find (game, NULL, NULL));
}

static void
set_recipe (RwMod *mod, const char *name, const RwRecipe *recipe)
{
  g_autoptr (RwEdit) edit = rw_edit_new (mod, "Recipe");

  g_assert_true (rw_edit_set_recipe (edit, name, recipe, NULL));
  g_assert_true (rw_edit_commit (edit, NULL));
}

static void
assert_names (RwMod *mod, const char *expected)
{
  g_auto (GStrv) names = rw_recipe_list (mod);
  g_autofree char *joined = g_strjoinv ("|", names);

  g_assert_cmpstr (joined, ==, expected);
}

static void
test_recipes_are_kept (void)
{
  g_autoptr (RwRecipe) recipe = create_recipe ();
  g_autoptr (RwMod) mod = rw_game_open_example (recipe->game, "empty", NULL);

  set_recipe (mod, "Isles & <reefs>", recipe);
  set_recipe (mod, "Second", recipe);
  g_assert_true (rw_recipe_assign (recipe, "seed=-42", NULL));
  g_assert_true (rw_recipe_assign (recipe, "land=12", NULL));
  set_recipe (mod, "Isles & <reefs>", recipe);
  assert_names (mod, "Isles & <reefs>|Second");

  g_autoptr (RwRecipe) loaded = rw_recipe_load (mod, "Isles & <reefs>", NULL);
  g_assert_cmpint (loaded->seed, ==, -42);
  g_assert_true (rw_value_equal (loaded->parameters, recipe->parameters));

  set_recipe (mod, "Second", NULL);
  assert_names (mod, "Isles & <reefs>");
  rw_mod_undo (mod);
  assert_names (mod, "Isles & <reefs>|Second");
}

static void
test_bad_settings_name_the_cause (void)
{
  const char *cases[][2] = {
    { "land", "KEY=VALUE" },      { "lnad=3", "the parameters are width, height, land" },
    { "land=much", "land: " },    { "land=101", "land: " },
    { "seed=x", "whole number" },
  };
  g_autoptr (RwRecipe) recipe = create_recipe ();

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_false (rw_recipe_assign (recipe, cases[i][0], &error));
      g_assert_nonnull (strstr (error->message, cases[i][1]));
    }
}

static void
test_every_preset_applies (void)
{
  for (const RwGame *const *game = rw_games_get_all (); *game != NULL; game++)
    for (const RwGenerator *generator = rw_generator_find (*game, NULL, NULL);
         generator != NULL && generator->id != NULL; generator++)
      for (const RwPreset *preset = generator->presets; preset != NULL && preset->label != NULL;
           preset++)
        {
          g_autoptr (RwRecipe) recipe = rw_recipe_new (*game, generator);
          g_autoptr (GError) error = NULL;

          rw_recipe_apply_preset (recipe, preset, &error);
          g_assert_no_error (error);
        }
}

/* Users keep recipes in place of maps, so no generator's arithmetic may ever change. */
static void
test_recipes_give_their_maps_for_ever (void)
{
  static const struct
  {
    const char *game;
    const char *generator;
    const char *settings;
    const char *format;
    const char *digest;
  } cases[] = {
    { "great-nations", "world", "seed=7 width=60 height=40 rivers=15", "gnm",
      "b6abf95e9ce3aa8ce6396eb052dfa514" },
    { "ctp2", "ctp2-island", "seed=7 rivers=5 roads=5", "ctp2map",
      "be11d74aad2cc175728e30046602f2b2" },
    { "fpge", "sketch", "seed=7 rivers=9 finish=true", "set", "e76919ba4edc0626166881243df5f51c" },
    { "crossfire", "rivers", "seed=7 width=150 height=150 land_steps=2500 water_steps=500", "world",
      "107f570750c4d4394e02231aa0458fa4" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      const RwGame *game = rw_games_find (cases[i].game, NULL);
      g_autoptr (RwMod) mod = rw_map_open_default_rules (game, NULL);
      g_autoptr (RwRecipe) recipe =
          rw_recipe_new (game, rw_generator_find (game, cases[i].generator, NULL));
      g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_MD5);

      g_assert_true (
          rw_recipe_apply_preset (recipe, &(RwPreset){ .settings = cases[i].settings }, NULL));

      g_autoptr (RwMap) map = rw_recipe_generate (recipe, mod, NULL, NULL);
      g_autoptr (RwFileSet) files = rw_map_write (
          mod, map, rw_map_format_find (game, cases[i].format, NULL), "map01", NULL, NULL, NULL);

      for (guint j = 0; j < rw_file_set_get_size (files); j++)
        {
          gsize size;
          const guchar *data = g_bytes_get_data (rw_file_set_get_bytes (files, j), &size);

          g_checksum_update (checksum, data, (gssize) size);
        }
      g_assert_cmpstr (g_checksum_get_string (checksum), ==, cases[i].digest);
    }
}

int
main (int argc, char **argv)
{
  rw_test_init (&argc, &argv);
  g_test_add_func ("/recipe/recipes-are-kept", test_recipes_are_kept);
  g_test_add_func ("/recipe/bad-settings-name-the-cause", test_bad_settings_name_the_cause);
  g_test_add_func ("/recipe/every-preset-applies", test_every_preset_applies);
  g_test_add_func ("/recipe/recipes-give-their-maps-for-ever",
                   test_recipes_give_their_maps_for_ever);
  return g_test_run ();
}
