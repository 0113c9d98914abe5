/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/rw-cli.h"
#include <glib/gi18n.h>

static const RwUsage usage = {
  .name = "rename",
  .operands = "PATH KIND OLD NEW",
  .summary = N_ ("Renames an entity and every reference to it."),
  .example = "my-mod building Granary Storehouse",
  .min_operands = 4,
  .max_operands = 4,
  .opens = RW_OPENS_ENTITY,
  .edits = TRUE,
};

gboolean
rw_cli_rename (RwInvocation *call, GError **error)
{
  gboolean companions = FALSE;
  const GOptionEntry entries[] = {
    { "companions", 0, 0, G_OPTION_ARG_NONE, &companions,
      N_ ("Also rename what goes by its name, such as icon files and translations"), NULL },
    { NULL },
  };

  if (!rw_invocation_start (call, &usage, entries, error))
    return FALSE;

  g_auto (RwCliEdit) change = { 0 };
  rw_cli_edit_begin (&change, call->mod);
  rw_cli_edit_add_subject (&change, call->entity);

  return rw_edit_rename (change.edit, call->entity, call->operands[3], companions, error)
         && rw_cli_edit_finish (&change, FALSE, error);
}
