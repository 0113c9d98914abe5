/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/unciv/uniques/rw-unciv-type.h"

/**
 * RwUncivSlotMatch:
 * @offset: with @length, the part of the value that is at fault, such as one leaf of a filter
 * @slot: what that part should have been
 *
 * How well a value suits a slot.
 */
typedef struct
{
  RwUncivFit fit;
  guint offset;
  guint length;
  const char *slot;
} RwUncivSlotMatch;

/* Matches @value against @slot as the game does, except for the leniency that
 * rw_unciv_match_is_allowed_as_tag() tests. A value that is too complex to read is wrong. */
RwUncivSlotMatch rw_unciv_match_slot (RwUncivContext *context, const char *slot, const char *value);
/* The same, but it also looks at the filters inside an expression, which the game does not. */
RwUncivSlotMatch rw_unciv_match_slot_deeply (RwUncivContext *context, const char *slot,
                                             const char *value);
/* Whether the game lets a filter pass because some entity has it as an untyped unique. */
gboolean rw_unciv_match_is_allowed_as_tag (const RwUncivSlotMatch *self, RwUncivContext *context,
                                           const char *value);
