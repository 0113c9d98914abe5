/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a mod's folder holds that cannot be read, or may not be. */

#include "io/rw-intent.h"
#include "model/rw-check.h"
#include "model/rw-model-private.h"
#include "model/rw-reload.h"
#include <glib/gi18n.h>

static GPtrArray *
list_problems (RwMod *self)
{
  GPtrArray *problems = NULL;

  g_strfreev (rw_folder_walk_full (self->folder, FALSE, &problems));
  return problems;
}

void
rw_mod_report_folder (RwCheck *check)
{
  RwMod *mod = rw_check_get_mod (check);

  if (rw_folder_get_path (mod->folder) == NULL)
    return;

  g_autoptr (GPtrArray) problems = list_problems (mod);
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
  g_autoptr (GPtrArray) problems = list_problems (self);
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
