/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/rw-mod.h"

/* Some faults stop the game's loader or checker, which then reports nothing else. The reader finds
 * L1 to L5, and the causes of 157 that only the text shows: `null` as or in a list of uniques, and
 * a quoted number in a speed's calendar. It also reports unknown and repeated members, odd booleans
 * and integers, encodings, a ModOptions.json that the game ignores, and rule files whose names are
 * in the wrong case. */

/* Marks @finding as one that stops the game with @check, such as "L1". */
void rw_unciv_finding_set_failure (RwFinding *finding, const char *check);

/* (nullable): of the failures that the reader found, the one that the game would meet first in
 * reading @mod, such as "L2" or "157". That finding alone is left with the keys game_check and
 * game_severity. */
const char *rw_unciv_pick_first_failure (RwMod *mod);
