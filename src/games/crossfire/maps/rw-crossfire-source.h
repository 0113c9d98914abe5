/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/crossfire/maps/rw-crossfire-printer.h"
#include "games/crossfire/rules/rw-crossfire-scanner.h"
#include "io/rw-folder.h"
#include "map/rw-map.h"
#include "model/rw-mod.h"
#include "util/rw-progress.h"

/* A map's layers. Altitude is in feet, rainfall in millimetres a year, and flow is 1 more than the
 * #RwDirection in which a river runs. The others hold archetypes: the cover is a river or a lake,
 * and the object whatever else is on top. */
#define RW_CROSSFIRE_ALTITUDE "altitude"
#define RW_CROSSFIRE_TERRAIN "terrain"
#define RW_CROSSFIRE_COVER "cover"
#define RW_CROSSFIRE_OBJECT "object"
#define RW_CROSSFIRE_RAINFALL "rainfall"
#define RW_CROSSFIRE_FLOW "flow"

/* (transfer full): a map with no layers yet. */
RwMap *rw_crossfire_map_new (int rows, int columns, GError **error);

/* The layers of @map, for printing as files from @first on. */
RwCrossfireWorld rw_crossfire_map_to_world (RwMap *map, RwCrossfireTile first);

/* @fingerprint is that of its cells in the layers, as they were read. */
typedef struct
{
  RwCrossfireTile tile;
  GBytes *bytes;
  guint64 fingerprint;
} RwCrossfireFile;

/**
 * RwCrossfireSource:
 * @first: the numbers at the map's north-western corner
 * @files: (element-type RwCrossfireFile)
 * @removed: (element-type RwCrossfireTile): the files that resizing has cut off
 *
 * The files that a map was read from. They hold far more than its layers do.
 */
typedef struct
{
  char *directory;
  RwCrossfireTile first;
  GArray *files;
  GArray *removed;
} RwCrossfireSource;

/* (nullable): NULL for a generated map. */
const RwCrossfireSource *rw_crossfire_map_get_source (RwMap *map);
/* (transfer none): gives @map a source that has no files yet. */
RwCrossfireSource *rw_crossfire_map_add_source (RwMap *map, const char *directory,
                                                RwCrossfireTile first);
/* Whether a map that was read reaches as far as the file @tile, which need not exist. */
gboolean rw_crossfire_map_contains (RwMap *map, RwCrossfireTile tile);
/* Where cell number @cell of the file @tile is in the layers of a map that was read. */
gsize rw_crossfire_map_locate (RwMap *map, RwCrossfireTile tile, int cell);

guint64 rw_crossfire_map_take_fingerprint (RwMap *map, RwCrossfireTile tile);

/* (transfer full): the paths of the map files in @directory, which is "" for the top. */
GStrv rw_crossfire_list_tiles (RwFolder *folder, const char *directory);
/* (transfer full): all map files in @directory as one map. It shares the memory of those that @mod
 * (nullable) has open. */
RwMap *rw_crossfire_read_world (RwMod *mod, RwFolder *folder, const char *directory,
                                RwProgress *progress, GError **error);
