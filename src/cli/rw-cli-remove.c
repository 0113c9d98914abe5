/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/rw-cli.h"
#include "io/rw-terminal.h"
#include "model/rw-external-use.h"
#include "util/rw-error.h"
#include <glib/gi18n.h>

static const RwUsage usage = {
  .name = "remove",
  .operands = "PATH KIND NAME",
  .summary = N_ ("Removes an entity, unless something uses it."),
  .example = "my-mod building Granary --force",
  .min_operands = 3,
  .max_operands = 3,
  .opens = RW_OPENS_ENTITY,
  .edits = TRUE,
};

static gboolean
check_unused (RwInvocation *call, GError **error)
{
  g_autoptr (GPtrArray) uses = rw_mod_list_dependents (call->mod, call->entity);
  g_autoptr (GArray) files =
      rw_mod_list_external_uses (call->mod, call->entity, RW_USE_BLOCKS_REMOVAL);
  g_autofree char *title = rw_entity_dup_title (call->entity);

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

gboolean
rw_cli_remove (RwInvocation *call, GError **error)
{
  g_autofree char *replacement_name = NULL;
  RwEntity *replacement = NULL;
  gboolean force = FALSE;
  const GOptionEntry entries[] = {
    { "force", 0, 0, G_OPTION_ARG_NONE, &force, N_ ("Also drop the references to it"), NULL },
    { "replace-with", 0, 0, G_OPTION_ARG_FILENAME, &replacement_name,
      N_ ("Point the references at this entity"), N_ ("NAME") },
    { NULL },
  };

  if (!rw_invocation_start (call, &usage, entries, error))
    return FALSE;
  if (replacement_name != NULL
      && (replacement = rw_mod_find (call->mod, call->kind, replacement_name, error)) == NULL)
    return FALSE;
  if (replacement == NULL && !force && !check_unused (call, error))
    return FALSE;

  g_auto (RwCliEdit) change = { 0 };
  rw_cli_edit_begin (&change, call->mod);

  return rw_edit_retarget (change.edit, call->entity, replacement, error)
         && rw_edit_remove (change.edit, call->entity, error)
         && rw_cli_edit_finish (&change, FALSE, error);
}
