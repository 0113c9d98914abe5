/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The window bears what a quick user does: the focus or the pointer arriving in the middle of a
 * change, a key that is held, and nothing at all. */

#include "app/list/rw-entity-browser.h"
#include "app/maps/rw-map-view.h"
#include "app/maps/rw-note-row.h"
#include "app/pages/rw-pages.h"
#include "app/problems/rw-problem-row.h"
#include "app/shell/rw-mod-header.h"
#include "app/shell/rw-window-private.h"
#include "app/table/rw-table-grid.h"
#include "app/widgets/rw-lazy-label.h"
#include "app/widgets/rw-lists.h"
#include "app/widgets/rw-scrolling.h"
#include "app/widgets/rw-source-view.h"
#include "app/widgets/rw-split.h"
#include "app/widgets/rw-widgets.h"
#include "model/rw-settings.h"
#include "rw-test-window.h"
#include "rw-test.h"

static RwWindow *
type_points (void)
{
  RwWindow *window = rw_test_show_example ("great-nations", NULL);

  rw_test_go (window, "invention/Pottery");
  rw_test_type_into (window, "Science points", "77");
  return window;
}

static gint64
get_points (RwWindow *window)
{
  RwEntity *pottery = rw_test_entity (rw_window_get_mod (window), "invention", "Pottery");

  return rw_value_get_integer (rw_entity_get_record (pottery), "points");
}

static const char *
get_selected_name (RwWindow *window)
{
  return rw_entity_get_name (rw_session_get_selected (window->session));
}

static void
test_focus_onto_chip (void)
{
  RwWindow *window = type_points ();

  /* Leaving the entry commits it, which must not take away the chip that has just got the focus. */
  gtk_widget_grab_focus (rw_test_wait_for_widget (window, GTK_TYPE_BUTTON, "The Plough"));
  rw_test_wait_until (get_points (window) == 77);
  g_assert_true (gtk_widget_is_focus (rw_test_find_widget (window, GTK_TYPE_BUTTON, "The Plough")));

  rw_test_type_into (window, "Science points", "78");
  rw_input_press ("Tab", 1);
  g_assert_cmpint (get_points (window), ==, 78);
  g_assert_true (gtk_widget_get_mapped (gtk_root_get_focus (GTK_ROOT (window))));
  gtk_window_destroy (GTK_WINDOW (window));
}

/* A tile of the base cannot be renumbered, so the entry that has the focus becomes insensitive. */
static void
test_entry_turns_insensitive (void)
{
  RwWindow *window = rw_test_show_example ("fpge", "empty");

  rw_test_go (window, "tile");
  rw_input_press ("<Control>d", 1);
  rw_test_type_into (window, "ID", "999");

  g_autoptr (GtkWidget) text = g_object_ref (gtk_root_get_focus (GTK_ROOT (window)));

  rw_test_go (window, "tile/0");
  /* GTK warns at the next blink of a cursor that has missed the news. */
  rw_input_wait (100);
  g_assert_false (gtk_widget_is_sensitive (text));
  g_assert_false (gtk_widget_is_focus (text));
  gtk_window_destroy (GTK_WINDOW (window));
}

static void
test_click_on_use (void)
{
  RwWindow *window = type_points ();
  g_autoptr (GPtrArray) uses =
      rw_mod_list_uses (rw_window_get_mod (window), rw_session_get_selected (window->session));
  g_autofree char *user = g_strdup (rw_entity_get_name (((RwReference *) uses->pdata[0])->user));

  rw_input_click (rw_test_wait_for_widget (window, GTK_TYPE_BUTTON, user));
  g_assert_cmpint (get_points (window), ==, 77);
  g_assert_cmpstr (get_selected_name (window), ==, user);
  gtk_window_destroy (GTK_WINDOW (window));
}

static void
test_click_on_problem (void)
{
  RwWindow *window = rw_test_show_example ("great-nations", NULL);
  RwMod *mod = rw_window_get_mod (window);

  rw_test_set (mod, "invention", "Writing", "unlocks.0", "Nothing Like It");
  rw_test_go (window, "problems");
  rw_test_go (window, "invention/Pottery");
  rw_test_wait_until (!rw_findings_are_pending (rw_mod_get_findings (mod)));
  rw_test_type_into (window, "Science points", "77");

  rw_input_click (rw_test_wait_for_widget (window, RW_TYPE_PROBLEM_ROW, NULL));
  g_assert_cmpint (get_points (window), ==, 77);
  g_assert_cmpstr (get_selected_name (window), ==, "Writing");
  gtk_window_destroy (GTK_WINDOW (window));
}

static gboolean
add_silence (RwEdit *edit, gpointer data, GError **error)
{
  g_autoptr (GPtrArray) entries = rw_mod_list_entries (rw_edit_get_mod (edit), "silence");

  g_ptr_array_add (entries, rw_entry_new ("code", "stranded", "reason", "It is meant.", NULL));
  return rw_edit_set_entries (edit, "silence", entries, error);
}

static void
test_click_in_settings (void)
{
  RwWindow *window = rw_test_show_example ("great-nations", NULL);
  RwMod *mod = rw_window_get_mod (window);

  g_assert_true (rw_session_edit (window->session, "Silence", add_silence, NULL));
  rw_test_go (window, "settings");
  rw_test_type_into (window, "Overlays", "30");

  GtkWidget *remove = rw_test_wait_for_widget (window, GTK_TYPE_BUTTON, "Remove");
  rw_scroll_into_view (remove);
  g_assert_true (rw_input_wait_for_rest ());
  rw_input_click (remove);

  g_autoptr (GPtrArray) silences = rw_mod_list_entries (mod, "silence");
  g_assert_cmpuint (silences->len, ==, 0);
  g_assert_cmpint (rw_value_get_integer (rw_mod_get_settings (mod), "max-overlays"), ==, 30);
  gtk_window_destroy (GTK_WINDOW (window));
}

static void
test_jump_from_map (void)
{
  RwWindow *window = rw_test_show_example ("great-nations", NULL);

  rw_test_go (window, "terrain");

  RwMapCanvas *canvas = rw_test_wait_for_widget (window, RW_TYPE_MAP_CANVAS, NULL);
  RwCell cell;

  rw_test_wait_until (rw_map_canvas_get_scene (canvas) != NULL);
  for (int i = 0; i < 3; i++)
    {
      rw_input_point_at (canvas);
      rw_test_wait_until (rw_map_canvas_get_current (canvas, &cell));
      rw_input_wait (50);
      rw_input_point_at (rw_test_wait_for_widget (window, RW_TYPE_NOTE_ROW, NULL));
      g_assert_false (rw_map_canvas_get_current (canvas, &cell));
    }
  gtk_window_destroy (GTK_WINDOW (window));
}

static void
test_edit_behind_sorted_table (void)
{
  RwWindow *window = rw_test_show_example ("great-nations", NULL);

  rw_test_go (window, "table");
  RwTableGrid *grid = rw_test_wait_for_widget (window, RW_TYPE_TABLE_GRID, NULL);
  GListModel *rows = rw_table_grid_get_rows (grid);
  guint n_rows = g_list_model_get_n_items (rows);

  rw_table_grid_sort (grid);
  rw_input_wait (50);
  rw_test_go (window, "invention/Pottery");
  rw_input_press ("<Control>d", 1);
  rw_test_wait_until (g_list_model_get_n_items (rows) == n_rows + 1);
  rw_input_press ("<Control>z", 1);
  rw_test_wait_until (g_list_model_get_n_items (rows) == n_rows);
  gtk_window_destroy (GTK_WINDOW (window));
}

static void
test_held_key_with_toasts (void)
{
  RwWindow *window = rw_test_show_example ("great-nations", NULL);

  rw_input_press ("<Alt>Return", 30);
  g_assert_true (rw_input_wait_for_rest ());
  g_assert_nonnull (rw_test_find_widget (window, GTK_TYPE_LABEL, "There is nothing to fix here"));
  gtk_window_destroy (GTK_WINDOW (window));
}

/* On a busy machine, the toast's coming and its going would end in one frame. */
static void
test_toast_dismissed_at_once (void)
{
  RwWindow *window = rw_test_show_example ("great-nations", NULL);
  const char *text = "There is nothing to fix here";

  rw_input_press ("<Alt>Return", 1);
  gtk_widget_grab_focus (rw_test_wait_for_widget (window->toasts, GTK_TYPE_BUTTON, NULL));
  rw_input_press ("Escape", 1);
  rw_input_wait (20);
  g_usleep (G_USEC_PER_SEC / 2);
  g_assert_true (rw_input_wait_for_rest ());
  g_assert_null (rw_test_find_widget (window, GTK_TYPE_LABEL, text));
  gtk_window_destroy (GTK_WINDOW (window));
}

static void
test_place_within_line_end (void)
{
  RwWindow *window = rw_test_show_example ("fpge", NULL);
  const char *text =
      rw_document_get_text (rw_mod_find_document (rw_window_get_mod (window), "tiles.txt"));
  g_autofree char *place =
      g_strdup_printf ("files/tiles.txt:%td", strstr (text, "\r\n") + 1 - text);
  GtkTextIter cursor;

  rw_test_go (window, place);

  GtkTextBuffer *buffer =
      gtk_text_view_get_buffer (rw_test_wait_for_widget (window, GTK_TYPE_TEXT_VIEW, NULL));

  gtk_text_buffer_get_iter_at_mark (buffer, &cursor, gtk_text_buffer_get_insert (buffer));
  g_assert_cmpint (gtk_text_iter_get_line (&cursor), ==, 0);
  g_assert_cmpuint (gtk_text_iter_get_char (&cursor), ==, '\r');
  gtk_window_destroy (GTK_WINDOW (window));
}

static void
test_drag_out_of_gutter (void)
{
  RwWindow *window = rw_test_show_example ("great-nations", NULL);
  GdkRectangle area;

  rw_test_go (window, "files/tech.txt");

  GtkTextView *view = rw_test_wait_for_widget (window, GTK_TYPE_TEXT_VIEW, NULL);
  GtkWidget *gutter = gtk_text_view_get_gutter (view, GTK_TEXT_WINDOW_LEFT);

  g_assert_true (rw_input_locate (gutter, &area));
  rw_input_point_at (gutter);
  rw_input_button (1, TRUE);
  rw_input_move (area.x + 5, area.y + area.height + 60);
  rw_input_wait (200);
  rw_input_button (1, FALSE);
  g_assert_true (rw_input_wait_for_rest ());
  gtk_window_destroy (GTK_WINDOW (window));
}

/* The second press is on its way to the popover when the first click closes that. */
static void
test_double_click_in_picker (void)
{
  RwWindow *window = rw_test_show_example ("great-nations", NULL);

  rw_test_go (window, "invention/Pottery");
  rw_input_click (rw_test_wait_for_widget (window, GTK_TYPE_BUTTON, "Add to Makes obsolete"));

  GtkWidget *entry = rw_test_wait_for_widget (window, GTK_TYPE_ENTRY, "Name to pick");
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
  rw_input_click (rw_test_wait_for_widget (window, GTK_TYPE_BUTTON, "Add to Makes obsolete"));
  g_signal_connect (
      gtk_widget_get_native (rw_test_wait_for_widget (window, GTK_TYPE_ENTRY, "Name to pick")),
      "state-flags-changed", G_CALLBACK (hurry_away_cb), NULL);
  rw_input_move (1250, 700);
  g_assert_true (rw_input_wait_for_rest ());
  rw_input_press_and_slip ("Escape");
  g_assert_true (rw_input_wait_for_rest ());
  g_assert_null (rw_test_find_widget (window, GTK_TYPE_ENTRY, "Name to pick"));

  rw_input_press ("space", 1);
  rw_test_wait_for_widget (window, GTK_TYPE_ENTRY, "Name to pick");
  gtk_window_destroy (GTK_WINDOW (window));
}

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

/* A Crossfire world gets its files from the generator alone. */
static void
test_no_adding_of_map_files (void)
{
  RwWindow *window = rw_test_show_example ("crossfire", "island");
  RwMod *mod = rw_window_get_mod (window);

  rw_session_show_entity (rw_window_get_session (window),
                          rw_mod_get_entity (mod, rw_mod_get_schema (mod)->kinds, 0), NULL);
  g_assert_true (rw_input_wait_for_rest ());
  g_assert_false (
      gtk_widget_get_sensitive (rw_test_wait_for_widget (window, GTK_TYPE_BUTTON, "New Map file")));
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

/* Going back commits the typing, which removes the very entity to go back to. */
static void
test_back_to_what_typing_removes (void)
{
  RwWindow *window = rw_test_show_example ("great-nations", NULL);
  RwSession *session = rw_window_get_session (window);
  RwMod *mod = rw_window_get_mod (window);
  const RwKind *kind = rw_entity_get_kind (rw_test_entity (mod, "invention", "Pottery"));

  rw_session_show_entity (session, rw_test_entity (mod, "invention", "Pottery"), NULL);
  rw_test_go (window, "files/tech.txt");
  GtkTextView *view = rw_test_wait_for_widget (window, RW_TYPE_SOURCE_VIEW, NULL);

  gtk_text_buffer_set_text (gtk_text_view_get_buffer (view), "\n", -1);
  rw_session_undo (session);
  g_assert_cmpuint (rw_mod_count (mod, kind), >, 0);

  gtk_text_buffer_set_text (gtk_text_view_get_buffer (view), "\n", -1);
  g_assert_true (gtk_widget_activate_action (GTK_WIDGET (view), "mod.back", NULL));
  g_assert_cmpuint (rw_mod_count (mod, kind), ==, 0);
  g_assert_null (rw_session_get_selected (session));
  gtk_window_destroy (GTK_WINDOW (window));
}

static gboolean
wait_for_release (RwMod *twin, gpointer released, RwProgress *progress, GError **error)
{
  while (!g_atomic_int_get ((int *) released))
    g_usleep (G_TIME_SPAN_MILLISECOND);
  return TRUE;
}

static void
ignore_result (gpointer owner, gpointer data, const GError *error)
{
}

static void
test_rest_after_progress (void)
{
  static const RwWorkerJob job = { wait_for_release, ignore_result, g_free };
  RwWindow *window = rw_test_show_example ("great-nations", NULL);

  rw_test_go (window, "terrain");

  RwMapView *view = rw_test_wait_for_widget (window, RW_TYPE_MAP_VIEW, NULL);
  int *released = g_new0 (int, 1);

  rw_map_view_run (view, &job, released);
  rw_test_wait_for_widget (view, GTK_TYPE_PROGRESS_BAR, NULL);
  g_atomic_int_set (released, TRUE);
  g_assert_true (rw_input_wait_for_rest ());
  gtk_window_destroy (GTK_WINDOW (window));
}

static void
assert_rests_everywhere (RwWindow *window, const char *kind)
{
  g_autoptr (GPtrArray) pages = rw_pages_list (rw_window_get_mod (window));

  if (kind != NULL)
    rw_test_go (window, kind);
  g_assert_true (rw_input_wait_for_rest ());
  for (guint i = 0; i < pages->len; i++)
    {
      const RwPageInfo *page = g_ptr_array_index (pages, i);

      rw_test_go (window, page->id);
      if (!rw_input_wait_for_rest ())
        g_test_fail_printf ("The page “%s” does not come to rest", page->id);
    }
  gtk_window_destroy (GTK_WINDOW (window));
}

static void
test_example_rests (gconstpointer game)
{
  assert_rests_everywhere (rw_test_show_example (((const RwGame *) game)->id, NULL), NULL);
}

static void
test_real_mod_rests (void)
{
  g_autofree char *sample = rw_test_find_sample ("unciv/gods-and-kings");

  if (sample == NULL)
    return;

  g_autofree char *copy = rw_test_copy_folder (sample);
  g_autoptr (RwMod) mod = rw_test_open (copy);
  assert_rests_everywhere (rw_test_show_mod (mod), "Buildings/Palace");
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

static void
count_items_cb (GListModel *model, guint position, guint removed, guint added, guint *count)
{
  *count += added - removed;
}

static void
test_filtering_cut_short (void)
{
  GtkStringList *words = gtk_string_list_new ((const char *[]){ "ox", "elk", "fox", NULL });
  g_autoptr (GtkStringFilter) filter =
      gtk_string_filter_new (gtk_property_expression_new (GTK_TYPE_STRING_OBJECT, NULL, "string"));
  g_autoptr (GtkFilterListModel) model = gtk_filter_list_model_new (G_LIST_MODEL (words), NULL);
  guint n_signalled = 3;

  g_signal_connect (model, "items-changed", G_CALLBACK (count_items_cb), &n_signalled);
  gtk_string_filter_set_search (filter, "ox");
  rw_filter_list_set_incremental (model, TRUE);
  gtk_filter_list_model_set_filter (model, GTK_FILTER (filter));
  g_assert_cmpuint (gtk_filter_list_model_get_pending (model), ==, 3);

  rw_filter_list_set_incremental (model, FALSE);
  g_assert_cmpuint (g_list_model_get_n_items (G_LIST_MODEL (model)), ==, 2);
  g_assert_cmpuint (n_signalled, ==, 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  rw_test_start_application ();

  g_test_add_func ("/input/focus-onto-chip", test_focus_onto_chip);
  g_test_add_func ("/input/click-on-use", test_click_on_use);
  g_test_add_func ("/input/entry-turns-insensitive", test_entry_turns_insensitive);
  g_test_add_func ("/input/click-on-problem", test_click_on_problem);
  g_test_add_func ("/input/click-in-settings", test_click_in_settings);
  g_test_add_func ("/input/jump-from-map", test_jump_from_map);
  g_test_add_func ("/input/edit-behind-sorted-table", test_edit_behind_sorted_table);
  g_test_add_func ("/input/held-key-with-toasts", test_held_key_with_toasts);
  g_test_add_func ("/input/double-click-in-picker", test_double_click_in_picker);
  g_test_add_func ("/input/motion-beside-picker", test_motion_beside_picker);
  g_test_add_func ("/input/arrow-before-layout", test_arrow_before_layout);
  g_test_add_func ("/input/no-adding-of-map-files", test_no_adding_of_map_files);
  g_test_add_func ("/input/lines-pasted-as-change", test_lines_pasted_as_change);
  g_test_add_func ("/input/completion-out-of-view", test_completion_out_of_view);
  g_test_add_func ("/input/drag-out-of-gutter", test_drag_out_of_gutter);
  g_test_add_func ("/input/toast-dismissed-at-once", test_toast_dismissed_at_once);
  g_test_add_func ("/input/place-within-line-end", test_place_within_line_end);
  g_test_add_func ("/input/popover-out-of-view", test_popover_out_of_view);
  g_test_add_func ("/input/popover-in-moved-pane", test_popover_in_moved_pane);
  g_test_add_func ("/input/popover-loses-button", test_popover_loses_button);
  g_test_add_func ("/input/layout-during-layout", test_layout_during_layout);
  g_test_add_func ("/input/resize-during-layout", test_resize_during_layout);
  g_test_add_func ("/input/back-to-what-typing-removes", test_back_to_what_typing_removes);
  g_test_add_func ("/input/key-in-menu-without-focus", test_key_in_menu_without_focus);
  g_test_add_func ("/input/filtering-cut-short", test_filtering_cut_short);
  g_test_add_func ("/input/rest/after-progress", test_rest_after_progress);
  g_test_add_func ("/input/rest/gods-and-kings", test_real_mod_rests);
  for (const RwGame *const *game = rw_games_get_all (); *game != NULL; game++)
    {
      g_autofree char *path = g_strconcat ("/input/rest/", (*game)->id, NULL);

      g_test_add_data_func (path, *game, test_example_rests);
    }
  return g_test_run ();
}
