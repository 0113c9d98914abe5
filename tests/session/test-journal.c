/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Unsaved edits and drafts outlive a crash. */

#include "session/rw-recovery-file.h"
#include "user.h"

static void
crash (User *user)
{
  g_autoptr (RwRecoveryFile) file = NULL;

  user_free (user);
  /* The thread that wrote the file may hold its lock for a moment longer. */
  wait_until ((file = rw_recovery_file_find_abandoned (NULL)) != NULL);
}

/* (transfer full): the folder of a mod that crashed with 77 points and the typing @draft
 * (nullable). */
static char *
crash_after_typing (const char *draft)
{
  g_autoptr (User) user = user_new ();

  user_set_points (user, 77);

  Field *field = draft != NULL ? field_new (user, draft) : NULL;
  char *folder = g_strdup (user->folder);

  wait_until (is_journalled (draft != NULL ? draft : "Pottery\n77\n"));
  crash (g_steal_pointer (&user));
  g_clear_object (&field);
  return folder;
}

static gboolean
restore_draft_cb (RwSession *session, RwEntity *entity, const char *path, const char *text,
                  char **restored)
{
  *restored = g_strjoin (" ", rw_entity_get_name (entity), path, text, NULL);
  return TRUE;
}

static void
test_file_goes_with_save_and_undo (void)
{
  g_autoptr (User) user = user_new ();

  user_set_points (user, 77);
  wait_until (is_journalled (""));
  rw_session_undo (user->session);
  wait_until (!is_journalled (""));
  rw_session_redo (user->session);
  wait_until (is_journalled ("Pottery\n77\n"));
  rw_session_save (user->session);
  wait_until (!is_journalled (""));
  g_assert_cmpint (user_get_saved_points (user), ==, 77);
}

static void
test_restore (void)
{
  g_autofree char *folder = crash_after_typing (NULL);
  g_autofree char *path = NULL;

  g_assert_null (rw_session_recover (&path));
  g_assert_cmpstr (path, ==, folder);

  g_autoptr (User) user = user_new_for_folder (path);
  user_answer (user, "Restore Unsaved Edits?", "accept");
  g_assert_cmpint (user_get_points (user), ==, 77);
  g_assert_cmpint (user_get_saved_points (user), ==, 20);
  rw_session_undo (user->session);
  g_assert_false (rw_session_is_modified (user->session));
}

static void
test_later_keeps_and_discard_deletes (void)
{
  g_autofree char *folder = crash_after_typing (NULL);
  g_autoptr (User) first = user_new_for_folder (folder);

  user_answer (first, "Restore Unsaved Edits?", "cancel");
  rw_session_request_close (first->session);
  g_assert_true (is_journalled ("Pottery\n77\n"));

  g_autoptr (User) second = user_new_for_folder (folder);
  user_answer (second, "Restore Unsaved Edits?", "discard");
  g_assert_false (is_journalled (""));
  g_assert_cmpint (user_get_points (second), ==, 20);
}

static void
test_running_session_is_no_crash (void)
{
  g_autoptr (User) user = user_new ();
  g_autofree char *path = NULL;

  user_set_points (user, 77);
  wait_until (is_journalled (""));
  g_assert_null (rw_session_recover (&path));
  g_assert_null (path);
}

static void
test_valid_draft_becomes_edit (void)
{
  g_autofree char *folder = crash_after_typing ("654");
  g_autoptr (User) user = user_new_for_folder (folder);

  user_answer (user, "Restore Unsaved Edits?", "accept");
  g_assert_cmpint (user_get_points (user), ==, 654);
  rw_session_undo (user->session);
  g_assert_cmpint (user_get_points (user), ==, 77);
}

static void
test_invalid_draft_returns_to_field (void)
{
  g_autofree char *folder = crash_after_typing ("plenty");
  g_autoptr (User) user = user_new_for_folder (folder);
  g_autofree char *restored = NULL;

  g_signal_connect (user->session, "restore-draft", G_CALLBACK (restore_draft_cb), &restored);
  user_answer (user, "Restore Unsaved Edits?", "accept");
  g_assert_cmpstr (restored, ==, "Pottery points plenty");
  g_assert_cmpstr (user->toasts->str, ==, "");
}

static void
test_draft_without_field_is_told (void)
{
  g_autofree char *folder = crash_after_typing ("plenty");
  g_autoptr (User) user = user_new_for_folder (folder);

  user_answer (user, "Restore Unsaved Edits?", "accept");
  g_assert_cmpstr (user->toasts->str, ==,
                   "You were typing “plenty”, which could not be put back.\n");
}

static void
test_mod_without_folder (void)
{
  g_autoptr (RwMod) mod = rw_game_open_example (rw_games_find ("great-nations", NULL), NULL, NULL);
  g_autoptr (User) user = user_new_for_session (rw_session_new (mod));
  g_autofree char *path = NULL;

  g_clear_object (&mod);
  user_set_points (user, 77);
  wait_until (is_journalled ("Pottery\n77\n"));
  crash (g_steal_pointer (&user));

  user = user_new_for_session (rw_session_recover (&path));
  g_assert_null (path);
  g_assert_cmpint (user_get_points (user), ==, 20);
  user_answer (user, "Restore Unsaved Edits?", "accept");
  g_assert_cmpint (user_get_points (user), ==, 77);
}

int
main (int argc, char **argv)
{
  rw_test_init (&argc, &argv);

  g_test_add_func ("/journal/file-goes-with-save-and-undo", test_file_goes_with_save_and_undo);
  g_test_add_func ("/journal/restore", test_restore);
  g_test_add_func ("/journal/later-keeps-and-discard-deletes",
                   test_later_keeps_and_discard_deletes);
  g_test_add_func ("/journal/running-session-is-no-crash", test_running_session_is_no_crash);
  g_test_add_func ("/journal/valid-draft-becomes-edit", test_valid_draft_becomes_edit);
  g_test_add_func ("/journal/invalid-draft-returns-to-field", test_invalid_draft_returns_to_field);
  g_test_add_func ("/journal/draft-without-field-is-told", test_draft_without_field_is_told);
  g_test_add_func ("/journal/mod-without-folder", test_mod_without_folder);
  return g_test_run ();
}
