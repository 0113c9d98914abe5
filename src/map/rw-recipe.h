/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "map/rw-map-support.h"

/* (transfer full) (nullable): the defaults of the schema's record @id, or NULL if @id is NULL. */
RwValue *rw_parameters_new (const RwGame *game, const char *id);
/* Sets a member of @parameters (nullable) from KEY=VALUE. The error lists the keys. */
gboolean rw_parameters_assign (RwValue *parameters, const char *assignment, GError **error);
/* Whether @parameters (nullable) has a member for the KEY of KEY=VALUE. */
gboolean rw_parameters_accept (const RwValue *parameters, const char *assignment);
gboolean rw_seed_parse (const char *text, gint64 *seed, GError **error);

/* The generator @id, or the first for NULL. The error lists the generators. */
const RwGenerator *rw_generator_find (const RwGame *game, const char *id, GError **error);

/**
 * RwRecipe:
 * @parameters: (nullable): NULL if the generator has none
 *
 * All that it takes to generate one map again. A mod keeps named recipes in rulewright.xml, as
 * <recipe name generator seed> with a further attribute for each parameter.
 */
typedef struct
{
  const RwGame *game;
  const RwGenerator *generator;
  gint64 seed;
  RwValue *parameters;
} RwRecipe;

/* (transfer full): the generator's defaults, with a seed of 1. */
RwRecipe *rw_recipe_new (const RwGame *game, const RwGenerator *generator);
RwRecipe *rw_recipe_copy (const RwRecipe *self);
void rw_recipe_free (RwRecipe *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (RwRecipe, rw_recipe_free)

/* Takes KEY=VALUE, where "seed" is a key too. */
gboolean rw_recipe_assign (RwRecipe *self, const char *assignment, GError **error);
/* Goes back to the defaults, keeping the seed, and then applies @preset. */
gboolean rw_recipe_apply_preset (RwRecipe *self, const RwPreset *preset, GError **error);
/* (transfer full): if @mod is of another game, the map is made from the generator's altitudes. */
RwMap *rw_recipe_generate (const RwRecipe *self, RwMod *mod, RwProgress *progress, GError **error);

/* (transfer full): the names of the mod's recipes, in the order of the file. */
GStrv rw_recipe_list (RwMod *mod);
/* (transfer full) */
RwRecipe *rw_recipe_load (RwMod *mod, const char *name, GError **error);
/* Adds or replaces the mod's recipe @name, or removes it for a @recipe of NULL. */
gboolean rw_edit_set_recipe (RwEdit *edit, const char *name, const RwRecipe *recipe,
                             GError **error);

/* Moves @self on to the next seed whose map has @entity, which belongs to @mod. Fails if none of a
 * few dozen has. */
gboolean rw_recipe_find_seed (RwRecipe *self, RwMod *mod, RwEntity *entity, RwProgress *progress,
                              GError **error);
