/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/fpge/art/rw-fpge-art.h"
#include "games/fpge/maps/rw-fpge-map.h"

/* The scene's layers. */
enum
{
  RW_FPGE_VIEW_TILES,
  RW_FPGE_VIEW_MISSING,
  RW_FPGE_VIEW_TERRAIN,
  RW_FPGE_VIEW_ROADS,
  RW_FPGE_VIEW_NAMES,
  RW_FPGE_VIEW_OWNERS,
  RW_FPGE_N_VIEWS
};
#define RW_FPGE_MISSING_COLOUR 0xffe01b24

typedef struct
{
  RwScene *scene;
  RwFpgeTiles *tiles;
  RwFpgeArt *art;
  GBytes *names;
  const RwEncoding *names_encoding;
  RwFpgeJob job;
  const gint32 *terrain;
  const gint32 *name_ids;
  const gint32 *roads;
  const gint32 *owners;
  const gint32 *sides;
  /* The pictures that have been drawn, as cairo surfaces by tile ID. */
  GHashTable *surfaces;
} RwFpgeScene;

/* The sides on which a hex's road byte has a road, as a mask. */
int rw_fpge_scene_get_road_mask (RwFpgeScene *self, RwCell cell);
/* The colour of the side that holds a hex. */
guint32 rw_fpge_side_get_colour (int side);

void rw_fpge_scene_legend (RwScene *scene, int layer, GPtrArray *notes);
void rw_fpge_scene_explain (RwScene *scene, int layer, RwCell cell, GPtrArray *notes);
void rw_fpge_scene_check (RwScene *scene, GPtrArray *notes);
void rw_fpge_scene_count (RwScene *scene, GPtrArray *notes);
