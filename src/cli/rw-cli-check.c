/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/rw-cli.h"
#include "cli/rw-report.h"
#include "io/rw-terminal.h"
#include <glib/gi18n.h>

static const RwUsage usage = {
  .name = "check",
  .operands = "PATH",
  .summary = N_ ("Lists a mod’s problems, and exits with 1 if it has errors."),
  .example = "my-mod --format json",
  .min_operands = 1,
  .max_operands = 1,
  .opens = RW_OPENS_MOD,
  .accepts_incomplete = TRUE,
};

#define FORMATS "text, json, sarif, github"

static void
print_findings (RwMod *mod, const char *path, const char *format, gboolean all)
{
  g_autoptr (GPtrArray) findings = rw_mod_list_findings (mod);

  if (g_strcmp0 (format, "json") == 0)
    rw_report_json (findings);
  else if (g_strcmp0 (format, "sarif") == 0)
    rw_report_sarif (findings, mod, path);
  else if (g_strcmp0 (format, "github") == 0)
    rw_report_github (findings, mod, path);
  else
    {
      g_autofree char *summary = rw_findings_dup_summary (rw_mod_get_findings (mod));

      rw_report_problems (stdout, findings, all);
      if (rw_is_terminal (stderr))
        rw_printerr_line ("%s", summary);
    }
}

gboolean
rw_cli_check (RwInvocation *call, GError **error)
{
  g_autofree char *format = NULL;
  g_autofree char *target = NULL;
  gboolean all = FALSE, strict = FALSE, fix = FALSE, dry_run = FALSE;
  const GOptionEntry entries[] = {
    { "format", 0, 0, G_OPTION_ARG_FILENAME, &format, FORMATS, N_ ("FORMAT") },
    { "all", 0, 0, G_OPTION_ARG_NONE, &all, N_ ("List every place, not one for each cause"), NULL },
    { "strict", 0, 0, G_OPTION_ARG_NONE, &strict, N_ ("Fail on warnings too"), NULL },
    { "fix", 0, 0, G_OPTION_ARG_NONE, &fix, N_ ("Apply the safe repairs, listing each first"),
      NULL },
    { "dry-run", 0, 0, G_OPTION_ARG_NONE, &dry_run, N_ ("With --fix, only list the repairs"),
      NULL },
    { "target", 0, 0, G_OPTION_ARG_FILENAME, &target, N_ ("Check for this export target"),
      N_ ("TARGET") },
    { NULL },
  };

  if (!rw_invocation_start (call, &usage, entries, error)
      || !rw_check_format (format, FORMATS, error))
    return FALSE;

  const RwExportTarget *found =
      target != NULL ? rw_game_find_target (rw_mod_get_game (call->mod), target, error) : NULL;
  if (target != NULL && found == NULL)
    return FALSE;

  rw_mod_check (call->mod, found != NULL ? found->id : NULL);
  if (fix
      && !(rw_mod_check_complete (call->mod, error) && rw_cli_repair (call->mod, dry_run, error)))
    return FALSE;
  print_findings (call->mod, call->operands[0], format, all);

  guint n_failing = rw_mod_count_findings (call->mod, RW_SEVERITY_ERROR)
                    + (strict ? rw_mod_count_findings (call->mod, RW_SEVERITY_WARNING) : 0);

  call->status = n_failing > 0 ? RW_EXIT_REFUSED : RW_EXIT_DONE;
  return TRUE;
}
