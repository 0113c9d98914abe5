/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/ctp2/rules/rw-ctp2-set.h"

/* The example's pictures, which are all computed. Each function returns a new sprite. */

/* A @variant above 0 adds details of its own. For a mountain, these two are the halves of a ridge
 * that runs to the north-east. */
enum
{
  RW_CTP2_ART_RIDGE_NEAR = 10,
  RW_CTP2_ART_RIDGE_FAR
};

/* Whether a terrain's tiles rise above the ground, so that their far sides cannot be cut out. */
gboolean rw_ctp2_art_is_tall (int terrain);
RwCtp2Sprite *rw_ctp2_art_ground (int terrain);
RwCtp2Sprite *rw_ctp2_art_tile (int terrain, int variant);
RwCtp2Sprite *rw_ctp2_art_border (int centre, int neighbour);
/* A beach or a shelf. @inner has a bit for each #RwDirection in which land, or shallows, lie. */
RwCtp2Sprite *rw_ctp2_art_coast (int terrain, guint inner);
/* @arms has a bit for each #RwDirection. */
RwCtp2Sprite *rw_ctp2_art_river (guint arms, gboolean mouth);
RwCtp2Sprite *rw_ctp2_art_road (guint arms);
RwCtp2Sprite *rw_ctp2_art_farm (void);
RwCtp2Sprite *rw_ctp2_art_village (void);
