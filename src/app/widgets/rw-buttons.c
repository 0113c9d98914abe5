/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/widgets/rw-buttons.h"
#include "app/widgets/rw-labels.h"
#include "app/widgets/rw-widgets.h"

GtkWidget *
rw_icon_button_new (const char *icon_name, const char *tooltip)
{
  GtkWidget *button = gtk_button_new_from_icon_name (icon_name);

  gtk_widget_add_css_class (button, "flat");
  gtk_widget_set_valign (button, GTK_ALIGN_CENTER);
  rw_name_button (button, tooltip);
  return button;
}

GtkWidget *
rw_small_button_new (const char *icon_name)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "icon-name", icon_name, "has-frame", FALSE,
                                    "valign", GTK_ALIGN_CENTER, NULL);

  gtk_widget_add_css_class (button, "small");
  return button;
}

GtkWidget *
rw_fix_button_new (void)
{
  GtkWidget *label = rw_line_label_new (NULL, NULL);
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "child", label, "valign", GTK_ALIGN_CENTER, NULL);

  gtk_label_set_max_width_chars (GTK_LABEL (label), 30);
  gtk_widget_add_css_class (button, "fix");
  return button;
}

void
rw_fix_button_set_label (GtkWidget *button, const char *label)
{
  GtkLabel *child = GTK_LABEL (gtk_button_get_child (GTK_BUTTON (button)));

  gtk_widget_set_visible (button, label != NULL);
  if (label == NULL)
    return;

  rw_label_show (child, label);
  gtk_label_set_width_chars (child, (int) MIN (g_utf8_strlen (label, -1), 12));
  rw_name_button (button, label);
}
