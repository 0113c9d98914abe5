/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/rw-image.h"

typedef enum
{
  RW_FPGE_WEATHER_DRY,
  RW_FPGE_WEATHER_MUDDY,
  RW_FPGE_WEATHER_FROZEN,
  RW_FPGE_N_WEATHERS,
} RwFpgeWeather;

/* (transfer full) (element-type RwImage): the tile pictures of a TACMAP.SHP, in FPGE's palette. */
GPtrArray *rw_fpge_shp_read (GBytes *bytes, RwFpgeWeather weather, GError **error);
