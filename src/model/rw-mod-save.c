/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Saving a mod, in place or as a copy. */

#include "io/rw-commit.h"
#include "model/rw-model-private.h"
#include "model/rw-settings.h"
#include "model/rw-snapshot.h"
#include "util/rw-error.h"
#include "util/rw-limits.h"
#include <glib/gi18n.h>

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
  g_autoptr (GBytes) on_disk = rw_mod_read_saved (self, path, RW_MAX_FILE_BYTES, &failure);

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
  rw_history_stop_merging (self->history);
  g_signal_emit_by_name (self, "saved");
}

/* The folder stays locked from the search for conflicts to the last rename. */
static gboolean
write_changes (RwMod *self, RwFileSet *files, gboolean overwrite, GError **error)
{
  g_autoptr (RwCommit) commit =
      rw_commit_begin (rw_folder_get_path (self->folder), rw_folder_get_consent (self->folder),
                       rw_folder_is_locked (self->folder), error);

  if (commit == NULL || !rw_commit_recover (commit, error))
    return FALSE;

  for (guint i = 0; !overwrite && i < rw_file_set_get_size (files); i++)
    if (!check_untouched (self, rw_file_set_get_path (files, i), rw_file_set_get_bytes (files, i),
                          error))
      return FALSE;
  return rw_commit_add_files (commit, files, error) && rw_commit_run (commit, NULL, error);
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

  gboolean was_interrupted = rw_folder_is_interrupted (self->folder);
  if (!write_changes (self, files, overwrite, error))
    return FALSE;

  mark_saved (self, files);
  if (was_interrupted)
    rw_mod_refresh (self);
  return TRUE;
}

/* Writing elsewhere */

char *
rw_mod_locate_folder (RwMod *self, const char *path)
{
  if (rw_folder_get_path (self->folder) == NULL)
    return NULL;

  g_autofree char *top = rw_disk_resolve (rw_folder_get_path (self->folder));
  g_autofree char *real = rw_disk_resolve (path);
  return g_strdup (rw_path_skip_folder (real, top));
}

static gboolean
holds_files (RwFolder *folder)
{
  g_auto (GStrv) paths = rw_folder_walk (folder);

  return paths[0] != NULL;
}

RwOutput *
rw_mod_start_output (RwMod *self, RwOutputKind kind, const RwDestination *destination)
{
  RwOutput *output = rw_output_new (kind, destination->path);
  g_autofree char *inner = rw_mod_locate_folder (self, destination->path);

  /* Any file in a folder inside the mod is one of the mod's own. */
  rw_output_refuse_occupied (output, inner != NULL ? holds_files : destination->holds_mod);
  if (rw_folder_get_source (self->folder) != NULL)
    rw_output_protect (output, rw_folder_get_source (self->folder));
  return output;
}

GStrv
rw_mod_drop_outputs (RwMod *self, GStrv paths, const char *folder)
{
  g_auto (GStrv) own = rw_output_drop_exported (self->folder, paths);
  g_autoptr (GStrvBuilder) kept = g_strv_builder_new ();

  for (char **path = own; *path != NULL; path++)
    if (folder == NULL || rw_path_skip_folder (*path, folder) == NULL)
      g_strv_builder_add (kept, *path);
  return g_strv_builder_end (kept);
}

static gboolean
relocate_bases (RwEdit *edit, const char *from, const char *to, GError **error)
{
  g_autoptr (GPtrArray) old = rw_mod_list_entries (rw_edit_get_mod (edit), "base");
  g_autoptr (GPtrArray) entries =
      g_ptr_array_new_with_free_func ((GDestroyNotify) g_hash_table_unref);
  gboolean changed = FALSE;

  for (guint i = 0; i < old->len; i++)
    {
      GHashTable *entry = g_ptr_array_index (old, i);
      const char *path = g_hash_table_lookup (entry, "path");
      g_autofree char *moved = path != NULL ? rw_path_relocate (path, from, to) : NULL;
      gboolean differs = moved != NULL && !g_str_equal (moved, path);

      g_ptr_array_add (entries,
                       differs ? rw_entry_new ("path", moved, NULL) : g_hash_table_ref (entry));
      changed |= differs;
    }
  return !changed || rw_edit_set_entries (edit, "base", entries, error);
}

/* @from is NULL for a mod that had no directory. */
static gboolean
relocate (RwMod *self, const char *from, const char *to, GError **error)
{
  if (from == NULL)
    return TRUE;

  g_autoptr (RwEdit) edit = rw_edit_new (self, _ ("Adjust Paths"));
  return relocate_bases (edit, from, to, error)
         && (self->game->editing.relocate == NULL
             || self->game->editing.relocate (edit, from, to, error))
         && rw_edit_commit (edit, error);
}

/* (transfer full): the paths of all files on disk that a copy should have. */
static GStrv
list_files_to_copy (RwMod *self, const RwDestination *destination, GError **error)
{
  g_autoptr (GPtrArray) problems = NULL;
  g_auto (GStrv) paths = rw_folder_walk_full (self->folder, TRUE, &problems);
  g_autofree char *inner = rw_mod_locate_folder (self, destination->path);

  for (guint i = 0; i < problems->len; i++)
    {
      const GError *problem = ((RwFolderProblem *) g_ptr_array_index (problems, i))->error;

      if (!g_error_matches (problem, G_IO_ERROR, G_IO_ERROR_NOT_FOUND)
          && !(problem->domain == RW_CONSENT_ERROR && destination->omits_links))
        {
          g_propagate_error (error, g_error_copy (problem));
          return NULL;
        }
    }
  return rw_mod_drop_outputs (self, paths, inner);
}

/* (transfer full): every file of the mod, with its unsaved edits. */
static RwFileSet *
collect_files (RwMod *self, const RwDestination *destination, GError **error)
{
  g_auto (GStrv) paths = list_files_to_copy (self, destination, error);
  g_autoptr (RwFileSet) files = rw_file_set_new ();
  g_autoptr (GPtrArray) wanted = g_ptr_array_new ();

  if (paths == NULL)
    return NULL;

  for (char **path = paths; *path != NULL; path++)
    if (rw_mod_find_document (self, *path) == NULL
        && rw_folder_check_links (self->folder, *path, NULL))
      g_ptr_array_add (wanted, *path);
  for (guint i = 0; i < self->documents->len; i++)
    if (rw_document_exists (g_ptr_array_index (self->documents, i)))
      g_ptr_array_add (wanted,
                       (gpointer) rw_document_get_path (g_ptr_array_index (self->documents, i)));

  for (guint i = 0; i < wanted->len; i++)
    {
      g_autoptr (GBytes) bytes =
          rw_mod_read_file_to_copy (self, g_ptr_array_index (wanted, i), error);

      if (bytes == NULL)
        return NULL;
      rw_file_set_add (files, g_ptr_array_index (wanted, i), bytes);
    }
  return g_steal_pointer (&files);
}

static gboolean
write_copy (RwMod *self, RwFileSet *files, const RwDestination *destination, GError **error)
{
  g_autoptr (RwOutput) output = rw_mod_start_output (self, RW_OUTPUT_SOURCES, destination);
  const char *top = rw_folder_get_path (self->folder);

  for (guint i = 0; i < rw_file_set_get_size (files); i++)
    {
      const char *path = rw_file_set_get_path (files, i);
      g_autofree char *original = top != NULL ? g_build_filename (top, path, NULL) : NULL;

      rw_output_add (output, path,
                     (RwContents){ .bytes = rw_file_set_get_bytes (files, i),
                                   .executable = top != NULL && rw_disk_is_executable (original) });
    }
  return rw_output_write (output, destination->consent, NULL, error);
}

gboolean
rw_mod_save_as (RwMod *self, const RwDestination *destination, GError **error)
{
  g_autofree char *inner = rw_mod_locate_folder (self, destination->path);

  if (g_strcmp0 (inner, "") == 0)
    return rw_mod_save (self, FALSE, error);

  g_autofree char *from = g_strdup (rw_folder_get_path (self->folder));
  g_autofree char *to = g_canonicalize_filename (destination->path, NULL);

  /* The mod itself changes only once its copy is written. */
  g_autoptr (RwSnapshot) snapshot = rw_snapshot_new (self);
  g_autoptr (RwMod) copy = rw_snapshot_load (snapshot);
  g_autoptr (RwFileSet) files =
      relocate (copy, from, to, error) ? collect_files (copy, destination, error) : NULL;
  /* The files outside that the mod names are the same as before. */
  RwConsent consent = destination->consent | rw_folder_get_consent (self->folder);
  RwFolder *folder = files != NULL && write_copy (copy, files, destination, error)
                         ? rw_folder_new_for_mod (to, consent, error)
                         : NULL;

  if (folder == NULL)
    return FALSE;

  rw_folder_unref (self->folder);
  self->folder = folder;
  relocate (self, from, to, NULL);
  mark_saved (self, files);
  rw_mod_refresh (self);
  return TRUE;
}
