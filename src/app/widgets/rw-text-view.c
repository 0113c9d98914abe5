/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/widgets/rw-text-view.h"
#include "app/widgets/rw-scrolling.h"
#include "app/widgets/rw-widgets.h"

struct _RwTextView
{
  GtkTextView parent_instance;
};

G_DEFINE_FINAL_TYPE (RwTextView, rw_text_view, GTK_TYPE_TEXT_VIEW)

void
rw_lay_out_scroll_bars (GtkWidget *view)
{
  GtkScrolledWindow *scroller = GTK_SCROLLED_WINDOW (gtk_widget_get_parent (view));

  rw_allocate_again (gtk_scrolled_window_get_hscrollbar (scroller));
  rw_allocate_again (gtk_scrolled_window_get_vscrollbar (scroller));
}

void
rw_stop_scrolling (GtkWidget *view)
{
  rw_end_scrolling (gtk_scrollable_get_hadjustment (GTK_SCROLLABLE (view)));
  rw_end_scrolling (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (view)));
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
