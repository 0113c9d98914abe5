/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/widgets/rw-scrolling.h"

static gboolean
scroll_tick_cb (GtkWidget *widget, GdkFrameClock *clock, gpointer frames_left)
{
  GtkWidget *viewport = gtk_widget_get_ancestor (widget, GTK_TYPE_VIEWPORT);
  graphene_rect_t bounds;

  /* A tick comes before its frame's layout, so the second one sees the widget in its place. */
  if (--*(int *) frames_left > 0)
    return G_SOURCE_CONTINUE;

  if (viewport != NULL && gtk_widget_compute_bounds (widget, viewport, &bounds))
    {
      GtkAdjustment *adjustment = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (viewport));
      double top = gtk_adjustment_get_value (adjustment) + bounds.origin.y;

      gtk_adjustment_clamp_page (adjustment, top - 6, top + bounds.size.height + 6);
    }
  return G_SOURCE_REMOVE;
}

void
rw_scroll_into_view (GtkWidget *widget)
{
  gtk_widget_add_tick_callback (widget, scroll_tick_cb, g_memdup2 (&(int){ 2 }, sizeof (int)),
                                g_free);
}

void
rw_end_scrolling (GtkAdjustment *adjustment)
{
  gtk_adjustment_set_value (adjustment, gtk_adjustment_get_value (adjustment));
}
