/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/rw-rename-plan.h"

#include "model/rw-external-use.h"
#include "model/rw-model-private.h"
#include "model/rw-snapshot.h"
#include "util/rw-words.h"

#include <glib/gi18n.h>

/* How many files or entities a warning names. */
#define MAX_NAMED 5

void
rw_rename_plan_free (RwRenamePlan *self)
{
  g_clear_pointer (&self->files, g_ptr_array_unref);
  g_ptr_array_unref (self->warnings);
  g_free (self->left_behind);
  g_free (self);
}

/* Adds item number @index to a list that names only the first few. */
static void
append_some (GString *list, guint index, const char *item)
{
  if (index <= MAX_NAMED)
    rw_words_append_item (list, index < MAX_NAMED ? item : "…");
}

static void
warn_of_bases (RwMod *mod, const RwNameChange *change, GPtrArray *warnings)
{
  RwEntity *returning = rw_mod_get_overridden (mod, change->entity);
  RwEntity *taken = rw_mod_lookup (mod, change->entity->kind->bit, change->to);
  g_autoptr (GPtrArray) uses = rw_mod_list_uses (mod, change->entity);
  g_autoptr (GHashTable) users = g_hash_table_new (NULL, NULL);
  g_autoptr (GString) titles = g_string_new (NULL);

  if (returning != NULL)
    g_ptr_array_add (warnings,
                     g_strdup_printf (_ ("“%s” overrides the one in %s. That one comes back, so "
                                         "the game will have both it and “%s”."),
                                      change->from, rw_mod_get_name (returning->mod), change->to));
  if (taken != NULL && taken->mod != mod)
    g_ptr_array_add (warnings,
                     g_strdup_printf (_ ("%s has a “%s” too, and this one will override it."),
                                      rw_mod_get_name (taken->mod), change->to));

  for (guint i = 0; i < uses->len; i++)
    {
      RwEntity *user = ((const RwReference *) uses->pdata[i])->user;
      g_autofree char *title = !rw_mod_can_edit (mod, user) && g_hash_table_add (users, user)
                                   ? rw_entity_dup_title (user)
                                   : NULL;

      if (title != NULL)
        append_some (titles, g_hash_table_size (users) - 1, title);
    }
  if (titles->len > 0)
    g_ptr_array_add (warnings,
                     g_strdup_printf (_ ("These belong to a base, so they go on naming “%s”: %s."),
                                      change->from, titles->str));
}

static char *
describe_companions (RwMod *mod, const RwNameChange *change)
{
  g_autoptr (GArray) uses = rw_mod_list_external_uses (mod, change->entity, RW_USE_COMPANION);
  g_autoptr (GString) paths = g_string_new (NULL);

  for (guint i = 0; i < uses->len; i++)
    {
      g_autofree char *shown =
          g_filename_display_name (g_array_index (uses, RwExternalUse, i).path);

      append_some (paths, i, shown);
    }
  if (uses->len == 0)
    return NULL;
  return g_strdup_printf (
      _ ("These files go by the name “%s”, and will no longer belong to it: %s."), change->from,
      paths->str);
}

RwRenamePlan *
rw_edit_rename_with_plan (RwEdit *self, RwEntity *entity, const char *name, gboolean companions,
                          GError **error)
{
  RwMod *mod = self->mod;
  RwNameChange change = {
    .entity = entity, .from = entity->name, .to = name, .target = entity, .companions = companions
  };
  g_autoptr (RwRenamePlan) plan = g_new0 (RwRenamePlan, 1);

  plan->warnings = g_ptr_array_new_with_free_func (g_free);
  if (entity->mod == mod && *entity->name != '\0' && !g_str_equal (entity->name, name))
    {
      warn_of_bases (mod, &change, plan->warnings);
      if (!companions)
        plan->left_behind = describe_companions (mod, &change);
      if (mod->game->editing.warn_of_rename != NULL)
        mod->game->editing.warn_of_rename (&change, plan->warnings);
    }

  if (!rw_edit_rename (self, entity, name, companions, error))
    return NULL;
  plan->files = rw_edit_list_files (self);
  return g_steal_pointer (&plan);
}

RwRenamePlan *
rw_mod_plan_rename (RwMod *self, RwEntity *entity, const char *name, gboolean companions,
                    GError **error)
{
  g_autoptr (RwSnapshot) snapshot = rw_snapshot_new (self);
  g_autoptr (RwMod) copy = rw_snapshot_load (snapshot);
  g_autoptr (RwEdit) edit = rw_edit_new (copy, "");

  /* The edit refuses an entity of a base, and says why. */
  return rw_edit_rename_with_plan (
      edit, entity->mod == self ? rw_mod_get_entity (copy, entity->kind, entity->index) : entity,
      name, companions, error);
}
