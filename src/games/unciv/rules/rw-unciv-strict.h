/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/rw-schema.h"

/* (transfer full) (nullable): the game's JSON in @text as standard JSON that means the same to the
 * game, or NULL if it has faults. @kind (nullable) is what its records are. */
GString *rw_unciv_make_strict (const char *text, gsize length, const RwSchema *schema,
                               const RwKind *kind);
