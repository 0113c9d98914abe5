/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/rw-cli.h"
#include "games/rw-games.h"
#include <glib/gi18n.h>

static const RwUsage usage = { "unpack",
                               "FILE -o DIR",
                               N_ ("Turns a packed file back into editable ones."),
                               "release/rules.gnr -o my-mod",
                               1,
                               1 };

int
rw_cli_unpack (int argc, char **argv)
{
  g_auto (RwInvocation) call = { 0 };
  g_autoptr (GError) error = NULL;
  g_autofree char *output = NULL;
  const GOptionEntry entries[] = {
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_ ("The folder to write into"),
      N_ ("DIR") },
    { NULL },
  };

  if (!rw_invocation_parse (&call, &usage, entries, argc, argv, &error)
      || !rw_cli_need_output (output, &error))
    return rw_report_error (error);

  g_autoptr (RwFileSet) files = rw_games_unpack (call.operands[0], &call.game, &error);
  return files != NULL && rw_cli_create_files (files, output, call.consent, &error)
             ? RW_EXIT_DONE
             : rw_report_error (error);
}
