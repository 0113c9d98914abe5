/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/unciv/maps/rw-unciv-map-packing.h"
#include "games/unciv/maps/rw-unciv-map.h"
#include "games/unciv/rules/rw-unciv-dialect.h"
#include "map/rw-map-support.h"

/* The game's map files. Writing changes only the tiles and starts that were painted, so whatever
 * else a file holds survives. */

/* A starting location. Its @tile is -1 if it lies off the map. */
typedef struct
{
  const RwNode *node;
  const char *nation;
  RwUncivHex hex;
  int tile;
} RwUncivStoredStart;

/**
 * RwUncivMapSource:
 * @original: the map as it was read
 * @tiles: the list of tiles, in the order of the board
 * @starts: (element-type RwUncivStoredStart)
 *
 * The file that a map was read from.
 */
typedef struct
{
  GBytes *bytes;
  RwUncivPacking packing;
  GString *json;
  RwParser parser;
  const RwNode *root;
  const RwNode *tiles;
  GArray *starts;
  RwMap *original;
} RwUncivMapSource;

/* In the order of the bits of #RwUncivTile.rivers. */
extern const char *const rw_unciv_river_keys[3];

/* (nullable): NULL for a generated map. */
const RwUncivMapSource *rw_unciv_map_get_source (RwMap *map);

/* (transfer full): @name (nullable) serves if the map has none of its own. */
RwMap *rw_unciv_map_file_parse (GBytes *bytes, const char *name, GError **error);

/* The methods of #RwMapFormat. */
gboolean rw_unciv_map_file_probe (const char *path, GBytes *head);
RwMap *rw_unciv_map_file_read (RwMod *mod, RwFolder *folder, const char *path, RwProgress *progress,
                               GError **error);
gboolean rw_unciv_map_file_write (RwMod *mod, RwMap *map, const char *path,
                                  const RwValue *parameters, RwFileSet *files, GPtrArray *notes,
                                  GError **error);

/* See #RwMapSupport. The middle stays in place, and the file keeps all else that it holds. */
RwMap *rw_unciv_map_resize (RwMod *mod, RwMap *map, int width, int height, GError **error);
