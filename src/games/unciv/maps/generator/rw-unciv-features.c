/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Vegetation, rare features, ice and conversions. */

#include "games/unciv/maps/generator/rw-unciv-noise.h"
#include "games/unciv/maps/generator/rw-unciv-steps.h"
#include <math.h>

static gboolean
counts_as (const RwUncivWorld *world, int index, const RwUncivRule *rule)
{
  const RwUncivTile *tile = &world->tiles[index];
  int target = rule->targets[0];

  if (target == RW_UNCIV_ANY_LAND)
    return rw_unciv_base_is (world, index, RW_UNCIV_IS_LAND);
  if (target == RW_UNCIV_ANY_WATER)
    return rw_unciv_base_is (world, index, RW_UNCIV_IS_WATER);
  if (target == RW_UNCIV_ELEVATED)
    return rw_unciv_any_is (world, index, RW_UNCIV_IS_ELEVATED);
  if (g_str_equal (rule->names[0], "Hill"))
    return rw_unciv_any_is (world, index, RW_UNCIV_IS_HILL);
  return target >= 0
         && (tile->base == target || tile->wonder == target
             || rw_unciv_tile_get_top (tile) == target);
}

gboolean
rw_unciv_suits_placement (const RwUncivWorld *world, int tile, const RwUncivTerrain *terrain)
{
  const RwUncivBoard *board = world->board;
  int latitude = ABS (board->hexes[tile].x + board->hexes[tile].y);

  for (const RwUncivRule *rule = terrain->rules[RW_UNCIV_RULE_LATITUDE]; rule; rule = rule->next)
    if (100 * latitude < rule->numbers[0] * board->max_latitude
        || 100 * latitude > rule->numbers[1] * board->max_latitude)
      return FALSE;

  for (const RwUncivRule *rule = terrain->rules[RW_UNCIV_RULE_ADJACENT]; rule; rule = rule->next)
    {
      int count = 0;

      for (int side = 0; side < RW_UNCIV_N_SIDES; side++)
        count += board->neighbours[tile][side] >= 0
                 && counts_as (world, board->neighbours[tile][side], rule);
      if (count < rule->numbers[0] || count > rule->numbers[1])
        return FALSE;
    }
  return rw_unciv_world_suits_landmass (world, tile, terrain->rules);
}

/* Adds one of the features of @class that suit the tile, if any does. */
static void
add_fitting (RwUncivJob *job, RwUncivClass class, int index, double temperature)
{
  RwUncivClimateEntries entries = job->rules->classes[class];
  RwUncivTile *tile = &job->world->tiles[index];
  RwUncivChoice choice = RW_UNCIV_CHOICE (job->random);
  int last_added = RW_UNCIV_NONE;

  for (int i = 0; i < entries.length; i++)
    {
      int feature = entries.items[i].terrain;
      const RwUncivTerrain *terrain = &job->rules->terrains[feature];

      if (feature != last_added
          && rw_unciv_ids_contain (terrain->occurs_on, rw_unciv_tile_get_top (tile))
          && rw_unciv_climate_fits (entries.items[i].rule, temperature, tile->humidity)
          && rw_unciv_suits_placement (job->world, index, terrain))
        {
          rw_unciv_choice_add (&choice, feature, 1);
          last_added = feature;
        }
    }
  if (choice.item != RW_UNCIV_NONE)
    rw_unciv_tile_add_feature (tile, choice.item);
}

static gboolean
bears_vegetation (const RwUncivMapRules *rules, int terrain)
{
  RwUncivClimateEntries entries = rules->classes[RW_UNCIV_CLASS_VEGETATION];

  for (int i = 0; i < entries.length; i++)
    if (rw_unciv_ids_contain (rules->terrains[entries.items[i].terrain].occurs_on, terrain))
      return TRUE;
  return FALSE;
}

void
rw_unciv_make_vegetation (RwUncivJob *job)
{
  double richness =
      job->options->vegetation_richness + (job->options->type == RW_UNCIV_BOREAL ? 0.1 : 0);
  RwUncivNoise noise = RW_UNCIV_PLAIN_NOISE (1, 3);

  rw_unciv_noise_seed (&noise, job->board, job->random);
  for (int i = 0; i < job->world->n_tiles; i++)
    if (bears_vegetation (job->rules, job->world->tiles[i].base)
        && (rw_unciv_noise_sample (&noise, job->board, i) + 1) / 2 <= richness)
      add_fitting (job, RW_UNCIV_CLASS_VEGETATION, i, job->world->tiles[i].temperature);
}

void
rw_unciv_make_rare_features (RwUncivJob *job)
{
  for (int i = 0; i < job->world->n_tiles; i++)
    if (rw_random_fraction (job->random) < job->options->rare_richness
        && job->world->tiles[i].n_features == 0)
      add_fitting (job, RW_UNCIV_CLASS_RARE, i, job->world->tiles[i].temperature);
}

/* Ice */

static gboolean
can_freeze (const RwUncivMapRules *rules, int terrain)
{
  RwUncivClimateEntries oceans = rules->classes[RW_UNCIV_CLASS_OCEAN];

  for (int i = 0; i < oceans.length; i++)
    if (oceans.items[i].terrain == terrain
        && (oceans.items[i].rule == NULL || oceans.items[i].rule->numbers[0] <= -1))
      return TRUE;
  return FALSE;
}

static void
freeze (RwUncivJob *job, int index)
{
  RwUncivTile *tile = &job->world->tiles[index];

  tile->base = rw_unciv_map_rules_find_terrain (job->rules, "Ocean");
  tile->n_features = 0;
  rw_unciv_tile_add_feature (tile, job->rules->classes[RW_UNCIV_CLASS_ICE].items[0].terrain);
}

static void
wall_in (RwUncivJob *job, int index)
{
  RwUncivChoice choice = RW_UNCIV_CHOICE (job->random);
  const int walls[] = {
    job->rules->classes[RW_UNCIV_CLASS_ICE].items[0].terrain,
    rw_unciv_map_rules_find_terrain (job->rules, "Snow"),
    rw_unciv_pick_by_climate (job, RW_UNCIV_CLASS_MOUNTAIN, index),
  };

  rw_unciv_choice_add (&choice, walls[0], 1);
  for (gsize i = 1; i < G_N_ELEMENTS (walls); i++)
    if (walls[i] >= 0 && (job->rules->terrains[walls[i]].flags & RW_UNCIV_IS_LAND))
      rw_unciv_choice_add (&choice, walls[i], 1);

  if (choice.item == walls[0])
    freeze (job, index);
  else
    {
      job->world->tiles[index].base = choice.item;
      job->world->tiles[index].n_features = 0;
    }
}

/* A flat earth has its pole in the centre, and a wall around the rim. */
static void
freeze_flat_earth (RwUncivJob *job)
{
  RW_UNCIV_FOR_RINGS (at, job->board, 0, 0, 1)
    {
      freeze (job, at.tile);
      RW_UNCIV_FOR_RINGS (next, job->board, at.tile, 1, 1)
        if (rw_unciv_one_in (job->random, 4))
          freeze (job, next.tile);
    }

  for (int i = 0; i < job->world->n_tiles; i++)
    if (rw_unciv_board_is_edge (job->board, i))
      wall_in (job, i);
}

void
rw_unciv_make_ice (RwUncivJob *job)
{
  const RwUncivBoard *board = job->board;
  RwUncivNoise noise = RW_UNCIV_PLAIN_NOISE (1, job->options->biome_size);

  if (job->rules->classes[RW_UNCIV_CLASS_ICE].length == 0)
    return;
  if (board->extent.shape == RW_UNCIV_FLAT_EARTH)
    freeze_flat_earth (job);

  rw_unciv_noise_seed (&noise, board, job->random);
  for (int i = 0; i < job->world->n_tiles; i++)
    if (job->world->tiles[i].n_features == 0 && can_freeze (job->rules, job->world->tiles[i].base))
      {
        double latitude =
            fabs ((double) (board->hexes[i].x + board->hexes[i].y) / board->max_latitude);
        double raw = (1 - 2 * latitude + rw_unciv_noise_sample (&noise, board, i)) / 2;

        add_fitting (job, RW_UNCIV_CLASS_ICE, i, rw_unciv_finish_temperature (job->options, raw));
      }
}

/* Conversions */

static void
convert_tile (RwUncivWorld *world, int index)
{
  RwUncivTile *tile = &world->tiles[index];
  const RwUncivRule *rule = world->rules->terrains[tile->base].rules[RW_UNCIV_RULE_BECOMES];

  while (rule != NULL
         && !(rw_unciv_tile_adjoins (world, index, rule->filter)
              && rw_unciv_rule_holds (rule, RW_UNCIV_TILE_SCOPE (world, index))))
    rule = rule->next;
  if (rule == NULL || rule->targets[0] < 0)
    return;

  const RwUncivTerrain *result = &world->rules->terrains[rule->targets[0]];

  if (result->flags & RW_UNCIV_IS_BASE)
    tile->base = rule->targets[0];
  else if ((result->flags & RW_UNCIV_IS_FEATURE)
           && rw_unciv_ids_contain (result->occurs_on, rw_unciv_tile_get_top (tile)))
    rw_unciv_tile_add_feature (tile, rule->targets[0]);
}

void
rw_unciv_convert_terrains (RwUncivJob *job)
{
  for (int i = 0; i < job->world->n_tiles; i++)
    convert_tile (job->world, i);
}
