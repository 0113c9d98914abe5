/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/unciv/checks/rw-unciv-game-check.h"

static guint
parse_number (const char *text)
{
  return text != NULL ? (guint) g_ascii_strtoull (text, NULL, 10) : 0;
}

RwUncivGameCheck
rw_unciv_game_check_from_field (const RwField *field, RwConstraintType type)
{
  /* In the order of the bits of #RwUncivGameCheckFlags. */
  static const char *const flag_names[] = { "nameless", "mod-wide", "policy-tree" };
  const RwConstraint *constraint = &field->constraints[type];
  const char *flags = rw_constraint_get_extra (constraint, "flags");
  RwUncivGameCheck check = {
    .number = parse_number (constraint->game_check),
    .severity = constraint->game_check != NULL ? constraint->game_severity : NULL,
    .code = type == RW_CONSTRAINT_REFERENCE ? "unknown-name"
            : type == RW_CONSTRAINT_UNIQUE  ? "duplicate-name"
                                            : "bad-value",
    .same_as = parse_number (rw_constraint_get_extra (constraint, "same-as")),
    .phrase = rw_constraint_get_extra (constraint, "phrase"),
  };

  if (constraint->code != NULL)
    check.code = constraint->code;
  for (guint i = 0; flags != NULL && i < G_N_ELEMENTS (flag_names); i++)
    if (strstr (flags, flag_names[i]) != NULL)
      check.flags |= 1 << i;
  return check;
}

RwSeverity
rw_unciv_severity_from_game (const char *game_severity)
{
  if (g_str_equal (game_severity, "E"))
    return RW_SEVERITY_ERROR;

  return g_str_equal (game_severity, "EO") || g_str_equal (game_severity, "W") ? RW_SEVERITY_WARNING
                                                                               : RW_SEVERITY_NOTE;
}
