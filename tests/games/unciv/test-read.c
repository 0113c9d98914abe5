/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "unciv-test.h"

#include "games/unciv/checks/rw-unciv-failure.h"
#include "games/unciv/rules/rw-unciv-ruleset.h"
#include "model/rw-mod-encoding.h"
#include "model/rw-value-text.h"

#define BUILDINGS "jsons/Buildings.json"

static void
assert_value (RwEntity *entity, const char *path, const char *expected)
{
  const RwValue *value = rw_entity_get_value (entity, path);
  g_autofree char *text = value != NULL ? rw_value_to_text (value) : NULL;

  g_assert_cmpstr (text, ==, expected);
}

static void
apply_first_fix (RwMod *mod)
{
  g_autoptr (GPtrArray) findings = rw_mod_list_findings (mod);
  g_autoptr (RwEdit) edit = rw_edit_new (mod, "Fix");
  g_autoptr (GError) error = NULL;

  rw_finding_apply_fix (findings->pdata[0], edit, &error);
  g_assert_no_error (error);
  commit (edit);
}

static void
test_converts_as_the_game_does (void)
{
  g_autoptr (RwMod) mod = load_file (
      BUILDINGS,
      "[{name: 007, cost: \"+60\", maintenance: 1.9, food: 2f, isWonder: 1, isNationalWonder: "
      "TRUE, requiredTech: Fire, requiredTech: null, quote: {value: Hi}, uniques: {items: [A]}}]",
      -1);
  RwEntity *building = rw_test_entity (mod, "Buildings", "007");

  assert_value (building, "cost", "60");
  assert_value (building, "maintenance", "1");
  assert_value (building, "food", "2");
  assert_value (building, "isWonder", "false");
  assert_value (building, "isNationalWonder", "true");
  assert_value (building, "requiredTech", NULL);
  assert_value (building, "quote", "Hi");
  assert_value (building, "uniques.0", "A");
  g_assert_null (rw_unciv_pick_first_failure (mod));
}

static void
test_each_fault_has_its_place_and_repair (void)
{
  static const struct
  {
    const char *file;
    const char *text;
    const char *finding;
    const char *failure;
    const char *repaired;
  } cases[] = {
    { "Units", "// soon", "1:1 empty-file", "L1", "// soon\n[]\n" },
    { "ModOptions", "", "1:1 empty-file", "L1", "{}\n" },
    { "Units", "{name: A}", "1:1 wrong-root", "L1", "[{name: A}]" },
    { "Units", "[{\"name\": \"A\" \"cost\": 1}]", "1:14 syntax", "L1",
      "[{\"name\": \"A\", \"cost\": 1}]" },
    { "Units", "[{\"cost\": 1 \"name\": \"A\"}]", "1:12 syntax", "L2",
      "[{\"cost\": 1, \"name\": \"A\"}]" },
    { "Units", "[{name: A, cost: 1 range: 2}]", "1:19 syntax", "L2",
      "[{name: A, cost: 1, range: 2}]" },
    { "Units", "[{name: A, cost: cheap}]", "1:18 wrong-type", "L2" },
    { "Units", "[{name: A, cost: \"5.5\"}]", "1:18 wrong-type", "L2" },
    { "Units", "[{name: A, promotions: \"B\"}]", "1:24 wrong-type", "L2",
      "[{name: A, promotions: [\"B\"]}]" },
    { "Units", "[{name: A, class: Archer}]", "1:12 internal-field", "L2", "[{name: A}]" },
    { "Units", "[null]", "1:2 wrong-type", "L2" },
    { "TileResources", "[{name: A, resourceType: luxury}]", "1:26 wrong-type", "L2",
      "[{name: A, resourceType: \"Luxury\"}]" },
    { "Techs", "[{era: E, techs: [{name: A, column: 2}]}]", "1:29 internal-field", "L2" },
    { "Buildings", "[{cost: 1}]", "1:2 missing-field", "L3" },
    { "Nations", "[{name: A}]", "1:2 missing-field", "L4" },
    { "Policies", "[{name: A, policies: []}]", "1:22 missing-field", "L5" },
    { "Units", "[{name: A, uniques: [B, null]}]", "1:25 null-value", "157",
      "[{name: A, uniques: [B]}]" },
    { "Speeds", "[{name: A, turns: [{yearsPerTurn: \"5\"}]}]", "1:35 wrong-type", "157",
      "[{name: A, turns: [{yearsPerTurn: 5}]}]" },
    { "Units", "[{“name”: “A”}]", "1:3 curly-quotes", NULL, "[{\"name\": \"A\"}]" },
    { "Units", "[{name: A, rangedStrenght: 1}]", "1:12 unknown-field", NULL,
      "[{name: A, rangedStrength: 1}]" },
    { "Units", "[{name: A, \"techRequired\": B}]", "1:12 unknown-field", NULL,
      "[{name: A, \"requiredTech\": B}]" },
    { "Personalities", "[{name: A, warMongering: 1}]", "1:12 obsolete-field", NULL, "[{name: A}]" },
    { "Units", "[{uniques: [B], name: A, uniques: [C]}]", "1:26 duplicate-field", NULL,
      "[{name: A, uniques: [B, C]}]" },
    { "Units", "[{cost: 1, name: A, cost: 2}]", "1:21 duplicate-field", NULL,
      "[{name: A, cost: 2}]" },
    { "Buildings", "[{name: A, isWonder: yes}]", "1:22 odd-boolean", NULL,
      "[{name: A, isWonder: true}]" },
    { "Units", "[{name: A, cost: 1.5}]", "1:18 odd-integer", NULL, "[{name: A, cost: 1}]" },
    { "ModOptions", "{topics: [\"a\" \"b\"]}", "1:14 ignored-mod-options", NULL,
      "{topics: [\"a\", \"b\"]}" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = g_strdup_printf ("jsons/%s.json", cases[i].file);
      g_autoptr (RwMod) mod = load_file (path, cases[i].text, -1);
      g_autofree char *found = rw_test_describe_findings (mod);
      g_autofree char *expected = g_strdup_printf ("%s:%s\n", path, cases[i].finding);

      g_assert_cmpstr (found, ==, expected);
      g_assert_cmpstr (rw_unciv_pick_first_failure (mod), ==, cases[i].failure);
      if (cases[i].repaired == NULL)
        continue;

      apply_first_fix (mod);
      g_assert_cmpstr (rw_test_text (mod, path), ==, cases[i].repaired);
    }
}

static void
test_a_fault_spoils_no_other_record (void)
{
  g_autoptr (RwMod) mod = load_file (
      BUILDINGS,
      "[\n\t{\n\t\t\"name\": \"A,\n\t\t\"cost\": 1\n\t},\n\t{\n\t\t\"name\": \"B\",\n\t\t\"cost\": "
      "2,\n\t{\n\t\t\"name\": \"C\",\n\t\t\"cost\": x\n\t},\n\t{\"name\": \"D\", \"cost\": 4}\n]",
      -1);
  g_autofree char *found = rw_test_describe_findings (mod);
  g_autoptr (GPtrArray) findings = rw_mod_list_findings (mod);

  g_assert_cmpstr (found, ==,
                   BUILDINGS ":3:13 syntax\n" BUILDINGS ":8:12 syntax\n" BUILDINGS
                             ":11:11 wrong-type\n");
  assert_value (rw_test_entity (mod, "Buildings", "A"), "cost", "1");
  assert_value (rw_test_entity (mod, "Buildings", "D"), "cost", "4");

  /* The game stops at the first. */
  g_assert_cmpstr (rw_unciv_pick_first_failure (mod), ==, "L1");
  g_assert_cmpstr (rw_finding_get_extra (findings->pdata[0], "game_check"), ==, "L1");
  g_assert_null (rw_finding_get_extra (findings->pdata[1], "game_check"));
  g_assert_true (rw_finding_get_entity (findings->pdata[1])
                 == rw_test_entity (mod, "Buildings", "B"));
}

static void
test_other_encodings_open_and_convert (void)
{
  static const char text[] = "[{\"name\": \"Café\"}]\n";
  static const RwEncoding *const encodings[] = { RW_ENCODING_UTF8_BOM, RW_ENCODING_UTF16LE_BOM,
                                                 RW_ENCODING_UTF16BE_BOM, RW_ENCODING_UTF16LE,
                                                 RW_ENCODING_CP1252 };

  for (gsize i = 0; i < G_N_ELEMENTS (encodings); i++)
    {
      g_autoptr (GBytes) bytes = rw_encoding_encode (encodings[i], text, strlen (text), NULL);
      g_autoptr (RwMod) mod =
          load_file (BUILDINGS, g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes));
      g_autoptr (RwEdit) edit = rw_edit_new (mod, "Character Set");

      g_assert_true (
          rw_edit_state_encoding (edit, rw_mod_find_document (mod, BUILDINGS), encodings[i], NULL)
          && rw_edit_commit (edit, NULL));
      g_assert_nonnull (rw_test_entity (mod, "Buildings", "Café"));
      g_assert_cmpuint (rw_mod_count_findings (mod, RW_SEVERITY_ERROR), ==, 1);
      apply_first_fix (mod);

      g_autoptr (GBytes) saved = rw_mod_read_file (mod, BUILDINGS, NULL);

      g_assert_cmpmem (g_bytes_get_data (saved, NULL), g_bytes_get_size (saved), text,
                       strlen (text));
      g_assert_cmpuint (rw_mod_count_findings (mod, RW_SEVERITY_ERROR), ==, 0);
    }
}

static void
test_file_in_wrong_case_opens_and_renames (void)
{
  g_autoptr (RwMod) mod = load_file ("jsons/units.json", "[{name: A}]", -1);
  g_autofree char *found = rw_test_describe_findings (mod);

  g_assert_cmpstr (found, ==, "jsons/units.json:1:1 file-name-case\n");
  g_assert_nonnull (rw_test_entity (mod, "Units", "A"));
  apply_first_fix (mod);

  g_auto (GStrv) files = rw_mod_list_files (mod);

  g_assert_cmpstrv (files, ((const char *[]){ "jsons/Units.json", NULL }));
  g_assert_cmpuint (rw_mod_count (mod, find_kind ("Units")), ==, 1);
  g_assert_cmpuint (rw_mod_count_findings (mod, RW_SEVERITY_ERROR), ==, 0);
}

static void
test_broken_options_make_an_extension (void)
{
  g_autoptr (RwMod) mod =
      load_file ("ModOptions.json", "{isBaseRuleset: true, topics: [\"a\" \"b\"]}", -1);

  g_assert_false (rw_unciv_mod_is_base (mod));
  apply_first_fix (mod);
  g_assert_true (rw_unciv_mod_is_base (mod));
}

static void
test_only_a_slip_is_mended_unasked (void)
{
  static const char text[] = "[{name: A, upgradeFrom: B, hurryCostModfeir: 1}]";
  g_autoptr (RwMod) mod = rw_test_load (&rw_game_unciv, "jsons/Units.json", text, NULL);
  g_autoptr (GPtrArray) done = rw_mod_apply_safe_fixes (mod);

  g_assert_cmpuint (done->len, ==, 1);
  g_assert_cmpstr (rw_test_text (mod, "jsons/Units.json"), ==,
                   "[{name: A, upgradeFrom: B, hurryCostModifier: 1}]");
}

int
main (int argc, char **argv)
{
  rw_test_init (&argc, &argv);
  g_test_add_func ("/unciv/read/converts-as-the-game-does", test_converts_as_the_game_does);
  g_test_add_func ("/unciv/read/each-fault-has-its-place-and-repair",
                   test_each_fault_has_its_place_and_repair);
  g_test_add_func ("/unciv/read/a-fault-spoils-no-other-record",
                   test_a_fault_spoils_no_other_record);
  g_test_add_func ("/unciv/read/other-encodings-open-and-convert",
                   test_other_encodings_open_and_convert);
  g_test_add_func ("/unciv/read/file-in-wrong-case-opens-and-renames",
                   test_file_in_wrong_case_opens_and_renames);
  g_test_add_func ("/unciv/read/broken-options-make-an-extension",
                   test_broken_options_make_an_extension);
  g_test_add_func ("/unciv/read/only-a-slip-is-mended-unasked", test_only_a_slip_is_mended_unasked);
  return g_test_run ();
}
