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

/* What the centre cell of a river says. */
enum
{
  RW_CTP2_RIVER_ANYWHERE = 1,
  RW_CTP2_RIVER_MOUTH = 2,
};

/* @record counts the terrains of terrain.txt. @direction is 1 NW, 2 NE, 3 SE or 4 SW. */
typedef struct
{
  guint16 record;
  guint16 direction;
  guint16 tile;
} RwCtp2Step;

/**
 * RwCtp2Record:
 * @id: of a tile, a river or an improvement
 * @terrain: of a tile, or the one that a border is drawn in, with @neighbour across the side
 * @cuts: of a tile, a bit for each #RwCtp2Side that is cut out
 * @cells: of a rule or a river
 * @main: with @alternates, the tiles of a rule
 * @pixels: (nullable): a tile's diamond, or the four strips of a border, one after another
 * @overlay: (nullable): a tile's hat, or the picture of a river or an improvement
 * @steps: of a variation
 *
 * An entry of any section. It uses only the members that its section has.
 */
typedef struct
{
  int id;
  int terrain;
  int neighbour;
  guint cuts;
  gint16 cells[RW_CTP2_N_CELLS];
  gint16 main;
  gint16 alternates[RW_CTP2_N_ALTERNATES];
  guint16 *pixels;
  GBytes *overlay;
  RwCtp2Step *steps;
  guint n_steps;
} RwCtp2Record;

/* Copies a tile, a river or an improvement. */
RwCtp2Record rw_ctp2_record_copy (const RwCtp2Record *self);
void rw_ctp2_record_clear (RwCtp2Record *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (RwCtp2Record, rw_ctp2_record_clear)

/**
 * RwCtp2Set:
 * @sections: (element-type RwCtp2Record): the records of a tile set, in their order
 * @trailer: (nullable): bytes after the last section, which the game never reads
 */
typedef struct
{
  GArray *sections[RW_CTP2_N_SECTIONS];
  GBytes *trailer;
} RwCtp2Set;

RwCtp2Set *rw_ctp2_set_new (void);
void rw_ctp2_set_free (RwCtp2Set *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (RwCtp2Set, rw_ctp2_set_free)

static inline guint
rw_ctp2_set_count (const RwCtp2Set *self, RwCtp2Section section)
{
  return self->sections[section]->len;
}

static inline RwCtp2Record *
rw_ctp2_set_get (const RwCtp2Set *self, RwCtp2Section section, guint index)
{
  return &g_array_index (self->sections[section], RwCtp2Record, index);
}

/* Adds a record of zeros, and returns it. */
RwCtp2Record *rw_ctp2_set_add (RwCtp2Set *self, RwCtp2Section section);
/* The word that follows a rule in the file, which the game may take for one more alternate. */
int rw_ctp2_set_get_word_after_rule (const RwCtp2Set *self, guint index);

RwCtp2Step rw_ctp2_step_unpack (guint32 word);
guint32 rw_ctp2_step_pack (RwCtp2Step step);
/* The cell that a step moves to, which is the centre for a direction that means nothing. */
guint rw_ctp2_step_get_cell (RwCtp2Step step);
/* A bit for each #RwCtp2Side across which a river goes on. */
guint rw_ctp2_river_get_sides (const RwCtp2Record *river);
