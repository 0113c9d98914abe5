/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/unciv/maps/tables/rw-unciv-map-rules.h"

/**
 * RwUncivClimate:
 * @temperatures: (element-type double): the bounds of the rows, rising from -1 to 1
 * @humidities: (element-type double): the bounds of the columns, rising from 0 to 1
 *
 * The plane of temperature and humidity, cut wherever a range of one class of terrains ends. The
 * same terrains fit all over each cell.
 */
typedef struct
{
  RwUncivMapRules *rules;
  RwUncivClass class;
  GArray *temperatures;
  GArray *humidities;
  int n_rows;
  int n_columns;
} RwUncivClimate;

typedef struct
{
  double coldest;
  double warmest;
  double driest;
  double wettest;
} RwUncivClimateCell;

RwUncivClimate *rw_unciv_climate_new (RwUncivMapRules *rules, RwUncivClass class);
void rw_unciv_climate_free (RwUncivClimate *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (RwUncivClimate, rw_unciv_climate_free)

RwUncivClimateCell rw_unciv_climate_get_cell (const RwUncivClimate *self, int row, int column);
/* (transfer container) (element-type RwUncivClimateEntry): the first fitting entry of each terrain.
 * None makes a gap, and several an overlap. */
GPtrArray *rw_unciv_climate_list (const RwUncivClimate *self, int row, int column);

/* Whether every tile needs one of the class, so that a gap is filled by chance. */
gboolean rw_unciv_climate_needs_cover (const RwUncivClimate *self);
/* (transfer full) (element-type RwNote): what happens in one cell, and then a legend. */
GPtrArray *rw_unciv_climate_explain (const RwUncivClimate *self, RwMod *mod, int row, int column);

/* The shares of the plane, from 0 to 1, and the largest cell that is a gap. */
typedef struct
{
  double gaps;
  double overlaps;
  RwUncivClimateCell largest_gap;
} RwUncivClimateSummary;

RwUncivClimateSummary rw_unciv_climate_summarise (const RwUncivClimate *self);
