/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* A label that starts at the left and wraps, with a style class (nullable). */
GtkWidget *rw_label_new (const char *text, const char *css_class);
/* The same on one line, cut short where it does not fit. */
GtkWidget *rw_line_label_new (const char *text, const char *css_class);
/* Shows @text, or hides @label for NULL. It does nothing if that shows already, where GTK would lay
 * the text out again. */
void rw_label_show (gpointer label, const char *text);
/* Lets the handlers of "activate-link" that are connected after this run once the click is over.
 * GTK crashes if the text of a label changes during a click on one of its links. */
void rw_label_defer_links (GtkWidget *label);
