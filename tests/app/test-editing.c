/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a modder does in forms, tables and trees, with real keys and clicks. */

#include "app/inspector/rw-inspector.h"
#include "app/maps/rw-map-view.h"
#include "app/pane/rw-side-pane.h"
#include "app/problems/rw-problem-row.h"
#include "app/shell/rw-window-private.h"
#include "app/widgets/rw-labels.h"
#include "games/unciv/rw-unciv.h"
#include "model/rw-value-text.h"
#include "rw-test-input.h"
#include "rw-test-window.h"
#include "rw-test.h"

#define TECHS                                                                                      \
  "[{columnNumber: 0, era: Old, techCost: 20, buildingCost: 120, wonderCost: 200, techs: [{name: " \
  "Fire, row: 1}]}]"

static RwWindow *
show_buildings (const char *buildings)
{
  g_autoptr (RwMod) mod = rw_test_load (
      &rw_game_unciv, "jsons/ModOptions.json", "{isBaseRuleset: true}", "jsons/Eras.json",
      "[{name: Old}]", "jsons/Techs.json", TECHS, "jsons/Buildings.json", buildings,
      "jsons/Nations.json", "[{name: Rus, outerColor: [1, 2, 3], cities: [Kiev]}]",
      "jsons/Units.json", "[{name: Spearman, cost: 40, strength: 11}]", NULL);
  RwWindow *window = rw_test_show_mod (mod);

  rw_test_go (window, "Buildings");
  return window;
}

static const RwValue *
get_value (RwWindow *window, const char *kind, const char *name, const char *field)
{
  return rw_entity_get_value (rw_test_entity (rw_window_get_mod (window), kind, name), field);
}

static void
assert_value (RwWindow *window, const char *kind, const char *name, const char *field,
              const char *expected)
{
  g_assert_nonnull (get_value (window, kind, name, field));

  g_autofree char *text = rw_value_describe (get_value (window, kind, name, field));

  g_assert_cmpstr (text, ==, expected);
}

static void
pick (RwWindow *window, const char *button, const char *text)
{
  rw_input_click (rw_test_wait_for_widget (window, GTK_TYPE_BUTTON, button));
  gtk_editable_set_text (rw_test_wait_for_widget (window, GTK_TYPE_ENTRY, "Name to pick"), text);
  rw_input_press ("Return", 1);
  rw_test_wait_until (rw_test_find_widget (window, GTK_TYPE_ENTRY, "Name to pick") == NULL);
  rw_test_draw (window);
}

static void
test_step_from_the_column (void)
{
  RwWindow *window = show_buildings ("[{name: Kiln, requiredTech: Fire}]");
  GtkEntry *cost = rw_test_wait_for_widget (window, GTK_TYPE_ENTRY, "Cost");

  g_assert_cmpstr (gtk_entry_get_placeholder_text (cost), ==, "120");
  gtk_widget_grab_focus (GTK_WIDGET (cost));
  rw_input_press ("Up", 1);
  assert_value (window, "Buildings", "Kiln", "cost", "121");
  gtk_window_destroy (GTK_WINDOW (window));
}

static void
test_many_at_once (void)
{
  RwWindow *window = show_buildings ("[{name: Kiln, requiredTech: Fire}, {name: Oven, cost: 50}]");

  rw_input_press ("<Control>a", 1);
  rw_test_type_into (window, "Cost", "*1.1");
  rw_input_press ("Return", 1);
  assert_value (window, "Buildings", "Kiln", "cost", "132");
  assert_value (window, "Buildings", "Oven", "cost", "55");

  rw_session_undo (window->session);
  g_assert_false (rw_mod_is_modified (rw_window_get_mod (window)));
  gtk_window_destroy (GTK_WINDOW (window));
}

static void
test_error_goes_with_the_old_value (void)
{
  RwWindow *window = show_buildings ("[{name: Oven, cost: 50}]");

  rw_test_type_into (window, "Cost", "abc");
  rw_input_press ("Return", 1);
  g_assert_true (rw_session_is_modified (window->session));

  GtkWidget *hint = rw_test_find_widget (rw_test_find_widget (window, RW_TYPE_INSPECTOR, NULL),
                                         GTK_TYPE_INSCRIPTION, NULL);

  g_assert_true (gtk_widget_has_css_class (hint, "error"));
  rw_test_type_into (window, "Cost", "50");
  rw_input_press ("Return", 1);
  g_assert_false (gtk_widget_has_css_class (hint, "error"));
  g_assert_false (rw_session_is_modified (window->session));
  gtk_window_destroy (GTK_WINDOW (window));
}

static void
test_pasted_lists (void)
{
  RwWindow *window = show_buildings ("[]");

  rw_test_go (window, "Nations");
  pick (window, "Add to Cities", "Tver, Pskov");
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (window)),
                          "Ryazan\r\nRostov, the Great\n");
  rw_input_press ("<Control>v", 1);
  rw_test_wait_until (get_value (window, "Nations", "Rus", "cities")->n_children == 5);
  g_assert_cmpstr (get_value (window, "Nations", "Rus", "cities")->children[2]->text, ==, "Pskov");
  g_assert_cmpstr (get_value (window, "Nations", "Rus", "cities")->children[4]->text, ==,
                   "Rostov, the Great");
  gtk_window_destroy (GTK_WINDOW (window));
}

static void
test_cell_appends (void)
{
  RwWindow *window = show_buildings ("[]");

  rw_test_go (window, "table/Nations");
  rw_input_press ("Right", 9);
  rw_input_type ("+Tver");
  rw_input_press ("Return", 1);
  assert_value (window, "Nations", "Rus", "cities", "Kiev, Tver");
  gtk_window_destroy (GTK_WINDOW (window));
}

static void
test_unique_version (void)
{
  RwWindow *window = show_buildings ("[]");

  rw_test_go (window, "Units");
  gtk_widget_activate_action (GTK_WIDGET (window), "mod.make-unique", NULL);
  rw_test_wait_for_widget (window, GTK_TYPE_ENTRY, "Name to pick");
  rw_input_press ("Return", 1);
  rw_test_type_into (window, "Name", "Druzhina");
  rw_test_type_into (window, "Strength", "14");
  rw_input_press ("Return", 1);

  assert_value (window, "Units", "Druzhina", "replaces", "Spearman");
  assert_value (window, "Units", "Druzhina", "uniqueTo", "Rus");
  rw_test_wait_for_widget (rw_test_find_widget (window, RW_TYPE_SIDE_PANE, NULL), GTK_TYPE_LABEL,
                           "Strength: 14 instead of 11");
  gtk_window_destroy (GTK_WINDOW (window));
}

static void
test_one_button_for_one_cause (void)
{
  g_autoptr (GString) buildings = g_string_new ("[");

  for (guint i = 0; i < 80; i++)
    g_string_append_printf (buildings, "{name: Hut %u, cost: 9, requiredTech: Firre},", i);

  RwWindow *window = show_buildings (g_string_append (buildings, "]")->str);
  RwMod *mod = rw_window_get_mod (window);

  rw_test_wait_until (!rw_findings_are_pending (rw_mod_get_findings (mod)));
  g_assert_null (rw_test_find_widget (window, RW_TYPE_PROBLEM_ROW, NULL));

  rw_test_go (window, "problems");
  rw_input_press ("<Control>f", 1);
  rw_input_type ("firre");
  g_assert_true (rw_input_wait_for_rest ());
  rw_input_click (rw_test_wait_for_widget (
      rw_test_wait_for_widget (window, RW_TYPE_PROBLEM_ROW, NULL), GTK_TYPE_BUTTON, NULL));
  g_assert_null (strstr (rw_test_text (mod, "jsons/Buildings.json"), "Firre"));
  assert_value (window, "Buildings", "Hut 79", "requiredTech", "Fire");

  rw_session_undo (window->session);
  g_assert_false (rw_mod_is_modified (mod));
  gtk_window_destroy (GTK_WINDOW (window));
}

/* A long list is filtered bit by bit, and a short one at once. */
static void
test_from_a_long_list_to_a_short_one (void)
{
  g_autoptr (GString) text = g_string_new ("[");

  for (int i = 0; i < 2100; i++)
    g_string_append_printf (text, "{\"name\": \"Hall %d\"},\n", i);
  g_string_append (text, "]");

  g_autoptr (RwMod) mod = rw_test_load (&rw_game_unciv, "jsons/Buildings.json", text->str,
                                        "jsons/Units.json", "[{name: Scout}]", NULL);
  RwWindow *window = rw_test_show_mod (mod);

  rw_test_go (window, "Buildings");
  rw_test_go (window, "Units");
  g_assert_cmpstr (rw_entity_get_name (rw_session_get_selected (rw_window_get_session (window))),
                   ==, "Scout");
  gtk_window_destroy (GTK_WINDOW (window));
}

static gboolean
drop_link_cb (GtkLabel *label, const char *address)
{
  gtk_label_set_text (label, address);
  return TRUE;
}

static void
test_link_changes_its_own_label (void)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "use-markup", TRUE, "label",
                                   "<a href='followed'>A link across the middle</a>", NULL);
  GtkWindow *window = g_object_new (GTK_TYPE_WINDOW, "child", label, NULL);
  gboolean handled;

  rw_label_defer_links (label);
  g_signal_connect (label, "activate-link", G_CALLBACK (drop_link_cb), NULL);
  gtk_window_present (window);

  g_signal_emit_by_name (label, "activate-link", "followed", &handled);
  g_assert_true (handled);
  g_assert_cmpstr (gtk_label_get_text (GTK_LABEL (label)), !=, "followed");
  rw_test_wait_until (g_str_equal (gtk_label_get_text (GTK_LABEL (label)), "followed"));
  gtk_window_destroy (window);
}

static void
test_tree_from_nothing (void)
{
  static const char *const names[][2] = {
    { "Fire", "Hearth" },   { "Clay", "Kiln" }, { "Bronze", "Forge" },
    { "Script", "School" }, { "Law", "Court" }, { "Coins", "Mint" },
  };
  RwWindow *window = rw_test_show_example ("great-nations", "empty");
  RwMod *mod = rw_window_get_mod (window);

  rw_test_go (window, "tree/invention");
  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      pick (window, "New", names[i][0]);
      g_assert_cmpstr (rw_entity_get_name (rw_session_get_selected (window->session)), ==,
                       names[i][0]);

      rw_input_click (rw_test_wait_for_widget (window, GTK_TYPE_BUTTON, "Add to Unlocks"));
      rw_test_wait_for_widget (window, GTK_TYPE_ENTRY, "Name to pick");
      rw_input_type (names[i][1]);
      rw_input_press ("Down", 1);
      rw_input_press ("Return", 1);
      g_assert_nonnull (rw_test_entity (mod, "building", names[i][1]));
      rw_test_draw (window);
    }

  assert_value (window, "invention", "Clay", "unlocks", "Kiln, Bronze");
  rw_test_wait_until (!rw_findings_are_pending (rw_mod_get_findings (mod)));
  g_assert_cmpuint (rw_mod_count_findings (mod, RW_SEVERITY_ERROR), ==, 0);
  g_assert_cmpuint (rw_mod_count_findings (mod, RW_SEVERITY_WARNING), ==, 0);
  gtk_window_destroy (GTK_WINDOW (window));
}

static void
count_cb (guint *count)
{
  (*count)++;
}

static void
test_map_follows_only_what_shapes_it (void)
{
  RwWindow *window = rw_test_show_example ("great-nations", NULL);
  guint n_maps = 0;

  rw_test_go (window, "terrain");

  RwMapView *view = rw_test_wait_for_widget (window, RW_TYPE_MAP_VIEW, NULL);

  rw_test_wait_until (rw_map_view_get_scene (view) != NULL);
  g_signal_connect_swapped (view, "loaded", G_CALLBACK (count_cb), &n_maps);

  rw_test_set (rw_window_get_mod (window), "building", "Granary", "cost", "99");
  g_assert_true (rw_input_wait_for_rest ());
  g_assert_cmpuint (n_maps, ==, 0);

  rw_test_set (rw_window_get_mod (window), "terrain", "Desert", "food", "1");
  rw_test_wait_until (n_maps == 1);

  /* A map that has had the whole window gets its old size back. */
  int height = gtk_widget_get_height (GTK_WIDGET (view));

  gtk_widget_activate_action (GTK_WIDGET (view), "mod.expand-map", NULL);
  rw_test_wait_until (gtk_widget_get_height (GTK_WIDGET (view)) > height);
  gtk_widget_grab_focus (GTK_WIDGET (rw_map_view_get_canvas (view)));
  rw_input_press ("Escape", 1);
  rw_test_wait_until (gtk_widget_get_height (GTK_WIDGET (view)) == height);
  gtk_window_destroy (GTK_WINDOW (window));
}

static void
test_undo_out_of_sight (void)
{
  RwWindow *window = show_buildings ("[{name: Oven, cost: 50}]");

  rw_test_type_into (window, "Cost", "60");
  rw_input_press ("<Control>z", 1);
  rw_input_press ("<Control>y", 1);
  g_assert_null (adw_bin_get_child (window->toasts));

  rw_test_go (window, "Units");
  rw_input_press ("<Control>z", 1);
  rw_test_wait_for_widget (window->toasts, GTK_TYPE_LABEL, "Undone: Change “Cost”");
  gtk_window_destroy (GTK_WINDOW (window));
}

/* The lines of another file may still be on their way into the view. */
static void
test_show_in_another_file (void)
{
  static const char *const places[] = { "building/Factory", "unit/Tanks", "invention/Philosophy" };
  RwWindow *window = rw_test_show_example ("great-nations", NULL);
  GdkRectangle visible, line;
  GtkTextIter cursor, end;

  for (guint i = 0; i < G_N_ELEMENTS (places); i++)
    {
      rw_test_go (window, places[i]);
      gtk_widget_activate_action (GTK_WIDGET (window), "mod.show-in-file", NULL);
      g_assert_true (rw_input_wait_for_rest ());

      GtkTextView *view = rw_test_wait_for_widget (window, GTK_TYPE_TEXT_VIEW, NULL);
      GtkTextBuffer *buffer = gtk_text_view_get_buffer (view);

      gtk_text_buffer_get_iter_at_mark (buffer, &cursor, gtk_text_buffer_get_insert (buffer));
      end = cursor;
      gtk_text_iter_forward_to_line_end (&end);

      g_autofree char *text = gtk_text_iter_get_text (&cursor, &end);

      g_assert_cmpstr (text, ==, strchr (places[i], '/') + 1);
      gtk_text_view_get_visible_rect (view, &visible);
      gtk_text_view_get_iter_location (view, &cursor, &line);
      g_assert_true (gdk_rectangle_contains_point (&visible, visible.x, line.y));
    }
  gtk_window_destroy (GTK_WINDOW (window));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  rw_test_start_application ();

  g_test_add_func ("/editing/step-from-the-column", test_step_from_the_column);
  g_test_add_func ("/editing/many-at-once", test_many_at_once);
  g_test_add_func ("/editing/error-goes-with-the-old-value", test_error_goes_with_the_old_value);
  g_test_add_func ("/editing/pasted-lists", test_pasted_lists);
  g_test_add_func ("/editing/cell-appends", test_cell_appends);
  g_test_add_func ("/editing/unique-version", test_unique_version);
  g_test_add_func ("/editing/one-button-for-one-cause", test_one_button_for_one_cause);
  g_test_add_func ("/editing/from-a-long-list-to-a-short-one",
                   test_from_a_long_list_to_a_short_one);
  g_test_add_func ("/editing/link-changes-its-own-label", test_link_changes_its_own_label);
  g_test_add_func ("/editing/tree-from-nothing", test_tree_from_nothing);
  g_test_add_func ("/editing/map-follows-only-what-shapes-it",
                   test_map_follows_only_what_shapes_it);
  g_test_add_func ("/editing/undo-out-of-sight", test_undo_out_of_sight);
  g_test_add_func ("/editing/show-in-another-file", test_show_in_another_file);
  return g_test_run ();
}
