/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "map/rw-recipe.h"
#include "model/rw-edit.h"
#include "model/rw-settings.h"
#include "model/rw-value-text.h"
#include "util/rw-error.h"
#include "util/rw-words.h"
#include <glib/gi18n.h>

/* How many seeds are tried in the search for an entity. */
#define MAX_SEEDS 50

#define RECIPE_ELEMENT "recipe"
#define SEED_PREFIX "seed="

RwValue *
rw_parameters_new (const RwGame *game, const char *id)
{
  if (id == NULL)
    return NULL;

  const RwField *record = rw_schema_find_record (rw_game_get_schema (game), id);
  g_return_val_if_fail (record != NULL, NULL);
  return rw_value_new_default (record);
}

static const RwField *
find_parameter (const RwValue *parameters, const char *assignment)
{
  g_autofree char *key = g_strndup (assignment, strcspn (assignment, "="));

  return parameters != NULL ? rw_field_find (parameters->field, key) : NULL;
}

gboolean
rw_parameters_accept (const RwValue *parameters, const char *assignment)
{
  return find_parameter (parameters, assignment) != NULL;
}

static gboolean
set_parameter (RwValue *parameters, const RwField *field, const char *text, GError **error)
{
  RwValue *value = rw_value_parse (field, text, error);

  if (value == NULL)
    {
      g_prefix_error (error, "%s: ", field->id);
      return FALSE;
    }

  rw_value_set_member (parameters, field, value);
  return TRUE;
}

gboolean
rw_parameters_assign (RwValue *parameters, const char *assignment, GError **error)
{
  const char *equals = strchr (assignment, '=');
  const RwField *field = find_parameter (parameters, assignment);

  if (equals == NULL)
    return rw_fail (error, RW_ERROR_USAGE, _ ("“%s” is not of the form KEY=VALUE"), assignment);
  if (field != NULL)
    return set_parameter (parameters, field, equals + 1, error);

  g_autofree char *key = g_strndup (assignment, equals - assignment);
  if (parameters == NULL)
    return rw_fail (error, RW_ERROR_USAGE, _ ("There is no parameter “%s”"), key);

  g_autoptr (GString) keys = g_string_new (NULL);
  for (guint i = 0; i < parameters->field->n_fields; i++)
    rw_words_append_item (keys, parameters->field->fields[i]->id);
  return rw_fail (error, RW_ERROR_USAGE, _ ("There is no parameter “%s”; the parameters are %s"),
                  key, keys->str);
}

gboolean
rw_seed_parse (const char *text, gint64 *seed, GError **error)
{
  if (rw_words_to_integer (text, seed))
    return TRUE;
  return rw_fail (error, RW_ERROR_USAGE,
                  _ ("The seed must be a whole number of at most 18 digits, not “%s”"), text);
}

const RwGenerator *
rw_generator_find (const RwGame *game, const char *id, GError **error)
{
  g_autoptr (GString) ids = g_string_new (NULL);

  for (const RwGenerator *generator = game->maps != NULL ? game->maps->generators : NULL;
       generator != NULL && generator->id != NULL; generator++)
    {
      if (id == NULL || g_str_equal (generator->id, id))
        return generator;
      rw_words_append_item (ids, generator->id);
    }

  if (ids->len == 0)
    g_set_error (error, RW_ERROR, RW_ERROR_USAGE, _ ("%s has no map generator"), game->name);
  else
    g_set_error (error, RW_ERROR, RW_ERROR_USAGE,
                 _ ("%s has no generator “%s”; its generators are %s"), game->name, id, ids->str);
  return NULL;
}

RwRecipe *
rw_recipe_new (const RwGame *game, const RwGenerator *generator)
{
  RwRecipe *self = g_new (RwRecipe, 1);

  *self = (RwRecipe){ .game = game,
                      .generator = generator,
                      .seed = 1,
                      .parameters = rw_parameters_new (game, generator->parameters) };
  return self;
}

RwRecipe *
rw_recipe_copy (const RwRecipe *self)
{
  RwRecipe *copy = g_memdup2 (self, sizeof *self);

  if (self->parameters != NULL)
    copy->parameters = rw_value_copy (self->parameters);
  return copy;
}

void
rw_recipe_free (RwRecipe *self)
{
  g_clear_pointer (&self->parameters, rw_value_free);
  g_free (self);
}

gboolean
rw_recipe_assign (RwRecipe *self, const char *assignment, GError **error)
{
  if (g_str_has_prefix (assignment, SEED_PREFIX))
    return rw_seed_parse (assignment + strlen (SEED_PREFIX), &self->seed, error);
  return rw_parameters_assign (self->parameters, assignment, error);
}

gboolean
rw_recipe_apply_preset (RwRecipe *self, const RwPreset *preset, GError **error)
{
  g_auto (GStrv) assignments = g_strsplit (preset->settings, " ", -1);

  g_clear_pointer (&self->parameters, rw_value_free);
  self->parameters = rw_parameters_new (self->game, self->generator->parameters);

  for (char **assignment = assignments; *assignment != NULL; assignment++)
    if (**assignment != '\0' && !rw_recipe_assign (self, *assignment, error))
      return FALSE;
  return TRUE;
}

RwMap *
rw_recipe_generate (const RwRecipe *self, RwMod *mod, RwProgress *progress, GError **error)
{
  if (self->game == rw_mod_get_game (mod))
    return self->generator->generate (mod, self->parameters, self->seed, progress, error);

  g_autoptr (RwMod) rules = rw_map_open_default_rules (self->game, error);
  g_autoptr (RwMap) source =
      rules != NULL ? rw_recipe_generate (self, rules, progress, error) : NULL;
  return source != NULL ? rw_map_adopt (mod, source, self->seed, error) : NULL;
}

static gboolean
entry_has_name (gconstpointer entry, gconstpointer name)
{
  return g_strcmp0 (g_hash_table_lookup ((GHashTable *) entry, "name"), name) == 0;
}

GStrv
rw_recipe_list (RwMod *mod)
{
  g_autoptr (GPtrArray) entries = rw_mod_list_entries (mod, RECIPE_ELEMENT);
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();

  for (guint i = 0; i < entries->len; i++)
    {
      const char *name = g_hash_table_lookup (g_ptr_array_index (entries, i), "name");

      if (name != NULL)
        g_strv_builder_add (names, name);
    }
  return g_strv_builder_end (names);
}

static RwRecipe *
read_entry (const RwGame *game, GHashTable *entry, GError **error)
{
  const RwGenerator *generator =
      rw_generator_find (game, g_hash_table_lookup (entry, "generator"), error);
  if (generator == NULL)
    return NULL;

  g_autoptr (RwRecipe) self = rw_recipe_new (game, generator);
  const char *seed = g_hash_table_lookup (entry, "seed");
  if (seed != NULL && !rw_seed_parse (seed, &self->seed, error))
    return NULL;

  for (guint i = 0; self->parameters != NULL && i < self->parameters->field->n_fields; i++)
    {
      const RwField *field = self->parameters->field->fields[i];
      const char *text = g_hash_table_lookup (entry, field->id);

      if (text != NULL && !set_parameter (self->parameters, field, text, error))
        return NULL;
    }
  return g_steal_pointer (&self);
}

RwRecipe *
rw_recipe_load (RwMod *mod, const char *name, GError **error)
{
  g_autoptr (GPtrArray) entries = rw_mod_list_entries (mod, RECIPE_ELEMENT);
  guint index;

  if (!g_ptr_array_find_with_equal_func (entries, name, entry_has_name, &index))
    {
      g_set_error (error, RW_ERROR, RW_ERROR_USAGE, _ ("“%s” has no recipe “%s”"),
                   rw_mod_get_name (mod), name);
      return NULL;
    }

  RwRecipe *self = read_entry (rw_mod_get_game (mod), g_ptr_array_index (entries, index), error);
  if (self == NULL)
    g_prefix_error (error, _ ("Recipe “%s”: "), name);
  return self;
}

static GHashTable *
write_entry (const RwRecipe *self, const char *name)
{
  g_autofree char *seed = g_strdup_printf ("%" G_GINT64_FORMAT, self->seed);
  GHashTable *entry =
      rw_entry_new ("name", name, "generator", self->generator->id, "seed", seed, NULL);

  for (guint i = 0; self->parameters != NULL && i < self->parameters->n_children; i++)
    {
      const RwValue *value = self->parameters->children[i];

      g_hash_table_insert (entry, g_strdup (value->key), rw_value_to_text (value));
    }
  return entry;
}

gboolean
rw_edit_set_recipe (RwEdit *edit, const char *name, const RwRecipe *recipe, GError **error)
{
  g_autoptr (GPtrArray) old = rw_mod_list_entries (rw_edit_get_mod (edit), RECIPE_ELEMENT);
  g_autoptr (GPtrArray) entries = g_ptr_array_new ();
  g_autoptr (GHashTable) entry = recipe != NULL ? write_entry (recipe, name) : NULL;
  guint place = old->len;

  g_ptr_array_find_with_equal_func (old, name, entry_has_name, &place);
  for (guint i = 0; i < old->len; i++)
    if (!entry_has_name (g_ptr_array_index (old, i), name))
      g_ptr_array_add (entries, g_ptr_array_index (old, i));
  if (entry != NULL)
    g_ptr_array_insert (entries, (int) place, entry);

  return rw_edit_set_entries (edit, RECIPE_ELEMENT, entries, error);
}

gboolean
rw_recipe_find_seed (RwRecipe *self, RwMod *mod, RwEntity *entity, RwProgress *progress,
                     GError **error)
{
  for (guint i = 0; i < MAX_SEEDS && self->seed < G_MAXINT32; i++)
    {
      self->seed++;

      g_autoptr (RwMap) map = rw_recipe_generate (self, mod, progress, error);
      g_autoptr (RwScene) scene = map != NULL ? rw_scene_new (mod, map, progress, error) : NULL;

      if (scene == NULL || rw_scene_count_involved (scene, entity, 1) > 0)
        return scene != NULL;
    }

  g_autofree char *title = rw_entity_dup_title (entity);

  return rw_fail (error, RW_ERROR_REFUSED,
                  _ ("“%s” is on none of the next maps with these parameters"), title);
}
