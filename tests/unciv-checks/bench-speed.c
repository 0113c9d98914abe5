/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/unciv/json/rw-unciv-parser.h"
#include "games/unciv/rw-unciv-files.h"
#include "mods.h"
#include <sys/resource.h>
#include <sys/wait.h>

/* Times `rulewright-cli check` as a whole process, beside Freeciv's ruleset upgrader. */

#define RULEUP "/usr/games/freeciv-ruleup"
#define FREECIV_DATA "/usr/share/games/freeciv"
/* Unciv's own checker took this long for Gods & Kings where the upgrader took the second. */
#define GAME_SECONDS 0.9
#define RULEUP_SECONDS 0.35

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

/* The run with the least processor time, which other work on the machine has disturbed least. */
static Cost
measure (const char *label, const char *const *command, guint n_runs)
{
  Cost best = run_once (command);

  for (guint i = 1; i < n_runs; i++)
    {
      Cost cost = run_once (command);

      best = cost.seconds < best.seconds ? cost : best;
    }
  g_print ("%s: %.1f ms, %.1f MiB\n", label, best.seconds * 1000, best.mebibytes);

  return best;
}

static Cost
measure_check (const char *label, const char *mod, guint n_runs)
{
  return measure (label, FILES (RW_CLI, "check", mod), n_runs);
}

static gboolean
is_ruleset_file (const char *name)
{
  return g_str_has_suffix (name, ".ruleset");
}

static double
count_bytes (const char *path, const char *directory, gboolean (*counts) (const char *name))
{
  g_autoptr (RwFolder) folder = rw_folder_new_for_path (path);
  g_auto (GStrv) names = rw_folder_list (folder, directory);
  double total = 0;

  for (guint i = 0; names[i] != NULL; i++)
    {
      g_autofree char *file = g_build_filename (directory, names[i], NULL);
      g_autofree char *text = counts (names[i]) ? rw_test_read (path, file) : NULL;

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
  g_auto (RwUncivParser) parser = { NULL };
  const RwUncivNode *root;
  g_autofree char *items = NULL;
  GString *text;

  rw_unciv_parser_init (&parser, original, strlen (original));
  root = rw_unciv_parser_read (&parser);
  if (root->type != RW_UNCIV_NODE_LIST || root->first == NULL)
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
test_beside_freeciv (void)
{
  g_autofree char *mod = rw_test_find_sample ("unciv/alpha-frontier");
  g_autofree char *built_in = copy_built_in ("gods-and-kings");
  g_autofree char *output = rw_test_make_folder ("upgraded");
  Cost ours, ours_built_in, theirs;
  double our_bytes, their_bytes;

  if (mod == NULL)
    return;
  if (!g_file_test (RULEUP, G_FILE_TEST_IS_EXECUTABLE))
    {
      g_test_skip ("freeciv-ruleset-tools is not installed");
      return;
    }

  ours = measure_check ("Alpha Frontier", mod, 20);

  theirs =
      measure ("freeciv-ruleup on civ2civ3", FILES (RULEUP, "-r", "civ2civ3", "-o", output), 5);
  our_bytes = count_bytes (mod, "jsons", rw_unciv_is_rule_file);
  their_bytes = count_bytes (FREECIV_DATA, "civ2civ3", is_ruleset_file)
                + count_bytes (FREECIV_DATA, "nation", is_ruleset_file);
  g_print ("Bytes of rules: %.0f and %.0f\n", our_bytes, their_bytes);

  expect (rw_bench_at_least ("times as fast as freeciv-ruleup, per byte",
                             (theirs.seconds / their_bytes) / (ours.seconds / our_bytes), 5));
  expect (rw_bench_at_most ("MiB for Alpha Frontier", ours.mebibytes, 46));
  if (built_in == NULL)
    return;

  ours_built_in = measure_check ("Gods & Kings", built_in, 20);
  expect (rw_bench_at_least (
      "times as fast as Unciv's checker",
      GAME_SECONDS * (theirs.seconds / RULEUP_SECONDS) / ours_built_in.seconds, 30));
}

static void
test_tenfold (void)
{
  g_autofree char *mod = rw_test_find_sample ("unciv/alpha-frontier");
  g_autofree char *tenfold = mod != NULL ? write_tenfold (mod) : NULL;
  Cost small, large;
  double growth;

  if (mod == NULL)
    return;

  small = measure_check ("Alpha Frontier", mod, 10);
  large = measure_check ("Ten copies of its lists", tenfold, 5);
  growth = count_bytes (tenfold, "jsons", rw_unciv_is_rule_file)
           / count_bytes (mod, "jsons", rw_unciv_is_rule_file);
  g_print ("Growth in bytes: %.2f\n", growth);

  expect (rw_bench_at_most ("time for ten times the size",
                            large.seconds / small.seconds * 10 / growth, 12));
  expect (rw_bench_at_most ("memory for ten times the size",
                            large.mebibytes / small.mebibytes * 10 / growth, 12));
}

int
main (int argc, char **argv)
{
  rw_test_init (&argc, &argv);
  g_test_set_nonfatal_assertions ();
  g_test_add_func ("/speed/beside-freeciv", test_beside_freeciv);
  g_test_add_func ("/speed/tenfold", test_tenfold);

  return g_test_run ();
}
