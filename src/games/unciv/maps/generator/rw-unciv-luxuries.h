/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/unciv/maps/tables/rw-unciv-map-rules.h"

/* The numbers behind the luxuries of a new game. */

/* Whether a region, the city-states or chance may be given this resource. */
gboolean rw_unciv_luxury_is_pooled (const RwUncivResource *resource);
/* Whether any luxury has a weight that holds outside all regions. */
gboolean rw_unciv_luxuries_are_weighted (const RwUncivMapRules *rules);
/* How many kinds are left off the map. */
int rw_unciv_count_dropped_luxuries (int n_luxuries, int n_tiles);
/* How many copies of its luxury are scattered over a region. */
int rw_unciv_count_regional_copies (int n_tiles, int n_regions, RwUncivAbundance abundance);
/* How many copies of random luxuries there are, before chance adds up to one for each region. */
int rw_unciv_count_random_copies (int n_tiles, RwUncivAbundance abundance);
