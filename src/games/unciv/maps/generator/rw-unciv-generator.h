/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/unciv/maps/regions/rw-unciv-regions.h"
#include "games/unciv/maps/rw-unciv-map-options.h"

/**
 * RwUncivGeneration:
 * @land: the map as the regions saw it, before starts were improved and anything was placed
 * @world: the finished map
 * @plan: (nullable): its regions, unless it was made as the game's editor makes maps
 */
typedef struct
{
  RwUncivWorld *land;
  RwUncivWorld *world;
  RwUncivPlan *plan;
} RwUncivGeneration;

/* (transfer full): makes a map by the game's method, though not from the game's random numbers.
 * Where the game would fail, the error names the cause. Any thread may call it. */
RwUncivGeneration *rw_unciv_generate (RwUncivMapRules *rules, const RwUncivMapOptions *options,
                                      gint64 seed, RwProgress *progress, GError **error);
void rw_unciv_generation_free (RwUncivGeneration *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (RwUncivGeneration, rw_unciv_generation_free)
