/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/unciv/uniques/rw-unciv-reviewer.h"

/* One unique under review. */
typedef struct
{
  const RwUncivReviewer *reviewer;
  const RwUncivRuleset *ruleset;
  const RwUncivUnique *unique;
  gboolean complete;
  /* It is meant for a mod that is not here, so its names cannot be known. */
  gboolean disabled;
  /* The game does not look at the part that is being reviewed. */
  gboolean skipped_by_game;
  GPtrArray *problems;
} RwUncivReview;

/* (transfer none): adds a problem with @part, which is the unique or one of its modifiers.
 * @game_severity is the game's severity, and sets ours too if @check is NULL, for what the game
 * misses. */
RwUncivProblem *rw_unciv_review_add (RwUncivReview *review, const RwUncivGameCheck *check,
                                     const char *game_severity, const char *code,
                                     const RwUncivUnique *part, const char *format, ...)
    G_GNUC_PRINTF (6, 7);
gboolean rw_unciv_review_wants_repairs (const RwUncivReview *review);
/* Takes @repair, and gives its text and advice to @problem. */
void rw_unciv_review_attach (RwUncivProblem *problem, RwUncivRepair repair);

/* Checks the parameters of a typed @part. */
void rw_unciv_review_parameters (RwUncivReview *review, const RwUncivUnique *part);
