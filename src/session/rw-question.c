/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "session/rw-question.h"
#include "io/rw-consent.h"
#include <glib/gi18n.h>

struct _RwQuestion
{
  GObject parent_instance;

  char *heading;
  char *body;
  GPtrArray *lines;
  GArray *answers;
  gboolean answered;
};

G_DEFINE_FINAL_TYPE (RwQuestion, rw_question, G_TYPE_OBJECT)

static guint answered_signal;

static void
rw_question_finalize (GObject *object)
{
  RwQuestion *self = RW_QUESTION (object);

  g_free (self->heading);
  g_free (self->body);
  g_clear_pointer (&self->lines, g_ptr_array_unref);
  g_array_unref (self->answers);

  G_OBJECT_CLASS (rw_question_parent_class)->finalize (object);
}

static void
rw_question_class_init (RwQuestionClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rw_question_finalize;

  answered_signal =
      g_signal_new ("answered", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST | G_SIGNAL_DETAILED, 0,
                    NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
rw_question_init (RwQuestion *self)
{
  self->answers = g_array_new (FALSE, FALSE, sizeof (RwAnswer));
}

RwQuestion *
rw_question_new_notice (const char *heading, const char *body)
{
  RwQuestion *self = g_object_new (RW_TYPE_QUESTION, NULL);

  self->heading = g_utf8_make_valid (heading, -1);
  self->body = body != NULL ? g_utf8_make_valid (body, -1) : NULL;
  rw_question_set_answer (self, "cancel", _ ("_Close"), RW_ANSWER_PLAIN);
  return self;
}

RwQuestion *
rw_question_new (const char *heading, const char *body, const char *accept, RwAnswerStyle style)
{
  RwQuestion *self = rw_question_new_notice (heading, body);

  rw_question_set_answer (self, "cancel", _ ("_Cancel"), RW_ANSWER_PLAIN);
  rw_question_set_answer (self, "accept", accept, style);
  return self;
}

static RwQuestion *
ask_about_links (const GError *error)
{
  g_autofree char *body = g_strdup_printf (
      "%s\n\n%s", error->message,
      _ ("If you follow links, the files that they lead to can be read, changed and exported. "
         "Do so only if you trust them."));

  return rw_question_new (_ ("Follow Links?"), body, _ ("_Follow"), RW_ANSWER_DESTRUCTIVE);
}

RwQuestion *
rw_question_new_for_consent (const GError *error)
{
  RwConsent missing = rw_consent_error_get_missing (error);

  if (missing == RW_CONSENT_NONE)
    return NULL;

  RwQuestion *self = missing == RW_CONSENT_REPLACE
                         ? rw_question_new (_ ("Replace Files?"), error->message, _ ("_Replace"),
                                            RW_ANSWER_DESTRUCTIVE)
                         : ask_about_links (error);
  GPtrArray *paths = rw_consent_error_get_paths (error);

  /* The message already names the first file. */
  if (paths != NULL && paths->len > 1)
    {
      self->lines = g_ptr_array_new_with_free_func (g_free);
      for (guint i = 0; i < paths->len; i++)
        g_ptr_array_add (self->lines, g_filename_display_name (g_ptr_array_index (paths, i)));
    }
  return self;
}

static RwAnswer *
find_answer (RwQuestion *self, const char *id)
{
  for (guint i = 0; i < self->answers->len; i++)
    if (g_str_equal (g_array_index (self->answers, RwAnswer, i).id, id))
      return &g_array_index (self->answers, RwAnswer, i);
  return NULL;
}

void
rw_question_set_answer (RwQuestion *self, const char *id, const char *label, RwAnswerStyle style)
{
  RwAnswer answer = { .id = id, .label = label, .style = style }, *old = find_answer (self, id);

  if (old != NULL)
    *old = answer;
  else
    g_array_append_val (self->answers, answer);
}

void
rw_question_set_lines (RwQuestion *self, GPtrArray *lines)
{
  g_clear_pointer (&self->lines, g_ptr_array_unref);
  if (lines != NULL && lines->len > 0)
    self->lines = g_ptr_array_ref (lines);
}

const char *
rw_question_get_heading (RwQuestion *self)
{
  return self->heading;
}

const char *
rw_question_get_body (RwQuestion *self)
{
  return self->body;
}

GPtrArray *
rw_question_get_lines (RwQuestion *self)
{
  return self->lines;
}

GArray *
rw_question_get_answers (RwQuestion *self)
{
  return self->answers;
}

void
rw_question_connect (RwQuestion *self, const char *id, GCallback handler, gpointer data,
                     GDestroyNotify destroy)
{
  g_signal_connect_closure_by_id (
      self, answered_signal, g_quark_from_string (id),
      g_cclosure_new_swap (handler, data, (GClosureNotify) (GCallback) destroy), FALSE);
}

void
rw_question_answer (RwQuestion *self, const char *id)
{
  g_return_if_fail (find_answer (self, id) != NULL);

  if (self->answered)
    return;

  self->answered = TRUE;
  g_signal_emit (self, answered_signal, g_quark_from_string (id), id);
}
