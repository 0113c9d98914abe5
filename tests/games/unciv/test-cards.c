/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The facts that these expect are those of the game's own Civilopedia pages. */

#include "features/card/rw-card.h"
#include "rw-test.h"

/* (transfer full) (nullable): the extension Brinia, on Gods & Kings. */
static RwMod *
open_brinia (void)
{
  g_autofree char *path = rw_test_find_sample ("unciv-game/translations/brinia/input/Brinia");
  g_autofree char *jar = rw_test_find_sample ("unciv-game/Unciv.jar");

  return path != NULL ? rw_games_open (path, NULL, (const char *const[]){ jar, NULL }, NULL) : NULL;
}

static void
assert_lacks (RwMod *mod, const char *kind, const char *name, const char *words)
{
  g_autofree char *card = rw_test_describe_card (mod, kind, name);

  g_assert_null (strstr (card, words));
}

static void
assert_buildings_and_units (RwMod *mod)
{
  rw_test_assert_card (
      mod, "Buildings", "Granary", "Building · Ancient era", "Cost: 60 Production or 340 Gold",
      "Maintenance: 1 Gold", "Unlocked by: Pottery -> Pottery", "+2 Food",
      "+1 Food from Deer tiles in this city -> Deer", "See also: Salt House -> Salt House", NULL);
  rw_test_assert_card (mod, "Buildings", "Stonehenge", "World wonder · Ancient era",
                       "Cost: 185 Production", "+5 Faith",
                       "+1 Great Engineer point -> Great Engineer", NULL);
  rw_test_assert_card (mod, "Buildings", "Salt House", "Plain line", "First part: Second part",
                       "Unique to: Brinia -> Brinia", "Replaces: Granary -> Granary",
                       "Cost: 60 Production or 270 Gold",
                       "+1 Gold from Salt tiles in this city when not at war -> Salt",
                       "Smells of the sea", "+10% growth in all cities",
                       "Pickles 3 Herring for Warrior -> Warrior", "See Granary -> Granary",
                       "▼ Food: 1 instead of 2",
                       "▼ Lost: +1 Food from Wheat tiles in this city -> Wheat", NULL);
  assert_lacks (mod, "Buildings", "Salt House", "hidden");
  rw_test_assert_card (mod, "Units", "Archer", "Unit type: Archery -> Archery", "Strength: 5",
                       "Ranged strength: 7", "Range: 2", "Movement: 2",
                       "Cost: 40 Production or 200 Gold",
                       "Upgrades to: Composite Bowman -> Composite Bowman",
                       "Made obsolete by: Construction -> Construction", "Bowman -> Bowman",
                       "Skirmisher -> Skirmisher", NULL);
  rw_test_assert_card (mod, "Units", "Brine Guard", "Cost: 45 Production or 220 Gold",
                       "Never spoils", "Compared with Warrior -> Warrior",
                       "▼ Cost: 45 instead of 40", "▲ Strength: 9 instead of 8",
                       "▲ Promotions: gains Salted I -> Salted I", NULL);
  assert_lacks (mod, "Units", "Brine Guard", "Barbarian");
  assert_lacks (mod, "Units", "Fighter", "Movement");
}

static void
assert_nations (RwMod *mod)
{
  rw_test_assert_card (
      mod, "Nations", "Rome", "Augustus Caesar of Rome", "Start bias: avoid Tundra -> Tundra",
      "The Glory of Rome", "Ballista -> Ballista", "Replaces Catapult -> Catapult",
      "▲ Strength: 8 instead of 7", "▲ Ranged strength: 10 instead of 8", "Legion -> Legion",
      "▲ Strength: 17 instead of 14", "▲ Can build Fort improvements on tiles -> Fort", NULL);
  rw_test_assert_card (mod, "Nations", "Florence", "When friends",
                       "+3 Culture before the Medieval era -> Medieval era", "When allies",
                       "+26 Culture starting from the Industrial era -> Industrial era", NULL);
}

static void
assert_techs_and_policies (RwMod *mod)
{
  rw_test_assert_card (mod, "Techs", "Bronze Working", "Tech · Ancient era", "Cost: 55 Science",
                       "Leads to: Iron Working -> Iron Working", "Units",
                       "Spearman (Strength 11; +50% Strength vs Mounted units) -> Spearman",
                       "Wonders", "Buildings", "Improvements", NULL);
  assert_lacks (mod, "Techs", "Bronze Working", "Hoplite");
  rw_test_assert_card (mod, "Techs", "Civil Service",
                       "Farm: +1 Food from Fresh water tiles -> Farm", NULL);
  rw_test_assert_card (mod, "Policies", "Tradition", "+3 Culture in capital",
                       "Leads to\nAristocracy -> Aristocracy\n"
                       "Legalism -> Legalism\nOligarchy -> Oligarchy\n",
                       NULL);
  rw_test_assert_card (mod, "Policies", "Legalism", "Policy branch: Tradition -> Tradition",
                       "Requires: Tradition -> Tradition", "Landed Elite -> Landed Elite",
                       "Monarchy -> Monarchy", NULL);
  assert_lacks (mod, "Policies", "Tradition Complete", "Requires");
}

static void
assert_other_kinds (RwMod *mod)
{
  rw_test_assert_card (mod, "Terrains", "Forest", "+1 Food, +1 Production", "Movement cost: 2",
                       "Defence: +25%", "Deer -> Deer", NULL);
  assert_lacks (mod, "Terrains", "Forest", "Region");
  rw_test_assert_card (mod, "TileResources", "Iron", "Revealed by: Iron Working -> Iron Working",
                       "Consumed by", "Swordsman -> Swordsman", NULL);
  rw_test_assert_card (mod, "TileImprovements", "Farm", "Turns to build: 7", "+1 Food", "Improves",
                       "Wheat -> Wheat", NULL);
  rw_test_assert_card (mod, "UnitPromotions", "Shock II", "Leads to", "Shock III -> Shock III",
                       NULL);
  rw_test_assert_card (mod, "Beliefs", "God of the Sea", "Type: Pantheon", NULL);
}

static void
test_follow_the_civilopedia (void)
{
  g_autoptr (RwMod) mod = open_brinia ();

  if (mod == NULL)
    return;

  assert_buildings_and_units (mod);
  assert_nations (mod);
  assert_techs_and_policies (mod);
  assert_other_kinds (mod);
}

static void
test_hidden_modifiers_and_links (void)
{
  g_autoptr (RwMod) mod =
      rw_test_load (rw_games_find ("unciv", NULL), "jsons/Buildings.json",
                    "[{name: Hut, cost: 9, uniques: [\"[+1 Gold] <Civilopedia link [Building/Den]> "
                    "<when at war>\", Cannot be purchased]}, "
                    "{name: Den, replaces: Hut, uniques: [Will not be displayed in Civilopedia]}, "
                    "{name: Court, uniques: [\"Only available <after adopting [Law]>\"]}]",
                    "jsons/Policies.json", "[{name: Law, policies: [{name: Law Complete}]}]", NULL);

  rw_test_assert_card (mod, "Buildings", "Hut", "Cost: 9 Production", "+1 Gold when at war -> Den",
                       NULL);
  assert_lacks (mod, "Buildings", "Hut", "See also");
  rw_test_assert_card (mod, "Buildings", "Den", "Hidden from the Civilopedia", NULL);
  rw_test_assert_card (mod, "Policies", "Law", "Enables: Court -> Court", NULL);
}

static char *
translate (const char *text, gpointer data)
{
  if (g_str_equal (text, "Hut"))
    return g_strdup ("Hütte");
  return g_str_equal (text, "[+1 Gold] <when at war>") ? g_strdup ("<im Krieg> [+1 Gold]") : NULL;
}

static void
test_in_another_language (void)
{
  g_autoptr (RwMod) mod =
      rw_test_load (rw_games_find ("unciv", NULL), "jsons/Buildings.json",
                    "[{name: Hut, uniques: [\"[+1 Gold] <when at war>\", Cosy]}]", NULL);
  g_autoptr (RwCard) card =
      rw_card_new_translated (mod, rw_test_entity (mod, "Buildings", "Hut"), translate, NULL);

  g_assert_cmpstr (card->title, ==, "Hütte");
  g_assert_cmpuint (card->lines->len, ==, 2);
  g_assert_cmpstr (g_array_index (card->lines, RwCardLine, 0).text, ==, "im Krieg +1 Gold");
  g_assert_cmpstr (g_array_index (card->lines, RwCardLine, 1).text, ==, "Cosy");
}

static void
test_peers_are_of_its_era_and_sort (void)
{
  g_autoptr (RwMod) mod =
      rw_test_load (rw_games_find ("unciv", NULL), "jsons/Techs.json",
                    "[{columnNumber: 0, era: Old era, buildingCost: 40, techs: [{name: Fire}]}, "
                    "{columnNumber: 1, era: New era, techs: [{name: Steel}]}]",
                    "jsons/Buildings.json",
                    "[{name: A, requiredTech: Fire}, {name: B, cost: 70}, {name: C, cost: 10}, "
                    "{name: D, cost: 200, requiredTech: Steel}, "
                    "{name: E, cost: 500, isWonder: true}]",
                    NULL);
  g_autoptr (RwCard) old = rw_card_new (mod, rw_test_entity (mod, "Buildings", "A"));
  g_autoptr (RwCard) lonely = rw_card_new (mod, rw_test_entity (mod, "Buildings", "D"));
  const RwCardPeers *costs = &g_array_index (old->peers, RwCardPeers, 0);
  const double expected[] = { 10, 40, 70 };

  g_assert_cmpstr (old->peers_label, ==, "Among buildings of the Old era");
  g_assert_cmpfloat (costs->value, ==, 40);
  g_assert_cmpmem (costs->values->data, costs->values->len * sizeof (double), expected,
                   sizeof expected);
  g_assert_cmpstr (lonely->peers_label, ==, "Among all buildings");
}

int
main (int argc, char **argv)
{
  rw_test_init (&argc, &argv);
  g_test_add_func ("/cards/follow-the-civilopedia", test_follow_the_civilopedia);
  g_test_add_func ("/cards/hidden-modifiers-and-links", test_hidden_modifiers_and_links);
  g_test_add_func ("/cards/in-another-language", test_in_another_language);
  g_test_add_func ("/cards/peers-are-of-its-era-and-sort", test_peers_are_of_its_era_and_sort);
  return g_test_run ();
}
