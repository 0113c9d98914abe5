/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How loading and checking scale, and what one edit costs. Each measurement runs in a process of
 * its own, so that none inherits another's heap, and the best of several counts. */

#include "games/great-nations/rw-great-nations.h"
#include "support/rw-test.h"
#include "util/rw-random.h"
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#define N_RUNS 5
#define N_EDITS 20

/* Seconds of CPU time, and the peak of resident memory in KiB. */
typedef struct
{
  double load;
  double edit;
  double memory;
} Figures;

static double
get_time (void)
{
  return (double) clock () / CLOCKS_PER_SEC;
}

/* In the tree, each invention unlocks its two children and one more from the second half. */
static void
append_invention (GString *text, guint i, guint count, gboolean chain, RwRandom *random)
{
  guint child = chain ? i + 1 : 2 * i;

  g_string_append_printf (text, "\nInvention %u\n%u\n", i, i);
  if (child > count)
    g_string_append (text, "-");
  else
    g_string_append_printf (text, "Invention %u", child);

  if (!chain && child + 1 < count)
    g_string_append_printf (text, ",Invention %u,Invention %u", child + 1,
                            child + 2 + rw_random_below (random, count - child - 1));
  g_string_append (text, "\n-\n");
}

static RwFolder *
generate (guint count, gboolean chain)
{
  g_autoptr (RwFileSet) files =
      rw_example_build (rw_game_find_example (&rw_game_great_nations, "empty", NULL), NULL);
  GString *text = g_string_new ("0 Start\n0\nSettlers,Invention 1\n-\n\n1 Future\n1\n-\n-\n");
  RwRandom random = { 1 };

  for (guint i = 1; i <= count; i++)
    append_invention (text, i, count, chain, &random);
  rw_file_set_take_string (files, "tech.txt", text);

  return rw_folder_new_for_files (files, "generated");
}

/* Misspells one reference, and waits for the finding. */
static void
misspell (RwMod *mod, guint index)
{
  RwEntity *entity =
      rw_mod_get_entity (mod, rw_schema_find_kind (rw_mod_get_schema (mod), "invention"), index);
  g_autofree char *name = g_strconcat (rw_entity_get_value (entity, "unlocks.0")->text, "x", NULL);
  g_autoptr (RwEdit) edit = rw_edit_new (mod, "Misspell");
  g_autoptr (GPtrArray) findings = NULL;

  g_assert_true (rw_edit_set_text (edit, entity, "unlocks.0", name, NULL)
                 && rw_edit_commit (edit, NULL));
  findings = rw_entity_list_findings (entity);
  g_assert_cmpuint (findings->len, ==, 1);
}

static Figures
measure (guint count, gboolean chain)
{
  g_autoptr (RwFolder) folder = generate (count, chain);
  double start = get_time ();
  g_autoptr (RwMod) mod = rw_mod_load (&rw_game_great_nations, folder, NULL, NULL);
  struct rusage usage;
  Figures figures;

  rw_mod_check (mod, NULL);
  figures.load = get_time () - start;
  getrusage (RUSAGE_SELF, &usage);
  figures.memory = (double) usage.ru_maxrss;
  g_assert_cmpuint (rw_mod_count_findings (mod, RW_SEVERITY_ERROR)
                        + rw_mod_count_findings (mod, RW_SEVERITY_WARNING),
                    ==, 0);

  start = get_time ();
  for (guint i = 0; i < N_EDITS; i++)
    misspell (mod, 2 + i * (count / 2 / N_EDITS));
  figures.edit = (get_time () - start) / N_EDITS;

  return figures;
}

static void
keep_best (Figures *best, guint count, gboolean chain)
{
  Figures figures;
  int ends[2];

  g_assert_no_errno (pipe (ends));
  if (fork () == 0)
    {
      figures = measure (count, chain);
      _exit (write (ends[1], &figures, sizeof figures) != sizeof figures);
    }

  close (ends[1]);
  g_assert_cmpint (read (ends[0], &figures, sizeof figures), ==, sizeof figures);
  close (ends[0]);
  wait (NULL);

  *best = (Figures){ MIN (best->load, figures.load), MIN (best->edit, figures.edit),
                     MIN (best->memory, figures.memory) };
}

static gboolean
compare (const char *shape, gboolean chain)
{
  Figures small = { G_MAXDOUBLE, G_MAXDOUBLE, G_MAXDOUBLE };
  Figures large = small;
  gboolean met = TRUE;

  for (int run = 0; run < N_RUNS; run++)
    {
      keep_best (&small, 10000, chain);
      keep_best (&large, 100000, chain);
    }

  g_print ("%s: 10,000 inventions %.1f ms and %.0f MiB; 100,000 %.1f ms and %.0f MiB; one edit of "
           "those %.2f ms\n",
           shape, small.load * 1000, small.memory / 1024, large.load * 1000, large.memory / 1024,
           large.edit * 1000);
  met &= rw_bench_at_most ("time for ten times the inventions", large.load / small.load, 12);
  met &= rw_bench_at_most ("memory for ten times the inventions", large.memory / small.memory, 12);
  met &= rw_bench_at_least ("edits in the time of a load and check of 10,000",
                            small.load / small.edit, 20);
  met &= rw_bench_at_least ("edits in the time of a load and check of 100,000",
                            large.load / large.edit, 20);

  return met;
}

int
main (void)
{
  gboolean tree = compare ("A tree", FALSE);
  gboolean chain = compare ("One chain", TRUE);

  return tree && chain ? 0 : 1;
}
