/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Which land or water each tile gets. */

#include "games/great-nations/maps/generator/rw-gn-world.h"
#include "map/rw-flood.h"
#include "map/rw-noise.h"
#include <math.h>

#define FREEZING 0.1
#define POLE_TO_POLE_RAIN_STEPS 6

/* The climate in which each land is likeliest, and how much the rain counts for it. */
static const struct
{
  double warmth;
  double rain;
  double rain_weight;
} ideal_climates[RW_GN_LOOK_SEA] = {
  [RW_GN_LOOK_ARCTIC] = { 0.06, 0.5, 0.05 },  [RW_GN_LOOK_TUNDRA] = { 0.24, 0.4, 0.35 },
  [RW_GN_LOOK_TAIGA] = { 0.34, 0.7, 1 },      [RW_GN_LOOK_FOREST] = { 0.5, 0.72, 1 },
  [RW_GN_LOOK_GRASSLAND] = { 0.68, 0.54, 1 }, [RW_GN_LOOK_PLAINS] = { 0.56, 0.31, 1 },
  [RW_GN_LOOK_SWAMP] = { 0.74, 0.76, 1 },     [RW_GN_LOOK_JUNGLE] = { 0.98, 0.8, 1 },
  [RW_GN_LOOK_SAVANNAH] = { 0.97, 0.44, 1 },  [RW_GN_LOOK_DESERT] = { 0.86, 0.14, 1 },
  [RW_GN_LOOK_WASTELAND] = { 0.6, 0.1, 1 },
};

/* From 0 at the equator to 1 at a pole. */
static double
get_latitude (RwGnWorld *self, gsize tile)
{
  double latitude =
      fabs (2 * (rw_grid_cell_at (self->grid, tile).y + 0.5) / self->grid->height - 1);

  return latitude + 0.13 * rw_gn_world_noise (self, RW_GN_STREAM_WARMTH, tile, 6, 4);
}

static double
get_warmth (RwGnWorld *self, gsize tile, double latitude)
{
  return 1.0 - 0.5 * latitude - 0.62 * latitude * latitude - 0.12 * self->relief[tile]
         + 0.9 * (rw_gn_world_get_share (self, "temperature") - 0.5);
}

/* Wet at the equator, dry in the subtropics, wet again where the westerlies blow. */
static double
get_belt_rain (double latitude)
{
  static const double belts[POLE_TO_POLE_RAIN_STEPS + 1] = {
    0.78, 0.48, 0.24, 0.52, 0.62, 0.5, 0.4
  };
  double position = CLAMP (latitude, 0, 0.999) * POLE_TO_POLE_RAIN_STEPS;
  int belt = (int) position;

  return belts[belt] + (belts[belt + 1] - belts[belt]) * (position - belt);
}

static double
get_rain (RwGnWorld *self, gsize tile, double latitude, double shadow)
{
  double inland = rw_smoothstep (0, 0.14, self->shore[tile] / self->scale);

  return get_belt_rain (latitude) + 0.07 - 0.1 * inland - 0.16 * shadow
         + 0.3 * rw_gn_world_noise (self, RW_GN_STREAM_RAIN, tile, 9, 4)
         + 0.9 * (rw_gn_world_get_share (self, "humidity") - 0.5);
}

static RwGnLook
find_land (RwGnWorld *self, gsize tile, double warmth)
{
  RwGnLook best = RW_GN_LOOK_GRASSLAND;
  double least = G_MAXDOUBLE;

  for (RwGnLook look = 0; rw_gn_look_is_land (look); look++)
    {
      double too_warm = (warmth - ideal_climates[look].warmth) * 1.3;
      double too_wet =
          (self->rain[tile] - ideal_climates[look].rain) * ideal_climates[look].rain_weight;
      double mismatch = too_warm * too_warm + too_wet * too_wet;

      /* Water runs off high ground. */
      if (look == RW_GN_LOOK_SWAMP)
        mismatch += 0.1 * (self->relief[tile] - 0.15);

      if (self->atlas->by_look[look]->len > 0 && mismatch < least)
        {
          least = mismatch;
          best = look;
        }
    }
  return best;
}

static const RwGnTerrain *
find_water (RwGnWorld *self, gsize tile, gboolean enclosed)
{
  const GPtrArray *seas = self->atlas->by_look[RW_GN_LOOK_SEA];
  const RwGnTerrain *lake =
      enclosed || seas->len == 0 ? rw_gn_world_choose (self, tile, RW_GN_LOOK_LAKE) : NULL;
  gboolean has_ice = self->atlas->by_look[RW_GN_LOOK_SEA_ICE]->len > 0;

  if (has_ice
      && ((seas->len == 0 && lake == NULL)
          || get_warmth (self, tile, get_latitude (self, tile)) < FREEZING))
    return rw_gn_world_choose (self, tile, RW_GN_LOOK_SEA_ICE);
  if (lake != NULL)
    return lake;

  /* The shelf's width varies, but every coast has the shallowest water. */
  double width = MAX (1, self->scale / 40)
                 * (1 + 0.9 * rw_gn_world_noise (self, RW_GN_STREAM_SHELF, tile, 7, 2));
  double depth = (self->shore[tile] - 1) / MAX (width, 0.8) * MAX (1, seas->len / 3.0);
  return g_ptr_array_index (seas, MIN ((guint) depth, seas->len - 1));
}

/* (transfer full): has reached the water that is joined to the map's edge. */
static RwFlood *
find_open_sea (RwGnWorld *self)
{
  RwFlood *sea = rw_flood_new (self->grid, RW_EDGES);
  int tile;

  RW_FOR_EACH_CELL (cell, rw_grid_get_cells (self->grid))
    if (!rw_grid_is_interior (self->grid, cell) && !self->land[rw_grid_index (self->grid, cell)])
      rw_flood_add (sea, (int) rw_grid_index (self->grid, cell));
  while (rw_flood_next (sea, &tile))
    if (!self->land[tile])
      rw_flood_add (sea, tile);
  return sea;
}

gboolean
rw_gn_world_lay_ground (RwGnWorld *self, GError **error)
{
  g_autoptr (RwFlood) open_sea = find_open_sea (self);
  double shadow = 0;

  for (gsize tile = 0; tile < self->n_tiles; tile++)
    {
      const RwGnTerrain *terrain;

      if (!rw_gn_world_report (self, 0.55, 0.7, tile, error))
        return FALSE;

      if (self->land[tile])
        {
          double latitude = get_latitude (self, tile);

          self->rain[tile] = (float) get_rain (self, tile, latitude, shadow);
          terrain = rw_gn_world_choose (self, tile,
                                        find_land (self, tile, get_warmth (self, tile, latitude)));
        }
      else
        terrain = find_water (self, tile, rw_flood_get_distance (open_sea, tile) < 0);
      rw_gn_layers_put (&self->layers, tile, rw_gn_slot (RW_GN_GROUND, terrain->number));

      /* The wind is from the west, so a range leaves the land to its east dry. */
      gboolean sheltered = self->land[tile] && (tile + 1) % self->grid->width != 0;
      shadow = sheltered ? MAX (shadow - 7 / self->scale, self->relief[tile]) : 0;
    }
  return TRUE;
}
