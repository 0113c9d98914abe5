/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/unciv/maps/regions/rw-unciv-samples.h"
#include <json-glib/json-glib.h>

/* (transfer full): what `regions --format json` prints for one map, and for many. */
JsonNode *rw_unciv_plan_to_json (const RwUncivPlan *plan, const RwUncivWorld *world);
JsonNode *rw_unciv_samples_to_json (const RwUncivSamples *samples);
