/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Giving a mod its own version of what it inherits. */

#include "model/rw-model-private.h"
#include "util/rw-error.h"
#include <glib/gi18n.h>

gboolean
rw_mod_takes_whole_files (RwMod *self)
{
  return self->game->bases.dup_own_path != NULL;
}

gboolean
rw_mod_can_edit (RwMod *self, RwEntity *entity)
{
  return entity->mod == self || (entity->mod != NULL && rw_mod_takes_whole_files (self));
}

RwEntity *
rw_mod_get_override (RwMod *self, RwEntity *entity)
{
  if (entity->mod == self || entity->mod == NULL)
    return NULL;

  /* In the copy of a file, the position tells namesakes and nameless entities apart. */
  if (rw_mod_takes_whole_files (self) && entity->index < rw_mod_count (self, entity->kind))
    {
      RwEntity *copy = rw_mod_get_entity (self, entity->kind, entity->index);

      if (g_str_equal (copy->name, entity->name))
        return copy;
    }

  return rw_index_find (self->index, entity->kind->bit, entity->name, self->schema->last_wins);
}

/* Does nothing if the mod has its own version of the file of @entity. */
static gboolean
copy_file (RwEdit *self, RwEntity *entity, GError **error)
{
  g_autofree char *path = self->mod->game->bases.dup_own_path (self->mod, entity);
  RwDocument *document = rw_mod_open_document (self->mod, path, FALSE, error);

  if (document == NULL || rw_document_exists (document))
    return document != NULL;

  g_autoptr (GBytes) bytes = rw_document_encode (entity->document, error);
  gboolean was_textual = self->textual;

  if (bytes == NULL || !rw_edit_write_file (self, path, bytes, error))
    return FALSE;

  self->textual = was_textual;
  rw_edit_note_file (self, path, _ ("Copied from %s, since the game takes this file whole."),
                     rw_mod_get_name (entity->mod));
  return TRUE;
}

RwEntity *
rw_edit_override (RwEdit *self, RwEntity *entity, GError **error)
{
  const RwGameBases *bases = &self->mod->game->bases;

  if (entity->mod == self->mod || entity->mod == NULL || bases->forbids_overrides)
    return rw_edit_ensure_editable (self, entity, error) ? entity : NULL;
  if (rw_mod_takes_whole_files (self->mod) && !copy_file (self, entity, error))
    return NULL;

  RwEntity *own = rw_mod_get_override (self->mod, entity);

  if (own != NULL)
    return rw_edit_ensure_editable (self, own, error) ? own : NULL;
  if (bases->inherits == NULL || bases->inherits (self->mod, entity))
    return rw_edit_add (self, entity->kind, NULL, entity, NULL, error);

  g_autofree char *title = rw_entity_dup_title (entity);

  g_set_error (error, RW_ERROR, RW_ERROR_REFUSED, _ ("“%s” has been deleted."), title);
  return NULL;
}

gboolean
rw_edit_ensure_own (RwEdit *self, RwEntity **entity, GError **error)
{
  if (!rw_mod_takes_whole_files (self->mod))
    return rw_edit_ensure_editable (self, *entity, error);

  *entity = rw_edit_override (self, *entity, error);
  return *entity != NULL;
}

gboolean
rw_edit_override_users (RwEdit *self, RwEntity *target, GError **error)
{
  if (!rw_mod_takes_whole_files (self->mod))
    return TRUE;

  g_autoptr (GPtrArray) uses = rw_mod_list_uses (self->mod, target);

  /* A copy adds to the mod's references, but ends none of them. */
  for (guint i = 0; i < uses->len; i++)
    {
      RwEntity *user = ((RwReference *) g_ptr_array_index (uses, i))->user;

      if (user->mod != self->mod && !copy_file (self, user, error))
        return FALSE;
    }
  return TRUE;
}
