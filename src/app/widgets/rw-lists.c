/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/widgets/rw-lists.h"

static void
widen_change_cb (GListModel *model, guint position, guint removed, guint added)
{
  if (position == 0 || removed <= 1)
    return;

  g_signal_stop_emission_by_name (model, "items-changed");
  g_list_model_items_changed (model, 0, position + removed, position + added);
}

GListModel *
rw_list_for_view (gpointer model)
{
  g_signal_connect (model, "items-changed", G_CALLBACK (widen_change_cb), NULL);
  return G_LIST_MODEL (model);
}

void
rw_list_view_reveal (GtkListView *view, guint position)
{
  gtk_widget_activate_action (GTK_WIDGET (view), "list.scroll-to-item", "u", position);
}

static void
set_true_cb (gboolean *flag)
{
  *flag = TRUE;
}

void
rw_filter_list_set_incremental (GtkFilterListModel *model, gboolean incremental)
{
  /* GTK 4.8 cannot finish without a filter. */
  if (!incremental && gtk_filter_list_model_get_filter (model) == NULL)
    return;

  guint n_before = g_list_model_get_n_items (G_LIST_MODEL (model));
  gboolean signalled = FALSE;
  gulong handler =
      g_signal_connect_swapped (model, "items-changed", G_CALLBACK (set_true_cb), &signalled);

  gtk_filter_list_model_set_incremental (model, incremental);
  g_signal_handler_disconnect (model, handler);

  guint n_after = g_list_model_get_n_items (G_LIST_MODEL (model));
  if (n_after != n_before && !signalled)
    g_list_model_items_changed (G_LIST_MODEL (model), 0, n_before, n_after);
}
