/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "map/rw-map-cells.h"
#include "model/rw-map-numbering.h"

/* Maps name terrains by their order, or by colours that depend on it, so they follow each edit of
 * the terrains. */
extern const RwUseSource rw_gn_map_uses;
extern const RwMapNumbering rw_gn_map_numbering;
