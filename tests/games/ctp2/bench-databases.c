/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "scenarios.h"
#include <math.h>

#define ROUNDS 15

/* The seconds that loading and checking takes at best. Sets @bytes to the size of the rule files.
 */
static double
measure (const char *path, const char *base, double *bytes)
{
  double best = INFINITY;

  for (guint round = 0; round < ROUNDS; round++)
    {
      gint64 start = g_get_monotonic_time ();
      g_autoptr (RwMod) mod = rw_games_open (path, NULL, (const char *const[]){ base, NULL }, NULL);
      GPtrArray *documents = rw_mod_get_documents (mod);

      rw_mod_check (mod, NULL);
      best = MIN (best, (double) (g_get_monotonic_time () - start) / G_USEC_PER_SEC);
      *bytes = 0;
      for (guint i = 0; i < documents->len; i++)
        *bytes += (double) rw_document_get_length (documents->pdata[i]);
    }

  g_print ("# %.0f bytes in %.1f ms\n", *bytes, best * 1000);
  return best;
}

static void
bench_stock (void)
{
  g_autofree char *stock = rw_test_find_sample ("ctp2-rules/stock");
  g_autofree char *unciv = stock != NULL ? rw_test_find_sample ("unciv/gods-and-kings") : NULL;
  double own_bytes, other_bytes;

  if (unciv == NULL)
    return;

  double ratio = measure (stock, NULL, &own_bytes) / measure (unciv, NULL, &other_bytes);

  if (!rw_bench_at_most ("A byte of stock against one of Gods & Kings",
                         ratio * other_bytes / own_bytes, 1))
    g_test_fail ();
}

/* Each advance needs two others, and has a name and a section that links to one of them. */
static double
measure_advances (guint count)
{
  g_autofree char *name = g_strdup_printf ("mod-%u", count);
  g_autofree char *folder = rw_test_make_folder (name);
  g_autofree char *base = dup_fault_path ("base");
  g_autoptr (GString) rules = g_string_new (NULL);
  g_autoptr (GString) names = g_string_new (NULL);
  g_autoptr (GString) library = g_string_new (NULL);
  double bytes;

  for (guint i = 0; i < count; i++)
    {
      g_string_append_printf (rules, "ADVANCE_%u {\n  Cost %u\n  Icon ICON_ANY\n  Age AGE_DAWN\n",
                              i, i);
      if (i > 0)
        g_string_append_printf (rules, "  Prerequisites ADVANCE_%u\n  Prerequisites ADVANCE_%u\n",
                                i - 1, i / 2);
      g_string_append (rules, "}\n");
      g_string_append_printf (names, "ADVANCE_%u \"Advance %u\"\n", i, i);
      g_string_append_printf (
          library, "[ADVANCE_%u_PREREQ]\n<L:DATABASE_ADVANCES,ADVANCE_%u>It<e>\n[END]\n", i, i / 2);
    }
  rw_test_write (folder, RULES "Advance.txt", rules->str, -1);
  rw_test_write (folder, TEXTS "scen_str.txt", names->str, -1);
  rw_test_write (folder, TEXTS "Great_Library.txt", library->str, -1);
  return measure (folder, base, &bytes);
}

static void
bench_scaling (void)
{
  if (!rw_bench_at_most ("Ten times the records",
                         measure_advances (10000) / measure_advances (1000), 12))
    g_test_fail ();
}

int
main (int argc, char **argv)
{
  rw_test_init (&argc, &argv);
  g_test_add_func ("/bench/stock", bench_stock);
  g_test_add_func ("/bench/scaling", bench_scaling);
  return g_test_run ();
}
