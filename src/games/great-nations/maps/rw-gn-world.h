/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/great-nations/maps/rw-gn-atlas.h"
#include "model/rw-value.h"
#include "util/rw-progress.h"

/* Each use of chance has a stream of its own, and draws by place rather than in sequence. So a
 * change to one rule or parameter leaves the rest of the world as it was. */
typedef enum
{
  RW_GN_CHANCE_CENTRES,
  RW_GN_CHANCE_WARP_X,
  RW_GN_CHANCE_WARP_Y,
  RW_GN_CHANCE_COAST,
  RW_GN_CHANCE_RIDGES,
  RW_GN_CHANCE_MASSIFS,
  RW_GN_CHANCE_BUMPS,
  RW_GN_CHANCE_WARMTH,
  RW_GN_CHANCE_RAIN,
  RW_GN_CHANCE_SHELF,
  RW_GN_CHANCE_VARIETY,
  RW_GN_CHANCE_SPRINGS,
  RW_GN_CHANCE_VILLAGES,
  RW_GN_CHANCE_EXTRAS,
  RW_GN_CHANCE_FRAME,
  RW_GN_CHANCE_ISLETS,
} RwGnChance;

/**
 * RwGnWorld:
 * @parameters: the schema's record "world"
 * @scale: the tiles to a unit of noise, so that a larger map is the same world in more detail
 * @land: whether each tile is land
 * @shore: each tile's distance from the other element, in steps across edges
 * @relief: how mountainous each land tile is, from about 0 to 1
 * @rain: each land tile's humidity, from about 0 to 1
 *
 * A world in the making, which the generator's stages fill in turn.
 */
typedef struct
{
  RwGnAtlas *atlas;
  const RwValue *parameters;
  guint64 seed;
  RwProgress *progress;
  RwMap *map;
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

RwGnWorld *rw_gn_world_new (RwMod *mod, int width, int height, const RwValue *parameters,
                            gint64 seed, RwProgress *progress, GError **error);
void rw_gn_world_free (RwGnWorld *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (RwGnWorld, rw_gn_world_free)

static inline RwCell
rw_gn_world_get_cell (const RwGnWorld *self, gsize tile)
{
  return (RwCell){ (int) (tile % (gsize) self->grid->width),
                   (int) (tile / (gsize) self->grid->width) };
}

/* Puts the tiles that share an edge with @tile into @neighbours, and returns how many there are. */
guint rw_gn_world_list_neighbours (const RwGnWorld *self, gsize tile, gsize neighbours[4]);
/* The percentage @id, from 0 to 1. */
double rw_gn_world_get_share (const RwGnWorld *self, const char *id);
guint64 rw_gn_world_get_seed (const RwGnWorld *self, RwGnChance chance);
/* A number from 0 up to 1. */
double rw_gn_world_roll (const RwGnWorld *self, RwGnChance chance, gsize tile);
/* Noise with @frequency features to a unit of the world's scale. */
double rw_gn_world_noise (const RwGnWorld *self, RwGnChance chance, gsize tile, double frequency,
                          int n_octaves);
/* Reports that a stage that runs from the fraction @from to @to has come to @tile. */
gboolean rw_gn_world_report (const RwGnWorld *self, double from, double to, gsize tile,
                             GError **error);

/* A tile and a score in one number, which sorts by score and has no ties. */
guint64 rw_gn_rank_new (float score, gsize tile);
static inline gsize
rw_gn_rank_get_tile (guint64 rank)
{
  return rank & G_MAXUINT32;
}
/* (transfer full) (element-type guint64): ranks for the land, or for all tiles, highest first. */
GArray *rw_gn_world_rank (const RwGnWorld *self, const float *scores, gboolean land_only);

/* Whether the tile's stack would be legal with @terrain in it. */
gboolean rw_gn_world_admits (const RwGnWorld *self, gsize tile, const RwGnTerrain *terrain);
/* (nullable): a terrain of @look that may lie on @tile. Several share the world in patches. */
const RwGnTerrain *rw_gn_world_choose (const RwGnWorld *self, gsize tile, RwGnLook look);
gboolean rw_gn_world_has_look (const RwGnWorld *self, gsize tile, RwGnLook look);

/* The stages, in their order. The first two are alternatives. */
gboolean rw_gn_world_raise_continents (RwGnWorld *self, GError **error);
void rw_gn_world_take_altitudes (RwGnWorld *self, const gint32 *altitudes);
gboolean rw_gn_world_lay_ground (RwGnWorld *self, GError **error);
gboolean rw_gn_world_run_rivers (RwGnWorld *self, GError **error);
