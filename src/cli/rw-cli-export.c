/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/rw-cli.h"
#include "games/rw-games.h"
#include "io/rw-terminal.h"
#include <glib/gi18n.h>

static const RwUsage usage = {
  .name = "export",
  .operands = "PATH -o DIR",
  .summary = N_ ("Compiles a mod that has no errors, and prints the files that it wrote."),
  .example = "my-mod -o release",
  .min_operands = 1,
  .max_operands = 1,
  .opens = RW_OPENS_MOD,
};

gboolean
rw_cli_export (RwInvocation *call, GError **error)
{
  g_autofree char *output = NULL;
  g_autofree char *target = NULL;
  const GOptionEntry entries[] = {
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_ ("The folder to write into"),
      N_ ("DIR") },
    { "target", 0, 0, G_OPTION_ARG_FILENAME, &target,
      N_ ("What to export for; each game has its own targets"), N_ ("TARGET") },
    { NULL },
  };

  if (!rw_invocation_start (call, &usage, entries, error) || !rw_cli_need_output (output, error))
    return FALSE;

  RwDestination destination = { .path = output,
                                .consent = call->consent,
                                .holds_mod = rw_games_detect_mod };
  g_autoptr (RwFileSet) files = rw_mod_export_to (call->mod, target, &destination, NULL, error);
  if (files == NULL)
    {
      rw_cli_print_errors (call->mod, *error);
      return FALSE;
    }
  rw_cli_print_files (files, output);

  const RwGameExport *export = &rw_mod_get_game (call->mod)->export;
  g_autofree char *advice =
      export->dup_advice != NULL ? export->dup_advice (call->mod, target) : NULL;

  if (advice != NULL)
    rw_printerr_line ("%s", advice);
  return TRUE;
}
