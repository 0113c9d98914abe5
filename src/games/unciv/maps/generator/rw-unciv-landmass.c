/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Where the land is. Each map type shapes the noise in the way that the game does. */

#include "games/unciv/maps/generator/rw-unciv-noise.h"
#include "games/unciv/maps/generator/rw-unciv-steps.h"
#include <math.h>

#define MAX_ATTEMPTS 30
#define MAX_WATER_SHARE 0.7

/* What one map type draws once, before it gives each tile a height. */
typedef struct
{
  const RwUncivBoard *board;
  RwRandom *random;
  RwUncivMapType type;
  RwUncivNoise noise;
  RwUncivNoise inlets;
  gboolean along_latitude;
  int signs[2];
} Relief;

/* A tile's place: @lon and @lat are signed, and @a and @b their sizes as shares of the largest. */
typedef struct
{
  int lon;
  int lat;
  double a;
  double b;
} Place;

static Place
get_place (const RwUncivBoard *board, int tile)
{
  int lon = board->hexes[tile].x - board->hexes[tile].y;
  int lat = board->hexes[tile].x + board->hexes[tile].y;

  return (Place){ lon, lat, (double) ABS (lon) / board->max_longitude,
                  (double) ABS (lat) / board->max_latitude };
}

static double
get_remoteness (Place place)
{
  return sqrt (place.a * place.a + place.b * place.b);
}

double
rw_unciv_get_latitude (const RwUncivBoard *board, int tile)
{
  Place place = get_place (board, tile);

  if (board->extent.shape == RW_UNCIV_FLAT_EARTH)
    return 2 * get_remoteness (place) - 1;
  return (double) place.lat / board->max_latitude;
}

static double
square (double number)
{
  return number * number;
}

static double
ellipse (Relief *relief, Place place, double share)
{
  double reach = share + 0.1 * rw_random_fraction (relief->random);
  double wide = reach * relief->board->max_longitude;
  double high = reach * relief->board->max_latitude;
  double distance = square (place.lon / wide) + square (place.lat / high)
                    + square ((place.lon + place.lat) / (wide + high));

  return fmin (0.3, 1 - (5 * square (distance) + rw_random_fraction (relief->random)) / 3);
}

static double
strait (Relief *relief, double distance, double exponent)
{
  return fmin (0.2, -1 + (5 * pow (distance, exponent) + rw_random_fraction (relief->random)) / 3);
}

/* On a wrapping map the seam is one more strait. */
static double
part_at_seam (const Relief *relief, Place place, double distance, double factor)
{
  return relief->board->extent.wrap ? factor * fmin (distance, 1 - place.a) : distance;
}

static double
edge (const Relief *relief, Place place)
{
  const RwUncivExtent *extent = &relief->board->extent;
  double drop;

  if (extent->shape != RW_UNCIV_RECTANGULAR)
    drop = 0.35 * fmax (0, ((extent->wrap ? place.b : get_remoteness (place)) - 0.8) / 0.2);
  else
    drop = 0.35 * fmax (0, (place.b - 0.76) / 0.24)
           + (extent->wrap ? 0 : 0.33 * fmax (0, (place.a - 0.8) / 0.2));
  return -fmin (drop, 0.35);
}

static double
two_continents (Relief *relief, Place place)
{
  double distance = relief->along_latitude && !relief->board->extent.wrap ? place.b : place.a;

  return strait (relief, part_at_seam (relief, place, distance, 1.5), 0.6);
}

static double
continent_and_islands (Relief *relief, Place place)
{
  double distance = relief->along_latitude ? place.b : place.a;

  if (relief->signs[0] * (relief->along_latitude ? place.lat : place.lon) < 0)
    distance = 0.2;
  return strait (relief, part_at_seam (relief, place, distance, 1.1), 0.6);
}

static double
three_continents (Relief *relief, Place place)
{
  gboolean flat = relief->board->extent.shape == RW_UNCIV_FLAT_EARTH;
  gboolean swapped = flat && relief->signs[1] < 0;
  double across = swapped ? place.b : place.a;
  double along = swapped ? place.a : place.b;

  if (relief->signs[0] * (swapped ? place.lon : place.lat) < 0)
    across = fmax (0, 1 - (flat ? 3 : 2) * across);
  return strait (relief, part_at_seam (relief, place, fmin (across, along), 1.5), 0.5);
}

static double
four_corners (Relief *relief, Place place)
{
  double distance = part_at_seam (relief, place, sqrt (place.a * place.b) / 1.5, 1.5);

  return 1 - (5 * square (1 - distance) + rw_random_fraction (relief->random)) / 3;
}

static double
spiral (const Relief *relief, int tile)
{
  double x, y;

  rw_unciv_locate (relief->board, tile, &x, &y);
  x *= (double) relief->signs[0] / relief->board->grid.width;
  y *= (double) relief->signs[1] / relief->board->grid.width;
  return 0.15
         + 0.25
               * sin (atan2 (y, x)
                      - 4.5 * sqrt (relief->board->extent.radius) * sqrt (x * x + y * y));
}

static double
boreal (const Relief *relief, int tile)
{
  double height = 0.15 - 0.55 * exp (4 * rw_unciv_get_latitude (relief->board, tile) - 4);

  return rw_unciv_noise_sample (&relief->inlets, relief->board, tile) > 0.43 ? height - 0.5
                                                                             : height;
}

static double
get_height (Relief *relief, int tile)
{
  Place place = get_place (relief->board, tile);
  double noise = rw_unciv_noise_sample (&relief->noise, relief->board, tile);

  switch (relief->type)
    {
    case RW_UNCIV_PANGAEA:
      return 0.75 * noise + 0.25 * ellipse (relief, place, 0.85);
    case RW_UNCIV_INNER_SEA:
      return noise - 0.3 * ellipse (relief, place, 0.6);
    case RW_UNCIV_TWO_CONTINENTS:
      return (noise + two_continents (relief, place)) / 2;
    case RW_UNCIV_CONTINENT_AND_ISLANDS:
      return (noise + continent_and_islands (relief, place)) / 2;
    case RW_UNCIV_THREE_CONTINENTS:
      return (noise + three_continents (relief, place)) / 2;
    case RW_UNCIV_FOUR_CORNERS:
      return (noise + four_corners (relief, place)) / 2;
    case RW_UNCIV_SMALL_CONTINENTS:
    case RW_UNCIV_FRACTAL:
      return noise + edge (relief, place);
    case RW_UNCIV_LAKES:
      return 0.3 - noise;
    case RW_UNCIV_SPIRAL:
      return spiral (relief, tile) + 0.18 * noise;
    case RW_UNCIV_BOREAL:
      return boreal (relief, tile) + 0.55 * noise;
    default:
      return noise;
    }
}

static RwUncivNoise
choose_noise (RwUncivMapType type, const RwUncivBoard *board)
{
  double span = MAX (board->max_latitude, board->max_longitude);

  switch (type)
    {
    case RW_UNCIV_ARCHIPELAGO:
      return RW_UNCIV_RIDGED_NOISE (10);
    case RW_UNCIV_SMALL_CONTINENTS:
      return RW_UNCIV_RIDGED_NOISE (22);
    case RW_UNCIV_FRACTAL:
      span /= board->extent.shape == RW_UNCIV_RECTANGULAR ? 1 : 2;
      return (RwUncivNoise){
        .octaves = 6,
        .persistence = 0.8,
        .lacunarity = 1.5,
        .scale = 30 * span / 32,
      };
    case RW_UNCIV_LAKES:
      return (RwUncivNoise){
        .octaves = 10,
        .persistence = 0.7,
        .lacunarity = 1.5,
        .scale = 10,
        .ridged = TRUE,
      };
    case RW_UNCIV_SPIRAL:
      return RW_UNCIV_PLAIN_NOISE (6, 0.5 * sqrt (board->extent.radius));
    case RW_UNCIV_BOREAL:
      return RW_UNCIV_PLAIN_NOISE (6, 3 * sqrt (board->extent.radius));
    default:
      return RW_UNCIV_PLAIN_NOISE (6, 30);
    }
}

static void
relief_init (Relief *relief, RwUncivJob *job)
{
  const RwUncivExtent *extent = &job->board->extent;

  *relief = (Relief){
    .board = job->board,
    .random = job->random,
    .type = job->options->type,
    .noise = choose_noise (job->options->type, job->board),
    .inlets = RW_UNCIV_RIDGED_NOISE (5),
  };
  rw_unciv_noise_seed (&relief->noise, job->board, job->random);
  rw_unciv_noise_seed (&relief->inlets, job->board, job->random);
  for (int i = 0; i < 2; i++)
    relief->signs[i] = rw_unciv_one_in (job->random, 2) ? 1 : -1;

  if (extent->shape == RW_UNCIV_RECTANGULAR && extent->width != extent->height)
    relief->along_latitude = extent->height > extent->width;
  else
    relief->along_latitude = rw_unciv_one_in (job->random, 2);
}

/* Returns the share of water. */
static double
flood (RwUncivJob *job, Relief *relief, double threshold)
{
  int n_water = 0;

  for (int i = 0; i < job->world->n_tiles; i++)
    {
      gboolean water = get_height (relief, i) < threshold;

      job->world->tiles[i].base = water ? job->rules->first_water : job->rules->first_land;
      n_water += water;
    }
  return (double) n_water / job->world->n_tiles;
}

static gboolean
has_one_large_continent (RwUncivWorld *world)
{
  int large = MAX (MIN (25, world->n_tiles / 4), (int) pow (world->n_tiles, 0.333));
  int count = 0;

  rw_unciv_world_number_continents (world);
  RW_UNCIV_FOR_ITEMS (size, world->continent_sizes)
    count += size > large;
  return count == 1;
}

void
rw_unciv_make_landmass (RwUncivJob *job)
{
  RwUncivMapType type = job->options->type;
  gboolean retries =
      type == RW_UNCIV_PANGAEA || type == RW_UNCIV_SMALL_CONTINENTS || type == RW_UNCIV_FRACTAL;
  double threshold = job->options->water_threshold;
  Relief relief;

  if (job->rules->first_water == RW_UNCIV_NONE)
    return;

  if (type == RW_UNCIV_ARCHIPELAGO || type == RW_UNCIV_SMALL_CONTINENTS)
    threshold += 0.25;
  relief_init (&relief, job);
  for (int attempt = 1; attempt <= MAX_ATTEMPTS; attempt++)
    {
      double water = flood (job, &relief, threshold);

      if (!retries || threshold < -1)
        break;
      if (water <= MAX_WATER_SHARE
          && (type != RW_UNCIV_PANGAEA || has_one_large_continent (job->world)))
        break;

      threshold -= 0.02 * fmax (1, water / MAX_WATER_SHARE) * sqrt (attempt);
      if (type != RW_UNCIV_SMALL_CONTINENTS)
        rw_unciv_noise_seed (&relief.noise, job->board, job->random);
    }

  /* Features are placed as if there were no continents yet. */
  for (int i = 0; i < job->world->n_tiles; i++)
    job->world->tiles[i].continent = RW_UNCIV_NONE;

  /* A flat earth has water in its centre and around its rim. */
  for (int i = 0; job->board->extent.shape == RW_UNCIV_FLAT_EARTH && i < job->world->n_tiles; i++)
    {
      int distance = rw_unciv_board_distance (job->board, 0, i);

      if (distance <= 3 || distance >= job->board->extent.radius - 2)
        job->world->tiles[i].base = job->rules->first_water;
    }
}
