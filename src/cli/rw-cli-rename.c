/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/rw-cli.h"
#include <glib/gi18n.h>

static const RwUsage usage = { "rename",
                               "PATH KIND OLD NEW",
                               N_ ("Renames an entity and every reference to it."),
                               "my-mod building Granary Storehouse",
                               4,
                               4,
                               .edits = TRUE };

int
rw_cli_rename (int argc, char **argv)
{
  g_auto (RwSubject) subject = { 0 };
  g_autoptr (GError) error = NULL;
  gboolean companions = FALSE;
  const GOptionEntry entries[] = {
    { "companions", 0, 0, G_OPTION_ARG_NONE, &companions,
      N_ ("Also rename what goes by its name, such as icon files and translations"), NULL },
    { NULL },
  };

  if (!rw_subject_open (&subject, RW_SUBJECT_ENTITY, &usage, entries, argc, argv, &error))
    return rw_report_error (error);

  g_auto (RwCliEdit) change = { 0 };
  rw_cli_edit_begin (&change, subject.mod);
  rw_cli_edit_add_subject (&change, subject.entity);

  gboolean ok =
      rw_edit_rename (change.edit, subject.entity, subject.call.operands[3], companions, &error)
      && rw_cli_edit_finish (&change, FALSE, &error);

  return ok ? RW_EXIT_DONE : rw_report_error (error);
}
