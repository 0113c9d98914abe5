/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "user.h"
#include "io/rw-state.h"

static void
ask_cb (User *self, RwQuestion *question)
{
  g_queue_push_tail (&self->questions, g_object_ref (question));
}

static void
toast_cb (User *self, const char *text)
{
  g_string_append_printf (self->toasts, "%s\n", text);
}

static void
choose_folder_cb (User *self)
{
  self->n_folder_requests++;
}

static void
closed_cb (User *self)
{
  g_assert_false (self->closed);
  self->closed = TRUE;
}

User *
user_new_for_session (RwSession *session)
{
  User *self = g_new0 (User, 1);

  self->session = session;
  self->mod = rw_session_get_mod (session);
  self->folder = g_strdup (rw_folder_get_path (rw_mod_get_folder (self->mod)));
  self->toasts = g_string_new (NULL);
  g_signal_connect_swapped (session, "ask", G_CALLBACK (ask_cb), self);
  g_signal_connect_swapped (session, "toast", G_CALLBACK (toast_cb), self);
  g_signal_connect_swapped (session, "choose-folder", G_CALLBACK (choose_folder_cb), self);
  g_signal_connect_swapped (session, "closed", G_CALLBACK (closed_cb), self);
  return self;
}

User *
user_new_for_folder (const char *folder)
{
  g_autoptr (RwMod) mod = rw_test_open (folder);

  return user_new_for_session (rw_session_new (mod));
}

User *
user_new (void)
{
  g_autofree char *folder = rw_test_make_folder ("mod");
  const RwGame *game = rw_games_find ("great-nations", NULL);
  g_autoptr (RwFileSet) files = rw_example_build (rw_game_find_example (game, NULL, NULL), NULL);

  rw_test_write_files (folder, files);
  return user_new_for_folder (folder);
}

void
user_free (User *self)
{
  RwMod *mod = self->mod;

  g_queue_clear_full (&self->questions, g_object_unref);
  g_signal_handlers_disconnect_by_data (self->session, self);

  /* A check in another thread keeps the session alive for a moment. */
  g_object_add_weak_pointer (G_OBJECT (mod), (gpointer *) &mod);
  g_object_unref (self->session);
  wait_until (mod == NULL);

  g_string_free (self->toasts, TRUE);
  g_free (self->folder);
  g_free (self);
}

RwQuestion *
user_wait_for_question (User *self, const char *heading)
{
  wait_until (!g_queue_is_empty (&self->questions));

  RwQuestion *question = g_queue_peek_head (&self->questions);
  g_assert_cmpstr (rw_question_get_heading (question), ==, heading);
  return question;
}

void
user_answer (User *self, const char *heading, const char *id)
{
  g_autoptr (RwQuestion) question = user_wait_for_question (self, heading);

  g_queue_pop_head (&self->questions);
  rw_question_answer (question, id);
}

static RwEntity *
get_pottery (RwMod *mod)
{
  return rw_test_entity (mod, "invention", "Pottery");
}

void
user_set_points (User *self, gint64 points)
{
  g_autoptr (RwValue) value = rw_value_new_integer (points);

  g_assert_true (rw_session_set_value (self->session, get_pottery (self->mod), "points", value));
}

gint64
user_get_points (User *self)
{
  return rw_value_get_integer (rw_entity_get_record (get_pottery (self->mod)), "points");
}

gint64
user_get_saved_points (User *self)
{
  g_autoptr (RwMod) mod = rw_test_open (self->folder);

  return rw_value_get_integer (rw_entity_get_record (get_pottery (mod)), "points");
}

void
user_change_points_outside (User *self, const char *points)
{
  g_autoptr (RwMod) mod = rw_test_open (self->folder);

  rw_test_set (mod, "invention", "Pottery", "points", points);
  g_assert_true (rw_mod_save (mod, FALSE, NULL));
}

gboolean
is_journalled (const char *text)
{
  g_autofree char *path = rw_state_dup_path (NULL);
  g_autoptr (RwFolder) folder = rw_folder_new_for_path (path);
  g_auto (GStrv) names = rw_folder_list (folder, "");

  for (char **name = names; *name != NULL; name++)
    {
      g_autoptr (GBytes) bytes = g_str_has_suffix (*name, ".recovery")
                                     ? rw_folder_read (folder, *name, G_MAXSIZE, NULL)
                                     : NULL;

      if (bytes != NULL && g_bytes_get_size (bytes) > 0
          && memmem (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), text, strlen (text))
                 != NULL)
        return TRUE;
    }
  return FALSE;
}

void
run_briefly (void)
{
  if (!g_main_context_iteration (NULL, FALSE))
    g_usleep (1000);
}

static void
store_draft (RwDraftOwner *owner, RwUnsaved *unsaved)
{
  Field *self = TEST_FIELD (owner);

  rw_unsaved_add_draft (unsaved, get_pottery (self->user->mod), "points", self->text);
}

static void
reveal_draft (RwDraftOwner *owner)
{
  TEST_FIELD (owner)->n_reveals++;
}

static void
draft_owner_init (RwDraftOwnerInterface *iface)
{
  iface->store = store_draft;
  iface->reveal = reveal_draft;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (Field, field, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (RW_TYPE_DRAFT_OWNER, draft_owner_init))

static void
field_class_init (FieldClass *klass)
{
}

static void
field_init (Field *self)
{
}

static void
commit_cb (Field *self)
{
  gint64 points;

  if (self->text == NULL || !g_ascii_string_to_signed (self->text, 10, 0, 999, &points, NULL))
    return;

  self->text = NULL;
  rw_drafts_remove (rw_session_get_drafts (self->user->session), RW_DRAFT_OWNER (self));
  user_set_points (self->user, points);
}

Field *
field_new (User *user, const char *text)
{
  Field *self = g_object_new (TYPE_FIELD, NULL);

  self->user = user;
  self->text = text;
  g_signal_connect_object (user->session, "commit", G_CALLBACK (commit_cb), self,
                           G_CONNECT_SWAPPED);
  rw_drafts_add (rw_session_get_drafts (user->session), RW_DRAFT_OWNER (self));
  return self;
}
