/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/unciv/maps/regions/rw-unciv-region-json.h"

#include <math.h>

static JsonObject *
add_object (JsonObject *parent, const char *name)
{
  JsonObject *object = json_object_new ();

  json_object_set_object_member (parent, name, object);
  return object;
}

static JsonArray *
add_array (JsonObject *parent, const char *name)
{
  JsonArray *array = json_array_new ();

  json_object_set_array_member (parent, name, array);
  return array;
}

static JsonObject *
describe_region (const RwUncivRegion *region, const RwUncivWorld *world)
{
  const RwUncivMapRules *rules = world->rules;
  JsonObject *object = json_object_new ();
  JsonArray *rectangle = add_array (object, "rectangle");

  json_array_add_int_element (rectangle, region->rectangle.column);
  json_array_add_int_element (rectangle, region->rectangle.row);
  json_array_add_int_element (rectangle, region->rectangle.width);
  json_array_add_int_element (rectangle, region->rectangle.height);
  json_object_set_int_member (object, "tiles", region->tiles->len);
  json_object_set_int_member (object, "fertility", region->fertility);
  json_object_set_string_member (object, "type",
                                 rw_unciv_map_rules_name_type (rules, region->type));

  JsonObject *start = add_object (object, "start");

  json_object_set_int_member (start, "x", world->board->hexes[region->start].x);
  json_object_set_int_member (start, "y", world->board->hexes[region->start].y);
  json_object_set_int_member (start, "score", region->site.score);

  if (region->nation != RW_UNCIV_NONE)
    json_object_set_string_member (object, "nation", rules->nations[region->nation].name);
  if (region->luxury != RW_UNCIV_NONE)
    json_object_set_string_member (object, "luxury", rules->resources[region->luxury].name);
  return object;
}

JsonNode *
rw_unciv_plan_to_json (const RwUncivPlan *plan, const RwUncivWorld *world)
{
  g_autoptr (JsonObject) root = json_object_new ();
  JsonArray *regions = add_array (root, "regions");

  for (int i = 0; i < plan->n_regions; i++)
    json_array_add_object_element (regions, describe_region (&plan->regions[i], world));
  json_object_set_boolean_member (root, "archipelago", plan->archipelago);
  return json_node_init_object (json_node_alloc (), root);
}

/* Adds the mean and deviation of @tally, as shares of @whole. */
static JsonObject *
add_tally (JsonObject *parent, const char *name, const RwUncivTally *tally, int whole)
{
  JsonObject *object = add_object (parent, name);

  json_object_set_double_member (object, "mean",
                                 round (1e6 * rw_unciv_tally_get_mean (tally) / whole) / 1e6);
  json_object_set_double_member (object, "sd",
                                 round (1e6 * rw_unciv_tally_get_deviation (tally) / whole) / 1e6);
  return object;
}

static void
add_counted (JsonObject *parent, const char *name, const RwUncivTally *tally, int whole)
{
  JsonObject *object = add_tally (parent, name, tally, whole);

  json_object_set_int_member (object, "count", tally->sum);
  json_object_set_int_member (object, "maps", tally->n_present);
}

static void
add_starts (JsonObject *root, const RwUncivSamples *samples)
{
  JsonObject *scores = add_object (root, "start_scores");
  JsonObject *biases = add_object (root, "biases");

  add_tally (scores, "all", &samples->scores, 1);
  add_tally (scores, "lowest", &samples->lowest, 1);
  add_tally (scores, "highest", &samples->highest, 1);
  add_tally (scores, "spread", &samples->spread, 1);
  json_object_set_int_member (scores, "good", samples->good_starts.sum);

  for (int i = 0; i < samples->rules->n_nations; i++)
    if (samples->biases[i].count > 0)
      {
        JsonObject *bias = add_object (biases, samples->rules->nations[i].name);

        json_object_set_int_member (bias, "games", samples->biases[i].count);
        json_object_set_int_member (bias, "met", samples->biases[i].sum);
      }
}

static void
add_contents (JsonObject *root, const RwUncivSamples *samples)
{
  const RwUncivMapRules *rules = samples->rules;
  JsonObject *terrains = add_object (root, "terrains");
  JsonObject *resources = add_object (root, "resources");
  JsonObject *never = add_object (root, "never");
  JsonArray *no_terrains = add_array (never, "terrains");
  JsonArray *no_luxuries = add_array (never, "luxuries");
  JsonArray *no_others = add_array (never, "other_resources");

  for (int i = 0; i < rules->n_terrains; i++)
    {
      if (i != rules->river)
        add_counted (terrains, rules->terrains[i].name, &samples->terrains[i], samples->n_tiles);
      if (rw_unciv_samples_lack_terrain (samples, i))
        json_array_add_string_element (no_terrains, rules->terrains[i].name);
    }

  for (int i = 0; i < rules->n_resources; i++)
    {
      add_counted (resources, rules->resources[i].name, &samples->resources[i], 1);
      if (samples->resources[i].n_present == 0)
        json_array_add_string_element (rules->resources[i].type == RW_UNCIV_LUXURY ? no_luxuries
                                                                                   : no_others,
                                       rules->resources[i].name);
    }
}

JsonNode *
rw_unciv_samples_to_json (const RwUncivSamples *samples)
{
  const RwUncivMapRules *rules = samples->rules;
  g_autoptr (JsonObject) root = json_object_new ();

  json_object_set_int_member (root, "samples", samples->n_maps + samples->n_failed);
  json_object_set_int_member (root, "failed", samples->n_failed);
  if (samples->n_failed > 0)
    {
      JsonObject *failure = add_object (root, "first_failure");

      json_object_set_int_member (failure, "seed", samples->failed_seed);
      json_object_set_string_member (failure, "message", samples->failure);
    }
  json_object_set_int_member (root, "players", samples->n_players);

  JsonObject *types = add_object (root, "region_types");

  for (int rank = 0; rank <= rules->region_types.length; rank++)
    add_counted (types,
                 rw_unciv_map_rules_name_type (rules, rw_unciv_map_rules_get_type (rules, rank)),
                 &samples->types[rank], samples->n_players);
  add_tally (root, "archipelago", &samples->archipelago, 1);
  add_tally (root, "river_tiles", &samples->rivers, samples->n_tiles);
  add_starts (root, samples);
  add_contents (root, samples);
  return json_node_init_object (json_node_alloc (), root);
}
