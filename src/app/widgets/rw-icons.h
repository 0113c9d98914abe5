/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/rw-mod.h"
#include <gtk/gtk.h>

/* (transfer none) (nullable): the picture of @entity (nullable) as seen from @mod, small enough for
 * a list. It is the same object for as long as the picture stays the same. */
GdkPaintable *rw_entity_get_icon (RwEntity *entity, RwMod *mod);
/* (transfer none): the same, or else a swatch: of its colour, or with its initial. */
GdkPaintable *rw_entity_get_icon_or_swatch (RwEntity *entity, RwMod *mod);
/* (transfer none) (nullable): the pixels of the first of those, for drawing with cairo. */
cairo_surface_t *rw_entity_get_icon_surface (RwEntity *entity, RwMod *mod);
