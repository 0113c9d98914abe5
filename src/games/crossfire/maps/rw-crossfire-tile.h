/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* A world is tiled with map files of 50 × 50 cells called world_XXX_YYY. */
#define RW_CROSSFIRE_TILE_SIDE 50
#define RW_CROSSFIRE_LAST_NUMBER 999
#define RW_CROSSFIRE_USUAL_NUMBER 100
#define RW_CROSSFIRE_HIGHEST_ELEVATION 32000

/* A map file's two numbers, which count east and south. */
typedef struct
{
  int x;
  int y;
} RwCrossfireTile;

/* The sides are those of tile_path_1 to tile_path_4: north, east, south and west. */
#define RW_CROSSFIRE_N_SIDES 4

RwCrossfireTile rw_crossfire_tile_step (RwCrossfireTile self, int side);
/* (transfer full) */
char *rw_crossfire_tile_dup_name (RwCrossfireTile self);
/* Whether the last part of @path is such a name. @self may be NULL. */
gboolean rw_crossfire_tile_parse (const char *path, RwCrossfireTile *self);
/* Fails if the files of a world of this size, starting at @self, would run out of numbers. */
gboolean rw_crossfire_tile_check_room (RwCrossfireTile self, int rows, int columns, GError **error);
