/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "map/rw-scene.h"

/* (transfer full): an Unciv map with its regions. A generated map shows those that it was made
 * with, and any other those that it would get if a new game had just generated it. */
RwScene *rw_unciv_scene_new (RwMod *mod, RwMap *map, RwProgress *progress, GError **error);
