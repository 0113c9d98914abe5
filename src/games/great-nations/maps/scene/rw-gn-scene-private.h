/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/great-nations/maps/rw-gn-atlas.h"
#include "games/great-nations/maps/scene/rw-gn-scene.h"

#define RW_GN_UNKNOWN_COLOUR 0xffe01bb4
/* Every other layer is the heat map of an #RwGnYield, and has that number. */
#define RW_GN_TERRAIN_LAYER (-1)

/**
 * RwGnStack:
 * @terrains: (element-type RwGnTerrain): those that the ruleset has, from the bottom
 * @positions: the same as a stack for #RwGnYields
 * @ground: (nullable): NULL if the ruleset lacks it
 * @unknown: whether it holds a terrain that the ruleset lacks; @unknown_slot is the lowest
 * @looks: a bit for each #RwGnLook
 * @n_tiles: how many tiles have it
 *
 * What lies on a tile. A map has few different stacks, so each is worked out once.
 */
typedef struct
{
  GPtrArray *terrains;
  guint *positions;
  const RwGnTerrain *ground;
  gboolean unknown;
  int unknown_slot;
  guint32 looks;
  guint32 colour;
  double totals[RW_GN_N_YIELDS];
  gsize n_tiles;
} RwGnStack;

typedef struct
{
  RwScene *scene;
  RwGnAtlas *atlas;
  const RwGrid *grid;
  RwGnLayers layers;
  /* The stacks, their indexes by their contents, and each tile's index. */
  GPtrArray *stacks;
  GHashTable *indexes;
  guint32 *tiles;
  /* The ends of each heat map's scale. */
  double least[RW_GN_N_YIELDS];
  double most[RW_GN_N_YIELDS];
} RwGnScene;

/* The stack at a cell, or at the nearest one for a cell off the map. */
static inline const RwGnStack *
rw_gn_scene_get_stack (RwGnScene *self, int x, int y)
{
  RwCell cell = { CLAMP (x, 0, self->grid->width - 1), CLAMP (y, 0, self->grid->height - 1) };

  return g_ptr_array_index (self->stacks, self->tiles[rw_grid_index (self->grid, cell)]);
}

static inline gboolean
rw_gn_stack_has (const RwGnStack *self, RwGnLook look)
{
  return self->looks >> look & 1;
}

static inline gboolean
rw_gn_stack_is_water (const RwGnStack *self)
{
  return self->ground != NULL && !rw_gn_look_is_land (self->ground->look);
}

guint32 rw_gn_scene_get_heat (RwGnScene *self, RwGnYield yield, double value);

void rw_gn_scene_draw (RwScene *scene, cairo_t *cr, int layer, const RwCellRange *cells);
/* (transfer full): paints land and water, pixel by pixel, wherever @cr is not clipped. Returns a
 * mask of the land, in device space. */
cairo_surface_t *rw_gn_scene_draw_ground (RwGnScene *self, cairo_t *cr);

void rw_gn_scene_legend (RwScene *scene, int layer, GPtrArray *notes);
void rw_gn_scene_explain (RwScene *scene, int layer, RwCell cell, GPtrArray *notes);
void rw_gn_scene_check (RwScene *scene, GPtrArray *notes);
void rw_gn_scene_count (RwScene *scene, GPtrArray *notes);
