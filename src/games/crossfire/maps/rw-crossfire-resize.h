/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "map/rw-map.h"

/* Gives @resized its files: those of @map that lie in @kept, and new ones around them. */
gboolean rw_crossfire_finish_resize (RwMap *map, RwMap *resized, RwCellRange kept, GError **error);
