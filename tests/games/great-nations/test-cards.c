/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules.h"

static void
test_building_in_a_sample_town (void)
{
  g_autoptr (RwMod) mod = load_example ("dawn", NULL);

  rw_test_assert_card (
      mod, "building", "Temple", "Cost: 70", "-1 Gold", "+3 Luxury", "In a sample town",
      "▼ Gold: 4 → 3", "▲ Luxury: 2 → 5",
      "Its workers are on Grassland + River, Grassland + Irrigation, Forest + River.",
      "It already has Shrine.", "Unlocked by: Philosophy -> Philosophy",
      "Requires: Shrine -> Shrine", NULL);
}

static void
test_percentage_has_something_to_act_on (void)
{
  g_autoptr (RwMod) mod = load_example ("dawn", NULL);

  rw_test_assert_card (mod, "building", "University", "+50% Science", "▲ Science: 4.5 → 6.75",
                       "It already has Library, Scribe.", NULL);
}

static void
test_replaced_building_goes (void)
{
  g_autoptr (RwMod) mod = load_example ("dawn", NULL);

  rw_test_set (mod, "building", "Temple", "replaces", "Shrine");
  rw_test_assert_card (mod, "building", "Temple", "In a sample town\n▲ Luxury: 2 → 3", NULL);
}

static void
test_terrain_on_a_tile (void)
{
  g_autoptr (RwMod) mod = load_example ("dawn", NULL);

  rw_test_assert_card (mod, "terrain", "Hills", "-50% Food", "On Grassland", "▼ Food: 2 → 1",
                       "▼ Movement: 1 → 2", NULL);
  rw_test_assert_card (mod, "terrain", "Gold", "On Arctic + Mountains", "▲ Gold: 0 → 3",
                       "Appears on: Mountains -> Mountains", NULL);
  rw_test_assert_card (mod, "terrain", "Forest", "Food: 1", "Resource: 2", NULL);
}

static void
test_without_terrains_or_citizens (void)
{
  g_autoptr (RwMod) mod = load_file ("building.txt", "Kiln\n10\n" BUILDING_NUMBERS "-\n-\n");

  rw_test_assert_card (mod, "building", "Kiln", "Cost: 10", "In a sample town\nNo effect", NULL);
}

int
main (int argc, char **argv)
{
  rw_test_init (&argc, &argv);
  g_test_add_func ("/cards/building-in-a-sample-town", test_building_in_a_sample_town);
  g_test_add_func ("/cards/percentage-has-something-to-act-on",
                   test_percentage_has_something_to_act_on);
  g_test_add_func ("/cards/replaced-building-goes", test_replaced_building_goes);
  g_test_add_func ("/cards/terrain-on-a-tile", test_terrain_on_a_tile);
  g_test_add_func ("/cards/without-terrains-or-citizens", test_without_terrains_or_citizens);
  return g_test_run ();
}
