/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* A terrain goes by its TilesetIndex. Names and classes are those of the stock game, and any other
 * terrain counts as land. */

/* Above this, a terrain's filler would have no room in the game's table of tiles. */
#define RW_CTP2_TERRAINS 30

enum
{
  RW_CTP2_PLAINS = 1,
  RW_CTP2_TUNDRA,
  RW_CTP2_GLACIER,
  RW_CTP2_GRASSLAND,
  RW_CTP2_DESERT,
  RW_CTP2_SWAMP,
  RW_CTP2_JUNGLE,
  RW_CTP2_MOUNTAIN,
  RW_CTP2_HILL,
  RW_CTP2_SHALLOW,
  RW_CTP2_DEEP,
  RW_CTP2_VOLCANO,
  RW_CTP2_BEACH,
  RW_CTP2_SHELF,
  RW_CTP2_TRENCH,
  RW_CTP2_RIFT,
  RW_CTP2_DEAD,
  RW_CTP2_BROWN_HILL,
  RW_CTP2_BROWN_MOUNTAIN,
  RW_CTP2_WHITE_HILL,
  RW_CTP2_WHITE_MOUNTAIN,
  RW_CTP2_FOREST,
  RW_CTP2_KELP,
  RW_CTP2_REEF,
  RW_CTP2_SPECIAL_1,
  RW_CTP2_SPECIAL_2,
};

/* The wildcards of a rule. */
enum
{
  RW_CTP2_ANYTHING = -1,
  RW_CTP2_ANY_LAND = -2,
  RW_CTP2_ANY_WATER = -3,
  RW_CTP2_ANY_DEEP = -4,
  RW_CTP2_ANY_SHALLOW = -5,
  RW_CTP2_ANY_SHELF = -6,
  RW_CTP2_OTHER = -7,
  RW_CTP2_OTHER_LAND = -8,
  RW_CTP2_OTHER_WATER = -9,
};

/* A bit for each terrain. */
typedef guint32 RwCtp2Terrains;

#define RW_CTP2_ALL_TERRAINS ((RwCtp2Terrains) (1u << RW_CTP2_TERRAINS) - 1)
#define RW_CTP2_STOCK_TERRAINS ((RwCtp2Terrains) 0x07fffffe)

/* The terrains that a rule's cell with this @value matches, around the terrain @centre. */
RwCtp2Terrains rw_ctp2_cell_get_matches (int value, int centre);
gboolean rw_ctp2_terrain_is (int terrain, int value);
/* The terrain at a place in terrain.txt, which is how variations name it. */
int rw_ctp2_terrain_from_record (int record);
/* The terrain that a tile is meant for. A few stock tiles have their terrain's place in terrain.txt
 * as their @terrain, but IDs that follow the custom. */
int rw_ctp2_terrain_of_tile (int id, int terrain);
/* (transfer full): the name of a terrain or a wildcard. */
char *rw_ctp2_terrain_dup_name (int value);

static inline int
rw_ctp2_terrain_get_filler (int terrain)
{
  return terrain * 100 + 99;
}
