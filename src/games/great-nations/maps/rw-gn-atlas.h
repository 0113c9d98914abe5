/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/great-nations/maps/rw-gn-layers.h"
#include "games/great-nations/rules/rw-gn-yields.h"

/* What a terrain is taken for. The game's files say nothing of climate and hold no art, so this is
 * guessed from a terrain's type, its name and, failing that, its yields. The first nine are the
 * manual's lands, in its order. */
typedef enum
{
  RW_GN_LOOK_ARCTIC,
  RW_GN_LOOK_TUNDRA,
  RW_GN_LOOK_FOREST,
  RW_GN_LOOK_JUNGLE,
  RW_GN_LOOK_SWAMP,
  RW_GN_LOOK_GRASSLAND,
  RW_GN_LOOK_PLAINS,
  RW_GN_LOOK_SAVANNAH,
  RW_GN_LOOK_DESERT,
  RW_GN_LOOK_TAIGA,
  RW_GN_LOOK_WASTELAND,
  RW_GN_LOOK_SEA,
  RW_GN_LOOK_LAKE,
  RW_GN_LOOK_SEA_ICE,
  RW_GN_LOOK_HILLS,
  RW_GN_LOOK_MOUNTAINS,
  RW_GN_LOOK_RIVER,
  RW_GN_LOOK_ROAD,
  RW_GN_LOOK_RAILROAD,
  RW_GN_LOOK_FIELDS,
  RW_GN_LOOK_MINE,
  RW_GN_LOOK_STRUCTURE,
  RW_GN_LOOK_TOWN,
  RW_GN_LOOK_VILLAGE,
  RW_GN_LOOK_MINERAL,
  RW_GN_LOOK_FISH,
  RW_GN_LOOK_CROP,
  RW_GN_LOOK_ANIMAL,
  RW_GN_N_LOOKS,
} RwGnLook;

/* What the files in data/great-nations call @look. */
const char *rw_gn_look_get_name (RwGnLook look);

static inline gboolean
rw_gn_look_is_land (RwGnLook look)
{
  return look < RW_GN_LOOK_SEA;
}

/**
 * RwGnTerrain:
 * @position: among all the terrains of the ruleset, as #RwGnYields counts
 * @number: in its stratum
 */
typedef struct
{
  const RwGnLayer *layer;
  guint position;
  RwGnStratum stratum;
  int number;
  RwGnLook look;
  guint32 colour;
} RwGnTerrain;

/**
 * RwGnAtlas:
 * @strata: (element-type RwGnTerrain): by number
 * @by_look: (element-type RwGnTerrain): in the order of the file, but seas from shallow to deep
 *
 * A ruleset's terrains, with the numbers, looks and colours that maps need. It is immutable, and
 * copes with a ruleset's errors.
 */
typedef struct
{
  RwGnYields *yields;
  GPtrArray *strata[RW_GN_N_STRATA];
  GPtrArray *by_look[RW_GN_N_LOOKS];
} RwGnAtlas;

RwGnAtlas *rw_gn_atlas_new (RwMod *mod);
void rw_gn_atlas_free (RwGnAtlas *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (RwGnAtlas, rw_gn_atlas_free)

/* (nullable) */
const RwGnTerrain *rw_gn_atlas_get (const RwGnAtlas *self, int slot);

/* For #RwGameDisplay.get_colour. */
int rw_gn_get_terrain_colour (RwMod *mod, RwEntity *entity);
