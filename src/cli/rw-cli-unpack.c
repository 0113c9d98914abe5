/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/rw-cli.h"
#include "games/rw-games.h"
#include <glib/gi18n.h>

static const RwUsage usage = {
  .name = "unpack",
  .operands = "FILE -o DIR",
  .summary = N_ ("Turns a packed file back into editable ones."),
  .example = "release/rules.gnr -o my-mod",
  .min_operands = 1,
  .max_operands = 1,
};

gboolean
rw_cli_unpack (RwInvocation *call, GError **error)
{
  g_autofree char *output = NULL;
  const GOptionEntry entries[] = {
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_ ("The folder to write into"),
      N_ ("DIR") },
    { NULL },
  };

  if (!rw_invocation_start (call, &usage, entries, error) || !rw_cli_need_output (output, error))
    return FALSE;

  g_autoptr (RwFileSet) files = rw_games_unpack (call->operands[0], &call->game, error);
  return files != NULL && rw_cli_create_files (files, output, call->consent, error);
}
