/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

/* Keeps an arrow key from freezing the program in a #GtkFlowBox that is not laid out yet. */
void rw_flow_boxes_init (void);

/* (transfer none): @model, made fit for a selection model. Call this before anything else watches
 * it. GTK 4.8 drops the wrong rows if a removal of several items starts far above those in sight,
 * and rows then show other items than they stand for. So such a change is told from the top. */
GListModel *rw_list_for_view (gpointer model);
void rw_list_view_reveal (GtkListView *view, guint position);
/* Use this to turn incremental filtering off. GTK 4.8 finishes a filtering that is under way
 * without signalling the items that it adds, and a list view then crashes. */
void rw_filter_list_set_incremental (GtkFilterListModel *model, gboolean incremental);

GtkWidget *rw_boxed_list_new (void);
/* An AdwActionRow whose texts are no markup. @subtitle may be NULL. */
GtkWidget *rw_action_row_new (const char *title, const char *subtitle);
/* For a list of matches below an entry, once it is filled: selects the first row, and keeps the
 * focus out of all of them. */
void rw_list_box_follow_entry (GtkListBox *list);
/* Moves the selection for Up and Down, while the focus stays in an entry. Returns whether it did.
 */
gboolean rw_list_box_follow_key (GtkListBox *list, guint key);
/* Gives the #GtkStringList of @drop_down these @labels, unless it has them already. */
void rw_drop_down_set_labels (GtkDropDown *drop_down, const char *const *labels);
