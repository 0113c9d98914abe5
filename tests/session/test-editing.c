/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a session tells its views about edits. */

#include "user.h"

static void
count_cb (guint *count)
{
  ++*count;
}

static void
test_modified_notifies_once (void)
{
  g_autoptr (User) user = user_new ();
  guint n_notified = 0;

  g_signal_connect_swapped (user->session, "notify::modified", G_CALLBACK (count_cb), &n_notified);
  user_set_points (user, 77);
  user_set_points (user, 78);
  g_assert_cmpuint (n_notified, ==, 1);
  rw_session_save (user->session);
  g_assert_cmpuint (n_notified, ==, 2);

  g_object_unref (field_new (user, "many"));
  g_assert_cmpuint (n_notified, ==, 4);
}

static void
test_history_has_labels (void)
{
  g_autoptr (User) user = user_new ();
  RwHistory *history = rw_mod_get_history (user->mod);
  g_autofree char *undo = NULL;
  g_autofree char *redo = NULL;
  guint n_notified = 0;

  g_signal_connect_swapped (history, "notify::undo-label", G_CALLBACK (count_cb), &n_notified);
  user_set_points (user, 77);
  rw_session_undo (user->session);
  rw_session_undo (user->session);
  g_assert_cmpuint (n_notified, ==, 2);

  g_object_get (history, "undo-label", &undo, "redo-label", &redo, NULL);
  g_assert_null (undo);
  g_assert_cmpstr (redo, ==, "Change “Science points”");
}

static void
test_findings_are_a_list_model (void)
{
  g_autoptr (User) user = user_new ();
  RwFindings *findings = rw_mod_get_findings (user->mod);
  GListModel *model = rw_findings_get_model (findings);
  g_autofree char *summary = NULL;
  guint n_changes = 0;

  g_signal_connect_swapped (model, "items-changed", G_CALLBACK (count_cb), &n_changes);
  user_set_points (user, 77);
  wait_until (!rw_findings_are_pending (findings));
  g_assert_cmpuint (n_changes, ==, 0);

  rw_test_set (user->mod, "invention", "Pottery", "unlocks", "Nothing Known");
  g_assert_cmpuint (n_changes, ==, 1);
  g_assert_cmpuint (g_list_model_get_n_items (model), ==, 1);
  g_object_get (findings, "summary", &summary, NULL);
  g_assert_cmpstr (summary, ==, "1 error");
}

static void
test_refused_letter_offers_utf8 (void)
{
  g_autoptr (User) user = user_new ();
  g_autofree char *text = rw_test_read (user->folder, "tech.txt");
  g_autofree char *old = g_strconcat ("; Caf\xe9\n", text, NULL);
  g_autoptr (RwValue) name = rw_value_new_text ("Ωmega", -1);

  rw_test_write (user->folder, "tech.txt", old, -1);
  wait_until (user->toasts->len > 0);

  RwEntity *pottery = rw_test_entity (user->mod, "invention", "Pottery");
  g_assert_false (rw_session_set_value (user->session, pottery, "name", name));
  user_answer (user, "Convert the File to UTF-8?", "accept");
  g_assert_cmpstr (rw_entity_get_name (pottery), ==, "Ωmega");
}

static void
test_rename_asks_about_pictures (void)
{
  g_autofree char *folder = rw_test_make_folder ("mod");
  const RwGame *game = rw_games_find ("unciv", NULL);
  g_autoptr (RwFileSet) files = rw_example_build (rw_game_find_example (game, NULL, NULL), NULL);
  g_autoptr (RwValue) name = rw_value_new_text ("Saltery", -1);

  rw_test_write_files (folder, files);

  g_autoptr (User) user = user_new_for_folder (folder);
  g_assert_true (rw_session_set_value (
      user->session, rw_test_entity (user->mod, "Buildings", "Salt House"), "name", name));

  GPtrArray *lines = rw_question_get_lines (
      user_wait_for_question (user, "Rename Its Pictures and Translations?"));
  g_assert_true (g_ptr_array_find_with_equal_func (lines, "Images/BuildingIcons/Salt House.png",
                                                   g_str_equal, NULL));
  user_answer (user, "Rename Its Pictures and Translations?", "accept");

  g_autoptr (GBytes) icon = rw_mod_read_file (user->mod, "Images/BuildingIcons/Saltery.png", NULL);
  g_assert_nonnull (icon);
  g_assert_null (strstr (user->toasts->str, "Salt House"));
}

static gboolean
add_first_invention (RwEdit *edit, gpointer data, GError **error)
{
  RwEntity *start = rw_test_entity (rw_edit_get_mod (edit), "invention", "0 Start");

  return rw_edit_add (edit, rw_entity_get_kind (start), "Pottery", NULL, NULL, error) != NULL
         && rw_edit_set_text (edit, start, "unlocks.1", "Pottery", error);
}

static void
wait_for_check (User *user)
{
  wait_until (!rw_findings_are_pending (rw_mod_get_findings (user->mod)));
  run_briefly ();
}

static void
test_new_note_brings_no_toast (void)
{
  g_autofree char *folder = rw_test_make_folder ("mod");
  const RwGame *game = rw_games_find ("great-nations", NULL);
  g_autoptr (RwFileSet) files = rw_example_build (rw_game_find_example (game, "empty", NULL), NULL);
  g_autoptr (RwValue) missing = rw_value_new_text ("Nothing Like It", -1);

  rw_test_write_files (folder, files);

  g_autoptr (User) user = user_new_for_folder (folder);
  wait_for_check (user);
  g_assert_true (rw_session_edit (user->session, "Add", add_first_invention, NULL));
  wait_for_check (user);

  g_autoptr (GPtrArray) findings = rw_mod_list_findings (user->mod);
  g_assert_cmpuint (findings->len, ==, 1);
  g_assert_cmpstr (user->toasts->str, ==, "");

  rw_session_set_value (user->session, rw_test_entity (user->mod, "invention", "0 Start"),
                        "unlocks.2", missing);
  wait_for_check (user);
  g_assert_cmpstr (user->toasts->str, ==, "1 new problem.\n");
}

int
main (int argc, char **argv)
{
  rw_test_init (&argc, &argv);

  g_test_add_func ("/editing/modified-notifies-once", test_modified_notifies_once);
  g_test_add_func ("/editing/history-has-labels", test_history_has_labels);
  g_test_add_func ("/editing/findings-are-a-list-model", test_findings_are_a_list_model);
  g_test_add_func ("/editing/refused-letter-offers-utf8", test_refused_letter_offers_utf8);
  g_test_add_func ("/editing/rename-asks-about-pictures", test_rename_asks_about_pictures);
  g_test_add_func ("/editing/new-note-brings-no-toast", test_new_note_brings_no_toast);
  return g_test_run ();
}
