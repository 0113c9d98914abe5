/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/widgets/rw-menus.h"

void
rw_menu_append_plain (GMenu *menu, const char *label, const char *action, GVariant *target)
{
  g_autoptr (GString) plain = g_string_new (label);

  g_string_replace (plain, "_", "__", 0);

  g_autoptr (GMenuItem) item = g_menu_item_new (plain->str, NULL);
  g_menu_item_set_action_and_target_value (item, action, target);
  g_menu_append_item (menu, item);
}

static gboolean
unparent_cb (gpointer popover)
{
  gtk_widget_unparent (popover);
  return G_SOURCE_REMOVE;
}

/* The item's action runs after the menu has closed, and still needs its place among the widgets. */
static void
menu_closed_cb (GtkWidget *popover)
{
  g_idle_add_full (G_PRIORITY_DEFAULT_IDLE, unparent_cb, g_object_ref (popover), g_object_unref);
}

void
rw_pop_up_menu (gpointer widget, GMenuModel *menu, double x, double y)
{
  GtkWidget *popover = gtk_popover_menu_new_from_model (menu);

  g_object_set (popover, "has-arrow", FALSE, "halign", GTK_ALIGN_START, "pointing-to",
                &(GdkRectangle){ (int) x, (int) y, 1, 1 }, NULL);
  gtk_widget_set_parent (popover, widget);
  g_signal_connect (popover, "closed", G_CALLBACK (menu_closed_cb), NULL);
  g_signal_connect_object (widget, "destroy", G_CALLBACK (gtk_widget_unparent), popover,
                           G_CONNECT_SWAPPED);
  gtk_popover_popup (GTK_POPOVER (popover));
}
