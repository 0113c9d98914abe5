/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "map/rw-map-support.h"

extern const RwGenerator rw_gn_generators[];

/* Takes the coasts and heights from @source, and all else from the default parameters. */
RwMap *rw_gn_generate_from_altitudes (RwMod *mod, RwMap *source, gint64 seed, GError **error);
