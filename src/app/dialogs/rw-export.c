/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/dialogs/rw-export.h"
#include "app/dialogs/rw-file-dialogs.h"
#include "app/dialogs/rw-job.h"
#include "app/problems/rw-release-check.h"
#include "games/rw-games.h"
#include <glib/gi18n.h>

typedef struct
{
  RwSession *session;
  const char *target;
  char *folder;
  RwConsent consent;

  /* The result of the last attempt: its files, or the errors of the mod. */
  RwFileSet *files;
  GPtrArray *errors;
} Export;

static void run (Export *self);

static void
export_clear (gpointer data)
{
  Export *self = data;

  g_object_unref (self->session);
  g_free (self->folder);
  g_clear_pointer (&self->files, rw_file_set_unref);
  g_clear_pointer (&self->errors, g_ptr_array_unref);
}

static void
export_unref (gpointer data)
{
  g_rc_box_release_full (data, export_clear);
}

static gboolean
export_work (RwMod *copy, gpointer data, RwProgress *progress, GError **error)
{
  Export *self = data;
  RwDestination destination = { .path = self->folder,
                                .consent = self->consent,
                                .holds_mod = rw_games_detect_mod };

  self->files = rw_mod_export_to (copy, self->target, &destination, progress, error);
  if (self->files == NULL)
    self->errors = rw_describe_findings (copy, RW_SEVERITY_ERROR);
  return self->files != NULL;
}

/* The mod's own links are asked about first, and allowing them allows nothing at the destination.
 */
static void
consent_given_cb (Export *self)
{
  RwMod *mod = rw_session_get_mod (self->session);

  if (self->consent == RW_CONSENT_FOLLOW_LINKS && !rw_mod_check_links (mod, NULL))
    {
      rw_mod_follow_links (mod, NULL);
      self->consent = RW_CONSENT_NONE;
    }
  run (self);
}

static void
show_folder_cb (const char *folder)
{
  rw_show_folder (NULL, folder);
}

static RwQuestion *
create_report (Export *self)
{
  guint n_files = rw_file_set_get_size (self->files);
  g_autoptr (GPtrArray) lines = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *shown = g_filename_display_name (self->folder);
  g_autofree char *body = g_strdup_printf (
      ngettext ("%u file was written to “%s”.", "%u files were written to “%s”.", n_files), n_files,
      shown);
  RwQuestion *report = rw_question_new_notice (_ ("Exported"), body);

  for (guint i = 0; i < n_files; i++)
    {
      GBytes *bytes = rw_file_set_get_bytes (self->files, i);
      g_autofree char *name = g_filename_display_name (rw_file_set_get_path (self->files, i));
      g_autofree char *size = g_format_size (bytes != NULL ? g_bytes_get_size (bytes) : 0);

      g_ptr_array_add (lines, g_strdup_printf ("%s (%s)", name, size));
    }
  rw_question_set_lines (report, lines);
  rw_question_set_answer (report, "show", _ ("Show _Folder"), RW_ANSWER_PLAIN);
  rw_question_connect (report, "show", G_CALLBACK (show_folder_cb), g_strdup (self->folder),
                       g_free);
  return report;
}

static void
export_done (RwSession *session, gpointer data, const GError *error)
{
  Export *self = data;
  g_autoptr (GPtrArray) errors = g_steal_pointer (&self->errors);
  RwQuestion *question = rw_question_new_for_consent (error);

  if (question != NULL)
    {
      self->consent |= rw_consent_error_get_missing (error);
      rw_question_connect (question, "accept", G_CALLBACK (consent_given_cb),
                           g_rc_box_acquire (self), export_unref);
    }
  else if (error != NULL)
    {
      question = rw_question_new_notice (_ ("Could Not Export"), error->message);
      rw_question_set_lines (question, errors);
    }
  else
    {
      question = create_report (self);
      rw_session_set_export_folder (session, self->folder);
    }
  rw_session_ask (session, question);
}

static void
run (Export *self)
{
  static const RwJob job = {
    .heading = N_ ("Exporting…"),
    .work = export_work,
    .done = export_done,
    .free = export_unref,
  };

  rw_job_run (&job, self->session, g_rc_box_acquire (self));
}

void
rw_export_start (RwSession *session, const char *target, const char *folder)
{
  Export *self = g_rc_box_new0 (Export);

  self->session = g_object_ref (session);
  self->target = target;
  self->folder = g_strdup (folder);
  run (self);
  export_unref (self);
}
