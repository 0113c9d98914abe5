/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Small cases for which the game's own code gave these results. */

#include "games/unciv/maps/generator/rw-unciv-luxuries.h"
#include "maps-support.h"

static RwUncivWorld *
make_world (RwMod *mod, int radius, const char *terrains)
{
  g_autoptr (RwUncivBoard) board = rw_unciv_board_new (&(RwUncivExtent){ .radius = radius });
  RwUncivWorld *world = rw_unciv_world_new (rw_unciv_map_rules_get (mod), board, 0);

  for (int i = 0; i < world->n_tiles; i++)
    set_tile (world, i, terrains);
  return world;
}

/* Lays out "30 Tundra, 70 Plains+Hill" from tile @first on, and returns the tile after. */
static int
lay_out (RwUncivWorld *world, int first, const char *layout)
{
  g_auto (GStrv) parts = g_strsplit (layout, ", ", -1);

  for (int i = 0; parts[i] != NULL; i++)
    {
      char *name;

      for (gint64 count = g_ascii_strtoll (parts[i], &name, 10); count > 0; count--)
        set_tile (world, first++, name + 1);
    }
  return first;
}

static void
test_region_types (gconstpointer ruleset)
{
  static const char *const cases[][2] = {
    { "30 Tundra, 70 Grassland", "Tundra" },
    { "29 Tundra, 71 Grassland", "Grassland" },
    { "30 Snow, 70 Plains", "Tundra" },
    { "20 Tundra, 10 Tundra+Hill, 70 Plains", "Plains" },
    { "30 Tundra+Forest, 70 Plains+Forest", "Tundra" },
    { "18 Plains+Jungle, 17 Plains+Forest, 65 Plains", "Jungle" },
    { "17 Plains+Jungle, 18 Plains+Forest, 65 Plains", "Forest" },
    { "17 Plains+Jungle, 16 Plains+Forest, 67 Plains", "Plains" },
    { "40 Grassland+Jungle, 40 Grassland+Forest, 20 Plains", "Grassland" },
    { "20 Desert, 5 Desert+Flood plains, 75 Plains", "Desert" },
    { "24 Desert, 10 Desert+Hill, 66 Plains", "Plains" },
    { "40 Plains+Hill, 60 Plains", "Hill" },
    { "39 Plains+Hill, 30 Plains, 31 Grassland", "Grassland" },
    { "30 Plains+Hill+Forest, 20 Plains+Hill, 50 Grassland", "Forest" },
    { "50 Plains, 50 Grassland", "Hybrid" },
    { "29 Plains, 28 Grassland, 24 Desert, 19 Tundra", "Hybrid" },
    { "5 Tundra, 14 Grassland", "Tundra" },
    { "3 Grassland", "Tundra" },
    { "4 Grassland", "Grassland" },
    { "71 Ocean, 29 Grassland", "Hybrid" },
  };
  g_autoptr (RwMod) mod = open_ruleset (ruleset);

  for (gsize i = 0; mod != NULL && i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (RwUncivWorld) world = make_world (mod, 6, "Ocean");
      g_autoptr (GArray) tiles =
          g_array_set_size (rw_unciv_world_list (world, NULL), lay_out (world, 0, cases[i][0]));
      RwUncivRegion region = { .tiles = tiles };

      rw_unciv_region_classify (&region, world);
      g_test_message ("%s", cases[i][0]);
      g_assert_cmpstr (rw_unciv_map_rules_name_type (world->rules, region.type), ==, cases[i][1]);
      g_free (region.counts);
    }
}

static void
test_fertility (gconstpointer ruleset)
{
  static const struct
  {
    const char *tile;
    const char *neighbour;
    gboolean river;
    int with_coasts;
    int without;
  } cases[] = {
    { "Plains", "Plains", FALSE, 4, 4 },
    { "Grassland", "Coast", TRUE, 7, 5 },
    { "Grassland", "Lakes", FALSE, 4, 4 },
    { "Plains", "Lakes", TRUE, 6, 6 },
    { "Plains+Hill+Forest", "Coast", FALSE, 7, 5 },
    { "Plains+Jungle", "Plains", FALSE, 3, 3 },
    { "Grassland+Marsh", "Plains", FALSE, 1, 1 },
    { "Desert", "Desert+Oasis", FALSE, 2, 2 },
    { "Desert+Flood plains", "Coast", TRUE, 5, 5 },
    { "Snow+Hill", "Plains", TRUE, -1, -1 },
    { "Coast", "Coast", FALSE, 2, 2 },
    { "Ocean+Ice", "Coast", FALSE, -1, -1 },
  };
  g_autoptr (RwMod) mod = open_ruleset (ruleset);

  for (gsize i = 0; mod != NULL && i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (RwUncivWorld) world = make_world (mod, 1, cases[i].neighbour);

      set_tile (world, 0, cases[i].tile);
      rw_unciv_set_river_on (world, 0, RW_UNCIV_NE, cases[i].river);
      g_assert_cmpint (rw_unciv_get_fertility (world, 0, TRUE), ==, cases[i].with_coasts);
      g_assert_cmpint (rw_unciv_get_fertility (world, 0, FALSE), ==, cases[i].without);
    }
}

/* @type is NULL outside all regions. */
static guint
rate (const RwUncivWorld *world, int tile, const char *type, gboolean water_map)
{
  int id = g_strcmp0 (type, "Hybrid") == 0 ? RW_UNCIV_HYBRID
                                           : rw_unciv_map_rules_find_terrain (world->rules, type);

  return rw_unciv_rate_terrain (&world->rules->terrains[rw_unciv_get_rated_terrain (world, tile)],
                                rw_unciv_base_is (world, tile, RW_UNCIV_IS_WATER), id, water_map);
}

static void
assert_qualities (RwMod *mod, const char *tile, const char *type, const char *expected)
{
  g_autoptr (RwUncivWorld) world = make_world (mod, 0, tile);
  g_autoptr (GString) letters = g_string_new (NULL);

  for (int i = 0; i < 4; i++)
    if (rate (world, 0, type, FALSE) & 1U << i)
      g_string_append_c (letters, "FPDU"[i]);
  g_test_message ("%s in %s", tile, type != NULL ? type : "no region");
  g_assert_cmpstr (letters->len > 0 ? letters->str : "-", ==, expected);
}

static void
test_qualities (gconstpointer ruleset)
{
  static const char *const types[] = { "Tundra", "Jungle",    "Forest", "Desert", "Hill",
                                       "Plains", "Grassland", "Hybrid", NULL };
  static const char *const cases[][2] = {
    { "Grassland", "D FD FD D FD D FD FD D" },
    { "Plains", "FD D D FD FD FD D FD D" },
    { "Tundra", "FD - - - - - - - -" },
    { "Desert", "U U U - U U U U U" },
    { "Plains+Hill+Forest", "FPD PD FPD PD PD PD PD PD PD" },
    { "Grassland+Jungle", "FD FD FD FD FD FD - FD FD" },
    { "Snow+Hill", "PD" },
    { "Lakes", "FD" },
    { "Desert+Oasis", "FD" },
    { "Desert+Flood plains", "FD" },
    { "Snow", "U" },
    { "Mountain", "U" },
    { "Ocean+Ice", "U" },
    { "Ocean", "-" },
    { "Coast+Atoll", "-" },
    { "Grassland+Marsh", "-" },
    { "Coast", "-" },
  };
  g_autoptr (RwMod) mod = open_ruleset (ruleset);

  if (mod == NULL)
    return;

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_auto (GStrv) expected = g_strsplit (cases[i][1], " ", -1);

      for (gsize j = 0; j < G_N_ELEMENTS (types); j++)
        assert_qualities (mod, cases[i][0], types[j], expected[expected[1] != NULL ? j : 0]);
    }

  g_autoptr (RwUncivWorld) coast = make_world (mod, 0, "Coast");

  g_assert_cmpuint (rate (coast, 0, "Hybrid", TRUE), ==, RW_UNCIV_DESIRABLE);
}

static void
test_guessed_qualities (gconstpointer ruleset)
{
  static const char *const cases[][3] = {
    { "Plains", "Plains", "FD" }, { "Forest", "Plains+Forest", "PD" }, { "Snow", "Snow", "-" },
    { "Lakes", "Lakes", "-" },    { "Mountain", "Mountain", "U" },
  };
  g_autoptr (RwMod) mod = open_ruleset (ruleset);

  for (gsize i = 0; mod != NULL && i < G_N_ELEMENTS (cases); i++)
    {
      change_unique (mod, "Terrains", cases[i][0], "Considered", NULL);
      assert_qualities (mod, cases[i][1], "Grassland", cases[i][2]);
    }
}

static void
test_site_scores (gconstpointer ruleset)
{
  static const char mixed[] =
      "4 Grassland, 2 Plains+Hill, 8 Grassland, 2 Plains+Hill, 2 Mountain, 18 Grassland";
  static const struct
  {
    const char *layout;
    const char *type;
    int crowding;
    int terms[3];
    int score;
    gboolean meets_minimums;
  } cases[] = {
    { mixed, "Grassland", 0, { 50, 96, 64 }, 210, TRUE },
    { mixed, "Grassland", 57, { 50, 96, 64 }, 91, TRUE },
    { mixed, "Plains", 0, { 28, 56, 34 }, 118, FALSE },
    { "36 Grassland", "Grassland", 0, { 37, 106, 72 }, 215, FALSE },
    { "36 Desert", "Plains", 0, { -18, -54, -72 }, -144, FALSE },
  };
  g_autoptr (RwMod) mod = open_ruleset (ruleset);

  for (gsize i = 0; mod != NULL && i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (RwUncivWorld) world = make_world (mod, 3, "Plains");
      guint8 traits[37] = { 0 };

      lay_out (world, 1, cases[i].layout);
      for (int tile = 0; tile < world->n_tiles; tile++)
        traits[tile] = rate (world, tile, cases[i].type, FALSE);

      RwUncivSite site = rw_unciv_rate_site (world->board, traits, 0, cases[i].crowding);

      g_assert_cmpmem (site.terms, sizeof site.terms, cases[i].terms, sizeof cases[i].terms);
      g_assert_cmpint (site.score, ==, cases[i].score);
      g_assert_cmpint (site.meets_minimums, ==, cases[i].meets_minimums);
    }
}

static void
test_luxury_numbers (gconstpointer ruleset)
{
  g_autoptr (RwMod) mod = open_ruleset (ruleset);

  if (mod == NULL)
    return;

  g_autoptr (RwUncivGeneration) generation = generate (mod, "players=4", 1);

  g_assert_cmpint (generation->world->n_tiles, ==, 1261);
  g_assert_cmpint (rw_unciv_count_dropped_luxuries (22, 1261), ==, 7);
  g_assert_cmpuint (generation->plan->city_state_luxuries->len, ==, 4);
  g_assert_cmpuint (generation->plan->random_luxuries->len, ==, 4);
  g_assert_cmpint (rw_unciv_count_regional_copies (1261, 4, RW_UNCIV_DEFAULT), ==, 2);
  g_assert_cmpint (rw_unciv_count_random_copies (1261, RW_UNCIV_DEFAULT), ==, 24);
}

int
main (int argc, char **argv)
{
  rw_test_init (&argc, &argv);
  add_for_both_rulesets ("/unciv-maps/examples/region-types", test_region_types);
  add_for_both_rulesets ("/unciv-maps/examples/fertility", test_fertility);
  add_for_both_rulesets ("/unciv-maps/examples/qualities", test_qualities);
  add_for_both_rulesets ("/unciv-maps/examples/guessed-qualities", test_guessed_qualities);
  add_for_both_rulesets ("/unciv-maps/examples/site-scores", test_site_scores);
  add_for_both_rulesets ("/unciv-maps/examples/luxury-numbers", test_luxury_numbers);
  return g_test_run ();
}
