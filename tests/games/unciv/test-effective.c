/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "features/tree/rw-graph.h"
#include "model/rw-effective.h"
#include "model/rw-value-text.h"
#include "rw-test.h"

#define TECHS                                                                                      \
  "[{columnNumber: 0, era: Old, techCost: 20, buildingCost: 40, wonderCost: 90, techs: [{name: "   \
  "Fire}, {name: Wheel, cost: 0}, "                                                                \
  "{name: Sail, cost: 25}]}, {columnNumber: 1, era: New, techCost: 50, buildingCost: 120, techs: " \
  "[{name: Steel}]}]"

static RwMod *
load (const char *path, const char *text)
{
  return rw_test_load (rw_games_find ("unciv", NULL), "jsons/Techs.json", TECHS, "jsons/Eras.json",
                       "[{name: Old}, {name: New}]", path, text, NULL);
}

/* @expected is the value, and then its source in parentheses if it has one. */
static void
assert_effective (RwMod *mod, const char *kind, const char *name, const char *id,
                  const char *expected)
{
  RwEntity *entity = rw_test_entity (mod, kind, name);
  g_autofree char *source = NULL;
  g_autoptr (RwValue) value = rw_entity_dup_effective (
      mod, entity, rw_field_find (rw_entity_get_kind (entity)->record, id), &source);
  g_autofree char *text = value != NULL ? rw_value_to_text (value) : NULL;
  g_autofree char *sourced = source != NULL ? g_strdup_printf ("%s (%s)", text, source) : NULL;

  g_assert_cmpstr (source != NULL ? sourced : text, ==, expected);
}

static void
assert_era (RwMod *mod, const char *kind, const char *name, const char *expected, guint position)
{
  guint order;
  g_autofree char *era = rw_entity_dup_era (mod, rw_test_entity (mod, kind, name), &order);

  g_assert_cmpstr (era, ==, expected);
  g_assert_cmpuint (order, ==, position);
}

static void
test_tech_costs (void)
{
  g_autoptr (RwMod) mod = load (NULL, NULL);
  RwEntity *wheel = rw_test_entity (mod, "Techs", "Wheel");
  g_autoptr (RwGraph) tree = rw_graph_new (mod, rw_entity_get_kind (wheel));

  assert_effective (mod, "Techs", "Fire", "cost", "20 (from its column)");
  assert_effective (mod, "Techs", "Wheel", "cost", "20 (from its column)");
  assert_effective (mod, "Techs", "Sail", "cost", "25");
  assert_effective (mod, "Techs", "Sail", "quote", NULL);
  g_assert_cmpfloat (rw_graph_find (tree, wheel)->cost, ==, 20);
}

static void
test_building_costs (void)
{
  g_autoptr (RwMod) mod =
      load ("jsons/Buildings.json",
            "[{name: Hut, requiredTech: Fire}, {name: Shed, cost: -1, requiredTech: Fire}, "
            "{name: Gift, cost: 0, requiredTech: Fire}, {name: Henge, isNationalWonder: true, "
            "requiredTech: Fire}, "
            "{name: Tower, isWonder: true, requiredTech: Steel}, {name: Ruin, requiredTech: Fire, "
            "uniques: [Unbuildable]}, "
            "{name: Camp, requiredTech: Fire, uniques: [\"Unbuildable <when at war>\"]}, "
            "{name: Forge, requiredTech: Fire, uniques: [\"Only available <after discovering "
            "[Steel]>\"]}]");

  assert_effective (mod, "Buildings", "Hut", "cost", "40 (from its tech’s column)");
  assert_effective (mod, "Buildings", "Shed", "cost", "40 (from its tech’s column)");
  assert_effective (mod, "Buildings", "Gift", "cost", "0");
  assert_effective (mod, "Buildings", "Henge", "cost", "90 (from its tech’s column)");
  assert_effective (mod, "Buildings", "Tower", "cost", "-1");
  assert_effective (mod, "Buildings", "Ruin", "cost", "-1");
  assert_effective (mod, "Buildings", "Camp", "cost", "40 (from its tech’s column)");
  assert_effective (mod, "Buildings", "Forge", "cost", "120 (from its tech’s column)");
  assert_era (mod, "Buildings", "Forge", "New", 1);

  rw_test_set (mod, "TechColumns", "#1", "buildingCost", "44");
  assert_effective (mod, "Buildings", "Hut", "cost", "44 (from its tech’s column)");
}

static void
test_policy_requires_its_branch (void)
{
  g_autoptr (RwMod) mod = load (
      "jsons/Policies.json", "[{name: Law, era: New, policies: [{name: Courts, row: 1}, "
                             "{name: Jails, row: 2, requires: [Courts]}, {name: Law Complete}]}]");

  assert_effective (mod, "Policies", "Courts", "requires", "Law (from its branch)");
  assert_effective (mod, "Policies", "Jails", "requires", "Courts");
  assert_era (mod, "Policies", "Jails", "New", 1);
}

static void
test_eras (void)
{
  g_autoptr (RwMod) mod =
      load ("jsons/TileImprovements.json",
            "[{name: Path}, {name: Rail, techRequired: Steel}, {name: Odd, techRequired: Magic}]");

  assert_era (mod, "Techs", "Fire", "Old", 0);
  assert_era (mod, "TileImprovements", "Path", "Old", 0);
  assert_era (mod, "TileImprovements", "Rail", "New", 1);
  assert_era (mod, "TileImprovements", "Odd", NULL, G_MAXUINT);
  assert_era (mod, "Eras", "Old", NULL, G_MAXUINT);
}

static void
test_get_sees_the_base_from_the_extension (void)
{
  g_autofree char *top = rw_test_make_folder ("mods");
  g_autofree char *cost = NULL, *written = NULL, *constant = NULL;

  rw_test_write (top, "base/jsons/ModOptions.json",
                 "{isBaseRuleset: true, constants: {maxLakeSize: 7}}", -1);
  rw_test_write (top, "base/jsons/Techs.json", TECHS, -1);
  rw_test_write (top, "base/jsons/Buildings.json", "[{name: Hut, requiredTech: Fire}]", -1);
  rw_test_write (top, "mod/jsons/ModOptions.json", "{constants: {maxLakeSize: 10}}", -1);
  rw_test_write (top, "mod/jsons/Techs.json",
                 "[{columnNumber: 2, era: New, buildingCost: 300, techs: [{name: Fire}]}]", -1);

  rw_test_run (top, &cost, NULL, "get", "mod", "Buildings", "Hut", "cost", "--effective", "--base",
               "base", NULL);
  rw_test_run (top, &written, NULL, "get", "mod", "Buildings", "Hut", "cost", "--base", "base",
               NULL);
  rw_test_run (top, &constant, NULL, "get", "mod", "ModOptions", "-", "constants.maxLakeSize",
               "--effective", "--base", "base", NULL);
  g_assert_cmpstr (cost, ==, "300\n");
  g_assert_cmpstr (written, ==, "-1\n");
  g_assert_cmpstr (constant, ==, "7\n");
}

int
main (int argc, char **argv)
{
  rw_test_init (&argc, &argv);
  g_test_add_func ("/effective/tech-costs", test_tech_costs);
  g_test_add_func ("/effective/building-costs", test_building_costs);
  g_test_add_func ("/effective/policy-requires-its-branch", test_policy_requires_its_branch);
  g_test_add_func ("/effective/eras", test_eras);
  g_test_add_func ("/effective/get-sees-the-base-from-the-extension",
                   test_get_sees_the_base_from_the_extension);
  return g_test_run ();
}
