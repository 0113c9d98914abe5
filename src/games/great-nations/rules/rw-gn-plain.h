/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/great-nations/rules/rw-gn-layout.h"

/* The plain layout: every line of a record, with no spaces or comments. */

/* Refuses a value of @field that the reader would take for something else. */
gboolean rw_gn_plain_check (const RwKind *kind, const RwField *field, const RwValue *value,
                            GError **error);
/* With @mod, references are spelt as their entities spell their names. */
void rw_gn_plain_append_value (GString *out, const RwValue *value, RwMod *mod);
/* Members that @record lacks get their defaults. */
void rw_gn_plain_append_record (GString *out, const RwKind *kind, const RwValue *record, RwMod *mod,
                                const char *newline);
