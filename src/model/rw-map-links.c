/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/rw-map-links.h"
#include "model/rw-model-private.h"
#include <glib/gi18n.h>

static gboolean
may_be_on_maps (RwMod *mod, RwEntity *entity)
{
  return mod->game->map_links != NULL
         && g_strv_contains (mod->game->map_links->kinds, entity->kind->id);
}

static void
map_use_clear (gpointer data)
{
  g_free (((RwMapUse *) data)->path);
}

GArray *
rw_mod_list_map_uses (RwMod *self, RwEntity *entity)
{
  GArray *uses = g_array_new (FALSE, FALSE, sizeof (RwMapUse));

  g_array_set_clear_func (uses, map_use_clear);
  if (may_be_on_maps (self, entity))
    self->game->map_links->list_uses (self, entity, uses);
  return uses;
}

char *
rw_map_use_describe (const RwMapUse *self)
{
  g_autofree char *shown = g_filename_display_name (self->path);

  return g_strdup_printf (ngettext ("%s: %zu cell", "%s: %zu cells", self->n_cells), shown,
                          self->n_cells);
}

void
rw_mod_open_numbered_maps (RwMod *self)
{
  const RwMapLinks *links = self->game->map_links;
  g_auto (GStrv) paths = links != NULL && links->list_numbered_files != NULL
                             ? links->list_numbered_files (self)
                             : NULL;

  for (guint i = 0; paths != NULL && paths[i] != NULL; i++)
    rw_mod_open_document (self, paths[i], TRUE, NULL);
}

gboolean
rw_edit_replace_in_maps (RwEdit *self, RwEntity *entity, RwEntity *replacement, GError **error)
{
  return !may_be_on_maps (self->mod, entity)
         || self->mod->game->map_links->replace (self, entity, replacement, error);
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
  const RwMapLinks *links = self->mod->game->map_links;

  if (self->numbering == NULL && links != NULL && links->dup_numbering != NULL)
    self->numbering = links->dup_numbering (self->mod, changing, rw_mod_get_numbering (self->mod));
}

gboolean
rw_edit_renumber_maps (RwEdit *self, GError **error)
{
  g_autoptr (GBytes) before = g_steal_pointer (&self->numbering);

  if (before == NULL)
    return TRUE;

  g_clear_pointer (&self->transaction->numbering, g_bytes_unref);
  self->transaction->numbering = self->mod->game->map_links->renumber (self, before, error);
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

void
rw_edit_note_cells (RwEdit *self, const char *path, gsize n_cells, const char *from, const char *to)
{
  if (to != NULL)
    rw_edit_note_file (
        self, path,
        ngettext ("%zu cell of “%s” is now “%s”.", "%zu cells of “%s” are now “%s”.", n_cells),
        n_cells, from, to);
  else
    rw_edit_note_file (self, path,
                       ngettext ("%zu cell has lost “%s”, and keeps the rest.",
                                 "%zu cells have lost “%s”, and keep the rest.", n_cells),
                       n_cells, from);
}

void
rw_edit_note_lost_cells (RwEdit *self, const char *path, gsize n_cells, const char *name)
{
  rw_edit_note_file (self, path,
                     ngettext ("%zu cell held “%s”, and is undefined until you paint over it.",
                               "%zu cells held “%s”, and are undefined until you paint over them.",
                               n_cells),
                     n_cells, name);
}
