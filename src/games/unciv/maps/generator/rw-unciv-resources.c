/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What every placing of resources shares. */

#include "games/unciv/maps/generator/rw-unciv-steps.h"

#define CENTRE_MARK 99
#define MAX_RING_MARK 50

gboolean
rw_unciv_blocks_resources (const RwUncivWorld *world, int tile, int terrain)
{
  return rw_unciv_rule_find (world->rules->terrains[terrain].rules[RW_UNCIV_RULE_NO_RESOURCES],
                             RW_UNCIV_TILE_SCOPE (world, tile))
         != NULL;
}

gboolean
rw_unciv_allows_resource (const RwUncivWorld *world, int tile, int resource)
{
  const RwUncivResource *kind = &world->rules->resources[resource];
  const RwUncivTile *at = &world->tiles[tile];

  if (at->resource != RW_UNCIV_NONE
      || !rw_unciv_ids_contain (kind->found_on, rw_unciv_tile_get_top (at))
      || rw_unciv_rule_find (kind->rules[RW_UNCIV_RULE_UNNATURAL],
                             RW_UNCIV_TILE_SCOPE (world, tile)))
    return FALSE;

  int terrains[RW_UNCIV_MAX_TERRAINS];
  int count = rw_unciv_tile_list_terrains (at, terrains);

  for (int i = 0; i < count; i++)
    if (rw_unciv_blocks_resources (world, tile, terrains[i]))
      return FALSE;

  for (const RwUncivRule *rule = kind->rules[RW_UNCIV_RULE_CLIMATE]; rule; rule = rule->next)
    if (at->temperature < rule->numbers[0] || at->temperature > rule->numbers[1]
        || at->humidity < rule->numbers[2] || at->humidity > rule->numbers[3])
      return FALSE;
  return rw_unciv_world_suits_landmass (world, tile, kind->rules);
}

void
rw_unciv_mark (RwUncivWork *work, int marks, int tile, int radius)
{
  guint8 *values = work->marks[marks];

  values[tile] = CENTRE_MARK;
  for (RwUncivRings at = rw_unciv_rings (work->board, tile, 1, radius); rw_unciv_rings_next (&at);)
    {
      int value = radius - at.distance + 1;
      int raised = MAX (value, values[at.tile]) + 2;

      values[at.tile] = values[at.tile] == 0 ? value : MIN (MAX_RING_MARK, raised);
    }
}

void
rw_unciv_mark_start (RwUncivWork *work, int tile, gboolean major)
{
  rw_unciv_mark (work, RW_UNCIV_CITY_STATE_MARKS, tile, major ? 6 : 4);
  rw_unciv_mark (work, RW_UNCIV_LUXURY, tile, 3);
  rw_unciv_mark (work, RW_UNCIV_STRATEGIC, tile, 0);
  rw_unciv_mark (work, RW_UNCIV_BONUS, tile, 3);
}

int
rw_unciv_get_deposit (const RwUncivWorld *world, int tile, int resource, gboolean major,
                      RwUncivAbundance abundance)
{
  const RwUncivResource *kind = &world->rules->resources[resource];

  if (kind->type != RW_UNCIV_STRATEGIC)
    return 0;

  for (const RwUncivRule *rule = kind->rules[RW_UNCIV_RULE_DEPOSIT_AMOUNT]; rule; rule = rule->next)
    if (rw_unciv_tile_matches (world, tile, rule->filter)
        && rw_unciv_rule_holds (rule, RW_UNCIV_TILE_SCOPE (world, tile)))
      return (int) rule->numbers[0];
  return major ? kind->major_amount[abundance] : kind->minor_amount[abundance];
}

void
rw_unciv_put_resource (RwUncivWork *work, int tile, int resource, gboolean major,
                       RwUncivSpacing spacing)
{
  work->world->tiles[tile].resource = resource;
  work->world->tiles[tile].amount =
      rw_unciv_get_deposit (work->world, tile, resource, major, work->options->abundance);
  if (spacing.least >= 0)
    rw_unciv_mark (work, work->rules->resources[resource].type, tile,
                   rw_unciv_between (work->random, spacing.least, spacing.most));
}

int
rw_unciv_scatter (RwUncivWork *work, int resource, int count, GArray *tiles, double rate,
                  RwUncivSpacing spacing)
{
  const guint8 *marks = work->marks[work->rules->resources[resource].type];
  double credit = 1;
  int n_placed = 0;

  for (guint i = 0; i < tiles->len && n_placed < count; i++)
    {
      int tile = rw_unciv_list_get (tiles, i);

      if (!rw_unciv_allows_resource (work->world, tile, resource))
        continue;
      if (credit >= 1 && (spacing.least < 0 || marks[tile] == 0))
        {
          rw_unciv_put_resource (work, tile, resource, FALSE, spacing);
          n_placed++;
          credit--;
        }
      credit += rate;
    }
  return n_placed;
}

int
rw_unciv_put_first (RwUncivWork *work, GArray *resources, GArray *tiles)
{
  for (guint i = 0; i < resources->len; i++)
    if (rw_unciv_scatter (work, rw_unciv_list_get (resources, i), 1, tiles, 1, RW_UNCIV_UNSPACED)
        > 0)
      return rw_unciv_list_get (resources, i);
  return RW_UNCIV_NONE;
}

GArray *
rw_unciv_list_resources (const RwUncivMapRules *rules, RwUncivResourceType type)
{
  GArray *resources = rw_unciv_list_new ();

  for (int i = 0; i < rules->n_resources; i++)
    if (rules->resources[i].type == type)
      rw_unciv_list_add (resources, i);
  return resources;
}

gboolean
rw_unciv_any_resource_has (const RwUncivMapRules *rules, RwUncivResourceType type,
                           RwUncivRuleType rule_type)
{
  for (int i = 0; i < rules->n_resources; i++)
    if (rules->resources[i].type == type && rules->resources[i].rules[rule_type] != NULL)
      return TRUE;
  return FALSE;
}

GArray *
rw_unciv_shuffle_rings (RwUncivWork *work, int centre, int first, int last)
{
  return rw_unciv_shuffle (work->random,
                           rw_unciv_board_list_rings (work->board, centre, first, last));
}
