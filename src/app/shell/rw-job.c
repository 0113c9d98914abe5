/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/shell/rw-job.h"
#include "app/dialogs/rw-dialogs.h"
#include <glib/gi18n.h>

#define TICK_MS 300

typedef struct
{
  const RwJob *job;
  RwWorkspace *workspace;
  gpointer data;
  RwProgress progress;
  guint tick;
  AdwMessageDialog *dialog;
} Run;

static gboolean
tick_cb (gpointer data)
{
  Run *run = data;

  /* The progress must not cover a question that the user is reading. */
  if (g_cancellable_is_cancelled (run->progress.cancellable)
      || (run->dialog == NULL && rw_is_asking ()))
    return G_SOURCE_CONTINUE;

  if (run->dialog == NULL)
    {
      run->dialog = g_object_ref (
          rw_question_new (NULL, _ (run->job->heading), NULL, NULL, ADW_RESPONSE_DEFAULT));
      adw_message_dialog_set_response_label (run->dialog, "cancel", _ ("_Cancel"));
      adw_message_dialog_set_extra_child (run->dialog, gtk_progress_bar_new ());
      g_signal_connect_object (run->dialog, "response", G_CALLBACK (g_cancellable_cancel),
                               run->progress.cancellable, G_CONNECT_SWAPPED);
      rw_workspace_present (run->workspace, GTK_WINDOW (run->dialog));
    }

  GtkProgressBar *bar = GTK_PROGRESS_BAR (adw_message_dialog_get_extra_child (run->dialog));
  if (rw_progress_get_fraction (&run->progress) > 0)
    gtk_progress_bar_set_fraction (bar, rw_progress_get_fraction (&run->progress));
  else
    gtk_progress_bar_pulse (bar);
  return G_SOURCE_CONTINUE;
}

static void
done_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autofree Run *run = data;
  g_autoptr (GError) error = NULL;

  g_source_remove (run->tick);
  if (run->dialog != NULL)
    gtk_window_destroy (GTK_WINDOW (run->dialog));

  rw_tasks_end (rw_workspace_get_tasks (run->workspace), run->progress.cancellable);

  /* Work that finished in spite of Cancel may have written files, so it is still reported. */
  rw_snapshot_run_finish (result, &error);
  if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    run->job->done (run->workspace, run->data, error);

  run->job->free (run->data);
  g_clear_object (&run->dialog);
  g_object_unref (run->progress.cancellable);
  g_object_unref (run->workspace);
}

void
rw_job_run (const RwJob *job, RwWorkspace *workspace, gpointer data)
{
  Run *run = g_new0 (Run, 1);

  rw_workspace_commit (workspace);
  *run = (Run){ job,
                g_object_ref (workspace),
                data,

                { g_cancellable_new () },
                g_timeout_add (TICK_MS, tick_cb, run) };
  rw_tasks_begin (rw_workspace_get_tasks (workspace), run->progress.cancellable);
  rw_snapshot_run_async (rw_workspace_get_mod (workspace), job->work, data, &run->progress, done_cb,
                         run);
}
