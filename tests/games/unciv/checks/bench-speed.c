/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/unciv/rules/rw-unciv-dialect.h"
#include "games/unciv/rules/rw-unciv-files.h"
#include "mods.h"
#include <sys/resource.h>
#include <sys/wait.h>

/* Times `rulewright-cli check` as a whole process, on a real mod and on ten times that. With
 * $RW_RELEASED_CLI, the program of an earlier release, it also compares with that. */

#define ROUNDS 11
#define JAR "unciv-game/Unciv.jar"

typedef struct
{
  double seconds;
  double mebibytes;
} Cost;

static Cost
run_once (const char *const *command)
{
  const GSpawnFlags flags =
      G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_STDOUT_TO_DEV_NULL | G_SPAWN_STDERR_TO_DEV_NULL;
  /* The settings with which tests find faults in memory would slow the program down. */
  g_auto (GStrv) environment = g_environ_unsetenv (
      g_environ_unsetenv (g_environ_unsetenv (g_get_environ (), "G_SLICE"), "G_DEBUG"),
      "MALLOC_PERTURB_");
  g_autoptr (GError) error = NULL;
  struct rusage usage;
  int status;
  GPid child = 0;

  g_spawn_async (NULL, (char **) command, environment, flags, NULL, NULL, &child, &error);
  g_assert_no_error (error);
  g_assert_cmpint (wait4 (child, &status, 0, &usage), ==, child);
  g_assert_true (WIFEXITED (status) && WEXITSTATUS (status) <= 1);

  return (Cost){ (double) (usage.ru_utime.tv_sec + usage.ru_stime.tv_sec)
                     + (double) (usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6,
                 (double) usage.ru_maxrss / 1024 };
}

static int
compare_numbers (gconstpointer a, gconstpointer b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

static double
take_median (double numbers[ROUNDS])
{
  qsort (numbers, ROUNDS, sizeof *numbers, compare_numbers);

  return numbers[ROUNDS / 2];
}

/* Runs two commands in turn, so that a busy moment slows both. Returns how many times the first
 * costs what the second does: the median of the rounds' ratios of processor time. */
static Cost
compare (const char *label, const char *const *first, const char *const *second)
{
  double firsts[ROUNDS], seconds[ROUNDS], ratios[ROUNDS];
  Cost a = { 0 }, b = { 0 };

  for (guint i = 0; i < ROUNDS; i++)
    {
      a = run_once (first);
      b = run_once (second);
      firsts[i] = a.seconds;
      seconds[i] = b.seconds;
      ratios[i] = a.seconds / b.seconds;
    }
  g_print ("%s: %.1f ms and %.1f MiB, against %.1f ms and %.1f MiB\n", label,
           take_median (firsts) * 1000, a.mebibytes, take_median (seconds) * 1000, b.mebibytes);

  return (Cost){ take_median (ratios), a.mebibytes / b.mebibytes };
}

static double
count_rule_bytes (const char *path)
{
  g_autoptr (RwFolder) folder = rw_folder_new_for_path (path);
  g_auto (GStrv) names = rw_folder_list (folder, "jsons");
  double total = 0;

  for (guint i = 0; names[i] != NULL; i++)
    {
      g_autofree char *file = g_build_filename ("jsons", names[i], NULL);
      g_autofree char *text = rw_unciv_is_rule_file (file) ? rw_test_read (path, file) : NULL;

      total += text != NULL ? (double) strlen (text) : 0;
    }

  return total;
}

/* Appends the entities of a list again, under other names and in other places of their trees. */
static void
append_copy (GString *text, const char *items, const char *file, guint number)
{
  g_autoptr (GString) copy = g_string_new (items);
  g_autofree char *name = g_strdup_printf ("\"name\": \"Copy %u ", number);
  g_autofree char *column = g_strdup_printf ("\"columnNumber\": %u00", number);
  g_autofree char *row = g_strdup_printf ("\"row\": %u00", number);

  g_string_replace (copy, "\"name\":\"", "\"name\": \"", 0);
  g_string_replace (copy, "\"name\": \"", name, 0);
  g_string_replace (copy, "\"columnNumber\": ", column, 0);
  if (g_str_equal (file, "UnitPromotions.json"))
    g_string_replace (copy, "\"row\": ", row, 0);
  g_string_append_printf (text, ",\n%s", copy->str);
}

static char *
multiply (const char *original, const char *file)
{
  g_auto (RwParser) parser = { NULL };
  const RwNode *root;
  g_autofree char *items = NULL;
  GString *text;

  rw_parser_init (&parser, &rw_unciv_dialect, original, strlen (original));
  root = rw_parser_read (&parser);
  if (root->type != RW_NODE_LIST || root->first == NULL)
    return g_strdup (original);

  items = g_strndup (original + root->first->start, root->last->end - root->first->start);
  text = g_string_new_len (original, root->last->end);
  for (guint number = 1; number < 10; number++)
    append_copy (text, items, file, number);

  return g_string_free (g_string_append (text, "\n]\n"), FALSE);
}

static char *
write_tenfold (const char *path)
{
  g_autoptr (RwFolder) folder = rw_folder_new_for_path (path);
  g_auto (GStrv) names = rw_folder_list (folder, "jsons");
  char *tenfold = rw_test_make_folder ("tenfold");

  for (guint i = 0; names[i] != NULL; i++)
    {
      g_autofree char *file = g_build_filename ("jsons", names[i], NULL);
      g_autofree char *original = rw_unciv_is_rule_file (file) ? rw_test_read (path, file) : NULL;
      g_autofree char *text = original != NULL ? multiply (original, names[i]) : NULL;

      if (text != NULL)
        rw_test_write (tenfold, file, text, -1);
    }

  return tenfold;
}

static void
expect (gboolean met)
{
  if (!met)
    g_test_fail ();
}

static void
test_tenfold (gconstpointer sample)
{
  g_autofree char *jar = rw_test_find_sample (JAR);
  g_autofree char *mod = rw_test_find_sample (sample);
  g_autofree char *tenfold = mod != NULL ? write_tenfold (mod) : NULL;
  Cost ratio;
  double growth;

  if (mod == NULL)
    return;

  ratio = compare ("Ten copies of its lists against the mod",
                   FILES (RW_CLI, "check", tenfold, "--base", jar),
                   FILES (RW_CLI, "check", mod, "--base", jar));
  growth = count_rule_bytes (tenfold) / count_rule_bytes (mod);
  g_print ("Growth in bytes: %.2f\n", growth);

  expect (rw_bench_at_most ("time for ten times the size", ratio.seconds * 10 / growth, 12));
  expect (rw_bench_at_most ("memory for ten times the size", ratio.mebibytes * 10 / growth, 12));
}

static void
test_against_release (void)
{
  const char *released = g_getenv ("RW_RELEASED_CLI");
  g_autofree char *jar = rw_test_find_sample (JAR);
  g_autofree char *mod = rw_test_find_sample ("unciv/deciv-redux");

  if (released == NULL)
    g_test_skip ("RW_RELEASED_CLI is not set");
  if (released == NULL || mod == NULL)
    return;

  Cost ratio =
      compare ("DeCiv Redux against the release", FILES (RW_CLI, "check", mod, "--base", jar),
               FILES (released, "check", mod, "--base", jar));

  expect (rw_bench_at_most ("time against the release", ratio.seconds, 2));
}

int
main (int argc, char **argv)
{
  rw_test_init (&argc, &argv);
  g_test_set_nonfatal_assertions ();
  g_test_add_data_func ("/speed/tenfold/alpha-frontier", "unciv/alpha-frontier", test_tenfold);
  g_test_add_data_func ("/speed/tenfold/deciv-redux", "unciv/deciv-redux", test_tenfold);
  g_test_add_func ("/speed/against-release", test_against_release);

  return g_test_run ();
}
