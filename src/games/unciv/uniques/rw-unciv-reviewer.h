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

/* (transfer full) (nullable) (element-type RwUncivProblem): NULL if all is well. */
GPtrArray *rw_unciv_reviewer_run (const RwUncivReviewer *self, const RwUncivUnique *unique);

/* (transfer full): @length bytes of @text, or all for -1, cut short if they would swamp a message.
 */
char *rw_unciv_ellipsize (const char *text, gssize length);

/**
 * RwUncivRepair:
 * @text: (nullable): the whole text as it should read
 * @safe: whether that is the only reading
 * @advice: (nullable): a sentence for the message
 */
typedef struct
{
  char *text;
  gboolean safe;
  char *advice;
} RwUncivRepair;

void rw_unciv_repair_clear (RwUncivRepair *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (RwUncivRepair, rw_unciv_repair_clear)

/* For a @text that has a value at @offset, which @match found wrong. */
RwUncivRepair rw_unciv_repair_value (RwUncivContext *context, const char *text, guint offset,
                                     const RwUncivSlotMatch *match);
/* For a unique with a deprecated or removed @template in its body or a modifier. */
RwUncivRepair rw_unciv_repair_outdated (const RwUncivReviewer *reviewer,
                                        const RwUncivUnique *unique,
                                        const RwUncivTemplate *template);
/* For @part, which is @unique or one of its modifiers, and matches no template. */
RwUncivRepair rw_unciv_repair_untyped (const RwUncivReviewer *reviewer, const RwUncivUnique *unique,
                                       const RwUncivUnique *part);
RwUncivRepair rw_unciv_repair_unbalanced (const RwUncivReviewer *reviewer,
                                          const RwUncivUnique *unique);
RwUncivRepair rw_unciv_repair_garbled (const RwUncivReviewer *reviewer,
                                       const RwUncivUnique *unique);
/* Moves the conditions that are slow to test to the end. */
RwUncivRepair rw_unciv_repair_order (const RwUncivUnique *unique);
/* (transfer full): @text with @length bytes at @offset replaced. */
char *rw_unciv_splice (const char *text, gsize offset, gsize length, const char *replacement);
