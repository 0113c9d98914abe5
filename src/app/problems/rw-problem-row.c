/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/problems/rw-problem-row.h"

#include "app/problems/rw-silence-dialog.h"
#include "app/widgets/rw-accessibility.h"
#include "app/widgets/rw-buttons.h"
#include "app/widgets/rw-icons.h"
#include "app/widgets/rw-images.h"
#include "app/widgets/rw-labels.h"
#include "app/widgets/rw-widgets.h"
#include <glib/gi18n.h>

struct _RwProblemRow
{
  GtkBox parent_instance;

  GtkImage *severity;
  GtkImage *icon;
  GtkInscription *subject;
  GtkInscription *message;
  GtkWidget *place;
  GtkWidget *fix;
  GtkWidget *silence;

  RwSession *session;
  /* (nullable): set in the row of a cause. */
  RwProblem *problem;
  /* The place, or the first of them. */
  RwFinding *finding;
};

G_DEFINE_FINAL_TYPE (RwProblemRow, rw_problem_row, GTK_TYPE_BOX)

static void
fix_cb (RwProblemRow *self)
{
  if (self->problem != NULL)
    rw_session_fix_problem (self->session, self->problem);
  else
    rw_session_fix (self->session, self->finding);
}

static void
silence_cb (RwProblemRow *self)
{
  rw_silence_dialog_open (self->session, self->finding);
}

static gboolean
rw_problem_row_query_tooltip (GtkWidget *widget, int x, int y, gboolean by_keyboard,
                              GtkTooltip *tooltip)
{
  RwProblemRow *self = RW_PROBLEM_ROW (widget);
  g_autofree char *text = g_strdup_printf ("%s\n[%s]", gtk_inscription_get_text (self->message),
                                           rw_finding_get_code (self->finding));

  gtk_tooltip_set_text (tooltip, text);
  return TRUE;
}

static void
rw_problem_row_finalize (GObject *object)
{
  RwProblemRow *self = RW_PROBLEM_ROW (object);

  g_object_unref (self->session);
  g_clear_object (&self->problem);
  g_clear_object (&self->finding);

  G_OBJECT_CLASS (rw_problem_row_parent_class)->finalize (object);
}

static void
rw_problem_row_class_init (RwProblemRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rw_problem_row_finalize;
  widget_class->query_tooltip = rw_problem_row_query_tooltip;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RW_UI_PATH "problems/rw-problem-row.ui");
  gtk_widget_class_bind_template_child (widget_class, RwProblemRow, severity);
  gtk_widget_class_bind_template_child (widget_class, RwProblemRow, icon);
  gtk_widget_class_bind_template_child (widget_class, RwProblemRow, subject);
  gtk_widget_class_bind_template_child (widget_class, RwProblemRow, message);
  gtk_widget_class_bind_template_child (widget_class, RwProblemRow, place);
  gtk_widget_class_bind_template_child (widget_class, RwProblemRow, silence);
  gtk_widget_class_bind_template_callback (widget_class, silence_cb);
}

static void
rw_problem_row_init (RwProblemRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_has_tooltip (GTK_WIDGET (self), TRUE);

  rw_name_button (GTK_WIDGET (self->silence), _ ("Silence…"));
  self->fix = rw_fix_button_new ();
  gtk_box_insert_child_after (GTK_BOX (self), self->fix, self->place);
  g_signal_connect_swapped (self->fix, "clicked", G_CALLBACK (fix_cb), self);
}

RwProblemRow *
rw_problem_row_new (RwSession *session)
{
  RwProblemRow *self = g_object_new (RW_TYPE_PROBLEM_ROW, NULL);

  self->session = g_object_ref (session);
  return self;
}

static void
show_texts (RwProblemRow *self, const char *subject, const char *message, RwSeverity severity)
{
  g_autofree char *name = g_strdup_printf ("%s: %s", subject, message);

  gtk_inscription_set_text (self->subject, subject);
  gtk_inscription_set_text (self->message, message);
  rw_accessibility_name_row (self, name);
  rw_severity_show (self->severity, severity);
  gtk_widget_set_sensitive (self->silence, severity != RW_SEVERITY_ERROR);
  rw_set_css_class (self, "place", self->problem == NULL);
}

/* Shows the entity of its finding, or else the file. */
static void
show_one (RwProblemRow *self, const char *message)
{
  RwEntity *entity = rw_finding_get_entity (self->finding);
  gboolean exists = entity != NULL && rw_entity_get_mod (entity) != NULL;
  g_autofree char *file = g_filename_display_basename (rw_finding_get_file (self->finding));
  g_autofree char *title = exists ? rw_entity_dup_title (entity) : NULL;
  guint line, column;

  rw_finding_locate (self->finding, &line, &column);

  g_autofree char *place = g_strdup_printf ("%s:%u", file, line);

  if (exists)
    gtk_image_set_from_paintable (
        self->icon, rw_entity_get_icon_or_swatch (entity, rw_session_get_mod (self->session)));
  else
    gtk_image_set_from_icon_name (self->icon, "text-x-generic-symbolic");
  rw_label_show (self->place, place);
  show_texts (self, exists ? title : file, message, rw_finding_get_severity (self->finding));
}

void
rw_problem_row_show_place (RwProblemRow *self, RwFinding *finding)
{
  g_clear_object (&self->problem);
  g_set_object (&self->finding, finding);
  rw_fix_button_set_label (self->fix, rw_finding_get_fix_label (finding));
  show_one (self, rw_finding_get_message (finding));
}

void
rw_problem_row_show_problem (RwProblemRow *self, RwProblem *problem, gboolean open)
{
  GPtrArray *places = rw_problem_get_findings (problem);

  g_set_object (&self->problem, problem);
  g_set_object (&self->finding, places->pdata[0]);
  rw_fix_button_set_label (self->fix, rw_problem_get_fix_label (problem));
  if (places->len == 1)
    {
      show_one (self, rw_problem_get_title (problem));
      return;
    }

  g_autofree char *count =
      g_strdup_printf (ngettext ("%u place", "%u places", places->len), places->len);

  gtk_image_set_from_icon_name (self->icon, open ? "pan-down-symbolic" : "pan-end-symbolic");
  rw_label_show (self->place, NULL);
  show_texts (self, count, rw_problem_get_title (problem), rw_problem_get_severity (problem));
}
