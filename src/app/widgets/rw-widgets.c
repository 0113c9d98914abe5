/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/widgets/rw-widgets.h"

static GQuark
tooltip_quark (void)
{
  return g_quark_from_static_string ("rw-tooltip");
}

static gboolean
query_tooltip_cb (GObject *widget, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  const char *text = g_object_get_qdata (widget, tooltip_quark ());

  gtk_tooltip_set_text (tooltip, text);
  return text != NULL;
}

/* GTK asks the display server where the pointer is whenever a widget is given a tooltip's text. */
static void
keep_tooltip (GtkWidget *widget, const char *text)
{
  if (text != NULL && !gtk_widget_get_has_tooltip (widget))
    {
      gtk_widget_set_has_tooltip (widget, TRUE);
      g_signal_connect (widget, "query-tooltip", G_CALLBACK (query_tooltip_cb), NULL);
    }
  g_object_set_qdata_full (G_OBJECT (widget), tooltip_quark (), g_strdup (text), g_free);
}

void
rw_name_button (GtkWidget *button, const char *name)
{
  keep_tooltip (button, name);
  rw_set_accessible_name (button, name);
}

gpointer
rw_find_descendant (gpointer widget, GType type)
{
  gpointer found = NULL;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    if (gtk_widget_get_visible (child) && gtk_widget_get_child_visible (child))
      found = G_TYPE_CHECK_INSTANCE_TYPE (child, type) ? child : rw_find_descendant (child, type);
  return found;
}

void
rw_set_accessible_name (gpointer widget, const char *name)
{
  gtk_accessible_update_property (widget, GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

void
rw_set_css_class (gpointer widget, const char *css_class, gboolean present)
{
  if (present)
    gtk_widget_add_css_class (widget, css_class);
  else
    gtk_widget_remove_css_class (widget, css_class);
}

void
rw_set_tooltip (gpointer widget, const char *text)
{
  if (g_strcmp0 (g_object_get_qdata (widget, tooltip_quark ()), text) == 0)
    return;

  keep_tooltip (widget, text);
  gtk_accessible_update_property (widget, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  text != NULL ? text : "", -1);
}

static gboolean
remove_cb (gpointer child)
{
  if (gtk_widget_get_parent (child) != NULL)
    gtk_box_remove (GTK_BOX (gtk_widget_get_parent (child)), child);
  return G_SOURCE_REMOVE;
}

void
rw_box_remove_later (GtkWidget *child)
{
  gtk_widget_set_visible (child, FALSE);
  g_idle_add_full (G_PRIORITY_HIGH, remove_cb, g_object_ref (child), g_object_unref);
}

void
rw_box_clear (GtkBox *box)
{
  for (GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (box)); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    rw_box_remove_later (child);
}

GdkRGBA
rw_widget_get_named_colour (gpointer widget, const char *name)
{
  GdkRGBA colour = { 0, 0, 0, 1 };

  gtk_style_context_lookup_color (gtk_widget_get_style_context (widget), name, &colour);
  return colour;
}

void
rw_allocate_again (GtkWidget *widget)
{
  GtkAllocation allocation;

  if (!gtk_widget_get_mapped (widget))
    return;

  gtk_widget_get_allocation (widget, &allocation);
  gtk_widget_measure (widget, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
  gtk_widget_size_allocate (widget, &allocation, -1);
}
