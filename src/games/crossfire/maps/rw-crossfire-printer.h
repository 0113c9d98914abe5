/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/crossfire/maps/rw-crossfire-tile.h"

/**
 * RwCrossfireWorld:
 * @terrain: (nullable): the archetype of each cell's ground
 * @cover: (nullable): the archetype that lies on it, or 0
 * @first: the numbers of the north-western map file
 *
 * A generated world, whose archetypes are all in rw-crossfire-archetypes.h.
 */
typedef struct
{
  int rows;
  int columns;
  const gint32 *altitudes;
  const gint32 *terrain;
  const gint32 *cover;
  RwCrossfireTile first;
} RwCrossfireWorld;

/* These format a world as lander's files, and append to @out. */

/* One row of pmap. */
void rw_crossfire_print_altitudes (const RwCrossfireWorld *self, int row, GString *out);
/* One row of cmap or, without terrain, of lmap. The first row brings the header with it. */
void rw_crossfire_print_colours (const RwCrossfireWorld *self, int row, GString *out);

/* The map files, in the order of their names. */
int rw_crossfire_world_count_tiles (const RwCrossfireWorld *self);
RwCrossfireTile rw_crossfire_world_get_tile (const RwCrossfireWorld *self, int index);
void rw_crossfire_print_tile (const RwCrossfireWorld *self, RwCrossfireTile tile, GString *out);
