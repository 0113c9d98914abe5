/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/rw-mod.h"

/* What the game works out for itself while it loads. */

/* (nullable): the latest column among the techs that a building or unit requires. */
RwEntity *rw_unciv_find_latest_column (RwMod *mod, RwEntity *entity);
/* Whether @entity has a unique of this shape that no condition limits. */
gboolean rw_unciv_always_has (RwEntity *entity, const char *shape);

/* For #RwGameDisplay. */
RwValue *rw_unciv_derive_value (RwMod *mod, RwEntity *entity, const RwField *field,
                                const char **source);
const char *rw_unciv_get_era (RwMod *mod, RwEntity *entity);
