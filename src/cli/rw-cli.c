/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What several of the commands on rules need. */

#include "cli/rw-cli.h"
#include "cli/rw-report.h"
#include "games/rw-games.h"
#include "io/rw-terminal.h"
#include "util/rw-error.h"
#include <glib/gi18n.h>

gboolean
rw_cli_need_output (const char *output, GError **error)
{
  return (output != NULL && *output != '\0')
         || rw_fail (error, RW_ERROR_USAGE, _ ("Say where to write with -o."));
}

void
rw_cli_print_files (RwFileSet *files, const char *folder)
{
  for (guint i = 0; i < rw_file_set_get_size (files); i++)
    {
      g_autofree char *path = g_build_filename (folder, rw_file_set_get_path (files, i), NULL);

      if (rw_file_set_get_bytes (files, i) != NULL)
        rw_print_line ("%s", path);
    }
}

void
rw_cli_print_errors (RwMod *mod, const GError *refusal)
{
  if (!g_error_matches (refusal, RW_ERROR, RW_ERROR_INVALID))
    return;

  g_autoptr (GPtrArray) findings = rw_mod_list_findings (mod);
  g_autoptr (GPtrArray) errors = g_ptr_array_new ();

  for (guint i = 0; i < findings->len; i++)
    if (rw_finding_get_severity (g_ptr_array_index (findings, i)) == RW_SEVERITY_ERROR)
      g_ptr_array_add (errors, g_ptr_array_index (findings, i));
  rw_report_text (stderr, errors);
}

gboolean
rw_cli_save_files (RwMod *mod, RwFileSet *changes, GError **error)
{
  g_autoptr (RwEdit) edit = rw_edit_new (mod, "");

  return rw_edit_write_files (edit, changes, error) && rw_edit_commit (edit, error)
         && rw_mod_save (mod, FALSE, error);
}

gboolean
rw_cli_check_links (RwMod *mod, const char *path, GError **error)
{
  g_autofree char *absolute = g_canonicalize_filename (path, NULL);

  return rw_folder_check_links (rw_mod_get_folder (mod), absolute, error);
}

gboolean
rw_cli_create_files (RwFileSet *files, const char *folder, RwConsent consent, GError **error)
{
  g_autoptr (RwOutput) output = rw_output_new (RW_OUTPUT_SOURCES, folder);
  g_autoptr (RwFolder) contents = rw_folder_new_for_files (files, "");

  /* An unpacked map is no mod, and may well go into one. */
  if (rw_games_detect_mod (contents))
    rw_output_refuse_occupied (output, rw_games_detect_mod);
  rw_output_add_files (output, files);
  if (!rw_output_write (output, consent, NULL, error))
    return FALSE;

  rw_cli_print_files (files, folder);
  return TRUE;
}

char *
rw_cli_describe_use (const RwReference *reference)
{
  RwEntity *user = reference->user;
  g_autofree char *handle = rw_entity_dup_handle (user);
  guint line, column;

  rw_document_locate (rw_entity_get_document (user),
                      rw_entity_get_offset (user, reference->value->start), &line, &column);
  return g_strdup_printf (
      "%s:%u:%u: %s “%s”: %s", rw_document_get_path (rw_entity_get_document (user)), line, column,
      rw_entity_get_kind (user)->id, handle, rw_reference_get_field (reference)->id);
}
