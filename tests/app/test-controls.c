/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Visits every form, page and main dialog of each game's examples. Each must fit a small screen,
 * and each of its controls must have a name for screen readers. It looks from within, since asking
 * over the accessibility bus for every widget takes minutes. */

#include "app/help/rw-manual.h"
#include "app/maps/rw-preview-pane.h"
#include "app/pages/rw-pages.h"
#include "app/pane/rw-side-pane.h"
#include "app/shell/rw-application.h"
#include "app/shell/rw-mod-view-private.h"
#include "app/shell/rw-window-private.h"
#include "app/widgets/rw-widgets.h"
#include "games/rw-games.h"
#include "rw-test-window.h"

/* The narrowest window, and the height of a small screen. */
#define SCREEN_WIDTH 640
#define SCREEN_HEIGHT 720

static RwApplication *application;

/* The parts of these go by the name of the whole. */
static gboolean
is_whole (GtkWidget *widget)
{
  return (GTK_IS_EDITABLE (widget) && !ADW_IS_ENTRY_ROW (widget)) || GTK_IS_BUTTON (widget)
         || ADW_IS_COMBO_ROW (widget);
}

static gboolean
is_control (GtkWidget *widget)
{
  /* These take the focus only to scroll, or to pass it on. */
  if (GTK_IS_PANED (widget) || GTK_IS_SCROLLED_WINDOW (widget) || GTK_IS_LABEL (widget)
      || GTK_IS_LIST_BOX (widget) || GTK_IS_LIST_VIEW (widget) || GTK_IS_FLOW_BOX (widget))
    return FALSE;
  return gtk_widget_get_focusable (widget) || is_whole (widget) || GTK_IS_MENU_BUTTON (widget)
         || GTK_IS_DROP_DOWN (widget);
}

/* Where this fails, GTK gives the widget's type for a name, or that of its icon. */
static gboolean
has_name (GtkWidget *widget)
{
  GtkAccessible *accessible = GTK_ACCESSIBLE (widget);

  if (gtk_test_accessible_has_property (accessible, GTK_ACCESSIBLE_PROPERTY_LABEL))
    {
      g_autofree char *difference =
          gtk_test_accessible_check_property (accessible, GTK_ACCESSIBLE_PROPERTY_LABEL, "");

      return difference != NULL;
    }
  return gtk_test_accessible_has_relation (accessible, GTK_ACCESSIBLE_RELATION_LABELLED_BY)
         && !(GTK_IS_BUTTON (widget) && GTK_IS_IMAGE (gtk_button_get_child (GTK_BUTTON (widget))));
}

static void
complain (GtkWidget *widget, const char *place)
{
  g_autoptr (GString) trail = g_string_new (G_OBJECT_TYPE_NAME (widget));

  for (GtkWidget *above = gtk_widget_get_parent (widget); above != NULL && trail->len < 100;
       above = gtk_widget_get_parent (above))
    g_string_append_printf (trail, " in %s", G_OBJECT_TYPE_NAME (above));
  g_test_message ("No name, in %s: %s", place, trail->str);
  g_test_fail ();
}

/* Returns how many controls it found. */
static guint
check_names (GtkWidget *widget, const char *place)
{
  guint count = is_control (widget);

  if (count > 0 && !has_name (widget))
    complain (widget, place);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && !is_whole (widget);
       child = gtk_widget_get_next_sibling (child))
    if (gtk_widget_get_mapped (child))
      count += check_names (child, place);
  return count;
}

static void
check (gpointer window, const char *place)
{
  int width, height;

  rw_test_draw (window);
  g_assert_cmpuint (check_names (window, place), >, 1);

  /* The window itself would only tell the size that it has asked for, and its panes fold. */
  RwModView *view = rw_find_descendant (window, RW_TYPE_MOD_VIEW);
  GtkWidget *content = view != NULL ? GTK_WIDGET (view->stack) : gtk_window_get_child (window);
  gtk_widget_measure (content, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
  gtk_widget_measure (content, GTK_ORIENTATION_VERTICAL,
                      MAX (width, gtk_widget_get_width (content)), &height, NULL, NULL, NULL);
  if (width > SCREEN_WIDTH || height > SCREEN_HEIGHT)
    g_test_fail_printf ("%s needs %d × %d pixels", place, width, height);
}

static void
check_tabs (RwWindow *window, const char *place)
{
  GtkStackSwitcher *switcher = rw_find_descendant (window, GTK_TYPE_STACK_SWITCHER);

  for (GtkWidget *tab = switcher != NULL ? gtk_widget_get_first_child (GTK_WIDGET (switcher))
                                         : NULL;
       tab != NULL; tab = gtk_widget_get_next_sibling (tab))
    if (gtk_widget_get_visible (tab))
      {
        gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (tab), TRUE);
        check (window, place);
      }
}

/* @action is activated on the widget with the focus, and must open a dialog. */
static void
check_dialog (RwWindow *window, const char *action, const char *title)
{
  GListModel *windows = gtk_window_get_toplevels ();
  g_autoptr (GtkWindow) dialog = NULL;

  g_assert_true (
      gtk_widget_activate_action (gtk_window_get_focus (GTK_WINDOW (window)), action, NULL));
  while (dialog == NULL)
    {
      g_main_context_iteration (NULL, TRUE);
      dialog = g_list_model_get_item (windows, g_list_model_get_n_items (windows) - 1);
      if (g_strcmp0 (gtk_window_get_title (dialog), title) != 0)
        g_clear_object (&dialog);
    }
  check (dialog, title);
  gtk_window_destroy (dialog);
}

static RwWindow *
open_example (const RwGame *game, const char *id)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (RwMod) mod = rw_game_open_example (game, id, &error);
  RwWindow *window = rw_window_new (GTK_APPLICATION (application));

  g_assert_no_error (error);
  rw_window_show_mod (window, mod);
  gtk_window_present (GTK_WINDOW (window));
  return window;
}

static void
check_forms (RwWindow *window)
{
  const RwSchema *schema = rw_mod_get_schema (rw_window_get_mod (window));

  for (guint i = 0; i < schema->n_kinds; i++)
    {
      rw_session_show_page (window->session, schema->kinds[i].id, NULL);
      if (rw_mod_count (rw_window_get_mod (window), &schema->kinds[i]) == 0)
        gtk_widget_activate_action (GTK_WIDGET (window), "mod.add", NULL);
      check (window, schema->kinds[i].id);
    }

  for (RwView view = RW_N_VIEWS; view-- > 0;)
    {
      rw_session_show_page (window->session, rw_view_ids[view], NULL);
      check (window, rw_view_ids[view]);
    }

  RwSidePane *pane = rw_find_descendant (window, RW_TYPE_SIDE_PANE);

  g_object_set (pane, "tab", "text", NULL);
  check (window, "the text");
  g_object_set (pane, "tab", rw_preview_pane_suits (rw_window_get_mod (window)) ? "map" : "card",
                NULL);
  check_tabs (window, "the preview");
  rw_session_show_page (window->session, "problems", NULL);
  check (window, "the problems");
}

static void
test_game (gconstpointer game)
{
  RwWindow *window = open_example (game, NULL);
  g_autoptr (GPtrArray) pages = rw_pages_list (rw_window_get_mod (window));

  check_forms (window);
  for (guint i = 0; i < pages->len; i++)
    {
      const RwPageInfo *page = g_ptr_array_index (pages, i);

      rw_session_show_page (window->session, page->id, NULL);
      check (window, page->id);
      check_tabs (window, page->id);
    }
  check_dialog (window, "win.export", "Export");
  gtk_window_destroy (GTK_WINDOW (window));
}

static void
test_dialogs (void)
{
  RwWindow *window = open_example (rw_games_get_all ()[0], NULL);

  rw_test_draw (window);
  check_dialog (window, "win.new", "New Mod");
  check_dialog (window, "win.save-as", "Save As");
  check_dialog (window, "win.search", "Search");
  check_dialog (window, "mod.replace", "Find and Replace");
  check_dialog (window, "app.help", "Rulewright Manual");
  check_dialog (window, "win.show-help-overlay", "Keyboard Shortcuts");

  g_action_group_activate_action (G_ACTION_GROUP (window), "go",
                                  g_variant_new_string ("building/Granary"));
  check_dialog (window, "mod.delete", "Delete “Granary”?");

  rw_session_show_page (window->session, "maps", NULL);
  check_dialog (window, "maps.new", "New Map");
  gtk_window_destroy (GTK_WINDOW (window));
}

static void
test_welcome (void)
{
  GtkWindow *window = GTK_WINDOW (rw_window_new (GTK_APPLICATION (application)));

  rw_window_welcome (RW_WINDOW (window));
  gtk_window_present (window);
  check (window, "the welcome page");
  gtk_window_destroy (window);
}

static void
test_guide_shows_its_pictures (void)
{
  rw_manual_open (GTK_APPLICATION (application), "unciv-guide.md");

  GtkWindow *manual = gtk_application_get_active_window (GTK_APPLICATION (application));
  rw_test_draw (manual);
  g_assert_cmpint (gtk_widget_get_height (rw_test_find_widget (manual, GTK_TYPE_PICTURE, NULL)), >,
                   300);
  gtk_window_destroy (manual);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_setenv ("GTK_A11Y", "test", TRUE);
  g_setenv ("GSETTINGS_BACKEND", "memory", TRUE);
  application = rw_application_new ();
  g_assert_true (g_application_register (G_APPLICATION (application), NULL, NULL));

  g_test_add_func ("/controls/welcome", test_welcome);
  g_test_add_func ("/controls/dialogs", test_dialogs);
  g_test_add_func ("/controls/guide-shows-its-pictures", test_guide_shows_its_pictures);
  for (const RwGame *const *game = rw_games_get_all (); *game != NULL; game++)
    {
      g_autofree char *path = g_strconcat ("/controls/", (*game)->id, NULL);

      g_test_add_data_func (path, *game, test_game);
    }
  return g_test_run ();
}
