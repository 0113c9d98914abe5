/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/rw-map-numbering.h"
#include "model/rw-model-private.h"

void
rw_mod_open_numbered_maps (RwMod *self)
{
  const RwMapNumbering *maps = self->game->map_numbering;
  g_auto (GStrv) paths = maps != NULL ? maps->list_files (self) : NULL;

  for (guint i = 0; paths != NULL && paths[i] != NULL; i++)
    rw_mod_open_document (self, paths[i], TRUE, NULL);
}

GBytes *
rw_mod_get_numbering (RwMod *self)
{
  RwTransaction *last = rw_history_get_last (self->history);

  return last != NULL ? last->numbering : NULL;
}

void
rw_edit_remember_numbering (RwEdit *self, RwDocument *changing)
{
  const RwMapNumbering *maps = self->mod->game->map_numbering;

  if (self->numbering == NULL && maps != NULL)
    self->numbering = maps->dup_numbering (self->mod, changing, rw_mod_get_numbering (self->mod));
}

gboolean
rw_edit_renumber_maps (RwEdit *self, GError **error)
{
  g_autoptr (GBytes) before = g_steal_pointer (&self->numbering);

  if (before == NULL)
    return TRUE;

  g_clear_pointer (&self->transaction->numbering, g_bytes_unref);
  self->transaction->numbering = self->mod->game->map_numbering->renumber (self, before, error);
  return self->transaction->numbering != NULL;
}

gboolean
rw_edit_is_textual (RwEdit *self)
{
  return self->textual;
}

gboolean
rw_edit_brings_file (RwEdit *self, const char *path)
{
  return g_hash_table_contains (self->given_files, path);
}

gboolean
rw_edit_may_renumber (RwEdit *self, const char *path)
{
  RwDocument *document = rw_mod_find_document (self->mod, path);

  if (rw_edit_brings_file (self, path))
    return FALSE;

  /* Another program may have renumbered the file on disk already. That is ruled out if the file has
   * been open, and unchanged, since the rules were last the same here as on disk. */
  switch (self->reload)
    {
    case RW_RELOAD_PLAIN:
      return document != NULL;
    case RW_RELOAD_OVER_EDITS:
      return document != NULL && rw_document_is_modified (document);
    default:
      return TRUE;
    }
}
