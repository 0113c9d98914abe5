/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/unciv/maps/generator/rw-unciv-generator.h"
#include "map/rw-map-support.h"
#include "map/rw-scene.h"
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

/* See #RwMapSupport. */
gboolean rw_unciv_replace_cells (RwMod *mod, RwMap *map, RwCellSwap *swap, GError **error);

/* (transfer full): an Unciv map with its regions. A generated map shows those that it was made
 * with, and any other those that it would get if a new game had just generated it. */
RwScene *rw_unciv_scene_new (RwMod *mod, RwMap *map, RwProgress *progress, GError **error);
