/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Has the toolkit's compound controls pass their names on to the parts that take the focus. GTK 4.8
 * calls those parts by their types, such as "GtkToggleButton". */
void rw_accessibility_init (void);

/* Names the row or cell of a list view that holds @content, once that is bound. */
void rw_accessibility_name_row (gpointer content, const char *name);
