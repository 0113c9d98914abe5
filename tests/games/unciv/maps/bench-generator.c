/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Hexagonal Pangaeas for six players, with regions and resources. */

#include "games/unciv/maps/regions/rw-unciv-samples.h"
#include "maps-support.h"
#include <math.h>
#include <time.h>

/* The game's own generator, warmed up, on a machine like the one that the targets were set for. */
#define GAME_MEDIUM_MS 47
#define GAME_HUGE_MS 166

#define N_MAPS 40
#define N_SAMPLES 200
#define N_ROUNDS 7

static gboolean all_met = TRUE;

/* Processor time for one map, compiling the rules included. */
static double
time_one_map (RwMod *mod, const char *settings)
{
  g_autoptr (RwValue) parameters = make_parameters (settings);
  g_auto (RwUncivMapOptions) options = { 0 };
  clock_t start = clock ();

  g_assert_true (rw_unciv_map_options_init (&options, parameters, NULL));
  for (int seed = 1; seed <= N_MAPS; seed++)
    {
      g_autoptr (RwUncivMapRules) rules = rw_unciv_map_rules_new (mod);
      g_autoptr (RwUncivGeneration) generation =
          rw_unciv_generate (rules, &options, seed, NULL, NULL);

      g_assert_nonnull (generation);
    }
  return 1000.0 * (double) (clock () - start) / CLOCKS_PER_SEC / N_MAPS;
}

static double
time_samples (RwMod *mod, int n_threads)
{
  g_autoptr (RwValue) parameters = make_parameters ("");
  g_autoptr (GTimer) timer = g_timer_new ();
  g_auto (RwUncivMapOptions) options = { 0 };

  g_assert_true (rw_unciv_map_options_init (&options, parameters, NULL));
  rw_unciv_samples_free (rw_unciv_samples_take (rw_unciv_map_rules_get (mod), &options, 1,
                                                N_SAMPLES, n_threads, NULL, NULL));
  return g_timer_elapsed (timer, NULL);
}

/* Whatever else runs on the machine only ever slows a round down, so the best of each counts. */
static double
measure_speed_up (RwMod *mod)
{
  double best[2] = { G_MAXDOUBLE, G_MAXDOUBLE };

  for (int round = 0; round < 2 * N_ROUNDS; round++)
    best[round % 2] = fmin (best[round % 2], time_samples (mod, round % 2 + 1));
  return best[0] / best[1];
}

static void
measure (gconstpointer ruleset)
{
  g_autoptr (RwMod) mod = open_ruleset (ruleset);

  if (mod == NULL)
    return;

  double medium = time_one_map (mod, "size=Medium");
  double huge = time_one_map (mod, "size=Huge");

  all_met &= rw_bench_at_most ("Medium map, ms", medium, GAME_MEDIUM_MS / 5.0);

  all_met &= rw_bench_at_most ("Huge map, ms", huge, GAME_HUGE_MS / 5.0);
  all_met &= rw_bench_at_most ("Huge against Medium", huge / medium, 5);
  all_met &= rw_bench_at_least ("Sampling on two cores against one", measure_speed_up (mod), 1.7);
}

int
main (int argc, char **argv)
{
  rw_test_init (&argc, &argv);
  g_test_add_data_func ("/unciv-maps/gods-and-kings", "gods-and-kings", measure);
  g_test_add_data_func ("/unciv-maps/alpha-frontier", "alpha-frontier", measure);
  g_test_add_data_func ("/unciv-maps/classic", NULL, measure);
  return g_test_run () != 0 || !all_met;
}
