/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "map/rw-map-support.h"

/* The part of a map that stays in place when it is resized, row by row. */
typedef enum
{
  RW_ANCHOR_NORTH_WEST,
  RW_ANCHOR_NORTH,
  RW_ANCHOR_NORTH_EAST,
  RW_ANCHOR_WEST,
  RW_ANCHOR_CENTRE,
  RW_ANCHOR_EAST,
  RW_ANCHOR_SOUTH_WEST,
  RW_ANCHOR_SOUTH,
  RW_ANCHOR_SOUTH_EAST,
  RW_N_ANCHORS,
} RwAnchor;

/* Takes "nw", "n" and so on, or "centre". */
gboolean rw_anchor_parse (const char *text, RwAnchor *anchor, GError **error);

/* (transfer full): @map at another size. New cells get the ground that is commonest along its old
 * edge. A game that has #RwMapSupport.resize goes by no anchor. */
RwMap *rw_map_resize (RwMod *mod, RwMap *map, int width, int height, RwAnchor anchor,
                      GError **error);
