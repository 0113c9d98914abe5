/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/widgets/rw-text-view.h"

struct _RwTextView
{
  GtkTextView parent_instance;
};

G_DEFINE_FINAL_TYPE (RwTextView, rw_text_view, GTK_TYPE_TEXT_VIEW)

static void
allocate_again (GtkWidget *widget)
{
  GtkAllocation allocation;

  if (!gtk_widget_get_mapped (widget))
    return;

  gtk_widget_get_allocation (widget, &allocation);
  gtk_widget_size_allocate (widget, &allocation, -1);
}

void
rw_lay_out_scroll_bars (GtkWidget *view)
{
  GtkScrolledWindow *scroller = GTK_SCROLLED_WINDOW (gtk_widget_get_parent (view));

  allocate_again (gtk_scrolled_window_get_hscrollbar (scroller));
  allocate_again (gtk_scrolled_window_get_vscrollbar (scroller));
}

void
rw_stop_scrolling (GtkWidget *view)
{
  GtkAdjustment *across = gtk_scrollable_get_hadjustment (GTK_SCROLLABLE (view));
  GtkAdjustment *down = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (view));

  gtk_adjustment_set_value (across, gtk_adjustment_get_value (across));
  gtk_adjustment_set_value (down, gtk_adjustment_get_value (down));
}

static void
rw_text_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  GTK_WIDGET_CLASS (rw_text_view_parent_class)->snapshot (widget, snapshot);
  rw_lay_out_scroll_bars (widget);
}

static void
rw_text_view_unmap (GtkWidget *widget)
{
  rw_stop_scrolling (widget);
  GTK_WIDGET_CLASS (rw_text_view_parent_class)->unmap (widget);
}

static void
rw_text_view_class_init (RwTextViewClass *klass)
{
  GTK_WIDGET_CLASS (klass)->snapshot = rw_text_view_snapshot;
  GTK_WIDGET_CLASS (klass)->unmap = rw_text_view_unmap;
}

static void
rw_text_view_init (RwTextView *self)
{
}
