/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/unciv/maps/rw-unciv-world.h"

/**
 * RwUncivScope:
 * @world: (nullable): with @tile, the tile in question
 * @region_type: that of the region in question, or RW_UNCIV_NONE
 * @water_map: whether that region was made in archipelago mode
 *
 * What the conditionals of a unique get to see.
 */
typedef struct
{
  const RwUncivWorld *world;
  int tile;
  int region_type;
  gboolean water_map;
} RwUncivScope;

#define RW_UNCIV_NO_SCOPE (&(const RwUncivScope){ .region_type = RW_UNCIV_NONE })
#define RW_UNCIV_TILE_SCOPE(world, tile) (&(const RwUncivScope){ world, tile, RW_UNCIV_NONE })

/* A filter has a @test, or a test of terrain @flags, or @parts that end in NULL and must all match.
 * With none of these it is a name or a tag, which @terrains and @resources have. */
struct _RwUncivTileFilter
{
  gboolean (*test) (const RwUncivWorld *world, int tile);
  gboolean (*has_flags) (const RwUncivWorld *world, int tile, guint flags);
  guint flags;
  const RwUncivTileFilter **parts;
  RwUncivIds terrains;
  RwUncivIds resources;
  gboolean negated;
};

typedef enum
{
  RW_UNCIV_IF_NEVER,
  RW_UNCIV_IF_REGION,
  RW_UNCIV_IF_WATER_MAP,
  RW_UNCIV_IF_TILE,
  /* From @least to @most of the neighbours match. */
  RW_UNCIV_IF_NEIGHBOURS,
  RW_UNCIV_IF_ADJACENT,
  /* A tile no more than @most away matches. */
  RW_UNCIV_IF_NEAR,
} RwUncivConditionType;

struct _RwUncivCondition
{
  const RwUncivCondition *next;
  RwUncivConditionType type;
  gboolean negated;
  int region_type;
  int least;
  int most;
  const RwUncivTileFilter *filter;
};

gboolean rw_unciv_tile_matches (const RwUncivWorld *world, int tile,
                                const RwUncivTileFilter *filter);
/* Whether a neighbour matches; a river and fresh water are asked of the tile itself. */
gboolean rw_unciv_tile_adjoins (const RwUncivWorld *world, int tile,
                                const RwUncivTileFilter *filter);
gboolean rw_unciv_rule_holds (const RwUncivRule *rule, const RwUncivScope *scope);
/* (nullable): the first that holds of @rule and those after it. */
const RwUncivRule *rw_unciv_rule_find (const RwUncivRule *rule, const RwUncivScope *scope);
/* (nullable): the unique among @rules that keeps their holder off every generated map. */
const RwUncivRule *rw_unciv_find_unnatural (const RwUncivRule *const *rules);
