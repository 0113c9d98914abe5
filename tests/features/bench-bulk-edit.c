/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A bulk edit of 10,000 entities and its re-check, against loading and checking them. */

#include "features/table/rw-table-filter.h"
#include "features/table/rw-table-operation.h"
#include "games/great-nations/rw-great-nations.h"
#include "support/rw-test.h"
#include <time.h>

#define N_ENTITIES 10000
#define N_RUNS 5

static RwFolder *
generate (void)
{
  g_autoptr (RwFileSet) files =
      rw_example_build (rw_game_find_example (&rw_game_great_nations, "empty", NULL), NULL);
  GString *text = g_string_new ("0 Start\n0\nSettlers,Invention 1\n-\n\n1 Future\n1\n-\n-\n");

  for (guint i = 1; i <= N_ENTITIES; i++)
    {
      g_string_append_printf (text, "\nInvention %u\n%u\n", i, 10 + i);
      if (2 * i > N_ENTITIES)
        g_string_append (text, "-\n-\n");
      else
        g_string_append_printf (text, "Invention %u,Invention %u\n-\n", 2 * i,
                                MIN (2 * i + 1, N_ENTITIES));
    }
  rw_file_set_take_string (files, "tech.txt", text);
  return rw_folder_new_for_files (files, "generated");
}

static void
raise_points (RwMod *mod)
{
  g_autoptr (RwTable) table =
      rw_table_new (mod, rw_schema_find_kind (rw_mod_get_schema (mod), "invention"));
  g_autoptr (RwTableFilter) filter = rw_table_filter_new (table, "points > 10", NULL);
  g_autoptr (GPtrArray) rows = rw_table_filter_list (filter);
  g_autoptr (RwTableChanges) changes =
      rw_table_operate (rows, rw_table_find_column (table, "points", NULL), "*1.2", 0);
  g_autoptr (RwEdit) edit = rw_edit_new (mod, "Raise");

  g_assert_cmpuint (changes->cells->len, ==, N_ENTITIES);
  g_assert_true (rw_table_changes_apply (changes, edit, NULL) && rw_edit_commit (edit, NULL));
}

int
main (void)
{
  g_autoptr (RwFolder) folder = generate ();
  double load = G_MAXDOUBLE, edit = G_MAXDOUBLE;

  for (guint run = 0; run < N_RUNS; run++)
    {
      clock_t start = clock ();
      g_autoptr (RwMod) mod = rw_mod_load (&rw_game_great_nations, folder, NULL, NULL);

      rw_mod_check (mod, NULL);

      clock_t loaded = clock ();
      raise_points (mod);
      rw_mod_check (mod, NULL);
      edit = MIN (edit, (double) (clock () - loaded));
      load = MIN (load, (double) (loaded - start));
    }
  return !rw_bench_at_most ("Bulk edit of 10,000 and re-check / load and check", edit / load, 2);
}
