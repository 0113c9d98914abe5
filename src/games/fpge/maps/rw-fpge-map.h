/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/fpge/maps/rw-fpge-tools.h"
#include "map/rw-map-support.h"

/* A Panzer General map: an #RwMap with these six layers, in a pair of files. */

#define RW_FPGE_LAYER_TILES "tiles"
#define RW_FPGE_LAYER_TERRAIN "terrain"
#define RW_FPGE_LAYER_NAMES "names"
#define RW_FPGE_LAYER_ROADS "roads"
#define RW_FPGE_LAYER_OWNERS "owners"
#define RW_FPGE_LAYER_SIDES "sides"
/* The data that names the directory on disk, if the map was read from one. */
#define RW_FPGE_DATA_DIRECTORY "directory"

/* The values of the layer of sides. */
enum
{
  RW_FPGE_AXIS = 0,
  RW_FPGE_ALLIED = 1,
  RW_FPGE_NEUTRAL = 3
};

/* (transfer full): a map of clear land. */
RwMap *rw_fpge_map_new (int width, int height, GError **error);
/* The tile layer of @map, ready for the tools. */
RwFpgeJob rw_fpge_map_start_job (RwMap *map, const RwFpgeTiles *tiles, gint64 seed);
/* (transfer none) (nullable): the MAPNAMES.STR that lay beside the map, or else the mod's. */
GBytes *rw_fpge_map_get_names (RwMap *map, RwMod *mod);

/* Whether @path is that of a SET, an STM or the names that go with them. */
gboolean rw_fpge_is_map_file (const char *path);
gboolean rw_fpge_map_probe (const char *path, GBytes *head);
/* (transfer full): the paths of the mod's SET files. */
GStrv rw_fpge_list_maps (RwMod *mod);
RwMap *rw_fpge_map_read (RwMod *mod, RwFolder *folder, const char *path, RwProgress *progress,
                         GError **error);
gboolean rw_fpge_map_write (RwMap *map, const char *path, RwFileSet *files, GPtrArray *notes,
                            GError **error);
gboolean rw_fpge_map_patch (RwEdit *edit, RwMap *map, const char *path, const GArray *cells,
                            GBytes **index);
void rw_fpge_map_share_names (RwMod *mod, RwMap *map, RwFolder *folder, const char *path,
                              RwFileSet *files, GPtrArray *notes);
/* Adds notes on what is odd about the files that @map was read from, or would be written to. */
void rw_fpge_map_check_files (RwMap *map, GPtrArray *notes);
