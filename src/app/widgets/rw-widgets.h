/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

/* What applies to any widget. */

#define RW_UI_PATH "/io/github/rulewright/Rulewright/ui/"

/* Sets the accessible name of a button, which is also its tooltip. */
void rw_name_button (GtkWidget *button, const char *name);
/* (nullable): the first widget of @type within @widget that is not hidden. */
gpointer rw_find_descendant (gpointer widget, GType type);
void rw_set_accessible_name (gpointer widget, const char *name);
void rw_set_css_class (gpointer widget, const char *css_class, gboolean present);
/* For a widget that has no other tooltip. Unlike GTK's, it costs no trip to the display server. */
void rw_set_tooltip (gpointer widget, const char *text);
/* Hides a child of a box now, and destroys it once the current event is over, so that the caller
 * may be a handler of a widget within it. */
void rw_box_remove_later (GtkWidget *child);
/* The same for all children. */
void rw_box_clear (GtkBox *box);
/* A colour of the style sheet, such as "accent_color". */
GdkRGBA rw_widget_get_named_colour (gpointer widget, const char *name);
/* Lays @widget out again at the size that it has, if it shows. */
void rw_allocate_again (GtkWidget *widget);
