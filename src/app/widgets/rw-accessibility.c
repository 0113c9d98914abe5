/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/widgets/rw-accessibility.h"
#include "app/widgets/rw-widgets.h"
#include <glib/gi18n.h>

static void
label_by (GtkWidget *widget, GtkWidget *label)
{
  if (widget != NULL && label != NULL)
    gtk_accessible_update_relation (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY,
                                    label, NULL, -1);
}

static void
describe_choice (GtkDropDown *drop_down)
{
  gpointer item = gtk_drop_down_get_selected_item (drop_down);

  gtk_accessible_update_property (
      GTK_ACCESSIBLE (gtk_widget_get_first_child (GTK_WIDGET (drop_down))),
      GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
      GTK_IS_STRING_OBJECT (item) ? gtk_string_object_get_string (item) : "", -1);
}

static void
name_drop_down (GtkWidget *drop_down)
{
  label_by (gtk_widget_get_first_child (drop_down), drop_down);
  g_signal_handlers_disconnect_by_func (drop_down, describe_choice, NULL);
  g_signal_connect (drop_down, "notify::selected-item", G_CALLBACK (describe_choice), NULL);
  describe_choice (GTK_DROP_DOWN (drop_down));
}

static gboolean
is_choice (GtkWidget *row)
{
  return GTK_IS_LIST_VIEW (gtk_widget_get_parent (row))
         && (gtk_widget_get_ancestor (row, GTK_TYPE_DROP_DOWN) != NULL
             || gtk_widget_get_ancestor (row, ADW_TYPE_COMBO_ROW) != NULL);
}

static gboolean
closes_toast (GtkWidget *widget)
{
  GtkWidget *parent = gtk_widget_get_parent (widget);

  return GTK_IS_BUTTON (widget) && gtk_button_get_icon_name (GTK_BUTTON (widget)) != NULL
         && g_str_equal (gtk_widget_get_css_name (parent), "toast");
}

static gboolean
realize_hook (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  GtkWidget *widget = g_value_get_object (values);

  if (GTK_IS_DROP_DOWN (widget))
    name_drop_down (widget);
  else if (is_choice (widget)
           || (GTK_IS_MENU_BUTTON (widget)
               && gtk_menu_button_get_label (GTK_MENU_BUTTON (widget)) != NULL))
    label_by (widget, rw_find_descendant (widget, GTK_TYPE_LABEL));
  else if (ADW_IS_ENTRY_ROW (widget))
    rw_set_accessible_name (gtk_editable_get_delegate (GTK_EDITABLE (widget)),
                            adw_preferences_row_get_title (ADW_PREFERENCES_ROW (widget)));
  else if (closes_toast (widget))
    rw_set_accessible_name (widget, _ ("Dismiss"));
  else if (ADW_IS_PREFERENCES_WINDOW (gtk_widget_get_root (widget))
           && (GTK_IS_TOGGLE_BUTTON (widget) || GTK_IS_SEARCH_ENTRY (widget)))
    rw_set_accessible_name (widget, _ ("Search"));
  return G_SOURCE_CONTINUE;
}

void
rw_accessibility_init (void)
{
  g_autoptr (GTypeClass) widget_class = g_type_class_ref (GTK_TYPE_WIDGET);

  g_signal_add_emission_hook (g_signal_lookup ("realize", G_TYPE_FROM_CLASS (widget_class)), 0,
                              realize_hook, NULL, NULL);
}

void
rw_accessibility_name_row (gpointer content, const char *name)
{
  GtkWidget *row = gtk_widget_get_parent (content);

  if (row != NULL)
    rw_set_accessible_name (row, name);
}
