/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The Pictures and Translations pages. */

#include "app/games/unciv/rw-unciv-pictures-page.h"
#include "app/games/unciv/rw-unciv-translations-page.h"
#include "games/unciv/art/rw-unciv-art.h"
#include "games/unciv/rw-unciv.h"
#include "games/unciv/translations/rw-unciv-languages.h"
#include "support/rw-test-window.h"
#include "support/rw-test.h"

static gpointer
show_page (RwMod *mod, const char *id, GType type, RwWindow **window)
{
  *window = rw_test_show_mod (mod);
  rw_test_go (*window, id);
  return rw_test_wait_for_widget (*window, type, NULL);
}

static guint
count_records (gpointer page)
{
  return g_list_model_get_n_items (rw_unciv_record_page_get_model (page));
}

static void
test_a_pasted_drawing_is_whitened_and_packed (void)
{
  static const guint8 black[] = { 0, 0, 0, 255 };
  g_autoptr (RwMod) mod =
      rw_test_load (&rw_game_unciv, "jsons/Buildings.json", "[{name: Kiln, cost: 1}]", NULL);
  g_autoptr (GBytes) pixels = g_bytes_new_static (black, sizeof black);
  g_autoptr (GdkTexture) texture =
      gdk_memory_texture_new (1, 1, GDK_MEMORY_R8G8B8A8, pixels, sizeof black);
  RwWindow *window;
  GtkWidget *page = show_page (mod, "pictures", RW_TYPE_UNCIV_PICTURES_PAGE, &window);

  rw_test_wait_until (count_records (page) == 1);
  gdk_clipboard_set_texture (gtk_widget_get_clipboard (page), texture);
  gtk_widget_activate_action (page, "pictures.paste", NULL);
  rw_test_respond ("Turn the Drawing White?", "accept");
  rw_test_wait_until (rw_unciv_art_find (mod, "BuildingIcons/Kiln") != NULL);

  gtk_widget_activate_action (page, "pictures.pack", NULL);
  rw_test_wait_until (rw_unciv_art_find (mod, "BuildingIcons/Kiln")->sprite != NULL);
  rw_mod_undo (mod);
  rw_mod_undo (mod);
  g_assert_false (rw_mod_is_modified (mod));
  gtk_window_destroy (GTK_WINDOW (window));
}

static gboolean
reads (RwMod *mod, const char *key, const char *expected)
{
  g_autofree char *text = rw_unciv_dup_translation (mod, "German", key);

  return g_str_equal (text, expected);
}

static void
test_a_language_is_added_and_typed_row_by_row (void)
{
  g_autoptr (RwMod) mod =
      rw_test_load (&rw_game_unciv, "jsons/Religions.json", "[Dusk, Dawn]", NULL);
  RwWindow *window;
  GtkWidget *page = show_page (mod, "translations", RW_TYPE_UNCIV_TRANSLATIONS_PAGE, &window);

  gtk_widget_activate_action (page, "translations.add", "s", "German");
  rw_test_type_into (window, "German: Dusk", "Abend");
  rw_input_press ("Return", 1);
  g_assert_true (reads (mod, "Dusk", "Abend"));
  rw_input_type ("Morgen");
  rw_test_wait_until (reads (mod, "Dawn", "Morgen"));

  rw_mod_undo (mod);
  g_assert_true (reads (mod, "Dawn", "Dawn"));

  GtkEditable *entry = rw_test_wait_for_widget (window, GTK_TYPE_ENTRY, "German: Dawn");

  rw_test_wait_until (gtk_editable_get_text (entry)[0] == '\0');
  gtk_window_destroy (GTK_WINDOW (window));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  rw_test_start_application ();

  g_test_add_func ("/unciv/pages/a-pasted-drawing-is-whitened-and-packed",
                   test_a_pasted_drawing_is_whitened_and_packed);
  g_test_add_func ("/unciv/pages/a-language-is-added-and-typed-row-by-row",
                   test_a_language_is_added_and_typed_row_by_row);
  return g_test_run ();
}
