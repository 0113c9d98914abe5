/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/widgets/rw-popovers.h"
#include <gtk/gtk.h>

static void
scroll_to (GtkAdjustment *adjustment, float offset, float size)
{
  double start = gtk_adjustment_get_value (adjustment) + offset;

  gtk_adjustment_clamp_page (adjustment, start, start + size);
  /* This ends any scrolling that is under way. */
  gtk_adjustment_set_value (adjustment, gtk_adjustment_get_value (adjustment));
}

static void
reveal (GtkWidget *anchor, GtkWidget *viewport)
{
  graphene_rect_t bounds, view;
  GtkAllocation allocation;

  if (!gtk_widget_compute_bounds (anchor, viewport, &bounds)
      || !gtk_widget_compute_bounds (viewport, viewport, &view)
      || graphene_rect_intersection (&bounds, &view, NULL))
    return;

  scroll_to (gtk_scrollable_get_hadjustment (GTK_SCROLLABLE (viewport)), bounds.origin.x,
             bounds.size.width);
  scroll_to (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (viewport)), bounds.origin.y,
             bounds.size.height);

  /* The popover is placed before the next layout would move the button. */
  gtk_widget_get_allocation (viewport, &allocation);
  gtk_widget_measure (viewport, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
  gtk_widget_size_allocate (viewport, &allocation, -1);
}

/* A key can open the popover of a button that is scrolled out of view. If that button lies beyond
 * the screen, GTK 4.8 finds no monitor for the popover, and places it by uninitialised memory. */
static void
show_popover (GtkWidget *popover)
{
  GtkWidget *anchor = gtk_widget_get_parent (popover);

  for (GtkWidget *above = anchor; above != NULL && !GTK_IS_NATIVE (above);
       above = gtk_widget_get_parent (above))
    if (GTK_IS_VIEWPORT (above))
      reveal (anchor, above);
  g_signal_chain_from_overridden_handler (popover);
}

/* The second press of a double click can reach a popover that the first click has closed. GTK 4.8
 * then sends the release there too, even if the popover is freed by then. It forgets a press only
 * on a widget that is unmapped after it, or turns insensitive. */
static void
unrealize_popover (GtkWidget *popover)
{
  if (gtk_widget_get_sensitive (popover)
      && (gtk_widget_get_state_flags (popover) & GTK_STATE_FLAG_ACTIVE))
    {
      gtk_widget_set_sensitive (popover, FALSE);
      gtk_widget_set_sensitive (popover, TRUE);
    }
  g_signal_chain_from_overridden_handler (popover);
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
