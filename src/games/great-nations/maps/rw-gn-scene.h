/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "map/rw-scene.h"
#include "util/rw-progress.h"

/* A Great Nations map with its terrains drawn, or one of their yields as a heat map. */
#define RW_TYPE_GN_SCENE (rw_gn_scene_get_type ())
G_DECLARE_FINAL_TYPE (RwGnScene, rw_gn_scene, RW, GN_SCENE, RwScene)

RwScene *rw_gn_scene_new (RwMod *mod, RwMap *map, RwProgress *progress, GError **error);
