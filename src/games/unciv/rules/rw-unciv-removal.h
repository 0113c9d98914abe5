/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/unciv/rules/rw-unciv-ruleset.h"

/* Whether the entry @filter of a …ToRemove list matches @entity, as the game judges it while it
 * merges into @ruleset. */
gboolean rw_unciv_removal_matches (const RwUncivRuleset *ruleset, RwEntity *entity,
                                   const char *filter);
