/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/unciv/maps/rw-unciv-climate.h"
#include "maps-support.h"

#define FORMED "A Region is formed with at least "

/* The entities or files that have findings with @code. */
static char *
describe (RwMod *mod, const char *code)
{
  GString *text = g_string_new (NULL);

  rw_mod_check (mod, NULL);

  g_autoptr (GPtrArray) findings = rw_mod_list_findings (mod);

  for (guint i = 0; i < findings->len; i++)
    {
      RwFinding *finding = findings->pdata[i];
      RwEntity *entity = rw_finding_get_entity (finding);

      if (g_str_equal (rw_finding_get_code (finding), code))
        g_string_append_printf (text, "%s%s", text->len > 0 ? ", " : "",
                                entity != NULL && *rw_entity_get_name (entity) != '\0'
                                    ? rw_entity_get_name (entity)
                                    : rw_finding_get_file (finding));
    }
  return g_string_free (text, FALSE);
}

static void
assert_found (RwMod *mod, const char *code, const char *where)
{
  g_autofree char *found = describe (mod, code);

  g_test_message ("%s", code);
  g_assert_cmpstr (found, ==, where);
}

static void
test_sound_rules (gconstpointer ruleset)
{
  static const char *const codes[] = {
    "climate-gap",           "climate-missing",  "no-climate",         "feature-removed",
    "uneven-fertility",      "river-too-short",  "unnatural-luxury",   "generation-fails",
    "region-counts-nothing", "region-takes-all", "region-unreachable", "no-good-start",
    "idle-start-bias",
  };
  g_autoptr (RwMod) mod = open_ruleset (ruleset);

  if (mod == NULL)
    return;

  for (gsize i = 0; i < G_N_ELEMENTS (codes); i++)
    assert_found (mod, codes[i], "");
}

static void
test_uniques (void)
{
  static const struct
  {
    const char *terrain;
    const char *part;
    const char *text;
    const char *code;
    const char *where;
  } cases[] = {
    { "Snow", "temperature", NULL, "climate-missing", "Snow" },
    { "Snow", "[-1] and [-0.9]", NULL, "climate-gap", "Snow" },
    { "Hill", "extra", "Starts in regions of this type receive an extra [Goats]",
      "generation-fails", "Hill" },
    { "Oasis", "Fertility", "Always Fertility [500] for Map Generation", "uneven-fertility",
      "Oasis" },
    { "Hill", FORMED, FORMED "[0]% [Hill] tiles, with priority [5]", "region-takes-all", "Hill" },
    { "Plains", FORMED, FORMED "[0]% [Plains] tiles, with priority [6]", "region-takes-all", "" },
    { "Snow", NULL, FORMED "[40]% [Snow] tiles, with priority [8]", "region-unreachable", "Snow" },
    { "Snow", NULL, FORMED "[20]% [Snow] tiles, with priority [8]", "region-unreachable", "" },
    { "Snow", NULL, FORMED "[40]% [Snow] tiles, with priority [0]", "region-unreachable", "" },
    { "Oasis", NULL, FORMED "[25]% [Oasis] tiles, with priority [8]", "region-unreachable",
      "Oasis" },
    { "Marsh", NULL, FORMED "[60]% [Grassland] tiles, with priority [8]", "region-unreachable",
      "Marsh" },
    { "Marsh", NULL, FORMED "[40]% [Grassland] tiles, with priority [8]", "region-unreachable",
      "" },
    { "Hill", FORMED, FORMED "[40]% [Elevated] tiles, with priority [5]", "region-counts-nothing",
      "Hill" },
    { "Mountain", NULL, FORMED "[5]% [Mountain] tiles, with priority [9]", "region-counts-nothing",
      "Mountain" },
    { "Coast", NULL, FORMED "[5]% [Coast] tiles, with priority [9]", "region-counts-nothing",
      "Coast" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (RwMod) mod = open_classic ();

      change_unique (mod, "Terrains", cases[i].terrain, cases[i].part, cases[i].text);
      assert_found (mod, cases[i].code, cases[i].where);
    }
}

static void
test_fields (void)
{
  g_autoptr (RwMod) mod = open_classic ();

  rw_test_set (mod, "Terrains", "Marsh", "occursOn", "Forest,Jungle");
  assert_found (mod, "feature-removed", "Marsh");
  rw_test_set (mod, "ModOptions", "-", "constants.maxRiverLength", "4");
  assert_found (mod, "river-too-short", "jsons/ModOptions.json");

  rw_test_set (mod, "Nations", "Tidefolk", "startBias", "[\"Avoid [Snow]\"]");
  rw_test_set (mod, "Nations", "Dunefolk", "startBias", "Snow,Tundra");
  rw_test_set (mod, "Nations", "Hillfolk", "startBias", "Hills");
  rw_test_set (mod, "Nations", "Reapers", "startBias", "Mountain");
  assert_found (mod, "idle-start-bias", "Tidefolk, Reapers");
  assert_found (mod, "unknown-name", "Hillfolk");

  change_unique (mod, "Terrains", "Hill", "[Production]", NULL);
  change_unique (
      mod, "Terrains", "Forest", "[Production]",
      "Considered [Production] when determining start locations <in all except [Desert] Regions>");
  assert_found (mod, "no-good-start", "Desert");
}

static void
test_tiny_ruleset (void)
{
  g_autoptr (RwMod) mod = rw_test_load (
      &rw_game_unciv, "jsons/ModOptions.json", "{isBaseRuleset: true}", "jsons/Terrains.json",
      "[{name: Sea, type: Water}, {name: Moor, type: Land}]", "jsons/TileResources.json",
      "[{name: Amber, resourceType: Luxury, uniques: [\"Doesn't generate naturally\"]}]",
      "maps/notes.txt", "Remember the rivers", "maps/Moon", "{tileList: [{baseTerrain: Dust}]}",
      NULL);
  g_autoptr (RwUncivGeneration) generation = generate (mod, "", 1);

  assert_found (mod, "no-climate", "Moor");
  assert_found (mod, "unnatural-luxury", "Amber");
  assert_found (mod, "unreadable-map", "maps/notes.txt");
  assert_found (mod, "unplayable-map", "maps/Moon");
  g_assert_cmpint (generation->plan->regions[0].origin, ==, RW_UNCIV_FOUND_IN_RESERVE);
}

static void
test_hazards_of_a_base (void)
{
  g_autofree char *base = rw_test_make_folder ("base");
  g_autofree char *path = rw_test_make_folder ("extension");
  const char *bases[] = { base, NULL };

  rw_test_write (base, "jsons/ModOptions.json", "{isBaseRuleset: true}", -1);
  rw_test_write (base, "jsons/Terrains.json", "[{name: Moor, type: Land}]", -1);
  for (int has_terrain = FALSE; has_terrain <= TRUE; has_terrain++)
    {
      rw_test_write (path, "jsons/Terrains.json", has_terrain ? "[{name: Sea, type: Water}]" : "[]",
                     -1);

      g_autoptr (RwFolder) folder = rw_folder_new_for_path (path);
      g_autoptr (RwMod) mod =
          rw_mod_load (&rw_game_unciv, folder, &(RwModOptions){ .bases = bases }, NULL);

      assert_found (mod, "no-climate", has_terrain ? "Moor" : "");
    }
}

static gboolean
has_error_in (RwMod *mod, const char *file)
{
  rw_mod_check (mod, NULL);

  g_autoptr (GPtrArray) findings = rw_mod_list_findings (mod);

  for (guint i = 0; i < findings->len; i++)
    if (rw_finding_get_severity (findings->pdata[i]) == RW_SEVERITY_ERROR
        && g_str_equal (rw_finding_get_file (findings->pdata[i]), file))
      return TRUE;
  return FALSE;
}

/* The checks that the game has too cover these causes of failure. */
static void
test_errors_of_the_game (void)
{
  g_autoptr (RwMod) mod = open_classic ();
  g_autoptr (RwMod) drowned =
      rw_test_load (&rw_game_unciv, "jsons/ModOptions.json", "{isBaseRuleset: true}",
                    "jsons/Terrains.json", "[{name: Crag, type: Land, impassable: true}]", NULL);
  g_autoptr (GError) error = NULL;

  g_assert_false (has_error_in (mod, "jsons/Terrains.json"));
  change_unique (mod, "Terrains", "Desert", FORMED,
                 FORMED "[12.5]% [Desert] tiles, with priority [4]");
  g_assert_true (has_error_in (mod, "jsons/Terrains.json"));

  g_assert_false (has_error_in (mod, "jsons/TileResources.json"));
  rw_test_set (mod, "TileResources", "Iron", "terrainsCanBeFoundOn", "Hills");
  g_assert_true (has_error_in (mod, "jsons/TileResources.json"));

  g_assert_true (has_error_in (drowned, "jsons/Terrains.json"));
  g_assert_null (try_generate (drowned, "", 1, &error));
  g_assert_nonnull (strstr (error->message, "no terrain of type Land"));
}

static RwUncivClimateSummary
summarise (RwMod *mod)
{
  g_autoptr (RwUncivClimate) climate =
      rw_unciv_climate_new (rw_unciv_map_rules_get (mod), RW_UNCIV_CLASS_FLAT);

  return rw_unciv_climate_summarise (climate);
}

static void
test_climate_chart (gconstpointer ruleset)
{
  g_autoptr (RwMod) mod = open_ruleset (ruleset);

  if (mod == NULL)
    return;

  g_assert_cmpfloat (summarise (mod).gaps, ==, 0);
  g_assert_cmpfloat (summarise (mod).overlaps, ==, 0);

  change_unique (mod, "Terrains", "Snow", "[-1] and [-0.9]",
                 "Occurs at temperature between [0.5] and [1] and humidity between [0] and [0.5]");
  g_assert_cmpfloat_with_epsilon (summarise (mod).gaps, 0.05, 1e-9);
  g_assert_cmpfloat_with_epsilon (summarise (mod).overlaps, 0.125, 1e-9);
}

int
main (int argc, char **argv)
{
  rw_test_init (&argc, &argv);
  add_for_both_rulesets ("/unciv-maps/hazards/sound", test_sound_rules);
  g_test_add_data_func ("/unciv-maps/hazards/sound/vanilla", "vanilla", test_sound_rules);
  g_test_add_func ("/unciv-maps/hazards/uniques", test_uniques);
  g_test_add_func ("/unciv-maps/hazards/fields", test_fields);
  g_test_add_func ("/unciv-maps/hazards/tiny-ruleset", test_tiny_ruleset);
  g_test_add_func ("/unciv-maps/hazards/of-a-base", test_hazards_of_a_base);
  g_test_add_func ("/unciv-maps/hazards/errors-of-the-game", test_errors_of_the_game);
  add_for_both_rulesets ("/unciv-maps/hazards/climate-chart", test_climate_chart);
  return g_test_run ();
}
