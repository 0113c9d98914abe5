/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/rw-image.h"
#include "model/rw-edit.h"

/* What a mod has for an entity outside its rules, filed under the entity's name: pictures and
 * translations. */

/* For #RwGameArt.dup_picture. */
RwImage *rw_unciv_dup_picture (RwMod *mod, RwEntity *entity);
