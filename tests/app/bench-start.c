/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The time from launch to the first painted frame, and the memory then in use, of the window with
 * the example against an empty libadwaita window. Each run is a process of its own. */

#include "app/shell/rw-application.h"
#include "rw-test.h"
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

#define N_RUNS 11

static void
report_memory (gpointer data)
{
  struct rusage usage;

  getrusage (RUSAGE_SELF, &usage);
  printf (" %ld\n", usage.ru_maxrss);
  fflush (stdout);
  _exit (0);
}

/* The memory is read a little later, so that it includes the preview's first map. */
static void
painted_cb (GdkFrameClock *clock)
{
  g_signal_handlers_disconnect_by_func (clock, painted_cb, NULL);
  printf ("%" G_GINT64_FORMAT, g_get_monotonic_time ());
  g_timeout_add_once (500, report_memory, NULL);
}

static void
mapped_cb (GtkWidget *window)
{
  g_signal_connect (gtk_widget_get_frame_clock (window), "after-paint", G_CALLBACK (painted_cb),
                    NULL);
}

static void
window_added_cb (GtkApplication *application, GtkWindow *window)
{
  g_signal_connect (window, "map", G_CALLBACK (mapped_cb), NULL);
}

static void
show_empty_cb (GtkApplication *application)
{
  gtk_window_present (g_object_new (ADW_TYPE_APPLICATION_WINDOW, "application", application,
                                    "default-width", 1280, "default-height", 720, NULL));
}

static int
run_once (gboolean empty)
{
  g_autoptr (GApplication) application =
      empty ? G_APPLICATION (adw_application_new ("io.github.rulewright.Empty", 0))
            : G_APPLICATION (rw_application_new ());

  g_signal_connect (application, "window-added", G_CALLBACK (window_added_cb), NULL);
  if (empty)
    g_signal_connect (application, "activate", G_CALLBACK (show_empty_cb), NULL);
  return g_application_run (application, 0, NULL);
}

static double
measure (const char *program, const char *mode, double *mebibytes)
{
  const char *argv[] = { program, mode, NULL };
  g_autofree char *printed = NULL;
  gint64 start = g_get_monotonic_time ();
  char *rest;

  if (!g_spawn_sync (NULL, (char **) argv, NULL, G_SPAWN_DEFAULT, NULL, NULL, &printed, NULL, NULL,
                     NULL)
      || *printed == '\0')
    g_error ("The window painted no frame");

  double milliseconds = (double) (g_ascii_strtoll (printed, &rest, 10) - start) / 1000;
  *mebibytes = g_ascii_strtod (rest, NULL) / 1024;
  return milliseconds;
}

static int
compare (const void *a, const void *b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

int
main (int argc, char **argv)
{
  double empty[N_RUNS], ours[N_RUNS], mebibytes = 0;

  if (argc > 1)
    return run_once (g_str_equal (argv[1], "empty"));

  for (guint i = 0; i < N_RUNS; i++)
    {
      empty[i] = measure (argv[0], "empty", &mebibytes);
      ours[i] = measure (argv[0], "example", &mebibytes);
    }
  qsort (empty, N_RUNS, sizeof *empty, compare);
  qsort (ours, N_RUNS, sizeof *ours, compare);
  printf ("First frame, median of %d: empty %.0f ms, with the example %.0f ms\n", N_RUNS,
          empty[N_RUNS / 2], ours[N_RUNS / 2]);

  gboolean quick = rw_bench_at_most ("First frame, against an empty window",
                                     ours[N_RUNS / 2] / empty[N_RUNS / 2], 3);
  gboolean small = rw_bench_at_most ("Peak memory in MiB", mebibytes, 99);
  return quick && small ? EXIT_SUCCESS : EXIT_FAILURE;
}
