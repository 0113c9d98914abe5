/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/unciv/maps/rw-unciv-map.h"
#include "map/rw-note.h"
#include <cairo.h>

/**
 * RwUncivSceneArt:
 *
 * Draws a map with its mod's tile set, as the game does.
 */
typedef struct _RwUncivSceneArt RwUncivSceneArt;

/* (nullable): NULL if the tile set has none of the base terrains. It decodes what @world needs now.
 * The arguments must outlive it. */
RwUncivSceneArt *rw_unciv_scene_art_new (RwMod *mod, RwMap *map, const RwUncivWorld *world);
void rw_unciv_scene_art_free (RwUncivSceneArt *self);

/* Returns FALSE, and draws nothing, if the cells are too small for pictures. */
gboolean rw_unciv_scene_art_draw (RwUncivSceneArt *self, cairo_t *cr, const RwCellRange *cells);
/* Whether the terrain, resource or improvement @name has a picture. @self may be NULL. */
gboolean rw_unciv_scene_art_has (RwUncivSceneArt *self, const char *name);
/* Adds a note for each thing on the map that has none. */
void rw_unciv_scene_art_list_missing (RwUncivSceneArt *self, GPtrArray *notes);
