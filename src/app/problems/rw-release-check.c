/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/problems/rw-release-check.h"
#include "app/dialogs/rw-dialogs.h"
#include "app/dialogs/rw-export-dialog.h"
#include "app/shell/rw-job.h"
#include <glib/gi18n.h>

void
rw_describe_findings (RwMod *mod, RwSeverity least, GPtrArray *lines)
{
  g_autoptr (GPtrArray) findings = rw_mod_list_findings (mod);

  for (guint i = 0; i < findings->len; i++)
    {
      RwFinding *finding = g_ptr_array_index (findings, i);
      guint line, column;

      rw_finding_locate (finding, &line, &column);
      if (rw_finding_get_severity (finding) >= least)
        g_ptr_array_add (lines, g_strdup_printf ("%s:%u: %s", rw_finding_get_file (finding), line,
                                                 rw_finding_get_message (finding)));
    }
}

typedef struct
{
  char *summary;
  guint n_errors;
  GPtrArray *lines;
} Verdict;

static void
verdict_free (gpointer data)
{
  Verdict *verdict = data;

  g_free (verdict->summary);
  g_ptr_array_unref (verdict->lines);
  g_free (verdict);
}

static gboolean
check_work (RwMod *twin, gpointer data, RwProgress *progress, GError **error)
{
  Verdict *verdict = data;

  rw_mod_check (twin, NULL);
  verdict->summary = rw_findings_dup_summary (rw_mod_get_findings (twin));
  verdict->n_errors = rw_mod_count_findings (twin, RW_SEVERITY_ERROR);
  rw_describe_findings (twin, verdict->n_errors > 0 ? RW_SEVERITY_ERROR : RW_SEVERITY_WARNING,
                        verdict->lines);
  return TRUE;
}

static void
check_done (RwWorkspace *workspace, gpointer data, const GError *error)
{
  Verdict *verdict = data;
  gboolean exports = verdict->n_errors == 0
                     && rw_mod_get_game (rw_workspace_get_mod (workspace))->export.targets != NULL;
  g_autofree char *body =
      g_strdup_printf (verdict->n_errors > 0 ? _ ("%s. Errors block an export, but never a save.")
                                             : _ ("%s. Nothing stands in the way of a release."),
                       verdict->summary);
  AdwMessageDialog *dialog = rw_question_new (
      NULL, verdict->n_errors > 0 ? _ ("Not Ready for Release") : _ ("Ready for Release"), body,
      exports ? _ ("_Export…") : NULL, ADW_RESPONSE_SUGGESTED);

  adw_message_dialog_set_response_label (dialog, "cancel", _ ("_Close"));
  if (verdict->lines->len > 0)
    rw_question_add_lines (dialog, verdict->lines);
  g_signal_connect_object (dialog, "response::accept", G_CALLBACK (rw_export_dialog_open),
                           workspace, G_CONNECT_SWAPPED);
  rw_workspace_present (workspace, GTK_WINDOW (dialog));
}

void
rw_check_for_release (RwWorkspace *workspace)
{
  static const RwJob job = { N_ ("Checking…"), check_work, check_done, verdict_free };
  Verdict *verdict = g_new0 (Verdict, 1);

  verdict->lines = g_ptr_array_new_with_free_func (g_free);
  rw_job_run (&job, workspace, verdict);
}
