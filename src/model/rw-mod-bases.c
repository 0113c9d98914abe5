/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Loading the mods that a mod builds on, and loading them again when the choice changes. */

#include "model/rw-model-private.h"
#include "model/rw-settings.h"

void
rw_bases_clear (RwBases *self)
{
  g_ptr_array_unref (self->mods);
  g_strfreev (self->chosen_paths);
  g_strfreev (self->loaded_paths);
  g_free (self->key);
  g_free (self->error);
}

static GStrv
list_wanted_bases (RwMod *self)
{
  if (self->bases.chosen_paths != NULL)
    return g_strdupv (self->bases.chosen_paths);

  g_autoptr (GPtrArray) entries = rw_mod_list_entries (self, "base");
  g_autoptr (GStrvBuilder) paths = g_strv_builder_new ();

  for (guint i = 0; i < entries->len; i++)
    {
      const char *path = g_hash_table_lookup (g_ptr_array_index (entries, i), "path");
      g_autofree char *absolute =
          path != NULL ? g_canonicalize_filename (path, rw_folder_get_path (self->folder)) : NULL;

      if (absolute != NULL)
        g_strv_builder_add (paths, absolute);
    }
  return g_strv_builder_end (paths);
}

gboolean
rw_mod_renew_bases_key (RwMod *self)
{
  if (self->bases.frozen || self->game->bases.dup_key == NULL)
    return FALSE;

  g_autofree char *old_key = g_steal_pointer (&self->bases.key);

  self->bases.key = self->game->bases.dup_key (self);
  if (g_strcmp0 (old_key, self->bases.key) == 0)
    return FALSE;

  g_clear_pointer (&self->bases.loaded_paths, g_strfreev);
  return TRUE;
}

gboolean
rw_mod_update_bases (RwMod *self, GError **error)
{
  if (self->bases.frozen || self->game->bases.load == NULL)
    return TRUE;

  g_auto (GStrv) wanted = list_wanted_bases (self);
  g_autoptr (GError) failure = NULL;

  if (self->bases.loaded_paths != NULL
      && g_strv_equal ((const char *const *) wanted,
                       (const char *const *) self->bases.loaded_paths))
    return TRUE;

  rw_mod_bump_revision (self);
  rw_findings_clear_global (self->findings);
  g_ptr_array_set_size (self->bases.mods, 0);
  g_clear_pointer (&self->bases.error, g_free);
  g_strfreev (self->bases.loaded_paths);
  self->bases.loaded_paths = g_strdupv (wanted);

  if (self->game->bases.load (self, (const char *const *) wanted, &failure))
    return TRUE;

  /* A mod whose settings name a base from another machine still has to open. */
  if (self->bases.chosen_paths == NULL)
    {
      self->bases.error = g_strdup (failure->message);
      return TRUE;
    }
  g_propagate_error (error, g_steal_pointer (&failure));
  return FALSE;
}

GPtrArray *
rw_mod_get_bases (RwMod *self)
{
  return self->bases.mods;
}

void
rw_mod_add_base (RwMod *self, RwMod *base)
{
  g_return_if_fail (base->schema == self->schema);

  g_ptr_array_add (self->bases.mods, g_object_ref (base));
  rw_mod_bump_revision (self);
}
