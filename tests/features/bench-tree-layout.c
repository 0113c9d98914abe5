/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "features/tree/rw-graph-layout.h"
#include "rw-test.h"
#include <time.h>

#define N_ROUNDS 15

/* Each invention unlocks up to three of the next thirty, as in a tree of many ages. */
static RwMod *
make_mod (int count)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (6);
  g_autoptr (GString) text = g_string_new (NULL);

  for (int i = 0; i < count; i++)
    {
      int n_unlocked = 0;

      g_string_append_printf (text, "T%d\n10\n", i);
      for (int next = i + g_rand_int_range (random, 1, 11); n_unlocked < 3 && next < count;
           next += g_rand_int_range (random, 1, 11))
        g_string_append_printf (text, "%sT%d", n_unlocked++ > 0 ? ", " : "", next);
      g_string_append (text, n_unlocked > 0 ? "\n-\n\n" : "-\n-\n\n");
    }
  return rw_test_load (rw_games_find ("great-nations", NULL), "tech.txt", text->str, NULL);
}

/* The processor time of reading the graph from the mod and laying it out. */
static double
measure (RwMod *mod, int n_repeats)
{
  clock_t start = clock ();

  for (int i = 0; i < n_repeats; i++)
    {
      g_autoptr (RwGraph) graph =
          rw_graph_new (mod, rw_schema_find_kind (rw_mod_get_schema (mod), "invention"));

      rw_graph_layout_free (rw_graph_layout_new (graph));
    }
  return (double) (clock () - start) / CLOCKS_PER_SEC / n_repeats;
}

int
main (void)
{
  g_autoptr (RwMod) small = make_mod (100);
  g_autoptr (RwMod) large = make_mod (1000);
  double small_time = G_MAXDOUBLE, large_time = G_MAXDOUBLE;

  for (int round = 0; round < N_ROUNDS; round++)
    {
      double small_now = measure (small, 20), large_now = measure (large, 2);

      small_time = MIN (small_time, small_now);
      large_time = MIN (large_time, large_now);
    }

  g_print ("100 inventions: %.2f ms; 1,000: %.2f ms\n", small_time * 1000, large_time * 1000);
  return rw_bench_at_most ("laying out 1,000 inventions, against 100", large_time / small_time, 15)
             ? 0
             : 1;
}
