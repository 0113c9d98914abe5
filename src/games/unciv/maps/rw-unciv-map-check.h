/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/unciv/maps/tables/rw-unciv-map-rules.h"
#include "map/rw-scene.h"
#include "model/rw-check.h"

/* Adds a map's problems under the rules of @mod. An error is one that keeps the game from starting
 * on it. */
void rw_unciv_map_check (RwMod *mod, RwMap *map, GPtrArray *notes);

/* Data that the game accepts, but that spoils its maps. */

void rw_unciv_check_terrain_hazards (RwCheck *check, RwUncivMapRules *rules);
void rw_unciv_check_region_hazards (RwCheck *check, const RwUncivMapRules *rules);

/* Whether the mod has terrains or resources. If not, their hazards belong to its base. */
gboolean rw_unciv_has_map_data (RwCheck *check);

/* Reports the unique behind @rule. A mere note is left out if the unique is a base's. */
void rw_unciv_report_rule (RwCheck *check, RwSeverity severity, const char *code,
                           const RwUncivRule *rule, const char *format, ...) G_GNUC_PRINTF (5, 6);

/* Checks that @map, which was read from @path, names its rulesets as the game does. */
void rw_unciv_check_map_rulesets (RwCheck *check, RwMap *map, const char *path);
