/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One round of random use of the real window: it opens a mod, acts, undoes everything, saves, and
 * expects the original bytes. It prints each action before performing it. rounds.py starts it. */

#include "app/shell/rw-window-private.h"
#include "model/rw-reload.h"
#include "rw-test-window.h"
#include "rw-test.h"
#include "steps.h"
#include <stdio.h>
#include <unistd.h>

#define FROZEN_SECONDS 120
/* How long a round goes on once another mod has taken the place of its own. */
#define ACTIONS_IN_ANOTHER_MOD 25

static RwFileSet *
read_files (RwMod *mod)
{
  g_auto (GStrv) paths = rw_mod_list_files (mod);
  RwFileSet *files = rw_file_set_new ();

  for (char **path = paths; *path != NULL; path++)
    {
      g_autoptr (GBytes) bytes = rw_mod_read_file (mod, *path, NULL);

      g_assert_nonnull (bytes);
      rw_file_set_add (files, *path, bytes);
    }
  return files;
}

static void
assert_on_disk (RwMod *mod, const char *path, GBytes *original)
{
  g_autoptr (GBytes) saved = rw_folder_read (rw_mod_get_folder (mod), path, G_MAXSIZE, NULL);

  if (saved != NULL && original != NULL ? !g_bytes_equal (saved, original) : saved != original)
    g_error ("After undoing everything and saving, “%s” is not as it was", path);
}

static void
assert_original (RwMod *mod, RwFileSet *originals)
{
  GPtrArray *documents = rw_mod_get_documents (mod);

  for (guint i = 0; i < rw_file_set_get_size (originals); i++)
    assert_on_disk (mod, rw_file_set_get_path (originals, i), rw_file_set_get_bytes (originals, i));
  for (guint i = 0; i < documents->len; i++)
    {
      const char *path = rw_document_get_path (g_ptr_array_index (documents, i));

      assert_on_disk (mod, path, rw_file_set_lookup (originals, path));
    }
}

static void
close_dialogs (void)
{
  for (GtkWindow *top; (top = rw_input_get_window ()) != NULL && !RW_IS_WINDOW (top);)
    {
      gtk_window_close (top);
      rw_input_wait (17);
    }
}

/* (nullable) */
static RwWindow *
find_window (RwMod *mod)
{
  GtkApplication *application = GTK_APPLICATION (g_application_get_default ());

  for (GList *l = gtk_application_get_windows (application); l != NULL; l = l->next)
    if (RW_IS_WINDOW (l->data) && rw_window_get_mod (l->data) == mod)
      return l->data;
  return NULL;
}

static void
note_save_cb (RwMod *mod)
{
  g_object_set_data (G_OBJECT (mod), "another-has-saved", mod);
}

/* Another window may open the same folder, and save into it. */
static void
watch_other_mods (RwMod *mod)
{
  GtkApplication *application = GTK_APPLICATION (g_application_get_default ());

  for (GList *l = gtk_application_get_windows (application); l != NULL; l = l->next)
    {
      RwMod *other = RW_IS_WINDOW (l->data) ? rw_window_get_mod (l->data) : NULL;

      if (other == NULL || other == mod)
        continue;
      g_signal_handlers_disconnect_by_func (other, note_save_cb, mod);
      g_signal_connect_object (other, "saved", G_CALLBACK (note_save_cb), mod, G_CONNECT_SWAPPED);
    }
}

static void
undo_all_and_save (RwMod *mod)
{
  RwWindow *window = find_window (mod);
  g_autoptr (RwFileSet) changes = rw_mod_find_outside_changes (mod);
  g_autoptr (GError) error = NULL;

  if (g_object_get_data (G_OBJECT (mod), "another-has-saved") != NULL)
    rw_mod_acknowledge (mod, changes);
  else if (rw_file_set_get_size (changes) > 0)
    g_error ("“%s” does not hold what was last saved", rw_file_set_get_path (changes, 0));

  if (window == NULL)
    {
      while (rw_history_get_undo_label (rw_mod_get_history (mod)) != NULL)
        rw_mod_undo (mod);
      rw_mod_save (mod, TRUE, &error);
      g_assert_no_error (error);
      return;
    }

  /* Saving takes in typing that only the undone edits stood in the way of. */
  rw_session_commit (window->session);
  do
    {
      while (rw_history_get_undo_label (rw_mod_get_history (mod)) != NULL)
        g_action_group_activate_action (G_ACTION_GROUP (window), "undo", NULL);
      g_action_group_activate_action (G_ACTION_GROUP (window), "save", NULL);
    }
  while (!rw_mod_is_modified (mod) && rw_history_get_undo_label (rw_mod_get_history (mod)) != NULL);

  /* Where the window's save has failed, this says why. */
  if (rw_mod_is_modified (mod))
    g_error ("The window has not saved: %s",
             rw_mod_save (mod, FALSE, &error) ? "yet the mod can" : error->message);
}

/* (transfer full) (nullable) */
static char *
read_action (FILE *file)
{
  char line[4096];

  return fgets (line, sizeof line, file) != NULL ? g_strdup (g_strchomp (line)) : NULL;
}

static void
act (RwMod *mod, GRand *rand, int n_actions, FILE *replay)
{
  for (int i = 0; i < n_actions && rw_input_get_window () != NULL; i++)
    {
      g_autofree char *action = replay != NULL ? read_action (replay) : invent_action (rand, mod);

      if (action == NULL)
        return;

      alarm (FROZEN_SECONDS);
      puts (action);
      fflush (stdout);
      perform_action (action);
      watch_other_mods (mod);
      if (find_window (mod) == NULL)
        n_actions = MIN (n_actions, i + ACTIONS_IN_ANOTHER_MOD);
    }
}

int
main (int argc, char **argv)
{
  if (argc != 4)
    g_error ("Usage: %s FOLDER SEED (COUNT | -), where - replays standard input", argv[0]);

  guint32 seed = g_ascii_strtoull (argv[2], NULL, 10);
  gboolean replaying = g_str_equal (argv[3], "-");
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);

  g_random_set_seed (seed);
  rw_test_start_application ();

  g_autoptr (RwMod) mod = rw_test_open (argv[1]);
  g_autoptr (RwFileSet) originals = read_files (mod);

  rw_test_show_mod (mod);
  act (mod, rand, replaying ? G_MAXINT : (int) g_ascii_strtoll (argv[3], NULL, 10),
       replaying ? stdin : NULL);

  alarm (2 * FROZEN_SECONDS);
  close_dialogs ();
  if (!rw_input_wait_for_rest ())
    g_error ("The window does not come to rest");
  if (rw_input_get_window () != NULL)
    rw_test_assert_laid_out (rw_input_get_window ());
  close_dialogs ();
  rw_mod_check (mod, NULL);
  rw_test_assert_fresh (mod);
  undo_all_and_save (mod);
  rw_input_wait (17);
  assert_original (mod, originals);
  return EXIT_SUCCESS;
}
