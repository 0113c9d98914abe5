/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The main loop's longest stall while the user filters the list and the table and searches, with
 * 100,000 inventions against 1,000. */

#include "app/shell/rw-application.h"
#include "app/shell/rw-window.h"
#include "rw-test.h"
#include <stdio.h>
#include <stdlib.h>

/* Turns the main loop for @milliseconds, and returns its longest turn. */
static double
turn (guint milliseconds)
{
  gint64 longest = 0;

  for (gint64 end = g_get_monotonic_time () + (gint64) milliseconds * 1000, start;
       (start = g_get_monotonic_time ()) < end;)
    {
      if (g_main_context_iteration (NULL, FALSE))
        longest = MAX (longest, g_get_monotonic_time () - start);
      else
        g_usleep (500);
    }
  return (double) longest / 1000;
}

static double
type_into (GtkWindow *window)
{
  static const char *const texts[] = { "i", "idea 1", "idea 12", "idea 123", "zzz", "" };
  double longest = 0;

  turn (500);
  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      gint64 start = g_get_monotonic_time ();

      gtk_editable_set_text (GTK_EDITABLE (gtk_window_get_focus (window)), texts[i]);

      double typing = (double) (g_get_monotonic_time () - start) / 1000, after = turn (900);
      longest = MAX (longest, MAX (typing, after));
    }
  return longest;
}

static void
measure (GtkApplication *application, guint count, double *filtering, double *sifting,
         double *searching)
{
  g_autofree char *folder = g_build_filename (g_get_home_dir (), "mod", NULL);
  g_autoptr (GString) text = g_string_new (NULL);
  RwWindow *window = rw_window_new (application);

  for (guint i = 0; i < count; i++)
    g_string_append_printf (text, "Idea %u\n10\n%s%u\n-\n\n", i, i + 1 < count ? "Idea " : "- ; ",
                            i + 1);
  rw_test_write (folder, "tech.txt", text->str, -1);
  rw_window_open (window, folder);
  gtk_window_present (GTK_WINDOW (window));
  while (rw_window_get_session (window) == NULL)
    turn (100);
  turn (2000);

  gtk_widget_activate_action (GTK_WIDGET (window), "mod.filter", NULL);
  *filtering = type_into (GTK_WINDOW (window));

  rw_session_show_page (rw_window_get_session (window), "table", "invention");
  turn (2000);
  *sifting = type_into (GTK_WINDOW (window));

  GListModel *windows = gtk_window_get_toplevels ();
  gtk_widget_activate_action (GTK_WIDGET (window), "win.search", NULL);

  g_autoptr (GtkWindow) palette =
      g_list_model_get_item (windows, g_list_model_get_n_items (windows) - 1);
  *searching = type_into (palette);
  printf ("%u inventions: filtering stalls %.0f ms, the table %.0f ms, searching %.0f ms\n", count,
          *filtering, *sifting, *searching);
  gtk_window_destroy (palette);
  g_clear_object (&palette);
  gtk_window_destroy (GTK_WINDOW (window));
}

int
main (void)
{
  g_autoptr (RwApplication) application = rw_application_new ();
  double filtering[2], sifting[2], searching[2];

  g_application_register (G_APPLICATION (application), NULL, NULL);
  measure (GTK_APPLICATION (application), 1000, &filtering[0], &sifting[0], &searching[0]);
  measure (GTK_APPLICATION (application), 100000, &filtering[1], &sifting[1], &searching[1]);

  gboolean filters = rw_bench_at_most ("Longest stall while filtering, 100,000 against 1,000",
                                       filtering[1] / filtering[0], 2);
  gboolean sifts = rw_bench_at_most (
      "Longest stall while filtering the table, 100,000 against 1,000", sifting[1] / sifting[0], 2);
  gboolean searches = rw_bench_at_most ("Longest stall while searching, 100,000 against 1,000",
                                        searching[1] / searching[0], 2);
  return filters && sifts && searches ? EXIT_SUCCESS : EXIT_FAILURE;
}
