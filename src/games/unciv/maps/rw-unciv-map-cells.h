/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "map/rw-map-cells.h"

extern const RwUseSource rw_unciv_map_uses;

/* See #RwMapSupport. */
gboolean rw_unciv_replace_cells (RwMod *mod, RwMap *map, RwCellSwap *swap, GError **error);
