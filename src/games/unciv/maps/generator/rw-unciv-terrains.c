/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Climate, base terrains and elevation. */

#include "games/unciv/maps/generator/rw-unciv-noise.h"
#include "games/unciv/maps/generator/rw-unciv-steps.h"
#include <math.h>

#define MOUNTAIN_ELEVATION 0.7
#define HILL_ELEVATION 0.5
#define N_PASSES 5

typedef enum
{
  STAYS,
  RISES,
  SINKS,
} Movement;

static gboolean
fits_tile (const RwUncivClimateEntry *entry, const RwUncivTile *tile)
{
  return rw_unciv_climate_fits (entry->rule, tile->temperature, tile->humidity);
}

static int
pick_any (RwUncivJob *job, RwUncivClimateEntries entries)
{
  if (entries.length == 0)
    return RW_UNCIV_NONE;
  return entries.items[rw_random_below (job->random, entries.length)].terrain;
}

int
rw_unciv_pick_by_climate (RwUncivJob *job, RwUncivClass class, int tile)
{
  RwUncivClimateEntries entries = job->rules->classes[class];
  RwUncivChoice choice = RW_UNCIV_CHOICE (job->random);

  for (int i = 0; i < entries.length; i++)
    if (fits_tile (&entries.items[i], &job->world->tiles[tile]))
      rw_unciv_choice_add (&choice, entries.items[i].terrain, 1);
  return choice.item != RW_UNCIV_NONE ? choice.item : pick_any (job, entries);
}

/* The game's table for rulesets without climate uniques. The game applies it to water too. */
static int
pick_by_fixed_table (const RwUncivMapRules *rules, const RwUncivTile *tile)
{
  const char *name;

  if (tile->temperature < -0.4)
    name = tile->humidity < 0.5 ? "Snow" : "Tundra";
  else if (tile->temperature < 0.8)
    name = tile->humidity < 0.5 ? "Plains" : "Grassland";
  else
    name = tile->humidity < 0.7 ? "Desert" : "Plains";

  int terrain = rw_unciv_map_rules_find_terrain (rules, name);

  return terrain >= 0 && (rules->terrains[terrain].flags & RW_UNCIV_IS_BASE) ? terrain
                                                                             : RW_UNCIV_NONE;
}

static int
pick_base (RwUncivJob *job, int tile)
{
  if (!job->rules->has_climate)
    return pick_by_fixed_table (job->rules, &job->world->tiles[tile]);
  if (rw_unciv_base_is (job->world, tile, RW_UNCIV_IS_LAND))
    return rw_unciv_pick_by_climate (job, RW_UNCIV_CLASS_FLAT, tile);
  if (rw_unciv_base_is (job->world, tile, RW_UNCIV_IS_COAST))
    return rw_unciv_pick_by_climate (job, RW_UNCIV_CLASS_COAST, tile);
  return rw_unciv_pick_by_climate (job, RW_UNCIV_CLASS_OCEAN, tile);
}

static double
get_mean_temperature (RwUncivJob *job, int tile)
{
  double latitude = rw_unciv_get_latitude (job->board, tile);

  if (job->board->extent.shape == RW_UNCIV_FLAT_EARTH)
    latitude *= 10.0 / 9;
  if (job->options->type == RW_UNCIV_BOREAL)
    return -0.4 - 0.6 * exp (5 * latitude - 5);
  return 1 - 2 * fabs (latitude);
}

void
rw_unciv_make_climate (RwUncivJob *job)
{
  const RwUncivMapOptions *options = job->options;
  RwUncivNoise moisture = RW_UNCIV_PLAIN_NOISE (1, options->biome_size);
  RwUncivNoise warmth = moisture;

  rw_unciv_noise_seed (&moisture, job->board, job->random);
  rw_unciv_noise_seed (&warmth, job->board, job->random);
  for (int i = 0; i < job->world->n_tiles; i++)
    {
      RwUncivTile *tile = &job->world->tiles[i];
      double humidity = (rw_unciv_noise_sample (&moisture, job->board, i) + 1) / 2
                        - fmax (0, options->temperature_shift) / 2;
      double raw =
          (5 * get_mean_temperature (job, i) + rw_unciv_noise_sample (&warmth, job->board, i)) / 6;

      tile->humidity = (float) CLAMP (humidity, 0, 1);
      tile->temperature = (float) rw_unciv_finish_temperature (options, raw);

      int base = pick_base (job, i);

      if (base != RW_UNCIV_NONE)
        tile->base = base;
    }
}

static double
sharpen (double value, double strength)
{
  return copysign (pow (fabs (value), 1 - strength), value);
}

double
rw_unciv_finish_temperature (const RwUncivMapOptions *options, double raw)
{
  double temperature = sharpen (raw, options->temperature_intensity) + options->temperature_shift;

  return CLAMP (temperature, -1, 1);
}

/* Elevation */

/* A flat terrain for @feature to lie on: one that suits the climate, or else any. */
static int
pick_ground (RwUncivJob *job, const RwUncivTile *tile, const RwUncivTerrain *feature)
{
  RwUncivClimateEntries flats = job->rules->classes[RW_UNCIV_CLASS_FLAT];
  RwUncivChoice choice = RW_UNCIV_CHOICE (job->random);

  for (gboolean any = FALSE; any <= TRUE && choice.item == RW_UNCIV_NONE; any++)
    for (int i = 0; i < flats.length; i++)
      if ((any || fits_tile (&flats.items[i], tile))
          && rw_unciv_ids_contain (feature->occurs_on, flats.items[i].terrain))
        rw_unciv_choice_add (&choice, flats.items[i].terrain, 1);
  return choice.item != RW_UNCIV_NONE ? choice.item : tile->base;
}

/* Only a feature can fit here, so the climate of a mountain that is a base terrain has no effect.
 */
static int
pick_elevated (RwUncivJob *job, RwUncivClass class, const RwUncivTile *tile)
{
  RwUncivClimateEntries entries = job->rules->classes[class];
  RwUncivChoice choice = RW_UNCIV_CHOICE (job->random);

  for (int i = 0; i < entries.length; i++)
    {
      const RwUncivTerrain *terrain = &job->rules->terrains[entries.items[i].terrain];

      if ((terrain->flags & RW_UNCIV_IS_FEATURE) && fits_tile (&entries.items[i], tile)
          && rw_unciv_ids_contain (terrain->occurs_on, rw_unciv_tile_get_top (tile)))
        rw_unciv_choice_add (&choice, entries.items[i].terrain, 1);
    }
  return choice.item != RW_UNCIV_NONE ? choice.item : pick_any (job, entries);
}

static void
set_elevation (RwUncivJob *job, int index, RwUncivClass class)
{
  RwUncivTile *tile = &job->world->tiles[index];
  int picked = class == RW_UNCIV_CLASS_FLAT ? rw_unciv_pick_by_climate (job, class, index)
                                            : pick_elevated (job, class, tile);
  const RwUncivTerrain *terrain = &job->rules->terrains[picked];

  /* Hills and mountains are the only features so far. */
  tile->n_features = 0;
  if (terrain->flags & RW_UNCIV_IS_FEATURE)
    {
      tile->base = pick_ground (job, tile, terrain);
      rw_unciv_tile_add_feature (tile, picked);
    }
  else
    tile->base = picked;
}

static int
count_among (const RwUncivWorld *world, GArray *tiles, guint flags)
{
  int count = 0;

  RW_UNCIV_FOR_ITEMS (tile, tiles)
    count += rw_unciv_any_is (world, tile, flags);
  return count;
}

static Movement
move_mountain (RwUncivJob *job, int tile)
{
  int mountains = rw_unciv_count_around (job->world, tile, rw_unciv_any_is, RW_UNCIV_IS_MOUNTAIN);

  if (!rw_unciv_any_is (job->world, tile, RW_UNCIV_IS_MOUNTAIN))
    return mountains == 1 && rw_unciv_one_in (job->random, 10) ? RISES : STAYS;
  if (mountains < 2)
    return mountains == 0 && rw_unciv_one_in (job->random, 4) ? SINKS : STAYS;

  int walls = rw_unciv_count_around (job->world, tile, rw_unciv_base_is, RW_UNCIV_IS_IMPASSABLE);

  return walls > 3 || (walls == 3 && rw_unciv_one_in (job->random, 2)) ? SINKS : STAYS;
}

static Movement
move_hill (RwUncivJob *job, int tile)
{
  if (rw_unciv_any_is (job->world, tile, RW_UNCIV_IS_MOUNTAIN))
    return STAYS;

  int mountains = rw_unciv_count_around (job->world, tile, rw_unciv_any_is, RW_UNCIV_IS_MOUNTAIN);
  int hills = rw_unciv_count_around (job->world, tile, rw_unciv_any_is, RW_UNCIV_IS_HILL);

  if (rw_unciv_any_is (job->world, tile, RW_UNCIV_IS_HILL))
    return mountains == 0 && (hills <= 1 || hills > 3) && rw_unciv_one_in (job->random, 2) ? SINKS
                                                                                           : STAYS;
  return (hills + mountains == 2 || hills + mountains == 3) && rw_unciv_one_in (job->random, 2)
             ? RISES
             : STAYS;
}

/* One pass of the automaton that gathers mountains into chains and hills into groups. Tiles rise
 * while @total is at most @most, and sink while it is at least @least. */
static void
run_pass (RwUncivJob *job, GArray *land, RwUncivClass class, int total, double least, double most)
{
  g_autofree Movement *movements = g_new (Movement, land->len);
  guint n_land = land->len;

  for (guint i = 0; i < n_land; i++)
    movements[i] = (class == RW_UNCIV_CLASS_HILL ? move_hill : move_mountain) (
        job, rw_unciv_list_get (land, i));

  for (guint i = 0; i < n_land; i++)
    if (movements[i] == RISES && total <= most)
      {
        set_elevation (job, rw_unciv_list_get (land, i), class);
        total++;
      }
    else if (movements[i] == SINKS && total >= least)
      {
        set_elevation (job, rw_unciv_list_get (land, i), RW_UNCIV_CLASS_FLAT);
        total--;
      }
}

static void
gather_mountains (RwUncivJob *job, GArray *land)
{
  int initial = count_among (job->world, land, RW_UNCIV_IS_MOUNTAIN);

  /* The game starts each pass from twice the count, but then steps by one. */
  for (int pass = 0; pass < N_PASSES; pass++)
    run_pass (job, land, RW_UNCIV_CLASS_MOUNTAIN,
              2 * count_among (job->world, land, RW_UNCIV_IS_MOUNTAIN), initial + 1,
              2 * initial - 1);
}

static void
gather_hills (RwUncivJob *job, GArray *land)
{
  int initial = count_among (job->world, land, RW_UNCIV_IS_HILL);

  run_pass (job, land, RW_UNCIV_CLASS_HILL, initial, -INFINITY, INFINITY);
  for (int pass = 1; pass < N_PASSES; pass++)
    run_pass (job, land, RW_UNCIV_CLASS_HILL, count_among (job->world, land, RW_UNCIV_IS_HILL),
              0.9 * initial, initial);
}

void
rw_unciv_make_elevation (RwUncivJob *job)
{
  gboolean has_mountains = job->rules->classes[RW_UNCIV_CLASS_MOUNTAIN].length > 0;
  gboolean has_hills = job->rules->classes[RW_UNCIV_CLASS_HILL].length > 0;
  double strength =
      job->options->elevation_exponent - (job->options->type == RW_UNCIV_BOREAL ? 0.03 : 0);
  RwUncivNoise noise = RW_UNCIV_PLAIN_NOISE (6, 2);
  g_autoptr (GArray) land = rw_unciv_world_list (job->world, rw_unciv_is_land);

  if (job->rules->classes[RW_UNCIV_CLASS_FLAT].length == 0)
    return;

  rw_unciv_noise_seed (&noise, job->board, job->random);
  RW_UNCIV_FOR_ITEMS (tile, land)
    {
      double elevation = sharpen (rw_unciv_noise_sample (&noise, job->board, tile), strength);

      if (has_mountains && elevation > MOUNTAIN_ELEVATION)
        set_elevation (job, tile, RW_UNCIV_CLASS_MOUNTAIN);
      else if (has_hills && elevation > HILL_ELEVATION)
        set_elevation (job, tile, RW_UNCIV_CLASS_HILL);
      else
        set_elevation (job, tile, RW_UNCIV_CLASS_FLAT);
    }

  if (has_mountains)
    gather_mountains (job, land);
  if (has_hills)
    gather_hills (job, land);
}
