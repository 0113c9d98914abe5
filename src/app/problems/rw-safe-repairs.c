/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/problems/rw-safe-repairs.h"
#include "app/dialogs/rw-job.h"
#include <glib/gi18n.h>

/* The repairs are made on a copy of the mod, whose changed files then replace those of the real
 * one. */
typedef struct
{
  RwSession *session;
  guint64 revision;
  GPtrArray *lines;
  RwFileSet *files;
} Repairs;

static void
repairs_clear (gpointer data)
{
  Repairs *repairs = data;

  g_object_unref (repairs->session);
  g_clear_pointer (&repairs->lines, g_ptr_array_unref);
  g_clear_pointer (&repairs->files, rw_file_set_unref);
}

static void
repairs_release (gpointer repairs)
{
  g_rc_box_release_full (repairs, repairs_clear);
}

static gboolean
repair_work (RwMod *copy, gpointer data, RwProgress *progress, GError **error)
{
  Repairs *repairs = data;

  rw_mod_check (copy, NULL);
  repairs->lines = rw_mod_apply_safe_fixes (copy);
  repairs->files = rw_mod_dup_changes (copy, error);
  return repairs->files != NULL;
}

static void
apply_cb (Repairs *repairs)
{
  if (repairs->revision == rw_mod_get_revision (rw_session_get_mod (repairs->session)))
    rw_session_write_files (repairs->session, _ ("Apply Safe Fixes"), repairs->files);
  else
    rw_propose_safe_repairs (repairs->session);
}

static void
repair_done (RwSession *session, gpointer data, const GError *error)
{
  Repairs *repairs = data;

  if (error != NULL || repairs->lines->len == 0)
    {
      rw_session_show_toast (session, "%s",
                             error != NULL ? error->message
                                           : _ ("None of the fixes could be applied."));
      return;
    }

  g_autofree char *heading = g_strdup_printf (
      ngettext ("Apply %u Fix?", "Apply %u Fixes?", repairs->lines->len), repairs->lines->len);
  RwQuestion *question = rw_question_new (heading, _ ("These fixes are safe and can be undone."),
                                          _ ("_Apply"), RW_ANSWER_SUGGESTED);

  rw_question_set_lines (question, repairs->lines);
  rw_question_connect (question, "accept", G_CALLBACK (apply_cb), g_rc_box_acquire (repairs),
                       repairs_release);
  rw_session_ask (session, question);
}

void
rw_propose_safe_repairs (RwSession *session)
{
  static const RwJob job = {
    .heading = N_ ("Preparing the Fixes…"),
    .work = repair_work,
    .done = repair_done,
    .free = repairs_release,
  };
  Repairs *repairs = g_rc_box_new0 (Repairs);

  rw_session_commit (session);
  repairs->session = g_object_ref (session);
  repairs->revision = rw_mod_get_revision (rw_session_get_mod (session));
  rw_job_run (&job, session, repairs);
}
