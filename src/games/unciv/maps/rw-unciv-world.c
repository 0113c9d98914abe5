/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/unciv/maps/rw-unciv-world.h"
#include "map/rw-flood.h"

RwUncivWorld *
rw_unciv_world_new (RwUncivMapRules *rules, RwUncivBoard *board, int base)
{
  RwUncivWorld *self = g_new0 (RwUncivWorld, 1);

  self->rules = rw_unciv_map_rules_ref (rules);
  self->board = rw_unciv_board_ref (board);
  self->n_tiles = board->n_tiles;
  self->tiles = g_new (RwUncivTile, self->n_tiles);
  self->continent_sizes = rw_unciv_list_new ();
  for (int i = 0; i < self->n_tiles; i++)
    self->tiles[i] = (RwUncivTile){
      .base = base,
      .wonder = RW_UNCIV_NONE,
      .resource = RW_UNCIV_NONE,
      .continent = RW_UNCIV_NONE,
    };
  return self;
}

RwUncivWorld *
rw_unciv_world_copy (const RwUncivWorld *self)
{
  RwUncivWorld *copy = g_memdup2 (self, sizeof *self);

  rw_unciv_map_rules_ref (self->rules);
  rw_unciv_board_ref (self->board);
  copy->tiles = g_memdup2 (self->tiles, sizeof (RwUncivTile) * self->n_tiles);
  copy->continent_sizes = g_array_copy (self->continent_sizes);
  copy->continent_ranks =
      g_memdup2 (self->continent_ranks, sizeof (int) * self->continent_sizes->len);
  return copy;
}

void
rw_unciv_world_free (RwUncivWorld *self)
{
  rw_unciv_map_rules_unref (self->rules);
  rw_unciv_board_unref (self->board);
  g_array_unref (self->continent_sizes);
  g_free (self->continent_ranks);
  g_free (self->tiles);
  g_free (self);
}

/* The game starts each continent from the middle one of the tiles that have none yet. Those are
 * counted in a Fenwick tree, so that finding it stays quick on a map of a thousand islands. */

static void
tally_add (int *tally, int n_tiles, int tile, int change)
{
  for (int i = tile + 1; i <= n_tiles; i += i & -i)
    tally[i] += change;
}

static int
tally_find (const int *tally, int n_tiles, int rank)
{
  int tile = 0;

  for (int step = 1 << g_bit_storage (n_tiles); step > 0; step /= 2)
    if (tile + step <= n_tiles && tally[tile + step] <= rank)
      {
        tile += step;
        rank -= tally[tile];
      }
  return tile;
}

static int
compare_sizes (gconstpointer a, gconstpointer b, gpointer sizes)
{
  return rw_unciv_list_get (sizes, *(const int *) b) - rw_unciv_list_get (sizes, *(const int *) a);
}

static void
rank_continents (RwUncivWorld *self)
{
  g_autoptr (GArray) order = rw_unciv_list_new ();

  for (guint i = 0; i < self->continent_sizes->len; i++)
    rw_unciv_list_add (order, (int) i);
  g_array_sort_with_data (order, compare_sizes, self->continent_sizes);

  self->continent_ranks = g_renew (int, self->continent_ranks, order->len);
  for (guint i = 0; i < order->len; i++)
    self->continent_ranks[rw_unciv_list_get (order, i)] = (int) i;
}

void
rw_unciv_world_number_continents (RwUncivWorld *self)
{
  g_autofree int *tally = g_new0 (int, self->n_tiles + 1);
  g_autoptr (RwFlood) flood = rw_unciv_board_new_flood (self->board);
  int n_left = 0;

  for (int i = 0; i < self->n_tiles; i++)
    {
      self->tiles[i].continent = RW_UNCIV_NONE;
      if (rw_unciv_is_passable_land (self, i))
        {
          tally_add (tally, self->n_tiles, i, 1);
          n_left++;
        }
    }

  g_array_set_size (self->continent_sizes, 0);
  while (n_left > 0)
    {
      int first = flood->n_cells;
      int tile;

      rw_flood_add (flood, tally_find (tally, self->n_tiles, n_left / 2));
      while (rw_flood_next (flood, &tile))
        if (rw_unciv_is_passable_land (self, tile))
          rw_flood_add (flood, tile);

      for (int i = first; i < flood->n_cells; i++)
        {
          self->tiles[flood->cells[i]].continent = (int) self->continent_sizes->len;
          tally_add (tally, self->n_tiles, flood->cells[i], -1);
        }
      rw_unciv_list_add (self->continent_sizes, flood->n_cells - first);
      n_left -= flood->n_cells - first;
    }
  rank_continents (self);
}

gboolean
rw_unciv_world_suits_landmass (const RwUncivWorld *self, int tile, const RwUncivRule *const *rules)
{
  int continent = self->tiles[tile].continent;
  double rank = continent < 0 ? G_MAXDOUBLE : self->continent_ranks[continent];

  for (const RwUncivRule *rule = rules[RW_UNCIV_RULE_ON_LARGEST]; rule; rule = rule->next)
    if (rank >= rule->numbers[0])
      return FALSE;
  for (const RwUncivRule *rule = rules[RW_UNCIV_RULE_NOT_ON_LARGEST]; rule; rule = rule->next)
    if (rank < rule->numbers[0])
      return FALSE;
  return TRUE;
}

int
rw_unciv_tile_list_terrains (const RwUncivTile *tile, int terrains[RW_UNCIV_MAX_TERRAINS])
{
  int count = 0;

  terrains[count++] = tile->base;
  if (tile->wonder >= 0)
    terrains[count++] = tile->wonder;
  for (int i = 0; i < tile->n_features; i++)
    terrains[count++] = tile->features[i];
  return count;
}

void
rw_unciv_tile_add_feature (RwUncivTile *tile, int feature)
{
  if (tile->n_features < RW_UNCIV_MAX_FEATURES && !rw_unciv_tile_has_terrain (tile, feature))
    tile->features[tile->n_features++] = feature;
}

void
rw_unciv_tile_remove_feature (RwUncivTile *tile, int index)
{
  tile->n_features--;
  for (int i = index; i < tile->n_features; i++)
    tile->features[i] = tile->features[i + 1];
}

gboolean
rw_unciv_is_coastal (const RwUncivWorld *world, int tile)
{
  return rw_unciv_base_is (world, tile, RW_UNCIV_IS_LAND)
         && rw_unciv_count_around (world, tile, rw_unciv_base_is, RW_UNCIV_IS_COAST) > 0;
}

/* The tile that stores an edge, as the bit `1 << side / 2`. */
static inline int
find_edge_owner (const RwUncivWorld *world, int tile, RwUncivSide side)
{
  gboolean own = side == RW_UNCIV_S || side == RW_UNCIV_SW || side == RW_UNCIV_SE;

  return own ? tile : world->board->neighbours[tile][side];
}

gboolean
rw_unciv_has_river_on (const RwUncivWorld *world, int tile, RwUncivSide side)
{
  int owner = find_edge_owner (world, tile, side);

  /* An edge with nothing beyond it is no river to the game. */
  return world->board->neighbours[tile][side] >= 0
         && (world->tiles[owner].rivers & (1 << side / 2)) != 0;
}

void
rw_unciv_set_river_on (RwUncivWorld *world, int tile, RwUncivSide side, gboolean river)
{
  int owner = find_edge_owner (world, tile, side);

  if (owner >= 0 && river)
    world->tiles[owner].rivers |= 1 << side / 2;
  else if (owner >= 0)
    world->tiles[owner].rivers &= ~(1 << side / 2);
}

gboolean
rw_unciv_has_river (const RwUncivWorld *world, int tile)
{
  for (int side = 0; side < RW_UNCIV_N_SIDES; side++)
    if (rw_unciv_has_river_on (world, tile, side))
      return TRUE;
  return FALSE;
}

gboolean
rw_unciv_has_fresh_water (const RwUncivWorld *world, int tile)
{
  return rw_unciv_count_around (world, tile, rw_unciv_any_is, RW_UNCIV_IS_FRESH) > 0
         || rw_unciv_has_river (world, tile);
}

GArray *
rw_unciv_world_list (const RwUncivWorld *self,
                     gboolean (*test) (const RwUncivWorld *world, int tile))
{
  GArray *tiles = g_array_sized_new (FALSE, FALSE, sizeof (int), self->n_tiles);

  for (int i = 0; i < self->n_tiles; i++)
    if (test == NULL || test (self, i))
      rw_unciv_list_add (tiles, i);
  return tiles;
}
