/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/rw-cli.h"
#include "features/comparison/rw-diff-format.h"
#include "io/rw-terminal.h"
#include "util/rw-error.h"
#include <glib/gi18n.h>

static const RwUsage usage = { "diff",
                               "OLD [NEW]",
                               N_ ("Lists what changed between two mods, or what one mod changes "
                                   "in its base. Exits with 1 if anything did."),
                               "my-mod-1.0 my-mod --format markdown",
                               1,
                               2 };

/* Text that could not be read is in no entity, so the list may lack changes to it. */
static void
warn_of_errors (RwMod *mod, const char *path)
{
  GPtrArray *documents = rw_mod_get_documents (mod);
  gboolean has_errors = rw_mod_count_findings (mod, RW_SEVERITY_ERROR) > 0;

  for (guint i = 0; i < documents->len; i++)
    has_errors |= rw_document_find_raw_byte (documents->pdata[i]) != NULL;
  if (has_errors)
    rw_printerr_line (
        _ ("Not all of “%s” could be read, so changes may be missing. Run check on it."), path);
}

static gboolean
check_comparable (RwMod *old, RwMod *new, GError **error)
{
  if (new != NULL)
    return rw_diff_check_games (old, new, error);

  return rw_mod_get_bases (old)->len > 0
         || rw_fail (error, RW_ERROR_USAGE,
                     _ ("“%s” has no base. Name a second mod to compare it with."),
                     rw_mod_get_name (old));
}

int
rw_cli_diff (int argc, char **argv)
{
  g_auto (RwSubject) old = { 0 };
  g_autoptr (RwMod) new = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *format_id = NULL;
  RwDiffFormat format;
  const GOptionEntry entries[] = {
    { "format", 0, 0, G_OPTION_ARG_FILENAME, &format_id, N_ ("text, json or markdown"), "FORMAT" },
    { NULL },
  };

  if (!rw_subject_open (&old, RW_SUBJECT_MOD, &usage, entries, argc, argv, &error)
      || !rw_diff_parse_format (format_id != NULL ? format_id : "text", &format, &error))
    return rw_report_error (error);
  if (old.call.n_operands > 1)
    new = rw_invocation_open (&old.call, old.call.operands[1], &error);
  if (error != NULL || !check_comparable (old.mod, new, &error))
    return rw_report_error (error);

  warn_of_errors (old.mod, old.call.operands[0]);
  if (new != NULL)
    warn_of_errors (new, old.call.operands[1]);

  g_autoptr (GPtrArray) changes =
      new != NULL ? rw_diff_mods (old.mod, new) : rw_diff_base (old.mod);
  g_autofree char *text = rw_diff_format (changes, format);

  if (format == RW_DIFF_TEXT)
    rw_print_lines (text);
  else
    rw_print_data (text);
  return changes->len > 0 ? RW_EXIT_REFUSED : RW_EXIT_DONE;
}
