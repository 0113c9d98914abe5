/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Rainfall from the wind and the lie of the land, and the terrain that follows from it. */

#include "games/crossfire/maps/rw-crossfire-climate.h"
#include "games/crossfire/maps/lander/rw-crossfire-terrain.h"
#include "games/crossfire/maps/rw-crossfire-archetypes.h"
#include "games/crossfire/maps/rw-crossfire-source.h"
#include "util/rw-data.h"

enum
{
  /* Rain and prairies follow the broad shape of the land, so the altitudes are blurred first. */
  BLUR_RADIUS = 4,
  HIGHLAND_FOOT = 3000,
  TREE_LINE = 12000,
  STEEPEST = 4095,
  /* Ground that climbs this many feet a cell doubles the rain. */
  DOUBLING_CLIMB = 160,
};

/* The part of its missing moisture that air takes up over one cell of sea. */
#define EVAPORATION 0.02

/* @count lines of @length cells, as a layer is seen along its rows or its columns. */
typedef struct
{
  int count;
  int length;
  gssize start;
  gssize across;
  gssize along;
} Lines;

static Lines
lines_from (const RwGrid *grid, RwDirection side)
{
  Lines rows = { .count = grid->height, .length = grid->width, .across = grid->width, .along = 1 };
  Lines columns = {
    .count = grid->width, .length = grid->height, .across = 1, .along = grid->width
  };
  Lines lines = side == RW_WEST || side == RW_EAST ? rows : columns;

  if (side == RW_EAST || side == RW_SOUTH)
    {
      lines.start = lines.along * (lines.length - 1);
      lines.along = -lines.along;
    }
  return lines;
}

static void
blur_lines (gint32 *layer, Lines lines)
{
  g_autofree gint64 *sums = g_new0 (gint64, lines.length + 1);

  for (gssize line = 0; line < lines.count; line++)
    {
      gint32 *cells = layer + line * lines.across;

      for (gssize i = 0; i < lines.length; i++)
        sums[i + 1] = sums[i] + cells[i * lines.along];
      for (gssize i = 0; i < lines.length; i++)
        {
          gssize from = MAX (i - BLUR_RADIUS, 0);
          gssize to = MIN (i + BLUR_RADIUS + 1, lines.length);

          cells[i * lines.along] = (gint32) ((sums[to] - sums[from]) / (to - from));
        }
    }
}

static void
blur (const RwGrid *grid, gint32 *layer)
{
  blur_lines (layer, lines_from (grid, RW_WEST));
  blur_lines (layer, lines_from (grid, RW_NORTH));
}

/* Air takes up water at sea and drops it on land: most where it must climb, least in the lee. */
static void
compute_rainfall (const RwGrid *grid, const RwCrossfireClimate *climate, const gint32 *altitudes,
                  const gint32 *blurred, gint32 *rainfall)
{
  Lines lines = lines_from (grid, climate->wind);

  for (gssize line = 0; line < lines.count; line++)
    {
      gssize at = lines.start + line * lines.across;
      double moisture = 1;

      for (int i = 0; i < lines.length; i++, at += lines.along)
        {
          int climb = i > 0 ? blurred[at] - blurred[at - lines.along] : 0;
          double rain = moisture * CLAMP (1 + (double) climb / DOUBLING_CLIMB, 0.35, 3);

          rainfall[at] = (gint32) (rain * climate->rainfall);
          moisture += altitudes[at] > 0 ? -rain / lines.length : (1 - moisture) * EVAPORATION;
        }
    }

  blur (grid, rainfall);
  blur (grid, rainfall);
}

static gint32 *
measure_slopes (const RwGrid *grid, const gint32 *blurred)
{
  gint32 *slopes = g_new0 (gint32, rw_grid_count (grid));
  gsize width = grid->width;

  for (gsize i = width; i < rw_grid_count (grid) - width; i++)
    {
      int slope =
          ABS (blurred[i + 1] - blurred[i - 1]) + ABS (blurred[i + width] - blurred[i - width]);

      slopes[i] = MIN (slope, STEEPEST);
    }
  blur (grid, slopes);
  return slopes;
}

static gboolean
is_highland (gint32 altitude)
{
  return altitude >= HIGHLAND_FOOT && altitude < TREE_LINE;
}

/* The slope that @percent of the highlands stay below. */
static int
find_prairie_slope (const RwGrid *grid, const gint32 *altitudes, const gint32 *slopes, int percent)
{
  g_autofree gint64 *counts = g_new0 (gint64, STEEPEST + 1);
  gint64 total = 0;
  int slope = 0;

  for (gsize i = 0; i < rw_grid_count (grid); i++)
    if (is_highland (altitudes[i]))
      {
        counts[slopes[i]]++;
        total++;
      }

  for (gint64 wanted = total * percent / 100; wanted > 0; slope++)
    wanted -= counts[slope];
  return slope;
}

typedef struct
{
  double altitude;
  double rainfall;
  int terrain;
} Biome;

static Biome *
read_biomes (void)
{
  GArray *biomes = g_array_new (FALSE, FALSE, sizeof (Biome));

  for (const GStrv *row = rw_data_get_rows (RW_CROSSFIRE_ARCHETYPES, "biomes"); *row != NULL; row++)
    {
      Biome biome = { g_ascii_strtod ((*row)[0], NULL), g_ascii_strtod ((*row)[1], NULL),
                      rw_crossfire_find_archetype ((*row)[2]) };

      g_array_append_val (biomes, biome);
    }
  return (Biome *) g_array_free (biomes, FALSE);
}

static int
choose_terrain (const Biome *biomes, gint32 altitude, gint32 rainfall, gboolean flat)
{
  int fixed = rw_crossfire_get_fixed_terrain (altitude);

  if (fixed != RW_CROSSFIRE_NOTHING)
    return fixed;
  if (flat && is_highland (altitude))
    return rainfall < 550 ? RW_CROSSFIRE_DRY_PRAIRIE : RW_CROSSFIRE_PRAIRIE;

  /* The last biome has no limits. */
  while (altitude >= biomes->altitude || rainfall >= biomes->rainfall)
    biomes++;
  return biomes->terrain;
}

void
rw_crossfire_apply_climate (RwMap *map, const RwCrossfireClimate *climate)
{
  const RwGrid *grid = rw_map_get_grid (map);
  const gint32 *altitudes = rw_map_get_layer (map, RW_CROSSFIRE_ALTITUDE);
  gint32 *rainfall = rw_map_ensure_layer (map, RW_CROSSFIRE_RAINFALL);
  gint32 *terrain = rw_map_ensure_layer (map, RW_CROSSFIRE_TERRAIN);
  g_autofree gint32 *blurred = g_new0 (gint32, rw_grid_count (grid));

  for (gsize i = 0; i < rw_grid_count (grid); i++)
    blurred[i] = CLAMP (altitudes[i], 0, RW_CROSSFIRE_HIGHEST_ELEVATION);
  blur (grid, blurred);
  blur (grid, blurred);

  g_autofree gint32 *slopes = measure_slopes (grid, blurred);
  g_autofree Biome *biomes = read_biomes ();
  int prairie_slope = find_prairie_slope (grid, altitudes, slopes, climate->prairies);

  compute_rainfall (grid, climate, altitudes, blurred, rainfall);
  for (gsize i = 0; i < rw_grid_count (grid); i++)
    terrain[i] = choose_terrain (biomes, altitudes[i], rainfall[i], slopes[i] < prairie_slope);
}
