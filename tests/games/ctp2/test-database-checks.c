/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the checks of the databases find, and what their repairs make of it. */

#include "scenarios.h"
#include <stdio.h>
#include <string.h>

#define ADVANCE(name, rest) name " { Cost 1 Icon ICON_ANY " rest " }\n"
#define OTHER_ADVANCES ADVANCE ("ADVANCE_FLINT", "") ADVANCE ("ADVANCE_FIRE", "")
#define FENCE(rest)                                                                                \
  "IMPROVE_FENCE { DefaultIcon ICON_ANY Description TEXT_ANY ProductionCost 1 Upkeep 1 " rest " }" \
  "\n"
#define VARIANT(heading, rest)                                                                     \
  "IMPROVE_FENCE " heading " { Description TEXT_ANY ProductionCost 1 Upkeep 2 " rest " }\n"
#define GOOD(name) name " { Gold 1 SpriteID 1 Probability 0.6 GLHidden }\n"
#define ICON(picture, key)                                                                         \
  "ICON_ANY { Icon \"" picture "\" Movie \"NULL\" Gameplay \"" key                                 \
  "\" Historical \"NULL\" Prereq \"NULL\" Vari \"NULL\" FirstFrame \"NULL\" StatText \"NULL\" "    \
  "LargeIcon \"NULL\" SmallIcon \"NULL\" }\n"

static void
test_verdicts (void)
{
  g_autofree char *faults = dup_fault_path ("");
  g_autofree char *base = dup_fault_path ("base");
  g_autofree char *table = rw_test_read (faults, "verdicts.tsv");
  g_auto (GStrv) rows = g_strsplit (g_strchomp (table), "\n", -1);

  g_assert_cmpuint (g_strv_length (rows), ==, 20);
  for (char **row = rows + 1; *row != NULL; row++)
    {
      g_auto (GStrv) cells = g_strsplit (*row, "\t", -1);
      g_autofree char *path = dup_fault_path (cells[0]);
      g_autoptr (RwMod) mod = open_over (path, base);
      guint n_errors = rw_mod_count_findings (mod, RW_SEVERITY_ERROR) - count_check (mod, "23");

      g_test_message ("%s", cells[0]);
      g_assert_cmpuint (count_check (mod, cells[1]), ==, *cells[1] != '\0');
      g_assert_cmpuint (n_errors, ==,
                        !g_strv_contains ((const char *const[]){ "", "16", "17", NULL }, cells[1]));
    }
}

/* Each has exactly these errors. Where it has a @repaired text, its first repair gives that. */
static const struct
{
  const char *path;
  const char *text;
  const char *errors;
  const char *repaired;
} faults[] = {
  { RULES "branchID.txt", "BRANCH_ANY = 1\n", "4:1", "BRANCH_ANY  1\n" },
  { RULES "branchID.txt", "BRANCH_ANY 1\n\x1a", "4:2", "BRANCH_ANY 1\n" },
  { RULES "branchID.txt", "/* a\nb */\nBRANCH_ANY 1\n", "4:1", "// a\n//b \nBRANCH_ANY 1\n" },
  { RULES "branchID.txt", "BRANCH_ANY 1\r\n# end", "4:2", "BRANCH_ANY 1\r\n# end\r\n" },
  { RULES "branchID.txt",
    "\xef\xbb\xbf"
    "BRANCH_ANY 1\n",
    "4:1", "BRANCH_ANY 1\n" },
  { RULES "branchID.txt", "BRANCH_ANY \"1\"\n", "6:1", "BRANCH_ANY 1\n" },
  { RULES "branchID.txt", "BRANCH_NONE\nBRANCH_ANY 1\n", "6:1" },
  { RULES "sounds.txt", "A \"what?.wav\"\nB b.wav\nC/D \"c\"\n", "4:1 6:2 5:3" },
  { RULES "uniticon.txt",
    ICON ("a.tga",
          "NULL") "B { Icon \"b.tga Movie \"NULL\" Gameplay \"A\" Historical \"A\" Prereq \"A\" "
                  "Vari \"A\" FirstFrame \"A\" StatText \"A\" LargeIcon \"A\" SmallIcon \"A\" }\n",
    "4:2" },
  { RULES "goods.txt", "A {{ Gold 1 SpriteID 1 Probability 1 }\n", "4:1",
    "A { Gold 1 SpriteID 1 Probability 1 }\n" },
  { RULES "goods.txt", "A { Gold 1 }\n SpriteID 1 Probability 1 }\n", "5:1",
    "A { Gold 1 \n SpriteID 1 Probability 1 }\n" },
  { RULES "goods.txt", "A { Gold 1 Golds 1 2 3 SpriteID 1 Probability 1 }\n", "7:1" },
  { RULES "newsprite.txt", "SPRITE_SCOUT 255\n", "20:1" },
  { RULES "Advance.txt", ADVANCE ("Roads", "") OTHER_ADVANCES, "5:1" },
  { RULES "Advance.txt", "A {\n  Cost 1\n" OTHER_ADVANCES, "5:2",
    "A {\n  Cost 1}\n" OTHER_ADVANCES },
  { RULES "Advance.txt", "A\n  Cost 1\n}\n" OTHER_ADVANCES, "5:1",
    "A {\n  Cost 1\n}\n" OTHER_ADVANCES },
  { RULES "Advance.txt", ADVANCE ("A", "7") OTHER_ADVANCES, "8:1" },
  { RULES "Advance.txt", ADVANCE ("A", "FoodPercent .5") OTHER_ADVANCES, "6:1",
    ADVANCE ("A", "FoodPercent 0.5") OTHER_ADVANCES },
  { RULES "Advance.txt", ADVANCE ("A", "LeadsTo A ADVANCE_FLINT") OTHER_ADVANCES, "7:1",
    ADVANCE ("A", "LeadsTo A LeadsTo ADVANCE_FLINT") OTHER_ADVANCES },
  { RULES "Advance.txt", ADVANCE ("A", "Age -1") ADVANCE ("B", "Branch 1") OTHER_ADVANCES,
    "14:1 14:2" },
  { RULES "Advance.txt", ADVANCE ("A", "Age \"dawn\"") OTHER_ADVANCES, "13:1" },
  { RULES "Advance.txt",
    ADVANCE ("A", "Prerequisites B") ADVANCE ("B", "Prerequisites A") OTHER_ADVANCES, "21:1 21:2" },
  { RULES "Advance.txt", ADVANCE ("A", "Prerequisites A") OTHER_ADVANCES, "" },
  { RULES "Advance.txt", ADVANCE ("ADVANCE_FIRE", ""), "13:4" },
  { RULES "buildings.txt", FENCE ("BuildingFeat Num 1 }"), "5:1" },
  { RULES "buildings.txt", FENCE ("") VARIANT ("> GOVERNMENT_NOBODY", ""), "19:2" },
  { RULES "buildings.txt", FENCE ("") VARIANT ("> GOVERNMENT_NONE", "NeedsCityGood X"), "13:2" },
  { RULES "buildings.txt", FENCE ("") VARIANT ("", "GovernmentsModified GOVERNMENT_NONE"), "" },
  { RULES "buildings.txt",
    FENCE ("")
        VARIANT ("> GOVERNMENT_NONE",
                 "ExcludedByBuilding B") "B { Description TEXT_ANY ProductionCost 1 Upkeep 1 }\n",
    "19:2" },
  { RULES "terrain.txt", "TERRAIN_MEADOW { TilesetIndex 1 EnvBase {} MovementType: Lnad }\n", "9:1",
    "TERRAIN_MEADOW { TilesetIndex 1 EnvBase {} MovementType: Land }\n" },
  { RULES "map.txt", "MAP_SIZE 1 2 {\n{ MinWidth 1 }\n}\n", "31:1" },
  { RULES "risks.txt", "", "23:1" },
  { RULES "citystyle.txt", "STYLE {}\n", "23:1" },
  { "default/aidata/strategies.txt", "S { Inherit S }\n", "21:1" },
  { TEXTS "scen_str.txt", "A \"one\nB \"two\"\nC \"three\"\n", "3:1",
    "A \"one\"\nB \"two\"\nC \"three\"\n" },
  { TEXTS "scen_str.txt", "A \"one\ntwo\" # remark\n", "" },
  { TEXTS "scen_str.txt", "// a\nA \"a\"\n", "3:1", "# a\nA \"a\"\n" },
  { TEXTS "scen_str.txt", "A\nB \"b\"\n\"c\"\n12 \"d\"\n", "3:1 3:3 3:4" },
  { TEXTS "scen_str.txt", "import \"Strings.txt\"\n", "3:1", "\n" },
  { TEXTS "scen_str.txt", "import \"gl_str.txt\"\n", "3:1" },
  { TEXTS "Strings.txt", "import \"gl_str.txt\"\nimport \"Strings.txt\"\n", "3:2" },
  { TEXTS "Strings.txt", "import \"gl_str.txt\"\nimport \"lost_str.txt\"\n", "1:2" },
};

static void
test_errors (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (faults); i++)
    {
      g_autoptr (RwMod) mod = open_scenario (faults[i].path, faults[i].text, NULL);
      g_autofree char *errors = describe_checks (mod, RW_SEVERITY_ERROR);
      g_autoptr (GPtrArray) findings = rw_mod_list_findings (mod);

      g_test_message ("%s", faults[i].text);
      g_assert_cmpstr (errors, ==, faults[i].errors);
      if (faults[i].repaired == NULL)
        continue;

      g_autoptr (RwEdit) edit = rw_edit_new (mod, "Repair");
      guint first = 0;

      while (rw_finding_get_severity (findings->pdata[first]) != RW_SEVERITY_ERROR)
        first++;
      g_assert_true (rw_finding_apply_fix (findings->pdata[first], edit, NULL)
                     && rw_edit_commit (edit, NULL));
      g_assert_cmpstr (rw_test_text (mod, faults[i].path), ==, faults[i].repaired);
      rw_mod_check (mod, NULL);
      g_assert_cmpuint (rw_mod_count_findings (mod, RW_SEVERITY_ERROR), ==, 0);
    }
}

static const struct
{
  const char *number;
  guint count;
  const char *files[4];
} doubts[] = {
  { "2", 2, { RULES "Improve.txt", "", RULES "gamefile.txt", "" } },
  { "2", 1, { TEXTS "more_str.txt", "A \"a\"\n" } },
  { "14", 1, { RULES "buildings.txt", FENCE ("EnableAdvance 1") } },
  { "15", 1, { RULES "buildings.txt", FENCE ("Upkeep 2 ProductionCost 1") } },
  { "18", 1, { RULES "Advance.txt", ADVANCE ("A", "") OTHER_ADVANCES } },
  { "22", 1, { RULES "Advance.txt", ADVANCE ("ADVANCE_FLINT", "Prerequisites ADVANCE_FLINT") } },
  { "22",
    0,
    { RULES "Advance.txt",
      ADVANCE ("ADVANCE_FLINT", "EitherPrerequisites A EitherPrerequisites B")
          ADVANCE ("A", "EitherPrerequisites ADVANCE_FLINT") ADVANCE ("B", "") } },
  { "22",
    0,
    { RULES "Advance.txt", ADVANCE ("ADVANCE_FLINT", "Prerequisites ADVANCE_FLINT"),
      RULES "DiffDB.txt", "{ ADVANCE_CHANCES { ADVANCE_FLINT 100 100 } }\n" } },
  { "24", 2, { "default/aidata/Goals.txt", "" } },
  { "25", 1, { RULES "concept.txt", "A {}\nB { GLHidden }\n" } },
  { "26",
    1,
    { RULES "uniticon.txt", ICON ("NULL", "LOST"), TEXTS "Great_Library.txt", "[A]\n[END]\n" } },
  { "26",
    2,
    { TEXTS "Great_Library.txt", "[A]\n<L:DATABASE_UNITS,unit_scout>a<e> <L:DATABASE_UNITS,B>b<e> "
                                 "<L:DATABASE_UNIT,UNIT_SCOUT>c<e>\n[END]\n" } },
  { "26", 2, { TEXTS "Great_Library.txt", "[A_B]\na\n[B_C]\nb\n[END]\n[END]\n" } },
  { "27", 1, { RULES "uniticon.txt", ICON ("mine.tga", "NULL") } },
  { "27",
    0,
    { RULES "uniticon.txt", ICON ("mine.tga", "NULL"), "default/graphics/pictures/MINE.TGA", "" } },
  { "28",
    24,
    { RULES "terrain.txt", "TERRAIN_MEADOW { InternalType: Hill }\nB { InternalType: Hill }\n" } },
  { "29", 1, { RULES "terrain.txt", "TERRAIN_MEADOW { TilesetIndex 30 }\n" } },
  { "29", 5, { "gtset.src", "TileEdit Script v.1.1\n$0 $1\n0\n0\n1\n4 4 0000 a.tga\n0\n0\n0\n" } },
  { "30",
    1,
    { RULES "goods.txt", GOOD ("A") GOOD ("B"), RULES "terrain.txt",
      "TERRAIN_MEADOW { Resources A Resources B }\n" } },
  { "32", 1, { RULES "buildings.txt", FENCE ("") } },
  { "32", 0, { "default/aidata/BuildingBuildLists.txt", "L { Building IMPROVE_FENCE }\n" } },
};

static void
test_warnings_and_notes (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (doubts); i++)
    {
      const char *const *files = doubts[i].files;
      g_autoptr (RwMod) mod = open_scenario (files[0], files[1], files[2], files[3], NULL);

      g_test_message ("%s", files[1]);
      g_assert_cmpuint (count_check (mod, doubts[i].number), ==, doubts[i].count);
    }
}

static void
test_utf16 (void)
{
  static const char wide[] = "\xff\xfe"
                             "A\0 \0\"\0a\0\"\0\n\0";
  g_autofree char *base = dup_fault_path ("base");

  for (gsize skipped = 0; skipped <= 2; skipped += 2)
    {
      g_autofree char *folder = rw_test_make_folder (skipped > 0 ? "unmarked" : "marked");

      rw_test_write (folder, TEXTS "scen_str.txt", wide + skipped,
                     (gssize) (sizeof wide - 1 - skipped));

      g_autoptr (RwMod) mod = open_over (folder, base);
      g_autoptr (GPtrArray) findings = rw_mod_list_findings (mod);

      g_assert_cmpuint (rw_mod_count_findings (mod, RW_SEVERITY_ERROR), ==, 1);
      g_assert_nonnull (strstr (rw_finding_get_message (findings->pdata[0]), "UTF-16"));
    }
}

static void
test_utf8 (void)
{
  g_autoptr (RwMod) mod = open_scenario (TEXTS "scen_str.txt", "A \"Café\"\n", NULL);
  g_autoptr (GPtrArray) findings = rw_mod_list_findings (mod);
  g_autoptr (RwEdit) edit = rw_edit_new (mod, "Repair");

  g_assert_cmpstr (rw_test_text (mod, TEXTS "scen_str.txt"), ==, "A \"CafÃ©\"\n");
  g_assert_cmpuint (findings->len, ==, 1);
  g_assert_true (rw_finding_apply_fix (findings->pdata[0], edit, NULL)
                 && rw_edit_commit (edit, NULL));
  g_assert_cmpstr (rw_test_text (mod, TEXTS "scen_str.txt"), ==, "A \"Café\"\n");
}

/* Its string outlives a record that the mod drops, and is no likely meaning of the name. */
static void
test_dropped_record (void)
{
  g_autoptr (RwMod) mod = open_scenario (RULES "Advance.txt", ADVANCE ("ADVANCE_FIRE", ""), NULL);
  g_autoptr (GPtrArray) findings = rw_mod_list_findings (mod);

  g_assert_cmpstr (rw_finding_get_code (findings->pdata[0]), ==, "unknown-name");
}

static void
test_incomplete_root (void)
{
  g_autofree char *base = dup_fault_path ("base");
  g_autofree char *copy = rw_test_copy_folder (base);
  g_autofree char *feats = g_build_filename (copy, RULES "feat.txt", NULL);

  g_assert_cmpint (remove (feats), ==, 0);
  rw_test_write (copy, RULES "gamefile.txt", "Strings.txt sounds.txt\n", -1);

  g_autoptr (RwMod) mod = open_over (copy, NULL);

  g_assert_cmpuint (count_check (mod, "1"), ==, 2);
}

static void
test_without_base (void)
{
  g_autofree char *path = dup_fault_path ("05-dangling-reference");
  g_autoptr (RwMod) mod = open_over (path, NULL);
  g_autofree char *findings = describe_checks (mod, RW_SEVERITY_NOTE);

  g_autoptr (RwMod) empty = rw_game_open_example (rw_mod_get_game (mod), "scenario", NULL);

  g_assert_cmpstr (findings, ==, "partial-check:1");
  rw_mod_check (empty, NULL);
  g_assert_cmpuint (rw_mod_count_findings (empty, RW_SEVERITY_NOTE), ==, 1);
}

static void
test_fault_in_base (void)
{
  g_autofree char *base = dup_fault_path ("base");
  g_autofree char *copy = rw_test_copy_folder (base);
  g_autofree char *over_it = dup_fault_path ("18-string-redefined");
  g_autofree char *replacing = dup_fault_path ("14-duplicate-record");

  rw_test_write (copy, RULES "Advance.txt", ADVANCE ("ADVANCE_FLINT", "Colour"), -1);

  g_autoptr (RwMod) affected = open_over (over_it, copy);
  g_autoptr (RwMod) spared = open_over (replacing, copy);

  g_assert_cmpuint (count_check (affected, "7"), ==, 1);
  g_assert_cmpuint (count_check (spared, "7"), ==, 0);
}

int
main (int argc, char **argv)
{
  rw_test_init (&argc, &argv);
  g_test_add_func ("/checks/verdicts", test_verdicts);
  g_test_add_func ("/checks/errors", test_errors);
  g_test_add_func ("/checks/warnings-and-notes", test_warnings_and_notes);
  g_test_add_func ("/checks/utf-16", test_utf16);
  g_test_add_func ("/checks/utf-8", test_utf8);
  g_test_add_func ("/checks/dropped-record", test_dropped_record);
  g_test_add_func ("/checks/incomplete-root", test_incomplete_root);
  g_test_add_func ("/checks/without-base", test_without_base);
  g_test_add_func ("/checks/fault-in-base", test_fault_in_base);
  return g_test_run ();
}
