/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/unciv/uniques/rw-unciv-vocabulary.h"

/* The distance of two texts by the game's own measure, or -1 if it does not find them similar. */
double rw_unciv_measure_distance (const char *a, const char *b);
/* (nullable): the most similar of @candidates, other than @text itself. */
const char *rw_unciv_find_similar (const char *text, const char *const *candidates);

/* (nullable): the current template, or with @modifier the modifier, that is most like @shape. */
const RwUncivTemplate *rw_unciv_find_similar_template (const char *shape, gboolean modifier);

/* Whether a mod filter, which is a name or "*part*", matches the mod called @name. */
gboolean rw_unciv_mod_filter_matches (const char *filter, const char *name);
