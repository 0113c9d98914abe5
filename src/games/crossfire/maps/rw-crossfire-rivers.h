/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "map/rw-map.h"
#include "util/rw-progress.h"

/**
 * RwCrossfireWaters:
 * @springs: for every 10,000 cells of land that get a metre of rain
 * @largest_lake: in cells
 */
typedef struct
{
  int springs;
  int largest_lake;
} RwCrossfireWaters;

/* Covers a map that has altitudes and rainfall with rivers and lakes. No altitude changes. */
gboolean rw_crossfire_add_rivers (RwMap *map, const RwCrossfireWaters *waters, gint64 seed,
                                  RwProgress *progress, GError **error);
