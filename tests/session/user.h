/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rw-test.h"
#include "session/rw-session.h"

/* Takes the place of the window: it records what a session tells and asks, and answers. */
typedef struct
{
  /* (nullable): the mod's directory. */
  char *folder;
  RwSession *session;
  RwMod *mod;

  GQueue questions;
  /* A line for each toast. */
  GString *toasts;
  guint n_folder_requests;
  gboolean closed;
} User;

/* Opens a new copy of the Great Nations example, in which Pottery costs 20 points. */
User *user_new (void);
User *user_new_for_folder (const char *folder);
/* Takes @session. */
User *user_new_for_session (RwSession *session);
/* Drops the session without closing it, as a crash does. */
void user_free (User *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (User, user_free)

/* Waits for the next question, which must have this @heading. */
void user_answer (User *self, const char *heading, const char *id);
/* (transfer none): the same, but leaves it open. */
RwQuestion *user_wait_for_question (User *self, const char *heading);

void user_set_points (User *self, gint64 points);
gint64 user_get_points (User *self);
gint64 user_get_saved_points (User *self);
/* Changes the file as another program would. */
void user_change_points_outside (User *self, const char *points);

/* Whether any recovery file holds @text, which is "" to ask whether there is one. */
gboolean is_journalled (const char *text);

/* Runs the main loop until @condition holds. The test's time limit ends a wait in vain. */
#define wait_until(condition)                                                                      \
  while (!(condition))                                                                             \
  run_briefly ()
void run_briefly (void);

/* A control with text in it that is not in the mod yet. A commit submits the text if it is a
 * number. */
#define TYPE_FIELD (field_get_type ())
G_DECLARE_FINAL_TYPE (Field, field, TEST, FIELD, GObject)

struct _Field
{
  GObject parent_instance;

  User *user;
  const char *text;
  guint n_reveals;
};

/* Types @text into the points of Pottery. */
Field *field_new (User *user, const char *text);
