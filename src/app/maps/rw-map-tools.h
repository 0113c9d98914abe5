/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/maps/rw-map-view.h"
#include "map/rw-map-support.h"
#include <adwaita.h>

/**
 * RwMapTools:
 *
 * A game's map tools with their parameters. It emits "apply" with an #RwMapTool, its parameters and
 * a seed.
 */
#define RW_TYPE_MAP_TOOLS (rw_map_tools_get_type ())
G_DECLARE_FINAL_TYPE (RwMapTools, rw_map_tools, RW, MAP_TOOLS, AdwBin)

/* Call this once, if the game has tools. @view must outlive it. */
void rw_map_tools_set_view (RwMapTools *self, RwMapView *view);
/* Shows what the last tool could not do. @notes may be NULL. */
void rw_map_tools_set_notes (RwMapTools *self, GPtrArray *notes);
