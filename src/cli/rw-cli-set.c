/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/rw-cli.h"
#include <glib/gi18n.h>

static const RwUsage set_usage = {
  .name = "set",
  .operands = "PATH KIND NAME FIELD VALUE",
  .summary = N_ ("Changes one value in place. A list is comma-separated, or a JSON array."),
  .example = "my-mod invention Pottery unlocks Granary,Sailing",
  .min_operands = 5,
  .max_operands = 5,
  .opens = RW_OPENS_ENTITY,
  .edits = TRUE,
};
static const RwUsage unset_usage = {
  .name = "unset",
  .operands = "PATH KIND NAME FIELD",
  .summary = N_ ("Leaves an optional field out, or takes an item out of a list."),
  .example = "my-mod invention Pottery unlocks.0",
  .min_operands = 4,
  .max_operands = 4,
  .opens = RW_OPENS_ENTITY,
  .edits = TRUE,
};

static gboolean
run (RwInvocation *call, const RwUsage *usage, GError **error)
{
  if (!rw_invocation_start (call, usage, NULL, error))
    return FALSE;

  g_auto (RwCliEdit) change = { 0 };
  rw_cli_edit_begin (&change, call->mod);
  rw_cli_edit_add_subject (&change, call->entity);

  const char *path = call->operands[3], *text = call->operands[4];
  gboolean ok = text != NULL ? rw_edit_set_text (change.edit, call->entity, path, text, error)
                             : rw_edit_set (change.edit, call->entity, path, NULL, error);

  return ok && rw_cli_edit_finish (&change, FALSE, error);
}

gboolean
rw_cli_set (RwInvocation *call, GError **error)
{
  return run (call, &set_usage, error);
}

gboolean
rw_cli_unset (RwInvocation *call, GError **error)
{
  return run (call, &unset_usage, error);
}
