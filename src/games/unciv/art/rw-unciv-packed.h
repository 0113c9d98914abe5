/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/rw-image.h"
#include "model/rw-mod.h"

/* (transfer full) (nullable): the picture @name in one of the atlases of @mod. In @folder, such as
 * "UnitIcons", a star stands for any tile set. */
RwImage *rw_unciv_find_packed (RwMod *mod, const char *folder, const char *name);
