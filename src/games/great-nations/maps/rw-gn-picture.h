/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/great-nations/maps/rw-gn-numbering.h"

/* Between a map's layers and a picture, which has one palette index for each tile. */

/* See #RwMapSupport. */
void rw_gn_get_palette (RwMod *mod, RwMapPalette *palette);
RwMap *rw_gn_map_from_picture (RwMod *mod, const RwImage *picture, GError **error);

/* (transfer full): each pixel's land or water. Under an overlay that is the commonest land among
 * the nearest pixels that have one, and the lower index on a tie. */
guint8 *rw_gn_picture_find_ground (const RwImage *picture, const RwGnNumbering *numbering);

/* The palette index of a tile's top overlay or else its ground, or -1 if that has none. */
int rw_gn_get_top_index (const RwGnLayers *layers, gsize tile);
/* (transfer full): those indexes, with no palette yet. */
RwImage *rw_gn_map_flatten (RwMap *map, GError **error);
/* Gives @picture the terrains' colours. */
void rw_gn_picture_set_palette (RwImage *picture, RwMod *mod);
/* Says what @picture lacks of the @map that it was flattened from. */
void rw_gn_picture_note_losses (const RwImage *picture, RwMod *mod, RwMap *map, GPtrArray *notes);

/* Whether they have the same size and indexes. */
gboolean rw_gn_pictures_equal (const RwImage *a, const RwImage *b);
