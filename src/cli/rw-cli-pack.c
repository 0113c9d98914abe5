/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/rw-cli.h"

#include "io/rw-terminal.h"
#include "util/rw-error.h"
#include <glib/gi18n.h>

static const RwUsage usage = {
  .name = "pack",
  .operands = "PATH",
  .summary = N_ ("Packs a mod’s pictures into its atlases, and prints the files that it wrote."),
  .example = "MyMod",
  .min_operands = 1,
  .max_operands = 1,
  .opens = RW_OPENS_MOD,
  .edits = TRUE,
};

gboolean
rw_cli_pack (RwInvocation *call, GError **error)
{
  g_autoptr (RwFileSet) changes = rw_file_set_new ();

  if (!rw_invocation_start (call, &usage, (const GOptionEntry[]){ { NULL } }, error))
    return FALSE;

  const RwGame *game = rw_mod_get_game (call->mod);

  if (game->export.pack == NULL)
    return rw_fail (error, RW_ERROR_USAGE, _ ("%s has no atlases. Export the mod instead."),
                    game->name);
  if (!rw_mod_check_links (call->mod, error)
      || !game->export.pack (call->mod, changes, NULL, error))
    return FALSE;

  if (rw_file_set_get_size (changes) == 0)
    rw_printerr_line ("%s", _ ("There is nothing new to pack."));
  else if (!rw_cli_save_files (call->mod, changes, error))
    return FALSE;

  rw_cli_print_files (changes, call->operands[0]);
  return TRUE;
}
