/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/rw-reload.h"
#include "model/rw-model-private.h"
#include "util/rw-limits.h"
#include <glib/gi18n.h>

RwFileSet *
rw_mod_find_outside_changes (RwMod *self)
{
  RwFileSet *changes = rw_file_set_new ();

  for (guint i = 0; rw_folder_get_path (self->folder) != NULL && i < self->documents->len; i++)
    {
      RwDocument *document = g_ptr_array_index (self->documents, i);
      GBytes *saved = rw_document_get_saved (document);
      gsize limit = rw_document_get_encoding (document) == RW_ENCODING_BINARY ? RW_MAX_FILE_BYTES
                                                                              : RW_MAX_TEXT_BYTES;
      g_autoptr (GError) error = NULL;

      /* A file that cannot be read just now is left as it was; saving would say so. */
      g_autoptr (GBytes) now =
          rw_mod_read_saved (self, rw_document_get_path (document), limit, &error);
      if (now != NULL ? saved == NULL || !g_bytes_equal (now, saved)
                      : saved != NULL && g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
        rw_file_set_add (changes, rw_document_get_path (document), now);
    }
  return changes;
}

RwFileSet *
rw_mod_select_changes (RwMod *self, RwFileSet *changes, gboolean edited)
{
  RwFileSet *selected = rw_file_set_new ();

  for (guint i = 0; i < rw_file_set_get_size (changes); i++)
    {
      const char *path = rw_file_set_get_path (changes, i);

      if (rw_document_is_modified (rw_mod_find_document (self, path)) == edited)
        rw_file_set_add (selected, path, rw_file_set_get_bytes (changes, i));
    }
  return selected;
}

static void
set_saved (RwMod *self, RwFileSet *changes)
{
  for (guint i = 0; i < rw_file_set_get_size (changes); i++)
    rw_document_set_saved (rw_mod_find_document (self, rw_file_set_get_path (changes, i)),
                           rw_file_set_get_bytes (changes, i));
}

void
rw_mod_acknowledge (RwMod *self, RwFileSet *changes)
{
  set_saved (self, changes);
  g_signal_emit_by_name (self, "saved");
}

gboolean
rw_edit_reload (RwEdit *self, RwFileSet *changes, GError **error)
{
  g_autoptr (RwFileSet) edited = rw_mod_select_changes (self->mod, changes, TRUE);
  g_autoptr (GError) failure = NULL;

  self->reload = rw_file_set_get_size (edited) > 0 ? RW_RELOAD_OVER_EDITS : RW_RELOAD_PLAIN;
  if (!rw_edit_write_files (self, changes, error))
    return FALSE;

  /* The rules have changed on disk whether or not the maps can follow. */
  if (!rw_edit_renumber_maps (self, &failure))
    rw_edit_note_file (self, rw_file_set_get_path (changes, 0),
                       _ ("The maps could not follow this change. %s"), failure->message);

  set_saved (self->mod, changes);
  return TRUE;
}
