/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Improving the land around a start until it can feed a first city. */

#include "games/unciv/maps/generator/rw-unciv-steps.h"

#define LEGENDARY_BONUSES 2

/* Sums over a ring. @rich counts the tiles that have two food without any improvement. */
typedef struct
{
  gint64 production;
  gint64 early_production;
  gint64 food;
  int rich;
} RingYield;

static RwUncivYield
get_bare_yield (const RwUncivWorld *world, int tile)
{
  int terrains[RW_UNCIV_MAX_TERRAINS + 1];
  int count = rw_unciv_tile_list_terrains (&world->tiles[tile], terrains);
  RwUncivYield yield = { 0 };

  if (world->rules->river >= 0 && rw_unciv_has_river (world, tile))
    terrains[count++] = world->rules->river;
  for (int i = 0; i < count; i++)
    {
      const RwUncivTerrain *terrain = &world->rules->terrains[terrains[i]];

      if (terrain->flags & RW_UNCIV_IS_OVERRIDING)
        yield = (RwUncivYield){ 0 };
      yield.food += terrain->yield.food;
      yield.production += terrain->yield.production;
    }
  return (RwUncivYield){ MAX (0, yield.food), MAX (0, yield.production) };
}

static RwUncivYield
get_best_yield (const RwUncivWorld *world, int tile)
{
  RwUncivYield bare = get_bare_yield (world, tile);
  RwUncivYield added = world->rules->terrains[rw_unciv_tile_get_top (&world->tiles[tile])].improved;

  return (RwUncivYield){ bare.food + added.food, bare.production + added.production };
}

static RingYield
measure_ring (const RwUncivWorld *world, int start, int ring)
{
  RingYield sum = { 0 };

  RW_UNCIV_FOR_RINGS (at, world->board, start, ring, ring)
    {
      RwUncivYield bare = get_bare_yield (world, at.tile);
      RwUncivYield best = get_best_yield (world, at.tile);

      sum.production += (gint64) best.production;
      sum.early_production += bare.food > 0 ? (gint64) bare.production : 0;
      sum.food += (gint64) (best.food * best.food / 4);
      sum.rich += bare.food >= 2;
    }
  return sum;
}

static int
find_oasis (const RwUncivMapRules *rules)
{
  const guint flags = RW_UNCIV_IS_FEATURE | RW_UNCIV_IS_RARE;

  for (int i = 0; i < rules->n_terrains; i++)
    {
      const RwUncivTerrain *terrain = &rules->terrains[i];
      RwUncivYield yield = terrain->yield;

      if ((terrain->flags & flags) == flags && yield.food >= 2
          && yield.food + yield.production + yield.gold >= 3)
        for (int j = 0; j < terrain->occurs_on.length; j++)
          if (rules->terrains[terrain->occurs_on.items[j]].flags & RW_UNCIV_IS_LAND)
            return i;
    }
  return RW_UNCIV_NONE;
}

static void
clear_obstacles (RwUncivWorld *world, int start)
{
  RW_UNCIV_FOR_RINGS (at, world->board, start, 1, 1)
    {
      RwUncivTile *tile = &world->tiles[at.tile];
      int last = tile->n_features - 1;

      while (last >= 0
             && !(world->rules->terrains[tile->features[last]].flags & RW_UNCIV_IS_IMPASSABLE))
        last--;
      if (last >= 0)
        rw_unciv_tile_remove_feature (tile, last);
    }
}

static void
balance_strategics (RwUncivJob *job, int start)
{
  g_autoptr (GArray) tiles = rw_unciv_shuffle_rings (job, start, 1, 2);
  g_autoptr (GArray) farther = rw_unciv_shuffle_rings (job, start, 3, 3);

  g_array_append_vals (tiles, farther->data, farther->len);
  for (int resource = 0; resource < job->rules->n_resources; resource++)
    if (job->rules->resources[resource].rules[RW_UNCIV_RULE_BALANCE] != NULL)
      RW_UNCIV_FOR_ITEMS (tile, tiles)
        if (rw_unciv_allows_resource (job->world, tile, resource))
          {
            rw_unciv_put_resource (job, tile, resource, TRUE, RW_UNCIV_UNSPACED);
            break;
          }
}

static gboolean
is_open_land (const RwUncivWorld *world, int tile)
{
  return rw_unciv_is_passable_land (world, tile) && world->tiles[tile].n_features == 0
         && world->tiles[tile].wonder == RW_UNCIV_NONE;
}

static void
add_hill (RwUncivJob *job, int start)
{
  int hill = rw_unciv_map_rules_find_first (job->rules, RW_UNCIV_IS_FEATURE, RW_UNCIV_IS_RARE,
                                            (RwUncivYield){ .production = 2 });
  RwUncivChoice choice = RW_UNCIV_CHOICE (job->random);

  RW_UNCIV_FOR_RINGS (at, job->board, start, 1, 1)
    rw_unciv_choice_add (&choice, at.tile,
                         is_open_land (job->world, at.tile)
                             && !rw_unciv_has_fresh_water (job->world, at.tile));
  if (hill != RW_UNCIV_NONE && choice.item != RW_UNCIV_NONE)
    rw_unciv_tile_add_feature (&job->world->tiles[choice.item], hill);
}

static void
add_early_strategic (RwUncivJob *job, int start)
{
  g_autoptr (GArray) tiles = rw_unciv_shuffle_rings (job, start, 2, 2);
  g_autoptr (GArray) early = rw_unciv_list_new ();

  for (int i = 0; i < job->rules->n_resources; i++)
    if (job->rules->resources[i].type == RW_UNCIV_STRATEGIC
        && job->rules->resources[i].era <= job->rules->last_era / 3)
      rw_unciv_list_add (early, i);
  rw_unciv_put_first (job, rw_unciv_shuffle (job->random, early), tiles);
}

static void
ensure_production (RwUncivJob *job, int start, gboolean major)
{
  RingYield inner = measure_ring (job->world, start, 1);
  RingYield outer = measure_ring (job->world, start, 2);

  if (inner.production == 0 || (inner.production < 2 && outer.production < 8)
      || (!major && inner.production < 4))
    add_hill (job, start);
  if (major && inner.production < 3 && inner.early_production + outer.early_production < 6)
    add_early_strategic (job, start);
}

static int
count_food_bonuses (RingYield inner, RingYield outer, gboolean major)
{
  gint64 total = inner.food + outer.food;
  int rich = inner.rich + outer.rich;

  if (!major && (total < 12 || inner.food < 4))
    return 2;
  if (!major)
    return total < 16 || inner.food < 9;
  if (inner.food == 0 && total < 4)
    return 5;
  if (total < 6)
    return 4;
  if (total < 8 || (total < 12 && inner.food < 5))
    return 3;
  if ((total < 17 && inner.food < 9) || rich < 2)
    return 2;
  return (total < 24 && inner.food < 11) || rich == 2 || inner.rich == 0 || total < 20;
}

static gboolean
add_meadow (RwUncivJob *job, int start)
{
  int meadow =
      rw_unciv_map_rules_find_first (job->rules, RW_UNCIV_IS_LAND, 0, (RwUncivYield){ .food = 2 });
  RwUncivChoice choice = RW_UNCIV_CHOICE (job->random);

  for (int ring = 1; ring <= 2 && choice.item == RW_UNCIV_NONE; ring++)
    RW_UNCIV_FOR_RINGS (at, job->board, start, ring, ring)
      rw_unciv_choice_add (&choice, at.tile,
                           is_open_land (job->world, at.tile)
                               && job->world->tiles[at.tile].resource == RW_UNCIV_NONE);
  if (meadow == RW_UNCIV_NONE || choice.item == RW_UNCIV_NONE)
    return FALSE;

  job->world->tiles[choice.item].base = meadow;
  return TRUE;
}

static gboolean
add_bonus (RwUncivJob *job, int tile, gboolean for_food)
{
  RwUncivChoice choice = RW_UNCIV_CHOICE (job->random);

  for (int i = 0; i < job->rules->n_resources; i++)
    {
      const RwUncivResource *resource = &job->rules->resources[i];

      if (resource->type == RW_UNCIV_BONUS
          && (for_food ? resource->yield.food >= 1 : resource->yield.production > 0))
        rw_unciv_choice_add (&choice, i, rw_unciv_allows_resource (job->world, tile, i));
    }
  if (choice.item != RW_UNCIV_NONE)
    rw_unciv_put_resource (job, tile, choice.item, FALSE, RW_UNCIV_UNSPACED);
  return choice.item != RW_UNCIV_NONE;
}

/* *@oasis is used up once it is placed. */
static gboolean
add_food (RwUncivJob *job, int index, int *oasis)
{
  RwUncivTile *tile = &job->world->tiles[index];

  if (tile->resource != RW_UNCIV_NONE || rw_unciv_blocks_resources (job->world, index, tile->base))
    return FALSE;
  if (*oasis == RW_UNCIV_NONE
      || !rw_unciv_ids_contain (job->rules->terrains[*oasis].occurs_on,
                                rw_unciv_tile_get_top (tile)))
    return add_bonus (job, index, TRUE);

  rw_unciv_tile_add_feature (tile, *oasis);
  *oasis = RW_UNCIV_NONE;
  return TRUE;
}

static void
place_food (RwUncivJob *job, int start, int count, int n_rings)
{
  /* After this many in a ring, the next one comes first. */
  static const int enough[] = { 2, 3, -1 };
  GArray *rings[3];
  int n_placed[3] = { 0 };
  int oasis = find_oasis (job->rules);
  int first = 0;

  for (int ring = 0; ring < 3; ring++)
    rings[ring] = ring < n_rings ? rw_unciv_shuffle_rings (job, start, ring + 1, ring + 1)
                                 : rw_unciv_list_new ();

  while (count > 0 && rings[0]->len + rings[1]->len + rings[2]->len > 0)
    {
      int ring = first;

      while (rings[ring]->len == 0)
        ring = (ring + 1) % 3;

      int tile = rw_unciv_list_get (rings[ring], 0);

      g_array_remove_index_fast (rings[ring], 0);
      if (!add_food (job, tile, &oasis))
        continue;
      count--;
      if (++n_placed[ring] == enough[ring])
        first = (ring + 1) % 3;
    }

  for (int ring = 0; ring < 3; ring++)
    g_array_unref (rings[ring]);
}

static void
ensure_food (RwUncivJob *job, int start, gboolean major)
{
  RingYield inner = measure_ring (job->world, start, 1);
  RingYield outer = measure_ring (job->world, start, 2);
  int count = count_food_bonuses (inner, outer, major)
              + (job->options->legendary_start ? LEGENDARY_BONUSES : 0);

  if (major && count < 3 && inner.rich + outer.rich == 0 && !add_meadow (job, start))
    count = 3;
  place_food (job, start, count, major ? 3 : 2);
}

/* A start on pure grassland gets stone, or whatever the ruleset has in its place. */
static void
add_production_bonuses (RwUncivJob *job, int start)
{
  g_autoptr (GArray) grass = rw_unciv_list_new ();
  int n_plains = 0;
  int count = 0;

  RW_UNCIV_FOR_RINGS (at, job->board, start, 1, 2)
    if (rw_unciv_base_is (job->world, at.tile, RW_UNCIV_IS_LAND))
      {
        RwUncivYield bare = get_bare_yield (job->world, at.tile);
        RwUncivYield best = get_best_yield (job->world, at.tile);

        if (bare.food >= 2 && best.production == 0)
          rw_unciv_list_add (grass, at.tile);
        n_plains += best.food >= 2 && bare.production >= 1;
      }

  if (grass->len >= 9 && n_plains == 0)
    count = 2;
  else if (grass->len >= 6 && n_plains <= 4)
    count = 1;
  rw_unciv_shuffle (job->random, grass);
  for (guint i = 0; i < grass->len && count > 0; i++)
    count -= add_bonus (job, rw_unciv_list_get (grass, i), FALSE);
}

void
rw_unciv_normalise_start (RwUncivJob *job, int start, gboolean major)
{
  clear_obstacles (job->world, start);
  if (major && job->options->strategic_balance)
    balance_strategics (job, start);
  ensure_production (job, start, major);
  ensure_food (job, start, major);
  if (major)
    add_production_bonuses (job, start);
}
