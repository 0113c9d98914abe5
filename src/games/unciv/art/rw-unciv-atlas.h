/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/rw-image.h"
#include "model/rw-mod.h"

/**
 * RwUncivSprite:
 * @name: as in "BuildingIcons/Granary"
 * @page: the picture that it is packed into, from the mod's top folder
 * @rotated: whether it lies there turned a quarter anticlockwise; @width and @height are its own
 *
 * One picture of a libGDX texture atlas.
 */
typedef struct
{
  char *name;
  GRefString *page;
  int x, y, width, height;
  gboolean rotated;
} RwUncivSprite;

void rw_unciv_sprite_free (RwUncivSprite *self);

/* (transfer full) (element-type RwUncivSprite): reads both the older and the newer form. */
GPtrArray *rw_unciv_atlas_parse (GBytes *bytes);
/* (transfer full) (nullable): the picture, unless @page does not hold all of it. */
RwImage *rw_unciv_sprite_cut (const RwUncivSprite *self, const RwImage *page);

/* (transfer full) (nullable): the picture @name in one of the atlases of @mod. In @folder, such as
 * "UnitIcons", a star stands for any tile set. */
RwImage *rw_unciv_find_packed (RwMod *mod, const char *folder, const char *name);
