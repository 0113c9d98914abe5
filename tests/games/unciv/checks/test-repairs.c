/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mods.h"

#define UNIT(members) "[{name: Rover, unitType: Foot, " members "}]"
#define UNIQUE(text) UNIT ("uniques: ['" text "']")

/* clang-format off */
static const struct { const char *file; gboolean safe; const char *before; const char *after; } cases[] = {
  { "Units", TRUE, UNIT ("requiredTech: 'flint '"), UNIT ("requiredTech: 'Flint'") },
  { "Units", FALSE, UNIT ("requiredTech: 'Weeving'"), UNIT ("requiredTech: 'Weaving'") },
  { "Units", FALSE, UNIT ("uniqueTo: 'Nortmark'"), UNIT ("uniqueTo: 'Northmark'") },
  { "Units", TRUE, UNIQUE ("+[10]% Strength when attacking <when at war>"),
    UNIQUE ("[+10]% Strength <when attacking> <when at war>") },
  { "Units", TRUE, UNIQUE ("Requires [Feasts]"), UNIQUE ("Only available <after adopting [Feasts]>") },
  { "Units", FALSE, UNIQUE ("Requires [Flint]"), UNIQUE ("Only available <after discovering [Flint]>") },
  { "Units", FALSE, UNIQUE ("Normal vision when embarked"), UNIQUE ("[+1] Sight <when [Embarked]>") },
  { "Units", TRUE, UNIQUE ("6 tiles in every direction always visible"),
    UNIQUE ("[+4] Sight', 'Can see over obstacles") },
  { "Units", TRUE, UNIQUE ("[+1] Sight <after [5] turns>"), UNIQUE ("[+1] Sight <after turn number [5]>") },
  { "Units", TRUE, UNIQUE ("[+1] Sight <for every [City-States]>"),
    UNIQUE ("[+1] Sight <for every [Remaining [City-State] Civilizations]>") },
  { "Units", TRUE, UNIQUE ("[+1] sight "), UNIQUE ("[+1] Sight") },
  { "Units", TRUE, UNIQUE ("[+1] Sight <when at war"), UNIQUE ("[+1] Sight <when at war>") },
  { "Units", TRUE, UNIQUE ("<when at war> [+1] Sight"), UNIQUE ("[+1] Sight <when at war>") },
  { "Units", TRUE, UNIQUE ("[+1] Sight <when [{Foot}{Wounded}]>"), UNIQUE ("[+1] Sight <when [{Foot} {Wounded}]>") },
  { "Units", FALSE, UNIQUE ("[+1] Sight <when atacking>"), UNIQUE ("[+1] Sight <when attacking>") },
  { "Units", FALSE, UNIQUE ("[+10]% Strenght <when at war>"), UNIQUE ("[+10]% Strength <when at war>") },
  { "GlobalUniques", TRUE, "{uniques: ['[1 gold,-2Food]']}", "{uniques: ['[+1 Gold, -2 Food]']}" },
  { "GlobalUniques", FALSE, "{uniques: ['+1 Gold']}", "{uniques: ['[+1 Gold]']}" },
  { "Specialists", TRUE, "[{name: Scribe, greatPersonPoints: {'sentry': 1}}]",
    "[{name: Scribe, greatPersonPoints: {'Sentry': 1}}]" },
  { "Nations", FALSE, "[{name: Vale, outerColor: [250, 250, 250], cities: [A], startBias: ['Avoid [Thiket]']}]",
    "[{name: Vale, outerColor: [250, 250, 250], cities: [A], startBias: ['Avoid [Thicket]']}]" },
};
/* clang-format on */

static RwFinding *
find_repair (RwMod *mod)
{
  g_autoptr (GPtrArray) findings = rw_mod_list_findings (mod);

  for (guint i = 0; i < findings->len; i++)
    if (rw_finding_get_fix_label (findings->pdata[i]) != NULL)
      return findings->pdata[i];

  g_error ("No finding offers a repair");
}

/* Whether the writer quotes a new name is its own affair. */
static char *
dup_without_quotes (const char *text)
{
  GString *plain = g_string_new (text);

  g_string_replace (plain, "'", "", 0);
  g_string_replace (plain, "\"", "", 0);

  return g_string_free (plain, FALSE);
}

static void
test_repairs (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (RwMod) mod = open_extension (TRUE, FILES (cases[i].file, cases[i].before));
      g_autoptr (RwEdit) edit = rw_edit_new (mod, "Repair");
      g_autofree char *path = g_strdup_printf ("jsons/%s.json", cases[i].file);
      g_autofree char *expected = dup_without_quotes (cases[i].after);
      g_autofree char *repaired = NULL;
      g_autofree char *left = NULL;
      g_autoptr (GError) error = NULL;

      g_test_message ("%s", cases[i].before);
      g_assert_cmpint (rw_finding_fix_is_safe (find_repair (mod)), ==, cases[i].safe);
      g_assert_true (rw_finding_apply_fix (find_repair (mod), edit, &error)
                     && rw_edit_commit (edit, &error));

      rw_mod_check (mod, NULL);
      repaired = dup_without_quotes (rw_test_text (mod, path));
      left = summarise (mod);
      g_assert_cmpstr (repaired, ==, expected);
      g_assert_cmpstr (left, ==, "");
    }
}

static void
test_fix_command (void)
{
  g_autofree char *base = write_base ();
  g_autofree char *mod = write_mod (
      "Annex",
      FILES ("Units",
             UNIT ("requiredTech: 'flint', // early\n"
                   "uniques: ['6 tiles in every direction always visible', 'Limited Visibility', "
                   "'[+1] Range <after [5] turns> <for [Northmark]>', '[+1] Movment']")));
  g_autofree char *text = NULL;

  g_assert_cmpint (rw_test_run (NULL, NULL, NULL, "check", mod, "--base", base, "--fix", NULL), ==,
                   0);
  text = rw_test_read (mod, "jsons/Units.json");
  g_assert_cmpstr (
      g_strdelimit (text, "\"", '\''), ==,
      UNIT ("requiredTech: 'Flint', // early\n"
            "uniques: ['[+4] Sight', 'Can see over obstacles', '[-1] Sight', '[+1] Range <after "
            "turn number [5]> <for [Northmark] Civilizations>', '[+1] Movment']"));
}

static void
test_list_for_a_map_can_be_filled (void)
{
  g_autoptr (RwMod) mod =
      open_extension (TRUE, FILES ("Buildings", "[{name: Hall, specialistSlots: []}]"));

  rw_test_set (mod, "Buildings", "Hall", "specialistSlots.Weaver", "2");
  g_assert_cmpstr (
      rw_entity_get_value (rw_test_entity (mod, "Buildings", "Hall"), "specialistSlots.Weaver")
          ->text,
      ==, "2");
}

int
main (int argc, char **argv)
{
  rw_test_init (&argc, &argv);
  g_test_add_func ("/repairs/each", test_repairs);
  g_test_add_func ("/repairs/fix-command", test_fix_command);

  g_test_add_func ("/repairs/list-for-a-map-can-be-filled", test_list_for_a_map_can_be_filled);
  return g_test_run ();
}
