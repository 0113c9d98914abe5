/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/widgets/rw-reorder.h"

/* Within this distance of its edge, a list scrolls. */
#define EDGE 24

typedef struct
{
  RwFindRowFunc find;
  RwMoveRowFunc move;
  gpointer owner;
  guint from;
  guint to;
  gboolean dragging;
  /* (nullable): the row that is marked. */
  GtkWidget *target;
} Reorder;

static void
set_target (Reorder *self, GtkWidget *target)
{
  if (self->target != NULL)
    {
      gtk_widget_remove_css_class (self->target, "drop-before");
      gtk_widget_remove_css_class (self->target, "drop-after");
    }
  g_set_weak_pointer (&self->target, target);
  if (target != NULL)
    gtk_widget_add_css_class (target, self->to < self->from ? "drop-before" : "drop-after");
}

static void
reorder_free (gpointer self, GObject *gesture)
{
  g_clear_weak_pointer (&((Reorder *) self)->target);
  g_free (self);
}

static GtkWidget *
get_container (GtkGesture *gesture)
{
  return gtk_event_controller_get_widget (GTK_EVENT_CONTROLLER (gesture));
}

static void
begin_cb (GtkGesture *gesture, double x, double y, Reorder *self)
{
  GtkWidget *picked = gtk_widget_pick (get_container (gesture), x, y, GTK_PICK_DEFAULT);

  /* Dragging in an entry selects its text, and on a touch screen it scrolls. */
  if (picked == NULL || GTK_IS_TEXT (picked) || GTK_IS_TEXT_VIEW (picked)
      || gtk_gesture_single_get_current_sequence (GTK_GESTURE_SINGLE (gesture)) != NULL
      || self->find (self->owner, picked, &self->from) == NULL)
    gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_DENIED);
}

static void
scroll_near_edge (GtkWidget *container, double y)
{
  if (!GTK_IS_SCROLLABLE (container))
    return;

  GtkAdjustment *scroll = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (container));
  double inside = MAX (EDGE, MIN (y, gtk_widget_get_height (container) - EDGE));
  gtk_adjustment_set_value (scroll, gtk_adjustment_get_value (scroll) + y - inside);
}

static void
update_cb (GtkGesture *gesture, double dx, double dy, Reorder *self)
{
  GtkWidget *container = get_container (gesture);
  double x, y;

  if (!self->dragging && !gtk_drag_check_threshold (container, 0, 0, (int) dx, (int) dy))
    return;

  self->dragging = TRUE;
  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  gtk_gesture_drag_get_start_point (GTK_GESTURE_DRAG (gesture), &x, &y);
  scroll_near_edge (container, y + dy);

  GtkWidget *picked = gtk_widget_pick (container, x + dx, y + dy, GTK_PICK_DEFAULT);
  GtkWidget *row = picked != NULL ? self->find (self->owner, picked, &self->to) : NULL;
  set_target (self, self->to != self->from ? row : NULL);
}

static void
cancel_cb (Reorder *self)
{
  self->dragging = FALSE;
  set_target (self, NULL);
}

static void
end_cb (Reorder *self)
{
  gboolean moves = self->target != NULL;

  cancel_cb (self);
  if (moves)
    self->move (self->owner, self->from, self->to);
}

void
rw_allow_reordering (gpointer container, RwFindRowFunc find, RwMoveRowFunc move, gpointer owner)
{
  GtkGesture *drag = gtk_gesture_drag_new ();
  Reorder *self = g_new (Reorder, 1);

  *self = (Reorder){ .find = find, .move = move, .owner = owner };
  g_object_weak_ref (G_OBJECT (drag), reorder_free, self);
  gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (drag), GTK_PHASE_CAPTURE);
  g_signal_connect (drag, "drag-begin", G_CALLBACK (begin_cb), self);
  g_signal_connect (drag, "drag-update", G_CALLBACK (update_cb), self);
  g_signal_connect_swapped (drag, "cancel", G_CALLBACK (cancel_cb), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (end_cb), self);
  gtk_widget_add_controller (container, GTK_EVENT_CONTROLLER (drag));
}
