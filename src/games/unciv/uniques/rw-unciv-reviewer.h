/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/unciv/uniques/rw-unciv-match.h"
#include "games/unciv/uniques/rw-unciv-review.h"

/**
 * RwUncivReviewer:
 * @holder: RW_UNCIV_TARGET_NONE to leave the holder out of account
 * @own: whether the unique is the open mod's own, rather than a base's
 * @always_on: whether the game checks it even if it is for a mod that is not there
 * @unchecked: whether the game's checker passes over it, as over a tutorial's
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
  gboolean unchecked;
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

/* One unique under review. */
typedef struct
{
  const RwUncivReviewer *reviewer;
  RwUncivContext *context;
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

/* Checks that the numbers in a typed @part are in bounds, and that its conditions can be tested. */
void rw_unciv_review_limits (RwUncivReview *review, const RwUncivUnique *part);
/* Checks a typed @part against the version of the user's game. */
void rw_unciv_review_version (RwUncivReview *review, const RwUncivUnique *part);
/* (transfer full) (nullable): a message, if the user's game is too old for something that
 * came after the version @added_after (nullable). */
char *rw_unciv_describe_too_new (RwMod *mod, const char *added_after);
/* Checks the parameters of a typed @part. */
void rw_unciv_review_parameters (RwUncivReview *review, const RwUncivUnique *part);

/* Each of these gives @problem a repair and advice, if it finds any and the review wants them. */

/* For a @part, the unique or one of its modifiers, whose template is deprecated or removed. */
void rw_unciv_repair_outdated (RwUncivReview *review, RwUncivProblem *problem,
                               const RwUncivUnique *part);
/* For a @part that matches no template. Returns whether one is similar. */
gboolean rw_unciv_repair_untyped (RwUncivReview *review, RwUncivProblem *problem,
                                  const RwUncivUnique *part);
void rw_unciv_repair_unbalanced (RwUncivReview *review, RwUncivProblem *problem);
void rw_unciv_repair_garbled (RwUncivReview *review, RwUncivProblem *problem);
/* Moves the conditions that are slow to test to the end. */
void rw_unciv_repair_order (RwUncivReview *review, RwUncivProblem *problem);

/* (transfer full): @text with @length bytes at @offset replaced. */
char *rw_unciv_splice (const char *text, gsize offset, gsize length, const char *replacement);
