/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* (transfer none): @model, made fit for a selection model. Call this before anything else watches
 * it. GTK 4.8 drops the wrong rows if a removal of several items starts far above those in sight,
 * and rows then show other items than they stand for. So such a change is told from the top. */
GListModel *rw_list_for_view (gpointer model);
void rw_list_view_reveal (GtkListView *view, guint position);
/* Use this to turn incremental filtering off. GTK 4.8 finishes a filtering that is under way
 * without signalling the items that it adds, and a list view then crashes. */
void rw_filter_list_set_incremental (GtkFilterListModel *model, gboolean incremental);
