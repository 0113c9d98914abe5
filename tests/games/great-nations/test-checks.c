/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/rw-settings.h"
#include "rules.h"

#define BUILDING(name, enables) name "\n10\n" BUILDING_NUMBERS "-\n" enables "\n"
#define TERRAIN(name, type) name "\n" type "\n0,0,0,0,0,0,0,0\n0,0,0,0,0\n0,0\n"

static void
assert_checked (RwMod *mod, const char *expected)
{
  rw_mod_check (mod, NULL);
  assert_findings (mod, expected);
}

static const char *
get_first_message (RwMod *mod)
{
  g_autoptr (GPtrArray) findings = rw_mod_list_findings (mod);

  return rw_finding_get_message (findings->pdata[0]);
}

static void
test_examples_are_clean (void)
{
  static const struct
  {
    const char *kind;
    guint least;
  } sizes[] = { { "invention", 60 }, { "building", 40 }, { "unit", 25 },
                { "work", 12 },      { "nation", 12 },   { "terrain", 28 } };
  g_autoptr (RwMod) dawn = load_example ("dawn", NULL);
  g_autoptr (RwMod) empty = load_example ("empty", NULL);

  assert_findings (empty, "");
  assert_findings (dawn, "");
  rw_mod_check (dawn, "amiga");
  assert_findings (dawn, "");
  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++)
    g_assert_cmpuint (
        rw_mod_count (dawn, rw_schema_find_kind (rw_mod_get_schema (dawn), sizes[i].kind)), >=,
        sizes[i].least);
}

/* (transfer full): the empty example with one land and one water. */
static RwMod *
load_two_grounds (void)
{
  static const char terrains[] =
      "\nLand\n1\n2, 1, 0, 1, 0, 0, 0, 0\n0, 0, 100, 1, 0\n0, 0\n-\n"
      "-\n\nWater\n2\n1, 0, 1, 1, 0, 0, 0, 0\n0, -1, 100, 2, 0\n1, 0\n"
      "-\nHills, Mountains, River, Town\n\nHills\n11\n0, 1, 0, 1, 40, 0, 0, 0\n3, 1, 50, 16, 0\n"
      "0, 1\n-\nMountains\n\nMountains\n12\n0, 1, 0, 3, 70, 0, 0, 0\n"
      "3, 3, 0, 17, 1\n1, 1\n-\n-\n\nRiver\n13\n"
      "1, 0, 1, 0, 0, 0, 0, 0\n1, 0, 100, 18, 0\n2, 1\n-\n-\n\nTown\n"
      "20\n1, 1, 1, 0, 20, 0, 0, 0\n2, 0, 80, 19, 0\n3, 1\n-\n-\n";
  RwMod *mod = load_example ("empty", NULL);
  g_autoptr (GBytes) bytes = g_bytes_new_static (terrains, strlen (terrains));
  g_autoptr (RwEdit) edit = rw_edit_new (mod, "Replace");

  g_assert_true (rw_edit_write_file (edit, "terrain.txt", bytes, NULL)
                 && rw_edit_commit (edit, NULL));
  rw_test_set (mod, "unit", "Settlers", "moves-on", "Land");
  return mod;
}

static void
test_one_change_one_finding (void)
{
  static const char *const cases[][5] = {
    { "unit", "Settlers", "works", "found,fuond", "unknown-name:Settlers" },
    { "unit", "Settlers", "works", "found,Land", "wrong-kind:Settlers" },
    { "unit", "Settlers", "works", "found,FOUND", "contradiction:Settlers" },
    { "unit", "Settlers", "works", "", "stranded:found" },
    { "unit", "Settlers", "moves-on", "", "stranded:Settlers" },
    { "unit", "Settlers", "moves-on", "Water", "stranded:Settlers" },
    { "work", "found", "removes", "town", "contradiction:found" },
    { "work", "found", "turns", "0", "odd-value:found" },
    { "nation", "Pioneers", "towns", "", "no-towns:Pioneers" },
    { "terrain", "Land", "forbids", "River", "stranded:River" },
    { "terrain", "Water", "type", "1", "missing-required:terrain.txt" },
    { "terrain", "River", "type", "14", "generator-terrain:terrain.txt" },
    { "building", "Worker", "cost", "-13", "missing-required:building.txt" },
    { "nation", "Pioneers", "towns", "Łódź", "unencodable:Pioneers" },
    { "invention", "0 Start", "unlocks", "", "special-invention:0 Start unreachable:Settlers" },
    { "invention", "0 Start", "unlocks", "Settlers,1 Future Tech",
      "special-invention:1 Future Tech" },
    { "invention", "1 Future Tech", "obsoletes", "Settlers", "" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (RwMod) mod = load_two_grounds ();

      rw_test_set (mod, cases[i][0], cases[i][1], cases[i][2], cases[i][3]);
      assert_checked (mod, cases[i][4]);
    }
}

static void
test_one_record_one_finding (void)
{
  static const char *const cases[][3] = {
    { "building.txt", BUILDING ("settlers", "-"), "duplicate-name:Settlers" },
    { "building.txt", BUILDING ("Hut", "-"), "unreachable:Hut" },
    { "tech.txt", "0 START\n1\n", "duplicate-name:0 START" },
    { "tech.txt", "Magic\nmany\n", "syntax:Magic" },
    { "terrain.txt", TERRAIN ("Gems", "3"), "never-appears:Gems" },
    { "nation.txt", "Twenty-five letters in it,Al\n0,0\nHome\n",
      "too-long:Twenty-five letters in it" },
    { "work.txt", "town\nT\n-\nT,1,0,0,0\n", "stranded:town duplicate-letter:town" },
    { "nation.txt", "Finns,V\x84in\x84m\x94inen\n0,0\nHome\n", "encoding:nation.txt" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (RwMod) mod = load_example ("empty", cases[i][0], cases[i][1], NULL);

      if (i == 0)
        g_assert_cmpuint (rw_mod_count_findings (mod, RW_SEVERITY_ERROR), ==, 1);
      else
        assert_findings (mod, cases[i][2]);
    }
}

/* The empty example with more inventions and buildings, of which the start unlocks @first. */
static RwMod *
load_tree (const char *first, const char *inventions, const char *buildings)
{
  g_autofree char *unlocks = g_strconcat ("Settlers,", first, NULL);
  RwMod *mod = load_example ("empty", "tech.txt", inventions, "building.txt", buildings, NULL);

  rw_test_set (mod, "invention", "0 Start", "unlocks", unlocks);
  rw_mod_check (mod, NULL);
  return mod;
}

static void
test_cycles (void)
{
  g_autoptr (RwMod) inventions = load_tree ("A", "A\n1\nB\nB\n1\nC\nC\n1\nA,D\nD\n1\n", "");
  g_autoptr (RwMod) buildings =
      load_tree ("X,Y,Z", "", BUILDING ("X", "Y") BUILDING ("Y", "X") BUILDING ("Z", "Z"));

  assert_findings (inventions, "cycle:C unreachable:D");
  g_assert_nonnull (strstr (get_first_message (inventions), "A → B → C → A"));
  assert_findings (buildings, "cycle:Y cycle:Z");
}

static void
test_unreachable (void)
{
  /* An invention needs all that unlock it, and a building needs one of them and all that enable it.
   */
  g_autoptr (RwMod) mod = load_tree ("B,X,Z", "A\n1\nB,X,Y\nB\n1\n",
                                     BUILDING ("X", "-") BUILDING ("Y", "Z") BUILDING ("Z", "-"));

  assert_findings (mod, "unreachable:Y unreachable:Z unreachable:A unreachable:B");
}

static void
test_obsolete_too_early (void)
{
  static const char *const cases[][3] = {
    { "A", "A\n1\nB\nX\nB\n1\nC\nC\n1\nX,Y\n", "obsolete-too-early:A" },
    { "A", "A\n1\nB,X,Y\nB\n1\n-\nX\n", "" },
    { "A,B", "A\n1\n-\nX\nB\n1\nC\nC\n1\nX,Y\n", "" },
    { "A,C", "A\n1\nB\nX\nB\n1\nX,Y\nC\n1\nX\n", "" },
    { "A,Y", "A\n1\nB\nY\nB\n1\nX\n", "obsolete-too-early:A" },
    { "A,Y", "A\n1\nX\nX\n", "contradiction:A obsolete-too-early:A" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (RwMod) mod =
          load_tree (cases[i][0], cases[i][1], BUILDING ("X", "Y") BUILDING ("Y", "-"));

      assert_findings (mod, cases[i][2]);
    }
}

static void
test_long_chain (void)
{
  g_autoptr (GString) inventions = g_string_new (NULL);
  g_autoptr (GString) buildings = g_string_new (NULL);
  g_autoptr (RwMod) mod = NULL;

  /* Of each pair of buildings, one is obsolete a step before it is unlocked, and one a step after.
   */
  for (int i = 1; i <= 200; i++)
    {
      g_string_append_printf (inventions, "T%d\n1\nT%d,Early%d,Late%d\nEarly%d,Late%d\n", i, i + 1,
                              i, i, i + 1, i - 1);
      g_string_append_printf (buildings, BUILDING ("Early%d", "-") BUILDING ("Late%d", "-"), i, i);
    }
  g_string_append (inventions, "T201\n1\nEarly201\n");
  g_string_append (buildings, BUILDING ("Early201", "-") BUILDING ("Late0", "-"));
  mod = load_tree ("T1,Late0", inventions->str, buildings->str);

  g_assert_cmpuint (rw_mod_count_findings (mod, RW_SEVERITY_ERROR), ==, 0);
  g_assert_cmpuint (rw_mod_count_findings (mod, RW_SEVERITY_WARNING), ==, 200);
}

static void
test_allowing_layer_admits (void)
{
  g_autoptr (RwMod) mod = load_two_grounds ();

  rw_test_set (mod, "terrain", "Land", "forbids", "River");
  rw_test_set (mod, "terrain", "Hills", "allows", "River");
  assert_checked (mod, "");
}

static void
test_limit_can_be_raised (void)
{
  g_autoptr (GString) terrains = g_string_new (NULL);
  g_autoptr (RwMod) mod = NULL;
  g_autoptr (RwEdit) edit = NULL;

  for (int i = 12; i <= 18; i++)
    g_string_append_printf (terrains, TERRAIN ("Land %d", "1"), i);
  mod = load_example ("empty", "terrain.txt", terrains->str, NULL);
  assert_findings (mod, "too-many:Land 17");

  edit = rw_edit_new (mod, "Raise");
  g_assert_true (rw_edit_set_setting (edit, "max-land-and-water", "18", NULL)
                 && rw_edit_commit (edit, NULL));
  assert_checked (mod, "");
}

static void
test_roles_go_by_upper_case (void)
{
  g_autoptr (RwMod) mod = load_file ("tech.txt", "_x\n1\nb\n1\nC\n1\nA\n1\n");
  const char *const expected[] = { NULL, "Future technology", NULL, "Known from the start" };

  for (guint i = 0; i < G_N_ELEMENTS (expected); i++)
    {
      g_autofree char *role = rw_game_great_nations.display.dup_role (
          rw_mod_get_entity (mod, rw_mod_get_schema (mod)->kinds, i));

      g_assert_cmpstr (role, ==, expected[i]);
    }
}

int
main (int argc, char **argv)
{
  rw_test_init (&argc, &argv);
  g_test_add_func ("/checks/examples-are-clean", test_examples_are_clean);
  g_test_add_func ("/checks/one-change-one-finding", test_one_change_one_finding);
  g_test_add_func ("/checks/one-record-one-finding", test_one_record_one_finding);
  g_test_add_func ("/checks/cycles", test_cycles);
  g_test_add_func ("/checks/unreachable", test_unreachable);
  g_test_add_func ("/checks/obsolete-too-early", test_obsolete_too_early);
  g_test_add_func ("/checks/long-chain", test_long_chain);
  g_test_add_func ("/checks/allowing-layer-admits", test_allowing_layer_admits);
  g_test_add_func ("/checks/limit-can-be-raised", test_limit_can_be_raised);
  g_test_add_func ("/checks/roles-go-by-upper-case", test_roles_go_by_upper_case);
  return g_test_run ();
}
