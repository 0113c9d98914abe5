/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/unciv/art/rw-unciv-art.h"
#include <cairo.h>

/* The game draws a hexagon 80 units wide, with pictures that are a little wider. */
#define RW_UNCIV_TILE_WIDTH 81.0
#define RW_UNCIV_TILE_CENTRE_HEIGHT 35.07

/**
 * RwUncivTileSet:
 * @name: the set that draws the mod's terrain
 * @unit_set: the one that draws its units
 * @fallback: (nullable): where pictures that @name lacks come from
 * @uses_colours: whether a base terrain is a hexagon in its colour
 *
 * The art of a mod's maps, with the settings of the game, the bases and the mod merged.
 */
typedef struct
{
  RwMod *mod;
  char *name;
  char *unit_set;
  char *fallback;
  gboolean uses_colours;
  /*< private >*/
  gboolean uses_summary;
  double scale;
  GHashTable *scales;
  GHashTable *variants;
} RwUncivTileSet;

/* (transfer none): it lasts until the mod changes. */
const RwUncivTileSet *rw_unciv_tile_set_get (RwMod *mod);

/**
 * RwUncivTileContents:
 * @base: the base terrain, whose colour is @colour
 * @wonder: (nullable)
 * @features: (nullable): in the tile's order, ending in NULL
 * @resource: (nullable)
 * @improvement: (nullable)
 */
typedef struct
{
  const char *base;
  guint32 colour;
  const char *wonder;
  const char *const *features;
  const char *resource;
  const char *improvement;
} RwUncivTileContents;

/* One picture of a tile, to be multiplied by the colour @tint. */
typedef struct
{
  const RwUncivPicture *picture;
  guint32 tint;
  double scale;
} RwUncivTileLayer;

/* Appends the #RwUncivTileLayer of a tile to @layers, bottom first. Returns how many of @layers lie
 * below the edges towards its neighbours. */
guint rw_unciv_tile_set_stack (const RwUncivTileSet *self, const RwUncivTileContents *tile,
                               GArray *layers);
/* (nullable): the picture "Tiles/@name" of the set, or else of its fallback. */
const RwUncivPicture *rw_unciv_tile_set_find (const RwUncivTileSet *self, const char *name);
/* Whether the set has a picture of the terrain, resource or improvement @name, by itself or in
 * some combination. */
gboolean rw_unciv_tile_set_draws (const RwUncivTileSet *self, const char *name);

/* (transfer full): @image, multiplied by @tint. */
cairo_surface_t *rw_unciv_make_surface (const RwImage *image, guint32 tint);
/* Paints the picture of a tile whose centre is the origin of @cr, in the game's units. */
void rw_unciv_paint_tile_picture (cairo_t *cr, cairo_surface_t *picture, double scale);
