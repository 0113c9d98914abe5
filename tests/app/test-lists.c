/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/widgets/rw-lists.h"
#include "rw-test-window.h"

#define N_ITEMS 1000

static void
bind_cb (GHashTable *bound, GtkListItem *item)
{
  gtk_list_item_set_child (
      item, gtk_label_new (gtk_string_object_get_string (gtk_list_item_get_item (item))));
  g_hash_table_add (bound, item);
}

/* Only some 200 rows around those in sight have widgets. The removal starts above these. */
static void
test_rows_follow_a_removal_from_far_above (void)
{
  g_autoptr (GHashTable) bound = g_hash_table_new (NULL, NULL);
  GtkStringList *list = gtk_string_list_new (NULL);
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();
  GtkWidget *window = gtk_window_new ();
  GtkWidget *scrolled = gtk_scrolled_window_new ();
  GHashTableIter iter;
  gpointer item;

  for (int i = 0; i < N_ITEMS; i++)
    gtk_string_list_take (list, g_strdup_printf ("%d", i));
  g_signal_connect_swapped (factory, "bind", G_CALLBACK (bind_cb), bound);
  g_signal_connect_swapped (factory, "unbind", G_CALLBACK (g_hash_table_remove), bound);

  GtkWidget *view = gtk_list_view_new (
      GTK_SELECTION_MODEL (gtk_no_selection_new (rw_list_for_view (list))), factory);
  gtk_scrolled_window_set_child (GTK_SCROLLED_WINDOW (scrolled), view);
  gtk_window_set_child (GTK_WINDOW (window), scrolled);
  gtk_window_present (GTK_WINDOW (window));
  rw_test_draw (window);
  rw_list_view_reveal (GTK_LIST_VIEW (view), 600);
  rw_test_draw (window);

  gtk_string_list_splice (list, 300, 250, NULL);

  g_assert_cmpuint (g_hash_table_size (bound), >, 0);
  g_hash_table_iter_init (&iter, bound);
  while (g_hash_table_iter_next (&iter, &item, NULL))
    g_assert_cmpstr (gtk_string_object_get_string (gtk_list_item_get_item (item)), ==,
                     gtk_string_list_get_string (list, gtk_list_item_get_position (item)));
  gtk_window_destroy (GTK_WINDOW (window));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  rw_test_start_application ();
  g_test_add_func ("/lists/rows-follow-a-removal-from-far-above",
                   test_rows_follow_a_removal_from_far_above);
  return g_test_run ();
}
