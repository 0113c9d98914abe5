/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Saving and closing never drop an edit, a draft or a running task unasked. */

#include "user.h"

static void
test_clean_session_closes_at_once (void)
{
  g_autoptr (User) user = user_new ();

  rw_session_request_close (user->session);
  g_assert_true (user->closed);
  g_assert_cmpuint (user->questions.length, ==, 0);
}

static void
test_cancel_keeps_edits (void)
{
  g_autoptr (User) user = user_new ();

  user_set_points (user, 77);
  rw_session_request_close (user->session);
  rw_session_request_close (user->session);
  g_assert_true (rw_session_is_closing (user->session));
  g_assert_cmpuint (user->questions.length, ==, 1);

  user_answer (user, "Save Changes?", "cancel");
  g_assert_false (rw_session_is_closing (user->session));
  g_assert_cmpint (user_get_points (user), ==, 77);

  rw_session_save (user->session);
  g_assert_false (user->closed);
}

static void
test_save_and_close (void)
{
  g_autoptr (User) user = user_new ();

  user_set_points (user, 77);
  rw_session_request_close (user->session);
  user_answer (user, "Save Changes?", "save");
  g_assert_true (user->closed);
  g_assert_cmpint (user_get_saved_points (user), ==, 77);
}

static void
test_discard_deletes_recovery_file (void)
{
  g_autoptr (User) user = user_new ();

  user_set_points (user, 77);
  wait_until (is_journalled ("Pottery\n77\n"));
  rw_session_request_close (user->session);
  user_answer (user, "Save Changes?", "accept");
  g_assert_true (user->closed);
  g_assert_false (is_journalled (""));
  g_assert_cmpint (user_get_saved_points (user), ==, 20);
}

static void
test_typing_is_saved (void)
{
  g_autoptr (User) user = user_new ();
  g_autoptr (Field) field = field_new (user, "55");

  rw_session_request_close (user->session);
  user_answer (user, "Save Changes?", "save");
  g_assert_true (user->closed);
  g_assert_cmpuint (field->n_reveals, ==, 0);
  g_assert_cmpint (user_get_saved_points (user), ==, 55);
}

static void
test_invalid_typing_keeps_session_open (void)
{
  g_autoptr (User) user = user_new ();
  g_autoptr (Field) field = field_new (user, "many");

  rw_session_request_close (user->session);
  user_answer (user, "Save Changes?", "save");
  g_assert_false (user->closed);
  g_assert_cmpuint (field->n_reveals, ==, 1);

  g_clear_object (&field);
  rw_session_request_close (user->session);
  g_assert_true (user->closed);
}

static void
test_failed_save_keeps_session_open (void)
{
  g_autoptr (User) user = user_new ();
  g_autofree char *obstacle = g_build_filename (user->folder, ".tech.txt.rulewright-new", NULL);

  g_assert_no_errno (g_mkdir_with_parents (obstacle, 0700));
  user_set_points (user, 77);
  rw_session_request_close (user->session);
  user_answer (user, "Save Changes?", "save");
  user_answer (user, "Could Not Save", "cancel");
  g_assert_false (user->closed);
  g_assert_true (rw_session_is_modified (user->session));
  g_assert_cmpint (user_get_saved_points (user), ==, 20);
}

static void
test_conflict_saved_elsewhere (void)
{
  g_autoptr (User) user = user_new ();
  g_autofree char *other = rw_test_make_folder ("other");

  user_set_points (user, 77);
  user_change_points_outside (user, "78");
  rw_session_request_close (user->session);
  user_answer (user, "Save Changes?", "save");
  user_answer (user, "Overwrite the Other Changes?", "elsewhere");
  g_assert_cmpuint (user->n_folder_requests, ==, 1);
  g_assert_false (user->closed);

  rw_session_save_as (user->session, other);
  g_assert_true (user->closed);
  g_assert_cmpint (user_get_saved_points (user), ==, 78);

  g_autoptr (User) reopened = user_new_for_folder (other);
  g_assert_cmpint (user_get_points (reopened), ==, 77);
}

static RwSession *
open_example (void)
{
  g_autoptr (RwMod) mod = rw_game_open_example (rw_games_find ("great-nations", NULL), NULL, NULL);

  return rw_session_new (mod);
}

static void
test_declined_folder_keeps_session_open (void)
{
  g_autoptr (User) user = user_new_for_session (open_example ());

  user_set_points (user, 77);
  rw_session_request_close (user->session);
  user_answer (user, "Save Changes?", "save");
  g_assert_cmpuint (user->n_folder_requests, ==, 1);

  rw_session_save_as (user->session, NULL);
  g_assert_false (user->closed);
  g_assert_false (rw_session_is_closing (user->session));
}

static void
test_task_is_stopped (void)
{
  g_autoptr (User) user = user_new ();
  g_autoptr (GCancellable) task = g_cancellable_new ();

  rw_tasks_begin (rw_session_get_tasks (user->session), task);
  rw_session_request_close (user->session);
  user_answer (user, "Stop the Running Task?", "cancel");
  g_assert_false (g_cancellable_is_cancelled (task));

  rw_session_request_close (user->session);
  user_answer (user, "Stop the Running Task?", "accept");
  g_assert_true (g_cancellable_is_cancelled (task));
  g_assert_true (user->closed);

  rw_tasks_end (rw_session_get_tasks (user->session), task);
  rw_session_ask (user->session, rw_question_new_notice ("Exported", NULL));
  g_assert_cmpuint (user->questions.length, ==, 0);
}

static void
test_finished_task_withdraws_question (void)
{
  g_autoptr (User) user = user_new ();
  g_autoptr (GCancellable) task = g_cancellable_new ();

  rw_tasks_begin (rw_session_get_tasks (user->session), task);
  rw_session_request_close (user->session);
  rw_tasks_end (rw_session_get_tasks (user->session), task);
  g_assert_false (rw_session_is_closing (user->session));

  user_answer (user, "Stop the Running Task?", "accept");
  g_assert_false (user->closed);
}

int
main (int argc, char **argv)
{
  rw_test_init (&argc, &argv);

  g_test_add_func ("/closing/clean-session-closes-at-once", test_clean_session_closes_at_once);
  g_test_add_func ("/closing/cancel-keeps-edits", test_cancel_keeps_edits);
  g_test_add_func ("/closing/save-and-close", test_save_and_close);
  g_test_add_func ("/closing/discard-deletes-recovery-file", test_discard_deletes_recovery_file);
  g_test_add_func ("/closing/typing-is-saved", test_typing_is_saved);
  g_test_add_func ("/closing/invalid-typing-keeps-session-open",
                   test_invalid_typing_keeps_session_open);
  g_test_add_func ("/closing/failed-save-keeps-session-open", test_failed_save_keeps_session_open);
  g_test_add_func ("/closing/conflict-saved-elsewhere", test_conflict_saved_elsewhere);
  g_test_add_func ("/closing/declined-folder-keeps-session-open",
                   test_declined_folder_keeps_session_open);
  g_test_add_func ("/closing/task-is-stopped", test_task_is_stopped);
  g_test_add_func ("/closing/finished-task-withdraws-question",
                   test_finished_task_withdraws_question);
  return g_test_run ();
}
