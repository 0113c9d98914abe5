/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "map/rw-scene.h"

/* Adds a map's problems under the rules of @mod. An error is one that keeps the game from starting
 * on it. */
void rw_unciv_map_check (RwMod *mod, RwMap *map, GPtrArray *notes);
