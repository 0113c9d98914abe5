/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One cause is one problem, with one repair for all its places. */

#include "model/rw-problem.h"
#include "rw-test.h"

#define UNITS "jsons/Units.json"

static RwMod *
load_units (const char *units)
{
  return rw_test_load (rw_games_find ("unciv", NULL), "jsons/ModOptions.json",
                       "{\"isBaseRuleset\": true}", "jsons/UnitPromotions.json",
                       "[{\"name\": \"Shock\"}]", UNITS, units, NULL);
}

/* (transfer full) (nullable): the one problem whose title has @words. */
static RwProblem *
find_problem (RwMod *mod, const char *words)
{
  g_autoptr (GPtrArray) findings = rw_mod_list_findings (mod);
  g_autoptr (GPtrArray) problems = rw_problems_group (findings);
  RwProblem *found = NULL;

  for (guint i = 0; i < problems->len; i++)
    if (strstr (rw_problem_get_title (problems->pdata[i]), words) != NULL)
      {
        if (found != NULL)
          g_error ("“%s” repeats “%s”", rw_problem_get_key (problems->pdata[i]),
                   rw_problem_get_key (found));
        found = g_object_ref (problems->pdata[i]);
      }
  return found;
}

/* A unit's members, the words of their problem's title, and what its repair makes of them. */
typedef struct
{
  const char *before;
  const char *words;
  guint n_places;
  const char *after;
} Case;

/* clang-format off */
static const Case cases[] = {
  { "\"promotions\": [\"Shokc\", \"Other\", \"Shokc\"]", "Shokc", 2, "\"promotions\": [\"Shock\", \"Other\", \"Shock\"]" },
  { "\"strenght\": 5", "strenght", 1, "\"strength\": 5" },
  { "\"civilopediaText\": [{\"text\": \"a\", \"wibble\": 1}, {\"text\": \"b\", \"wibble\": 2}]", "wibble", 2,
    "\"civilopediaText\": [{\"text\": \"a\"}, {\"text\": \"b\"}]" },
  { "\"promotions\": [null, null, \"Shock\", null]", "null", 3, "\"promotions\": [\"Shock\"]" },
  { "\"uniques\": [\"[+1]% Strength <for [Mele] units> <vs [Mele] units>\"]", "Mele", 2,
    "\"uniques\": [\"[+1]% Strength <for [Melee] units> <vs [Melee] units>\"]" },
};
/* clang-format on */

static char *
make_units (const char *members, guint count)
{
  GString *text = g_string_new ("[\n");

  for (guint i = 0; i < count; i++)
    g_string_append_printf (text, "{\"name\": \"Guard %u\", %s},\n", i, members);
  return g_string_free (g_string_append (text, "]\n"), FALSE);
}

static void
test_one_repair_mends_all_places (void)
{
  for (const Case *each = cases; each < cases + G_N_ELEMENTS (cases); each++)
    {
      g_autofree char *before = make_units (each->before, 80);
      g_autofree char *after = make_units (each->after, 80);
      g_autoptr (RwMod) mod = load_units (before);
      g_autoptr (RwProblem) problem = find_problem (mod, each->words);
      g_autoptr (RwEdit) edit = rw_edit_new (mod, "");
      g_autoptr (GError) error = NULL;

      g_assert_cmpuint (rw_problem_get_findings (problem)->len, ==, (guint64) 80 * each->n_places);
      g_assert_null (strstr (rw_problem_get_title (problem), "Guard"));
      g_assert_nonnull (rw_problem_get_fix_label (problem));
      rw_problem_apply_fix (problem, edit, &error);
      g_assert_no_error (error);
      g_assert_true (rw_edit_commit (edit, NULL));
      g_assert_cmpstr (rw_test_text (mod, UNITS), ==, after);
      rw_mod_undo (mod);
      g_assert_cmpstr (rw_test_text (mod, UNITS), ==, before);
    }
}

static void
test_key_outlasts_places (void)
{
  g_autofree char *text = make_units ("\"promotions\": [\"Shokc\"]", 2);
  g_autoptr (RwMod) mod = load_units (text);
  g_autoptr (RwProblem) before = find_problem (mod, "Shokc");
  g_autoptr (GError) error = NULL;

  rw_test_set (mod, "Units", "Guard 0", "promotions.0", "Shock");
  rw_mod_check (mod, NULL);

  g_autoptr (RwProblem) after = find_problem (mod, "Shokc");
  g_autoptr (RwEdit) edit = rw_edit_new (mod, "");

  g_assert_cmpuint (rw_problem_get_findings (after)->len, ==, 1);
  g_assert_cmpstr (rw_problem_get_key (after), ==, rw_problem_get_key (before));
  g_assert_false (rw_problem_apply_fix (before, edit, &error));
  g_assert_nonnull (error);
}

static void
test_worst_comes_first (void)
{
  g_autoptr (RwMod) mod = load_units (
      "[{\"name\": \"A\", \"uniques\": [\"Odd\"], \"wibble\": 1, \"upgradesTo\": \"B\"}]");
  g_autoptr (GPtrArray) findings = rw_mod_list_findings (mod);
  g_autoptr (GPtrArray) problems = rw_problems_group (findings);
  guint n_places = 0, rank = G_MAXUINT;

  for (guint i = 0; i < problems->len; i++)
    {
      RwProblem *problem = problems->pdata[i];
      guint next = rw_problem_get_severity (problem) * 10 + rw_problem_get_harm (problem);

      g_assert_cmpuint (next, <=, rank);
      rank = next;
      n_places += rw_problem_get_findings (problem)->len;
    }
  g_assert_cmpint (rw_problem_get_severity (problems->pdata[0]), ==, RW_SEVERITY_ERROR);
  g_assert_cmpuint (n_places, ==, findings->len);
}

static void
test_long_list_is_written_once (void)
{
  g_autoptr (GString) members = g_string_new ("\"promotions\": [\"Shock\"");

  for (guint i = 0; i < 900; i++)
    g_string_append (members, ", null");

  g_autofree char *before = make_units (g_string_append_c (members, ']')->str, 2);
  g_autofree char *after = make_units ("\"promotions\": [\"Shock\"]", 2);
  g_autoptr (RwMod) mod = load_units (before);
  g_autoptr (RwProblem) problem = find_problem (mod, "null");
  g_autoptr (RwEdit) edit = rw_edit_new (mod, "");
  guint64 revision = rw_mod_get_revision (mod);

  g_assert_true (rw_problem_apply_fix (problem, edit, NULL) && rw_edit_commit (edit, NULL));
  g_assert_cmpstr (rw_test_text (mod, UNITS), ==, after);
  g_assert_cmpuint (rw_mod_get_revision (mod) - revision, <, 5);
}

int
main (int argc, char **argv)
{
  rw_test_init (&argc, &argv);
  g_test_add_func ("/problem/one-repair-mends-all-places", test_one_repair_mends_all_places);
  g_test_add_func ("/problem/key-outlasts-places", test_key_outlasts_places);
  g_test_add_func ("/problem/worst-comes-first", test_worst_comes_first);
  g_test_add_func ("/problem/long-list-is-written-once", test_long_list_is_written_once);
  return g_test_run ();
}
