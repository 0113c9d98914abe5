/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/rw-cli.h"
#include "io/rw-terminal.h"
#include "model/rw-external-use.h"
#include <glib/gi18n.h>

static const RwUsage usage = {
  .name = "uses",
  .operands = "PATH KIND NAME",
  .summary = N_ ("Prints one line for each reference to an entity."),
  .example = "my-mod building Granary",
  .min_operands = 3,
  .max_operands = 3,
  .opens = RW_OPENS_ENTITY,
};

gboolean
rw_cli_uses (RwInvocation *call, GError **error)
{
  if (!rw_invocation_start (call, &usage, NULL, error))
    return FALSE;

  g_autoptr (GPtrArray) uses = rw_mod_list_uses (call->mod, call->entity);
  for (guint i = 0; i < uses->len; i++)
    {
      const RwReference *reference = g_ptr_array_index (uses, i);
      RwMod *origin = rw_entity_get_mod (reference->user);
      g_autofree char *line = rw_cli_describe_use (reference);

      if (origin != call->mod)
        rw_print_line ("%s (%s)", line, rw_mod_get_name (origin));
      else
        rw_print_line ("%s", line);
    }

  g_autoptr (GArray) files =
      rw_mod_list_external_uses (call->mod, call->entity, RW_USE_BLOCKS_REMOVAL);
  for (guint i = 0; i < files->len; i++)
    rw_print_line ("%s", g_array_index (files, RwExternalUse, i).description);
  return TRUE;
}
