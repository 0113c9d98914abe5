/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/rw-mod.h"

/* A slot is what a template has between brackets: a parameter type such as "tileFilter", or several
 * with "/" between them. A type that only a newer vocabulary knows takes any text. */

/* How well a value suits a slot, from best to worst. */
typedef enum
{
  RW_UNCIV_FIT_GOOD,
  /* A filter that matches nothing here, though another mod may bring such a name or tag. */
  RW_UNCIV_FIT_UNKNOWN_FILTER,
  /* A name that this ruleset lacks. */
  RW_UNCIV_FIT_UNKNOWN_NAME,
  /* Wrong in any ruleset. */
  RW_UNCIV_FIT_WRONG,
} RwUncivFit;

/* What a slot takes, for choosing its editor. */
typedef enum
{
  RW_UNCIV_INPUT_TEXT,
  RW_UNCIV_INPUT_NUMBER,
  /* Such as "+1 Gold, -2 Food". */
  RW_UNCIV_INPUT_STATS,
  /* One of the listed values. */
  RW_UNCIV_INPUT_CHOICE,
  /* One of the listed values, or something built from them: "{A} {B}", "non-[A]", an expression. */
  RW_UNCIV_INPUT_FILTER,
} RwUncivInput;

RwUncivInput rw_unciv_slot_get_input (const char *slot);
/* (transfer full): what it takes, in words, as in “a tile filter or a specialist”. */
char *rw_unciv_slot_describe (const char *slot);
/* (transfer full): a value to start from, which is legal if @mod has any legal one. */
char *rw_unciv_slot_dup_example (const char *slot, RwMod *mod);
/* (transfer full): the legal values in @mod with its bases, each once: keywords, names, tags. */
GStrv rw_unciv_slot_list_values (const char *slot, RwMod *mod);
RwUncivFit rw_unciv_slot_get_fit (const char *slot, RwMod *mod, const char *value);
