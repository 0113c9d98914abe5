/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/unciv/uniques/rw-unciv-expression.h"
#include "games/unciv/uniques/rw-unciv-parameter.h"
#include "games/unciv/uniques/rw-unciv-review.h"
#include "games/unciv/uniques/rw-unciv-similarity.h"
#include "games/unciv/uniques/rw-unciv-update.h"
#include "mods.h"

static void
describe_part (GString *text, const RwUncivUnique *part)
{
  g_string_append (text, part->shape);
  for (guint i = 0; i < part->n_parameters; i++)
    g_string_append_printf (text, "|%s", part->parameters[i].text);
}

static void
test_splitting (void)
{
  static const char *const cases[][2] = {
    { "[+15]% Strength <for [{A} {B}] units> <when attacking>",
      "[]% Strength|+15;for [] units|{A} {B};when attacking" },
    { "[+1 Gold] ", "[] |+1 Gold" },
    { "a ] [b [c]] [d", "a ] [] [d|b [c]" },
    { "<when at war> [+1 Gold]", "[]|when at;when at war" },
    { "<é> [éé]", "[]|é>;é" },
    { "a <b <c> d> e", "a d> e;b <c" },
    { "a    b <", "a  b <" },
    { "", "" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (RwUncivUnique) unique = rw_unciv_unique_new (cases[i][0]);
      g_autoptr (GString) text = g_string_new (NULL);

      describe_part (text, unique);
      for (guint j = 0; j < unique->n_modifiers; j++)
        describe_part (g_string_append_c (text, ';'), &unique->modifiers[j]);
      g_assert_cmpstr (text->str, ==, cases[i][1]);
    }
}

static void
test_expressions (void)
{
  static const char *const good[] = {
    "1",      ".5 + 2.", "--2 ^ -pi", "√[Cities] % e", "max(1, min([a [b]], 2, 3)) * abs floor π",
    " ( 1 ) "
  };
  static const char *const bad[] = { "",   "2 +",    "+2",     "1 2",  "[]", "[a",  "(1",
                                     "1)", "max(1)", "(1, 2)", "1..2", ".",  "pie", "max 1" };

  for (gsize i = 0; i < G_N_ELEMENTS (good); i++)
    {
      g_autoptr (GArray) terms = rw_unciv_expression_parse (good[i], NULL);

      g_assert_nonnull (terms);
    }
  for (gsize i = 0; i < G_N_ELEMENTS (bad); i++)
    g_assert_null (rw_unciv_expression_parse (bad[i], NULL));
}

static void
test_likeness (void)
{
  g_assert_cmpfloat (rw_unciv_measure_distance ("Northmark", "Nortmark"), >, 0);
  g_assert_cmpfloat (rw_unciv_measure_distance ("Northmark", "northmark"), >, 0);
  g_assert_cmpfloat (rw_unciv_measure_distance ("Rome", "Roma"), <, 0);
  g_assert_true (rw_unciv_mod_filter_matches ("*gods*", RW_UNCIV_GODS_AND_KINGS));
  g_assert_false (rw_unciv_mod_filter_matches ("Gods", RW_UNCIV_GODS_AND_KINGS));
}

static void
test_judging (void)
{
  static const struct
  {
    const char *slot, *value;
    RwUncivFit fit;
  } cases[] = {
    { "amount", "-2147483648", RW_UNCIV_FIT_GOOD },
    { "amount2", "2147483648", RW_UNCIV_FIT_WRONG },
    { "positiveAmount/'all'", "All", RW_UNCIV_FIT_GOOD },
    { "positiveAmount", "0", RW_UNCIV_FIT_WRONG },
    { "fraction", "0.5f", RW_UNCIV_FIT_GOOD },
    { "fraction", "nan", RW_UNCIV_FIT_WRONG },
    { "stats", "+1 Gold, -2 Food", RW_UNCIV_FIT_GOOD },
    { "stats", "+1 Gold,", RW_UNCIV_FIT_WRONG },
    { "stats", "+1 Gol", RW_UNCIV_FIT_WRONG },
    { "stat/resource", "Amber", RW_UNCIV_FIT_GOOD },
    { "stat/resource", "Jade", RW_UNCIV_FIT_UNKNOWN_NAME },
    { "terrainFeature", "Meadow", RW_UNCIV_FIT_UNKNOWN_NAME },
    { "mapUnitFilter", "{non-[Foot]} {pre-[Dawn]}", RW_UNCIV_FIT_GOOD },
    { "mapUnitFilter", "{Foot}", RW_UNCIV_FIT_UNKNOWN_FILTER },
    { "buildingFilter", "Lantern", RW_UNCIV_FIT_GOOD },
    { "policyFilter", "[Custom] branch", RW_UNCIV_FIT_GOOD },
    { "policyFilter", "[Feasts] branch", RW_UNCIV_FIT_UNKNOWN_FILTER },
    { "countable", "[[Loom] Buildings] * [Amber]", RW_UNCIV_FIT_GOOD },
    { "countable", "[Mill] Buildings", RW_UNCIV_FIT_UNKNOWN_FILTER },
    { "countable", "[Jade] Per Turn", RW_UNCIV_FIT_UNKNOWN_NAME },
    { "typeOfTomorrow", "anything", RW_UNCIV_FIT_GOOD },
  };
  g_autoptr (RwMod) mod =
      open_extension (TRUE, FILES ("Buildings", "[{name: Beacon, cost: 1, uniques: [Lantern]}]"));

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_test_message ("%s: %s", cases[i].slot, cases[i].value);
      g_assert_cmpint (rw_unciv_slot_get_fit (cases[i].slot, mod, cases[i].value), ==,
                       cases[i].fit);
    }
}

static void
test_listed_values_are_legal (void)
{
  g_autoptr (RwMod) mod =
      open_extension (TRUE, FILES ("Buildings", "[{name: Beacon, cost: 1, uniques: [Lantern]}]"));
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  g_auto (GStrv) buildings = rw_unciv_slot_list_values ("buildingFilter", mod);
  guint n_templates;
  const RwUncivTemplate *templates =
      rw_unciv_vocabulary_list (rw_unciv_vocabulary_get (), &n_templates);

  for (guint i = 0; i < n_templates; i++)
    for (guint j = 0; j < templates[i].n_slots; j++)
      {
        const char *slot = templates[i].slots[j];
        g_auto (GStrv) values =
            g_hash_table_add (seen, (char *) slot) ? rw_unciv_slot_list_values (slot, mod) : NULL;
        g_autofree char *example = rw_unciv_slot_dup_example (slot, mod);

        for (guint k = 0; values != NULL && values[k] != NULL; k++)
          g_assert_cmpint (rw_unciv_slot_get_fit (slot, mod, values[k]), ==, RW_UNCIV_FIT_GOOD);
        if (example[0] != '\0')
          g_assert_cmpint (rw_unciv_slot_get_fit (slot, mod, example), ==, RW_UNCIV_FIT_GOOD);
      }

  for (const char *const *value =
           FILES ("Wonder", "Loom", "Beacon", "Lantern", "Flint", "post-[Dawn]");
       *value != NULL; value++)
    g_assert_true (g_strv_contains ((const char *const *) buildings, *value));
}

static void
test_updates (void)
{
  static const char *const cases[][2] = {
    { "+[15]% growth [in all cities] <when at war>",
      "[+15]% growth [in all cities] <when at war>" },
    { "-[-33]% Strength", "[+33]% Strength" },
    { "-[25]% unit upkeep costs", "[-25]% maintenance costs <for [All] units>" },
    { "City-State Influence degrades [25]% slower", "[-25]% City-State Influence degradation" },
    { "[+1 Gold] with [Amber]", "[+1 Gold] <with [Amber]>" },
    { "Provides [2] Happiness", "[+2 Happiness]" },
    { "Receive free [Sentry] when you discover [Flint]",
      "Free [Sentry] appears <upon discovering [Flint] technology>" },
    { "X <in [A] [B] tiles> <when at war>", "X <in [{A} {B}] tiles> <when at war>" },
    { "X <when above [1] [Gold] (modified by game speed)>",
      "X <when above [1] [Gold]> <(modified by game speed)>" },
    { "6 tiles in every direction always visible <when at war>",
      "[+4] Sight <when at war>\nCan see over obstacles <when at war>" },
    { "Normal vision when embarked",
      "[+1] Sight <for [Embarked] units>|[+1] Sight <when [Embarked]>" },
    { "[+1 Gold]", "" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_auto (GStrv) updates = rw_unciv_list_updates (cases[i][0]);
      g_autofree char *joined = g_strjoinv ("|", updates);

      g_assert_cmpstr (joined, ==, cases[i][1]);
    }
}

static void
test_review_marks_the_part_at_fault (void)
{
  const char *text = "[+15]% Strength <vs [{Military} {Woundid}] units>";
  g_autoptr (RwMod) mod = open_extension (TRUE, FILES ("Units", "[]"));
  g_autoptr (GPtrArray) problems = rw_unciv_review_unique (mod, RW_UNCIV_TARGET_UNIT, text);
  const RwUncivProblem *problem;

  g_assert_cmpuint (problems->len, ==, 1);
  problem = problems->pdata[0];
  g_assert_cmpmem (text + problem->offset, problem->length, "Woundid", 7);
  g_assert_cmpstr (problem->repair, ==, "[+15]% Strength <vs [{Military} {Wounded}] units>");
  g_assert_false (problem->safe);
}

/* Whatever is typed, marks stay within the text and repairs are text. */
static void
test_review_takes_any_text (void)
{
  static const char *const pieces[] = { "[",
                                        "]",
                                        "<",
                                        ">",
                                        "{",
                                        "}",
                                        "} {",
                                        "non-[",
                                        " ",
                                        "  ",
                                        "é",
                                        "(",
                                        ")",
                                        "-",
                                        "1",
                                        "+1 Gold",
                                        "Foot",
                                        " Units",
                                        "[+1 Gold]",
                                        "[+5]% Strength",
                                        " <for every [",
                                        "]>",
                                        " <vs [",
                                        "] units>",
                                        "Requires [",
                                        "+[",
                                        "]% Strength",
                                        " <when at war>",
                                        "max(",
                                        "," };
  g_autoptr (RwMod) mod = open_extension (TRUE, FILES ("Units", "[]"));
  g_autoptr (GRand) random = g_rand_new_with_seed (4);

  for (guint round = 0; round < 5000; round++)
    {
      g_autoptr (GString) text = g_string_new (round % 2 == 0 ? "[+1 Gold] <for every [" : NULL);
      g_autoptr (GPtrArray) problems = NULL;

      for (int n = g_rand_int_range (random, 0, 8); n > 0; n--)
        g_string_append (text, pieces[g_rand_int_range (random, 0, G_N_ELEMENTS (pieces))]);
      g_string_append (text, round % 2 == 0 ? "]>" : "");

      problems = rw_unciv_review_unique (mod, RW_UNCIV_TARGET_UNIT, text->str);
      for (guint i = 0; i < problems->len; i++)
        {
          const RwUncivProblem *problem = problems->pdata[i];

          g_assert_cmpuint (problem->offset + problem->length, <=, text->len);
          g_assert_true (g_utf8_validate (problem->message, -1, NULL));
          g_assert_true (problem->repair == NULL || g_utf8_validate (problem->repair, -1, NULL));
        }
    }
}

static void
rename_entity (RwMod *mod, const char *kind, const char *old_name, const char *new_name)
{
  g_autoptr (RwEdit) edit = rw_edit_new (mod, "Rename");
  g_autoptr (GError) error = NULL;

  g_assert_true (
      rw_edit_rename (edit, rw_test_entity (mod, kind, old_name), new_name, FALSE, &error)
      && rw_edit_commit (edit, &error));
}

/* In the files, “@” stands where the name is a reference, and "Old" where it only looks like one.
 */
static void
assert_renames (const char *kind, const char *old_name, const char *const *files)
{
  g_autoptr (GPtrArray) before = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  g_autoptr (RwMod) mod = NULL;

  for (guint i = 0; files[i] != NULL; i++)
    {
      GString *text = g_string_new (files[i]);

      g_string_replace (text, "@", old_name, 0);
      g_ptr_array_add (before, g_string_free (text, FALSE));
    }
  mod = open_extension (TRUE, (const char *const *) before->pdata);
  rename_entity (mod, kind, old_name, "New");

  for (guint i = 0; files[i] != NULL; i += 2)
    {
      g_autofree char *path = g_strdup_printf ("jsons/%s.json", files[i]);
      g_autoptr (GString) expected = g_string_new (files[i + 1]);

      g_string_replace (expected, "@", "New", 0);
      g_assert_cmpstr (rw_test_text (mod, path), ==, g_strdelimit (expected->str, "'", '"'));
    }
}

static void
test_names_in_texts_are_references (void)
{
  assert_renames ("Buildings", "Old",
                  FILES ("Buildings",
                         "[{name: '@', uniques: ['Gain a free [@] [in this city] <in cities "
                         "without a [{non-[@]} {Wonder}]>', 'Comment [Old]', 'Free [Old] appears', "
                         "'[+1 Gold] <for every [2 * [[@] Buildings]]> <Civilopedia link "
                         "[Building/@]>', 'Cannot be built with [@]'], civilopediaText: [{text: "
                         "Old, link: 'Wonder/@', icon: 'Unit/Old'}]}]",
                         "VictoryTypes",
                         "[{name: V, milestones: ['Build [@]', 'Add all [Old] in capital']}]",
                         "ModOptions", "{buildingsToRemove: ['non-[@]'], unitsToRemove: [Old]}"));
  assert_renames (
      "Terrains", "Old",
      FILES ("Terrains", "[{name: '@', type: Land}]", "Nations",
             "[{name: N, outerColor: [0, 0, 0], startBias: ['@', 'Avoid [@]', Coast]}]"));
  assert_renames (
      "Eras", "Old",
      FILES (
          "Eras",
          "[{name: '@', uniques: ['[+1 Gold] <after discovering [pre-[@]]> <during the [@]>']}]"));
  assert_renames (
      "UnitTypes", "Melee",
      FILES ("UnitTypes", "[{name: '@', uniques: ['[+1]% Strength <vs [Melee] units>']}]"));
  assert_renames ("Units", "Old",
                  FILES ("Units",
                         "[{name: '@', uniques: ['Suppress warning [@ is supposed to automatically "
                         "upgrade at tech Old, "
                         "and therefore Old for its upgrade @ may not yet be researched!]']}]"));
}

static void
test_a_tag_follows_its_namesake (void)
{
  assert_renames (
      "UnitPromotions", "Old",
      FILES ("UnitPromotions",
             "[{name: '@'}, {name: B, uniques: ['@', '[+1]% Strength <vs [@] units>']}]"));
  assert_renames (
      "Nations", "Old",
      FILES (
          "Nations",
          "[{name: '@', outerColor: [0, 0, 0]}, {name: B, outerColor: [0, 0, 0], uniques: ['@']}]",
          "Units", "[{name: U, uniqueTo: '@'}]"));
  assert_renames ("UnitPromotions", "Old",
                  FILES ("UnitPromotions", "[{name: '@'}, {name: B, uniques: [Old]}]"));
}

int
main (int argc, char **argv)
{
  rw_test_init (&argc, &argv);
  g_test_add_func ("/uniques/splitting", test_splitting);
  g_test_add_func ("/uniques/expressions", test_expressions);
  g_test_add_func ("/uniques/likeness", test_likeness);
  g_test_add_func ("/uniques/judging", test_judging);
  g_test_add_func ("/uniques/listed-values-are-legal", test_listed_values_are_legal);
  g_test_add_func ("/uniques/updates", test_updates);
  g_test_add_func ("/uniques/review-marks-the-part-at-fault", test_review_marks_the_part_at_fault);
  g_test_add_func ("/uniques/review-takes-any-text", test_review_takes_any_text);
  g_test_add_func ("/uniques/names-in-texts-are-references", test_names_in_texts_are_references);

  g_test_add_func ("/uniques/a-tag-follows-its-namesake", test_a_tag_follows_its_namesake);

  return g_test_run ();
}
