/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/widgets/rw-focus.h"

void
rw_add_key_handler (gpointer widget, GCallback handler, gpointer owner)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  g_signal_connect_object (keys, "key-pressed", handler, owner, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (widget, keys);
}

gboolean
rw_holds_focus (gpointer widget)
{
  GtkRoot *root = gtk_widget_get_root (widget);
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;

  return focus != NULL && (focus == widget || gtk_widget_is_ancestor (focus, widget));
}

void
rw_set_sensitive (gpointer widget, gboolean sensitive)
{
  if (!sensitive && rw_holds_focus (widget))
    gtk_root_set_focus (gtk_widget_get_root (widget), NULL);
  gtk_widget_set_sensitive (widget, sensitive);
}

gboolean
rw_focus_into (gpointer widget)
{
  if (gtk_widget_get_root (widget) == NULL)
    return FALSE;
  return gtk_widget_grab_focus (widget) || rw_holds_focus (widget)
         || gtk_widget_child_focus (widget, GTK_DIR_TAB_FORWARD);
}

gboolean
rw_focus_in_order (GtkWidget *widget, GtkDirectionType direction)
{
  GtkWidget *child = gtk_widget_get_focus_child (widget);
  gboolean forward = direction == GTK_DIR_TAB_FORWARD;

  if (!forward && direction != GTK_DIR_TAB_BACKWARD)
    return child != NULL && gtk_widget_child_focus (child, direction);

  if (child == NULL)
    child = forward ? gtk_widget_get_first_child (widget) : gtk_widget_get_last_child (widget);
  while (child != NULL && !gtk_widget_child_focus (child, direction))
    child = forward ? gtk_widget_get_next_sibling (child) : gtk_widget_get_prev_sibling (child);
  return child != NULL;
}

GtkEventController *
rw_capture_events (gpointer widget, GCallback handler, gpointer data)
{
  GtkEventController *events = gtk_event_controller_legacy_new ();

  gtk_event_controller_set_propagation_phase (events, GTK_PHASE_CAPTURE);
  gtk_event_controller_set_propagation_limit (events, GTK_LIMIT_NONE);
  g_signal_connect (events, "event", handler, data);
  gtk_widget_add_controller (widget, events);
  return events;
}

static gboolean
window_event_cb (GObject *controller, GdkEvent *event, GtkWidget *widget)
{
  void (*clicked) (GtkWidget *) = g_object_get_data (G_OBJECT (widget), "window-clicked");

  if (gdk_event_get_event_type (event) == GDK_BUTTON_PRESS
      && gdk_event_get_surface (event) == gtk_native_get_surface (gtk_widget_get_native (widget)))
    clicked (widget);
  return GDK_EVENT_PROPAGATE;
}

static void
start_watching_cb (GtkWidget *widget)
{
  GtkEventController *events =
      rw_capture_events (gtk_widget_get_native (widget), G_CALLBACK (window_event_cb), widget);

  g_object_set_data (G_OBJECT (widget), "window-events", events);
}

static void
stop_watching_cb (GObject *widget)
{
  GtkEventController *events = g_object_steal_data (widget, "window-events");

  gtk_widget_remove_controller (gtk_event_controller_get_widget (events), events);
}

void
rw_watch_window_clicks (gpointer widget, GCallback clicked)
{
  g_object_set_data (widget, "window-clicked", clicked);
  g_signal_connect (widget, "map", G_CALLBACK (start_watching_cb), NULL);
  g_signal_connect (widget, "unmap", G_CALLBACK (stop_watching_cb), NULL);
}
