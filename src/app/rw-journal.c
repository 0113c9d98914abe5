/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/rw-journal.h"
#include "app/rw-dialogs.h"
#include "base/rw-limits.h"
#include "games/rw-games.h"
#include <fcntl.h>
#include <glib/gi18n.h>
#include <sys/file.h>
#include <unistd.h>

#define SUFFIX ".recovery"

/* A recovery file, with its lock held. */
typedef struct
{
  char *path;
  int lock;
  RwRecovery *recovery;
} Slot;

struct _RwJournal
{
  GObject parent_instance;

  RwWorkspace *workspace;
  Slot *own;
  /* The edits that the user is being asked about. */
  Slot *abandoned;
  guint idle;
  gboolean complained;
};

G_DEFINE_FINAL_TYPE (RwJournal, rw_journal, G_TYPE_OBJECT)

static char *
dup_folder (void)
{
  return g_build_filename (g_get_user_state_dir (), "rulewright", NULL);
}

/* (nullable): NULL if another window holds it. */
static Slot *
slot_take (const char *name)
{
  g_autofree char *folder = dup_folder ();
  g_autofree char *lock_path = g_strconcat (folder, "/", name, ".lock", NULL);
  int lock = g_mkdir_with_parents (folder, 0700) == 0
                 ? open (lock_path, O_RDWR | O_CREAT | O_CLOEXEC, 0600)
                 : -1;

  if (lock >= 0 && flock (lock, LOCK_EX | LOCK_NB) == 0)
    return g_memdup2 (&(Slot){ g_build_filename (folder, name, NULL), lock }, sizeof (Slot));
  if (lock >= 0)
    close (lock);
  return NULL;
}

static void
slot_free (Slot *self)
{
  close (self->lock);
  g_clear_pointer (&self->recovery, rw_recovery_free);
  g_free (self->path);
  g_free (self);
}

static void
slot_delete (Slot *self)
{
  g_autofree char *lock_path = g_strconcat (self->path, ".lock", NULL);

  unlink (self->path);
  unlink (lock_path);
  slot_free (self);
}

/* The latest abandoned edits to @mod or, for NULL, to any mod that can still be opened. A file
 * that this version cannot read is left where it is. */
static Slot *
find_abandoned (RwMod *mod)
{
  g_autofree char *path = dup_folder ();
  g_autoptr (RwFolder) folder = rw_folder_new_for_path (path);
  g_auto (GStrv) names = rw_folder_list (folder, "");

  for (guint i = g_strv_length (names); i-- > 0;)
    {
      Slot *slot = g_str_has_suffix (names[i], SUFFIX) ? slot_take (names[i]) : NULL;
      g_autoptr (GBytes) bytes =
          slot != NULL ? rw_read_file (slot->path, RW_MAX_UNPACKED_BYTES, NULL) : NULL;
      RwRecovery *recovery =
          bytes != NULL ? (slot->recovery = rw_recovery_read (bytes, NULL)) : NULL;

      if (recovery != NULL
          && (mod == NULL
                  ? recovery->path == NULL || g_file_test (recovery->path, G_FILE_TEST_EXISTS)
                  : rw_recovery_belongs_to (recovery, mod)
                        || g_strcmp0 (g_object_get_data (G_OBJECT (mod), "recovery-file"),
                                      slot->path)
                               == 0))
        return slot;
      g_clear_pointer (&slot, slot_free);
    }
  return NULL;
}

gboolean
rw_journal_find_abandoned (char **path, RwMod **mod)
{
  Slot *slot = find_abandoned (NULL);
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
  g_clear_pointer (&slot, slot_free);
  return *path != NULL || *mod != NULL;
}

/* Returns whether the file now holds all that is unsaved. */
static gboolean
write_now (RwJournal *self)
{
  RwMod *mod = rw_workspace_get_mod (self->workspace);
  g_autoptr (GError) error = NULL;

  if (!rw_mod_is_modified (mod))
    {
      g_clear_pointer (&self->own, slot_delete);
      return TRUE;
    }
  if (self->own == NULL)
    {
      g_autofree char *name =
          g_strdup_printf ("%" G_GINT64_FORMAT "-%d" SUFFIX, g_get_real_time (), getpid ());

      self->own = slot_take (name);
    }

  g_autoptr (GBytes) bytes = self->own != NULL ? rw_recovery_write (mod, &error) : NULL;
  if (bytes != NULL
      && g_file_set_contents_full (self->own->path, g_bytes_get_data (bytes, NULL),
                                   (gssize) g_bytes_get_size (bytes),
                                   G_FILE_SET_CONTENTS_CONSISTENT, 0600, &error))
    return TRUE;

  if (!self->complained)
    rw_workspace_notify (
        self->workspace,
        _ ("Unsaved edits would not survive a crash, because no recovery file can be written."));
  self->complained = TRUE;
  return FALSE;
}

static void
write_idle (gpointer self)
{
  RW_JOURNAL (self)->idle = 0;
  write_now (self);
}

static void
changed_cb (RwJournal *self)
{
  if (self->idle == 0)
    self->idle = g_idle_add_once (write_idle, self);
}

static gboolean
restore (RwEdit *edit, gpointer changes, GError **error)
{
  return rw_edit_write_files (edit, changes, error);
}

static void
response_cb (RwJournal *self, const char *response)
{
  if (self->abandoned == NULL)
    return;

  if (g_str_equal (response, "discard")
      || (g_str_equal (response, "accept")
          && rw_workspace_edit (self->workspace, _ ("Restore Unsaved Edits"), restore,
                                self->abandoned->recovery->changes)
          && write_now (self)))
    g_clear_pointer (&self->abandoned, slot_delete);
  g_clear_pointer (&self->abandoned, slot_free);
}

static void
offer (gpointer data)
{
  RwJournal *self = data;
  RwMod *mod = rw_workspace_get_mod (self->workspace);

  self->idle = 0;
  changed_cb (self);
  if ((self->abandoned = find_abandoned (mod)) == NULL)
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
}

static void
rw_journal_finalize (GObject *object)
{
  RwJournal *self = RW_JOURNAL (object);

  g_clear_handle_id (&self->idle, g_source_remove);
  g_clear_pointer (&self->own, slot_free);
  g_clear_pointer (&self->abandoned, slot_free);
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
}

RwJournal *
rw_journal_new (RwWorkspace *workspace)
{
  RwJournal *self = g_object_new (RW_TYPE_JOURNAL, NULL);

  self->workspace = g_object_ref (workspace);
  self->idle = g_idle_add_once (offer, self);
  g_signal_connect_object (rw_workspace_get_mod (workspace), "changed", G_CALLBACK (changed_cb),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (rw_workspace_get_mod (workspace), "saved", G_CALLBACK (changed_cb), self,
                           G_CONNECT_SWAPPED);
  return self;
}

void
rw_journal_close (RwJournal *self)
{
  g_clear_pointer (&self->own, slot_delete);
  g_object_unref (self);
}
