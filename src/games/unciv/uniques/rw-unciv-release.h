/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/unciv/uniques/rw-unciv-vocabulary.h"
#include "model/rw-mod.h"

/* What the user's copy of the game says of itself. It is read when it is first asked for. */

/* (nullable): the version of the copy that @mod stands on, such as "4.21.2". */
const char *rw_unciv_get_game_version (RwMod *mod);
/* Compares versions by their numbers, so that 4.9 comes before 4.21, and 5.0 equals 5.0.0. */
int rw_unciv_compare_versions (const char *a, const char *b);
/* (nullable): the template of @shape, if the copy lists it for translation or its own rulesets use
 * it. Such a template suits any holder. */
const RwUncivTemplate *rw_unciv_find_learnt_template (RwMod *mod, const char *shape);
