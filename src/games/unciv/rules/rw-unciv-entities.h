/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/rw-edit.h"
#include "model/rw-mod.h"

/* For #RwGameDisplay, and the values that a new entity starts with. */

char *rw_unciv_dup_title (RwEntity *entity);
char *rw_unciv_dup_role (RwEntity *entity);
gboolean rw_unciv_has_field (RwEntity *entity, const RwField *field);

/* Whether the game's code looks for an entity of this name. */
gboolean rw_unciv_is_known_by_name (RwEntity *entity);
/* Whether two columns have one number, or two branches, which may be NULL, are the same. */
gboolean rw_unciv_is_same_holder (RwEntity *a, RwEntity *b);
/* (nullable): the column or branch for a new entity @name (nullable) when the user chose none: that
 * of the entity that it overrides, or for a tech the last column. It may belong to a base. */
RwEntity *rw_unciv_choose_parent (RwMod *mod, const RwKind *kind, const char *name);

void rw_unciv_prepare_record (RwMod *mod, const RwKind *kind, RwValue *record, RwEntity *parent);
