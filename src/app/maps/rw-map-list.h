/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "session/rw-session.h"
#include <adwaita.h>

/**
 * RwMapList:
 *
 * A mod's maps by name, with thumbnails and their worst problems. It follows the mod and its
 * folder.
 *
 * Signals: "chosen" with a map's path; "refreshed" when its maps have been listed anew; and
 * "file-changed" when another program has changed a file beside them.
 */
#define RW_TYPE_MAP_LIST (rw_map_list_get_type ())
G_DECLARE_FINAL_TYPE (RwMapList, rw_map_list, RW, MAP_LIST, AdwBin)

/* Call this once. */
void rw_map_list_set_session (RwMapList *self, RwSession *session);
/* Lists the maps now, rather than after a pause. */
void rw_map_list_refresh (RwMapList *self);
/* The paths of the maps, ending in NULL. */
const char *const *rw_map_list_get_paths (RwMapList *self);
/* Selects the row of @path (nullable) if there is one, without a signal. */
void rw_map_list_select (RwMapList *self, const char *path);
