/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/unciv/maps/rw-unciv-climate.h"
#include <gtk/gtk.h>

/**
 * RwUncivClimateChart:
 *
 * Draws temperature against humidity, with the terrains of each cell. The pointer and the arrow
 * keys select a cell, and it then emits "selected".
 */
#define RW_TYPE_UNCIV_CLIMATE_CHART (rw_unciv_climate_chart_get_type ())
G_DECLARE_FINAL_TYPE (RwUncivClimateChart, rw_unciv_climate_chart, RW, UNCIV_CLIMATE_CHART,
                      GtkDrawingArea)

/* Takes @climate. The selection stays at the same temperature and humidity. */
void rw_unciv_climate_chart_set_climate (RwUncivClimateChart *self, RwUncivClimate *climate);
/* (nullable) */
const RwUncivClimate *rw_unciv_climate_chart_get_climate (RwUncivClimateChart *self);
void rw_unciv_climate_chart_get_selected (RwUncivClimateChart *self, int *row, int *column);
