/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "map/rw-scene.h"

#define RW_TYPE_CROSSFIRE_SCENE (rw_crossfire_scene_get_type ())
G_DECLARE_FINAL_TYPE (RwCrossfireScene, rw_crossfire_scene, RW, CROSSFIRE_SCENE, RwScene)

/* (transfer full): a world in relief, lit from the north-west. */
RwScene *rw_crossfire_scene_new (RwMod *mod, RwMap *map, RwProgress *progress, GError **error);
