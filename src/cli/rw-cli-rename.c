/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/rw-cli.h"
#include "io/rw-terminal.h"
#include "model/rw-rename-plan.h"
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

static void
print_plan (const RwRenamePlan *plan)
{
  if (plan->files->len > 0)
    rw_printerr_line (
        ngettext ("This changes %u file:", "This changes %u files:", plan->files->len),
        plan->files->len);
  for (guint i = 0; i < plan->files->len; i++)
    {
      g_autofree char *shown = g_filename_display_name (plan->files->pdata[i]);

      rw_printerr_line ("  %s", shown);
    }
  for (guint i = 0; i < plan->warnings->len; i++)
    rw_printerr_line (_ ("Warning: %s"), (const char *) plan->warnings->pdata[i]);
  if (plan->left_behind != NULL)
    rw_printerr_line (_ ("Warning: %s"), plan->left_behind);
}

gboolean
rw_cli_rename (RwInvocation *call, GError **error)
{
  gboolean companions = FALSE, dry_run = FALSE;
  const GOptionEntry entries[] = {
    { "companions", 0, 0, G_OPTION_ARG_NONE, &companions,
      N_ ("Also rename what goes by its name, such as icon files and translations"), NULL },
    { "dry-run", 0, 0, G_OPTION_ARG_NONE, &dry_run, N_ ("Only say what would change"), NULL },
    { NULL },
  };

  if (!rw_invocation_start (call, &usage, entries, error))
    return FALSE;

  g_auto (RwCliEdit) change = { 0 };
  rw_cli_edit_begin (&change, call->mod);
  rw_cli_edit_add_subject (&change, call->entity);

  g_autoptr (RwRenamePlan) plan =
      rw_edit_rename_with_plan (change.edit, call->entity, call->operands[3], companions, error);

  if (plan == NULL)
    return FALSE;
  print_plan (plan);
  return rw_cli_edit_finish (&change, dry_run, error);
}
