/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/maps/rw-map-view.h"
#include "map/rw-mod-maps.h"

/* The ways in which the map that a view shows gets into files. The view must have a scene. */

/* Asks for a file name, adds @map to the mod, and shows it on the Maps page. */
void rw_map_keep (RwMapView *view, RwMap *map, const char *heading);
/* Asks for a format and a place. @name is offered, without its extension. */
void rw_map_export (RwMapView *view, const char *name);
/* Asks for a place, and writes the drawing of the current layer there. */
void rw_map_save_picture (RwMapView *view, const char *name);
/* Asks for a display name, and packs the map at @path: one of the mod's if that is relative. */
void rw_map_pack (RwMapView *view, const char *path);

/* Finds the map at @path, which is one of the files of @mod if it is relative. */
gboolean rw_map_locate (RwMapFile *file, RwMod *mod, const char *path, GError **error);
