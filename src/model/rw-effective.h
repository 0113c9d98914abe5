/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/rw-mod.h"

/* What a game works out for itself while it loads. Each function sees @entity from @mod, which
 * holds it or stands on the base that does. */

/* (transfer full) (nullable): the value that the game uses for @field, a top-level field. A value
 * that could not be read is returned as it is. @source (optional) (transfer full) is set to NULL
 * for a written value or the schema's default, and otherwise to words such as “from its column”. */
RwValue *rw_entity_dup_effective (RwMod *mod, RwEntity *entity, const RwField *field,
                                  char **source);
/* (transfer full) (nullable): the same only where the game works the value out, and else NULL. */
RwValue *rw_entity_dup_derived (RwMod *mod, RwEntity *entity, const RwField *field, char **source);
/* The effective value as a number, or 0 if it is none. */
double rw_entity_get_effective_number (RwMod *mod, RwEntity *entity, const RwField *field);

/* (transfer full) (nullable): the title of the era in which @entity becomes available, or NULL if
 * it has none. @order (optional) is set to the era's position in the game, or to G_MAXUINT for
 * none. */
char *rw_entity_dup_era (RwMod *mod, RwEntity *entity, guint *order);
