/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/dialogs/rw-job.h"
#include "app/dialogs/rw-question-dialog.h"
#include <glib/gi18n.h>

#define TICK_MS 300

typedef struct
{
  const RwJob *job;
  RwSession *session;
  gpointer data;
  RwProgress progress;
  guint tick;
  /* (nullable) */
  RwQuestionDialog *dialog;
  GtkProgressBar *bar;
} RunningJob;

static void
show_dialog (RunningJob *self)
{
  g_autoptr (RwQuestion) question = rw_question_new_notice (_ (self->job->heading), NULL);

  rw_question_set_answer (question, "cancel", _ ("_Cancel"), RW_ANSWER_PLAIN);
  g_signal_connect_object (question, "answered", G_CALLBACK (g_cancellable_cancel),
                           self->progress.cancellable, G_CONNECT_SWAPPED);
  self->dialog = g_object_ref (rw_question_dialog_new (question));
  self->bar = GTK_PROGRESS_BAR (g_object_ref_sink (gtk_progress_bar_new ()));
  rw_question_dialog_add (self->dialog, GTK_WIDGET (self->bar));
  rw_present_dialog_for_session (self->dialog, self->session);
}

static gboolean
tick_cb (gpointer data)
{
  RunningJob *self = data;

  /* The progress must not cover a question that the user is reading. */
  if (g_cancellable_is_cancelled (self->progress.cancellable)
      || (self->dialog == NULL && rw_is_asking ()))
    return G_SOURCE_CONTINUE;

  if (self->dialog == NULL)
    show_dialog (self);
  if (rw_progress_get_fraction (&self->progress) > 0)
    gtk_progress_bar_set_fraction (self->bar, rw_progress_get_fraction (&self->progress));
  else
    gtk_progress_bar_pulse (self->bar);
  return G_SOURCE_CONTINUE;
}

static void
done_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autofree RunningJob *self = data;
  g_autoptr (GError) error = NULL;

  g_source_remove (self->tick);
  if (self->dialog != NULL)
    gtk_window_destroy (GTK_WINDOW (self->dialog));

  rw_tasks_end (rw_session_get_tasks (self->session), self->progress.cancellable);

  /* Work that finished in spite of Cancel may have written files, so it is still reported. */
  rw_snapshot_run_finish (result, &error);
  if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    self->job->done (self->session, self->data, error);

  self->job->free (self->data);
  g_clear_object (&self->bar);
  g_clear_object (&self->dialog);
  g_object_unref (self->progress.cancellable);
  g_object_unref (self->session);
}

void
rw_job_run (const RwJob *job, RwSession *session, gpointer data)
{
  RunningJob *self = g_new0 (RunningJob, 1);

  rw_session_commit (session);
  *self = (RunningJob){ .job = job,
                        .session = g_object_ref (session),
                        .data = data,
                        .progress.cancellable = g_cancellable_new (),
                        .tick = g_timeout_add (TICK_MS, tick_cb, self) };
  rw_tasks_begin (rw_session_get_tasks (session), self->progress.cancellable);
  rw_snapshot_run_async (rw_session_get_mod (session), job->work, data, &self->progress, done_cb,
                         self);
}
