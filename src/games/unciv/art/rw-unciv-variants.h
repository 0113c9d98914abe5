/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/rw-mod.h"

/* (transfer full) (nullable): what the picture @name would be called if @entity were called @to and
 * not @from, or NULL if it does not go by that name. Besides an entity's own pictures, that covers
 * “Woods2”, “Grassland+Woods”, edges, a unit's layers and the variants for nations and eras. */
char *rw_unciv_rename_picture (RwMod *mod, const char *name, RwEntity *entity, const char *from,
                               const char *to);
