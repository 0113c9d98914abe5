/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/fpge/rules/rw-fpge-tiles.h"
#include "model/rw-mod.h"

#include <cairo.h>

/* The members of these three are in the order in which their keys cycle. */

typedef enum
{
  RW_FPGE_CAPTION_NONE,
  RW_FPGE_CAPTION_ID,
  RW_FPGE_CAPTION_FILTER,
  RW_FPGE_CAPTION_GROUP,
} RwFpgeCaption;

typedef enum
{
  RW_FPGE_LINKS_NONE,
  RW_FPGE_LINKS_ROAD,
  RW_FPGE_LINKS_RIVER,
  RW_FPGE_LINKS_MASK,
} RwFpgeLinks;

typedef enum
{
  RW_FPGE_NOTATION_DECIMAL,
  RW_FPGE_NOTATION_HEXADECIMAL,
  RW_FPGE_NOTATION_NAME,
} RwFpgeNotation;

/* The attributes that the matrix draws over its tiles. */
typedef struct
{
  RwFpgeCaption caption;
  RwFpgeLinks links;
  RwFpgeNotation notation;
  gboolean terrain;
  gboolean name;
  gboolean grid;
} RwFpgeOverlay;

/* Draws over the tile whose box is at the origin. @mod gives the names. */
void rw_fpge_overlay_draw (const RwFpgeOverlay *self, cairo_t *cr, int id, const RwFpgeTile *tile,
                           RwMod *mod);
/* (transfer full): all of a tile's attributes in words. */
char *rw_fpge_describe_tile (int id, const RwFpgeTile *tile, RwMod *mod);

/* The room that its lines of text take below a tile. */
int rw_fpge_overlay_get_text_height (const RwFpgeOverlay *self);
