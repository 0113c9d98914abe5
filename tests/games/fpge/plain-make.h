/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/fpge/maps/rw-fpge-tools.h"

/* All three passes of Make tiles, written the obvious way: for each hex it spells out the mask and
 * searches the table for it. The tests compare results with it, and the benchmark times. */
void plain_make_tiles (const RwFpgeJob *job);
