/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/widgets/rw-source-view.h"
#include "app/widgets/rw-text-view.h"

struct _RwSourceView
{
  GtkSourceView parent_instance;

  guint scroll_source;
};

G_DEFINE_FINAL_TYPE (RwSourceView, rw_source_view, GTK_SOURCE_TYPE_VIEW)

static gboolean
scroll_cb (gpointer view)
{
  RW_SOURCE_VIEW (view)->scroll_source = 0;
  gtk_text_view_scroll_to_mark (view, gtk_text_buffer_get_insert (gtk_text_view_get_buffer (view)),
                                0, TRUE, 0.9, 0.3);
  return G_SOURCE_REMOVE;
}

/* A text view guesses the height of the lines that it has not laid out, and would scroll to where
 * it guesses the cursor. It lays them out at a higher priority than this. */
void
rw_source_view_scroll_to_cursor (RwSourceView *self)
{
  if (self->scroll_source == 0 && gtk_widget_get_mapped (GTK_WIDGET (self)))
    self->scroll_source =
        g_idle_add_full (GTK_TEXT_VIEW_PRIORITY_VALIDATE + 1, scroll_cb, self, NULL);
}

static void
rw_source_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  GTK_WIDGET_CLASS (rw_source_view_parent_class)->snapshot (widget, snapshot);
  rw_lay_out_scroll_bars (widget);
}

static void
rw_source_view_unmap (GtkWidget *widget)
{
  g_clear_handle_id (&RW_SOURCE_VIEW (widget)->scroll_source, g_source_remove);
  rw_stop_scrolling (widget);
  GTK_WIDGET_CLASS (rw_source_view_parent_class)->unmap (widget);
}

/* The gutter follows the pointer to light up the line under it, which nothing here shows. In a drag
 * that leaves the view, GtkSourceView 5.6 then asks for a line that is not in view. */
static void
rw_source_view_constructed (GObject *object)
{
  G_OBJECT_CLASS (rw_source_view_parent_class)->constructed (object);

  GtkWidget *gutter =
      GTK_WIDGET (gtk_source_view_get_gutter (GTK_SOURCE_VIEW (object), GTK_TEXT_WINDOW_LEFT));
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (gutter);

  for (guint i = g_list_model_get_n_items (controllers); i > 0; i--)
    {
      g_autoptr (GtkEventController) controller = g_list_model_get_item (controllers, i - 1);

      if (GTK_IS_EVENT_CONTROLLER_MOTION (controller))
        gtk_widget_remove_controller (gutter, controller);
    }
}

static void
rw_source_view_class_init (RwSourceViewClass *klass)
{
  G_OBJECT_CLASS (klass)->constructed = rw_source_view_constructed;
  GTK_WIDGET_CLASS (klass)->snapshot = rw_source_view_snapshot;
  GTK_WIDGET_CLASS (klass)->unmap = rw_source_view_unmap;
}

static void
rw_source_view_init (RwSourceView *self)
{
}
