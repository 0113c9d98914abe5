/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/unciv/maps/generator/rw-unciv-steps.h"
#include "games/unciv/maps/rw-unciv-map.h"
#include "maps-support.h"
#include "util/rw-error.h"

static int
count_near (const RwUncivWorld *world, int tile, int distance, int resource)
{
  int count = 0;

  for (RwUncivRings at = rw_unciv_rings (world->board, tile, 1, distance);
       rw_unciv_rings_next (&at);)
    count += world->tiles[at.tile].resource == resource;
  return count;
}

static int
count_terrain (const RwUncivWorld *world, const char *name)
{
  int count = 0;

  for (int i = 0; i < world->n_tiles; i++)
    count += rw_unciv_tile_has_terrain (&world->tiles[i],
                                        rw_unciv_map_rules_find_terrain (world->rules, name));
  return count;
}

static void
assert_sound (const RwUncivGeneration *generation)
{
  const RwUncivWorld *world = generation->world;

  for (int i = 0; i < world->n_tiles; i++)
    {
      const RwUncivTile *tile = &world->tiles[i];

      g_assert_true (rw_unciv_base_is (world, i, RW_UNCIV_IS_BASE));
      for (int j = 0; j < tile->n_features; j++)
        g_assert_true (
            rw_unciv_terrain_lies_on (&world->rules->terrains[tile->features[j]], tile->base));
      if (tile->resource != RW_UNCIV_NONE)
        g_assert_true (
            rw_unciv_tile_has_any (tile, world->rules->resources[tile->resource].found_on));
    }
  for (int i = 0; generation->plan != NULL && i < generation->plan->n_regions; i++)
    g_assert_true (rw_unciv_is_passable_land (world, generation->plan->regions[i].start));
}

static void
test_sizes (void)
{
  static const struct
  {
    const char *settings;
    int n_tiles;
  } cases[] = {
    { "size=Tiny", 331 },
    { "size=Small;worldWrap=true", 705 },
    { "size=Small;shape=Rectangular", 693 },
    { "size=Small;shape=Rectangular;worldWrap=true", 672 },
    { "size=Large", 2791 },
    { "size=Huge;shape=Rectangular", 4959 },
    { "size=Custom;radius=12", 469 },
    { "size=Custom;shape=Rectangular;width=44;height=23;worldWrap=true", 1012 },
  };
  static const char *const refused[] = {
    "size=Custom;radius=5;worldWrap=true",
    "size=Custom;shape=Rectangular;width=100;height=3",
    "size=Custom;shape=Rectangular;width=3000;height=3000",
  };
  g_autoptr (RwMod) mod = open_classic ();

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (RwUncivGeneration) generation = generate (mod, cases[i].settings, 1);

      g_assert_cmpint (generation->world->n_tiles, ==, cases[i].n_tiles);
    }
  for (gsize i = 0; i < G_N_ELEMENTS (refused); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (try_generate (mod, refused[i], 1, &error));
      g_assert_error (error, RW_ERROR, RW_ERROR_INVALID);
    }
}

static void
test_every_type_and_shape (gconstpointer ruleset)
{
  static const char *const shapes[] = { "shape=Hexagonal", "worldWrap=true", "shape=Rectangular",
                                        "shape=Rectangular;worldWrap=true",
                                        "shape=Flat Earth Hexagonal" };
  g_autoptr (RwMod) mod = open_ruleset (ruleset);

  for (int type = 0; mod != NULL && type < RW_UNCIV_EMPTY; type++)
    for (gsize shape = 0; shape < G_N_ELEMENTS (shapes); shape++)
      {
        g_autofree char *settings = g_strdup_printf ("size=Small;players=3;type=%s;%s",
                                                     rw_unciv_map_type_names[type], shapes[shape]);

        g_test_message ("%s", settings);

        g_autoptr (RwUncivGeneration) generation = generate (mod, settings, 7 + type);
        g_autoptr (GArray) land = rw_unciv_world_list (generation->world, rw_unciv_is_land);

        assert_sound (generation);
        g_assert_cmpuint (land->len, <, generation->world->n_tiles);
        g_assert_cmpint (generation->plan->n_regions, ==, 3);
      }
}

static void
test_same_seed (void)
{
  g_autoptr (RwMod) mod = open_classic ();
  g_autoptr (RwUncivGeneration) before = generate (mod, "", 5);
  g_autoptr (RwUncivGeneration) again = generate (mod, "", 5);
  g_autoptr (RwUncivGeneration) other = generate (mod, "", 6);
  g_autoptr (RwMap) first = rw_unciv_generation_to_map (before);
  g_autoptr (RwMap) second = rw_unciv_generation_to_map (again);
  g_autoptr (RwMap) third = rw_unciv_generation_to_map (other);
  int n_turned = 0;

  g_assert_true (rw_unciv_map_equal (first, second));
  g_assert_false (rw_unciv_map_equal (first, third));

  /* A region rule changes types, but not the land. */
  change_unique (mod, "Terrains", "Desert", "[25]%",
                 "A Region is formed with at least [10]% [Desert] tiles, with priority [4]");

  g_autoptr (RwUncivGeneration) after = generate (mod, "", 5);

  for (int i = 0; i < before->land->n_tiles; i++)
    g_assert_cmpint (rw_unciv_tile_get_top (&before->land->tiles[i]), ==,
                     rw_unciv_tile_get_top (&after->land->tiles[i]));
  for (int i = 0; i < after->plan->n_regions; i++)
    if (after->plan->regions[i].type != before->plan->regions[i].type)
      {
        g_assert_cmpstr (
            rw_unciv_map_rules_name_type (after->world->rules, after->plan->regions[i].type), ==,
            "Desert");
        n_turned++;
      }
  g_assert_cmpint (n_turned, >, 0);
}

static void
test_starts_get_resources (void)
{
  g_autoptr (RwMod) mod = open_classic ();
  int iron = rw_unciv_map_rules_find_resource (rw_unciv_map_rules_get (mod), "Iron");

  for (int seed = 1; seed <= 5; seed++)
    {
      g_autoptr (RwUncivGeneration) generation =
          generate (mod, "players=4;strategicBalance=true", seed);
      const RwUncivPlan *plan = generation->plan;
      int n_with_luxury = 0;

      assert_sound (generation);
      g_assert_cmpuint (plan->city_states->len, >, 0);
      for (int i = 0; i < plan->n_regions; i++)
        {
          g_assert_cmpint (count_near (generation->world, plan->regions[i].start, 3, iron), >, 0);
          n_with_luxury +=
              count_near (generation->world, plan->regions[i].start, 3, plan->regions[i].luxury)
              >= 2;
          for (int j = 0; j < i; j++)
            g_assert_cmpint (plan->regions[i].luxury, !=, plan->regions[j].luxury);
          for (guint j = 0; j < plan->city_states->len; j++)
            g_assert_cmpint (rw_unciv_board_distance (generation->world->board,
                                                      plan->regions[i].start,
                                                      rw_unciv_list_get (plan->city_states, j)),
                             >, 6);
        }
      g_assert_cmpint (n_with_luxury, >=, 2);
    }
}

static void
test_poor_start_is_improved (void)
{
  g_autoptr (RwMod) mod = open_classic ();
  g_autoptr (RwUncivBoard) board = rw_unciv_board_new (&(RwUncivExtent){ .radius = 3 });
  g_autoptr (RwUncivWorld) world = rw_unciv_world_new (rw_unciv_map_rules_get (mod), board, 0);
  RwUncivJob work = { world->rules, &(RwUncivMapOptions){ 0 }, board, world,
                      .random = &(RwRandom){ 1 } };
  int n_bonuses = 0;

  for (int i = 0; i < world->n_tiles; i++)
    set_tile (world, i, "Tundra");
  set_tile (world, 1, "Coast+Ice");
  rw_unciv_normalise_start (&work, 0, TRUE);

  for (int i = 0; i < world->n_tiles; i++)
    n_bonuses += world->tiles[i].resource >= 0
                 && world->rules->resources[world->tiles[i].resource].type == RW_UNCIV_BONUS;
  g_assert_cmpint (count_terrain (world, "Ice"), ==, 0);
  g_assert_cmpint (count_terrain (world, "Hill"), ==, 1);
  g_assert_cmpint (
      count_near (world, 0, 2, rw_unciv_map_rules_find_resource (world->rules, "Iron")), ==, 1);
  g_assert_cmpint (n_bonuses, ==, 5);
}

/* The game's own mean over 60 such maps is 136.7. */
static void
test_bonuses_and_ruins (void)
{
  g_autoptr (RwMod) mod = open_ruleset ("gods-and-kings");
  const int n_maps = 20;
  int n_bonuses = 0;

  if (mod == NULL)
    return;

  for (int seed = 1; seed <= n_maps; seed++)
    {
      g_autoptr (RwUncivGeneration) generation =
          generate (mod, "size=Medium;type=Pangaea;players=6", seed);
      const RwUncivWorld *world = generation->world;

      for (const RwUncivTile *tile = world->tiles; tile < world->tiles + world->n_tiles; tile++)
        {
          n_bonuses += tile->resource != RW_UNCIV_NONE
                       && world->rules->resources[tile->resource].type == RW_UNCIV_BONUS;
          if (tile->has_ruins)
            g_assert_cmpstr (world->rules->terrains[rw_unciv_tile_get_top (tile)].name, !=,
                             "Forest");
        }
    }
  g_test_message ("%.1f bonuses to a map", (double) n_bonuses / n_maps);
  g_assert_cmpfloat_with_epsilon ((double) n_bonuses / n_maps, 136.7, 8);
}

/* Horses spell their weight in a way that the game's major deposits do not match. */
static void
test_major_deposits (void)
{
  g_autoptr (RwMod) mod = open_classic ();
  g_autoptr (RwUncivGeneration) generation = generate (mod, "", 1);
  const RwUncivWorld *world = generation->world;
  int n_major = 0;

  for (int i = 0; i < world->n_tiles; i++)
    if (world->tiles[i].amount > 2)
      {
        g_assert_cmpstr (world->rules->resources[world->tiles[i].resource].name, ==, "Iron");
        g_assert_true (rw_unciv_any_is (world, i, RW_UNCIV_IS_HILL));
        n_major++;
      }
  g_assert_cmpint (n_major, ==, count_terrain (world, "Hill") / 25 + 1);
}

static void
test_biases (void)
{
  static const char *const types[] = { "Tundra", "Desert", "Forest", "Plains", "Tundra" };
  static const char *const names[] = { "Drifters", "Sunseekers", "Hillfolk",
                                       "Dunefolk", "Tidefolk",   NULL };
  static const char *const expected[] = { "Drifters", "Dunefolk", "Hillfolk", "Sunseekers",
                                          "Tidefolk" };
  g_autoptr (RwMod) mod = open_classic ();
  g_autoptr (RwUncivGeneration) generation = generate (mod, "players=5", 1);
  RwUncivWorld *world = generation->world;
  RwUncivPlan *plan = generation->plan;
  RwRandom random = { 1 };
  g_autoptr (GArray) nations = rw_unciv_draw_nations (world->rules, names, 5, &random, NULL);

  /* No region is of Hill, so the one with the most hills serves. */
  for (int i = 0; i < 5; i++)
    {
      plan->regions[i].nation = RW_UNCIV_NONE;
      plan->regions[i].type = rw_unciv_map_rules_find_terrain (world->rules, types[i]);
      plan->regions[i].counts[rw_unciv_map_rules_find_terrain (world->rules, "Hill")] = i == 2;
      plan->regions[i].n_coastal = i;
    }
  set_tile (world, world->board->neighbours[plan->regions[4].start][RW_UNCIV_N], "Coast");

  rw_unciv_plan_assign_nations (plan, world, nations, TRUE, &random);
  for (int i = 0; i < 5; i++)
    {
      g_assert_cmpstr (world->rules->nations[plan->regions[i].nation].name, ==, expected[i]);
      g_assert_cmpint (rw_unciv_region_meets_bias (&plan->regions[i], world), ==, i != 0 && i != 2);
    }
}

static void
test_wonders (void)
{
  g_autoptr (RwMod) mod = open_classic ();
  g_autoptr (RwUncivGeneration) generation = generate (mod, "players=2", 1);
  g_autoptr (RwUncivGeneration) without = generate (mod, "players=2;noNaturalWonders=true", 1);

  g_assert_cmpint (count_terrain (generation->world, "Twin Stacks"), ==, 2);
  g_assert_cmpint (count_terrain (generation->world, "Lone Peak"), ==, 1);
  g_assert_cmpint (count_terrain (without->world, "Lone Peak"), ==, 0);
}

static void
test_mirroring (void)
{
  g_autoptr (RwMod) mod = open_classic ();
  g_autoptr (RwUncivGeneration) generation = generate (mod, "mirroring=Four-way", 2);
  const RwUncivWorld *world = generation->world;

  g_assert_null (generation->plan);
  for (int i = 0; i < world->n_tiles; i++)
    {
      RwUncivHex hex = world->board->hexes[i];
      int twins[] = { rw_unciv_board_find (world->board, hex.y, hex.x),
                      rw_unciv_board_find (world->board, -hex.x, -hex.y) };

      for (int j = 0; j < 2; j++)
        {
          g_assert_cmpint (rw_unciv_tile_get_top (&world->tiles[i]), ==,
                           rw_unciv_tile_get_top (&world->tiles[twins[j]]));
          g_assert_cmpint (world->tiles[i].resource, ==, world->tiles[twins[j]].resource);
        }
    }
}

static void
assert_fails (RwMod *mod, const char *settings, const char *cause)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (try_generate (mod, settings, 1, &error));
  g_assert_error (error, RW_ERROR, RW_ERROR_INVALID);
  g_test_message ("%s", error->message);
  g_assert_nonnull (strstr (error->message, cause));
}

static void
test_failures_name_the_data (void)
{
  g_autoptr (RwMod) mod = open_classic ();

  assert_fails (mod, "size=Custom;radius=3;players=50", "leaves one part empty");
  assert_fails (mod, "nations=Atlantis", "“Atlantis”");

  rw_test_set (mod, "ModOptions", "-", "constants.maxRiverLength", "2");
  assert_fails (mod, "", "maxRiverLength");
  rw_mod_undo (mod);

  change_unique (mod, "Terrains", "Plains", "Fertility", "[+1.5] to Fertility for Map Generation");
  assert_fails (mod, "", "“+1.5” is no whole number");
  rw_mod_undo (mod);

  change_unique (mod, "Terrains", "Hill", "extra",
                 "Starts in regions of this type receive an extra [Goats]");
  assert_fails (mod, "", "“Goats”");
  rw_mod_undo (mod);

  rw_test_set (mod, "TileResources", "Iron", "terrainsCanBeFoundOn", "Hills");
  assert_fails (mod, "", "“Hills”");
}

/* Whatever numbers a mod has, generating ends in a map or in an error. */
static void
test_extreme_rules (void)
{
  static const char *const constants[] = {
    "maxLakeSize",    "riverCountMultiplier",         "minRiverLength",
    "maxRiverLength", "naturalWonderCountMultiplier", "ancientRuinCountMultiplier"
  };
  static const char *const numbers[] = { "0", "-2147483648", "2147483647" };
  static const char *const uniques[][3] = {
    { "Terrains", "Plains", "[N] to Fertility for Map Generation" },
    { "Terrains", "Hill",
      "Every [N] tiles with this terrain will receive a major deposit of a strategic resource." },
    { "Terrains", "Snow", "A Region is formed with at least [N]% [Snow] tiles, with priority [N]" },
    { "Terrains", "Lone Peak", "Occurs in groups of [N] to [N] tiles" },
    { "TileResources", "Fish", "Generated on every [N] tiles <within [N] tiles of a [Coast]>" },
    { "TileResources", "Silk", "Generated with weight [N]" },
  };

  for (gsize n = 0; n < G_N_ELEMENTS (numbers); n++)
    for (gsize i = 0; i < G_N_ELEMENTS (constants); i++)
      {
        g_autoptr (RwMod) mod = open_classic ();
        g_autofree char *path = g_strconcat ("constants.", constants[i], NULL);
        g_autoptr (GString) unique = g_string_new (uniques[i][2]);
        g_autoptr (GError) error = NULL;

        g_string_replace (unique, "N", numbers[n], 0);
        rw_test_set (mod, "ModOptions", "-", path, numbers[n]);
        change_unique (mod, uniques[i][0], uniques[i][1], NULL, unique->str);

        g_autoptr (RwUncivGeneration) generation =
            try_generate (mod, "size=Tiny;players=2", 1, &error);

        if (generation != NULL)
          assert_sound (generation);
        else
          g_assert_error (error, RW_ERROR, RW_ERROR_INVALID);
      }
}

int
main (int argc, char **argv)
{
  rw_test_init (&argc, &argv);
  g_test_add_func ("/unciv-maps/generator/sizes", test_sizes);
  add_for_both_rulesets ("/unciv-maps/generator/every-type", test_every_type_and_shape);
  g_test_add_data_func ("/unciv-maps/generator/every-type/alpha-frontier", "alpha-frontier",
                        test_every_type_and_shape);
  g_test_add_func ("/unciv-maps/generator/same-seed", test_same_seed);
  g_test_add_func ("/unciv-maps/generator/starts-get-resources", test_starts_get_resources);
  g_test_add_func ("/unciv-maps/generator/poor-start", test_poor_start_is_improved);
  g_test_add_func ("/unciv-maps/generator/major-deposits", test_major_deposits);
  g_test_add_func ("/unciv-maps/generator/biases", test_biases);
  g_test_add_func ("/unciv-maps/generator/wonders", test_wonders);
  g_test_add_func ("/unciv-maps/generator/mirroring", test_mirroring);
  g_test_add_func ("/unciv-maps/generator/failures", test_failures_name_the_data);
  g_test_add_func ("/unciv-maps/generator/extreme-rules", test_extreme_rules);
  g_test_add_func ("/unciv-maps/generator/bonuses-and-ruins", test_bonuses_and_ruins);
  return g_test_run ();
}
