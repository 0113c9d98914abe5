/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/problems/rw-release-check.h"
#include "app/dialogs/rw-export-dialog.h"
#include "app/dialogs/rw-job.h"
#include <glib/gi18n.h>

GPtrArray *
rw_describe_findings (RwMod *mod, RwSeverity least)
{
  GPtrArray *lines = g_ptr_array_new_with_free_func (g_free);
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
  return lines;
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
  g_clear_pointer (&verdict->lines, g_ptr_array_unref);
  g_free (verdict);
}

static gboolean
check_work (RwMod *copy, gpointer data, RwProgress *progress, GError **error)
{
  Verdict *verdict = data;

  rw_mod_check (copy, NULL);
  verdict->summary = rw_findings_dup_summary (rw_mod_get_findings (copy));
  verdict->n_errors = rw_mod_count_findings (copy, RW_SEVERITY_ERROR);
  verdict->lines =
      rw_describe_findings (copy, verdict->n_errors > 0 ? RW_SEVERITY_ERROR : RW_SEVERITY_WARNING);
  return TRUE;
}

static void
check_done (RwSession *session, gpointer data, const GError *error)
{
  Verdict *verdict = data;
  gboolean exports = verdict->n_errors == 0
                     && rw_mod_get_game (rw_session_get_mod (session))->export.targets != NULL;
  g_autofree char *body =
      g_strdup_printf (verdict->n_errors > 0 ? _ ("%s. Errors block an export, but never a save.")
                                             : _ ("%s. Nothing stands in the way of a release."),
                       verdict->summary);
  RwQuestion *question = rw_question_new_notice (
      verdict->n_errors > 0 ? _ ("Not Ready for Release") : _ ("Ready for Release"), body);

  rw_question_set_lines (question, verdict->lines);
  if (exports)
    rw_question_set_answer (question, "accept", _ ("_Export…"), RW_ANSWER_SUGGESTED);
  g_signal_connect_object (question, "answered::accept", G_CALLBACK (rw_export_dialog_open),
                           session, G_CONNECT_SWAPPED);
  rw_session_ask (session, question);
}

void
rw_check_for_release (RwSession *session)
{
  static const RwJob job = {
    .heading = N_ ("Checking…"),
    .work = check_work,
    .done = check_done,
    .free = verdict_free,
  };

  rw_job_run (&job, session, g_new0 (Verdict, 1));
}
