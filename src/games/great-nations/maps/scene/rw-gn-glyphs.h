/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/great-nations/maps/rw-gn-atlas.h"
#include <cairo.h>

/**
 * RwGnGlyph:
 * @colour: the terrain's own
 * @ground: that of the land or water below it
 * @variety: random bits that belong to the tile
 * @pixels: how wide a tile is on the screen
 *
 * A terrain's sign on one tile. The origin of @cr is the tile's centre, and the tile is
 * %RW_GN_TILE_SIZE wide. A sign may reach half a tile beyond it.
 */
typedef struct
{
  cairo_t *cr;
  guint32 colour;
  guint32 ground;
  guint64 variety;
  double pixels;
} RwGnGlyph;

/* Draws nothing for a look that joins its neighbours, or whose sign would be too small to see. */
void rw_gn_glyph_draw (RwGnGlyph *self, RwGnLook look);
