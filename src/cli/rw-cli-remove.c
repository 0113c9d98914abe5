/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/rw-cli.h"
#include "io/rw-terminal.h"
#include "model/rw-external-use.h"
#include "util/rw-error.h"
#include <glib/gi18n.h>

static const RwUsage usage = { "remove",
                               "PATH KIND NAME",
                               N_ ("Removes an entity, unless something uses it."),
                               "my-mod building Granary --force",
                               3,
                               3,
                               .edits = TRUE };

static gboolean
check_unused (RwSubject *subject, GError **error)
{
  g_autoptr (GPtrArray) uses = rw_mod_list_dependents (subject->mod, subject->entity);
  g_autoptr (GArray) files =
      rw_mod_list_external_uses (subject->mod, subject->entity, RW_USE_BLOCKS_REMOVAL);
  g_autofree char *title = rw_entity_dup_title (subject->entity);

  for (guint i = 0; i < uses->len; i++)
    {
      g_autofree char *line = rw_cli_describe_use (g_ptr_array_index (uses, i));

      rw_printerr_line ("%s", line);
    }
  for (guint i = 0; i < files->len; i++)
    rw_printerr_line ("%s", g_array_index (files, RwExternalUse, i).description);
  return uses->len + files->len == 0
         || rw_fail (error, RW_ERROR_REFUSED,
                     _ ("“%s” is in use. --force also drops the references, and --replace-with "
                        "points them elsewhere."),
                     title);
}

int
rw_cli_remove (int argc, char **argv)
{
  g_auto (RwSubject) subject = { 0 };
  g_autoptr (GError) error = NULL;
  g_autofree char *replacement_name = NULL;
  RwEntity *replacement = NULL;
  gboolean force = FALSE;
  const GOptionEntry entries[] = {
    { "force", 0, 0, G_OPTION_ARG_NONE, &force, N_ ("Also drop the references to it"), NULL },
    { "replace-with", 0, 0, G_OPTION_ARG_FILENAME, &replacement_name,
      N_ ("Point the references at this entity"), N_ ("NAME") },
    { NULL },
  };

  if (!rw_subject_open (&subject, RW_SUBJECT_ENTITY, &usage, entries, argc, argv, &error))
    return rw_report_error (error);
  if (replacement_name != NULL
      && (replacement = rw_mod_find (subject.mod, subject.kind, replacement_name, &error)) == NULL)
    return rw_report_error (error);
  if (replacement == NULL && !force && !check_unused (&subject, &error))
    return rw_report_error (error);

  g_auto (RwCliEdit) change = { 0 };
  rw_cli_edit_begin (&change, subject.mod);

  gboolean ok = rw_edit_retarget (change.edit, subject.entity, replacement, &error)
                && rw_edit_remove (change.edit, subject.entity, &error)
                && rw_cli_edit_finish (&change, FALSE, &error);

  return ok ? RW_EXIT_DONE : rw_report_error (error);
}
