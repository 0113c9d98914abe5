/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/rw-check.h"

/* What a row of tiles.txt shows by itself. */
void rw_fpge_check_row (RwCheck *check, RwEntity *entity);
/* What takes the other rows, the art or the names. */
void rw_fpge_check_tiles (RwCheck *check);
/* The mod's maps. */
void rw_fpge_check_maps (RwCheck *check);
