/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/inspector/rw-sentence.h"

#include "app/widgets/rw-focus.h"
#include "app/widgets/rw-labels.h"
#include "app/widgets/rw-widgets.h"

struct _RwSentence
{
  GtkWidget parent_instance;

  GtkLabel *label;
  /* (nullable) */
  GtkWidget *input;
  RwCreateInputFunc create;
  gpointer owner;
  guint stop_source;
};

G_DEFINE_FINAL_TYPE (RwSentence, rw_sentence, GTK_TYPE_WIDGET)

gpointer
rw_sentence_get_input (RwSentence *self)
{
  return gtk_widget_get_visible (GTK_WIDGET (self->label)) ? NULL : self->input;
}

GtkLabel *
rw_sentence_get_label (RwSentence *self)
{
  return self->label;
}

/* Puts the cursor before character number @offset, or at the end for -1. */
static gboolean
start_editing (RwSentence *self, int offset)
{
  GtkTextIter place;

  if (rw_sentence_get_input (self) != NULL)
    return rw_focus_into (self->input);

  if (self->input == NULL)
    {
      self->input = self->create (self->owner);
      gtk_widget_set_parent (self->input, GTK_WIDGET (self));
    }
  gtk_widget_set_visible (self->input, TRUE);
  gtk_widget_set_visible (GTK_WIDGET (self->label), FALSE);
  g_signal_emit_by_name (self, "edit");

  GtkTextView *view = rw_find_descendant (self, GTK_TYPE_TEXT_VIEW);
  gtk_text_buffer_get_iter_at_offset (gtk_text_view_get_buffer (view), &place, offset);
  gtk_text_buffer_place_cursor (gtk_text_view_get_buffer (view), &place);
  return gtk_widget_grab_focus (GTK_WIDGET (view));
}

static gboolean
stop_cb (gpointer data)
{
  RwSentence *self = data;

  self->stop_source = 0;
  if (self->input != NULL && !rw_holds_focus (self))
    {
      gtk_widget_set_visible (self->input, FALSE);
      gtk_widget_set_visible (GTK_WIDGET (self->label), TRUE);
    }
  return G_SOURCE_REMOVE;
}

/* The input stays until its editor has taken what was typed, which has a higher priority. */
static void
rw_sentence_set_focus_child (GtkWidget *widget, GtkWidget *child)
{
  RwSentence *self = RW_SENTENCE (widget);

  GTK_WIDGET_CLASS (rw_sentence_parent_class)->set_focus_child (widget, child);
  if (child == NULL && self->stop_source == 0 && self->label != NULL)
    self->stop_source = g_idle_add_full (G_PRIORITY_HIGH + 1, stop_cb, self, NULL);
}

static void
released_cb (RwSentence *self, int n_presses, double x, double y)
{
  GtkLabel *label = self->label;
  int left, top, index, trailing;

  if (rw_sentence_get_input (self) != NULL || gtk_label_get_current_uri (label) != NULL)
    return;

  gtk_widget_translate_coordinates (GTK_WIDGET (self), GTK_WIDGET (label), x, y, &x, &y);
  gtk_label_get_layout_offsets (label, &left, &top);
  pango_layout_xy_to_index (gtk_label_get_layout (label), (int) (x - left) * PANGO_SCALE,
                            (int) (y - top) * PANGO_SCALE, &index, &trailing);
  start_editing (self, (int) g_utf8_strlen (gtk_label_get_text (label), index) + trailing);
}

static gboolean
rw_sentence_grab_focus (GtkWidget *widget)
{
  return gtk_widget_is_sensitive (widget) && start_editing (RW_SENTENCE (widget), -1);
}

static gboolean
rw_sentence_focus (GtkWidget *widget, GtkDirectionType direction)
{
  return !rw_holds_focus (widget) && rw_sentence_grab_focus (widget);
}

static void
rw_sentence_dispose (GObject *object)
{
  RwSentence *self = RW_SENTENCE (object);

  if (self->label != NULL)
    gtk_widget_unparent (GTK_WIDGET (g_steal_pointer (&self->label)));
  g_clear_pointer (&self->input, gtk_widget_unparent);
  g_clear_handle_id (&self->stop_source, g_source_remove);

  G_OBJECT_CLASS (rw_sentence_parent_class)->dispose (object);
}

static void
rw_sentence_class_init (RwSentenceClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rw_sentence_dispose;
  widget_class->grab_focus = rw_sentence_grab_focus;
  widget_class->focus = rw_sentence_focus;
  widget_class->set_focus_child = rw_sentence_set_focus_child;

  g_signal_new ("edit", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_css_name (widget_class, "sentence");
}

static void
rw_sentence_init (RwSentence *self)
{
  GtkGesture *click = gtk_gesture_click_new ();

  self->label = GTK_LABEL (rw_label_new (NULL, NULL));
  rw_label_defer_links (GTK_WIDGET (self->label));
  gtk_widget_set_can_focus (GTK_WIDGET (self->label), FALSE);
  gtk_widget_set_parent (GTK_WIDGET (self->label), GTK_WIDGET (self));
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), "text");
  g_signal_connect_swapped (click, "released", G_CALLBACK (released_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (click));
}

RwSentence *
rw_sentence_new (RwCreateInputFunc create, gpointer owner)
{
  RwSentence *self = g_object_new (RW_TYPE_SENTENCE, NULL);

  self->create = create;
  self->owner = owner;
  return self;
}
