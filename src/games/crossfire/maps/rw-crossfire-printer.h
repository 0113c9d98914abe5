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

/**
 * RwCrossfirePrinter:
 *
 * Formats a world as lander's files, from tables of text that is formatted once. Each function
 * appends to @out.
 */
typedef struct _RwCrossfirePrinter RwCrossfirePrinter;

RwCrossfirePrinter *rw_crossfire_printer_new (const RwCrossfireWorld *world);
void rw_crossfire_printer_free (RwCrossfirePrinter *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (RwCrossfirePrinter, rw_crossfire_printer_free)

/* One row of pmap, lmap or cmap. The first row brings any header with it. */
void rw_crossfire_print_altitudes (const RwCrossfirePrinter *self, int row, GString *out);
void rw_crossfire_print_altitude_colours (const RwCrossfirePrinter *self, int row, GString *out);
void rw_crossfire_print_terrain_colours (const RwCrossfirePrinter *self, int row, GString *out);

/* The map files, in the order of their names. */
int rw_crossfire_world_count_tiles (const RwCrossfireWorld *self);
RwCrossfireTile rw_crossfire_world_get_tile (const RwCrossfireWorld *self, int index);
void rw_crossfire_print_tile (const RwCrossfirePrinter *self, RwCrossfireTile tile, GString *out);
