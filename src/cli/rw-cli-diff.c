/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/rw-cli.h"
#include "features/comparison/rw-diff-format.h"
#include "io/rw-terminal.h"
#include "util/rw-error.h"
#include <glib/gi18n.h>

static const RwUsage usage = {
  .name = "diff",
  .operands = "OLD [NEW]",
  .summary = N_ ("Lists what changed between two mods, or what one mod changes "
                 "in its base. Exits with 1 if anything did."),
  .example = "my-mod-1.0 my-mod --format markdown",
  .min_operands = 1,
  .max_operands = 2,
  .opens = RW_OPENS_MOD,
};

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

gboolean
rw_cli_diff (RwInvocation *call, GError **error)
{
  g_autoptr (RwMod) new = NULL;
  g_autofree char *format_id = NULL;
  RwDiffFormat format;
  const GOptionEntry entries[] = {
    { "format", 0, 0, G_OPTION_ARG_FILENAME, &format_id, N_ ("text, json or markdown"), "FORMAT" },
    { NULL },
  };

  if (!rw_invocation_start (call, &usage, entries, error)
      || !rw_diff_parse_format (format_id != NULL ? format_id : "text", &format, error))
    return FALSE;
  if (call->n_operands > 1 && (new = rw_invocation_open (call, call->operands[1], error)) == NULL)
    return FALSE;
  if (!check_comparable (call->mod, new, error))
    return FALSE;

  warn_of_errors (call->mod, call->operands[0]);
  if (new != NULL)
    warn_of_errors (new, call->operands[1]);

  g_autoptr (GPtrArray) changes =
      new != NULL ? rw_diff_mods (call->mod, new) : rw_diff_base (call->mod);
  g_autofree char *text = rw_diff_format (changes, format);

  if (format == RW_DIFF_TEXT)
    rw_print_lines (text);
  else
    rw_print_data (text);
  call->status = changes->len > 0 ? RW_EXIT_REFUSED : RW_EXIT_DONE;
  return TRUE;
}
