/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/rw-cli.h"
#include <glib/gi18n.h>

static const RwUsage set_usage = {
  "set",
  "PATH KIND NAME FIELD VALUE",
  N_ ("Changes one value in place. A list is comma-separated, or a JSON array."),
  "my-mod invention Pottery unlocks Granary,Sailing",
  5,
  5,
  .edits = TRUE
};
static const RwUsage unset_usage = {
  "unset",
  "PATH KIND NAME FIELD",
  N_ ("Leaves an optional field out, or takes an item out of a list."),
  "my-mod invention Pottery unlocks.0",
  4,
  4,
  .edits = TRUE
};

static int
run (const RwUsage *usage, int argc, char **argv)
{
  g_auto (RwSubject) subject = { 0 };
  g_autoptr (GError) error = NULL;

  if (!rw_subject_open (&subject, RW_SUBJECT_ENTITY, usage, NULL, argc, argv, &error))
    return rw_report_error (error);

  g_auto (RwCliEdit) change = { 0 };
  rw_cli_edit_begin (&change, subject.mod);
  rw_cli_edit_add_subject (&change, subject.entity);

  const char *path = subject.call.operands[3], *text = subject.call.operands[4];
  gboolean ok = text != NULL ? rw_edit_set_text (change.edit, subject.entity, path, text, &error)
                             : rw_edit_set (change.edit, subject.entity, path, NULL, &error);

  return ok && rw_cli_edit_finish (&change, FALSE, &error) ? RW_EXIT_DONE : rw_report_error (error);
}

int
rw_cli_set (int argc, char **argv)
{
  return run (&set_usage, argc, argv);
}

int
rw_cli_unset (int argc, char **argv)
{
  return run (&unset_usage, argc, argv);
}
