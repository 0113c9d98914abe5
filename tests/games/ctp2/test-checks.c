/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/ctp2/maps/rw-ctp2-rule-index.h"
#include "sets.h"
#include "util/rw-random.h"

#define RULE(west, centre, tiles) "{ -1 -1 -1 " west " " centre " -1 -1 -1 -1 " tiles " }\n"
#define PLAIN "4 -1 -1 -1 -1 -1"
#define GRASS "1\n4 4 0000 plain.tga\n"

/* Each script starts on line 3. A finding is its line, a letter for its severity, and its code. */
static const struct
{
  const char *name, *body, *findings;
} cases[] = {
  { "clean", "1\n" RULE ("-1", "4", PLAIN) "0\n" GRASS "0\n0\n0\n", "" },
  { "wrong-counts",
    "5\n" RULE ("-1", "4", PLAIN) "0\n0\n4 4 0000 plain.tga\n0\n0\n0\n2 $40100\n{ 4 0 4 }\n",
    "3E wrong-count 6E wrong-count" },
  { "packed-count", "0\n0\n" GRASS "0\n0\n1\n2 $40100\n{ 4 0 4 }\n",
    "9E wrong-count 10E wrong-count" },
  { "missing-count", "0\n4 1 plain.tga\n" GRASS "0\n0\n0\n", "4E missing-count" },
  { "prose", "My rules\n1\n" RULE ("-1", "4", PLAIN) "0\nMy tiles\n" GRASS "0\n0\n0\n",
    "3E syntax 7E syntax" },
  { "cut-off", "0\n0\n" GRASS, "7E missing-count" },
  { "missing-brace", "1\n{ -1 -1 -1 -1 4 -1 -1 -1 -1 " PLAIN "\n0\n" GRASS "0\n0\n0\n",
    "4E missing-brace" },
  { "short-rule", "1\n" RULE ("-1", "4", "4 -1") "0\n" GRASS "0\n0\n0\n", "4E missing-value" },
  { "bad-values",
    "0\n1\n4 32 plain.tga 5\n2\n4 4 15 plain.tga\n70000 4 0 plain.tga\n0\n1\n1024 plain.tga\n0\n",
    "5E bad-value 5E bad-value 7E bad-value 8E bad-value 11E bad-value" },
  { "tile-range", "1\n" RULE ("-1", "4", "3000 -2 -1 -1 -1 -1") "0\n" GRASS "0\n0\n0\n",
    "4E tile-range 4E tile-range" },
  { "terrain-range", "0\n0\n1\n30 30 0000 plain.tga\n0\n0\n0\n",
    "6W unused-tile 6E terrain-range" },
  { "dead-cell", "1\n" RULE ("-10", "4", PLAIN) "0\n" GRASS "0\n0\n0\n", "4W dead-cell" },
  { "hidden-by-two",
    "3\n" RULE ("-2", "4", PLAIN) RULE ("-3", "-1", PLAIN) RULE ("-1", "4", PLAIN) "0\n" GRASS
                                                                                   "0\n0\n0\n",
    "6W hidden-rule" },
  { "first-alternate",
    "2\n" RULE ("1", "4", "-1 -1 4 -1 -1 -1") RULE ("-2", "4", "-1 -1 4 -1 -1 -1") "0\n" GRASS
                                                                                   "0\n0\n0\n",
    "4E first-alternate 5W first-alternate" },
  { "no-default-or-filler", "0\n0\n1\n401 4 1111 plain.tga\n0\n0\n0\n",
    "6W no-default-tile 6W unused-tile 6W no-filler-tile" },
  { "repeats", "0\n2\n4 1 plain.tga\n4 1 plain.tga\n2\n4 4 0 plain.tga\n4 4 0 plain.tga\n0\n0\n0\n",
    "5W duplicate-border 9W duplicate-name" },
  { "pictures",
    "0\n0\n3\n4 4 0 gone.tga\n5 5 0 narrow.tga\n6 6 0 ..\\set.src\n0\n1\n1 narrow.tga\n0\n",
    "6E missing-picture 7E picture-size 8E bad-picture 11W narrow-overlay" },
  { "codes", "0\n0\n3\n4 4 0001 south-west.tga\n499 4 0 black.tga\n5 5 0 south-west.tga\n0\n0\n0\n",
    "6W reversed-cut-outs 7W stray-code 8W stray-code" },
  { "rivers",
    "0\n0\n0\n2\n{ 1 1 0 0 0 1 0 0 0 0 plain.tga }\n{ 2 1 0 0 0 2 0 0 0 0 plain.tga }\n0\n0\n",
    "8W hidden-mouth 8W missing-river" },
  { "steps", "0\n0\n" GRASS "0\n0\n1\n{\n4 1 4\n4 0 4\n4 1 5\n4 1 4\n4 1 4\n4 1 4\n}\n",
    "11W step-direction 12W step-direction 13W missing-tile 16E too-many" },
};

static int
compare_words (gconstpointer a, gconstpointer b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

/* The order of findings on one line does not matter. */
static char *
sort_words (const char *text)
{
  g_autofree char *copy = g_strdup (text);

  for (char *at = copy; *at != '\0'; at++)
    if (*at == ' ' && g_ascii_isupper (at[-1]))
      *at = ':';

  g_auto (GStrv) words = g_strsplit (g_strstrip (copy), " ", -1);
  qsort (words, g_strv_length (words), sizeof *words, compare_words);
  return g_strjoinv (" ", words);
}

static void
test_case (gconstpointer data)
{
  g_autoptr (RwMod) mod = load_script (cases[GPOINTER_TO_UINT (data)].body);
  g_autoptr (GPtrArray) findings = rw_mod_list_findings (mod);
  g_autoptr (GString) found = g_string_new (NULL);

  for (guint i = 0; i < findings->len; i++)
    {
      guint line = 0, column = 0;

      rw_finding_locate (findings->pdata[i], &line, &column);
      g_string_append_printf (found, "%u%c %s ", line,
                              "NWE"[rw_finding_get_severity (findings->pdata[i])],
                              rw_finding_get_code (findings->pdata[i]));
    }

  g_autofree char *actual = sort_words (found->str);
  g_autofree char *expected = sort_words (cases[GPOINTER_TO_UINT (data)].findings);
  g_assert_cmpstr (actual, ==, expected);
}

static gboolean
rule_matches (const RwCtp2Record *rule, const guint8 *terrains)
{
  for (guint i = 0; i < RW_CTP2_N_CELLS; i++)
    if (!(rw_ctp2_cell_get_matches (rule->cells[i], terrains[RW_CTP2_CELL_CENTRE])
          & 1u << terrains[i]))
      return FALSE;
  return TRUE;
}

/* Only three cells vary here, so that every neighbourhood can be tried. */
static void
test_index_agrees_with_trying_everything (void)
{
  enum
  {
    N_RULES = 200,
    N_STOCK = 26
  };
  RwRandom random = { 7 };
  g_autoptr (RwCtp2Set) rules = rw_ctp2_set_new ();
  gboolean used[N_RULES] = { FALSE };

  for (guint i = 0; i < N_RULES; i++)
    {
      RwCtp2Record *rule = rw_ctp2_set_add (rules, RW_CTP2_RULES);

      memset (rule->cells, 0xff, sizeof rule->cells);
      for (guint cell = 0; cell < RW_CTP2_N_CELLS; cell += 4)
        rule->cells[cell] = (gint16) (rw_random_below (&random, 2)
                                          ? -2 - (int) rw_random_below (&random, cell == 4 ? 5 : 8)
                                          : 8 + (int) rw_random_below (&random, 9));
    }

  g_autoptr (RwCtp2RuleIndex) index = rw_ctp2_rule_index_new (rules, 0);
  for (guint n = 0; n < N_STOCK * N_STOCK * N_STOCK; n++)
    {
      const guint8 terrains[] = { 1 + n % N_STOCK,           1, 1, 1,
                                  1 + n / N_STOCK % N_STOCK, 1, 1, 1,
                                  1 + n / N_STOCK / N_STOCK };
      int first = 0;

      while (first < N_RULES
             && !rule_matches (rw_ctp2_set_get (rules, RW_CTP2_RULES, first), terrains))
        first++;
      g_assert_cmpint (rw_ctp2_rule_index_match (index, terrains), ==,
                       first < N_RULES ? first : -1);
      if (first < N_RULES)
        used[first] = TRUE;
    }

  for (int i = 0, hider = 0; i < N_RULES; i++)
    g_assert_cmpint (rw_ctp2_rule_index_is_hidden (index, i, &hider), ==, !used[i]);
}

int
main (int argc, char **argv)
{
  rw_test_init (&argc, &argv);
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = g_strconcat ("/checks/", cases[i].name, NULL);

      g_test_add_data_func (path, GUINT_TO_POINTER (i), test_case);
    }
  g_test_add_func ("/checks/index-agrees-with-trying-everything",
                   test_index_agrees_with_trying_everything);
  return g_test_run ();
}
