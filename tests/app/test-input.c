/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The window bears what a quick user does: the focus or the pointer arriving in the middle of a
 * change, a key that is held, and nothing at all. */

#include "app/maps/rw-map-view.h"
#include "app/maps/rw-note-row.h"
#include "app/pages/rw-pages.h"
#include "app/problems/rw-problem-row.h"
#include "app/shell/rw-window-private.h"
#include "app/table/rw-table-grid.h"
#include "app/widgets/rw-lists.h"
#include "app/widgets/rw-scrolling.h"
#include "app/widgets/rw-source-view.h"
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
  g_test_add_func ("/input/no-adding-of-map-files", test_no_adding_of_map_files);
  g_test_add_func ("/input/drag-out-of-gutter", test_drag_out_of_gutter);
  g_test_add_func ("/input/toast-dismissed-at-once", test_toast_dismissed_at_once);
  g_test_add_func ("/input/place-within-line-end", test_place_within_line_end);
  g_test_add_func ("/input/back-to-what-typing-removes", test_back_to_what_typing_removes);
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
