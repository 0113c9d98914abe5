/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/unciv/maps/regions/rw-unciv-region-notes.h"
#include "games/unciv/maps/rw-unciv-map.h"
#include "games/unciv/maps/rw-unciv-maps.h"
#include "games/unciv/maps/scene/rw-unciv-scene-art.h"

/* The scene's layers. */
typedef enum
{
  RW_UNCIV_VIEW_TERRAIN,
  RW_UNCIV_VIEW_REGIONS,
  RW_UNCIV_VIEW_FERTILITY,
  RW_UNCIV_VIEW_QUALITIES,
  RW_UNCIV_VIEW_SCORES,
  RW_UNCIV_VIEW_STARTS,
  RW_UNCIV_VIEW_RESOURCES,
  /* The terrain without the art. */
  RW_UNCIV_VIEW_PLAIN,
  RW_UNCIV_N_VIEWS,
} RwUncivView;

#define RW_UNCIV_RIVER_COLOUR 0xff35b9ff
#define RW_UNCIV_RUINS_COLOUR 0xffcdab8f

#define RW_UNCIV_NO_SITE G_MININT

/* The numbers that a heat map spans. */
typedef struct
{
  int least;
  int most;
} RwUncivRange;

/**
 * RwUncivAnalysis:
 * @land: the map as the regions saw it
 * @plan: (nullable): without one, @failure says why
 * @scores: for each tile, its score before any start is near, or RW_UNCIV_NO_SITE
 */
typedef struct
{
  RwUncivWorld *land;
  RwUncivPlan *plan;
  char *failure;
  int *fertility;
  int *scores;
  RwUncivRange fertility_range;
  RwUncivRange score_range;
} RwUncivAnalysis;

/* @generated says that the map is still as it was generated, so its climate is known. */
typedef struct
{
  RwScene *scene;
  RwMod *mod;
  RwMap *map;
  RwUncivWorld *world;
  RwUncivAnalysis *analysis;
  /* (nullable) */
  RwUncivSceneArt *art;
  gboolean generated;
  gboolean new_game;
} RwUncivScene;

/* Made when it is first needed, and again after painting. */
const RwUncivAnalysis *rw_unciv_scene_analyse (RwUncivScene *self);
/* Reads a tile of the map again, once it has been painted. */
void rw_unciv_scene_reload_tile (RwUncivScene *self, int tile);

guint32 rw_unciv_get_heat_colour (RwUncivRange range, int value);
guint32 rw_unciv_get_quality_colour (guint qualities);
guint32 rw_unciv_scene_get_start_colour (RwUncivScene *self, const char *nation);

/* The members of its #RwSceneMethods. */
guint32 rw_unciv_scene_get_colour (RwScene *scene, int view, RwCell cell);
void rw_unciv_scene_draw (RwScene *scene, cairo_t *cr, int view, const RwCellRange *cells);
void rw_unciv_scene_draw_labels (RwScene *scene, cairo_t *cr, int view);
void rw_unciv_scene_legend (RwScene *scene, int view, GPtrArray *notes);
void rw_unciv_scene_count (RwScene *scene, GPtrArray *notes);
void rw_unciv_scene_explain (RwScene *scene, int view, RwCell cell, GPtrArray *notes);
void rw_unciv_scene_paint (RwScene *scene, int brush, RwCell cell);
int rw_unciv_scene_pick (RwScene *scene, RwCell cell);
RwImage *rw_unciv_scene_draw_brush (RwScene *scene, const RwBrush *brush);

void rw_unciv_scene_add_brushes (RwUncivScene *self);
