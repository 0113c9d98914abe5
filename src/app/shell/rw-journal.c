/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/shell/rw-journal.h"
#include "app/dialogs/rw-dialogs.h"
#include "app/shell/rw-restore.h"
#include "app/shell/rw-slot.h"
#include "games/rw-games.h"
#include "io/rw-state.h"
#include <glib/gi18n.h>

struct _RwJournal
{
  GObject parent_instance;

  RwWorkspace *workspace;
  GtkWindow *window;
  /* While a thread is writing, @own belongs to whoever holds @mutex. */
  RwSlot *own;
  GMutex mutex;
  /* The edits that the user is being asked about. */
  RwSlot *abandoned;
  /* Those that were restored, which stay until our own file has them. */
  RwSlot *restored;
  guint offer_source;
  guint idle;
  gboolean writing;
  gboolean outdated;
  gboolean closed;
  gboolean complained;
};

G_DEFINE_FINAL_TYPE (RwJournal, rw_journal, G_TYPE_OBJECT)

gboolean
rw_journal_find_abandoned (char **path, RwMod **mod)
{
  RwSlot *slot = rw_slot_find_abandoned (NULL);
  const RwGame *game = slot != NULL ? rw_games_find (slot->recovery->game, NULL) : NULL;

  if (game != NULL && slot->recovery->path != NULL)
    *path = g_strdup (slot->recovery->path);
  else if (game != NULL)
    {
      g_autoptr (RwFolder) folder =
          rw_folder_new_for_files (slot->recovery->originals, slot->recovery->name);

      if ((*mod = rw_mod_load (game, folder, NULL, NULL)) != NULL)
        g_object_set_data_full (G_OBJECT (*mod), "recovery-file", g_strdup (slot->path), g_free);
    }
  g_clear_pointer (&slot, rw_slot_free);
  return *path != NULL || *mod != NULL;
}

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
complain (RwJournal *self)
{
  if (!self->complained)
    rw_workspace_show_toast (
        self->workspace,
        _ ("Unsaved edits would not survive a crash, because no recovery file can be written."));
  self->complained = TRUE;
}

static void
written_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  RwJournal *self = RW_JOURNAL (source);

  self->writing = FALSE;
  if (self->closed)
    return;

  if (!g_task_propagate_boolean (G_TASK (result), NULL))
    complain (self);
  else if (!self->outdated)
    g_clear_pointer (&self->restored, rw_slot_delete);
  if (self->outdated)
    write_soon (self);
}

static RwUnsaved *
collect_unsaved (RwJournal *self)
{
  RwUnsaved *unsaved = rw_unsaved_new (rw_workspace_get_mod (self->workspace), NULL);

  if (unsaved != NULL)
    rw_drafts_store (rw_workspace_get_drafts (self->workspace), unsaved);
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
      g_clear_pointer (&self->own, rw_slot_delete);
      g_clear_pointer (&self->restored, rw_slot_delete);
      return G_SOURCE_REMOVE;
    }
  if (self->own == NULL)
    self->own = rw_slot_new ();
  if (unsaved == NULL || self->own == NULL)
    {
      complain (self);
      return G_SOURCE_REMOVE;
    }

  g_autoptr (GTask) task = g_task_new (self, NULL, written_cb, NULL);
  self->writing = TRUE;
  g_task_set_task_data (task, g_steal_pointer (&unsaved), (GDestroyNotify) rw_unsaved_free);
  g_task_run_in_thread (task, write_worker);
  return G_SOURCE_REMOVE;
}

/* This goes before drawing, so that what the user sees is on its way to the disk. */
static void
write_soon (RwJournal *self)
{
  self->outdated = TRUE;
  if (self->idle == 0 && !self->writing && !self->closed)
    self->idle = g_idle_add_full (G_PRIORITY_HIGH_IDLE, start_writing, self, NULL);
}

static void
response_cb (RwJournal *self, const char *response)
{
  RwSlot *slot = g_steal_pointer (&self->abandoned);

  if (slot == NULL)
    return;

  if (g_str_equal (response, "discard"))
    rw_slot_delete (slot);
  else if (g_str_equal (response, "accept")
           && rw_restore (self->workspace, self->window, slot->recovery))
    {
      self->restored = slot;
      write_soon (self);
    }
  else
    rw_slot_free (slot);
}

static void
offer (gpointer data)
{
  RwJournal *self = data;
  RwMod *mod = rw_workspace_get_mod (self->workspace);

  self->offer_source = 0;
  write_soon (self);
  if ((self->abandoned = rw_slot_find_abandoned (mod)) == NULL)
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
  AdwMessageDialog *dialog = rw_question_new (NULL, _ ("Restore Unsaved Edits?"), body,
                                              _ ("_Restore"), ADW_RESPONSE_SUGGESTED);

  adw_message_dialog_set_response_label (dialog, "cancel", _ ("_Later"));
  adw_message_dialog_add_response (dialog, "discard", _ ("_Discard"));
  adw_message_dialog_set_response_appearance (dialog, "discard", ADW_RESPONSE_DESTRUCTIVE);
  g_signal_connect_object (dialog, "response", G_CALLBACK (response_cb), self, G_CONNECT_SWAPPED);
  rw_workspace_present (self->workspace, GTK_WINDOW (dialog));
  self->window = gtk_window_get_transient_for (GTK_WINDOW (dialog));
}

/* Keeps the recovery file as it is from now on. */
static void
stop (RwJournal *self)
{
  self->closed = TRUE;
  g_clear_handle_id (&self->offer_source, g_source_remove);
  g_clear_handle_id (&self->idle, g_source_remove);
  g_clear_pointer (&self->abandoned, rw_slot_free);
}

static void
rw_journal_finalize (GObject *object)
{
  RwJournal *self = RW_JOURNAL (object);

  stop (self);
  g_clear_pointer (&self->own, rw_slot_free);
  g_clear_pointer (&self->restored, rw_slot_free);
  g_mutex_clear (&self->mutex);
  g_object_unref (self->workspace);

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
rw_journal_new (RwWorkspace *workspace)
{
  RwJournal *self = g_object_new (RW_TYPE_JOURNAL, NULL);

  self->workspace = g_object_ref (workspace);
  self->offer_source = g_idle_add_once (offer, self);
  g_signal_connect_object (rw_workspace_get_drafts (workspace), "changed", G_CALLBACK (write_soon),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (rw_workspace_get_mod (workspace), "changed", G_CALLBACK (write_soon),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (rw_workspace_get_mod (workspace), "saved", G_CALLBACK (write_soon), self,
                           G_CONNECT_SWAPPED);
  return self;
}

void
rw_journal_close (RwJournal *self)
{
  stop (self);

  g_mutex_lock (&self->mutex);
  g_clear_pointer (&self->own, rw_slot_delete);
  g_mutex_unlock (&self->mutex);

  g_clear_pointer (&self->restored, rw_slot_delete);
  g_object_unref (self);
}
