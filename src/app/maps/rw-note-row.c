/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/maps/rw-note-row.h"
#include "app/widgets/rw-images.h"
#include "app/widgets/rw-labels.h"
#include "app/widgets/rw-layouts.h"
#include "app/widgets/rw-widgets.h"
#include "map/rw-draw.h"
#include <glib/gi18n.h>

#define DOT_RADIUS 5.5
/* A longer detail goes below its text, rather than beside it. */
#define MAX_SHORT_DETAIL 12

struct _RwNoteRow
{
  GtkListBoxRow parent_instance;

  GtkImage *severity;
  GtkImage *swatch;
  GtkLabel *text;
  GtkLabel *long_detail;
  GtkWidget *action;
  GtkLabel *action_label;
  GtkLabel *short_detail;
  GtkLabel *share;
  GtkWidget *link;

  /* That of the swatch, or 0. */
  guint32 colour;
};

G_DEFINE_FINAL_TYPE (RwNoteRow, rw_note_row, GTK_TYPE_LIST_BOX_ROW)

static guint run_signal;
static guint follow_signal;

GdkPaintable *
rw_swatch_new (guint32 colour)
{
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  graphene_rect_t bounds = GRAPHENE_RECT_INIT (0, 0, RW_SWATCH_SIZE, RW_SWATCH_SIZE);
  cairo_t *cr = gtk_snapshot_append_cairo (snapshot, &bounds);

  cairo_arc (cr, RW_SWATCH_SIZE / 2.0, RW_SWATCH_SIZE / 2.0, DOT_RADIUS, 0, 2 * G_PI);
  rw_fill_and_stroke (cr, colour, 0x70808080, 1);
  cairo_destroy (cr);
  return gtk_snapshot_free_to_paintable (snapshot, &bounds.size);
}

GtkWidget *
rw_swatch_image_new (guint32 colour)
{
  g_autoptr (GdkPaintable) swatch = rw_swatch_new (colour);

  return g_object_new (GTK_TYPE_IMAGE, "paintable", swatch, "accessible-role",
                       GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
}

static void
action_clicked_cb (RwNoteRow *self)
{
  g_signal_emit (self, run_signal, 0);
}

static void
link_clicked_cb (RwNoteRow *self)
{
  g_signal_emit (self, follow_signal, 0);
}

static void
rw_note_row_class_init (RwNoteRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  run_signal = g_signal_new ("run", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                             NULL, G_TYPE_NONE, 0);
  follow_signal = g_signal_new ("follow", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class, RW_UI_PATH "maps/rw-note-row.ui");
  gtk_widget_class_bind_template_child (widget_class, RwNoteRow, severity);
  gtk_widget_class_bind_template_child (widget_class, RwNoteRow, swatch);
  gtk_widget_class_bind_template_child (widget_class, RwNoteRow, text);
  gtk_widget_class_bind_template_child (widget_class, RwNoteRow, long_detail);
  gtk_widget_class_bind_template_child (widget_class, RwNoteRow, action);
  gtk_widget_class_bind_template_child (widget_class, RwNoteRow, action_label);
  gtk_widget_class_bind_template_child (widget_class, RwNoteRow, short_detail);
  gtk_widget_class_bind_template_child (widget_class, RwNoteRow, share);
  gtk_widget_class_bind_template_child (widget_class, RwNoteRow, link);
  gtk_widget_class_bind_template_callback (widget_class, action_clicked_cb);
  gtk_widget_class_bind_template_callback (widget_class, link_clicked_cb);
}

static void
rw_note_row_init (RwNoteRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  rw_box_set_line (GTK_BOX (gtk_list_box_row_get_child (GTK_LIST_BOX_ROW (self))));
  rw_name_button (self->link, _ ("Go to the Rule"));
}

static void
show_colour (RwNoteRow *self, guint32 colour)
{
  g_autoptr (GdkPaintable) swatch = colour != self->colour ? rw_swatch_new (colour) : NULL;

  self->colour = colour;
  if (swatch != NULL)
    gtk_image_set_from_paintable (self->swatch, swatch);
  gtk_widget_set_visible (GTK_WIDGET (self->swatch), colour != 0);
}

void
rw_note_row_bind (RwNoteRow *self, const RwNote *note, gboolean beside_map, gboolean in_mod)
{
  gboolean is_problem = note->severity != RW_SEVERITY_NOTE;
  gboolean has_cells = note->cells != NULL && note->cells->len > 0;
  gboolean is_long = note->detail != NULL && g_utf8_strlen (note->detail, -1) > MAX_SHORT_DETAIL;
  gboolean active = (beside_map && has_cells) || (in_mod && note->kind != NULL);

  /* Translators: a percentage. */
  g_autofree char *share =
      note->share >= 0 ? g_strdup_printf (_ ("%.1f %%"), note->share * 100) : NULL;

  if (is_problem)
    rw_severity_show (self->severity, note->severity);
  gtk_widget_set_visible (GTK_WIDGET (self->severity), is_problem);
  show_colour (self, is_problem ? 0 : note->colour);

  rw_label_show (self->text, note->text);
  rw_label_show (self->long_detail, is_long ? note->detail : NULL);
  rw_label_show (self->short_detail, is_long ? NULL : note->detail);
  rw_label_show (self->share, share);
  rw_label_show (self->action_label, note->action_label);
  rw_set_accessible_name (self->action, note->action_label != NULL ? note->action_label : "");
  gtk_widget_set_visible (self->action, beside_map && note->action != NULL);
  gtk_widget_set_visible (self->link, active && has_cells && note->kind != NULL);

  rw_set_css_class (self->text, "heading", note->heading);
  rw_set_css_class (self, "note-heading", note->heading);
  g_object_set (self, "activatable", active, "focusable", active, NULL);
  rw_set_accessible_name (self, note->text);
}
