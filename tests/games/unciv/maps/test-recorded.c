/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Whole maps and statistics, as the game's own code made them. */

#include "games/unciv/maps/regions/rw-unciv-region-json.h"
#include "games/unciv/maps/rw-unciv-map-file.h"
#include "io/rw-folder.h"
#include "maps-support.h"
#include <math.h>

#define N_SAMPLES 100
/* Over a hundred figures are compared, so one of them may well be three standard errors off. */
#define MAX_STANDARD_ERRORS 3.5

static RwUncivWorld *
read_world (RwMod *mod, const char *sample)
{
  g_autofree char *path = rw_test_find_sample (sample);

  if (mod == NULL || path == NULL)
    return NULL;

  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = rw_read_file (path, G_MAXINT, NULL);
  g_autoptr (RwMap) map = rw_unciv_map_file_parse (bytes, NULL, &error);

  g_assert_no_error (error);

  /* All that matters about a natural wonder here is that it is impassable. */
  for (int i = 0; i < rw_unciv_map_get_board (map)->n_tiles; i++)
    if (rw_unciv_map_get (map, RW_UNCIV_LAYER_WONDER, i) != 0
        && g_str_equal (rw_mod_get_name (mod), "classic"))
      rw_unciv_map_set_name (map, RW_UNCIV_LAYER_WONDER, i, "Lone Peak");
  return rw_unciv_map_to_world (map, rw_unciv_map_rules_get (mod));
}

static JsonNode *
read_json (const char *sample)
{
  g_autofree char *path = rw_test_find_sample (sample);
  g_autofree char *text = NULL;

  return path != NULL && g_file_get_contents (path, &text, NULL, NULL)
             ? json_from_string (text, NULL)
             : NULL;
}

static void
assert_case (const RwUncivWorld *world, JsonObject *recorded)
{
  g_autoptr (RwUncivPlan) plan =
      rw_unciv_plan_new (world, (int) json_object_get_int_member (recorded, "players"), NULL);
  g_autoptr (JsonNode) json = rw_unciv_plan_to_json (plan, world);
  JsonArray *ours = json_object_get_array_member (json_node_get_object (json), "regions");
  JsonArray *theirs = json_object_get_array_member (recorded, "regions");

  g_assert_cmpuint (json_array_get_length (ours), ==, json_array_get_length (theirs));
  for (guint i = 0; i < json_array_get_length (theirs); i++)
    {
      JsonObject *region = json_array_get_object_element (theirs, i);
      g_autoptr (GList) keys = json_object_get_members (region);

      for (GList *key = keys; key != NULL; key = key->next)
        {
          g_autofree char *expected =
              json_to_string (json_object_get_member (region, key->data), FALSE);
          g_autofree char *actual = json_to_string (
              json_object_get_member (json_array_get_object_element (ours, i), key->data), FALSE);

          g_assert_cmpstr (actual, ==, expected);
        }
    }
}

static void
assert_cases (RwMod *mod, const char *name)
{
  g_autofree char *sample = g_strconcat ("unciv-maps/generated/", name, NULL);
  g_autofree char *record = g_strconcat (sample, ".json", NULL);
  g_autoptr (RwUncivWorld) world = read_world (mod, sample);
  g_autoptr (JsonNode) json = read_json (record);

  if (world == NULL || json == NULL)
    return;

  JsonArray *cases = json_object_get_array_member (json_node_get_object (json), "cases");

  g_assert_cmpuint (json_array_get_length (cases), ==, 7);
  for (guint i = 0; i < json_array_get_length (cases); i++)
    assert_case (world, json_array_get_object_element (cases, i));
}

static void
test_generated_maps (gconstpointer ruleset)
{
  g_autoptr (RwMod) mod = open_ruleset (ruleset);

  assert_cases (mod, "gk-hex-pangaea");
  assert_cases (mod, "gk-rect-wrap-fractal");
  assert_cases (mod, "gk-hex-wrap-archipelago");
  assert_cases (mod, "gk-rect-archipelago");
}

static void
test_maps_of_mods (void)
{
  g_autoptr (RwMod) deciv = open_ruleset ("deciv-redux");
  g_autoptr (RwMod) alpha = open_ruleset ("alpha-frontier");

  assert_cases (deciv, "deciv-rect-four-corners");
  assert_cases (alpha, "alpha-rect-wrap-archipelago");
}

static void
assert_division (const RwUncivWorld *world, int n_players, const char *expected)
{
  g_autoptr (RwUncivPlan) plan = rw_unciv_plan_new (world, n_players, NULL);
  g_autoptr (GString) actual = g_string_new (NULL);

  for (int i = 0; i < plan->n_regions; i++)
    {
      const RwUncivRegion *region = &plan->regions[i];
      RwUncivRectangle box = region->rectangle;
      RwUncivHex start = world->board->hexes[region->start];

      g_string_append_printf (actual, "%d %d %d %d%s: %u %d %d %s", box.column, box.row, box.width,
                              box.height, region->wrapping ? " wrapping" : "", region->tiles->len,
                              region->fertility, region->n_coastal,
                              rw_unciv_map_rules_name_type (world->rules, region->type));
      /* With more players, the starts depend on ties. */
      if (n_players == 2)
        g_string_append_printf (actual, " (%d %d) %d", start.x, start.y, region->site.score);
      g_string_append_c (actual, '\n');
    }
  g_assert_cmpstr (actual->str, ==, expected);
}

static void
test_earth (gconstpointer ruleset)
{
  g_autoptr (RwMod) mod = open_ruleset (ruleset);
  g_autoptr (RwUncivWorld) base = read_world (mod, "unciv-maps/earth-44x23-base");
  g_autoptr (RwUncivWorld) richer = read_world (mod, "unciv-maps/earth-44x23-non-resources");

  if (base == NULL || richer == NULL)
    return;

  g_assert_cmpuint (base->continent_sizes->len, ==, 18);
  assert_division (base, 2,
                   "21 -5 24 16 wrapping: 166 725 100 Grassland (7 -1) 217\n"
                   "2 -8 16 19: 103 432 64 Grassland (-2 9) 173\n");
  assert_division (base, 4,
                   "-22 -5 44 15: 51 243 34 Desert\n"
                   "-16 -5 5 16: 51 243 30 Grassland\n"
                   "-11 1 12 10: 63 234 35 Grassland\n"
                   "2 -8 16 19: 103 432 64 Grassland\n");

  g_assert_cmpuint (richer->continent_sizes->len, ==, 19);
  assert_division (richer, 2,
                   "21 -5 24 16 wrapping: 164 708 98 Forest (7 -1) 215\n"
                   "2 -8 16 19: 98 388 63 Forest (-3 8) 199\n");
}

static JsonNode *
take_samples (RwMod *mod, const char *type)
{
  g_autofree char *setting = g_strconcat ("type=", type, NULL);
  g_autoptr (RwValue) parameters = make_parameters (setting);
  g_auto (RwUncivMapOptions) options = { 0 };

  g_assert_true (rw_unciv_map_options_init (&options, parameters, NULL));

  g_autoptr (RwUncivSamples) samples =
      rw_unciv_samples_take (rw_unciv_map_rules_get (mod), &options, 1, N_SAMPLES, 0, NULL, NULL);

  return rw_unciv_samples_to_json (samples);
}

/* The columns are the map type, kind, name, maps, mean and deviation. */
static void
assert_share (JsonObject *samples, GStrv row)
{
  JsonObject *ours;

  if (g_str_equal (row[1], "other"))
    ours = json_object_get_object_member (
        samples, g_str_equal (row[2], "river tiles") ? "river_tiles" : "archipelago");
  else
    ours = json_object_get_object_member (
        json_object_get_object_member (samples, g_str_equal (row[1], "region") ? "region_types"
                                                                               : "terrains"),
        row[2]);

  double variance = pow (g_ascii_strtod (row[5], NULL), 2) / g_ascii_strtod (row[3], NULL)
                    + pow (json_object_get_double_member (ours, "sd"), 2) / N_SAMPLES;

  g_test_message ("%s: %s %s", row[0], row[1], row[2]);
  g_assert_cmpfloat (
      fabs (json_object_get_double_member (ours, "mean") - g_ascii_strtod (row[4], NULL)), <=,
      MAX_STANDARD_ERRORS * sqrt (variance));
}

static void
test_statistics (gconstpointer ruleset)
{
  g_autoptr (RwMod) mod = open_ruleset (ruleset);
  g_autofree char *folder = rw_test_find_sample ("unciv-maps/generated");

  if (mod == NULL || folder == NULL)
    return;

  g_autofree char *text = rw_test_read (folder, "statistics.tsv");
  g_auto (GStrv) lines = g_strsplit (g_strchomp (text), "\n", -1);
  g_autoptr (GHashTable) by_type =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) json_node_unref);

  for (int i = 1; lines[i] != NULL; i++)
    {
      g_auto (GStrv) row = g_strsplit (lines[i], "\t", -1);

      if (!g_hash_table_contains (by_type, row[0]))
        g_hash_table_insert (by_type, g_strdup (row[0]), take_samples (mod, row[0]));
      assert_share (json_node_get_object (g_hash_table_lookup (by_type, row[0])), row);
    }
  g_assert_cmpuint (g_hash_table_size (by_type), ==, 4);
}

int
main (int argc, char **argv)
{
  rw_test_init (&argc, &argv);
  add_for_both_rulesets ("/unciv-maps/recorded/generated-maps", test_generated_maps);
  g_test_add_func ("/unciv-maps/recorded/maps-of-mods", test_maps_of_mods);
  add_for_both_rulesets ("/unciv-maps/recorded/earth", test_earth);
  add_for_both_rulesets ("/unciv-maps/recorded/statistics", test_statistics);
  return g_test_run ();
}
