/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/rw-cli.h"
#include "cli/rw-report.h"
#include "games/rw-games.h"
#include "util/rw-error.h"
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

static void
print_errors (RwMod *mod)
{
  g_autoptr (GPtrArray) findings = rw_mod_list_findings (mod);
  g_autoptr (GPtrArray) errors = g_ptr_array_new ();

  for (guint i = 0; i < findings->len; i++)
    if (rw_finding_get_severity (g_ptr_array_index (findings, i)) == RW_SEVERITY_ERROR)
      g_ptr_array_add (errors, g_ptr_array_index (findings, i));
  rw_report_text (stderr, errors);
}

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
      if (g_error_matches (*error, RW_ERROR, RW_ERROR_INVALID))
        print_errors (call->mod);
      return FALSE;
    }
  rw_cli_print_files (files, output);
  return TRUE;
}
