/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/maps/rw-map-view.h"
#include <adwaita.h>

/**
 * RwMapInspector:
 *
 * What a view's scene has to say: of the current cell, of its problems, and its legend.
 */
#define RW_TYPE_MAP_INSPECTOR (rw_map_inspector_get_type ())
G_DECLARE_FINAL_TYPE (RwMapInspector, rw_map_inspector, RW, MAP_INSPECTOR, AdwBin)

/* Call this once. @view must outlive it. */
void rw_map_inspector_set_view (RwMapInspector *self, RwMapView *view);
