/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* (nullable): the row that is or holds the widget @picked, and its @index. */
typedef GtkWidget *(*RwFindRowFunc) (gpointer owner, GtkWidget *picked, guint *index);
typedef void (*RwMoveRowFunc) (gpointer owner, guint from, guint to);

/* Lets the user drag the rows within @container onto each other. The row under the pointer gets the
 * style class "drop-before" or "drop-after". @owner must outlive @container. */
void rw_allow_reordering (gpointer container, RwFindRowFunc find, RwMoveRowFunc move,
                          gpointer owner);
