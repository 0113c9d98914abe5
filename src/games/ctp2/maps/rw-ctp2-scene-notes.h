/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/ctp2/maps/rw-ctp2-layout.h"

/* What a scene says about a layout. @mod is the one that the layout's library came from. */

void rw_ctp2_explain (RwMod *mod, const RwCtp2Layout *layout, gsize cell, GPtrArray *notes);
/* Lists holes, and the shapes of coast and river that the set has nothing for. */
void rw_ctp2_check_map (RwMod *mod, const RwCtp2Layout *layout, GPtrArray *notes);
gboolean rw_ctp2_involves (const RwCtp2Layout *layout, RwEntity *entity, gsize cell);
/* The name of a kind of road, from 1. */
const char *rw_ctp2_road_get_name (int road);
