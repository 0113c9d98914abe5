/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/unciv/uniques/rw-unciv-vocabulary.h"

/* How unlike two texts are by the game's own measure, if it finds them similar, or else -1. */
double rw_unciv_measure_unlikeness (const char *a, const char *b);
/* (nullable): the most similar of @candidates, other than @text itself. */
const char *rw_unciv_find_similar (const char *text, const char *const *candidates);

/* (nullable): the current template, or with @modifier the modifier, that is most like @shape. */
const RwUncivTemplate *rw_unciv_find_similar_template (const char *shape, gboolean modifier);

/* Whether a mod filter, which is a name or "*part*", matches the mod called @name. */
gboolean rw_unciv_mod_filter_matches (const char *filter, const char *name);
