/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Every part of the window gets the room that it needs, whenever it asks for that. */

#include "app/list/rw-entity-browser.h"
#include "app/shell/rw-mod-header.h"
#include "app/shell/rw-window-private.h"
#include "app/widgets/rw-source-view.h"
#include "app/widgets/rw-split.h"
#include "app/widgets/rw-widgets.h"
#include "model/rw-settings.h"
#include "rw-test-window.h"
#include "rw-test.h"

/* The bar below the table quotes what it cannot read. */
static void
test_lines_pasted_as_change (void)
{
  RwWindow *window = rw_test_show_example ("great-nations", NULL);

  rw_test_go (window, "table");
  GtkWidget *entry = rw_test_wait_for_widget (window, GTK_TYPE_ENTRY, "Change to make");
  int height = gtk_widget_get_height (entry);

  gtk_editable_set_text (GTK_EDITABLE (entry), "a\nb\nc\nd\ne");
  g_assert_true (rw_input_wait_for_rest ());
  g_assert_true (gtk_widget_has_css_class (
      gtk_widget_get_next_sibling (gtk_widget_get_next_sibling (entry)), "error"));
  g_assert_cmpint (gtk_widget_get_height (entry), ==, height);
  gtk_window_destroy (GTK_WINDOW (window));
}

/* The first key comes before the page has had its first frame. */
static void
test_arrow_before_layout (void)
{
  RwWindow *window = rw_test_show_example ("great-nations", NULL);
  gboolean handled;

  g_action_group_activate_action (G_ACTION_GROUP (window), "go", g_variant_new_string ("overview"));
  GtkFlowBox *tiles = rw_find_descendant (window, GTK_TYPE_FLOW_BOX);
  GtkWidget *first = GTK_WIDGET (gtk_flow_box_get_child_at_index (tiles, 0));

  g_assert_cmpint (gtk_widget_get_width (first), ==, 0);
  g_assert_true (gtk_widget_is_focus (first));
  g_signal_emit_by_name (tiles, "move-cursor", GTK_MOVEMENT_DISPLAY_LINES, 1, FALSE, FALSE,
                         &handled);
  g_assert_true (rw_input_wait_for_rest ());

  rw_input_press ("Right", 1);
  rw_test_wait_until (gtk_widget_is_focus (gtk_widget_get_next_sibling (first)));
  gtk_window_destroy (GTK_WINDOW (window));
}

/* The view asks for a layout while a widget around it is being laid out. */
static void
test_layout_during_layout (void)
{
  RwWindow *window = rw_test_show_example ("great-nations", NULL);

  rw_test_go (window, "files/tech.txt");
  GtkWidget *view = rw_test_wait_for_widget (window, RW_TYPE_SOURCE_VIEW, NULL);
  GtkWidget *neighbour = g_object_new (GTK_TYPE_DRAWING_AREA, "content-height", 10, NULL);

  g_signal_connect_swapped (neighbour, "resize", G_CALLBACK (gtk_widget_queue_allocate), view);
  gtk_box_append (GTK_BOX (gtk_widget_get_ancestor (view, GTK_TYPE_BOX)), neighbour);
  rw_test_wait_until (gtk_widget_get_height (neighbour) == 10);
  rw_input_click (view);
  rw_input_type ("x");
  rw_test_wait_until (rw_mod_is_modified (rw_window_get_mod (window)));
  gtk_window_destroy (GTK_WINDOW (window));
}

/* A pane is dragged in the frame in which the problems change, and something within it asks for
 * another size as it gets its own. GTK's lists do that. */
static void
test_resize_during_layout (void)
{
  RwWindow *window = rw_test_show_example ("great-nations", NULL);
  GtkWidget *browser = rw_test_wait_for_widget (window, RW_TYPE_ENTITY_BROWSER, NULL);
  GtkWidget *area = g_object_new (GTK_TYPE_DRAWING_AREA, "content-height", 10, NULL);

  gtk_box_append (GTK_BOX (browser), area);
  g_assert_true (rw_input_wait_for_rest ());
  g_signal_connect (area, "resize", G_CALLBACK (gtk_widget_queue_resize), NULL);

  g_object_set (gtk_widget_get_ancestor (browser, RW_TYPE_SPLIT), "size", 260, NULL);
  gtk_widget_queue_resize (rw_test_find_widget (window, RW_TYPE_MOD_HEADER, NULL));
  g_assert_true (rw_input_wait_for_rest ());
  g_assert_cmpint (gtk_widget_get_width (area), ==, 260);
  gtk_window_destroy (GTK_WINDOW (window));
}

static gboolean
add_base (RwEdit *edit, gpointer path, GError **error)
{
  return rw_edit_add_base (edit, path, error);
}

/* The inspector is laid out while it has no form yet. */
static void
test_first_form_after_empty_kind (void)
{
  RwWindow *window = rw_test_show_example ("ctp2", "scenario");
  g_autofree char *base = rw_test_make_folder ("base");
  g_autoptr (RwFileSet) files = rw_example_build_with (
      rw_game_find_example (rw_games_find ("ctp2", NULL), "rules", NULL), NULL, NULL);

  rw_test_write_files (base, files);
  g_assert_nonnull (rw_test_find_widget (window, GTK_TYPE_LABEL, "No Advances Yet"));
  g_assert_null (rw_test_find_widget (window, GTK_TYPE_LABEL, "Wonders"));
  rw_test_go (window, "settings");
  g_assert_true (rw_session_edit (window->session, "Add Base", add_base, base));
  rw_test_wait_for_widget (window, GTK_TYPE_LABEL, "Wonders");

  rw_test_go (window, "Advance");
  g_assert_true (rw_input_wait_for_rest ());
  rw_test_assert_laid_out (window);
  rw_test_go (window, "tree");
  g_assert_true (rw_input_wait_for_rest ());
  rw_test_assert_laid_out (window);
  gtk_window_destroy (GTK_WINDOW (window));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  rw_test_start_application ();

  g_test_add_func ("/layout/lines-pasted-as-change", test_lines_pasted_as_change);
  g_test_add_func ("/layout/arrow-before-layout", test_arrow_before_layout);
  g_test_add_func ("/layout/layout-during-layout", test_layout_during_layout);
  g_test_add_func ("/layout/resize-during-layout", test_resize_during_layout);
  g_test_add_func ("/layout/first-form-after-empty-kind", test_first_form_after_empty_kind);
  return g_test_run ();
}
