/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The scene, the samples and the regions command. */

#include "games/unciv/maps/regions/rw-unciv-samples.h"
#include "map/rw-render.h"
#include "maps-support.h"

static RwScene *
make_scene (RwMod *mod, const char *settings, gint64 seed)
{
  g_autoptr (RwValue) parameters = make_parameters (settings);
  g_autoptr (RwMap) map = rw_unciv_maps.generators[0].generate (mod, parameters, seed, NULL, NULL);

  return rw_scene_new (mod, map, NULL, NULL);
}

static const char *
follow (RwMod *mod, const RwNote *note)
{
  g_assert_nonnull (note);
  return rw_entity_get_value (rw_mod_find (mod, note->kind, note->handle, NULL), note->path)->text;
}

static void
test_region_is_explained (void)
{
  g_autoptr (RwMod) mod = open_classic ();

  change_unique (mod, "Terrains", "Desert", "[25]%",
                 "A Region is formed with at least [10]% [Desert] tiles, with priority [4]");

  g_autoptr (RwScene) scene = make_scene (mod, "", 1);
  g_autoptr (GPtrArray) legend = rw_scene_list_legend (scene, "regions");
  const RwNote *region = find_note (legend, "Desert · ");
  g_autoptr (GPtrArray) notes =
      rw_scene_explain (scene, "regions", g_array_index (region->cells, RwCell, 0));

  g_assert_nonnull (find_note (notes, "It is Desert"));
  g_assert_nonnull (
      strstr (follow (mod, find_note (notes, "Tundra needs 30 %, has ")), "[30]% [Tundra]"));
  g_assert_nonnull (
      strstr (follow (mod, find_note (notes, "Desert needs 10 %, has ")), "[10]% [Desert]"));
  g_assert_null (find_note (notes, "Plains needs"));
  g_assert_null (find_note (legend, "ready-made"));
}

static void
test_fertility_adds_up (void)
{
  g_autoptr (RwMod) mod = open_classic ();
  g_autoptr (RwScene) scene = make_scene (mod, "size=Tiny;players=2", 1);
  const RwGrid *grid = rw_scene_get_grid (scene);
  int n_sums = 0;

  for (int i = 0; i < grid->width * grid->height; i++)
    {
      g_autoptr (GPtrArray) notes =
          rw_scene_explain (scene, "fertility", (RwCell){ i % grid->width, i / grid->width });
      gint64 sum = 0;

      if (notes->len == 0 || find_note (notes, "always has") != NULL)
        continue;
      for (guint j = 1; !((const RwNote *) notes->pdata[j])->heading; j++)
        sum += g_ascii_strtoll (((const RwNote *) notes->pdata[j])->detail, NULL, 10);

      g_autofree char *heading = g_strdup_printf ("Fertility %d", (int) sum);

      g_assert_cmpstr (((const RwNote *) notes->pdata[0])->text, ==, heading);
      n_sums++;
    }
  g_assert_cmpint (n_sums, >, 300);
}

static void
test_every_layer (gconstpointer ruleset)
{
  g_autoptr (RwMod) mod = open_ruleset (ruleset);

  if (mod == NULL)
    return;

  g_autoptr (RwScene) scene = make_scene (mod, "size=Tiny;players=3", 1);
  g_autoptr (GHashTable) pictures =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);
  guint n_layers;
  const RwSceneLayer *layers = rw_scene_get_layers (scene, &n_layers);

  for (guint i = 0; i < n_layers; i++)
    {
      g_autoptr (GPtrArray) legend = rw_scene_list_legend (scene, layers[i].id);

      g_assert_cmpuint (legend->len, >, 2);
      g_hash_table_add (pictures, rw_scene_render_png (scene, layers[i].id, 0.7, NULL));
      for (int x = 0; x < rw_scene_get_grid (scene)->width; x++)
        {
          g_autoptr (GPtrArray) notes = rw_scene_explain (scene, layers[i].id, (RwCell){ x, 10 });

          g_assert_nonnull (find_note (notes, "Tile ("));
        }
    }
  g_assert_cmpuint (g_hash_table_size (pictures), ==, 7);
}

static JsonNode *
run_json (const char *path, const char *option, const char *value, const char *threads)
{
  g_autofree char *out = NULL;

  g_assert_cmpint (rw_test_run (NULL, &out, NULL, "regions", path, "--players", "4", option, value,
                                "--set", "size=Small", "--threads", threads, "--format", "json",
                                NULL),
                   ==, 0);
  return json_from_string (out, NULL);
}

static double
get_desert_share (JsonNode *samples)
{
  JsonObject *types =
      json_object_get_object_member (json_node_get_object (samples), "region_types");

  return json_object_get_double_member (json_object_get_object_member (types, "Desert"), "mean");
}

static void
test_samples (void)
{
  g_autofree char *copy = rw_test_copy_folder (CLASSIC_PATH);
  g_autoptr (JsonNode) alone = run_json (copy, "--samples", "30", "1");
  g_autoptr (JsonNode) together = run_json (copy, "--samples", "30", "3");
  g_autofree char *never =
      json_to_string (json_object_get_member (json_node_get_object (alone), "never"), FALSE);
  g_autoptr (RwMod) mod = rw_test_open (copy);

  g_assert_true (json_node_equal (alone, together));
  g_assert_nonnull (strstr (never, "\"terrains\":[\"Fallout\"]"));
  g_assert_nonnull (strstr (never, "\"Jewelry\",\"Porcelain\"]"));

  change_unique (mod, "Terrains", "Desert", "[25]%",
                 "A Region is formed with at least [10]% [Desert] tiles, with priority [4]");
  g_assert_true (rw_mod_save (mod, FALSE, NULL));

  g_autoptr (JsonNode) lowered = run_json (copy, "--samples", "30", "2");

  g_assert_cmpfloat (get_desert_share (lowered), >, get_desert_share (alone) + 0.25);
}

static void
test_cancel (void)
{
  g_autoptr (RwMod) mod = open_classic ();
  g_autoptr (RwValue) parameters = make_parameters ("");
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;
  g_auto (RwUncivMapOptions) options = { 0 };

  g_assert_true (rw_unciv_map_options_init (&options, parameters, NULL));
  g_cancellable_cancel (cancellable);
  g_assert_null (rw_unciv_samples_take (rw_unciv_map_rules_get (mod), &options, 1,
                                        RW_UNCIV_MAX_SAMPLES, 2, &(RwProgress){ cancellable },
                                        &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static void
test_command (void)
{
  g_autofree char *folder = rw_test_make_folder ("maps");
  g_autoptr (JsonNode) one = run_json (CLASSIC_PATH, "--seed", "-3", "1");
  g_autofree char *out = NULL;
  g_autofree char *err = NULL;

  g_assert_cmpuint (
      json_array_get_length (json_object_get_array_member (json_node_get_object (one), "regions")),
      ==, 4);

  g_assert_cmpint (rw_test_run (folder, NULL, NULL, "map", "generate", "--rules", CLASSIC_PATH,
                                "--seed", "1", "-o", "My World", NULL),
                   ==, 0);
  g_assert_cmpint (rw_test_run (folder, &out, NULL, "regions", CLASSIC_PATH, "--players", "2",
                                "--map", "My World", NULL),
                   ==, 0);
  g_assert_nonnull (strstr (out, "Region 2: "));
  g_assert_nonnull (strstr (out, "Tundra needs 30 %"));

  g_assert_cmpint (rw_test_run (folder, NULL, &err, "regions", CLASSIC_PATH, "--players", "50",
                                "--seed", "1", "--set", "size=Custom", "--set", "radius=2", NULL),
                   ==, 1);
  g_assert_nonnull (strstr (err, "The game would fail"));
  g_assert_cmpint (rw_test_run (folder, NULL, NULL, "regions", CLASSIC_PATH, "--players", "0",
                                "--seed", "1", NULL),
                   ==, 2);
  g_assert_cmpint (
      rw_test_run (folder, NULL, NULL, "regions", CLASSIC_PATH, "--players", "2", NULL), ==, 2);
  g_assert_cmpint (rw_test_run (folder, NULL, NULL, "regions", CLASSIC_PATH, "--players", "2",
                                "--map", "absent", NULL),
                   ==, 2);
  g_assert_cmpint (rw_test_run (folder, NULL, NULL, "regions", CLASSIC_PATH, "--seed", "1", "--set",
                                "type=Donut", NULL),
                   ==, 2);
}

int
main (int argc, char **argv)
{
  rw_test_init (&argc, &argv);
  g_test_add_func ("/unciv-maps/preview/region", test_region_is_explained);
  g_test_add_func ("/unciv-maps/preview/fertility", test_fertility_adds_up);
  add_for_both_rulesets ("/unciv-maps/preview/layers", test_every_layer);
  g_test_add_data_func ("/unciv-maps/preview/layers/alpha-frontier", "alpha-frontier",
                        test_every_layer);
  g_test_add_func ("/unciv-maps/preview/samples", test_samples);
  g_test_add_func ("/unciv-maps/preview/cancel", test_cancel);
  g_test_add_func ("/unciv-maps/preview/command", test_command);
  return g_test_run ();
}
