/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Saving and exporting a mod. */

#include "base/rw-error.h"
#include "base/rw-limits.h"
#include "model/rw-model-private.h"
#include <glib/gi18n.h>
#include <sys/stat.h>

gboolean
rw_mod_is_modified (RwMod *self)
{
  for (guint i = 0; i < self->documents->len; i++)
    if (rw_document_is_modified (g_ptr_array_index (self->documents, i)))
      return TRUE;
  return FALSE;
}

static gboolean
same_bytes (GBytes *a, GBytes *b)
{
  return a != NULL && b != NULL ? g_bytes_equal (a, b) : a == b;
}

RwFileSet *
rw_mod_dup_changes (RwMod *self, GError **error)
{
  g_autoptr (RwFileSet) files = rw_file_set_new ();

  for (guint i = 0; i < self->documents->len; i++)
    {
      RwDocument *document = g_ptr_array_index (self->documents, i);
      g_autoptr (GBytes) bytes = NULL;

      if (!rw_document_is_modified (document))
        continue;
      if (rw_document_exists (document) && (bytes = rw_document_encode (document, error)) == NULL)
        return NULL;
      rw_file_set_add (files, rw_document_get_path (document), bytes);
    }
  return g_steal_pointer (&files);
}

static gboolean
check_untouched (RwMod *self, const char *path, GBytes *bytes, GError **error)
{
  g_autoptr (GError) failure = NULL;
  g_autoptr (GBytes) on_disk = rw_folder_read (self->folder, path, RW_MAX_UNPACKED_BYTES, &failure);

  if (on_disk == NULL && !g_error_matches (failure, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    {
      g_propagate_error (error, g_steal_pointer (&failure));
      return FALSE;
    }
  if (same_bytes (on_disk, rw_document_get_saved (rw_mod_find_document (self, path)))
      || same_bytes (on_disk, bytes))
    return TRUE;

  g_autofree char *shown = g_filename_display_name (path);
  return rw_fail (error, RW_ERROR_CONFLICT,
                  _ ("Another program has changed “%s” since it was opened."), shown);
}

static void
mark_saved (RwMod *self, RwFileSet *files)
{
  for (guint i = 0; i < self->documents->len; i++)
    {
      RwDocument *document = g_ptr_array_index (self->documents, i);
      GBytes *bytes = rw_file_set_lookup (files, rw_document_get_path (document));

      if (bytes != NULL || !rw_document_exists (document))
        rw_document_set_saved (document, bytes);
    }

  /* Typing after a save starts a new undo step, so that undo can return to what was saved. */
  if (self->n_done > 0)
    g_clear_pointer (
        &((RwTransaction *) g_ptr_array_index (self->history, self->n_done - 1))->merge_key,
        g_free);
  g_signal_emit_by_name (self, "saved");
}

gboolean
rw_mod_save (RwMod *self, gboolean overwrite, GError **error)
{
  g_autoptr (RwFileSet) files = rw_mod_dup_changes (self, error);

  if (files == NULL)
    return FALSE;
  if (rw_folder_get_path (self->folder) == NULL)
    return rw_fail (error, RW_ERROR_REFUSED,
                    _ ("“%s” is packed, so it cannot be changed in place. Unpack it first."),
                    rw_mod_get_name (self));

  for (guint i = 0; !overwrite && i < rw_file_set_get_size (files); i++)
    if (!check_untouched (self, rw_file_set_get_path (files, i), rw_file_set_get_bytes (files, i),
                          error))
      return FALSE;
  if (!rw_file_set_write (files, rw_folder_get_path (self->folder), error))
    return FALSE;

  mark_saved (self, files);
  return TRUE;
}

static gboolean
is_own_folder (RwMod *self, const char *path)
{
  struct stat own, other;

  return rw_folder_get_path (self->folder) != NULL
         && stat (rw_folder_get_path (self->folder), &own) == 0 && stat (path, &other) == 0
         && own.st_dev == other.st_dev && own.st_ino == other.st_ino;
}

gboolean
rw_mod_save_as (RwMod *self, const char *path, GError **error)
{
  if (is_own_folder (self, path))
    return rw_mod_save (self, FALSE, error);

  g_auto (GStrv) paths = rw_mod_list_files (self);
  g_autoptr (RwFileSet) files = rw_file_set_new ();

  for (guint i = 0; paths[i] != NULL; i++)
    {
      g_autoptr (GBytes) bytes = rw_mod_read_file (self, paths[i], error);

      if (bytes == NULL)
        return FALSE;
      rw_file_set_add (files, paths[i], bytes);
    }
  if (!rw_file_set_write (files, path, error))
    return FALSE;

  rw_folder_unref (self->folder);
  self->folder = rw_folder_new_for_path (path);
  mark_saved (self, files);
  rw_mod_refresh (self);
  return TRUE;
}

RwFileSet *
rw_mod_export (RwMod *self, const char *target, RwProgress *progress, GError **error)
{
  const RwExportTarget *found = rw_game_find_target (self->game, target, error);

  if (found == NULL)
    return NULL;
  rw_mod_check (self, found->id);

  guint n_errors = rw_mod_count_findings (self, RW_SEVERITY_ERROR);
  if (n_errors > 0)
    {
      g_set_error (error, RW_ERROR, RW_ERROR_INVALID,
                   ngettext ("The mod has %u error. Mend it, and then export.",
                             "The mod has %u errors. Mend them, and then export.", n_errors),
                   n_errors);
      return NULL;
    }

  g_autoptr (RwFileSet) files = rw_file_set_new ();
  return self->game->export(self, found->id, files, progress, error) ? g_steal_pointer (&files)
                                                                     : NULL;
}

gboolean
rw_mod_check_export_folder (RwMod *self, const char *path, GError **error)
{
  return !is_own_folder (self, path)
         || rw_fail (error, RW_ERROR_USAGE,
                     _ ("An export would overwrite the mod’s own files. Choose another folder."));
}

RwFileSet *
rw_mod_export_to (RwMod *self, const char *target, const char *path, RwProgress *progress,
                  GError **error)
{
  if (!rw_mod_check_export_folder (self, path, error))
    return NULL;

  g_autoptr (RwFileSet) files = rw_mod_export (self, target, progress, error);
  return files != NULL && rw_progress_report (progress, 1, error)
                 && rw_file_set_write (files, path, error)
             ? g_steal_pointer (&files)
             : NULL;
}
