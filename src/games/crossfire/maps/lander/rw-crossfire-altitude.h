/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/crossfire/maps/lander/rw-crossfire-random.h"
#include "util/rw-progress.h"

#define RW_CROSSFIRE_MIN_SIDE 40

/* What lander's flags -x, -y, -n, -l, -p and -w say. */
typedef struct
{
  int rows;
  int columns;
  int land_passes;
  int land_steps;
  int water_passes;
  int water_steps;
} RwCrossfireShape;

/* Fills @altitudes, row by row. Fails if the settings leave no sea to deepen or pile the ground
 * too high. It leaves @random where the choice of terrain goes on. */
gboolean rw_crossfire_make_altitudes (const RwCrossfireShape *shape, RwCrossfireRandom *random,
                                      gint32 *altitudes, RwProgress *progress, GError **error);
