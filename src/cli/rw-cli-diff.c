/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/rw-cli.h"
#include "features/comparison/rw-diff-format.h"
#include "features/comparison/rw-version.h"
#include "io/rw-terminal.h"
#include "util/rw-error.h"
#include <glib/gi18n.h>

static const RwUsage usage = {
  .name = "diff",
  .operands = "OLD [NEW]",
  .summary = N_ ("Lists what changed between two mods, since a git commit or tag, or what one mod "
                 "changes in its base. Exits with 1 if anything did."),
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
                     _ ("“%s” has no base. Name a second mod to compare it with, or use --since."),
                     rw_mod_get_name (old));
}

/* (transfer full) (element-type RwChange) */
static GPtrArray *
compare_with_revision (RwInvocation *call, const char *revision, GError **error)
{
  if (call->n_operands > 1)
    {
      g_set_error (error, RW_ERROR, RW_ERROR_USAGE, _ ("With --since, name only one mod."));
      return NULL;
    }

  g_autoptr (RwMod) old = rw_version_load_revision (call->mod, revision, NULL, error);
  if (old == NULL)
    return NULL;

  warn_of_errors (old, revision);
  warn_of_errors (call->mod, call->operands[0]);
  return rw_diff_mods (old, call->mod);
}

/* (transfer full) (element-type RwChange) */
static GPtrArray *
compare_operands (RwInvocation *call, GError **error)
{
  g_autoptr (RwMod) new = NULL;

  if (call->n_operands > 1 && (new = rw_invocation_open (call, call->operands[1], error)) == NULL)
    return NULL;
  if (!check_comparable (call->mod, new, error))
    return NULL;

  warn_of_errors (call->mod, call->operands[0]);
  if (new == NULL)
    return rw_diff_base (call->mod);

  warn_of_errors (new, call->operands[1]);
  return rw_diff_mods (call->mod, new);
}

gboolean
rw_cli_diff (RwInvocation *call, GError **error)
{
  g_autofree char *format_id = NULL;
  g_autofree char *revision = NULL;
  RwDiffFormat format;
  const GOptionEntry entries[] = {
    { "format", 0, 0, G_OPTION_ARG_FILENAME, &format_id, N_ ("text, json or markdown"), "FORMAT" },
    { "since", 0, 0, G_OPTION_ARG_FILENAME, &revision, N_ ("Compare with this git commit or tag"),
      N_ ("REVISION") },
    { NULL },
  };

  if (!rw_invocation_start (call, &usage, entries, error)
      || !rw_diff_parse_format (format_id != NULL ? format_id : "text", &format, error))
    return FALSE;

  g_autoptr (GPtrArray) changes = revision != NULL ? compare_with_revision (call, revision, error)
                                                   : compare_operands (call, error);
  if (changes == NULL)
    return FALSE;

  g_autofree char *text = rw_diff_format (changes, format);

  if (format == RW_DIFF_TEXT)
    rw_print_lines (text);
  else
    rw_print_data (text);
  call->status = changes->len > 0 ? RW_EXIT_REFUSED : RW_EXIT_DONE;
  return TRUE;
}
