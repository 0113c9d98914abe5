/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/crossfire/maps/lander/rw-crossfire-random.h"

/* The sea or the peak that @altitude alone decides, or RW_CROSSFIRE_NOTHING for other land. */
int rw_crossfire_get_fixed_terrain (gint32 altitude);

/* Lander's choice of an archetype for each cell. Fails if it has no sea or peak to start from. */
gboolean rw_crossfire_make_terrain (const gint32 *altitudes, int rows, int columns,
                                    RwCrossfireRandom *random, gint32 *terrain, GError **error);
