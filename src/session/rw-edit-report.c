/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "session/rw-edit-report.h"
#include "model/rw-baseline.h"
#include "model/rw-map-numbering.h"
#include <glib/gi18n.h>

struct _RwEditReport
{
  GObject parent_instance;

  RwSession *session;
  /* Whether the whole mod has been checked once, without which every finding would seem new. */
  gboolean checked;
  /* The findings from before the edits that the checks have not caught up with. */
  RwBaseline *baseline;

  char *message;
  GPtrArray *notes;
  GPtrArray *problems;
  guint toast_source;
};

G_DEFINE_FINAL_TYPE (RwEditReport, rw_edit_report, G_TYPE_OBJECT)

static gpointer
copy_line (gconstpointer line, gpointer data)
{
  return g_strdup (line);
}

static void
append_sentence (GString *text, const char *sentence)
{
  if (text->len > 0)
    g_string_append (text, g_str_has_suffix (text->str, ".") ? " " : ". ");
  g_string_append (text, sentence);
}

static void
show_toast_cb (gpointer data)
{
  RwEditReport *self = data;
  guint n_notes = self->notes->len, n_problems = self->problems->len, n_others = n_notes;
  g_autoptr (GString) text = g_string_new (self->message);

  self->toast_source = 0;

  /* The notes on maps come last, and matter most. */
  if (self->message == NULL && n_notes > 0)
    append_sentence (text, g_ptr_array_index (self->notes, --n_others));

  g_autofree char *others =
      g_strdup_printf (ngettext ("%u other change.", "%u other changes.", n_others), n_others);
  g_autofree char *problems =
      g_strdup_printf (ngettext ("%u new problem.", "%u new problems.", n_problems), n_problems);

  if (n_others > 0)
    append_sentence (text, others);
  if (n_problems > 0)
    append_sentence (text, problems);
  if (text->len == 0)
    return;

  g_autoptr (GPtrArray) lines = g_ptr_array_copy (self->problems, copy_line, NULL);

  g_ptr_array_extend (lines, self->notes, copy_line, NULL);
  g_signal_emit_by_name (self->session, "toast", text->str, lines->len > 0 ? lines : NULL);
}

/* The toast waits until the edit's caller has added its message. */
static void
show_toast (RwEditReport *self)
{
  if (self->toast_source == 0)
    self->toast_source = g_idle_add_once (show_toast_cb, self);
}

static void
findings_changed_cb (RwEditReport *self, RwFindings *findings)
{
  if (rw_findings_are_pending (findings))
    return;

  g_autoptr (RwBaseline) baseline = g_steal_pointer (&self->baseline);
  g_autoptr (GPtrArray) caused = baseline != NULL ? rw_baseline_list_new (baseline) : NULL;
  RwEntity *selected = rw_session_get_selected (self->session);
  gboolean needs_toast = FALSE;

  self->checked = TRUE;
  for (guint i = 0; caused != NULL && i < caused->len; i++)
    {
      RwFinding *finding = g_ptr_array_index (caused, i);
      g_autofree char *file = g_filename_display_name (rw_finding_get_file (finding));

      g_ptr_array_add (self->problems,
                       g_strdup_printf ("%s: %s", file, rw_finding_get_message (finding)));
      /* The form shows the problems of its own entity, and a note is not worth interrupting for. */
      needs_toast |= rw_finding_get_severity (finding) > RW_SEVERITY_NOTE
                     && (selected == NULL || rw_finding_get_entity (finding) != selected);
    }

  if (needs_toast)
    show_toast (self);
}

static void
rw_edit_report_finalize (GObject *object)
{
  RwEditReport *self = RW_EDIT_REPORT (object);

  g_clear_handle_id (&self->toast_source, g_source_remove);
  g_clear_pointer (&self->baseline, rw_baseline_free);
  g_ptr_array_unref (self->notes);
  g_ptr_array_unref (self->problems);
  g_free (self->message);

  G_OBJECT_CLASS (rw_edit_report_parent_class)->finalize (object);
}

static void
rw_edit_report_class_init (RwEditReportClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rw_edit_report_finalize;
}

static void
rw_edit_report_init (RwEditReport *self)
{
  self->notes = g_ptr_array_new_with_free_func (g_free);
  self->problems = g_ptr_array_new_with_free_func (g_free);
}

RwEditReport *
rw_edit_report_new (RwSession *session)
{
  RwEditReport *self = g_object_new (RW_TYPE_EDIT_REPORT, NULL);
  RwMod *mod = rw_session_get_mod (session);

  self->session = session;
  self->checked = !rw_findings_are_pending (rw_mod_get_findings (mod));
  g_signal_connect_object (rw_mod_get_findings (mod), "changed", G_CALLBACK (findings_changed_cb),
                           self, G_CONNECT_SWAPPED);
  return self;
}

void
rw_edit_report_begin (RwEditReport *self)
{
  if (self->checked && self->baseline == NULL)
    self->baseline = rw_baseline_new (rw_session_get_mod (self->session));
}

void
rw_edit_report_finish (RwEditReport *self, RwEdit *edit)
{
  /* The Files page marks the problems of the text while it is typed. */
  if (rw_edit_is_textual (edit))
    rw_edit_report_reset (self);

  g_clear_pointer (&self->message, g_free);
  g_ptr_array_set_size (self->problems, 0);
  g_ptr_array_unref (self->notes);
  self->notes = rw_edit_list_notes (edit);
  if (self->notes->len > 0)
    show_toast (self);
}

void
rw_edit_report_announce (RwEditReport *self, const char *message)
{
  g_free (self->message);
  self->message = g_strdup (message);
  show_toast (self);
}

void
rw_edit_report_reset (RwEditReport *self)
{
  g_clear_pointer (&self->baseline, rw_baseline_free);
}
