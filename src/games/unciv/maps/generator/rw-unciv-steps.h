/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/unciv/maps/generator/rw-unciv-generator.h"
#include "games/unciv/maps/generator/rw-unciv-picks.h"
#include "games/unciv/maps/tables/rw-unciv-conditions.h"

/* The generator's steps, in their order, and what they share. */

/* #RwUncivJob.marks has an array for each #RwUncivResourceType, and then this one. */
#define RW_UNCIV_CITY_STATE_MARKS 3
#define RW_UNCIV_N_MARKS 4

/**
 * RwUncivJob:
 * @plan: (nullable): once there are regions
 * @error: (nullable): set by a step on which the game would fail
 * @marks: how strongly each tile is to be kept free of each thing
 *
 * A map that is being generated.
 */
typedef struct
{
  const RwUncivMapRules *rules;
  const RwUncivMapOptions *options;
  const RwUncivBoard *board;
  RwUncivWorld *world;
  RwUncivPlan *plan;
  RwRandom *random;
  guint8 *marks[RW_UNCIV_N_MARKS];
  GError *error;
} RwUncivJob;

void rw_unciv_make_landmass (RwUncivJob *job);
void rw_unciv_make_climate (RwUncivJob *job);
void rw_unciv_make_elevation (RwUncivJob *job);
void rw_unciv_make_lakes_and_coasts (RwUncivJob *job);
void rw_unciv_make_vegetation (RwUncivJob *job);
void rw_unciv_make_rare_features (RwUncivJob *job);
void rw_unciv_make_ice (RwUncivJob *job);
void rw_unciv_make_rivers (RwUncivJob *job);
void rw_unciv_convert_terrains (RwUncivJob *job);

void rw_unciv_normalise_start (RwUncivJob *job, int start, gboolean major);
void rw_unciv_place_wonders (RwUncivJob *job);
void rw_unciv_assign_luxuries (RwUncivJob *job);
void rw_unciv_place_city_states (RwUncivJob *job);
void rw_unciv_place_luxuries (RwUncivJob *job);
void rw_unciv_place_deposits (RwUncivJob *job);
void rw_unciv_place_bonuses (RwUncivJob *job);

/* What the map editor does in place of regions. */
void rw_unciv_spread_resources (RwUncivJob *job);
void rw_unciv_mirror (RwUncivJob *job);

/* From 0 at the equator to 1 or -1 at the poles. */
double rw_unciv_get_latitude (const RwUncivBoard *board, int tile);
/* Applies the options to a temperature from latitude and noise. */
double rw_unciv_finish_temperature (const RwUncivMapOptions *options, double raw);
/* One of @class that suits the tile's climate, or else any, or RW_UNCIV_NONE if there is none. */
int rw_unciv_pick_by_climate (RwUncivJob *job, RwUncivClass class, int tile);
/* Whether a tile meets the uniques that say where @terrain may be put. */
gboolean rw_unciv_suits_placement (const RwUncivWorld *world, int tile,
                                   const RwUncivTerrain *terrain);

/* Resources */

/* How far around each placed resource the tiles are marked. The radius is picked by chance from
 * this range, and a negative one makes no marks. */
typedef struct
{
  int least;
  int most;
} RwUncivSpacing;

#define RW_UNCIV_UNSPACED ((RwUncivSpacing){ -1, -1 })

/* Whether @resource may be put on a tile, which must have none yet. */
gboolean rw_unciv_allows_resource (const RwUncivWorld *world, int tile, int resource);
gboolean rw_unciv_blocks_resources (const RwUncivWorld *world, int tile, int terrain);
void rw_unciv_mark (RwUncivJob *job, int marks, int tile, int radius);
void rw_unciv_mark_start (RwUncivJob *job, int tile, gboolean major);
/* The amount of a strategic resource, and 0 for any other. */
int rw_unciv_get_deposit (const RwUncivWorld *world, int tile, int resource, gboolean major,
                          RwUncivAbundance abundance);
void rw_unciv_put_resource (RwUncivJob *job, int tile, int resource, gboolean major,
                            RwUncivSpacing spacing);
/* Walks @tiles and puts up to @count copies on the share @rate of those that can take one. Returns
 * how many it put. */
int rw_unciv_scatter (RwUncivJob *job, int resource, int count, GArray *tiles, double rate,
                      RwUncivSpacing spacing);
/* Puts one copy of the first of @resources that fits somewhere on @tiles, and returns that one. */
int rw_unciv_put_first (RwUncivJob *job, GArray *resources, GArray *tiles);
/* (transfer full): the tiles from @first to @last steps away, in any order. */
GArray *rw_unciv_shuffle_rings (RwUncivJob *job, int centre, int first, int last);
/* (transfer full): the resources of @type. */
GArray *rw_unciv_list_resources (const RwUncivMapRules *rules, RwUncivResourceType type);
