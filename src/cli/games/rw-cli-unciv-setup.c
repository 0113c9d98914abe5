/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/games/rw-game-commands.h"
#include "cli/rw-invocation.h"
#include "games/unciv/rw-unciv-install.h"
#include "games/unciv/uniques/rw-unciv-vocabulary.h"
#include "io/rw-terminal.h"
#include <glib/gi18n.h>

static gboolean
save_vocabulary (const char *path, RwConsent consent, GError **error)
{
  g_autoptr (GBytes) bytes = rw_unciv_dup_built_in_vocabulary ();
  g_autoptr (RwOutput) output = rw_output_new_for_file (RW_OUTPUT_TEXT, path, bytes);

  return rw_output_write (output, consent, NULL, error);
}

static void
print_setup (void)
{
  g_autofree char *install = rw_unciv_install_find (NULL);
  g_autofree char *vocabulary = rw_unciv_describe_vocabulary ();

  rw_print_line (_ ("Unciv: %s"), install != NULL ? install : _ ("not found"));
  rw_print_line (_ ("Uniques: %s"), vocabulary);
}

gboolean
rw_cli_unciv_setup (RwInvocation *call, GError **error)
{
  static const RwUsage usage = {
    .name = "unciv-setup",
    .operands = "",
    .summary = RW_CLI_UNCIV_SETUP_SUMMARY,
    .example = "--install ~/Games/Unciv.jar",
  };
  g_autofree char *install = NULL;
  g_autofree char *vocabulary = NULL;
  g_autofree char *copy = NULL;
  gboolean reset = FALSE;
  const GOptionEntry entries[] = {
    { "install", 0, 0, G_OPTION_ARG_FILENAME, &install,
      N_ ("Remember this Unciv.jar, or folder, as the base of extensions"), N_ ("PATH") },
    { "vocabulary", 0, 0, G_OPTION_ARG_FILENAME, &vocabulary,
      N_ ("Use the game’s uniques.md, or this table of uniques, from now on"), N_ ("FILE") },
    { "save-vocabulary", 0, 0, G_OPTION_ARG_FILENAME, &copy,
      N_ ("Write the built-in table to a file"), N_ ("FILE") },
    { "reset", 0, 0, G_OPTION_ARG_NONE, &reset, N_ ("Forget both choices") },
    { 0 },
  };

  if (!rw_invocation_start (call, &usage, entries, error)
      || (reset
          && !(rw_unciv_install_remember (NULL, error)
               && rw_unciv_replace_vocabulary (NULL, NULL, error)))
      || (install != NULL && !rw_unciv_install_remember (install, error))
      || (vocabulary != NULL && !rw_unciv_replace_vocabulary (vocabulary, call->encoding, error))
      || (copy != NULL && !save_vocabulary (copy, call->consent, error)))
    return FALSE;

  print_setup ();
  return TRUE;
}
