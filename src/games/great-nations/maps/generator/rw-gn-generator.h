/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "map/rw-map-support.h"

/* The id of the schema's record of parameters. */
#define RW_GN_WORLD_PARAMETERS "world"

RwMap *rw_gn_generate (RwMod *mod, const RwValue *parameters, gint64 seed, RwProgress *progress,
                       GError **error);
/* Takes the coasts and heights from @source, and all else from the default parameters. */
RwMap *rw_gn_generate_from_altitudes (RwMod *mod, RwMap *source, gint64 seed, GError **error);
