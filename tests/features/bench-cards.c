/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "features/card/rw-card.h"
#include "rw-test.h"
#include <time.h>

#define N_ROUNDS 3
#define SKIPPED 77

static double
get_seconds (void)
{
  return (double) clock () / CLOCKS_PER_SEC;
}

/* The mean time of a card of @kind. With @is_edited, each is the first since the mod changed. */
static double
measure (RwMod *mod, const RwKind *kind, gboolean is_edited)
{
  double best = G_MAXDOUBLE;

  for (int round = 0; round < N_ROUNDS; round++)
    {
      double total = 0;

      for (guint i = 0; i < rw_mod_count (mod, kind); i++)
        {
          if (is_edited)
            rw_test_set (mod, "Buildings", "#1", "maintenance", i % 2 == 0 ? "7" : "8");

          double start = get_seconds ();
          rw_card_free (rw_card_new (mod, rw_mod_get_entity (mod, kind, i)));
          total += get_seconds () - start;
        }
      best = MIN (best, total / rw_mod_count (mod, kind));
    }
  return best;
}

int
main (void)
{
  static const char *const kinds[] = { "Buildings", "Units", "Techs", "Nations", "Policies" };
  g_autofree char *samples = rw_test_find_samples ();

  if (samples == NULL)
    return SKIPPED;

  g_autofree char *path = g_build_filename (samples, "unciv", "deciv-redux", NULL);
  double start = get_seconds ();
  g_autoptr (RwMod) mod = rw_games_open (path, NULL, NULL, NULL);
  double load = get_seconds () - start, worst = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
    {
      const RwKind *kind = rw_schema_find_kind (rw_mod_get_schema (mod), kinds[i]);
      double step = measure (mod, kind, FALSE), edit = measure (mod, kind, TRUE);

      g_print ("%s: %.3f ms, and %.3f ms after an edit\n", kinds[i], step * 1000, edit * 1000);
      worst = MAX (worst, edit);
    }

  g_print ("Loading: %.1f ms\n", load * 1000);
  return rw_bench_at_most ("the slowest kind's card after an edit, against loading the mod",
                           worst / load, 0.05)
             ? 0
             : 1;
}
