/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/widgets/rw-popovers.h"
#include "app/widgets/rw-focus.h"
#include "app/widgets/rw-scrolling.h"
#include "app/widgets/rw-widgets.h"
#include <gtk/gtk.h>

/* (nullable): the nearest viewport around @widget, within the same surface. */
static GtkViewport *
find_viewport (gpointer widget)
{
  for (GtkWidget *above = gtk_widget_get_parent (widget); above != NULL && !GTK_IS_NATIVE (above);
       above = gtk_widget_get_parent (above))
    if (GTK_IS_VIEWPORT (above))
      return GTK_VIEWPORT (above);
  return NULL;
}

/* Goes by the adjustments, which are ahead of the layout. @bounds is where @anchor lies within the
 * content of @viewport. */
static gboolean
is_out_of_view (GtkWidget *anchor, GtkViewport *viewport, graphene_rect_t *bounds)
{
  GtkAdjustment *x = gtk_scrollable_get_hadjustment (GTK_SCROLLABLE (viewport));
  GtkAdjustment *y = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (viewport));
  graphene_rect_t view =
      GRAPHENE_RECT_INIT (gtk_adjustment_get_value (x), gtk_adjustment_get_value (y),
                          gtk_adjustment_get_page_size (x), gtk_adjustment_get_page_size (y));

  return gtk_widget_compute_bounds (anchor, gtk_viewport_get_child (viewport), bounds)
         && !graphene_rect_intersection (bounds, &view, NULL);
}

static void
scroll_to (GtkAdjustment *adjustment, float start, float size)
{
  gtk_adjustment_clamp_page (adjustment, start, start + size);
  rw_end_scrolling (adjustment);
}

static void
reveal (GtkWidget *anchor, GtkViewport *viewport)
{
  graphene_rect_t bounds;

  if (!is_out_of_view (anchor, viewport, &bounds))
    return;

  scroll_to (gtk_scrollable_get_hadjustment (GTK_SCROLLABLE (viewport)), bounds.origin.x,
             bounds.size.width);
  scroll_to (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (viewport)), bounds.origin.y,
             bounds.size.height);

  /* The popover is placed before the next layout would move the button. */
  rw_allocate_again (GTK_WIDGET (viewport));
}

static void
scrolled_cb (GtkWidget *popover)
{
  graphene_rect_t bounds;

  for (GtkViewport *viewport = gtk_widget_get_mapped (popover) ? find_viewport (popover) : NULL;
       viewport != NULL; viewport = find_viewport (viewport))
    if (is_out_of_view (gtk_widget_get_parent (popover), viewport, &bounds))
      gtk_popover_popdown (GTK_POPOVER (popover));
}

static void
watch_scrolling (GtkWidget *popover, GtkAdjustment *adjustment)
{
  g_signal_handlers_disconnect_by_func (adjustment, scrolled_cb, popover);
  g_signal_connect_object (adjustment, "value-changed", G_CALLBACK (scrolled_cb), popover,
                           G_CONNECT_SWAPPED);
}

/* After a layout, GTK makes up a motion in the window to see what has come under the pointer. GTK
 * 4.8 overlooks there a popover that is not modal, whose clicks then go to what lies beneath it. So
 * the last real motion, if it was in such a popover, is sent again. */
static gboolean
window_event_cb (GObject *controller, GdkEvent *event)
{
  if (gdk_event_get_event_type (event) != GDK_MOTION_NOTIFY)
    return GDK_EVENT_PROPAGATE;

  GdkSurface *surface = gdk_event_get_surface (event);
  GdkEvent *real = g_object_get_data (controller, "motion");
  gboolean handled = FALSE;

  if (gdk_event_get_time (event) != GDK_CURRENT_TIME)
    g_object_set_data_full (controller, "motion",
                            GDK_IS_POPUP (surface) ? gdk_event_ref (event) : NULL,
                            (GDestroyNotify) gdk_event_unref);
  else if (real != NULL && GDK_IS_TOPLEVEL (surface)
           && gdk_device_get_surface_at_position (gdk_event_get_device (event), NULL, NULL)
                  == gdk_event_get_surface (real))
    {
      gdk_event_ref (real);
      g_signal_emit_by_name (gdk_event_get_surface (real), "event", real, &handled);
      gdk_event_unref (real);
    }
  return handled;
}

static void
watch_pointer (GtkRoot *window)
{
  if (g_object_get_data (G_OBJECT (window), "pointer-watcher") == NULL)
    g_object_set_data (G_OBJECT (window), "pointer-watcher",
                       rw_capture_events (window, G_CALLBACK (window_event_cb), NULL));
}

/* GTK 4.8 finds no monitor for a popover whose button lies beyond the screen, and places it by
 * uninitialised memory. So a button that a key has pressed comes into view first, and a popover
 * closes when its button scrolls away. */
static void
show_popover (GtkWidget *popover)
{
  if (!gtk_popover_get_autohide (GTK_POPOVER (popover)) && gtk_widget_get_root (popover) != NULL)
    watch_pointer (gtk_widget_get_root (popover));
  for (GtkViewport *viewport = find_viewport (popover); viewport != NULL;
       viewport = find_viewport (viewport))
    {
      reveal (gtk_widget_get_parent (popover), viewport);
      watch_scrolling (popover, gtk_scrollable_get_hadjustment (GTK_SCROLLABLE (viewport)));
      watch_scrolling (popover, gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (viewport)));
    }
  g_signal_chain_from_overridden_handler (popover);
}

/* GTK 4.8 can go on sending input to a popover that is gone, until that turns insensitive. One that
 * goes while it is open keeps all input from every window. And a press or a motion can still reach
 * one that has just closed, which then keeps the pointer, even after it is freed. A tooltip that is
 * due would still be sought in it, too. */
static void
unrealize_popover (GtkWidget *popover)
{
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (popover));
  gboolean has_pointer =
      (gtk_widget_get_state_flags (popover) & (GTK_STATE_FLAG_ACTIVE | GTK_STATE_FLAG_PRELIGHT))
      != 0;

  if (gtk_widget_get_sensitive (popover) && (gtk_widget_get_visible (popover) || has_pointer))
    {
      gtk_widget_set_sensitive (popover, FALSE);
      gtk_widget_set_sensitive (popover, TRUE);
    }
  g_signal_chain_from_overridden_handler (popover);
  if (gtk_widget_get_mapped (window))
    gtk_widget_trigger_tooltip_query (window);
}

/* A menu that opens while all its items are disabled has no focus, which GTK 4.8 does not expect.
 */
static void
activate_default (GtkWidget *popover)
{
  if (gtk_root_get_focus (gtk_widget_get_root (popover)) != NULL)
    g_signal_chain_from_overridden_handler (popover);
}

void
rw_popovers_init (void)
{
  g_autoptr (GTypeClass) popover_class = g_type_class_ref (GTK_TYPE_POPOVER);

  g_signal_override_class_handler ("show", G_TYPE_FROM_CLASS (popover_class),
                                   G_CALLBACK (show_popover));
  g_signal_override_class_handler ("unrealize", G_TYPE_FROM_CLASS (popover_class),
                                   G_CALLBACK (unrealize_popover));
  g_signal_override_class_handler ("activate-default", G_TYPE_FROM_CLASS (popover_class),
                                   G_CALLBACK (activate_default));
}
