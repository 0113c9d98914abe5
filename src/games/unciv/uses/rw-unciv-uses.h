/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/rw-external-use.h"

/* What goes by an entity's name besides references and maps. */

/* Tags that equal the name, which filters match along with the entity. */
extern const RwUseSource rw_unciv_tag_uses;
/* Entities that the game requires to be named after it. */
extern const RwUseSource rw_unciv_derived_name_uses;
/* Its pictures, their regions in atlases, and its translations. */
extern const RwUseSource rw_unciv_companion_uses;
