/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "map/rw-draw.h"
#include "map/rw-map.h"
#include "map/rw-note.h"
#include "model/rw-finding.h"
#include "model/rw-mod.h"

/**
 * RwScene:
 * A map as one mod's rules make it look, through the #RwSceneMethods of its game. The window builds
 * a scene in a thread, on a copy of the mod, and then uses it on the main thread, so slow work
 * belongs in its making.
 */
#define RW_TYPE_SCENE (rw_scene_get_type ())
G_DECLARE_FINAL_TYPE (RwScene, rw_scene, RW, SCENE, GObject)

/* @group and @picture may be NULL. */
typedef struct
{
  int id;
  char *label;
  const char *group;
  guint32 colour;
  RwImage *picture;
} RwBrush;

/* A @layer is the number of one that the scene added. Only @get_colour and @free are required. */
typedef struct
{
  /* How many pixels its drawing reaches above a cell's box. */
  double headroom;
  /* Cells narrower on the screen than this many pixels, show only their colours. Left at 0, it
   * is 5. */
  double least_detail;

  /* One colour for a cell, or 0 outside the map's shape: for thumbnails, and views from far off. */
  guint32 (*get_colour) (RwScene *self, int layer, RwCell cell);
  /* Draws @cells in pixels at a zoom of 1. Without it, each cell has just its colour. */
  void (*draw) (RwScene *self, cairo_t *cr, int layer, const RwCellRange *cells);
  /* Draws in the same way what must stay readable, above the marks that a view adds. */
  void (*draw_labels) (RwScene *self, cairo_t *cr, int layer);
  /* Without one, the legend is what @count gives. */
  void (*legend) (RwScene *self, int layer, GPtrArray *notes);
  /* Says what is on a cell, and why. */
  void (*explain) (RwScene *self, int layer, RwCell cell, GPtrArray *notes);
  /* Lists the map's problems under these rules. */
  void (*check) (RwScene *self, GPtrArray *notes);
  /* Adds a note for each terrain, whose detail is its number of cells, for `map stats`. */
  void (*count) (RwScene *self, GPtrArray *notes);
  /* Whether @entity has a part in what is on a cell. It belongs to the scene's own mod. */
  gboolean (*involves) (RwScene *self, RwEntity *entity, RwCell cell);
  /* Puts the brush @brush on a cell of the map, and updates what the scene keeps of it. */
  void (*paint) (RwScene *self, int brush, RwCell cell);
  /* The brush that would paint a cell as it is, or -1. Filling spreads while this stays equal. */
  int (*pick) (RwScene *self, RwCell cell);
  /* Updates what the scene keeps of @cells (element-type RwCell), whose layers have been changed.
   */
  void (*reload) (RwScene *self, const GArray *cells);
  /* (transfer full) (nullable): a picture for a brush that was added without one. */
  RwImage *(*draw_brush) (RwScene *self, const RwBrush *brush);
  /* Whether @paint may also change the layers of a cell's neighbours. */
  gboolean paints_neighbours;
  /* (nullable): a layer of the map that only shows things, and so is never copied or cleared. */
  const char *fixed_layer;
  /* Frees the scene's data. */
  GDestroyNotify free;
} RwSceneMethods;

/* (transfer full): for a game's #RwMapSupport.create_scene. It takes @data. */
RwScene *rw_scene_new_with_methods (const RwSceneMethods *methods, gpointer data, RwMod *mod,
                                    RwMap *map);
const RwSceneMethods *rw_scene_get_methods (RwScene *self);
gpointer rw_scene_get_data (RwScene *self);

RwMod *rw_scene_get_mod (RwScene *self);
RwMap *rw_scene_get_map (RwScene *self);

/* A scene calls these when it is made. The first layer is the usual one. */
void rw_scene_add_layer (RwScene *self, int number, const char *id, const char *label);
/* Puts the brushes that are added from now on into the group @label, a static string. */
void rw_scene_begin_brush_group (RwScene *self, const char *label);
/* @brush is any number from 0 up; @picture may be NULL. */
void rw_scene_add_brush (RwScene *self, int brush, const char *label, guint32 colour,
                         RwImage *picture);
/* Fills each of @cells with its colour. */
void rw_scene_fill_cells (RwScene *self, cairo_t *cr, int layer, const RwCellRange *cells);

/* For views. A @layer is an id. NULL, or one that the scene lacks, means the usual layer. */

typedef struct
{
  int number;
  char *id;
  char *label;
} RwSceneLayer;

const RwGrid *rw_scene_get_grid (RwScene *self);
const RwSceneLayer *rw_scene_get_layers (RwScene *self, guint *n_layers);
/* A scene that cannot be painted has none. */
const RwBrush *rw_scene_get_brushes (RwScene *self, guint *n_brushes);
/* (nullable) */
const RwBrush *rw_scene_find_brush (RwScene *self, int id);
/* (transfer full) (nullable) */
RwImage *rw_scene_dup_brush_picture (RwScene *self, const RwBrush *brush);
double rw_scene_get_headroom (RwScene *self);
const RwSceneLayer *rw_scene_find_layer (RwScene *self, const char *layer);

/* (transfer full) (element-type RwNote): these four are empty where the scene has nothing to say.
 */
GPtrArray *rw_scene_list_legend (RwScene *self, const char *layer);
GPtrArray *rw_scene_explain (RwScene *self, const char *layer, RwCell cell);
GPtrArray *rw_scene_check (RwScene *self);
GPtrArray *rw_scene_count (RwScene *self);
gboolean rw_scene_involves (RwScene *self, RwEntity *entity, RwCell cell);
int rw_scene_pick (RwScene *self, RwCell cell);
/* Whether @cell lies within the map's shape, which need not fill its grid. */
gboolean rw_scene_has_cell (RwScene *self, RwCell cell);
/* How many cells @entity has a part in, counting up to @most. */
gsize rw_scene_count_involved (RwScene *self, RwEntity *entity, gsize most);
