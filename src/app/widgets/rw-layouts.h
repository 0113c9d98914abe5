/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* A GtkBox whose children wrap like words. One that expands has a line to itself. */
GtkWidget *rw_wrap_box_new (void);
/* Makes @box such a one. */
void rw_box_set_wrapping (GtkBox *box);
/* A box that wraps in columns of equal width, of which each child takes as many as it needs. */
GtkWidget *rw_column_box_new (void);

/* A box in which the first child that expands, which it must have, takes what the others leave.
 * Unlike a plain one, it measures a child that wraps only once. */
GtkWidget *rw_line_box_new (void);
/* Makes @box such a one. */
void rw_box_set_line (GtkBox *box);
