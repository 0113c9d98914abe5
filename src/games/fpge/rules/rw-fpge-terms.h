/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* The game's vocabularies: filter groups, terrain types, names and nations. */

#define RW_FPGE_N_BUILT_IN 237
#define RW_FPGE_MAX_TILES 8192
#define RW_FPGE_N_TERRAINS 40
#define RW_FPGE_N_RANDOM_GROUPS 6
#define RW_FPGE_N_NATIONS 24

/* Tiles that have a part in sketches. The last three are markers, with no art or attributes. */
enum
{
  RW_FPGE_TILE_SEA = 73,
  RW_FPGE_TILE_CITY = 126,
  RW_FPGE_TILE_CLEAR = 129,
  RW_FPGE_TILE_FOREST = 138,
  RW_FPGE_MARKER_ROAD = 8195,
  RW_FPGE_MARKER_RIVER = 8196,
  RW_FPGE_MARKER_BOTH = 8197,
};

/* The terrain types that the code singles out. */
enum
{
  RW_FPGE_TERRAIN_ROAD = 2,
  RW_FPGE_TERRAIN_COAST = 4,
  RW_FPGE_TERRAIN_OCEAN = 7,
  RW_FPGE_TERRAIN_RIVER_END = 9,
  RW_FPGE_TERRAIN_RIVER = 10,
  RW_FPGE_TERRAIN_BRIDGE = 11,
};

typedef enum
{
  RW_FPGE_GROUP_NONE,
  RW_FPGE_GROUP_COAST,
  RW_FPGE_GROUP_CITY,
  RW_FPGE_GROUP_MOUNTAINS,
  RW_FPGE_GROUP_CLEAR,
  RW_FPGE_GROUP_DESERT,
  RW_FPGE_GROUP_ROAD,
  RW_FPGE_GROUP_RIVER,
  RW_FPGE_GROUP_SWAMP,
  RW_FPGE_GROUP_FOREST,
  RW_FPGE_GROUP_FORT,
  RW_FPGE_GROUP_BOCAGE,
  RW_FPGE_GROUP_ESCARPMENT,
} RwFpgeGroup;

#define RW_FPGE_N_GROUPS 12
#define RW_FPGE_ALL_GROUPS 0xfffu
#define RW_FPGE_GROUP_BIT(group) (1u << ((group) -1))

/* What several terrain types have in common: 12 to 18, 31 and 32 are all Mountain. */
typedef enum
{
  RW_FPGE_LAND_CLEAR,
  RW_FPGE_LAND_COAST,
  RW_FPGE_LAND_OCEAN,
  RW_FPGE_LAND_PORT,
  RW_FPGE_LAND_RIVER,
  RW_FPGE_LAND_MOUNTAIN,
  RW_FPGE_LAND_AIRFIELD,
  RW_FPGE_LAND_SWAMP,
  RW_FPGE_LAND_CITY,
  RW_FPGE_LAND_ROUGH,
  RW_FPGE_LAND_FOREST,
  RW_FPGE_LAND_DESERT,
  RW_FPGE_LAND_FORTIFICATION,
  RW_FPGE_LAND_BOCAGE,
  RW_FPGE_LAND_ROUGH_DESERT,
  RW_FPGE_LAND_ESCARPMENT,
  RW_FPGE_LAND_UNKNOWN,
  RW_FPGE_N_LANDS,
} RwFpgeLand;

static inline gboolean
rw_fpge_is_marker (int id)
{
  return id >= RW_FPGE_MARKER_ROAD && id <= RW_FPGE_MARKER_BOTH;
}

static inline gboolean
rw_fpge_filter_has (guint filter, int group)
{
  return group >= 1 && group <= RW_FPGE_N_GROUPS && (filter & RW_FPGE_GROUP_BIT (group)) != 0;
}

static inline gboolean
rw_fpge_filter_has_several (guint filter)
{
  return (filter & (filter - 1)) != 0;
}

/* The group that a row's filter and default group put its tile in. */
RwFpgeGroup rw_fpge_primary_group (guint filter, int default_group);
const char *rw_fpge_group_get_label (int group);
/* (transfer full): the labels of a filter's groups. */
char *rw_fpge_filter_describe (guint filter);

/* Any number outside the terrain types is RW_FPGE_LAND_UNKNOWN. */
RwFpgeLand rw_fpge_terrain_get_land (int terrain);
/* Whether ships, rather than land units, move on it. */
gboolean rw_fpge_terrain_is_sea (int terrain);
const char *rw_fpge_land_get_label (RwFpgeLand land);
guint32 rw_fpge_land_get_colour (RwFpgeLand land);
/* The generic name that goes with it. */
int rw_fpge_land_get_name (RwFpgeLand land);

/* (nullable): the text of a generic name, or NULL for the ID of a proper one. */
const char *rw_fpge_generic_name (int id);
/* (nullable): NULL for 0, which is nobody, and for a number that is no nation's. */
const char *rw_fpge_nation_get_label (int nation);
const char *rw_fpge_marker_get_label (int marker);
/* (transfer full): what to call a tile or a marker, as in “73 Ocean”. */
char *rw_fpge_tile_dup_label (int id, int terrain);
