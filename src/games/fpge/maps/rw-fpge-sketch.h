/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/fpge/maps/rw-fpge-map.h"

/**
 * RwFpgeSketch:
 * @sea: like @forest, a share of the map in percent
 * @scale: about how many hexes a bay or a peninsula is across
 * @city_spacing: in hexes, or 0 for no cities
 * @rivers: how many to try for on 1000 hexes
 */
typedef struct
{
  int width;
  int height;
  int sea;
  int forest;
  int scale;
  int city_spacing;
  int rivers;
  gboolean roads;
} RwFpgeSketch;

/* (transfer full): a map of sea, land, woods, cities and markers, as one would paint it. */
RwMap *rw_fpge_sketch_generate (const RwFpgeSketch *sketch, gint64 seed, RwProgress *progress,
                                GError **error);
