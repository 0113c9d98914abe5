/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "features/comparison/rw-diff-format.h"
#include "rw-test.h"
#include <string.h>

static void
assert_changes (GPtrArray *taken, RwDiffFormat format, const char *expected)
{
  g_autoptr (GPtrArray) changes = taken;
  g_autofree char *text = rw_diff_format (changes, format);

  g_assert_cmpstr (text, ==, expected);
}

static RwMod *
open_example (const char *game)
{
  return rw_game_open_example (rw_games_find (game, NULL), NULL, NULL);
}

static RwMod *
load_unciv (const char *path, const char *text)
{
  return rw_test_load (rw_games_find ("unciv", NULL), path, text, NULL);
}

static void
test_equal (void)
{
  for (const RwGame *const *game = rw_games_get_all (); *game != NULL; game++)
    {
      g_autoptr (RwMod) old = open_example ((*game)->id);
      g_autoptr (RwMod) new = open_example ((*game)->id);

      assert_changes (rw_diff_mods (old, new), RW_DIFF_TEXT, "");
    }
}

static void
test_renames (void)
{
  g_autoptr (RwMod) old = open_example ("great-nations");
  g_autoptr (RwMod) new = open_example ("great-nations");

  rw_test_set (new, "invention", "Pottery", "name", "Clay_*");
  rw_test_set (new, "invention", "Clay_*", "points", "25");
  rw_test_set (new, "building", "Granary", "name", "Silo");

  assert_changes (rw_diff_mods (old, new), RW_DIFF_TEXT,
                  "renamed invention “Pottery” → “Clay_*”\n  points: 20 → 25\n"
                  "renamed building “Granary” → “Silo”\n");
  assert_changes (rw_diff_mods (old, new), RW_DIFF_MARKDOWN,
                  "## Inventions\n\n- Renamed **Pottery** to **Clay\\_\\***\n"
                  "  - Science points: 20 → 25\n\n"
                  "## Buildings\n\n- Renamed **Granary** to **Silo**\n");
}

static void
test_rename_in_text (void)
{
  const char *text = "[{name: Hut}, {name: Mill, uniques: [\"Gain a free [Hut] [in this city] <in "
                     "cities with a [Hut]>\"]}]";
  g_autoptr (RwMod) old = load_unciv ("jsons/Buildings.json", text);
  g_autoptr (RwMod) new = load_unciv ("jsons/Buildings.json", text);

  rw_test_set (new, "Buildings", "Hut", "name", "Cottage");
  g_assert_null (strstr (rw_test_text (new, "jsons/Buildings.json"), "Hut"));
  assert_changes (rw_diff_mods (old, new), RW_DIFF_TEXT, "renamed Buildings “Hut” → “Cottage”\n");
}

static void
test_fields (void)
{
  g_autoptr (RwMod) old =
      load_unciv ("jsons/Buildings.json", "[{name: Hut, cost: 5, uniques: [A, B], "
                                          "percentStatBonus: {gold: 5}}, {name: Wall, cost: 9}]");
  g_autoptr (RwMod) new = load_unciv (
      "jsons/Buildings.json",
      "[{name: Hut, uniques: [B, C], percentStatBonus: {gold: 7}}, {name: Mill, food: 2}]");

  assert_changes (
      rw_diff_mods (old, new), RW_DIFF_TEXT,
      "added Buildings “Mill”\nremoved Buildings “Wall”\nchanged Buildings “Hut”\n"
      "  cost: 5 → (not set)\n  uniques: + “C”, − “A”\n  percentStatBonus.gold: 5 → 7\n");
}

static void
test_places (void)
{
  g_autoptr (RwMod) old = load_unciv (
      "jsons/Techs.json",
      "[{columnNumber: 0, techs: [{name: A}, {name: B}]}, {columnNumber: 1, techs: [{name: C}]}]");
  g_autoptr (RwMod) new =
      load_unciv ("jsons/Techs.json", "[{columnNumber: 0, techs: [{name: B}]}, {columnNumber: 1, "
                                      "techCost: 4, techs: [{name: C}, {name: A}]}]");
  g_autoptr (RwMod) ordered = load_unciv ("jsons/Eras.json", "[{name: A}, {name: B}]");
  g_autoptr (RwMod) reversed = load_unciv ("jsons/Eras.json", "[{name: B}, {name: A}]");

  assert_changes (
      rw_diff_mods (old, new), RW_DIFF_TEXT,
      "changed Techs “C”\n  cost: The column’s cost → 4\n"
      "changed Techs “A”\n  (parent): Column 0 → Column 1\n  cost: The column’s cost → 4\n"
      "changed TechColumns “#2”\n  techCost: 0 → 4\n");
  assert_changes (rw_diff_mods (ordered, reversed), RW_DIFF_TEXT, "reordered Eras\n");
}

static void
test_base (void)
{
  g_autofree char *top = rw_test_make_folder ("mods");
  g_autofree char *out = NULL;

  rw_test_write (
      top, "base/jsons/ModOptions.json",
      "{isBaseRuleset: true, author: Someone, constants: {maxLakeSize: 7, pantheonBase: 3}}", -1);
  rw_test_write (top, "base/jsons/Units.json", "[{name: A, cost: 1}, {name: B}, {name: C}]", -1);
  rw_test_write (top, "mod/jsons/ModOptions.json",
                 "{unitsToRemove: [B], constants: {maxLakeSize: 8}}", -1);
  rw_test_write (top, "mod/jsons/Units.json", "[{name: A, cost: 2}, {name: D}]", -1);

  g_assert_cmpint (rw_test_run (top, &out, NULL, "diff", "mod", "--base", "base", NULL), ==, 1);
  g_assert_cmpstr (
      out, ==,
      "changed ModOptions “#1”\n  unitsToRemove: + “B”\n  constants.maxLakeSize: 7 → 8\n"
      "added Units “D”\nremoved Units “B”\nchanged Units “A”\n  cost: 1 → 2\n");
}

#define COLUMNS(first, second)                                                                     \
  "[{columnNumber: 0, era: Old, techCost: 20, buildingCost: 120, techs: [" first "]}, "            \
  "{columnNumber: 1, era: New, techCost: 50, buildingCost: 200, techs: [" second "]}]"

static RwMod *
load_buildings (const char *techs, const char *buildings)
{
  return rw_test_load (rw_games_find ("unciv", NULL), "jsons/Techs.json", techs,
                       "jsons/Buildings.json", buildings, NULL);
}

static void
test_effective_values (void)
{
  g_autoptr (RwMod) old =
      load_buildings (COLUMNS ("{name: Fire}", ""),
                      "[{name: Hut, requiredTech: Fire}, {name: Den, requiredTech: Fire}]");
  g_autoptr (RwMod) new = load_buildings (
      COLUMNS ("{name: Fire}", ""),
      "[{name: Hut, requiredTech: Fire, cost: 132}, {name: Den, requiredTech: Fire, cost: 120}]");

  assert_changes (rw_diff_mods (old, new), RW_DIFF_TEXT,
                  "changed Buildings “Hut”\n  cost: 120 → 132\nchanged Buildings “Den”\n  cost: "
                  "(not set) → 120\n");
  assert_changes (rw_diff_mods (old, new), RW_DIFF_MARKDOWN,
                  "## Buildings\n\n- Changed **Hut**\n  - Cost: 120 → 132\n");
}

static void
test_moved_tech (void)
{
  const char *buildings = "[{name: Hut, requiredTech: Fire}]";
  g_autoptr (RwMod) old = load_buildings (COLUMNS ("{name: Fire, row: 1}", ""), buildings);
  g_autoptr (RwMod) new = load_buildings (COLUMNS ("", "{name: Fire, row: 2}"), buildings);

  assert_changes (rw_diff_mods (old, new), RW_DIFF_MARKDOWN,
                  "## Techs\n\n- Changed **Fire**\n  - Era: Old → New\n  - Cost: 20 → 50\n\n"
                  "## Buildings\n\n- Changed **Hut**\n  - Cost: 120 → 200\n");
}

static void
test_notes_for_players (void)
{
  g_autoptr (RwMod) old =
      load_buildings (COLUMNS ("{name: Fire}", ""),
                      "[{name: Hut, quote: Old, uniques: [\"[+1 Gold] <when at war>\"]}]");
  g_autoptr (RwMod) new = load_buildings (COLUMNS ("{name: Fire}", ""),
                                          "[{name: Hut, quote: New, food: 2, uniques: [\"[+2 "
                                          "Gold]\", \"[+1 Food] <hidden from users>\"]}, "
                                          "{name: Igloo, replaces: Hut, requiredTech: Fire}]");

  assert_changes (
      rw_diff_mods (old, new), RW_DIFF_MARKDOWN,
      "## Buildings\n\n- Added **Igloo**\n  - Old · Replaces: Hut · Cost: 120\n"
      "- Changed **Hut**\n  - Uniques: added “+2 Gold”\n"
      "  - Uniques: removed “+1 Gold when at war”\n  - Food: 0 → 2\n  - Quote: changed\n");
}

static void
test_notes_tell_a_removal_once (void)
{
  g_autoptr (RwMod) old = load_unciv ("jsons/UnitPromotions.json",
                                      "[{name: A, row: 9}, {name: B, prerequisites: [A]}]");
  g_autoptr (RwMod) new =
      load_unciv ("jsons/UnitPromotions.json", "[{name: B, prerequisites: []}]");

  assert_changes (rw_diff_mods (old, new), RW_DIFF_MARKDOWN, "## Promotions\n\n- Removed **A**\n");
}

static void
test_notes_say_which_list (void)
{
  g_autoptr (RwMod) old = load_unciv ("jsons/ModOptions.json", "{}");
  g_autoptr (RwMod) new = load_unciv ("jsons/ModOptions.json", "{unitsToRemove: [Scout]}");
  g_autoptr (GPtrArray) changes = rw_diff_mods (old, new);
  g_autofree char *notes = rw_diff_format (changes, RW_DIFF_MARKDOWN);

  g_assert_true (g_regex_match_simple ("Remov.* › Units: added “Scout”", notes, 0, 0));
}

static void
test_deleted_duplicate (void)
{
  g_autoptr (RwMod) both =
      load_unciv ("jsons/Units.json", "[{name: A, cost: 1}, {name: A, cost: 2}]");
  g_autoptr (RwMod) first = load_unciv ("jsons/Units.json", "[{name: A, cost: 1}]");
  g_autoptr (RwMod) last = load_unciv ("jsons/Units.json", "[{name: A, cost: 2}]");

  assert_changes (rw_diff_mods (both, last), RW_DIFF_TEXT, "");
  assert_changes (rw_diff_mods (both, first), RW_DIFF_TEXT, "changed Units “A”\n  cost: 2 → 1\n");
}

static void
test_override_comes_and_goes (void)
{
  g_autofree char *top = rw_test_make_folder ("mods");
  g_autofree char *come = NULL, *gone = NULL;

  rw_test_write (top, "base/jsons/ModOptions.json", "{isBaseRuleset: true}", -1);
  rw_test_write (top, "base/jsons/Units.json", "[{name: A, cost: 1}]", -1);
  rw_test_write (top, "without/jsons/Units.json", "[{name: B}]", -1);
  rw_test_write (top, "with/jsons/Units.json", "[{name: A, cost: 2}, {name: B}]", -1);

  rw_test_run (top, &come, NULL, "diff", "without", "with", "--base", "base", NULL);
  rw_test_run (top, &gone, NULL, "diff", "with", "without", "--base", "base", NULL);
  g_assert_cmpstr (come, ==, "changed Units “A”\n  cost: 1 → 2\n");
  g_assert_cmpstr (gone, ==, "changed Units “A”\n  cost: 2 → 1\n");
}

static void
test_command (void)
{
  const char *old = RW_SOURCE_DIR "/data/examples/great-nations/dawn";
  const char *other_game = RW_SOURCE_DIR "/data/examples/unciv/base";
  g_autofree char *new = rw_test_copy_folder (old);
  g_autofree char *out = NULL;

  g_assert_cmpint (rw_test_run (NULL, NULL, NULL, "diff", old, new, NULL), ==, 0);
  g_assert_cmpint (rw_test_run (NULL, NULL, NULL, "diff", old, other_game, NULL), ==, 2);
  rw_test_run (NULL, NULL, NULL, "set", new, "invention", "Pottery", "points", "25", NULL);
  g_assert_cmpint (rw_test_run (NULL, &out, NULL, "diff", old, new, "--format", "json", NULL), ==,
                   1);

  g_autoptr (JsonNode) node = json_from_string (out, NULL);
  g_autofree char *compact = json_to_string (node, FALSE);
  g_assert_cmpstr (compact, ==,
                   "{\"changes\":[{\"change\":\"changed\",\"kind\":\"invention\",\"name\":"
                   "\"Pottery\",\"fields\":[{\"field\":\"points\",\"old\":20,\"new\":25}]}]}");
}

int
main (int argc, char **argv)
{
  rw_test_init (&argc, &argv);
  g_test_add_func ("/diff/equal", test_equal);
  g_test_add_func ("/diff/renames", test_renames);
  g_test_add_func ("/diff/places", test_places);
  g_test_add_func ("/diff/base", test_base);
  g_test_add_func ("/diff/command", test_command);
  g_test_add_func ("/diff/fields", test_fields);
  g_test_add_func ("/diff/rename-in-text", test_rename_in_text);
  g_test_add_func ("/diff/effective-values", test_effective_values);
  g_test_add_func ("/diff/moved-tech", test_moved_tech);
  g_test_add_func ("/diff/notes-for-players", test_notes_for_players);
  g_test_add_func ("/diff/deleted-duplicate", test_deleted_duplicate);
  g_test_add_func ("/diff/override-comes-and-goes", test_override_comes_and_goes);
  g_test_add_func ("/diff/notes-tell-a-removal-once", test_notes_tell_a_removal_once);
  g_test_add_func ("/diff/notes-say-which-list", test_notes_say_which_list);
  return g_test_run ();
}
