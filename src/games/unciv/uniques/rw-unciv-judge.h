/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/unciv/uniques/rw-unciv-type.h"

/**
 * RwUncivVerdict:
 * @offset: with @length, the part of the value that is at fault, such as one leaf of a filter
 * @slot: what that part should have been
 */
typedef struct
{
  RwUncivFit fit;
  guint offset;
  guint length;
  const char *slot;
} RwUncivVerdict;

/* Judges @value as the game does, except that an untyped unique of some other kind of entity does
 * not excuse a filter. A value that is too complex to read is wrong. */
RwUncivVerdict rw_unciv_judge (RwUncivLexicon *lexicon, const char *slot, const char *value);
/* Judges the filters inside an expression too, which the game does not. */
RwUncivVerdict rw_unciv_judge_thoroughly (RwUncivLexicon *lexicon, const char *slot,
                                          const char *value);
/* Whether the game lets a filter pass because some entity has it as an untyped unique. */
gboolean rw_unciv_verdict_is_excused (const RwUncivVerdict *self, RwUncivLexicon *lexicon,
                                      const char *value);
