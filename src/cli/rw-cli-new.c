/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/rw-cli.h"
#include "games/rw-games.h"
#include <glib/gi18n.h>

static const RwUsage usage = {
  "new",
  "GAME DIR",
  N_ ("Starts a mod from a game’s example, or from the least that passes."),
  "great-nations my-mod",
  2,
  2
};

int
rw_cli_new (int argc, char **argv)
{
  g_auto (RwInvocation) call = { 0 };
  g_autoptr (GError) error = NULL;
  g_autofree char *id = NULL;
  gboolean empty = FALSE;
  const GOptionEntry entries[] = {
    { "example", 0, 0, G_OPTION_ARG_FILENAME, &id, N_ ("Start from this example"), "ID" },
    { "empty", 0, 0, G_OPTION_ARG_NONE, &empty, N_ ("Start from the least that passes"), NULL },
    { NULL },
  };

  if (!rw_invocation_parse (&call, &usage, entries, argc, argv, &error))
    return rw_report_error (error);
  if (empty && id != NULL)
    g_set_error (&error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                 _ ("Give either --example or --empty."));

  const RwGame *game = error == NULL ? rw_games_find (call.operands[0], &error) : NULL;
  const RwExample *example =
      game != NULL ? rw_game_find_example (game, empty ? "empty" : id, &error) : NULL;
  g_autoptr (RwFileSet) files = example != NULL ? rw_example_build (example, &error) : NULL;

  return files != NULL && rw_cli_create_files (files, call.operands[1], call.consent, &error)
             ? RW_EXIT_DONE
             : rw_report_error (error);
}
