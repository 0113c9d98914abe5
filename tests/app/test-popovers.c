/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Menus, pickers and completions stay on the screen, close when they should, and give the input
 * back. */

#include "app/shell/rw-mod-header.h"
#include "app/shell/rw-window-private.h"
#include "app/widgets/rw-lazy-label.h"
#include "app/widgets/rw-source-view.h"
#include "app/widgets/rw-split.h"
#include "app/widgets/rw-widgets.h"
#include "rw-test-window.h"
#include "rw-test.h"

/* (transfer none): the entry of a picker in an invention's form. */
static GtkWidget *
open_picker (RwWindow *window)
{
  rw_input_click (rw_test_wait_for_widget (window, GTK_TYPE_BUTTON, "Add to Makes obsolete"));
  return rw_test_wait_for_widget (window, GTK_TYPE_ENTRY, "Name to pick");
}

/* The second press is on its way to the popover when the first click closes that. */
static void
test_double_click_in_picker (void)
{
  RwWindow *window = rw_test_show_example ("great-nations", NULL);

  rw_test_go (window, "invention/Pottery");

  GtkWidget *entry = open_picker (window);
  GtkNative *picker = gtk_widget_get_native (entry);

  rw_input_wait (300);
  rw_input_point_at (rw_test_wait_for_widget (picker, RW_TYPE_LAZY_LABEL, NULL));
  rw_input_click_and_hold ();
  rw_input_wait (300);
  rw_input_button (1, FALSE);
  g_assert_true (rw_mod_is_modified (rw_window_get_mod (window)));
  gtk_window_destroy (GTK_WINDOW (window));
}

static gboolean
unrealize_cb (gpointer widget)
{
  gtk_widget_unrealize (widget);
  return G_SOURCE_REMOVE;
}

/* On a busy machine, a closed popover is gone before it hears that the pointer has left. */
static void
hurry_away_cb (GtkWidget *popover)
{
  if (!gtk_widget_get_visible (popover)
      && (gtk_widget_get_state_flags (popover) & GTK_STATE_FLAG_PRELIGHT))
    g_idle_add_full (G_PRIORITY_HIGH, unrealize_cb, g_object_ref (popover), g_object_unref);
}

/* The motion is on its way to the popover when the key closes that. Beside the window, no other
 * widget takes the pointer over. */
static void
test_motion_beside_picker (void)
{
  RwWindow *window = rw_test_show_example ("great-nations", NULL);

  rw_test_go (window, "invention/Pottery");
  gtk_window_set_default_size (GTK_WINDOW (window), 1100, 600);
  g_assert_true (rw_input_wait_for_rest ());
  g_signal_connect (gtk_widget_get_native (open_picker (window)), "state-flags-changed",
                    G_CALLBACK (hurry_away_cb), NULL);
  rw_input_move (1250, 700);
  g_assert_true (rw_input_wait_for_rest ());
  rw_input_press_and_slip ("Escape");
  g_assert_true (rw_input_wait_for_rest ());
  g_assert_null (rw_test_find_widget (window, GTK_TYPE_ENTRY, "Name to pick"));

  rw_input_press ("space", 1);
  rw_test_wait_for_widget (window, GTK_TYPE_ENTRY, "Name to pick");
  gtk_window_destroy (GTK_WINDOW (window));
}

static void
test_completion_out_of_view (void)
{
  RwWindow *window = rw_test_show_example ("great-nations", NULL);

  rw_test_go (window, "files/tech.txt");
  GtkTextView *view = rw_test_wait_for_widget (window, RW_TYPE_SOURCE_VIEW, NULL);
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (view);
  GtkTextIter end;

  g_assert_true (rw_input_wait_for_rest ());
  gtk_text_buffer_get_end_iter (buffer, &end);
  gtk_text_buffer_place_cursor (buffer, &end);
  rw_input_type ("Pot");
  g_assert_true (rw_input_wait_for_rest ());

  /* By now the view has scrolled there. */
  rw_input_type ("t");
  rw_test_wait_for_widget (view, GTK_TYPE_POPOVER, NULL);
  gtk_window_destroy (GTK_WINDOW (window));
}

static void
test_popover_out_of_view (void)
{
  RwWindow *window = rw_test_show_example ("unciv", "base");
  GdkRectangle area;

  /* A field that is long enough to scroll far. */
  for (guint i = 0; i < 40; i++)
    {
      g_autofree char *path = g_strdup_printf ("uniques.%u", i);

      rw_test_set (rw_window_get_mod (window), "Buildings", "#1", path, "[+1 Food]");
    }
  rw_test_go (window, "Buildings/#1");
  GtkWidget *button = rw_test_wait_for_widget (window, GTK_TYPE_BUTTON, "Choose Unlocked by");
  GtkScrolledWindow *scroller =
      GTK_SCROLLED_WINDOW (gtk_widget_get_ancestor (button, GTK_TYPE_SCROLLED_WINDOW));

  gtk_widget_grab_focus (button);
  g_assert_true (rw_input_wait_for_rest ());
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (scroller), G_MAXINT);
  rw_test_wait_until (rw_input_locate (button, &area) && area.y < -100);

  rw_input_press ("space", 1);
  GtkWidget *entry = rw_test_wait_for_widget (window, GTK_TYPE_ENTRY, "Name to pick");
  g_assert_true (rw_input_locate (button, &area));
  g_assert_cmpint (area.y, >, 0);

  /* Scrolling that was under way at the click carries the button off again. */
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (scroller), G_MAXINT);
  g_assert_false (gtk_widget_get_mapped (entry));
  g_assert_true (rw_input_wait_for_rest ());
  gtk_window_destroy (GTK_WINDOW (window));
}

/* By the layout from before, the sidebar would push the menu's button off the screen. */
static void
test_popover_in_moved_pane (void)
{
  RwWindow *window = rw_test_show_example ("great-nations", NULL);
  RwSplit *split = rw_find_descendant (window, RW_TYPE_SPLIT);
  GtkMenuButton *button =
      rw_find_descendant (rw_find_descendant (window, RW_TYPE_MOD_HEADER), GTK_TYPE_MENU_BUTTON);

  rw_split_set_revealed (split, FALSE);
  g_assert_true (rw_input_wait_for_rest ());
  gtk_menu_button_popup (button);
  g_assert_true (rw_input_wait_for_rest ());
  rw_split_set_revealed (split, TRUE);
  g_assert_true (rw_input_wait_for_rest ());
  g_assert_true (gtk_widget_get_mapped (GTK_WIDGET (gtk_menu_button_get_popover (button))));
  gtk_window_destroy (GTK_WINDOW (window));
}

static void
close_window_of (GtkWidget *button)
{
  gtk_window_close (GTK_WINDOW (gtk_widget_get_root (button)));
}

static void
remove_from_box (GtkWidget *button)
{
  gtk_box_remove (GTK_BOX (gtk_widget_get_parent (button)), button);
}

static void
hide (GtkWidget *widget)
{
  gtk_widget_set_visible (widget, FALSE);
}

/* However its button goes, an open popover gives the input back. */
static void
test_popover_loses_button (void)
{
  void (*const ways[]) (GtkWidget *) = { close_window_of, remove_from_box, hide };

  for (guint i = 0; i < G_N_ELEMENTS (ways); i++)
    {
      RwWindow *window = rw_test_show_example ("great-nations", NULL);
      GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
      GtkWindow *other = g_object_new (GTK_TYPE_WINDOW, "child", box, NULL);
      GtkWidget *button = g_object_new (GTK_TYPE_MENU_BUTTON, "popover", gtk_popover_new (), NULL);

      g_object_add_weak_pointer (G_OBJECT (other), (gpointer *) &other);
      rw_test_go (window, "files/tech.txt");
      gtk_box_append (GTK_BOX (box), button);
      gtk_window_present (other);
      g_assert_true (rw_input_wait_for_rest ());
      gtk_menu_button_popup (GTK_MENU_BUTTON (button));
      g_assert_true (rw_input_wait_for_rest ());
      ways[i](button);
      if (other != NULL)
        hide (GTK_WIDGET (other));

      rw_input_click (rw_test_wait_for_widget (window, RW_TYPE_SOURCE_VIEW, NULL));
      rw_input_type ("x");
      rw_test_wait_until (rw_mod_is_modified (rw_window_get_mod (window)));
      g_clear_pointer (&other, gtk_window_destroy);
      gtk_window_destroy (GTK_WINDOW (window));
    }
}

static void
test_key_in_menu_without_focus (void)
{
  RwWindow *window = rw_test_show_example ("great-nations", NULL);

  rw_input_press ("F10", 1);

  GtkWidget *menu = rw_test_wait_for_widget (window, GTK_TYPE_POPOVER, NULL);
  gtk_window_set_focus (GTK_WINDOW (window), NULL);
  g_signal_emit_by_name (menu, "activate-default");
  g_assert_true (gtk_widget_get_visible (menu));

  /* GTK 4.8 leaks a popover that is open as its window goes, and then seeks a tooltip in it. */
  gtk_popover_popdown (GTK_POPOVER (menu));
  g_assert_true (rw_input_wait_for_rest ());
  gtk_window_destroy (GTK_WINDOW (window));
}

/* (transfer none): the view of the inventions, in which @text has been typed at the start. */
static GtkWidget *
type_into_file (RwWindow *window, const char *text)
{
  rw_test_go (window, "files/tech.txt");
  GtkWidget *view = rw_test_wait_for_widget (window, RW_TYPE_SOURCE_VIEW, NULL);

  g_assert_true (rw_input_wait_for_rest ());
  rw_input_type (text);
  g_assert_true (rw_input_wait_for_rest ());
  return view;
}

static void
test_completions_close (void)
{
  RwWindow *window = rw_test_show_example ("great-nations", NULL);
  GtkWidget *view = type_into_file (window, "Po");

  rw_test_wait_for_widget (view, GTK_TYPE_POPOVER, NULL);
  rw_input_click (rw_test_find_widget (window, ADW_TYPE_WINDOW_TITLE, NULL));
  rw_test_wait_until (rw_test_find_widget (view, GTK_TYPE_POPOVER, NULL) == NULL);
  g_assert_true (gtk_widget_is_focus (view));

  rw_input_type ("t");
  rw_test_wait_for_widget (view, GTK_TYPE_POPOVER, NULL);
  rw_input_press ("F6", 1);
  rw_test_wait_until (rw_test_find_widget (view, GTK_TYPE_POPOVER, NULL) == NULL);
  gtk_window_destroy (GTK_WINDOW (window));
}

static void
test_click_on_completion (void)
{
  RwWindow *window = rw_test_show_example ("great-nations", NULL);
  GtkWidget *view = type_into_file (window, "Granar");

  rw_input_click (rw_test_wait_for_widget (view, GTK_TYPE_POPOVER, NULL));
  rw_input_type ("!");
  rw_test_wait_until (
      g_str_has_prefix (rw_test_text (rw_window_get_mod (window), "tech.txt"), "Granary!"));
  gtk_window_destroy (GTK_WINDOW (window));
}

/* The list is not modal, and the window beneath it is laid out as the pointer comes. */
static void
test_click_on_suggested_unique (void)
{
  RwWindow *window = rw_test_show_example ("unciv", "base");

  rw_test_go (window, "Buildings/#1");
  rw_input_click (rw_test_wait_for_widget (window, GTK_TYPE_BUTTON, "Add to Uniques"));
  rw_input_type ("destroyed capt");

  GtkWidget *list = rw_test_wait_for_widget (window, GTK_TYPE_LIST_VIEW, "Suggestions");
  GtkTextBuffer *buffer =
      gtk_text_view_get_buffer (GTK_TEXT_VIEW (gtk_root_get_focus (GTK_ROOT (window))));
  g_autofree char *text = NULL;

  rw_input_click (rw_test_find_widget (window, ADW_TYPE_WINDOW_TITLE, NULL));
  rw_test_wait_until (!gtk_widget_get_mapped (list));
  rw_input_type ("u");
  rw_test_wait_until (gtk_widget_get_mapped (list));

  g_assert_true (rw_input_wait_for_rest ());
  gtk_widget_queue_allocate (GTK_WIDGET (window));
  g_assert_true (rw_input_wait_for_rest ());
  rw_input_click (rw_test_find_widget (list, GTK_TYPE_LABEL, NULL));
  g_assert_true (rw_input_wait_for_rest ());
  g_object_get (buffer, "text", &text, NULL);
  g_assert_cmpstr (text, ==, "Destroyed when the city is captured");
  gtk_window_destroy (GTK_WINDOW (window));
}

/* On a busy machine, the tooltip is due before the window hears that it has the pointer again. */
static void
test_tooltip_outlives_popover (void)
{
  RwWindow *window = rw_test_show_example ("great-nations", NULL);

  rw_test_go (window, "invention/Pottery");

  GtkWidget *entry = open_picker (window);
  g_autoptr (GtkWidget) picker = g_object_ref (GTK_WIDGET (gtk_widget_get_native (entry)));

  g_assert_true (rw_input_wait_for_rest ());
  rw_input_point_at (entry);
  gtk_popover_popdown (GTK_POPOVER (picker));
  gtk_widget_unrealize (picker);
  g_usleep (G_USEC_PER_SEC);
  g_assert_true (rw_input_wait_for_rest ());
  g_assert_null (rw_test_find_widget (window, GTK_TYPE_ENTRY, "Name to pick"));
  gtk_window_destroy (GTK_WINDOW (window));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  rw_test_start_application ();

  g_test_add_func ("/popovers/double-click-in-picker", test_double_click_in_picker);
  g_test_add_func ("/popovers/motion-beside-picker", test_motion_beside_picker);
  g_test_add_func ("/popovers/completion-out-of-view", test_completion_out_of_view);
  g_test_add_func ("/popovers/popover-out-of-view", test_popover_out_of_view);
  g_test_add_func ("/popovers/popover-in-moved-pane", test_popover_in_moved_pane);
  g_test_add_func ("/popovers/popover-loses-button", test_popover_loses_button);
  g_test_add_func ("/popovers/key-in-menu-without-focus", test_key_in_menu_without_focus);
  g_test_add_func ("/popovers/completions-close", test_completions_close);
  g_test_add_func ("/popovers/click-on-completion", test_click_on_completion);
  g_test_add_func ("/popovers/click-on-suggested-unique", test_click_on_suggested_unique);
  g_test_add_func ("/popovers/tooltip-outlives-popover", test_tooltip_outlives_popover);
  return g_test_run ();
}
