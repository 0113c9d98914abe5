/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/**
 * RwRowPool:
 *
 * The rows of a short list whose contents change. A row is made once and then shows whatever comes
 * to be at its index; rows that are not needed are hidden, never destroyed. So a change to the mod
 * cannot take away the row that is being clicked or focused, or whose handler caused the change.
 */
typedef struct _RwRowPool RwRowPool;

/* Makes row number @index, and adds it to its container after the others. */
typedef GtkWidget *(*RwCreateRowFunc) (gpointer owner, guint index);

/* (transfer none): the pool lasts until the object @owner is disposed. */
RwRowPool *rw_row_pool_new (gpointer owner, RwCreateRowFunc create);

/* Shows the first @length rows. Returns whether it hid the one with the focus, which the caller
 * should then move. */
gboolean rw_row_pool_set_length (RwRowPool *self, guint length);
guint rw_row_pool_get_length (RwRowPool *self);
gpointer rw_row_pool_get (RwRowPool *self, guint index);
/* Finds the shown row that is @widget (nullable), or holds it. */
gboolean rw_row_pool_find (RwRowPool *self, gpointer widget, guint *index);
