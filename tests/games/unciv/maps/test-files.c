/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/unciv/maps/rw-unciv-map-check.h"
#include "games/unciv/maps/rw-unciv-map-file.h"
#include "map/rw-map-file.h"
#include "map/rw-paint.h"
#include "maps-support.h"
#include "util/rw-error.h"

/* Single quotes stand for double ones in these. */
static const char seven[] =
    "{'mapParameters':{'name':'Seven','type':'Custom','future':[1,2],\n"
    "   'mapSize':{'name':'Custom','radius':1,'width':3,'height':2}},\n"
    " 'tileList':[\n"
    "   {'baseTerrain':'Grassland','hasBottomRiver':true,'mine':{'a':1}},\n"
    "   {'position':{'x':-1,'y':-1},'baseTerrain':'Plains','continent':0},\n"
    "   {'position':{'x':1,'y':1},'baseTerrain':'Plains','terrainFeatures':['Hill','Forest']},\n"
    "   {'position':{'y':-1},'baseTerrain':'Coast','resource':'Fish'},\n"
    "   {'position':{'y':1},'baseTerrain':'Tundra','resource':'Iron','resourceAmount':2},\n"
    "   {'position':{'x':1},'baseTerrain':'Mountain'},\n"
    "   {'position':{'x':-1},'baseTerrain':'Desert'}],\n"
    " 'startingLocations':[{'nation':'Drifters','usage':'Human'}]}";

/* (transfer full): the map of seven tiles, with each @old in it replaced. */
static GString *
vary (const char *old, const char *new)
{
  GString *text = g_string_new (seven);

  g_assert_cmpuint (g_string_replace (text, old, new, 0), >, 0);
  g_strdelimit (text->str, "'", '"');
  return text;
}

static RwMap *
parse (const GString *text, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text->str, text->len);

  return rw_unciv_map_file_parse (bytes, "file", error);
}

static GBytes *
write_map (RwMod *mod, RwMap *map)
{
  g_autoptr (RwFileSet) files =
      rw_map_write (mod, map, rw_map_format_for_path (&rw_game_unciv, "My map 1.0", NULL),
                    "My map 1.0", NULL, NULL, NULL);

  return g_bytes_ref (rw_file_set_lookup (files, "My map 1.0"));
}

static GString *
write_json (RwMod *mod, RwMap *map)
{
  g_autoptr (GBytes) bytes = write_map (mod, map);

  return rw_unciv_map_unpack (bytes, &(RwUncivPacking){ 0 }, NULL);
}

static void
paint (RwScene *scene, const char *label, int tile)
{
  RwCell cell = rw_unciv_board_get_cell (rw_unciv_map_get_board (rw_scene_get_map (scene)), tile);
  g_autoptr (GArray) cells = rw_grid_list_line (rw_scene_get_grid (scene), cell, cell, 1);
  guint n_brushes;
  const RwBrush *brushes = rw_scene_get_brushes (scene, &n_brushes);
  guint i = 0;

  while (i < n_brushes && !g_str_equal (brushes[i].label, label))
    i++;
  g_assert_cmpuint (i, <, n_brushes);
  rw_scene_paint (scene, brushes[i].id, cells);
}

static void
test_spellings (void)
{
  static const char *const variants[][2] = {
    { "'", "'" },
    { "'", "" },
    { "\n", "\r\n" },
    { "'x':1", "'x':1.0" },
    { "'y':1", "'y':{'class':'java.lang.Float','value':1}" },
    { "{'mapP", "\xef\xbb\xbf {'mapP" },
  };
  static const int expected[] = { 7, 8, 5, 2, 2, -2, 1 };
  g_autoptr (RwMod) mod = open_classic ();

  for (gsize i = 0; i < G_N_ELEMENTS (variants); i++)
    {
      g_autoptr (GString) text = vary (variants[i][0], variants[i][1]);
      g_autoptr (GError) error = NULL;
      g_autoptr (RwMap) map = parse (text, &error);

      g_assert_no_error (error);

      g_autoptr (RwUncivWorld) world = rw_unciv_map_to_world (map, rw_unciv_map_rules_get (mod));
      g_autoptr (GPtrArray) problems = rw_notes_new ();
      g_autoptr (GBytes) written = write_map (mod, map);

      for (int tile = 0; tile < 7; tile++)
        if (rw_unciv_is_passable_land (world, tile))
          g_assert_cmpint (rw_unciv_get_fertility (world, tile, TRUE), ==, expected[tile]);
      g_assert_cmpuint (world->continent_sizes->len, ==, 1);
      g_assert_cmpint (rw_unciv_list_get (world->continent_sizes, 0), ==, 5);
      g_assert_cmpstr (rw_map_get_name (map), ==, "Seven");
      g_assert_cmpmem (g_bytes_get_data (written, NULL), g_bytes_get_size (written), text->str,
                       text->len);
      rw_unciv_map_check (mod, map, problems);
      g_assert_cmpuint (problems->len, ==, 0);
    }
}

static void
test_painting_keeps_the_rest (void)
{
  g_autoptr (RwMod) mod = open_classic ();
  g_autoptr (GString) expected = vary ("'", "'");
  g_autoptr (RwMap) map = parse (expected, NULL);
  g_autoptr (RwScene) scene = rw_scene_new (mod, map, NULL, NULL);

  paint (scene, "Forest", 0);
  paint (scene, "Hill", 0);
  paint (scene, "Start of Reapers", 6);

  g_autoptr (GString) written = write_json (mod, map);

  g_string_replace (expected, "{\"a\":1}", "{\"a\":1},\"terrainFeatures\":[\"Hill\",\"Forest\"]",
                    1);
  g_string_replace (expected, "\"Human\"}",
                    "\"Human\"},{\"position\":{\"x\":-1},\"nation\":\"Reapers\"}", 1);
  g_assert_cmpstr (written->str, ==, expected->str);

  /* Flooding a tile takes what lay on it, and makes the stored continents stale. */
  paint (scene, "Ocean", 2);
  paint (scene, "Remove rivers", 1);

  g_autoptr (GString) flooded = write_json (mod, map);

  g_assert_nonnull (
      strstr (flooded->str, "{\"position\":{\"x\":1,\"y\":1},\"baseTerrain\":\"Ocean\"}"));
  g_assert_null (strstr (flooded->str, "continent"));
  g_assert_null (strstr (flooded->str, "River"));
}

static void
test_damage (void)
{
  static const char *const cases[][3] = {
    { "'baseTerrain':'Mountain'", "'base':1", "Tile 6, at (1, 0): It has no “baseTerrain”" },
    { "{'x':-1}", "{'x':1}", "Tiles 6 and 7 of the map are both at (1, 0)" },
    { "{'x':-1}", "{'x':-1.5}", "Tile 7: “x” must be a whole number" },
    { "{'x':-1}", "{'x':2000000000}", "the limit is" },
    { "['Hill','Forest']", "'Hill'", "“terrainFeatures” must be a list" },
    { "'Mountain'},", "'Mountain'},,", "line 9" },
    { "tileList", "tiles", "no tiles" },
    { seven, "H4sIAAAAAAAA", "cut short" },
    { seven, "H4sIAA?A", "character 7" },
    { seven, "hello", "no Unciv map" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GString) text = vary (cases[i][0], cases[i][1]);
      g_autoptr (GError) error = NULL;

      g_assert_null (parse (text, &error));
      g_test_message ("%s", error->message);
      g_assert_nonnull (strstr (error->message, cases[i][2]));
    }
}

static void
test_problems (void)
{
  static const char *const cases[][3] = {
    { "Tundra", "Tundar", "Did you mean “Tundra”?" },
    { "Forest", "Grove", "“Grove”" },
    { "Fish", "Squid", "“Squid”" },
    { "'resource':'Fish'", "'improvement':'Dam'", "“Dam”" },
    { "'resource':'Fish'", "'naturalWonder':'Geyser'", "“Geyser”" },
    { "Drifters", "Rome", "“Rome”" },
    { "'usage'", "'position':{'x':5},'usage'", "off the map" },
    { "'radius':1", "'radius':2", "lacks 12 tiles" },
    { "{'x':-1}", "{'x':-9}", "centred" },
    { "'resource':'Fish'", "'terrainFeatures':['Forest']", "“Forest” lies on “Coast”" },
    { "'Grassland'", "'Ocean'", "starts on water" },
  };
  g_autoptr (RwMod) mod = open_classic ();

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GString) text = vary (cases[i][0], cases[i][1]);
      g_autoptr (RwMap) map = parse (text, NULL);
      g_autoptr (RwScene) scene = rw_scene_new (mod, map, NULL, NULL);
      g_autoptr (GPtrArray) problems = rw_scene_check (scene);

      g_test_message ("%s", cases[i][2]);
      g_assert_nonnull (find_note (problems, cases[i][2]));
    }
}

static void
test_generated_map_reads_back (void)
{
  static const char *const settings[] = { "size=Tiny", "size=Small;worldWrap=true",
                                          "size=Small;shape=Rectangular;worldWrap=true" };
  g_autoptr (RwMod) mod = open_classic ();

  for (gsize i = 0; i < G_N_ELEMENTS (settings); i++)
    {
      g_autoptr (RwValue) parameters = make_parameters (settings[i]);
      g_autoptr (RwMap) map = rw_unciv_maps.generators[0].generate (mod, parameters, 1, NULL, NULL);
      g_autoptr (GBytes) bytes = write_map (mod, map);
      g_autoptr (GString) json = write_json (mod, map);
      g_autoptr (JsonNode) strict = json_from_string (json->str, NULL);
      g_autoptr (RwMap) read = rw_unciv_map_file_parse (bytes, NULL, NULL);
      g_autoptr (GPtrArray) problems = rw_notes_new ();

      g_assert_cmpmem (g_bytes_get_data (bytes, NULL), 4, "H4sI", 4);
      g_assert_nonnull (strict);
      g_assert_nonnull (strstr (json->str, "\"baseRuleset\":\"classic\""));
      g_assert_nonnull (strstr (json->str, "\"nation\":\"Spectator\""));
      for (int tile = 0; tile < rw_unciv_map_get_board (map)->n_tiles; tile++)
        if (rw_unciv_map_has_name (read, RW_UNCIV_LAYER_STARTS, tile, "Spectator"))
          {
            g_assert_nonnull (rw_unciv_map_get_name (map, RW_UNCIV_LAYER_STARTS, tile));
            rw_unciv_map_set (map, RW_UNCIV_LAYER_STARTS, tile,
                              rw_unciv_map_get (read, RW_UNCIV_LAYER_STARTS, tile));
          }
      g_assert_true (rw_unciv_map_equal (map, read));
      rw_unciv_map_check (mod, read, problems);
      g_assert_cmpuint (problems->len, ==, 0);
    }
}

static void
test_real_map (void)
{
  g_autofree char *path = rw_test_find_sample ("unciv-maps/earth-44x23-base");

  if (path == NULL)
    return;

  g_autoptr (RwMod) mod = open_classic ();
  g_autoptr (GBytes) bytes = rw_read_file (path, G_MAXINT, NULL);
  g_autoptr (RwMap) map = rw_unciv_map_file_parse (bytes, NULL, NULL);
  g_autoptr (RwScene) scene = rw_scene_new (mod, map, NULL, NULL);
  g_autoptr (GPtrArray) counts = rw_scene_count (scene);
  g_autoptr (GBytes) unchanged = write_map (mod, map);
  g_autoptr (GString) expected = write_json (mod, map);

  g_assert_cmpstr (find_note (counts, "Ocean")->detail, ==, "308");
  g_assert_cmpstr (find_note (counts, "Hill")->detail, ==, "70");
  g_assert_true (g_bytes_equal (bytes, unchanged));

  paint (scene, "Tundra", 0);

  g_autoptr (GString) painted = write_json (mod, map);

  g_string_replace (expected, "\"baseTerrain\":\"Snow\",", "", 1);
  g_string_replace (expected, "{\"y\":-22}", "{\"y\":-22},\"baseTerrain\":\"Tundra\"", 1);
  g_assert_cmpstr (painted->str, ==, expected->str);
}

int
main (int argc, char **argv)
{
  rw_test_init (&argc, &argv);
  g_test_add_func ("/unciv-maps/files/spellings", test_spellings);
  g_test_add_func ("/unciv-maps/files/painting", test_painting_keeps_the_rest);
  g_test_add_func ("/unciv-maps/files/damage", test_damage);
  g_test_add_func ("/unciv-maps/files/problems", test_problems);
  g_test_add_func ("/unciv-maps/files/generated", test_generated_map_reads_back);
  g_test_add_func ("/unciv-maps/files/real", test_real_map);
  return g_test_run ();
}
