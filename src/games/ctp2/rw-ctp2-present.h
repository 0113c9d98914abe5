/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/ctp2/art/rw-ctp2-library.h"
#include "games/ctp2/rw-ctp2.h"

/* Titles and pictures of entities. Every result is the caller's, and may be NULL. */

char *rw_ctp2_dup_title (RwEntity *entity);
char *rw_ctp2_dup_role (RwEntity *entity);
/* Its own picture, or for a rule its tile's. */
RwImage *rw_ctp2_dup_picture (RwMod *mod, RwEntity *entity);
/* The entity among neighbours that suit it, as the game would draw them. A variation lies along its
 * walk. */
RwImage *rw_ctp2_dup_illustration (RwEntity *entity);
/* An overlay by itself, in a picture no smaller than a frame. */
RwImage *rw_ctp2_draw_overlay (GBytes *overlay);

/* The ID of the tile that stands for a rule: its main tile, or else the first alternate that
 * exists. */
int rw_ctp2_get_rule_tile (const RwCtp2Library *library, const RwCtp2Record *rule);
