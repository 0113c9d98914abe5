/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "block-game.h"
#include "syntax/rw-parser.h"

static void
assert_reads (const char *text, const char *values, const char *findings)
{
  g_autoptr (RwMod) mod = block_game_load (text);
  g_autofree char *got_values = block_game_describe (mod);
  g_autofree char *got_findings = rw_test_describe_findings (mod);

  g_test_message ("%s", text);
  g_assert_cmpstr (got_values, ==, values);
  g_assert_cmpstr (got_findings, ==, findings);
}

static void
test_binds_every_shape_of_value (void)
{
  assert_reads ("## The crafts\n"
                "ROPE {}\n"
                "SAILS { Needs ROPE }\n"
                "SHIPS // a remark\n"
                "{\n"
                "   Needs ROPE   # the first\n"
                "   Cost -20  Rate 5.  Secret\n"
                "   Needs SAILS\n"
                "   Title \"Ships # and \\ { boats\"\n"
                "   WorksOn: Sea  WorksOn:Land\n"
                "   Bonus{Food 1 Shared}\n"
                "   Stage { Gold 2 }\n"
                "   Stage\n"
                "   { }\n"
                "}\n",
                "{name=ROPE}\n"
                "{name=SAILS Needs=[ROPE]}\n"
                "{name=SHIPS Needs=[ROPE SAILS] Cost=-20 Rate=5 Title=Ships # and \\ { boats "
                "Secret=true WorksOn=[Sea Land] Bonus={Food=1 Shared=true} Stage=[{Gold=2} {}]}\n",
                "");
}

static void
test_layout_and_case_mean_nothing (void)
{
  static const char *const texts[] = {
    "A{secret COST 1}B{cost 2}",
    "A\r\n{\r\nSecret\r\nCost\r\n1\r\n}\r\nB {\r\nCost # two\r\n2 }",
    "\tA {\n\tCost 7 Secret Secret Cost 1\n}\n\n\nB { Cost 2 } // the end",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    assert_reads (texts[i], "{name=A Cost=1 Secret=true}\n{name=B Cost=2}\n", "");
}

static void
test_a_dialect_adds_forms_of_its_own (void)
{
  assert_reads ("2\nA {\n  { Food 1 }\n  Stage { Food 2 }\n}\nB {}\n",
                "{name=A Stage=[{Food=1} {Food=2}]}\n{name=B}\n", "");
}

static void
test_a_file_may_hold_nothing (void)
{
  assert_reads ("", "", "");
  assert_reads ("# none yet\n", "", "");
}

static void
test_the_schema_checks_what_was_bound (void)
{
  assert_reads (
      "A {\n  Cost ten\n  Needs B\n  Bonus 3\n}\n", "{name=A Needs=[B] Cost=?ten Bonus=?3}\n",
      "crafts.txt:2:8 bad-value\ncrafts.txt:3:9 unknown-name\ncrafts.txt:4:9 bad-value\n");
}

#define NEXT "B {\n  Cost 2\n}\n"

static void
test_a_fault_stays_in_its_record (void)
{
  static const struct
  {
    const char *text;
    const char *values;
    const char *finding;
  } cases[] = {
    { "A {\n  Cost 1\n\n", "{name=A Cost=1}\n", "2:9 syntax" },
    { "A {\n  Bonus {\n    Food 1\n}\n", "{name=A Bonus={Food=1}}\n", "4:2 syntax" },
    { "A\n  Cost 1\n}\n", "{name=A Cost=1}\n", "1:2 syntax" },
    { "A {\n  Cost 1\n}}\n", "{name=A Cost=1}\n", "3:2 syntax" },
    { "A {\n  Cost\n  Secret\n}\n", "{name=A Secret=true}\n", "2:3 syntax" },
    { "A {\n  Cost\n}\n", "{name=A}\n", "2:3 syntax" },
    { "A {\n  Title \"Open\n  Cost 1\n}\n", "{name=A Cost=1 Title=Open}\n", "2:14 syntax" },
    { "A {\n  Title “A b” Cost 1\n}\n", "{name=A Cost=1 Title=A b}\n", "2:9 syntax" },
    { "A {\n\u00a0\u00a0Cost 1\n}\n", "{name=A Cost=1}\n", "2:1 syntax" },
    { "A {\n  Cost 1 5\n}\n", "{name=A Cost=1}\n", "2:10 syntax" },
    { "A {\n  Cots 1\n  Secret\n}\n", "{name=A Secret=true}\n", "2:3 unknown-field" },
    { "A {\n  Sercet\n  Cost 1\n}\n", "{name=A Cost=1}\n", "2:3 unknown-field" },
    { "A {\n  Bonsu { Cost 9 }\n  Cost 1\n}\n", "{name=A Cost=1}\n", "2:3 unknown-field" },
    { "A {\n  Cost 1\n}\nBonus { Food 1 }\n", "{name=A Cost=1}\n", "4:1 syntax" },
    { "heading\nA {\n}\n", "{name=A}\n", "1:1 syntax" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = g_strconcat (cases[i].text, NEXT, NULL);
      g_autofree char *values = g_strconcat (cases[i].values, "{name=B Cost=2}\n", NULL);
      g_autofree char *findings = g_strdup_printf (CRAFTS ":%s\n", cases[i].finding);

      assert_reads (text, values, findings);
    }
}

static void
test_repairs_give_a_clean_file (void)
{
  static const char *const cases[][2] = {
    { "A {\n  Cost 1\n" NEXT, "A {\n  Cost 1}\n" NEXT },
    { "A\n  Cost 1\n}\n", "A {\n  Cost 1\n}\n" },
    { "A {\n}}\n", "A {\n}\n" },
    { "A {\n  Title \"Open\n}\n", "A {\n  Title \"Open\"\n}\n" },
    { "A { Title “A b” }\n", "A { Title \"A b\" }\n" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (RwMod) mod = block_game_load (cases[i][0]);
      g_autoptr (GPtrArray) findings = rw_mod_list_findings (mod);
      g_autoptr (RwEdit) edit = rw_edit_new (mod, "Repair");

      g_assert_cmpuint (findings->len, ==, 1);
      g_assert_true (rw_finding_apply_fix (findings->pdata[0], edit, NULL));
      g_assert_true (rw_edit_commit (edit, NULL));
      g_assert_cmpstr (rw_test_text (mod, CRAFTS), ==, cases[i][1]);
      g_assert_cmpuint (rw_mod_count_findings (mod, RW_SEVERITY_ERROR), ==, 0);
    }
}

static void
test_deep_nesting_stops_the_reading (void)
{
  g_autofree char *braces = g_strnfill (100000, '{');
  g_autofree char *text = g_strconcat ("A ", braces, NULL);
  g_autoptr (RwMod) mod = block_game_load (text);
  g_autoptr (GPtrArray) findings = rw_mod_list_findings (mod);
  RwFinding *last = findings->pdata[findings->len - 1];

  g_assert_nonnull (strstr (rw_finding_get_message (last), "deeper than the limit of 64"));
}

static void
test_too_many_faults_stop_the_reading (void)
{
  g_autofree char *text = g_strnfill (100000, '}');
  g_autoptr (RwMod) mod = block_game_load (text);

  g_assert_cmpuint (rw_mod_count_findings (mod, RW_SEVERITY_ERROR), ==, RW_MAX_FAULTS + 1);
}

int
main (int argc, char **argv)
{
  rw_test_init (&argc, &argv);
  g_test_add_func ("/syntax/reading/binds-every-shape-of-value", test_binds_every_shape_of_value);
  g_test_add_func ("/syntax/reading/layout-and-case-mean-nothing",
                   test_layout_and_case_mean_nothing);
  g_test_add_func ("/syntax/reading/a-file-may-hold-nothing", test_a_file_may_hold_nothing);
  g_test_add_func ("/syntax/reading/the-schema-checks-what-was-bound",
                   test_the_schema_checks_what_was_bound);
  g_test_add_func ("/syntax/reading/a-fault-stays-in-its-record", test_a_fault_stays_in_its_record);
  g_test_add_func ("/syntax/reading/repairs-give-a-clean-file", test_repairs_give_a_clean_file);
  g_test_add_func ("/syntax/reading/deep-nesting-stops-the-reading",
                   test_deep_nesting_stops_the_reading);
  g_test_add_func ("/syntax/reading/too-many-faults-stop-the-reading",
                   test_too_many_faults_stop_the_reading);
  g_test_add_func ("/syntax/reading/a-dialect-adds-forms-of-its-own",
                   test_a_dialect_adds_forms_of_its_own);
  return g_test_run ();
}
