/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/unciv/uniques/rw-unciv-match.h"
#include "games/unciv/uniques/rw-unciv-review.h"

/**
 * RwUncivReviewer:
 * @holder: RW_UNCIV_TARGET_NONE to leave the holder out of account
 * @own: whether the unique is the open mod's own, rather than a base's
 * @always_on: whether the game checks it even if it is for a mod that is not there
 * @trial: whether it is only being tried as a repair, and so needs no repairs of its own
 *
 * Where a unique stands.
 */
typedef struct
{
  RwUncivContext *context;
  RwUncivTarget holder;
  gboolean own;
  gboolean always_on;
  gboolean trial;
} RwUncivReviewer;

/* (transfer full) (element-type RwUncivProblem) */
GPtrArray *rw_unciv_reviewer_run (const RwUncivReviewer *self, const RwUncivUnique *unique);

/* (transfer full): @length bytes of @text, or all for -1, cut short if they would swamp a message.
 */
char *rw_unciv_ellipsize (const char *text, gssize length);

/* Gives @problem a repair, if there is one, of a @text that has a value at @offset, which @match
 * found wrong. The advice on it is added to the message. */
void rw_unciv_repair_value (RwUncivContext *context, RwUncivProblem *problem, const char *text,
                            guint offset, const RwUncivSlotMatch *match);
