/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A session follows what other programs do to its files. */

#include "user.h"

static void
test_reload_is_undo_step (void)
{
  g_autoptr (User) user = user_new ();

  user_change_points_outside (user, "78");
  wait_until (user->toasts->len > 0);
  g_assert_cmpstr (user->toasts->str, ==,
                   "“tech.txt” was changed by another program, and is reloaded.\n");
  g_assert_cmpint (user_get_points (user), ==, 78);
  g_assert_false (rw_session_is_modified (user->session));

  rw_session_undo (user->session);
  g_assert_cmpint (user_get_points (user), ==, 20);
  g_assert_true (rw_session_is_modified (user->session));
}

static void
test_kept_edits_ask_before_overwriting (void)
{
  g_autoptr (User) user = user_new ();

  user_set_points (user, 77);
  user_change_points_outside (user, "78");
  user_answer (user, "Reload the Changed Files?", "cancel");
  g_assert_cmpint (user_get_points (user), ==, 77);

  rw_session_save (user->session);
  user_answer (user, "Overwrite the Other Changes?", "cancel");
  g_assert_cmpint (user_get_saved_points (user), ==, 78);
  rw_session_save (user->session);
  user_answer (user, "Overwrite the Other Changes?", "accept");
  g_assert_cmpint (user_get_saved_points (user), ==, 77);
}

static void
test_typing_is_not_reloaded_over (void)
{
  g_autoptr (User) user = user_new ();
  g_autoptr (Field) field = field_new (user, "55");

  user_change_points_outside (user, "78");

  GPtrArray *files =
      rw_question_get_lines (user_wait_for_question (user, "Reload the Changed Files?"));
  g_assert_cmpuint (files->len, ==, 1);
  g_assert_cmpstr (files->pdata[0], ==, "tech.txt");
  g_assert_null (field->text);

  user_answer (user, "Reload the Changed Files?", "accept");
  g_assert_cmpint (user_get_points (user), ==, 78);
  rw_session_undo (user->session);
  g_assert_cmpint (user_get_points (user), ==, 55);
}

static void
test_new_folder_is_watched (void)
{
  g_autoptr (User) user = user_new ();
  char *other = rw_test_make_folder ("other");

  rw_session_save_as (user->session, other);
  g_free (user->folder);
  user->folder = other;
  user_change_points_outside (user, "78");
  wait_until (user_get_points (user) == 78);
  g_assert_cmpstr (rw_history_get_undo_label (rw_mod_get_history (user->mod)), ==, "Reload");
}

int
main (int argc, char **argv)
{
  rw_test_init (&argc, &argv);

  g_test_add_func ("/watcher/reload-is-undo-step", test_reload_is_undo_step);
  g_test_add_func ("/watcher/kept-edits-ask-before-overwriting",
                   test_kept_edits_ask_before_overwriting);
  g_test_add_func ("/watcher/typing-is-not-reloaded-over", test_typing_is_not_reloaded_over);
  g_test_add_func ("/watcher/new-folder-is-watched", test_new_folder_is_watched);
  return g_test_run ();
}
