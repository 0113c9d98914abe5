/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/unciv/maps/generator/rw-unciv-generator.h"
#include "map/rw-map-support.h"
#include "model/rw-check.h"

/* What Unciv's maps offer to the rest of the program. */

#define RW_UNCIV_MAPS_DIRECTORY "maps"

extern const RwMapSupport rw_unciv_maps;

/* Reports what in the rules would spoil a generated map, and what is wrong with the map files. */
void rw_unciv_check_maps (RwCheck *check);

/* (transfer full): the paths of the mod's map files. */
GStrv rw_unciv_list_maps (RwMod *mod);

/* What a map was generated from. */
typedef struct
{
  RwUncivMapOptions options;
  gint64 seed;
} RwUncivMapOrigin;

/* (nullable): NULL for a map that was read from a file. */
const RwUncivMapOrigin *rw_unciv_map_get_origin (RwMap *map);
/* (transfer full): the finished map, with a starting location for each nation. */
RwMap *rw_unciv_generation_to_map (const RwUncivGeneration *generation);
