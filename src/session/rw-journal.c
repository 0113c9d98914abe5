/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "session/rw-journal.h"
#include "io/rw-state.h"
#include "session/rw-restore.h"
#include <glib/gi18n.h>

struct _RwJournal
{
  GObject parent_instance;

  RwSession *session;
  /* While a thread is writing, @own belongs to whoever holds @mutex. */
  RwRecoveryFile *own;
  GMutex mutex;
  /* The edits that the user is being asked about. */
  RwRecoveryFile *abandoned;
  /* Those that were restored, which stay until our own file has them. */
  RwRecoveryFile *restored;
  guint ask_source;
  guint idle;
  gboolean writing;
  gboolean outdated;
  gboolean stopped;
  gboolean warned;
};

G_DEFINE_FINAL_TYPE (RwJournal, rw_journal, G_TYPE_OBJECT)

static void write_soon (RwJournal *self);

static void
write_worker (GTask *task, gpointer source, gpointer unsaved, GCancellable *cancellable)
{
  RwJournal *self = source;
  g_autoptr (GBytes) bytes = rw_unsaved_write (unsaved);
  g_autoptr (GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new (&self->mutex);

  g_task_return_boolean (task,
                         self->own != NULL && rw_write_private_file (self->own->path, bytes, NULL));
}

static void
warn_once (RwJournal *self)
{
  if (!self->warned)
    rw_session_show_toast (
        self->session,
        _ ("Unsaved edits would not survive a crash, because no recovery file can be written."));
  self->warned = TRUE;
}

static void
written_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  RwJournal *self = RW_JOURNAL (source);

  self->writing = FALSE;
  if (self->stopped)
    return;

  if (!g_task_propagate_boolean (G_TASK (result), NULL))
    warn_once (self);
  else if (!self->outdated)
    g_clear_pointer (&self->restored, rw_recovery_file_delete);
  if (self->outdated)
    write_soon (self);
}

static RwUnsaved *
collect_unsaved (RwJournal *self)
{
  RwUnsaved *unsaved = rw_unsaved_new (rw_session_get_mod (self->session), NULL);

  if (unsaved != NULL)
    rw_drafts_store (rw_session_get_drafts (self->session), unsaved);
  return unsaved;
}

/* Syncing takes too long to do between two keys, so a thread writes. */
static gboolean
start_writing (gpointer data)
{
  RwJournal *self = data;
  g_autoptr (RwUnsaved) unsaved = collect_unsaved (self);

  self->idle = 0;
  self->outdated = FALSE;
  if (unsaved != NULL && rw_unsaved_is_empty (unsaved))
    {
      g_clear_pointer (&self->own, rw_recovery_file_delete);
      g_clear_pointer (&self->restored, rw_recovery_file_delete);
      return G_SOURCE_REMOVE;
    }
  if (self->own == NULL)
    self->own = rw_recovery_file_new ();
  if (unsaved == NULL || self->own == NULL)
    {
      warn_once (self);
      return G_SOURCE_REMOVE;
    }

  g_autoptr (GTask) task = g_task_new (self, NULL, written_cb, NULL);
  self->writing = TRUE;
  g_task_set_task_data (task, g_steal_pointer (&unsaved), (GDestroyNotify) rw_unsaved_free);
  g_task_run_in_thread (task, write_worker);
  return G_SOURCE_REMOVE;
}

/* The priority is above that of drawing, so whatever the user sees is already being written. */
static void
write_soon (RwJournal *self)
{
  self->outdated = TRUE;
  if (self->idle == 0 && !self->writing && !self->stopped)
    self->idle = g_idle_add_full (G_PRIORITY_HIGH_IDLE, start_writing, self, NULL);
}

static void
answered_cb (RwJournal *self, const char *answer)
{
  RwRecoveryFile *file = g_steal_pointer (&self->abandoned);

  if (file == NULL)
    return;

  if (g_str_equal (answer, "discard"))
    rw_recovery_file_delete (file);
  else if (g_str_equal (answer, "accept") && rw_restore (self->session, file->recovery))
    {
      self->restored = file;
      write_soon (self);
    }
  else
    rw_recovery_file_free (file);
}

static void
ask_to_restore (gpointer data)
{
  RwJournal *self = data;
  RwMod *mod = rw_session_get_mod (self->session);

  self->ask_source = 0;
  write_soon (self);
  if (self->abandoned == NULL)
    self->abandoned = rw_recovery_file_find_abandoned (mod);
  if (self->abandoned == NULL)
    return;

  const char *outdated = rw_recovery_find_outdated (self->abandoned->recovery, mod);
  g_autofree char *body =
      outdated != NULL
          ? g_strdup_printf (
              _ ("Rulewright stopped while “%s” had edits that were not saved. “%s” has changed "
                 "since, and restoring sets those changes aside until you undo."),
              rw_mod_get_name (mod), outdated)
          : g_strdup_printf (_ ("Rulewright stopped while “%s” had edits that were not saved."),
                             rw_mod_get_name (mod));
  RwQuestion *question =
      rw_question_new (_ ("Restore Unsaved Edits?"), body, _ ("_Restore"), RW_ANSWER_SUGGESTED);

  rw_question_set_answer (question, "cancel", _ ("_Later"), RW_ANSWER_PLAIN);
  rw_question_set_answer (question, "discard", _ ("_Discard"), RW_ANSWER_DESTRUCTIVE);
  g_signal_connect_object (question, "answered", G_CALLBACK (answered_cb), self, G_CONNECT_SWAPPED);
  rw_session_ask (self->session, question);
}

void
rw_journal_stop (RwJournal *self)
{
  self->stopped = TRUE;
  g_clear_handle_id (&self->ask_source, g_source_remove);
  g_clear_handle_id (&self->idle, g_source_remove);
  g_clear_pointer (&self->abandoned, rw_recovery_file_free);
}

static void
rw_journal_finalize (GObject *object)
{
  RwJournal *self = RW_JOURNAL (object);

  g_clear_pointer (&self->own, rw_recovery_file_free);
  g_clear_pointer (&self->restored, rw_recovery_file_free);
  g_mutex_clear (&self->mutex);

  G_OBJECT_CLASS (rw_journal_parent_class)->finalize (object);
}

static void
rw_journal_class_init (RwJournalClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rw_journal_finalize;
}

static void
rw_journal_init (RwJournal *self)
{
  g_mutex_init (&self->mutex);
}

RwJournal *
rw_journal_new (RwSession *session, RwRecoveryFile *abandoned)
{
  RwJournal *self = g_object_new (RW_TYPE_JOURNAL, NULL);

  self->session = session;
  self->abandoned = abandoned;
  self->ask_source = g_idle_add_once (ask_to_restore, self);
  g_signal_connect_object (rw_session_get_drafts (session), "changed", G_CALLBACK (write_soon),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (rw_session_get_mod (session), "changed", G_CALLBACK (write_soon), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (rw_session_get_mod (session), "saved", G_CALLBACK (write_soon), self,
                           G_CONNECT_SWAPPED);
  return self;
}

void
rw_journal_discard (RwJournal *self)
{
  rw_journal_stop (self);

  g_mutex_lock (&self->mutex);
  g_clear_pointer (&self->own, rw_recovery_file_delete);
  g_mutex_unlock (&self->mutex);

  g_clear_pointer (&self->restored, rw_recovery_file_delete);
}
