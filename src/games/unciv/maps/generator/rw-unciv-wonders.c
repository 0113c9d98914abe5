/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Natural wonders. */

#include "games/unciv/maps/generator/rw-unciv-steps.h"

#define START_CLEARANCE 5

typedef struct
{
  int terrain;
  GArray *sites;
} Wonder;

static void
clear_wonder (gpointer data)
{
  g_array_unref (((Wonder *) data)->sites);
}

static GArray *
list_sites (RwUncivJob *job, int wonder, const guint8 *blocked)
{
  const RwUncivTerrain *terrain = &job->rules->terrains[wonder];
  GArray *sites = rw_unciv_list_new ();

  for (int i = 0; i < job->world->n_tiles; i++)
    if (!blocked[i] && job->world->tiles[i].resource == RW_UNCIV_NONE
        && rw_unciv_ids_contain (terrain->occurs_on, rw_unciv_tile_get_top (&job->world->tiles[i]))
        && rw_unciv_suits_placement (job->world, i, terrain))
      rw_unciv_list_add (sites, i);
  return sites;
}

static void
convert_neighbour (RwUncivWorld *world, int index, const RwUncivTerrain *wonder)
{
  RwUncivTile *tile = &world->tiles[index];
  const RwUncivRule *rule = rw_unciv_rule_find (wonder->rules[RW_UNCIV_RULE_CONVERTS],
                                                RW_UNCIV_TILE_SCOPE (world, index));

  if (rule == NULL || rule->targets[0] < 0 || tile->wonder >= 0
      || rw_unciv_tile_has_terrain (tile, rule->targets[0]))
    return;

  const RwUncivTerrain *result = &world->rules->terrains[rule->targets[0]];

  if (result->flags & RW_UNCIV_IS_BASE)
    {
      tile->base = rule->targets[0];
      tile->n_features = 0;
      tile->resource = RW_UNCIV_NONE;
    }
  else if ((result->flags & RW_UNCIV_IS_FEATURE)
           && rw_unciv_ids_contain (result->occurs_on, tile->base))
    rw_unciv_tile_add_feature (tile, rule->targets[0]);
}

static void
put_wonder (RwUncivJob *job, int wonder, int index)
{
  const RwUncivTerrain *terrain = &job->rules->terrains[wonder];
  RwUncivTile *tile = &job->world->tiles[index];

  tile->wonder = wonder;
  if (terrain->turns_into >= 0)
    {
      tile->base = terrain->turns_into;
      tile->n_features = 0;
    }
  RW_UNCIV_FOR_RINGS (at, job->board, index, 1, 1)
    convert_neighbour (job->world, at.tile, terrain);
  for (int marks = 0; marks < RW_UNCIV_N_MARKS; marks++)
    rw_unciv_mark (job, marks, index, 1);
}

/* (transfer full): up to @size neighbouring tiles of @sites, none of them blocked. */
static GArray *
grow_cluster (RwUncivJob *job, GArray *sites, const guint8 *blocked, int size)
{
  g_autofree guint8 *free_sites = g_new0 (guint8, job->world->n_tiles);
  g_autoptr (GArray) frontier = rw_unciv_list_new ();
  RwUncivChoice first = RW_UNCIV_CHOICE (job->random);
  GArray *cluster = rw_unciv_list_new ();

  RW_UNCIV_FOR_ITEMS (site, sites)
    {
      free_sites[site] = !blocked[site];
      rw_unciv_choice_add (&first, site, free_sites[site]);
    }
  if (first.item == RW_UNCIV_NONE)
    return cluster;

  rw_unciv_list_add (frontier, first.item);
  free_sites[first.item] = FALSE;
  while ((int) cluster->len < size && frontier->len > 0)
    {
      guint picked = rw_random_below (job->random, frontier->len);
      int tile = rw_unciv_list_get (frontier, picked);

      g_array_remove_index_fast (frontier, picked);
      rw_unciv_list_add (cluster, tile);
      RW_UNCIV_FOR_RINGS (at, job->board, tile, 1, 1)
        if (free_sites[at.tile])
          {
            free_sites[at.tile] = FALSE;
            rw_unciv_list_add (frontier, at.tile);
          }
    }
  return cluster;
}

static gboolean
try_wonder (RwUncivJob *job, const Wonder *wonder, guint8 *blocked)
{
  const RwUncivRule *group = job->rules->terrains[wonder->terrain].rules[RW_UNCIV_RULE_CLUSTER];
  int least = group ? (int) CLAMP (group->numbers[0], 1, job->world->n_tiles) : 1;
  int most = group ? (int) CLAMP (group->numbers[1], least, job->world->n_tiles) : 1;
  g_autoptr (GArray) cluster = grow_cluster (
      job, wonder->sites, blocked, rw_unciv_between (job->random, least, MAX (least, most)));

  if ((int) cluster->len < least)
    return FALSE;

  RW_UNCIV_FOR_ITEMS (tile, cluster)
    {
      put_wonder (job, wonder->terrain, tile);
      rw_unciv_board_mark_around (job->board, tile, job->board->extent.height / 5, blocked);
    }
  return TRUE;
}

static int
compare_scarcity (gconstpointer a, gconstpointer b)
{
  return (int) ((const Wonder *) a)->sites->len - (int) ((const Wonder *) b)->sites->len;
}

/* (transfer full) (element-type Wonder): up to @count that were not @drawn yet, the one with the
 * fewest sites first. */
static GArray *
draw_wonders (RwUncivJob *job, int count, guint8 *drawn, const guint8 *blocked)
{
  const guint wanted = RW_UNCIV_IS_WONDER | RW_UNCIV_IS_NATURAL;
  GArray *wonders = g_array_new (FALSE, FALSE, sizeof (Wonder));

  g_array_set_clear_func (wonders, clear_wonder);
  while ((int) wonders->len < count)
    {
      RwUncivChoice choice = RW_UNCIV_CHOICE (job->random);

      for (int i = 0; i < job->rules->n_terrains; i++)
        if (!drawn[i] && (job->rules->terrains[i].flags & wanted) == wanted)
          rw_unciv_choice_add (&choice, i, job->rules->terrains[i].weight);
      if (choice.item == RW_UNCIV_NONE)
        break;

      drawn[choice.item] = TRUE;
      g_array_append_vals (wonders,
                           &(Wonder){ choice.item, list_sites (job, choice.item, blocked) }, 1);
    }
  g_array_sort (wonders, compare_scarcity);
  return wonders;
}

void
rw_unciv_place_wonders (RwUncivJob *job)
{
  const RwUncivMapConstants *constants = &job->rules->constants;
  int n_left = rw_unciv_round (constants->wonder_multiplier * job->board->extent.radius
                               + constants->wonder_constant);
  g_autofree guint8 *blocked = g_new0 (guint8, job->world->n_tiles);
  g_autofree guint8 *drawn = g_new0 (guint8, job->rules->n_terrains);

  if (job->options->no_wonders)
    return;

  for (int i = 0; job->plan != NULL && i < job->plan->n_regions; i++)
    rw_unciv_board_mark_around (job->board, job->plan->regions[i].start, START_CLEARANCE, blocked);

  /* Those that find no place are replaced by others. */
  while (n_left > 0)
    {
      g_autoptr (GArray) wonders = draw_wonders (job, n_left, drawn, blocked);

      if (wonders->len == 0)
        break;
      for (guint i = 0; i < wonders->len; i++)
        n_left -= try_wonder (job, &g_array_index (wonders, Wonder, i), blocked);
    }
}
