/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/rw-cli.h"

#include "features/install/rw-install.h"
#include "games/rw-games.h"
#include "io/rw-terminal.h"
#include "util/rw-error.h"
#include <glib/gi18n.h>

static const RwUsage usage = {
  .name = "install",
  .operands = "PATH",
  .summary =
      N_ ("Exports a mod into the game’s mods folder, and prints the folder that it has there."),
  .example = "MyMod --to ~/Games/Unciv",
  .min_operands = 1,
  .max_operands = 1,
  .opens = RW_OPENS_MOD,
};

gboolean
rw_cli_install (RwInvocation *call, GError **error)
{
  g_autofree char *place = NULL;
  gboolean launches = FALSE;
  const GOptionEntry entries[] = {
    { "to", 0, 0, G_OPTION_ARG_FILENAME, &place, N_ ("The folder of the game, or of its mods"),
      N_ ("FOLDER") },
    { "run", 0, 0, G_OPTION_ARG_NONE, &launches, N_ ("Start the game afterwards"), NULL },
    { NULL },
  };

  if (!rw_invocation_start (call, &usage, entries, error))
    return FALSE;

  g_autofree char *folder = rw_install_dup_folder (call->mod, place, error);
  g_autoptr (RwFileSet) changes = rw_file_set_new ();
  RwDestination destination = { .path = folder,
                                .consent = call->consent,
                                .holds_mod = rw_games_detect_mod };

  if (folder == NULL)
    {
      if (g_error_matches (*error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
        g_prefix_error (error, "%s ", _ ("This needs --to."));
      return FALSE;
    }
  if (!rw_install_run (call->mod, &destination, changes, NULL, error))
    {
      rw_cli_print_errors (call->mod, *error);
      return FALSE;
    }
  if (rw_file_set_get_size (changes) > 0 && !rw_cli_save_files (call->mod, changes, error))
    return FALSE;

  rw_print_line ("%s", folder);
  return !launches || rw_install_launch (call->mod, folder, error);
}
