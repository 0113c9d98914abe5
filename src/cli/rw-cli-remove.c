/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/rw-error.h"
#include "cli/rw-cli.h"
#include <glib/gi18n.h>
#include <stdio.h>

static const RwUsage usage = { "remove",
                               "PATH KIND NAME",
                               N_ ("Removes an entity, unless something uses it."),
                               "my-mod building Granary --force",
                               3,
                               3 };

static gboolean
check_unused (RwSubject *subject, GError **error)
{
  g_autoptr (GPtrArray) uses = rw_mod_list_dependents (subject->mod, subject->entity);
  g_autofree char *title = rw_entity_dup_title (subject->entity);

  for (guint i = 0; i < uses->len; i++)
    {
      g_autofree char *line = rw_cli_describe_use (g_ptr_array_index (uses, i));

      fprintf (stderr, "%s\n", line);
    }
  return uses->len == 0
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
  g_autofree char *heir_name = NULL;
  RwEntity *heir = NULL;
  gboolean force = FALSE;
  const GOptionEntry entries[] = {
    { "force", 0, 0, G_OPTION_ARG_NONE, &force, N_ ("Also drop the references to it"), NULL },
    { "replace-with", 0, 0, G_OPTION_ARG_FILENAME, &heir_name,
      N_ ("Point the references at this entity"), N_ ("NAME") },
    { NULL },
  };

  if (!rw_subject_open (&subject, RW_SUBJECT_ENTITY, &usage, entries, argc, argv, &error))
    return rw_report_error (error);
  if (heir_name != NULL
      && (heir = rw_mod_find (subject.mod, subject.kind, heir_name, &error)) == NULL)
    return rw_report_error (error);
  if ((heir == subject.entity || (heir == NULL && !force)) && !check_unused (&subject, &error))
    return rw_report_error (error);

  g_autoptr (RwEdit) edit = rw_edit_new (subject.mod, usage.name);
  gboolean ok = rw_edit_retarget (edit, subject.entity, heir, &error)
                && rw_edit_remove (edit, subject.entity, &error)
                && rw_cli_save (edit, NULL, &error);

  return ok ? RW_EXIT_DONE : rw_report_error (error);
}
