/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/widgets/rw-lost-layouts.h"
#include "app/widgets/rw-widgets.h"

/* Only such a widget reports the very allocation that it was given. */
static gboolean
fills_its_allocation (GtkWidget *widget)
{
  return gtk_widget_get_halign (widget) == GTK_ALIGN_FILL
         && gtk_widget_get_valign (widget) == GTK_ALIGN_FILL
         && gtk_widget_get_margin_start (widget) == 0 && gtk_widget_get_margin_end (widget) == 0
         && gtk_widget_get_margin_top (widget) == 0 && gtk_widget_get_margin_bottom (widget) == 0;
}

static gboolean
has_room (GtkWidget *widget, const GtkAllocation *allocation)
{
  int width, height;

  gtk_widget_measure (widget, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
  if (width > allocation->width)
    return FALSE;
  gtk_widget_measure (widget, GTK_ORIENTATION_VERTICAL, allocation->width, &height, NULL, NULL,
                      NULL);
  return height <= allocation->height;
}

/* Goes through the panes, down to what scrolls. GTK passes over each whose layout is current. */
static void
recover (GtkWidget *widget)
{
  GtkAllocation allocation;

  if (gtk_widget_get_first_child (widget) == NULL || !gtk_widget_get_mapped (widget)
      || GTK_IS_NATIVE (widget) || GTK_IS_BUTTON (widget) || !fills_its_allocation (widget))
    return;

  gtk_widget_get_allocation (widget, &allocation);
  if (has_room (widget, &allocation))
    rw_allocate_again (widget);

  if (!GTK_IS_SCROLLABLE (widget))
    for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
         child = gtk_widget_get_next_sibling (child))
      recover (child);
}

static GtkSizeRequestMode
find_request_mode (GtkWidget *widget)
{
  GtkLayoutManager *manager = gtk_widget_get_layout_manager (widget);

  return manager != NULL ? gtk_layout_manager_get_request_mode (manager)
                         : GTK_WIDGET_GET_CLASS (widget)->get_request_mode (widget);
}

/* A container's mode follows from its children's, so they come first. */
static void
refresh_request_modes (GtkWidget *widget)
{
  if (gtk_widget_get_first_child (widget) == NULL || !gtk_widget_get_mapped (widget))
    return;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    refresh_request_modes (child);
  if (gtk_widget_get_request_mode (widget) != find_request_mode (widget))
    gtk_widget_queue_resize (widget);
}

static void
layout_cb (GtkWidget *content)
{
  recover (content);
  refresh_request_modes (content);
}

static void
realize_cb (GtkWidget *content)
{
  g_signal_connect_object (gtk_widget_get_frame_clock (content), "layout", G_CALLBACK (layout_cb),
                           content, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

void
rw_recover_lost_layouts (GtkWidget *content)
{
  g_signal_connect_after (content, "realize", G_CALLBACK (realize_cb), NULL);
}
