/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/ctp2/art/rw-ctp2-overlay.h"

/* The sizes of the game's tables, which it fills without checking. */
#define RW_CTP2_TILE_IDS 3000
#define RW_CTP2_BORDER_TERRAINS 32
#define RW_CTP2_IMPROVEMENT_IDS 1024
#define RW_CTP2_MAX_RIVERS 128
#define RW_CTP2_MAX_VARIATIONS 50
#define RW_CTP2_MAX_STEPS 5

#define RW_CTP2_N_ALTERNATES 5
#define RW_CTP2_NO_TILE (-1)

/* The nine cells of a rule or a river, in the order of the script. */
enum
{
  RW_CTP2_CELL_NW,
  RW_CTP2_CELL_N,
  RW_CTP2_CELL_NE,
  RW_CTP2_CELL_W,
  RW_CTP2_CELL_CENTRE,
  RW_CTP2_CELL_E,
  RW_CTP2_CELL_SW,
  RW_CTP2_CELL_S,
  RW_CTP2_CELL_SE,
  RW_CTP2_N_CELLS,
};

/* The cell across each #RwCtp2Side. */
extern const guint8 rw_ctp2_side_cells[RW_CTP2_N_SIDES];

/* In the order of the file, of the script and of the schema's kinds. */
typedef enum
{
  RW_CTP2_RULES,
  RW_CTP2_BORDERS,
  RW_CTP2_TILES,
  RW_CTP2_RIVERS,
  RW_CTP2_IMPROVEMENTS,
  RW_CTP2_VARIATIONS,
  RW_CTP2_N_SECTIONS,
} RwCtp2Section;

typedef struct
{
  gint16 cells[RW_CTP2_N_CELLS];
  gint16 main;
  gint16 alternates[RW_CTP2_N_ALTERNATES];
} RwCtp2Rule;

/* @strips holds the four sides, one after another. */
typedef struct
{
  gint16 centre;
  gint16 neighbour;
  guint16 *strips;
} RwCtp2Border;

typedef struct
{
  guint16 id;
  guint8 terrain;
  guint8 cuts;
  guint16 *diamond;
  GBytes *hat;
} RwCtp2Tile;

RwCtp2Tile rw_ctp2_tile_copy (const RwCtp2Tile *self);
void rw_ctp2_tile_clear (RwCtp2Tile *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (RwCtp2Tile, rw_ctp2_tile_clear)

/* What the centre cell of a river says. */
enum
{
  RW_CTP2_RIVER_ANYWHERE = 1,
  RW_CTP2_RIVER_MOUTH = 2,
};

typedef struct
{
  gint16 cells[RW_CTP2_N_CELLS];
  gint16 id;
  GBytes *overlay;
} RwCtp2River;

typedef struct
{
  guint16 id;
  GBytes *overlay;
} RwCtp2Improvement;

/* @record counts the terrains of terrain.txt. @direction is 1 NW, 2 NE, 3 SE or 4 SW. */
typedef struct
{
  guint16 record;
  guint16 direction;
  guint16 tile;
} RwCtp2Step;

typedef struct
{
  guint n_steps;
  RwCtp2Step *steps;
} RwCtp2Variation;

/**
 * RwCtp2Set:
 * @trailer: (nullable): bytes after the last section, which the game never reads
 *
 * The records of a tile set, in their order. The arrays own what their elements point to.
 */
typedef struct
{
  GArray *rules;
  GArray *borders;
  GArray *tiles;
  GArray *rivers;
  GArray *improvements;
  GArray *variations;
  GBytes *trailer;
} RwCtp2Set;

RwCtp2Set *rw_ctp2_set_new (void);
void rw_ctp2_set_free (RwCtp2Set *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (RwCtp2Set, rw_ctp2_set_free)

GArray *rw_ctp2_set_get_records (const RwCtp2Set *self, RwCtp2Section section);
/* (nullable): a tile's hat, or the picture of a river or an improvement. */
GBytes *rw_ctp2_set_get_overlay (const RwCtp2Set *self, RwCtp2Section section, guint index);
/* Adds an element of zeros to one of a set's arrays, and returns it. */
gpointer rw_ctp2_add (GArray *records);

RwCtp2Step rw_ctp2_step_unpack (guint32 word);
guint32 rw_ctp2_step_pack (RwCtp2Step step);
/* The cell that a step moves to, which is the centre for a direction that means nothing. */
guint rw_ctp2_step_get_cell (RwCtp2Step step);
/* A bit for each #RwCtp2Side across which a river goes on. */
guint rw_ctp2_river_get_sides (const RwCtp2River *river);
