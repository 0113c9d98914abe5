/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/rw-cli.h"
#include "games/rw-games.h"
#include "util/rw-error.h"
#include <glib/gi18n.h>

static const RwUsage usage = {
  .name = "new",
  .operands = "GAME DIR",
  .summary = N_ ("Starts a mod from a game’s example, or from the least that passes."),
  .example = "great-nations my-mod",
  .min_operands = 2,
  .max_operands = 2,
};

gboolean
rw_cli_new (RwInvocation *call, GError **error)
{
  g_autofree char *id = NULL;
  g_auto (GStrv) answers = NULL;
  gboolean empty = FALSE;
  const GOptionEntry entries[] = {
    { "example", 0, 0, G_OPTION_ARG_FILENAME, &id, N_ ("Start from this example"), "ID" },
    { "empty", 0, 0, G_OPTION_ARG_NONE, &empty, N_ ("Start from the least that passes"), NULL },
    { "set", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &answers,
      N_ ("Answer one of the example’s questions"), N_ ("ID=VALUE") },
    { NULL },
  };

  if (!rw_invocation_start (call, &usage, entries, error))
    return FALSE;
  if (empty && id != NULL)
    return rw_fail (error, RW_ERROR_USAGE, _ ("Give either --example or --empty."));

  const RwGame *game = rw_games_find (call->operands[0], error);
  const RwExample *example =
      game != NULL ? rw_game_find_example (game, empty ? "empty" : id, error) : NULL;
  g_autoptr (RwFileSet) files =
      example != NULL ? rw_example_build_with (example, (const char *const *) answers, error)
                      : NULL;

  return files != NULL && rw_cli_create_files (files, call->operands[1], call->consent, error);
}
