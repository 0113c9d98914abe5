/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "painting.h"

#include "games/rw-games.h"
#include "map/rw-mod-maps.h"
#include "map/rw-recipe.h"
#include "model/rw-edit.h"

RwScene *
painting_read (const Painting *self)
{
  g_auto (RwMapFile) file = { 0 };
  g_autoptr (GError) error = NULL;

  g_assert_true (rw_map_file_locate_in_mod (&file, self->mod, self->path, NULL));

  g_autoptr (RwMap) map = rw_map_file_read (&file, self->mod, NULL, &error);
  g_assert_no_error (error);
  return rw_scene_new (self->mod, map, NULL, NULL);
}

void
painting_init (Painting *self, const char *game_id, const char *settings)
{
  const RwGame *game = rw_games_find (game_id, NULL);
  g_autoptr (RwRecipe) recipe = rw_recipe_new (game, game->maps->generators);
  g_autoptr (GError) error = NULL;

  self->mod = g_str_equal (game_id, "unciv") ? rw_game_open_example (game, "base", NULL)
                                             : rw_map_open_default_rules (game, NULL);
  g_assert_true (rw_recipe_apply_preset (recipe, &(RwPreset){ .settings = settings }, NULL));

  g_autoptr (RwMap) map = rw_recipe_generate (recipe, self->mod, NULL, &error);
  g_assert_no_error (error);

  g_autofree char *name = rw_mod_suggest_map_name (self->mod);
  g_autoptr (RwFileSet) files = rw_mod_write_new_map (self->mod, map, name, NULL, NULL, &error);
  g_autoptr (RwEdit) edit = rw_edit_new (self->mod, "Add");
  g_assert_no_error (error);
  g_assert_true (rw_edit_write_files (edit, files, NULL) && rw_edit_commit (edit, NULL));

  g_auto (GStrv) paths = game->maps->list_maps (self->mod);
  self->path = g_strdup (paths[0]);
  self->scene = painting_read (self);
  self->editor =
      rw_map_editor_new (self->mod, self->path, rw_map_get_usual_format (game), self->scene);
}

void
painting_clear (Painting *self)
{
  g_object_unref (self->editor);
  g_object_unref (self->scene);
  g_object_unref (self->mod);
  g_free (self->path);
}

void
painting_store (const Painting *self)
{
  g_autoptr (RwEdit) edit = rw_edit_new (self->mod, "Paint");
  g_autoptr (GError) error = NULL;

  if (rw_map_editor_store (self->editor, edit, &error))
    rw_edit_commit (edit, &error);
  g_assert_no_error (error);
}
