/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "sets.h"
#include "util/rw-random.h"
#include <math.h>
#include <sys/resource.h>
#include <sys/wait.h>

enum
{
  ROUNDS = 15,
  STOCK_RULES = 290
};

/* Returns the seconds that the command took, and raises @peak to its memory in MiB. */
static double
run (const char *folder, char **argv, double *peak)
{
  gint64 start = g_get_monotonic_time ();
  struct rusage usage;
  GPid pid = 0;
  int status = 0;

  if (!g_spawn_async (folder, argv, NULL,
                      G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_SEARCH_PATH | G_SPAWN_STDOUT_TO_DEV_NULL
                          | G_SPAWN_STDERR_TO_DEV_NULL,
                      NULL, NULL, &pid, NULL)
      || wait4 (pid, &status, 0, &usage) != pid || status != 0)
    g_error ("%s failed", argv[0]);

  *peak = MAX (*peak, (double) usage.ru_maxrss / 1024);
  return (double) (g_get_monotonic_time () - start) / G_USEC_PER_SEC;
}

/* The best of several rounds is the figure that other work on the machine disturbs least. */
static void
bench_compile (void)
{
  g_autofree char *stock = rw_test_find_sample ("ctp2/gtset565.til");

  if (stock == NULL)
    return;

  g_autofree char *top = rw_test_make_folder ("stock");
  g_assert_cmpint (rw_test_run (top, NULL, NULL, "unpack", stock, "-o", "set", NULL), ==, 0);

  g_autoptr (RwFolder) folder = rw_folder_new_for_path (top);
  g_auto (GStrv) files = rw_folder_walk (folder);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_strv_builder_add (builder, "cat");
  g_strv_builder_addv (builder, (const char **) files);

  g_auto (GStrv) cat = g_strv_builder_end (builder);
  char *compile[] = { RW_CLI, "export", "set", "-o", "out", "--target", "565", NULL };
  double reading = G_MAXDOUBLE, compiling = G_MAXDOUBLE, peak = 0, unused = 0;

  for (guint i = 0; i < ROUNDS; i++)
    {
      reading = fmin (reading, run (top, cat, &unused));
      compiling = fmin (compiling, run (top, compile, &peak));
    }

  g_print ("cat %.1f ms, export %.1f ms\n", 1000 * reading, 1000 * compiling);
  if (!rw_bench_at_most ("compiling the stock set, in times cat", compiling / reading, 5))
    g_test_fail ();
  if (!rw_bench_at_most ("its peak memory, in MiB", peak, 64))
    g_test_fail ();
}

/* The rules differ and crowd on four terrains, so that each must be held against many before it. */
static double
time_check (guint n_rules)
{
  RwRandom random = { 1 };
  g_autoptr (GString) body = g_string_new (NULL);
  double best = G_MAXDOUBLE;

  g_string_printf (body, "%u\n", n_rules);
  for (guint i = 0; i < n_rules; i++)
    {
      g_string_append (body, "{");
      for (guint cell = 0; cell < RW_CTP2_N_CELLS; cell++)
        {
          int wildcard = -1 - (int) rw_random_below (&random, 7);
          int terrain = 1 + (int) rw_random_below (&random, cell == RW_CTP2_CELL_CENTRE ? 4 : 26);

          g_string_append_printf (
              body, " %d",
              cell != RW_CTP2_CELL_CENTRE && rw_random_below (&random, 2) ? wildcard : terrain);
        }
      g_string_append (body, " 4 -1 -1 -1 -1 -1 }\n");
    }
  g_string_append (body, "0\n1\n4 4 0 plain.tga\n0\n0\n0\n");

  for (guint i = 0; i < ROUNDS; i++)
    {
      clock_t start = clock ();
      g_autoptr (RwMod) mod = load_script (body->str);

      best = fmin (best, (double) (clock () - start) / CLOCKS_PER_SEC);
    }
  return best;
}

static void
bench_check (void)
{
  double few = time_check (STOCK_RULES), many = time_check (10 * STOCK_RULES);

  g_print ("%d rules %.1f ms, ten times as many %.1f ms\n", STOCK_RULES, 1000 * few, 1000 * many);
  if (!rw_bench_at_most ("reading and checking ten times the rules, in times", many / few, 12))
    g_test_fail ();
}

int
main (int argc, char **argv)
{
  rw_test_init (&argc, &argv);
  g_test_add_func ("/bench/compile", bench_compile);
  g_test_add_func ("/bench/check", bench_check);
  return g_test_run ();
}
