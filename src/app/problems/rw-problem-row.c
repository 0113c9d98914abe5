/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/problems/rw-problem-row.h"
#include "app/problems/rw-silence-dialog.h"
#include "app/widgets/rw-accessibility.h"
#include "app/widgets/rw-widgets.h"

struct _RwProblemRow
{
  GtkBox parent_instance;

  GtkImage *icon;
  GtkLabel *place;
  GtkWidget *message;
  GtkWidget *code;
  GtkWidget *fix;
  GtkWidget *silence;

  RwSession *session;
  /* (nullable) */
  RwFinding *finding;
};

G_DEFINE_FINAL_TYPE (RwProblemRow, rw_problem_row, GTK_TYPE_BOX)

static void
fix_cb (RwProblemRow *self)
{
  rw_session_fix (self->session, self->finding);
}

static void
silence_cb (RwProblemRow *self)
{
  rw_silence_dialog_open (self->session, self->finding);
}

static void
update_place (RwProblemRow *self)
{
  guint line, column;

  if (self->finding == NULL)
    return;
  rw_finding_locate (self->finding, &line, &column);

  g_autofree char *place =
      g_strdup_printf ("%s:%u:%u", rw_finding_get_file (self->finding), line, column);
  gboolean is_long = g_utf8_strlen (place, -1) > gtk_label_get_max_width_chars (self->place);

  gtk_label_set_text (self->place, place);
  gtk_label_set_ellipsize (self->place, is_long ? PANGO_ELLIPSIZE_START : PANGO_ELLIPSIZE_NONE);
}

static void
rw_problem_row_finalize (GObject *object)
{
  RwProblemRow *self = RW_PROBLEM_ROW (object);

  g_object_unref (self->session);
  g_clear_object (&self->finding);

  G_OBJECT_CLASS (rw_problem_row_parent_class)->finalize (object);
}

static void
rw_problem_row_class_init (RwProblemRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rw_problem_row_finalize;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RW_UI_PATH "problems/rw-problem-row.ui");
  gtk_widget_class_bind_template_child (widget_class, RwProblemRow, icon);
  gtk_widget_class_bind_template_child (widget_class, RwProblemRow, place);
  gtk_widget_class_bind_template_child (widget_class, RwProblemRow, message);
  gtk_widget_class_bind_template_child (widget_class, RwProblemRow, code);
  gtk_widget_class_bind_template_child (widget_class, RwProblemRow, fix);
  gtk_widget_class_bind_template_child (widget_class, RwProblemRow, silence);
  gtk_widget_class_bind_template_callback (widget_class, fix_cb);
  gtk_widget_class_bind_template_callback (widget_class, silence_cb);
}

static void
rw_problem_row_init (RwProblemRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

RwProblemRow *
rw_problem_row_new (RwSession *session)
{
  RwProblemRow *self = g_object_new (RW_TYPE_PROBLEM_ROW, NULL);

  self->session = g_object_ref (session);
  /* An edit may move a finding to another line without replacing it. */
  g_signal_connect_object (rw_session_get_mod (session), "changed", G_CALLBACK (update_place), self,
                           G_CONNECT_SWAPPED);
  return self;
}

static void
show (RwProblemRow *self, RwFinding *finding, const char *message)
{
  RwSeverity severity = finding != NULL ? rw_finding_get_severity (finding) : RW_SEVERITY_NOTE;
  const char *code = finding != NULL ? rw_finding_get_code (finding) : NULL;
  const char *fix = finding != NULL ? rw_finding_get_fix_label (finding) : NULL;

  g_set_object (&self->finding, finding);
  rw_severity_show (self->icon, severity);
  g_object_set (self->message, "label", message, "tooltip-text", message, NULL);
  rw_set_css_class (self->message, "heading", finding == NULL);
  rw_accessibility_name_row (self, message);
  g_object_set (self->code, "label", code, "visible", code != NULL, NULL);
  g_object_set (self->fix, "tooltip-text", fix, "visible", fix != NULL, NULL);
  gtk_widget_set_visible (self->silence, finding != NULL && severity != RW_SEVERITY_ERROR);
  gtk_widget_set_visible (GTK_WIDGET (self->place), finding != NULL);
  update_place (self);
}

void
rw_problem_row_show_finding (RwProblemRow *self, RwFinding *finding)
{
  show (self, finding, rw_finding_get_message (finding));
}

void
rw_problem_row_show_group (RwProblemRow *self, const char *code, guint size, gboolean open)
{
  g_autofree char *heading = g_strdup_printf ("%s (%u)", code, size);

  show (self, NULL, heading);
  gtk_image_set_from_icon_name (self->icon, open ? "pan-down-symbolic" : "pan-end-symbolic");
}
