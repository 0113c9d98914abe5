/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/unciv/maps/tables/rw-unciv-conditions.h"

/* Looking farther costs more than a whole map, and no real mod does. */
#define MAX_NEAR_DISTANCE 20

static gboolean
matches_plainly (const RwUncivWorld *world, int tile, const RwUncivTileFilter *filter)
{
  if (filter->test != NULL)
    return filter->test (world, tile);
  if (filter->has_flags != NULL)
    return filter->has_flags (world, tile, filter->flags);
  if (filter->parts == NULL)
    return rw_unciv_tile_has_any (&world->tiles[tile], filter->terrains)
           || rw_unciv_ids_contain (filter->resources, world->tiles[tile].resource);

  for (int i = 0; filter->parts[i] != NULL; i++)
    if (!rw_unciv_tile_matches (world, tile, filter->parts[i]))
      return FALSE;
  return TRUE;
}

gboolean
rw_unciv_tile_matches (const RwUncivWorld *world, int tile, const RwUncivTileFilter *filter)
{
  return matches_plainly (world, tile, filter) != filter->negated;
}

static int
count_matches (const RwUncivWorld *world, int tile, const RwUncivTileFilter *filter, int first,
               int last)
{
  int count = 0;

  RW_UNCIV_FOR_RINGS (at, world->board, tile, first, last)
    count += rw_unciv_tile_matches (world, at.tile, filter);
  return count;
}

gboolean
rw_unciv_tile_adjoins (const RwUncivWorld *world, int tile, const RwUncivTileFilter *filter)
{
  if (filter->test == rw_unciv_has_river || filter->test == rw_unciv_has_fresh_water)
    return rw_unciv_tile_matches (world, tile, filter);
  return count_matches (world, tile, filter, 1, 1) > 0;
}

static gboolean
tile_meets (const RwUncivWorld *world, int tile, const RwUncivCondition *condition)
{
  const RwUncivTileFilter *filter = condition->filter;
  int count;

  switch (condition->type)
    {
    case RW_UNCIV_IF_TILE:
      return rw_unciv_tile_matches (world, tile, filter) != condition->negated;
    case RW_UNCIV_IF_ADJACENT:
      return rw_unciv_tile_adjoins (world, tile, filter) != condition->negated;
    case RW_UNCIV_IF_NEIGHBOURS:
      count = count_matches (world, tile, filter, 1, 1);
      return count >= condition->least && count <= condition->most;
    case RW_UNCIV_IF_NEAR:
      return count_matches (world, tile, filter, 0, MIN (condition->most, MAX_NEAR_DISTANCE)) > 0;
    default:
      return FALSE;
    }
}

static gboolean
condition_holds (const RwUncivCondition *condition, const RwUncivScope *scope)
{
  if (condition->type == RW_UNCIV_IF_REGION)
    return (scope->region_type != RW_UNCIV_NONE && scope->region_type == condition->region_type)
           != condition->negated;
  if (condition->type == RW_UNCIV_IF_WATER_MAP)
    return scope->water_map;

  /* Without a tile, even “in tiles without” fails. */
  return scope->world != NULL && tile_meets (scope->world, scope->tile, condition);
}

gboolean
rw_unciv_rule_holds (const RwUncivRule *rule, const RwUncivScope *scope)
{
  for (const RwUncivCondition *condition = rule->conditions; condition; condition = condition->next)
    if (!condition_holds (condition, scope))
      return FALSE;
  return TRUE;
}

const RwUncivRule *
rw_unciv_rule_find (const RwUncivRule *rule, const RwUncivScope *scope)
{
  while (rule != NULL && !rw_unciv_rule_holds (rule, scope))
    rule = rule->next;
  return rule;
}

const RwUncivRule *
rw_unciv_find_unnatural (const RwUncivRule *const *rules)
{
  return rw_unciv_rule_find (rules[RW_UNCIV_RULE_UNNATURAL], RW_UNCIV_NO_SCOPE);
}
