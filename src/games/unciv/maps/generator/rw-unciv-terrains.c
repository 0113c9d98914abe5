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
pick_any (RwUncivWork *work, RwUncivClimateEntries entries)
{
  if (entries.length == 0)
    return RW_UNCIV_NONE;
  return entries.items[rw_random_below (work->random, entries.length)].terrain;
}

int
rw_unciv_pick_by_climate (RwUncivWork *work, RwUncivClass class, int tile)
{
  RwUncivClimateEntries entries = work->rules->classes[class];
  RwUncivDraw draw = RW_UNCIV_DRAW (work->random);

  for (int i = 0; i < entries.length; i++)
    if (fits_tile (&entries.items[i], &work->world->tiles[tile]))
      rw_unciv_draw_offer (&draw, entries.items[i].terrain, 1);
  return draw.item != RW_UNCIV_NONE ? draw.item : pick_any (work, entries);
}

/* The game's table for rulesets without climate uniques. It does not spare the sea. */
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
pick_base (RwUncivWork *work, int tile)
{
  if (!work->rules->has_climate)
    return pick_by_fixed_table (work->rules, &work->world->tiles[tile]);
  if (rw_unciv_base_is (work->world, tile, RW_UNCIV_IS_LAND))
    return rw_unciv_pick_by_climate (work, RW_UNCIV_CLASS_FLAT, tile);
  if (rw_unciv_base_is (work->world, tile, RW_UNCIV_IS_COAST))
    return rw_unciv_pick_by_climate (work, RW_UNCIV_CLASS_COAST, tile);
  return rw_unciv_pick_by_climate (work, RW_UNCIV_CLASS_OCEAN, tile);
}

static double
get_mean_temperature (RwUncivWork *work, int tile)
{
  double latitude = rw_unciv_get_latitude (work->board, tile);

  if (work->board->extent.shape == RW_UNCIV_FLAT_EARTH)
    latitude *= 10.0 / 9;
  if (work->options->type == RW_UNCIV_BOREAL)
    return -0.4 - 0.6 * exp (5 * latitude - 5);
  return 1 - 2 * fabs (latitude);
}

void
rw_unciv_make_climate (RwUncivWork *work)
{
  const RwUncivMapOptions *options = work->options;
  RwUncivNoise moisture = RW_UNCIV_PLAIN_NOISE (1, options->biome_size);
  RwUncivNoise warmth = moisture;

  rw_unciv_noise_seed (&moisture, work->board, work->random);
  rw_unciv_noise_seed (&warmth, work->board, work->random);
  for (int i = 0; i < work->world->n_tiles; i++)
    {
      RwUncivTile *tile = &work->world->tiles[i];
      double humidity = (rw_unciv_noise_sample (&moisture, work->board, i) + 1) / 2
                        - fmax (0, options->temperature_shift) / 2;
      double raw =
          (5 * get_mean_temperature (work, i) + rw_unciv_noise_sample (&warmth, work->board, i))
          / 6;

      tile->humidity = (float) CLAMP (humidity, 0, 1);
      tile->temperature = (float) rw_unciv_finish_temperature (options, raw);

      int base = pick_base (work, i);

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

static int
pick_ground (RwUncivWork *work, const RwUncivTile *tile, const RwUncivTerrain *feature)
{
  RwUncivClimateEntries flats = work->rules->classes[RW_UNCIV_CLASS_FLAT];
  RwUncivDraw fitting = RW_UNCIV_DRAW (work->random);
  RwUncivDraw any = RW_UNCIV_DRAW (work->random);

  for (int i = 0; i < flats.length; i++)
    if (fits_tile (&flats.items[i], tile)
        && rw_unciv_ids_contain (feature->occurs_on, flats.items[i].terrain))
      rw_unciv_draw_offer (&fitting, flats.items[i].terrain, 1);
  if (fitting.item != RW_UNCIV_NONE)
    return fitting.item;

  for (int i = 0; i < flats.length; i++)
    if (rw_unciv_ids_contain (feature->occurs_on, flats.items[i].terrain))
      rw_unciv_draw_offer (&any, flats.items[i].terrain, 1);
  return any.item != RW_UNCIV_NONE ? any.item : tile->base;
}

/* Only a feature can fit here, so the climate of a mountain that is a base terrain is idle. */
static int
pick_elevated (RwUncivWork *work, RwUncivClass class, const RwUncivTile *tile)
{
  RwUncivClimateEntries entries = work->rules->classes[class];
  RwUncivDraw draw = RW_UNCIV_DRAW (work->random);

  for (int i = 0; i < entries.length; i++)
    {
      const RwUncivTerrain *terrain = &work->rules->terrains[entries.items[i].terrain];

      if ((terrain->flags & RW_UNCIV_IS_FEATURE) && fits_tile (&entries.items[i], tile)
          && rw_unciv_ids_contain (terrain->occurs_on, rw_unciv_tile_get_top (tile)))
        rw_unciv_draw_offer (&draw, entries.items[i].terrain, 1);
    }
  return draw.item != RW_UNCIV_NONE ? draw.item : pick_any (work, entries);
}

static void
set_elevation (RwUncivWork *work, int index, RwUncivClass class)
{
  RwUncivTile *tile = &work->world->tiles[index];
  int picked = class == RW_UNCIV_CLASS_FLAT ? rw_unciv_pick_by_climate (work, class, index)
                                            : pick_elevated (work, class, tile);
  const RwUncivTerrain *terrain = &work->rules->terrains[picked];

  /* Hills and mountains are the only features so far. */
  tile->n_features = 0;
  if (terrain->flags & RW_UNCIV_IS_FEATURE)
    {
      tile->base = pick_ground (work, tile, terrain);
      rw_unciv_tile_add_feature (tile, picked);
    }
  else
    tile->base = picked;
}

static int
count_around (const RwUncivWorld *world, int tile,
              gboolean (*test) (const RwUncivWorld *, int, guint), guint flags)
{
  int count = 0;

  for (int side = 0; side < RW_UNCIV_N_SIDES; side++)
    {
      int next = world->board->neighbours[tile][side];

      count += next >= 0 && test (world, next, flags);
    }
  return count;
}

static int
count_among (const RwUncivWorld *world, GArray *tiles, guint flags)
{
  int count = 0;

  for (guint i = 0; i < tiles->len; i++)
    count += rw_unciv_any_is (world, rw_unciv_list_get (tiles, i), flags);
  return count;
}

static Movement
move_mountain (RwUncivWork *work, int tile)
{
  int mountains = count_around (work->world, tile, rw_unciv_any_is, RW_UNCIV_IS_MOUNTAIN);

  if (!rw_unciv_any_is (work->world, tile, RW_UNCIV_IS_MOUNTAIN))
    return mountains == 1 && rw_unciv_one_in (work->random, 10) ? RISES : STAYS;
  if (mountains < 2)
    return mountains == 0 && rw_unciv_one_in (work->random, 4) ? SINKS : STAYS;

  int walls = count_around (work->world, tile, rw_unciv_base_is, RW_UNCIV_IS_IMPASSABLE);

  return walls > 3 || (walls == 3 && rw_unciv_one_in (work->random, 2)) ? SINKS : STAYS;
}

static Movement
move_hill (RwUncivWork *work, int tile)
{
  if (rw_unciv_any_is (work->world, tile, RW_UNCIV_IS_MOUNTAIN))
    return STAYS;

  int mountains = count_around (work->world, tile, rw_unciv_any_is, RW_UNCIV_IS_MOUNTAIN);
  int hills = count_around (work->world, tile, rw_unciv_any_is, RW_UNCIV_IS_HILL);

  if (rw_unciv_any_is (work->world, tile, RW_UNCIV_IS_HILL))
    return mountains == 0 && (hills <= 1 || hills > 3) && rw_unciv_one_in (work->random, 2) ? SINKS
                                                                                            : STAYS;
  return (hills + mountains == 2 || hills + mountains == 3) && rw_unciv_one_in (work->random, 2)
             ? RISES
             : STAYS;
}

/* One pass of the automaton that gathers mountains into chains and hills into groups. Tiles rise
 * while @total is at most @most, and sink while it is at least @least. */
static void
run_pass (RwUncivWork *work, GArray *land, RwUncivClass class, int total, double least, double most)
{
  g_autofree Movement *movements = g_new (Movement, land->len);
  guint n_land = land->len;

  for (guint i = 0; i < n_land; i++)
    movements[i] = (class == RW_UNCIV_CLASS_HILL ? move_hill : move_mountain) (
        work, rw_unciv_list_get (land, i));

  for (guint i = 0; i < n_land; i++)
    if (movements[i] == RISES && total <= most)
      {
        set_elevation (work, rw_unciv_list_get (land, i), class);
        total++;
      }
    else if (movements[i] == SINKS && total >= least)
      {
        set_elevation (work, rw_unciv_list_get (land, i), RW_UNCIV_CLASS_FLAT);
        total--;
      }
}

static void
gather_mountains (RwUncivWork *work, GArray *land)
{
  int initial = count_among (work->world, land, RW_UNCIV_IS_MOUNTAIN);

  /* The game starts each pass from twice the count, but then steps by one. */
  for (int pass = 0; pass < N_PASSES; pass++)
    run_pass (work, land, RW_UNCIV_CLASS_MOUNTAIN,
              2 * count_among (work->world, land, RW_UNCIV_IS_MOUNTAIN), initial + 1,
              2 * initial - 1);
}

static void
gather_hills (RwUncivWork *work, GArray *land)
{
  int initial = count_among (work->world, land, RW_UNCIV_IS_HILL);

  run_pass (work, land, RW_UNCIV_CLASS_HILL, initial, -INFINITY, INFINITY);
  for (int pass = 1; pass < N_PASSES; pass++)
    run_pass (work, land, RW_UNCIV_CLASS_HILL, count_among (work->world, land, RW_UNCIV_IS_HILL),
              0.9 * initial, initial);
}

void
rw_unciv_make_elevation (RwUncivWork *work)
{
  gboolean has_mountains = work->rules->classes[RW_UNCIV_CLASS_MOUNTAIN].length > 0;
  gboolean has_hills = work->rules->classes[RW_UNCIV_CLASS_HILL].length > 0;
  double strength =
      work->options->elevation_exponent - (work->options->type == RW_UNCIV_BOREAL ? 0.03 : 0);
  RwUncivNoise noise = RW_UNCIV_PLAIN_NOISE (6, 2);
  g_autoptr (GArray) land = rw_unciv_world_list (work->world, rw_unciv_is_land);

  if (work->rules->classes[RW_UNCIV_CLASS_FLAT].length == 0)
    return;

  rw_unciv_noise_seed (&noise, work->board, work->random);
  for (guint i = 0; i < land->len; i++)
    {
      int tile = rw_unciv_list_get (land, i);
      double elevation = sharpen (rw_unciv_noise_sample (&noise, work->board, tile), strength);

      if (has_mountains && elevation > MOUNTAIN_ELEVATION)
        set_elevation (work, tile, RW_UNCIV_CLASS_MOUNTAIN);
      else if (has_hills && elevation > HILL_ELEVATION)
        set_elevation (work, tile, RW_UNCIV_CLASS_HILL);
      else
        set_elevation (work, tile, RW_UNCIV_CLASS_FLAT);
    }

  if (has_mountains)
    gather_mountains (work, land);
  if (has_hills)
    gather_hills (work, land);
}
