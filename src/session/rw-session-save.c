/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Saving and closing a session. Either may have to wait for the user's answer, so each step here
 * ends by going on to the next, by asking, or by giving up the closing. */

#include "games/rw-games.h"
#include "session/rw-session-private.h"
#include "util/rw-error.h"
#include <glib/gi18n.h>

/* A Save As that waits for a consent. */
typedef struct
{
  RwSession *session;
  char *path;
  RwDestination destination;
  RwConsent missing;
} PendingSave;

static void save (RwSession *self, gboolean overwrite);
static void save_into (RwSession *self, RwDestination destination);

static void
stay_open (RwSession *self)
{
  rw_session_set_closing (self, FALSE);
}

static void
ask (RwSession *self, RwQuestion *question, GCallback answered_cb)
{
  rw_question_connect (question, NULL, answered_cb, g_object_ref (self), g_object_unref);
  rw_session_ask (self, question);
}

static void
report_failure (RwSession *self, const GError *error)
{
  const char *state = g_error_matches (error, RW_ERROR, RW_ERROR_INCOMPLETE)
                          ? _ ("Your edits are still here.")
                          : _ ("The files are as they were, and your edits are still here.");
  g_autofree char *body = g_strdup_printf ("%s\n\n%s", error->message, state);

  stay_open (self);
  rw_session_ask (self, rw_question_new_notice (_ ("Could Not Save"), body));
}

static void
finish_saving (RwSession *self, const GError *error)
{
  gboolean had_draft = error == NULL && rw_drafts_reveal (self->drafts);

  if (error != NULL)
    report_failure (self, error);
  /* A draft that the mod could not take is still unsaved. If it has gone in now, that is saved. */
  else if (had_draft && rw_mod_is_modified (self->mod))
    save (self, FALSE);
  else if (had_draft)
    stay_open (self);
  else if (self->closing)
    rw_session_close (self);
}

static void
pending_save_free (gpointer data)
{
  PendingSave *pending = data;

  g_object_unref (pending->session);
  g_free (pending->path);
  g_free (pending);
}

static void
consent_answered_cb (PendingSave *pending, const char *answer)
{
  if (g_str_equal (answer, "omit"))
    pending->destination.omits_links = TRUE;
  else if (g_str_equal (answer, "accept"))
    pending->destination.consent |= pending->missing;
  else
    {
      stay_open (pending->session);
      return;
    }

  if (pending->destination.consent & RW_CONSENT_FOLLOW_LINKS && !pending->destination.omits_links)
    rw_mod_follow_links (pending->session->mod, NULL);
  save_into (pending->session, pending->destination);
}

static void
save_into (RwSession *self, RwDestination destination)
{
  g_autoptr (GError) error = NULL;

  rw_mod_save_as (self->mod, &destination, &error);

  RwQuestion *question = rw_question_new_for_consent (error);
  if (question == NULL)
    {
      finish_saving (self, error);
      return;
    }

  PendingSave *pending = g_new (PendingSave, 1);
  *pending = (PendingSave){ .session = g_object_ref (self),
                            .path = g_strdup (destination.path),
                            .destination = destination,
                            .missing = rw_consent_error_get_missing (error) };
  pending->destination.path = pending->path;
  if (pending->missing == RW_CONSENT_FOLLOW_LINKS && !destination.omits_links)
    rw_question_set_answer (question, "omit", _ ("_Leave Out"), RW_ANSWER_PLAIN);
  rw_question_connect (question, NULL, G_CALLBACK (consent_answered_cb), pending,
                       pending_save_free);
  rw_session_ask (self, question);
}

void
rw_session_save_as (RwSession *self, const char *path)
{
  if (path != NULL)
    save_into (self, (RwDestination){ .path = path, .holds_mod = rw_games_detect_mod });
  else
    stay_open (self);
}

static void
conflict_answered_cb (RwSession *self, const char *answer)
{
  if (g_str_equal (answer, "accept"))
    save (self, TRUE);
  else if (g_str_equal (answer, "elsewhere"))
    g_signal_emit_by_name (self, "choose-folder");
  else
    stay_open (self);
}

static void
links_answered_cb (RwSession *self, const char *answer)
{
  g_autoptr (GError) error = NULL;

  if (g_str_equal (answer, "elsewhere"))
    g_signal_emit_by_name (self, "choose-folder");
  else if (!g_str_equal (answer, "accept"))
    stay_open (self);
  else if (rw_mod_follow_links (self->mod, &error))
    save (self, FALSE);
  else
    report_failure (self, error);
}

static void
ask_how_to_save (RwSession *self, RwQuestion *question, GCallback answered_cb)
{
  rw_question_set_answer (question, "elsewhere", _ ("Save _As…"), RW_ANSWER_PLAIN);
  ask (self, question, answered_cb);
}

static void
save (RwSession *self, gboolean overwrite)
{
  g_autoptr (GError) error = NULL;

  rw_session_commit (self);
  if (rw_folder_get_path (rw_mod_get_folder (self->mod)) == NULL)
    g_signal_emit_by_name (self, "choose-folder");
  else if (rw_mod_save (self->mod, overwrite, &error))
    finish_saving (self, NULL);
  else if (g_error_matches (error, RW_ERROR, RW_ERROR_CONFLICT))
    ask_how_to_save (self,
                     rw_question_new (_ ("Overwrite the Other Changes?"), error->message,
                                      _ ("_Overwrite"), RW_ANSWER_DESTRUCTIVE),
                     G_CALLBACK (conflict_answered_cb));
  else if (error->domain == RW_CONSENT_ERROR)
    ask_how_to_save (self, rw_question_new_for_consent (error), G_CALLBACK (links_answered_cb));
  else
    report_failure (self, error);
}

void
rw_session_save (RwSession *self)
{
  save (self, FALSE);
}

static void
edits_answered_cb (RwSession *self, const char *answer)
{
  if (g_str_equal (answer, "save"))
    save (self, FALSE);
  else if (g_str_equal (answer, "accept"))
    rw_session_close (self);
  else
    stay_open (self);
}

static void
ask_about_edits (RwSession *self)
{
  rw_session_commit (self);
  if (!rw_session_is_modified (self))
    {
      rw_session_close (self);
      return;
    }

  g_autofree char *body =
      g_strdup_printf (_ ("“%s” has edits that are not saved."), rw_mod_get_name (self->mod));
  RwQuestion *question =
      rw_question_new (_ ("Save Changes?"), body, _ ("_Discard"), RW_ANSWER_DESTRUCTIVE);

  rw_question_set_answer (question, "save", _ ("_Save"), RW_ANSWER_SUGGESTED);
  ask (self, question, G_CALLBACK (edits_answered_cb));
}

static void
tasks_answered_cb (RwSession *self, const char *answer)
{
  if (!g_str_equal (answer, "accept"))
    {
      stay_open (self);
      return;
    }
  rw_tasks_cancel (self->tasks);
  ask_about_edits (self);
}

/* A task that has finished shows its result, which takes the place of the question. */
static void
busy_changed_cb (RwTasks *tasks, GParamSpec *pspec, RwQuestion *question)
{
  if (!rw_tasks_get_busy (tasks))
    rw_question_answer (question, "cancel");
}

static void
ask_about_tasks (RwSession *self)
{
  RwQuestion *question = rw_question_new (
      _ ("Stop the Running Task?"),
      _ ("An export or another task has not finished. Stopping it leaves no file half written."),
      _ ("_Stop"), RW_ANSWER_DESTRUCTIVE);

  rw_question_set_answer (question, "cancel", _ ("_Let It Finish"), RW_ANSWER_PLAIN);
  g_signal_connect_object (self->tasks, "notify::busy", G_CALLBACK (busy_changed_cb), question, 0);
  ask (self, question, G_CALLBACK (tasks_answered_cb));
}

void
rw_session_request_close (RwSession *self)
{
  /* A handler of "closed" may drop the caller's reference. */
  g_autoptr (RwSession) alive = g_object_ref (self);

  if (self->closing)
    return;

  rw_session_set_closing (alive, TRUE);
  if (rw_tasks_get_busy (self->tasks))
    ask_about_tasks (self);
  else
    ask_about_edits (self);
}
