/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* A flat icon button whose tooltip is also its accessible name. */
GtkWidget *rw_icon_button_new (const char *icon_name, const char *tooltip);
/* The same in the size of a caption. It has yet to be named. */
GtkWidget *rw_small_button_new (const char *icon_name);
/* A button that says what a repair does, in as much room as there is. It hides for a NULL @label.
 */
GtkWidget *rw_fix_button_new (void);
void rw_fix_button_set_label (GtkWidget *button, const char *label);
