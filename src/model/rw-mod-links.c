/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a mod's folder holds that cannot be read, or may not be, here or on another system. */

#include "io/rw-intent.h"
#include "io/rw-path.h"
#include "model/rw-check.h"
#include "model/rw-model-private.h"
#include "model/rw-reload.h"
#include <glib/gi18n.h>
#include <string.h>

/* @seen has the first spelling of each path so far, by its folded form. */
static void
report_name (RwCheck *check, const char *path, GHashTable *seen)
{
  const char *fault = rw_path_get_windows_fault (rw_path_get_name (path));
  g_autofree char *folded = rw_path_dup_folded (path);
  const char *other = g_hash_table_lookup (seen, folded);

  if (fault != NULL)
    rw_check_report_file (check, RW_SEVERITY_WARNING, "windows-name", path, 0, "%s", fault);

  if (other == NULL)
    g_hash_table_insert (seen, g_steal_pointer (&folded), g_strdup (path));
  /* With the same name, it is the folders above that clash. */
  else if (!g_str_equal (rw_path_get_name (other), rw_path_get_name (path)))
    {
      g_autofree char *shown = g_filename_display_name (other);

      rw_check_report_file (check, RW_SEVERITY_WARNING, "case-clash", path, 0,
                            _ ("This name differs from “%s” only in letter case, so Windows takes "
                               "the two for one."),
                            shown);
    }
}

/* @paths are sorted, so a folder is new if the path before does not lie in it. */
static void
report_names (RwCheck *check, GStrv paths)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);

  for (guint i = 0; paths[i] != NULL; i++)
    {
      for (const char *end = strchr (paths[i], '/'); end != NULL; end = strchr (end + 1, '/'))
        if (i == 0 || strncmp (paths[i], paths[i - 1], end + 1 - paths[i]) != 0)
          {
            g_autofree char *folder = g_strndup (paths[i], end - paths[i]);

            report_name (check, folder, seen);
          }
      report_name (check, paths[i], seen);
    }
}

void
rw_mod_report_folder (RwCheck *check)
{
  RwMod *mod = rw_check_get_mod (check);
  g_autoptr (GPtrArray) problems = NULL;
  g_auto (GStrv) paths = rw_folder_walk_full (mod->folder, FALSE, &problems);

  report_names (check, paths);
  if (rw_folder_get_path (mod->folder) == NULL)
    return;

  for (guint i = 0; i < problems->len; i++)
    {
      const RwFolderProblem *problem = g_ptr_array_index (problems, i);
      const char *message = problem->error->message;

      if (problem->error->domain == RW_CONSENT_ERROR)
        rw_check_report_file (check, RW_SEVERITY_ERROR, "outside-link", problem->path, 0,
                              _ ("%s It is not followed unless you allow that."), message);
      else if (g_error_matches (problem->error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
        rw_check_report_file (check, RW_SEVERITY_WARNING, "broken-link", problem->path, 0, "%s",
                              message);
      else
        rw_check_report_file (check, RW_SEVERITY_ERROR, "unreadable-folder", problem->path, 0, "%s",
                              message);
    }

  if (rw_folder_is_interrupted (mod->folder))
    rw_check_report_file (check, RW_SEVERITY_WARNING, "interrupted-save", RW_INTENT_NAME, 0,
                          _ ("A save was interrupted. The mod is shown as that save would leave "
                             "it, and the next save completes it. If it came with a downloaded "
                             "mod, delete this file instead."));
}

gboolean
rw_mod_check_complete (RwMod *self, GError **error)
{
  for (guint i = 0; i < self->documents->len; i++)
    {
      RwDocument *document = g_ptr_array_index (self->documents, i);

      if (!rw_document_exists (document)
          && !rw_folder_check_links (self->folder, rw_document_get_path (document), error))
        return FALSE;
    }
  return TRUE;
}

gboolean
rw_mod_check_links (RwMod *self, GError **error)
{
  g_autoptr (GPtrArray) problems = NULL;
  g_auto (GStrv) files G_GNUC_UNUSED = rw_folder_walk_full (self->folder, FALSE, &problems);
  g_autoptr (GPtrArray) paths = g_ptr_array_new_with_free_func (g_free);
  const GError *first = NULL;

  for (guint i = 0; i < problems->len; i++)
    {
      const RwFolderProblem *problem = g_ptr_array_index (problems, i);

      if (problem->error->domain != RW_CONSENT_ERROR)
        continue;
      if (first == NULL)
        first = problem->error;
      g_ptr_array_add (paths, g_strdup (problem->path));
    }
  return first == NULL
         || rw_consent_fail (error, RW_CONSENT_FOLLOW_LINKS, paths, "%s", first->message);
}

gboolean
rw_mod_follow_links (RwMod *self, GError **error)
{
  const char *path = rw_folder_get_path (self->folder);

  if (path == NULL)
    return TRUE;

  RwFolder *folder = rw_folder_new_for_mod (path, RW_CONSENT_FOLLOW_LINKS, error);
  if (folder == NULL)
    return FALSE;

  rw_folder_unref (self->folder);
  self->folder = folder;
  rw_mod_refresh (self);

  g_autoptr (RwFileSet) changes = rw_mod_find_outside_changes (self);
  g_autoptr (RwFileSet) unedited = rw_mod_select_changes (self, changes, FALSE);
  g_autoptr (RwEdit) edit = rw_edit_new (self, _ ("Follow Links"));
  return rw_edit_reload (edit, unedited, error) && rw_edit_commit (edit, error);
}
