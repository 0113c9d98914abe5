/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "map/rw-scene.h"

/* (transfer full): a world in relief, lit from the north-west. */
RwScene *rw_crossfire_scene_new (RwMod *mod, RwMap *map, RwProgress *progress, GError **error);
