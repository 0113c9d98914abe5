/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "session/rw-chosen-file.h"
#include <glib/gi18n.h>

typedef struct
{
  RwSession *session;
  RwOutput *output;
  RwConsent consent;
  char *done;
  char *failed;
} ChosenFile;

static void
chosen_file_clear (gpointer data)
{
  ChosenFile *self = data;

  g_object_unref (self->session);
  rw_output_free (self->output);
  g_free (self->done);
  g_free (self->failed);
}

static void
chosen_file_unref (gpointer data)
{
  g_rc_box_release_full (data, chosen_file_clear);
}

static void
write_chosen_file (ChosenFile *self)
{
  g_autoptr (GError) error = NULL;

  if (rw_output_write (self->output, self->consent, NULL, &error))
    {
      rw_session_show_toast (self->session, "%s", self->done);
      return;
    }

  RwQuestion *question = rw_question_new_for_consent (error);
  if (question == NULL)
    question = rw_question_new_notice (self->failed, error->message);

  self->consent |= rw_consent_error_get_missing (error);
  rw_question_connect (question, "accept", G_CALLBACK (write_chosen_file), g_rc_box_acquire (self),
                       chosen_file_unref);
  rw_session_ask (self->session, question);
}

void
rw_save_chosen_file (RwSession *session, RwOutputKind kind, const char *path, GBytes *bytes,
                     const char *done, const char *failed)
{
  g_autofree char *name = g_filename_display_basename (path);
  ChosenFile *self = g_rc_box_new (ChosenFile);

  *self = (ChosenFile){
    .session = g_object_ref (session),
    .output = rw_output_new_for_file (kind, path, bytes),
    .consent = RW_CONSENT_REPLACE,
    .done = done != NULL ? g_strdup (done) : g_strdup_printf (_ ("Saved “%s”"), name),
    .failed = g_strdup (failed),
  };
  write_chosen_file (self);
  chosen_file_unref (self);
}
