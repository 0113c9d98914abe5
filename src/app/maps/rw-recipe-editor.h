/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "map/rw-recipe.h"
#include "session/rw-session.h"
#include <adwaita.h>

/**
 * RwRecipeEditor:
 *
 * Controls for a recipe: its generator, seed and parameters, with the generator's presets and the
 * mod's named recipes. It emits "changed" when the recipe has.
 */
#define RW_TYPE_RECIPE_EDITOR (rw_recipe_editor_get_type ())
G_DECLARE_FINAL_TYPE (RwRecipeEditor, rw_recipe_editor, RW, RECIPE_EDITOR, AdwBin)

/* Call this once. The mod's game must have a generator. */
void rw_recipe_editor_set_session (RwRecipeEditor *self, RwSession *session);
const RwRecipe *rw_recipe_editor_get_recipe (RwRecipeEditor *self);
/* Takes what the user is still typing. */
void rw_recipe_editor_commit (RwRecipeEditor *self);
void rw_recipe_editor_set_seed (RwRecipeEditor *self, gint64 seed);
/* Chooses a seed at random. */
void rw_recipe_editor_roll (RwRecipeEditor *self);
