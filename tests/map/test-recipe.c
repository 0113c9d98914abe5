/* SPDX-License-Identifier: GPL-3.0-or-later */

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

int
main (int argc, char **argv)
{
  rw_test_init (&argc, &argv);
  g_test_add_func ("/recipe/recipes-are-kept", test_recipes_are_kept);
  g_test_add_func ("/recipe/bad-settings-name-the-cause", test_bad_settings_name_the_cause);
  g_test_add_func ("/recipe/every-preset-applies", test_every_preset_applies);
  return g_test_run ();
}
