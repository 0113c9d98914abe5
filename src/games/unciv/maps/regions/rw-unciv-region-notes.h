/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/unciv/maps/regions/rw-unciv-regions.h"
#include "games/unciv/maps/rw-unciv-notes.h"

/* (transfer full): its type and nation. */
char *rw_unciv_describe_region (const RwUncivMapRules *rules, const RwUncivRegion *region);
/* Says rule by rule why a region has its type. */
void rw_unciv_explain_type (RwMod *mod, const RwUncivMapRules *rules, const RwUncivRegion *region,
                            GPtrArray *notes);
/* Says how a region's start, nation and luxury were chosen. */
void rw_unciv_explain_start (RwMod *mod, const RwUncivWorld *world, const RwUncivRegion *region,
                             GPtrArray *notes);
