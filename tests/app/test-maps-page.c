/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Deleting a map takes the files that are its own, and no others. */

#include "app/maps/rw-map-view.h"
#include "app/maps/rw-maps-page.h"
#include "app/shell/rw-application.h"
#include "app/shell/rw-window-private.h"
#include "app/widgets/rw-widgets.h"
#include "games/rw-games.h"

static RwApplication *application;

/* (transfer full): the files that remain, with spaces between them. */
static char *
delete_map (RwMod *mod, const char *path)
{
  RwWindow *window = rw_window_new (GTK_APPLICATION (application));

  rw_window_show_mod (window, mod);
  gtk_window_present (GTK_WINDOW (window));
  rw_session_show_page (window->session, "maps", path);

  RwMapView *view = rw_find_descendant (window, RW_TYPE_MAP_VIEW);
  while (rw_map_view_get_scene (view) == NULL)
    g_main_context_iteration (NULL, TRUE);
  g_assert_true (gtk_widget_activate_action (GTK_WIDGET (view), "maps.delete", NULL));
  gtk_window_destroy (GTK_WINDOW (window));

  g_auto (GStrv) files = rw_mod_list_files (mod);
  return g_strjoinv (" ", files);
}

static void
test_companion_goes (void)
{
  g_autoptr (RwMod) mod = rw_game_open_example (rw_games_find ("fpge", NULL), NULL, NULL);
  g_autofree char *left = delete_map (mod, "MAP01.SET");

  g_assert_cmpstr (left, ==, "MAP02.SET MAP02.STM MAPNAMES.STR tiles.txt");
}

static void
test_folder_goes (void)
{
  g_autoptr (RwMod) mod = rw_game_open_example (rw_games_find ("crossfire", NULL), NULL, NULL);
  g_auto (GStrv) files = rw_mod_list_files (mod);
  g_autofree char *before = g_strjoinv (" ", files);
  RwEdit *edit = rw_edit_new (mod, "Copy");

  for (char **path = files; *path != NULL; path++)
    if (g_str_has_prefix (*path, "world_"))
      {
        g_autoptr (GBytes) bytes = rw_mod_read_file (mod, *path, NULL);
        g_autofree char *copy = g_build_filename ("isle", *path, NULL);

        g_assert_true (rw_edit_write_file (edit, copy, bytes, NULL));
      }
  g_assert_true (rw_edit_commit (edit, NULL));
  rw_edit_free (edit);

  g_autofree char *left = delete_map (mod, "isle/world_100_100");
  g_assert_cmpstr (left, ==, before);
}

static void
test_fits_a_narrow_window (gconstpointer game)
{
  g_autoptr (RwMod) mod = rw_game_open_example (rw_games_find (game, NULL), NULL, NULL);
  RwWindow *window = rw_window_new (GTK_APPLICATION (application));
  int width;

  rw_window_show_mod (window, mod);
  gtk_window_present (GTK_WINDOW (window));
  rw_session_show_page (window->session, "maps", NULL);

  GtkWidget *page = rw_find_descendant (window, RW_TYPE_MAPS_PAGE);
  while (rw_map_view_get_scene (rw_find_descendant (page, RW_TYPE_MAP_VIEW)) == NULL)
    g_main_context_iteration (NULL, TRUE);
  gtk_widget_measure (page, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
  g_test_message ("%d pixels", width);
  g_assert_cmpint (width, <=, 640);
  gtk_window_destroy (GTK_WINDOW (window));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_setenv ("GTK_A11Y", "test", TRUE);
  application = rw_application_new ();
  g_assert_true (g_application_register (G_APPLICATION (application), NULL, NULL));

  g_test_add_func ("/maps-page/companion-goes", test_companion_goes);
  g_test_add_func ("/maps-page/folder-goes", test_folder_goes);
  g_test_add_data_func ("/maps-page/fits-a-narrow-window", "fpge", test_fits_a_narrow_window);
  return g_test_run ();
}
