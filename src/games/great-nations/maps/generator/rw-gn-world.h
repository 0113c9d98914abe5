/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/great-nations/maps/rw-gn-atlas.h"
#include "model/rw-value.h"
#include "util/rw-progress.h"

/* Each use of chance has its own stream of random numbers, which depend on the place and not on the
 * order in which they are drawn. So a change to one rule or parameter leaves the rest of the world
 * as it was. */
typedef enum
{
  RW_GN_STREAM_CENTRES,
  RW_GN_STREAM_WARP_X,
  RW_GN_STREAM_WARP_Y,
  RW_GN_STREAM_COAST,
  RW_GN_STREAM_RIDGES,
  RW_GN_STREAM_MASSIFS,
  RW_GN_STREAM_BUMPS,
  RW_GN_STREAM_WARMTH,
  RW_GN_STREAM_RAIN,
  RW_GN_STREAM_SHELF,
  RW_GN_STREAM_VARIETY,
  RW_GN_STREAM_SPRINGS,
  RW_GN_STREAM_VILLAGES,
  RW_GN_STREAM_EXTRAS,
  RW_GN_STREAM_FRAME,
  RW_GN_STREAM_ISLETS,
} RwGnStream;

/**
 * RwGnWorld:
 * @parameters: the schema's record "world"
 * @scale: the tiles to a unit of noise, so that a larger map is the same world in more detail
 * @land: whether each tile is land
 * @shore: the steps across edges from land to the nearest water, or from water to land
 * @relief: how mountainous each land tile is, from about 0 to 1
 * @rain: each land tile's humidity, from about 0 to 1
 *
 * A world that is being generated. The generator's stages fill it in turn.
 */
typedef struct
{
  RwGnAtlas *atlas;
  const RwValue *parameters;
  guint64 seed;
  RwProgress *progress;

  const RwGrid *grid;
  RwGnLayers layers;
  gsize n_tiles;
  gsize n_land;
  double scale;
  guint8 *land;
  guint16 *shore;
  float *relief;
  float *rain;
} RwGnWorld;

/* The percentage @id, from 0 to 1. */
double rw_gn_world_get_share (const RwGnWorld *self, const char *id);
guint64 rw_gn_world_get_seed (const RwGnWorld *self, RwGnStream stream);
/* A number from 0 up to 1. */
double rw_gn_world_random (const RwGnWorld *self, RwGnStream stream, gsize tile);
/* Noise with @frequency features to a unit of the world's scale. */
double rw_gn_world_noise (const RwGnWorld *self, RwGnStream stream, gsize tile, double frequency,
                          int n_octaves);
/* Reports that a stage that runs from the fraction @from to @to has come to @tile. */
gboolean rw_gn_world_report (const RwGnWorld *self, double from, double to, gsize tile,
                             GError **error);

/* A number that sorts by @score and then by @tile, which is its low 32 bits. */
guint64 rw_gn_sort_key (float score, gsize tile);
/* (transfer full) (element-type guint64): the land, or all tiles, from the highest score down. */
GArray *rw_gn_world_sort_tiles (const RwGnWorld *self, const float *scores, gboolean land_only);

/* Whether the tile's stack would be legal with @terrain in it. */
gboolean rw_gn_world_allows (const RwGnWorld *self, gsize tile, const RwGnTerrain *terrain);
/* (nullable): a terrain of @look that may lie on @tile. Several share the world in patches. */
const RwGnTerrain *rw_gn_world_choose (const RwGnWorld *self, gsize tile, RwGnLook look);
gboolean rw_gn_world_has_look (const RwGnWorld *self, gsize tile, RwGnLook look);
/* Whether a neighbour of @tile has @look. */
gboolean rw_gn_world_is_beside (const RwGnWorld *self, gsize tile, RwAdjacency adjacency,
                                RwGnLook look);

/* The stages, in their order. The first two are alternatives. */
gboolean rw_gn_world_raise_continents (RwGnWorld *self, GError **error);
void rw_gn_world_take_altitudes (RwGnWorld *self, const gint32 *altitudes);
gboolean rw_gn_world_lay_ground (RwGnWorld *self, GError **error);
gboolean rw_gn_world_run_rivers (RwGnWorld *self, GError **error);
