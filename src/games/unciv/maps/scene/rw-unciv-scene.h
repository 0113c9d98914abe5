/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "map/rw-scene.h"

/**
 * RwUncivScene:
 *
 * An Unciv map with its regions. A generated map shows those that it was made with, and any other
 * those that it would get if a new game had just generated it.
 */
#define RW_TYPE_UNCIV_SCENE (rw_unciv_scene_get_type ())
G_DECLARE_FINAL_TYPE (RwUncivScene, rw_unciv_scene, RW, UNCIV_SCENE, RwScene)

/* (transfer full) */
RwScene *rw_unciv_scene_new (RwMod *mod, RwMap *map, RwProgress *progress, GError **error);
