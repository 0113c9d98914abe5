/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/widgets/rw-item.h"
#include "session/rw-session.h"

/**
 * RwMapList:
 *
 * A mod's maps as a list model of #RwItem, which follows the mod and its folder. An item's id is
 * the map's path. It has a "title", the path as its "subtitle", and the worst "problem" with its
 * "severity".
 *
 * It also holds what the views of those maps share, as properties: "current", the path of the map
 * that the Maps page shows, or NULL; and "brush", the id of the brush, or -1.
 *
 * It emits "file-changed" when another program has changed a file beside the maps.
 */
#define RW_TYPE_MAP_LIST (rw_map_list_get_type ())
G_DECLARE_FINAL_TYPE (RwMapList, rw_map_list, RW, MAP_LIST, GObject)

/* (transfer none): the one list of @session, whose game must have maps. */
RwMapList *rw_map_list_get (RwSession *session);

/* Lists the maps now, rather than after a pause. */
void rw_map_list_refresh (RwMapList *self);
/* The paths of the maps, ending in NULL. */
const char *const *rw_map_list_get_paths (RwMapList *self);

/* (nullable) */
const char *rw_map_list_get_current (RwMapList *self);
void rw_map_list_set_current (RwMapList *self, const char *path);
int rw_map_list_get_brush (RwMapList *self);
void rw_map_list_set_brush (RwMapList *self, int brush);
