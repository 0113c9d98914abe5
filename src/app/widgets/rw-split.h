/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/**
 * RwSplit:
 *
 * Two children with a handle between them. One is a pane, which keeps its size, and the other is
 * the content. Where the content would have too little room, the pane folds away, and revealing it
 * then lays it over the content. A child that is hidden leaves all the room to the other.
 *
 * Properties:
 * - "start" and "end" are the children, and "side" says where the pane is.
 * - "size" is the pane's, and "content-size" is the least that the content needs beside it.
 * - "pinned" is whether the pane shows where there is room for it.
 * - "revealed" is whether it shows now, and "folded" whether there is no room.
 */
#define RW_TYPE_SPLIT (rw_split_get_type ())
G_DECLARE_FINAL_TYPE (RwSplit, rw_split, RW, SPLIT, GtkWidget)

gboolean rw_split_get_revealed (RwSplit *self);
void rw_split_set_revealed (RwSplit *self, gboolean revealed);
gboolean rw_split_get_folded (RwSplit *self);
/* Takes away a pane that lies over the content. Returns whether there was one. */
gboolean rw_split_dismiss (RwSplit *self);
