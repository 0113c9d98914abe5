/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A safe repair never changes what the author plainly meant. */

#include "games/ctp2/rules/rw-ctp2-syntax.h"
#include "rw-test.h"

/* A file, and what the safe repairs make of it, or NULL if they must leave it alone. */
typedef struct
{
  const char *game;
  const char *path;
  const char *before;
  const char *after;
} Case;

#define UNITS "unciv", "jsons/Units.json"
#define UNIT(members) "[{\n\"name\": \"Guard\",\n" members "\n}]\n"
#define NATION(members) "unciv", "jsons/Nations.json", "[{\"name\": \"Vale\", " members "}]"
#define TILE(row) "fpge", "tiles.txt", row "\r\n"
#define SCRIPT(sections) RW_CTP2_SIGNATURE "\nart\n$000000 $808080\n" sections

/* clang-format off */
static const Case cases[] = {
  { UNITS, UNIT ("\"_cost\": 999") },
  { UNITS, UNIT ("\"//replaces\": \"Warrior\"") },
  { UNITS, UNIT ("\"#requiredResource\": \"Iron\"") },
  { UNITS, UNIT ("\"xobsoleteTech\": \"Pottery\"") },
  { UNITS, UNIT ("\"obsoleteTechX\": \"Pottery\"") },
  { UNITS, UNIT ("\"obsoleteXTech\": \"Pottery\"") },
  { UNITS, UNIT ("\"norequiredResource\": \"Iron\"") },
  { UNITS, UNIT ("\"rrequiredTech\": \"Pottery\"") },
  { UNITS, UNIT ("\"requiredTech2\": \"Pottery\"") },
  { UNITS, UNIT ("\"cost_\": 9") },
  { UNITS, UNIT ("\"(cost)\": 9") },
  { UNITS, UNIT ("\"co#st\": 9") },
  { UNITS, UNIT ("\"_techRequired\": \"Pottery\"") },
  { UNITS, UNIT ("#cost: 9") },
  { UNITS, UNIT ("# \"cost\": 9") },
  { UNITS, UNIT ("; \"cost\": 9") },
  { UNITS, UNIT ("-- \"cost\": 9") },
  { UNITS, UNIT ("/ \"cost\": 9") },
  { UNITS, UNIT ("\"Cost\": 9"), UNIT ("\"cost\": 9") },
  { UNITS, UNIT ("\"cost \": 9"), UNIT ("\"cost\": 9") },
  { UNITS, UNIT ("\"required_tech\": \"A\""), UNIT ("\"requiredTech\": \"A\"") },
  { UNITS, UNIT ("\"requierdTech\": \"A\""), UNIT ("\"requiredTech\": \"A\"") },
  { UNITS, UNIT ("\"Cost\": 1, \"COST\": 2"), UNIT ("\"cost\": 1, \"COST\": 2") },
  { UNITS, UNIT ("\"cost\": 1, \"cost\": 2, \"cost\": 1") },
  { UNITS, UNIT ("\"promotions\": \"Shock I, Drill I\"") },
  { UNITS, UNIT ("\"promotions\": \"[Shock I]\"") },
  { UNITS, UNIT ("\"promotions\": \"none\"") },
  { UNITS, UNIT ("\"promotions\": \"Shock I\""), UNIT ("\"promotions\": [\"Shock I\"]") },
  { UNITS, UNIT ("\"uniques\": \"[+1 Gold, +1 Food]\""), UNIT ("\"uniques\": [\"[+1 Gold, +1 Food]\"]") },
  { UNITS, UNIT ("\"uniques\": [\"// [+1] Sight\", \"_[+1] Sight\", \"#[+1] Sight <when at war\"]") },
  { UNITS, UNIT ("\"attackSound\": \"caf\\u0e9\"") },
  { UNITS, UNIT ("\"attackSound\": \"\\[a\\]\"") },
  { UNITS, UNIT ("\"attackSound\": \"a\\Shot\""), UNIT ("\"attackSound\": \"a\\\\Shot\"") },
  { UNITS, "[#old, {\"name\": \"Guard\"},\n{\"name\": \"Scout\"}]" },
  { UNITS, "[\n# {\"name\": \"Guard\"},\n{\"name\": \"Scout\"}]", "[\n// {\"name\": \"Guard\"},\n{\"name\": \"Scout\"}]" },
  { UNITS, "{\"units\": [{\"name\": \"Guard\"}]}" },
  { UNITS, "{\"name\": \"Guard\"}", "[{\"name\": \"Guard\"}]" },
  { NATION ("\"outerColor\": [1 000, 0]") },
  { "unciv", "jsons/TileResources.json", "[{\"name\": \"Tin\", \"requiredTech\": \"Mining\"}]" },

  { TILE ("\"240\t0\t8\t0") },
  { TILE ("\"240\"\t0\t8\t0 # the \"big\" one") },
  { TILE ("\"240\"\t\"0\"\t8\t0"), "240\t0\t8\t0\r\n" },
  { TILE ("240\t0\t8\t1²") },
  { TILE ("240\t0\t8\t1２"), "240\t0\t8\t12\r\n" },
  { TILE ("240\t0\t1\t0\t000000") },
  { TILE ("240\t0\t1\t0\t00XX00"), "240\t0\t1\t0\tOOXXOO\r\n" },
  { TILE (";240 0 8 0") },
  { TILE ("//240 0 8 0") },

  { "ctp2", "set.src", SCRIPT ("0\n0\n0\n0\n0\n0\n1 0\n") },
  { "ctp2", "set.src", SCRIPT ("0\n0\n0\n0\n0\n1\n1 0 0\n") },
  { "ctp2", "set.src", SCRIPT ("3\n0\n0\n0\n0\n0\n"), SCRIPT ("0\n0\n0\n0\n0\n0\n") },
};
/* clang-format on */

static void
test_cases (void)
{
  for (const Case *each = cases; each < cases + G_N_ELEMENTS (cases); each++)
    {
      g_autoptr (RwMod) mod =
          rw_test_load (rw_games_find (each->game, NULL), each->path, each->before, NULL);
      g_autoptr (GPtrArray) done = rw_mod_apply_safe_fixes (mod);

      g_assert_cmpstr (rw_test_text (mod, each->path), ==,
                       each->after != NULL ? each->after : each->before);
    }
}

static void
test_repeated_town_stays (void)
{
  g_autoptr (RwMod) mod = rw_game_open_example (rw_games_find ("great-nations", NULL), NULL, NULL);

  rw_test_set (mod, "nation", "#1", "towns", "Alexandria,Memphis,Alexandria");
  rw_test_set (mod, "invention", "Pottery", "obsoletes", "Warriors,Warriors");
  rw_mod_check (mod, NULL);

  g_autoptr (GPtrArray) done = rw_mod_apply_safe_fixes (mod);
  g_assert_cmpuint (rw_entity_get_value (rw_test_entity (mod, "nation", "#1"), "towns")->n_children,
                    ==, 3);
  g_assert_cmpuint (
      rw_entity_get_value (rw_test_entity (mod, "invention", "Pottery"), "obsoletes")->n_children,
      ==, 1);
}

/* Whether the safe repairs join a map with this line in its header to its eastern neighbour. */
static gboolean
joins_east (const char *line)
{
  g_autofree char *west = g_strdup_printf ("arch map\nwidth 50\nheight 50\n%send\n", line);
  g_autoptr (RwMod) mod = rw_test_load (
      rw_games_find ("crossfire", NULL), "world_100_100", west, "world_101_100",
      "arch map\nwidth 50\nheight 50\ntile_path_4 world_100_100\nend\n", "world_105_105",
      "arch map\nwidth 50\nheight 50\ntile_path_4 world_100_100\nend\n", NULL);
  g_autoptr (GPtrArray) done = rw_mod_apply_safe_fixes (mod);

  return strstr (rw_test_text (mod, "world_100_100"), "\ntile_path_2 world_101_100") != NULL;
}

static void
test_tile_paths (void)
{
  g_assert_true (joins_east (""));
  g_assert_true (joins_east ("tile_path_2 world_110_100\n"));
  g_assert_false (joins_east ("#tile_path_2 world_101_100\n"));
  g_assert_false (joins_east ("tile_path_2 harbour\n"));
  g_assert_false (joins_east ("tile_path_2 world_105_105\n"));
}

int
main (int argc, char **argv)
{
  rw_test_init (&argc, &argv);
  g_test_add_func ("/repairs/keep-what-was-meant", test_cases);
  g_test_add_func ("/repairs/repeated-town-stays", test_repeated_town_stays);
  g_test_add_func ("/repairs/tile-paths", test_tile_paths);
  return g_test_run ();
}
