/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/ctp2/art/rw-ctp2-library.h"
#include "games/ctp2/maps/rw-ctp2-map.h"
#include "games/ctp2/maps/rw-ctp2-rule-index.h"

/**
 * RwCtp2Spot:
 * @rule: the index of the rule that matched, or -1; likewise @river and @variation
 * @chosen: the ID of the tile that the rules gave it
 * @tile: the one that it shows, once variations have run
 * @blank: whether it is left out of the picture
 *
 * What the game decides for one cell.
 */
typedef struct
{
  gint32 rule;
  gint32 river;
  gint32 variation;
  gint16 chosen;
  gint16 tile;
  gboolean blank;
} RwCtp2Spot;

/**
 * RwCtp2Layout:
 *
 * A tile set applied to a map, by the game's own procedure.
 */
typedef struct
{
  RwCtp2Library *library;
  RwMap *map;
  RwCtp2Layers layers;
  RwCtp2RuleIndex *rules;
  RwCtp2Spot *spots;
} RwCtp2Layout;

/* Chooses every cell's tile and river. No variations are laid yet. */
RwCtp2Layout *rw_ctp2_layout_new (RwCtp2Library *library, RwMap *map);
void rw_ctp2_layout_free (RwCtp2Layout *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (RwCtp2Layout, rw_ctp2_layout_free)

/* Chooses again around a cell that has changed. */
void rw_ctp2_layout_update (RwCtp2Layout *self, gsize cell);
/* Lays all variations anew. */
void rw_ctp2_layout_vary (RwCtp2Layout *self);

void rw_ctp2_layout_get_terrains (const RwCtp2Layout *self, gsize cell,
                                  guint8 terrains[RW_CTP2_N_CELLS]);
/* The index of the border for the terrains on both sides of an edge, or -1. */
int rw_ctp2_layout_find_border (const RwCtp2Layout *self, gsize cell, RwCtp2Side side);
/* A bit for each #RwCtp2Side across which a cell's river goes on. */
guint rw_ctp2_layout_get_river_sides (const RwCtp2Layout *self, gsize cell);

/* An improvement, a road's post, and two groups of arms. */
#define RW_CTP2_MAX_IMPROVEMENTS 6
/* Fills @ids with a cell's improvements in the order of drawing, and returns their number. */
guint rw_ctp2_layout_list_improvements (const RwCtp2Layout *self, gsize cell, int *ids);
