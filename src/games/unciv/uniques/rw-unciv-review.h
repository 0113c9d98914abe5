/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/unciv/checks/rw-unciv-game-check.h"
#include "games/unciv/uniques/rw-unciv-unique.h"
#include "model/rw-mod.h"

/**
 * RwUncivProblem:
 * @code: the code of the finding that it becomes
 * @offset: with @length, the bytes of the unique to mark
 * @repair: (nullable): the whole unique as it should read. A line break separates two uniques that
 *   together replace it.
 * @cause: (nullable): what it has in common with problems of other uniques
 * @repair_label: (nullable): what to call the repair of all those
 * @safe: whether the repair is the only reading
 * @check: (nullable): the game's own check, or NULL if the game misses this
 * @game_severity: (nullable): "E", "EO", "W", "WO" or "N"
 * @subject: (nullable): the parameter or modifier at fault
 *
 * Something that is wrong with one unique.
 */
typedef struct
{
  RwSeverity severity;
  const char *code;
  char *message;
  guint offset;
  guint length;
  char *repair;
  char *cause;
  char *repair_label;
  gboolean safe;
  const RwUncivGameCheck *check;
  const char *game_severity;
  char *subject;
} RwUncivProblem;

/* (transfer full) (element-type RwUncivProblem): what the checker would say of @text as a unique of
 * @holder in @mod. It is quick enough to run at each key press. */
GPtrArray *rw_unciv_review_unique (RwMod *mod, RwUncivTarget holder, const char *text);
