/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "map/rw-map-support.h"
#include "rw-test.h"

/* Where Debian's crossfire-maps puts the game's own world. */
#define REAL_WORLD "/usr/share/games/crossfire/maps/world"
#define SMALL_ISLAND                                                                               \
  "width=150 height=100 land_passes=30 land_steps=1500 water_passes=10 water_steps=400"

/* Marks the test as skipped if it is not installed. */
gboolean has_real_world (void);
/* (transfer full): a mod with no maps. */
RwMod *open_empty (void);
/* (transfer full): @settings are KEY=VALUE pairs. */
RwMap *generate (const char *generator, const char *settings);
