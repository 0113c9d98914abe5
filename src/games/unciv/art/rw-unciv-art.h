/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/rw-image.h"
#include "model/rw-edit.h"

/* What a mod has for an entity outside its rules, filed under the entity's name: pictures and
 * translations. */

/* For #RwGameArt.dup_picture. */
RwImage *rw_unciv_dup_picture (RwMod *mod, RwEntity *entity);

/* The folders below Images/ where the pictures of @entity may lie, best first and ending in NULL. A
 * star stands for any tile set. */
const char *const *rw_unciv_get_picture_folders (RwEntity *entity);
