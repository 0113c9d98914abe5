/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/dialogs/rw-export.h"
#include "app/dialogs/rw-file-dialogs.h"
#include "app/dialogs/rw-job.h"
#include "app/shell/rw-window.h"
#include "features/install/rw-install.h"
#include "games/rw-games.h"
#include <glib/gi18n.h>

typedef struct
{
  RwSession *session;
  /* NULL for an installation. */
  const char *target;
  gboolean launches;
  char *folder;
  RwConsent consent;

  /* The result of the last attempt: its files, or the errors of the mod. Those of an installation
   * are changes to the mod itself. */
  RwFileSet *files;
  GPtrArray *errors;
} Export;

static void run (Export *self);
static void install_in (gpointer data, const char *place);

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

static GPtrArray *
describe_errors (RwMod *mod)
{
  GPtrArray *lines = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) findings = rw_mod_list_findings (mod);

  for (guint i = 0; i < findings->len; i++)
    {
      RwFinding *finding = g_ptr_array_index (findings, i);
      guint line, column;

      rw_finding_locate (finding, &line, &column);
      if (rw_finding_get_severity (finding) == RW_SEVERITY_ERROR)
        g_ptr_array_add (lines, g_strdup_printf ("%s:%u: %s", rw_finding_get_file (finding), line,
                                                 rw_finding_get_message (finding)));
    }
  return lines;
}

static gboolean
export_work (RwMod *copy, gpointer data, RwProgress *progress, GError **error)
{
  Export *self = data;
  RwDestination destination = { .path = self->folder,
                                .consent = self->consent,
                                .holds_mod = rw_games_detect_mod };

  g_autoptr (RwFileSet) changes = rw_file_set_new ();

  if (self->target != NULL)
    self->files = rw_mod_export_to (copy, self->target, &destination, progress, error);
  else if (rw_install_run (copy, &destination, changes, progress, error))
    self->files = g_steal_pointer (&changes);

  if (self->files == NULL)
    self->errors = describe_errors (copy);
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
report (Export *self, const char *text)
{
  RwMod *mod = rw_session_get_mod (self->session);
  const RwGameExport *export = &rw_mod_get_game (mod)->export;
  g_autofree char *advice = self->target != NULL && export->dup_advice != NULL
                                ? export->dup_advice (mod, self->target)
                                : NULL;
  RwWindow *window = rw_window_find (self->session);

  if (window != NULL)
    rw_window_announce_folder (window, text, self->folder);
  if (advice != NULL)
    rw_session_ask (self->session, rw_question_new_notice (_ ("Before You Publish"), advice));
}

static void
finish_export (Export *self)
{
  guint count = rw_file_set_get_size (self->files);
  g_autofree char *name = g_filename_display_basename (self->folder);
  g_autofree char *text = g_strdup_printf (
      ngettext ("Exported %u file to “%s”", "Exported %u files to “%s”", count), count, name);

  rw_session_set_export_folder (self->session, self->folder);
  report (self, text);
}

/* A mod that lies among the game's mods is installed once it is packed and saved. */
static void
finish_installation (Export *self)
{
  RwMod *mod = rw_session_get_mod (self->session);
  g_autoptr (GError) error = NULL;

  if (rw_install_is_in_place (mod, self->folder))
    {
      if (rw_file_set_get_size (self->files) > 0
          && !rw_session_write_files (self->session, _ ("Pack Pictures"), self->files))
        return;
      rw_session_save (self->session);
      if (rw_session_is_modified (self->session))
        return;
    }

  report (self, _ ("Installed in the game"));
  if (self->launches && !rw_install_launch (mod, self->folder, &error))
    rw_session_ask (self->session,
                    rw_question_new_notice (_ ("Could Not Start the Game"), error->message));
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
      question = rw_question_new_notice (
          self->target != NULL ? _ ("Could Not Export") : _ ("Could Not Install"), error->message);
      rw_question_set_lines (question, errors);
    }
  else if (self->target != NULL)
    finish_export (self);
  else
    finish_installation (self);

  if (question != NULL)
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

static void
choose_place_cb (Export *self)
{
  RwWindow *window = rw_window_find (self->session);

  if (window != NULL)
    rw_choose_path_full (window, RW_CHOOSE_FOLDER, _ ("Choose the Game’s Folder"), NULL, install_in,
                         g_rc_box_acquire (self), export_unref);
}

/* @place is NULL until the user has chosen one. */
static void
install_in (gpointer data, const char *place)
{
  Export *self = data;
  g_autoptr (GError) error = NULL;

  self->folder = rw_install_dup_folder (rw_session_get_mod (self->session), place, &error);
  if (self->folder != NULL)
    {
      run (self);
      return;
    }

  RwQuestion *question = rw_question_new_notice (_ ("Could Not Install"), error->message);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    rw_question_set_answer (question, "accept", _ ("Choose _Folder…"), RW_ANSWER_SUGGESTED);
  rw_question_connect (question, "accept", G_CALLBACK (choose_place_cb), g_rc_box_acquire (self),
                       export_unref);
  rw_session_ask (self->session, question);
}

void
rw_install_start (RwSession *session, gboolean launches)
{
  Export *self = g_rc_box_new0 (Export);

  rw_session_commit (session);
  self->session = g_object_ref (session);
  self->launches = launches;
  install_in (self, NULL);
  export_unref (self);
}
