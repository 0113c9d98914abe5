/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/widgets/rw-lists.h"
#include "app/widgets/rw-scrolling.h"
#include "app/widgets/rw-widgets.h"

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

GtkWidget *
rw_boxed_list_new (void)
{
  GtkWidget *list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);

  gtk_widget_add_css_class (list, "boxed-list");
  /* Its rows have names. Without this, a screen reader would read out the name of its type. */
  rw_set_accessible_name (list, "");
  return list;
}

GtkWidget *
rw_action_row_new (const char *title, const char *subtitle)
{
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, NULL);

  g_object_set (row, "title", title, "subtitle", subtitle != NULL ? subtitle : "", NULL);
  return row;
}

void
rw_list_box_follow_entry (GtkListBox *list)
{
  for (GtkWidget *row = gtk_widget_get_first_child (GTK_WIDGET (list)); row != NULL;
       row = gtk_widget_get_next_sibling (row))
    gtk_widget_set_focusable (row, FALSE);
  gtk_list_box_select_row (list, gtk_list_box_get_row_at_index (list, 0));
}

gboolean
rw_list_box_follow_key (GtkListBox *list, guint key)
{
  GtkListBoxRow *row = gtk_list_box_get_selected_row (list);

  if (row == NULL || (key != GDK_KEY_Up && key != GDK_KEY_Down))
    return FALSE;

  row = gtk_list_box_get_row_at_index (
      list, MAX (0, gtk_list_box_row_get_index (row) + (key == GDK_KEY_Up ? -1 : 1)));
  if (row != NULL)
    {
      gtk_list_box_select_row (list, row);
      rw_scroll_into_view (GTK_WIDGET (row));
    }
  return TRUE;
}

void
rw_drop_down_set_labels (GtkDropDown *drop_down, const char *const *labels)
{
  GtkStringList *list = GTK_STRING_LIST (gtk_drop_down_get_model (drop_down));
  guint i = 0;

  while (labels[i] != NULL && g_strcmp0 (labels[i], gtk_string_list_get_string (list, i)) == 0)
    i++;
  if (labels[i] != NULL || gtk_string_list_get_string (list, i) != NULL)
    gtk_string_list_splice (list, i, g_list_model_get_n_items (G_LIST_MODEL (list)) - i,
                            labels + i);
}

/* GTK 4.8 steps by the length of a line, for ever if that is still zero. */
static gboolean
move_cursor (GtkWidget *box, GtkMovementStep step, int count, gboolean extend, gboolean modify)
{
  GtkWidget *current = gtk_widget_get_focus_child (box);
  gboolean handled = TRUE;

  if (current != NULL && gtk_widget_get_width (current) > 0)
    g_signal_chain_from_overridden_handler (box, step, count, extend, modify, &handled);
  return handled;
}

void
rw_flow_boxes_init (void)
{
  g_autoptr (GTypeClass) box_class = g_type_class_ref (GTK_TYPE_FLOW_BOX);

  g_signal_override_class_handler ("move-cursor", G_TYPE_FROM_CLASS (box_class),
                                   G_CALLBACK (move_cursor));
}
