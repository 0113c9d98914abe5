/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/fpge/maps/rw-fpge-hex.h"
#include "games/fpge/rules/rw-fpge-row.h"

#define RW_FPGE_RESOURCES "/io/github/rulewright/Rulewright"

/* The passes of Make tiles, in the order in which they run. */
typedef enum
{
  RW_FPGE_PASS_COAST,
  RW_FPGE_PASS_ROAD,
  RW_FPGE_PASS_RIVER,
  RW_FPGE_N_PASSES,
} RwFpgePass;

/**
 * RwFpgeTile:
 * @described: whether it is built in or has a row
 * @terrain: like @name, negative for none
 * @mask: like @road and @river, RW_FPGE_NO_MASK for none
 * @ocean: flag O
 * @passive: flag R
 * @order: its place among the tiles of its group, as a number to sort by
 */
typedef struct
{
  int terrain;
  int name;
  guint filter;
  int random_group;
  guint order;
  gint16 mask;
  gint16 road;
  gint16 river;
  guint8 group;
  guint8 described;
  guint8 ocean;
  guint8 passive;
} RwFpgeTile;

#define RW_FPGE_N_SLOTS 3

/* The tiles among which chance picks for one mask. */
typedef struct
{
  gboolean filled;
  int slots[RW_FPGE_N_SLOTS];
} RwFpgeEntry;

/**
 * RwFpgeTiles:
 * @count: the number of pictures; rows from this ID up are skipped
 * @end: one more than the highest ID that is described
 * @n_rows: how many rows of tiles.txt it holds
 * @stop_line: the line at which FPGE gave up reading, or 0
 *
 * The built-in tiles and the rows of a tiles.txt, as FPGE holds them in memory.
 */
typedef struct
{
  int count;
  int end;
  guint n_rows;
  guint stop_line;
  RwFpgeEntry tables[RW_FPGE_N_PASSES][RW_FPGE_N_MASKS];
  RwFpgeTile tiles[RW_FPGE_MAX_TILES];
} RwFpgeTiles;

/* The built-in tiles, for art of @count pictures. Free it with g_free(). */
RwFpgeTiles *rw_fpge_tiles_new (int count);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (RwFpgeTiles, g_free)

/* Takes one row as FPGE does. Returns FALSE if FPGE would ignore the rest of the file. */
gboolean rw_fpge_tiles_add_row (RwFpgeTiles *self, const RwFpgeRow *row);
/* Takes the bytes of a tiles.txt as FPGE does, so any encoding but UTF-16LE yields no rows. */
void rw_fpge_tiles_load (RwFpgeTiles *self, GBytes *file);

/* Any @id will do: one that is no tile's has no attributes. */
const RwFpgeTile *rw_fpge_tiles_get (const RwFpgeTiles *self, int id);
/* How many masks have a tile. */
guint rw_fpge_tiles_count_covered (const RwFpgeTiles *self, RwFpgePass pass);

/* The different tiles of an entry, and their number. */
guint rw_fpge_entry_list (const RwFpgeEntry *self, int ids[RW_FPGE_N_SLOTS]);

RwFpgeGroup rw_fpge_pass_get_group (RwFpgePass pass);
/* The tile or marker that a pass replaces. */
int rw_fpge_pass_get_sketch (RwFpgePass pass);
/* RW_FPGE_N_PASSES for a group that has no pass. */
RwFpgePass rw_fpge_group_get_pass (RwFpgeGroup group);
