/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/unciv/maps/rw-unciv-board.h"
#include "games/unciv/maps/tables/rw-unciv-map-rules.h"

/* The schema's records of the two generators' parameters. */
#define RW_UNCIV_NEW_GAME_RECORD "new-game-map"
#define RW_UNCIV_EDITOR_RECORD "editor-map"

typedef enum
{
  RW_UNCIV_PANGAEA,
  RW_UNCIV_PERLIN,
  RW_UNCIV_INNER_SEA,
  RW_UNCIV_TWO_CONTINENTS,
  RW_UNCIV_CONTINENT_AND_ISLANDS,
  RW_UNCIV_THREE_CONTINENTS,
  RW_UNCIV_FOUR_CORNERS,
  RW_UNCIV_ARCHIPELAGO,
  RW_UNCIV_SMALL_CONTINENTS,
  RW_UNCIV_FRACTAL,
  RW_UNCIV_LAKES,
  RW_UNCIV_SPIRAL,
  RW_UNCIV_BOREAL,
  RW_UNCIV_EMPTY,
} RwUncivMapType;

/* The game's names for them, ending in NULL. */
extern const char *const rw_unciv_map_type_names[];

typedef enum
{
  RW_UNCIV_MIRROR_NONE,
  RW_UNCIV_MIRROR_LEFT_RIGHT,
  RW_UNCIV_MIRROR_TOP_BOTTOM,
  RW_UNCIV_MIRROR_FOUR_WAY,
  RW_UNCIV_MIRROR_AROUND_CENTRE,
} RwUncivMirroring;

/**
 * RwUncivMapOptions:
 * @n_players: 0 for a map as the game's editor makes it, which has no regions
 * @nations: (nullable): the nations that take part in any case
 *
 * The settings of the game's screens for a new map.
 */
typedef struct
{
  RwUncivMapType type;
  RwUncivExtent extent;
  int n_players;
  int n_city_states;
  GStrv nations;
  double water_threshold;
  double elevation_exponent;
  double temperature_intensity;
  double temperature_shift;
  int biome_size;
  int coast_extension;
  double vegetation_richness;
  double rare_richness;
  double resource_richness;
  RwUncivAbundance abundance;
  RwUncivMirroring mirroring;
  gboolean strategic_balance;
  gboolean legendary_start;
  gboolean no_start_bias;
  gboolean no_ruins;
  gboolean no_wonders;
} RwUncivMapOptions;

/* Reads a record of either generator's parameters. Fails for a size that the game refuses. */
gboolean rw_unciv_map_options_init (RwUncivMapOptions *self, const RwValue *parameters,
                                    GError **error);
void rw_unciv_map_options_clear (RwUncivMapOptions *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (RwUncivMapOptions, rw_unciv_map_options_clear)

/* Fails for the one map type that gets no regions. */
gboolean rw_unciv_map_options_verify_regions (const RwUncivMapOptions *self, GError **error);

/* Sets the numbers of the standard size @name. Returns FALSE if there is none. */
gboolean rw_unciv_extent_set_size (RwUncivExtent *extent, const char *name);

/* Sets a custom size: a rectangle goes by its sides, and other shapes by @radius. Fails for a size
 * that the game refuses. */
gboolean rw_unciv_extent_set_custom_size (RwUncivExtent *extent, int width, int height, int radius,
                                          GError **error);
