/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "map/rw-map.h"

/**
 * RwCrossfireClimate:
 * @wind: the side that it blows from: north, east, south or west
 * @rainfall: millimetres a year on level land by the windward coast
 * @prairies: the flattest percent of the highlands, which become grass
 */
typedef struct
{
  RwDirection wind;
  int rainfall;
  int prairies;
} RwCrossfireClimate;

/* Gives a map with altitudes its rainfall, and the terrain that follows from the two. */
void rw_crossfire_apply_climate (RwMap *map, const RwCrossfireClimate *climate);
