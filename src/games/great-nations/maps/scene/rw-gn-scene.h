/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "map/rw-scene.h"
#include "util/rw-progress.h"

/* A Great Nations map with its terrains drawn, or one of their yields as a heat map. */
RwScene *rw_gn_scene_new (RwMod *mod, RwMap *map, RwProgress *progress, GError **error);
