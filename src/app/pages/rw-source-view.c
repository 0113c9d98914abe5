/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/pages/rw-source-view.h"

struct _RwSourceView
{
  GtkSourceView parent_instance;
};

G_DEFINE_FINAL_TYPE (RwSourceView, rw_source_view, GTK_SOURCE_TYPE_VIEW)

static gboolean
thaw_cb (gpointer adjustment)
{
  g_object_thaw_notify (adjustment);
  return G_SOURCE_REMOVE;
}

static void
freeze_for_frame (GtkAdjustment *adjustment)
{
  g_object_freeze_notify (G_OBJECT (adjustment));
  g_idle_add_full (G_PRIORITY_HIGH, thaw_cb, g_object_ref (adjustment), g_object_unref);
}

/* A source view highlights its text as it draws it, and then updates its adjustments. The scroll
 * bars would ask for a new layout in the middle of the frame, and be missing from it. */
static void
rw_source_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  freeze_for_frame (gtk_scrollable_get_hadjustment (GTK_SCROLLABLE (widget)));
  freeze_for_frame (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (widget)));

  GTK_WIDGET_CLASS (rw_source_view_parent_class)->snapshot (widget, snapshot);
}

static void
rw_source_view_class_init (RwSourceViewClass *klass)
{
  GTK_WIDGET_CLASS (klass)->snapshot = rw_source_view_snapshot;
}

static void
rw_source_view_init (RwSourceView *self)
{
}
