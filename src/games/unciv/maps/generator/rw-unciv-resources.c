/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What all the steps that place resources share. A placed resource leaves marks on the tiles around
 * it, which keep others of its type away. */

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
rw_unciv_mark (RwUncivJob *job, int marks, int tile, int radius)
{
  guint8 *values = job->marks[marks];

  values[tile] = CENTRE_MARK;
  RW_UNCIV_FOR_RINGS (at, job->board, tile, 1, radius)
    {
      int value = radius - at.distance + 1;
      int raised = MAX (value, values[at.tile]) + 2;

      values[at.tile] = values[at.tile] == 0 ? value : MIN (MAX_RING_MARK, raised);
    }
}

void
rw_unciv_mark_start (RwUncivJob *job, int tile, gboolean major)
{
  rw_unciv_mark (job, RW_UNCIV_CITY_STATE_MARKS, tile, major ? 6 : 4);
  rw_unciv_mark (job, RW_UNCIV_LUXURY, tile, 3);
  rw_unciv_mark (job, RW_UNCIV_STRATEGIC, tile, 0);
  rw_unciv_mark (job, RW_UNCIV_BONUS, tile, 3);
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
rw_unciv_put_resource (RwUncivJob *job, int tile, int resource, gboolean major,
                       RwUncivSpacing spacing)
{
  job->world->tiles[tile].resource = resource;
  job->world->tiles[tile].amount =
      rw_unciv_get_deposit (job->world, tile, resource, major, job->options->abundance);
  if (spacing.least >= 0)
    rw_unciv_mark (job, job->rules->resources[resource].type, tile,
                   rw_unciv_between (job->random, spacing.least, spacing.most));
}

int
rw_unciv_scatter (RwUncivJob *job, int resource, int count, GArray *tiles, double rate,
                  RwUncivSpacing spacing)
{
  const guint8 *marks = job->marks[job->rules->resources[resource].type];
  double credit = 1;
  int n_placed = 0;

  for (guint i = 0; i < tiles->len && n_placed < count; i++)
    {
      int tile = rw_unciv_list_get (tiles, i);

      if (!rw_unciv_allows_resource (job->world, tile, resource))
        continue;
      if (credit >= 1 && (spacing.least < 0 || marks[tile] == 0))
        {
          rw_unciv_put_resource (job, tile, resource, FALSE, spacing);
          n_placed++;
          credit--;
        }
      credit += rate;
    }
  return n_placed;
}

int
rw_unciv_put_first (RwUncivJob *job, GArray *resources, GArray *tiles)
{
  RW_UNCIV_FOR_ITEMS (resource, resources)
    if (rw_unciv_scatter (job, resource, 1, tiles, 1, RW_UNCIV_UNSPACED) > 0)
      return resource;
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

GArray *
rw_unciv_shuffle_rings (RwUncivJob *job, int centre, int first, int last)
{
  GArray *tiles = rw_unciv_list_new ();

  RW_UNCIV_FOR_RINGS (at, job->board, centre, first, last)
    rw_unciv_list_add (tiles, at.tile);
  return rw_unciv_shuffle (job->random, tiles);
}
