/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "map/rw-map.h"
#include "util/rw-progress.h"

/* Covers a map that has altitudes and rainfall with rivers and lakes. No altitude changes. There
 * are @springs for every 10,000 cells of land that get a metre of rain, and @largest_lake is in
 * cells. */
gboolean rw_crossfire_add_rivers (RwMap *map, int springs, int largest_lake, gint64 seed,
                                  RwProgress *progress, GError **error);
