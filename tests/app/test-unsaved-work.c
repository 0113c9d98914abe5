/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Typing that is not in the mod yet, and work that is still running, are never dropped unasked. */

#include "app/shell/rw-window-private.h"
#include "rw-test-window.h"
#include "rw-test.h"

/* Whether a recovery file holds @text. */
static gboolean
is_journalled (const char *text)
{
  g_autofree char *path = g_build_filename (g_get_user_state_dir (), "rulewright", NULL);
  g_autoptr (RwFolder) folder = rw_folder_new_for_path (path);
  g_auto (GStrv) names = rw_folder_list (folder, "");

  for (char **name = names; *name != NULL; name++)
    {
      g_autoptr (GBytes) bytes = rw_folder_read (folder, *name, G_MAXSIZE, NULL);

      if (bytes != NULL && g_bytes_get_size (bytes) > 0 && g_str_has_suffix (*name, ".recovery")
          && memmem (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), text, strlen (text))
                 != NULL)
        return TRUE;
    }
  return FALSE;
}

static gint64
get_points (RwMod *mod, const char *name)
{
  return rw_value_get_integer (rw_entity_get_record (rw_test_entity (mod, "invention", name)),
                               "points");
}

/* Types a letter that the file's character set lacks, and declines to convert the file. */
static RwWindow *
type_omega (void)
{
  g_autofree char *folder = rw_test_make_folder ("mod");

  g_assert_cmpint (rw_test_run (NULL, NULL, NULL, "new", "great-nations", folder, NULL), ==, 0);

  g_autofree char *text = rw_test_read (folder, "tech.txt");
  g_autofree char *marked = g_strconcat ("; Caf\xe9\n", text, NULL);
  rw_test_write (folder, "tech.txt", marked, -1);

  g_autoptr (RwMod) mod = rw_test_open (folder);
  RwWindow *window = rw_test_show_mod (mod);

  rw_test_go (window, "files/tech.txt");
  rw_input_press ("End", 1);
  rw_input_type (" Ωmega");
  rw_test_respond ("Convert the File to UTF-8?", "cancel");
  return window;
}

static void
test_refused_typing_holds_window (void)
{
  RwWindow *window = type_omega ();

  rw_input_press ("<Control>w", 1);
  rw_test_respond ("Save Changes?", "cancel");
  rw_test_wait_until (is_journalled ("Ωmega"));

  rw_input_press ("<Control>w", 1);
  rw_test_respond ("Save Changes?", "save");
  rw_test_respond ("Convert the File to UTF-8?", "cancel");
  g_assert_true (rw_input_get_window () == GTK_WINDOW (window));

  rw_input_click (rw_test_wait_for_widget (window, GTK_TYPE_LABEL, "unit.txt"));
  rw_test_respond ("Convert the File to UTF-8?", "cancel");
  g_assert_true (is_journalled ("Ωmega"));

  rw_input_click (rw_test_wait_for_widget (window, GTK_TYPE_LABEL, "Discard Typing"));
  rw_test_wait_until (!is_journalled ("Ωmega"));
  gtk_window_destroy (GTK_WINDOW (window));
}

static void
test_refused_typing_joins_later_edits (void)
{
  RwWindow *window = type_omega ();
  RwMod *mod = rw_window_get_mod (window);

  rw_test_go (window, "invention/Pottery");
  rw_test_type_into (window, "Science points", "77");
  rw_input_press ("<Control>s", 1);
  rw_test_respond ("Convert the File to UTF-8?", "accept");
  rw_test_wait_until (g_str_has_prefix (rw_test_text (mod, "tech.txt"), "; Café Ωmega\n"));
  g_assert_cmpint (get_points (mod, "Pottery"), ==, 77);
  gtk_window_destroy (GTK_WINDOW (window));
}

/* What stood in the way of the typing has gone since it was refused. */
static void
test_save_takes_refused_typing (void)
{
  RwWindow *window = type_omega ();
  RwMod *mod = rw_window_get_mod (window);

  rw_test_go (window, "invention/Pottery");
  rw_test_type_into (window, "Name", "Ω");
  rw_input_press ("Return", 1);
  rw_test_respond ("Convert the File to UTF-8?", "accept");
  g_assert_null (strstr (rw_test_text (mod, "tech.txt"), "Ωmega"));

  g_action_group_activate_action (G_ACTION_GROUP (window), "save", NULL);

  g_autofree char *saved = rw_test_read (rw_folder_get_path (rw_mod_get_folder (mod)), "tech.txt");
  g_assert_nonnull (strstr (saved, "; Café Ωmega\n"));
  g_assert_false (rw_mod_is_modified (mod));
  gtk_window_destroy (GTK_WINDOW (window));
}

static void
test_invalid_number_holds_window (void)
{
  RwWindow *window = rw_test_show_example ("great-nations", NULL);

  rw_test_go (window, "invention/Pottery");
  rw_test_type_into (window, "Science points", "many");
  rw_input_press ("<Control>w", 1);
  rw_test_respond ("Save Changes?", "save");
  g_assert_true (rw_input_get_window () == GTK_WINDOW (window));

  rw_test_type_into (window, "Science points", "20");
  rw_input_press ("<Control>w", 1);
  rw_test_wait_until (rw_input_get_window () == NULL);
}

static void
test_click_elsewhere_keeps_cell (void)
{
  RwWindow *window = rw_test_show_example ("great-nations", NULL);
  RwMod *mod = rw_window_get_mod (window);
  gint64 before = get_points (mod, "#1");

  rw_test_go (window, "table");
  rw_input_type ("5");
  rw_test_wait_for_widget (window, GTK_TYPE_ENTRY, "Cell value");
  rw_input_press ("Escape", 1);
  rw_input_wait (50);
  g_assert_cmpint (get_points (mod, "#1"), ==, before);

  rw_input_type ("6");
  rw_test_wait_for_widget (window, GTK_TYPE_ENTRY, "Cell value");
  rw_input_click (rw_test_find_widget (window, GTK_TYPE_SEARCH_ENTRY, NULL));
  rw_test_wait_until (get_points (mod, "#1") == 6);
  gtk_window_destroy (GTK_WINDOW (window));
}

/* (transfer full): a window that was told to quit just as it began to export into @folder. */
static RwWindow *
quit_during_export (const char *folder)
{
  RwWindow *window = rw_test_show_example ("unciv", "base");

  rw_input_press ("<Control>e", 1);
  gtk_editable_set_text (
      rw_test_wait_for_widget (rw_test_wait_for_dialog ("Export"), ADW_TYPE_ENTRY_ROW, NULL),
      folder);
  rw_test_respond ("Export", "accept");

  /* The main loop does not run in between, so the window cannot have heard that the export is done.
   */
  g_action_group_activate_action (G_ACTION_GROUP (g_application_get_default ()), "quit", NULL);
  g_assert_cmpstr (gtk_window_get_title (rw_input_get_window ()), ==, "Stop the Running Task?");
  return g_object_ref (window);
}

static guint
count_files (const char *path)
{
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  guint count = 0;

  for (const char *name; folder != NULL && (name = g_dir_read_name (folder)) != NULL;)
    {
      g_autofree char *child = g_build_filename (path, name, NULL);

      g_assert_null (strstr (name, "rulewright-"));
      count += g_file_test (child, G_FILE_TEST_IS_DIR) ? count_files (child) : 1;
    }
  return count;
}

static void
set_flag_cb (gboolean *flag)
{
  *flag = TRUE;
}

static void
test_quit_during_export (void)
{
  g_autofree char *whole = rw_test_make_folder ("whole");
  g_autofree char *stopped = rw_test_make_folder ("stopped");
  g_autoptr (RwWindow) waiting = quit_during_export (whole);

  rw_test_wait_for_widget (waiting->toasts, GTK_TYPE_BUTTON, NULL);
  rw_test_wait_until (rw_input_get_window () == GTK_WINDOW (waiting));
  g_assert_cmpuint (count_files (whole), >, 10);
  gtk_window_destroy (GTK_WINDOW (waiting));

  g_autoptr (RwWindow) stopping = quit_during_export (stopped);
  g_autoptr (GtkWindow) question = g_object_ref (rw_input_get_window ());
  gboolean ended = FALSE;

  g_signal_connect_swapped (rw_session_get_tasks (stopping->session), "notify::busy",
                            G_CALLBACK (set_flag_cb), &ended);
  adw_message_dialog_response (ADW_MESSAGE_DIALOG (question), "accept");
  gtk_window_destroy (question);
  rw_test_wait_until (ended);
  g_assert_null (rw_input_get_window ());
  if (count_files (stopped) > 0)
    g_assert_cmpuint (count_files (stopped), ==, count_files (whole));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  rw_test_start_application ();

  g_test_add_func ("/unsaved-work/refused-typing-holds-window", test_refused_typing_holds_window);
  g_test_add_func ("/unsaved-work/refused-typing-joins-later-edits",
                   test_refused_typing_joins_later_edits);
  g_test_add_func ("/unsaved-work/save-takes-refused-typing", test_save_takes_refused_typing);
  g_test_add_func ("/unsaved-work/invalid-number-holds-window", test_invalid_number_holds_window);
  g_test_add_func ("/unsaved-work/click-elsewhere-keeps-cell", test_click_elsewhere_keeps_cell);
  g_test_add_func ("/unsaved-work/quit-during-export", test_quit_during_export);
  return g_test_run ();
}
