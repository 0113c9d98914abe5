/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/crossfire/maps/rw-crossfire-generators.h"
#include "games/crossfire/maps/lander/rw-crossfire-altitude.h"
#include "games/crossfire/maps/lander/rw-crossfire-terrain.h"
#include "games/crossfire/maps/rw-crossfire-climate.h"
#include "games/crossfire/maps/rw-crossfire-rivers.h"
#include "games/crossfire/maps/rw-crossfire-source.h"
#include <glib/gi18n.h>

static int
get_number (const RwValue *parameters, const char *id)
{
  return (int) rw_value_get_integer (parameters, id);
}

/* Lander's seeds have 32 bits, so only those of @seed count. */
static RwMap *
raise_altitudes (const RwValue *parameters, gint64 seed, RwCrossfireRandom *random,
                 RwProgress *progress, GError **error)
{
  RwCrossfireShape shape = {
    .rows = get_number (parameters, "height"),
    .columns = get_number (parameters, "width"),
    .land_passes = get_number (parameters, "land_passes"),
    .land_steps = get_number (parameters, "land_steps"),
    .water_passes = get_number (parameters, "water_passes"),
    .water_steps = get_number (parameters, "water_steps"),
  };
  g_autoptr (RwMap) map = rw_crossfire_map_new (shape.rows, shape.columns, error);
  gint32 *altitudes = map != NULL ? rw_map_try_add_layer (map, RW_CROSSFIRE_ALTITUDE, error) : NULL;

  rw_crossfire_random_init (random, (gint32) seed, NULL);
  if (altitudes == NULL
      || !rw_crossfire_make_altitudes (&shape, random, altitudes, progress, error))
    return NULL;
  return g_steal_pointer (&map);
}

static RwMap *
generate_lander (RwMod *mod, const RwValue *parameters, gint64 seed, RwProgress *progress,
                 GError **error)
{
  RwCrossfireRandom random;
  g_autoptr (RwMap) map = raise_altitudes (parameters, seed, &random, progress, error);

  if (map == NULL)
    return NULL;

  const RwGrid *grid = rw_map_get_grid (map);
  gint32 *terrains = rw_map_try_add_layer (map, RW_CROSSFIRE_TERRAIN, error);

  if (terrains == NULL
      || !rw_crossfire_make_terrain (rw_map_get_layer (map, RW_CROSSFIRE_ALTITUDE), grid->height,
                                     grid->width, &random, terrains, error))
    return NULL;
  return g_steal_pointer (&map);
}

static RwMap *
generate_rivers (RwMod *mod, const RwValue *parameters, gint64 seed, RwProgress *progress,
                 GError **error)
{
  const char *side = rw_value_get_text (parameters, "wind");
  RwDirection wind = g_str_equal (side, "north")   ? RW_NORTH
                     : g_str_equal (side, "east")  ? RW_EAST
                     : g_str_equal (side, "south") ? RW_SOUTH
                                                   : RW_WEST;
  RwCrossfireClimate climate = { wind, get_number (parameters, "rainfall"),
                                 get_number (parameters, "prairies") };

  RwCrossfireRandom random;
  g_autoptr (RwMap) map = raise_altitudes (parameters, seed, &random, progress, error);

  if (map == NULL)
    return NULL;

  rw_crossfire_apply_climate (map, &climate);
  return rw_crossfire_add_rivers (map, get_number (parameters, "springs"),
                                  get_number (parameters, "largest_lake"), seed, progress, error)
             ? g_steal_pointer (&map)
             : NULL;
}

static const RwPreset presets[] = {
  { N_ ("Crossfire’s own world"), "width=1500 height=1500 seed=1007623715 land_passes=170 "
                                  "land_steps=200000 water_passes=300 water_steps=40000" },
  { N_ ("Continent"),
    "width=500 height=500 land_passes=100 land_steps=16000 water_passes=60 water_steps=6000" },
  { N_ ("Island"),
    "width=200 height=200 land_passes=60 land_steps=2000 water_passes=30 water_steps=600" },
  { N_ ("The original’s defaults"),
    "width=500 height=500 land_passes=40 land_steps=300000 water_passes=50 water_steps=50000" },
  { 0 },
};

const RwGenerator rw_crossfire_generators[] = {
  {
      .id = "lander",
      .label = N_ ("Lander"),
      .description = N_ ("The generator that made Crossfire’s world, with the same results"),
      .parameters = "lander",
      .presets = presets,
      .slow = TRUE,
      .generate = generate_lander,
      .has_altitudes = TRUE,
  },
  {
      .id = "rivers",
      .label = N_ ("Lander with rivers"),
      .description =
          N_ ("Lander’s altitudes with rainfall, rivers, mountain lakes and high prairies"),
      .parameters = "rivers",
      .presets = presets,
      .slow = TRUE,
      .generate = generate_rivers,
      .has_altitudes = TRUE,
  },
  { 0 },
};
