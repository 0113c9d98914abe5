/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Connects a "key-pressed" @handler, which gets @owner first, for keys that no child has used. */
void rw_add_key_handler (gpointer widget, GCallback handler, gpointer owner);
/* Whether @widget, or something within it, has the window's focus. */
gboolean rw_holds_focus (gpointer widget);
/* Use this where @widget may hold the focus. GTK takes it away only once the widget is insensitive,
 * when it no longer gets the event: the cursor of an entry would go on blinking. */
void rw_set_sensitive (gpointer widget, gboolean sensitive);
/* Gives the focus to @widget, or else to the first control within it. */
gboolean rw_focus_into (gpointer widget);
/* A #GtkWidgetClass.focus for a pane with a grab_focus of its own, through which Tab would
 * otherwise enter it and so pass over its first controls. */
gboolean rw_focus_in_order (GtkWidget *widget, GtkDirectionType direction);

/* (transfer none): a controller whose "event" @handler sees all events for @widget and what it
 * holds, popovers too, before they do. */
GtkEventController *rw_capture_events (gpointer widget, GCallback handler, gpointer data);
/* Calls @clicked with @widget, which is not on the screen yet, for each press anywhere in its
 * window while it shows. Much of a window takes no focus, so a list of suggestions needs this to
 * close. */
void rw_watch_window_clicks (gpointer widget, GCallback clicked);
