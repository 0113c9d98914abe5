/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "map/rw-map-support.h"
#include "model/rw-check.h"

/* The maps that belong to a mod: each NAME.MAP beside its rules, and each NAME.gnm without one. */

GStrv rw_gn_list_maps (RwMod *mod);
/* Reports the errors and warnings of each map under the mod's rules. */
void rw_gn_check_maps (RwCheck *check);
/* Reports the map at @path if its colours show that it was made for another order of terrains. */
void rw_gn_check_numbering (RwCheck *check, const char *path);
/* Adds each map as a .MAP for the game's own packer, and as our .gnm and .gfx. */
gboolean rw_gn_export_maps (RwMod *mod, RwFileSet *files, RwProgress *progress, GError **error);
/* Adds the picture in the .gnm or .gfx called @name. */
gboolean rw_gn_unpack_map (const char *name, GBytes *bytes, RwFileSet *files, GError **error);
