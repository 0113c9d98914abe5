/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/rw-schema.h"

typedef enum
{
  /* The game's message names no entity, so it makes one finding for the whole ruleset. */
  RW_UNCIV_NAMELESS = 1 << 0,
  /* The entity that it is about cannot suppress it. Only ModOptions can. */
  RW_UNCIV_MOD_WIDE = 1 << 1,
  /* The game makes it even of a policy that it has dropped for another of the same name or place.
   */
  RW_UNCIV_POLICY_TREE = 1 << 2,
  /* The game makes it only of a mod that it checks without others. */
  RW_UNCIV_STANDALONE = 1 << 3,
  /* ModOptions cannot suppress it. */
  RW_UNCIV_LOCAL = 1 << 4,

} RwUncivGameCheckFlags;

/**
 * RwUncivGameCheck:
 * @number: its number in docs/findings.md, or 0 for a check that only Rulewright makes
 * @severity: (nullable): the game's: "E", "EO", "W", "WO" or "N". A check of uniques has neither
 *   this nor @code, since they depend on the case.
 * @same_as: the check that has the same message, so that namesakes share one finding, or 0
 * @phrase: (nullable): words of the game's English message, by which mods suppress it
 *
 * One check of the game's own mod checker. Those of single fields stand in the schema, and the
 * others at the top of the file that makes them.
 */
typedef struct
{
  guint number;
  const char *severity;
  const char *code;
  RwUncivGameCheckFlags flags;
  guint same_as;
  const char *phrase;
} RwUncivGameCheck;

/* The check that the schema states for @field. */
RwUncivGameCheck rw_unciv_game_check_from_field (const RwField *field, RwConstraintType type);
RwSeverity rw_unciv_severity_from_game (const char *game_severity);
