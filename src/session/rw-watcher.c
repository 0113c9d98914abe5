/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "session/rw-watcher.h"
#include "io/rw-path.h"
#include "model/rw-map-numbering.h"
#include "model/rw-reload.h"
#include <glib/gi18n.h>

/* An editor or git changes files in several steps, which this waits out. */
#define QUIET_MS 400
#define MAX_FOLDERS 256

struct _RwWatcher
{
  GObject parent_instance;

  RwSession *session;
  char *path;
  GPtrArray *monitors;
  guint timeout;
  /* Whether a file that is no document, such as a picture, has changed. */
  gboolean others_changed;
  /* (nullable): the conflicts that the user is being asked about, and a digest of the last ones. */
  RwFileSet *conflicts;
  char *asked;
};

G_DEFINE_FINAL_TYPE (RwWatcher, rw_watcher, G_TYPE_OBJECT)

static void compare_with_disk (gpointer data);

static RwMod *
get_mod (RwWatcher *self)
{
  return rw_session_get_mod (self->session);
}

static void
compare_later (RwWatcher *self)
{
  g_clear_handle_id (&self->timeout, g_source_remove);
  self->timeout = g_timeout_add_once (QUIET_MS, compare_with_disk, self);
}

static gboolean
is_other_file (RwWatcher *self, GFile *file)
{
  g_autofree char *path =
      rw_folder_dup_inner_path (rw_mod_get_folder (get_mod (self)), g_file_peek_path (file));

  return path != NULL && *rw_path_get_name (path) != '.'
         && rw_mod_find_document (get_mod (self), path) == NULL;
}

static void
file_changed_cb (RwWatcher *self, GFile *file)
{
  self->others_changed = self->others_changed || is_other_file (self, file);
  compare_later (self);
}

static void
monitor_free (gpointer monitor)
{
  g_file_monitor_cancel (monitor);
  g_object_unref (monitor);
}

static void
add_monitor (RwWatcher *self, GFileMonitor *monitor)
{
  if (monitor == NULL)
    return;

  g_signal_connect_object (monitor, "changed", G_CALLBACK (file_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_ptr_array_add (self->monitors, monitor);
}

/* A folder's monitor does not report changes to the target of a link. */
static void
watch_linked_documents (RwWatcher *self)
{
  GPtrArray *documents = rw_mod_get_documents (get_mod (self));

  for (guint i = 0; self->path != NULL && i < documents->len; i++)
    {
      g_autofree char *path = g_build_filename (
          self->path, rw_document_get_path (g_ptr_array_index (documents, i)), NULL);
      g_autofree char *target =
          g_file_test (path, G_FILE_TEST_IS_SYMLINK) ? rw_disk_resolve (path) : NULL;
      g_autoptr (GFile) file = target != NULL ? g_file_new_for_path (target) : NULL;

      if (file != NULL)
        add_monitor (self, g_file_monitor_file (file, G_FILE_MONITOR_NONE, NULL, NULL));
    }
}

static void
watch (RwWatcher *self)
{
  RwFolder *folder = rw_mod_get_folder (get_mod (self));
  /* The old monitors go last, so that no change falls between them and the new ones. */
  g_autoptr (GPtrArray) old G_GNUC_UNUSED = g_steal_pointer (&self->monitors);
  g_autoptr (GPtrArray) queue = g_ptr_array_new_with_free_func (g_free);

  self->monitors = g_ptr_array_new_with_free_func (monitor_free);
  g_free (self->path);
  self->path = g_strdup (rw_folder_get_path (folder));
  if (self->path != NULL)
    g_ptr_array_add (queue, g_strdup (""));

  for (guint i = 0; i < MIN (queue->len, MAX_FOLDERS); i++)
    {
      g_autoptr (GFile) file =
          g_file_new_build_filename (self->path, g_ptr_array_index (queue, i), NULL);
      g_auto (GStrv) names = rw_folder_list (folder, g_ptr_array_index (queue, i));

      add_monitor (self, g_file_monitor_directory (file, G_FILE_MONITOR_NONE, NULL, NULL));
      for (guint j = 0; names[j] != NULL; j++)
        if (names[j][0] != '.' && g_str_has_suffix (names[j], "/"))
          g_ptr_array_add (queue, g_strconcat (g_ptr_array_index (queue, i), names[j], NULL));
    }
  rw_mod_open_numbered_maps (get_mod (self));
  watch_linked_documents (self);
}

static gboolean
reload (RwEdit *edit, gpointer changes, GError **error)
{
  return rw_edit_reload (edit, changes, error);
}

static void
reload_files (RwWatcher *self, RwFileSet *changes)
{
  guint n_files = rw_file_set_get_size (changes);

  if (!rw_session_edit (self->session, _ ("Reload"), reload, changes))
    return;

  rw_mod_acknowledge (get_mod (self), changes);
  if (n_files == 1)
    rw_session_announce_edit (self->session,
                              _ ("“%s” was changed by another program, and is reloaded."),
                              rw_file_set_get_path (changes, 0));
  else
    rw_session_announce_edit (
        self->session,
        ngettext ("%u file was changed by another program, and is reloaded.",
                  "%u files were changed by another program, and are reloaded.", n_files),
        n_files);
}

/* Keeping the edits leaves the files in conflict, so that saving asks before it overwrites them. */
static void
answered_cb (RwWatcher *self, const char *answer)
{
  g_autoptr (RwFileSet) conflicts = g_steal_pointer (&self->conflicts);

  if (g_str_equal (answer, "accept"))
    reload_files (self, conflicts);

  /* The files may have changed again while the question stood. */
  compare_later (self);
}

static void
ask (RwWatcher *self, RwFileSet *changes)
{
  g_autoptr (GPtrArray) lines = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GString) key = g_string_new (NULL);

  for (guint i = 0; i < rw_file_set_get_size (changes); i++)
    {
      GBytes *bytes = rw_file_set_get_bytes (changes, i);

      g_ptr_array_add (lines, g_filename_display_name (rw_file_set_get_path (changes, i)));
      g_string_append_printf (key, "%s %u\n", rw_file_set_get_path (changes, i),
                              bytes != NULL ? g_bytes_hash (bytes) : 0);
    }

  /* The same conflict is put to the user once. */
  if (self->conflicts != NULL || g_strcmp0 (key->str, self->asked) == 0)
    return;

  RwQuestion *question =
      rw_question_new (_ ("Reload the Changed Files?"),
                       _ ("Another program has changed files that have unsaved edits here. After a "
                          "reload, Undo brings your edits back."),
                       _ ("_Reload"), RW_ANSWER_DESTRUCTIVE);

  g_free (self->asked);
  self->asked = g_strdup (key->str);
  self->conflicts = rw_file_set_ref (changes);
  rw_question_set_answer (question, "cancel", _ ("_Keep My Edits"), RW_ANSWER_PLAIN);
  rw_question_set_lines (question, lines);
  g_signal_connect_object (question, "answered", G_CALLBACK (answered_cb), self, G_CONNECT_SWAPPED);
  rw_session_ask (self->session, question);
}

static void
compare_with_disk (gpointer data)
{
  RwWatcher *self = data;
  g_autoptr (RwFileSet) noticed = rw_mod_find_outside_changes (get_mod (self));

  self->timeout = 0;
  /* What the user is typing counts as an edit, and must not be reloaded over. */
  if (rw_file_set_get_size (noticed) > 0)
    rw_session_commit (self->session);

  g_autoptr (RwFileSet) plain = rw_mod_select_changes (get_mod (self), noticed, FALSE);
  g_autoptr (RwFileSet) conflicts = rw_mod_select_changes (get_mod (self), noticed, TRUE);

  if (rw_file_set_get_size (plain) > 0)
    reload_files (self, plain);
  if (rw_file_set_get_size (conflicts) > 0)
    ask (self, conflicts);
  if (self->others_changed)
    {
      self->others_changed = FALSE;
      watch (self);
      rw_mod_refresh (get_mod (self));
    }
}

static void
saved_cb (RwWatcher *self)
{
  if (g_strcmp0 (self->path, rw_folder_get_path (rw_mod_get_folder (get_mod (self)))) != 0)
    watch (self);
}

static void
rw_watcher_finalize (GObject *object)
{
  RwWatcher *self = RW_WATCHER (object);

  g_clear_handle_id (&self->timeout, g_source_remove);
  g_ptr_array_unref (self->monitors);
  g_clear_pointer (&self->conflicts, rw_file_set_unref);
  g_free (self->asked);
  g_free (self->path);

  G_OBJECT_CLASS (rw_watcher_parent_class)->finalize (object);
}

static void
rw_watcher_class_init (RwWatcherClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rw_watcher_finalize;
}

static void
rw_watcher_init (RwWatcher *self)
{
}

RwWatcher *
rw_watcher_new (RwSession *session)
{
  RwWatcher *self = g_object_new (RW_TYPE_WATCHER, NULL);

  self->session = session;
  g_signal_connect_object (get_mod (self), "saved", G_CALLBACK (saved_cb), self, G_CONNECT_SWAPPED);
  watch (self);
  return self;
}
