/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/rw-cli.h"
#include "games/rw-games.h"
#include "model/rw-edit.h"
#include "model/rw-settings.h"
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

/* Names @bases in the settings among @files. */
static gboolean
store_bases (const RwGame *game, RwFileSet *files, char **bases, GError **error)
{
  g_autoptr (RwFolder) folder = rw_folder_new_for_files (files, "");
  g_autoptr (RwMod) mod = rw_mod_load (game, folder, NULL, error);

  if (mod == NULL)
    return FALSE;

  g_autoptr (RwEdit) edit = rw_edit_new (mod, _ ("Add Base"));

  for (char **base = bases; *base != NULL; base++)
    {
      g_autofree char *path = g_canonicalize_filename (*base, NULL);

      if (!rw_edit_add_base (edit, path, error))
        return FALSE;
    }
  if (!rw_edit_commit (edit, error))
    return FALSE;

  g_autoptr (GBytes) settings = rw_mod_read_file (mod, RW_SETTINGS_FILE, error);

  if (settings != NULL)
    rw_file_set_add (files, RW_SETTINGS_FILE, settings);
  return settings != NULL;
}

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

  return files != NULL
         && (call->bases == NULL || !game->bases.user_chosen
             || store_bases (game, files, call->bases, error))
         && rw_cli_create_files (files, call->operands[1], call->consent, error);
}
