/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/rw-cli.h"
#include "cli/rw-report.h"
#include "io/rw-terminal.h"
#include "util/rw-error.h"
#include <glib/gi18n.h>
#include <string.h>

static const RwUsage usage = { "check",
                               "PATH",
                               N_ ("Lists a mod’s problems, and exits with 1 if it has errors."),
                               "my-mod --format json",
                               1,
                               1,
                               .accepts_incomplete = TRUE };

static gboolean
check_format (const char *format, GError **error)
{
  static const char *const formats[] = { "text", "json", "sarif", "github", NULL };

  return format == NULL || g_strv_contains (formats, format)
         || rw_fail (error, RW_ERROR_USAGE, _ ("There is no format “%s”. The formats are: %s."),
                     format, "text, json, sarif, github");
}

static void
print_findings (RwMod *mod, const char *path, const char *format)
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

      rw_report_text (stdout, findings);
      if (rw_is_terminal (stderr))
        rw_printerr_line ("%s", summary);
    }
}

int
rw_cli_check (int argc, char **argv)
{
  g_auto (RwSubject) subject = { 0 };
  g_autoptr (GError) error = NULL;
  g_autofree char *format = NULL;
  g_autofree char *target = NULL;
  gboolean strict = FALSE, fix = FALSE, dry_run = FALSE;
  const GOptionEntry entries[] = {
    { "format", 0, 0, G_OPTION_ARG_FILENAME, &format, "text, json, sarif, github", N_ ("FORMAT") },
    { "strict", 0, 0, G_OPTION_ARG_NONE, &strict, N_ ("Fail on warnings too"), NULL },
    { "fix", 0, 0, G_OPTION_ARG_NONE, &fix, N_ ("Apply the safe repairs, listing each first"),
      NULL },
    { "dry-run", 0, 0, G_OPTION_ARG_NONE, &dry_run, N_ ("With --fix, only list the repairs"),
      NULL },
    { "target", 0, 0, G_OPTION_ARG_FILENAME, &target, N_ ("Check for this export target"),
      N_ ("TARGET") },
    { NULL },
  };

  if (!rw_subject_open (&subject, RW_SUBJECT_MOD, &usage, entries, argc, argv, &error)
      || !check_format (format, &error))
    return rw_report_error (error);

  const RwExportTarget *found =
      target != NULL ? rw_game_find_target (rw_mod_get_game (subject.mod), target, &error) : NULL;
  if (error != NULL)
    return rw_report_error (error);

  rw_mod_check (subject.mod, found != NULL ? found->id : NULL);
  if (fix
      && !(rw_mod_check_complete (subject.mod, &error)
           && rw_cli_repair (subject.mod, dry_run, &error)))
    return rw_report_error (error);
  print_findings (subject.mod, subject.call.operands[0], format);

  guint n_failing = rw_mod_count_findings (subject.mod, RW_SEVERITY_ERROR)
                    + (strict ? rw_mod_count_findings (subject.mod, RW_SEVERITY_WARNING) : 0);

  return n_failing > 0 ? RW_EXIT_REFUSED : RW_EXIT_DONE;
}
