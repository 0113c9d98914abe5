/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Fertility, and the division of the land. The game's quirks are kept on purpose. */

#include "games/unciv/maps/regions/rw-unciv-regions.h"

#include "util/rw-error.h"
#include <glib/gi18n.h>

/* The game keeps the chosen continents in a hash table of this size, which decides their order. */
#define HASH_BUCKETS 16

typedef struct
{
  const RwUncivWorld *world;
  RwUncivPlan *plan;
  int n_players;
} Division;

typedef struct
{
  int continent;
  int n_players;
} Share;

static void
region_clear (RwUncivRegion *self)
{
  g_clear_pointer (&self->tiles, g_array_unref);
  g_clear_pointer (&self->counts, g_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (RwUncivRegion, region_clear)

const RwUncivRule *
rw_unciv_find_fixed_fertility (const RwUncivWorld *world, int tile)
{
  int terrains[RW_UNCIV_MAX_TERRAINS];
  int count = rw_unciv_tile_list_terrains (&world->tiles[tile], terrains);

  for (int i = 0; i < count; i++)
    if (world->rules->terrains[terrains[i]].rules[RW_UNCIV_RULE_FIXED_FERTILITY] != NULL)
      return world->rules->terrains[terrains[i]].rules[RW_UNCIV_RULE_FIXED_FERTILITY];
  return NULL;
}

int
rw_unciv_get_fertility (const RwUncivWorld *world, int tile, gboolean coasts_count)
{
  const RwUncivRule *fixed = rw_unciv_find_fixed_fertility (world, tile);
  int terrains[RW_UNCIV_MAX_TERRAINS];
  int count = rw_unciv_tile_list_terrains (&world->tiles[tile], terrains);
  int fertility = 0;

  if (fixed != NULL)
    return (int) fixed->numbers[0];

  for (int i = 0; i < count; i++)
    fertility = rw_unciv_add (fertility, world->rules->terrains[terrains[i]].fertility);
  fertility = rw_unciv_add (fertility, rw_unciv_has_river (world, tile)
                                           + rw_unciv_has_fresh_water (world, tile));
  if (coasts_count && rw_unciv_is_coastal (world, tile))
    fertility = rw_unciv_add (fertility, RW_UNCIV_COAST_FERTILITY);
  return fertility;
}

static gboolean
belongs (const Division *division, const RwUncivRegion *region, int tile)
{
  return region->continent == RW_UNCIV_NONE
         || division->world->tiles[tile].continent == region->continent;
}

/* Sets the columns of a region that may lie across the seam, from the tiles that it has. */
static void
find_columns (const RwUncivBoard *board, RwUncivRegion *region)
{
  g_autofree guint8 *occupied = g_new0 (guint8, board->grid.width);
  int west = G_MAXINT;
  int first = 0;
  int count = 0;

  RW_UNCIV_FOR_ITEMS (tile, region->tiles)
    occupied[rw_unciv_board_get_cell (board, tile).x] = TRUE;
  for (int x = 0; x < board->grid.width; x++)
    if (occupied[x])
      {
        west = MIN (west, x);
        first = x == 0 || !occupied[x - 1] ? x : first;
        count++;
      }

  region->rectangle.column = board->first_column + first;
  region->rectangle.width = count;
  region->wrapping = board->extent.wrap && west < first;
}

static void
collect_tiles (const Division *division, RwUncivRegion *region)
{
  g_autoptr (GArray) reached =
      rw_unciv_board_list_rectangle (division->world->board, region->rectangle);
  g_autofree guint8 *seen = g_new0 (guint8, division->world->n_tiles);

  g_clear_pointer (&region->tiles, g_array_unref);
  region->tiles = rw_unciv_list_new ();
  region->fertility = 0;
  RW_UNCIV_FOR_ITEMS (tile, reached)
    {
      if (!belongs (division, region, tile))
        continue;
      region->fertility = rw_unciv_add (region->fertility, division->plan->fertility[tile]);
      if (!seen[tile])
        rw_unciv_list_add (region->tiles, tile);
      seen[tile] = TRUE;
    }
}

/* Shrinks the rectangle to the region's tiles. Returns FALSE if it has none. */
static gboolean
trim (const Division *division, RwUncivRegion *region)
{
  const RwUncivBoard *board = division->world->board;
  int west = G_MAXINT, east = G_MININT, south = G_MAXINT, north = G_MININT;

  collect_tiles (division, region);
  if (region->tiles->len == 0)
    return FALSE;

  RW_UNCIV_FOR_ITEMS (tile, region->tiles)
    {
      RwUncivHex hex = board->hexes[tile];

      west = MIN (west, rw_unciv_hex_column (hex));
      east = MAX (east, rw_unciv_hex_column (hex));
      south = MIN (south, rw_unciv_hex_row (hex));
      north = MAX (north, rw_unciv_hex_row (hex));
    }
  region->rectangle = (RwUncivRectangle){ west, south, east - west + 1, north - south + 1 };
  if (region->wrapping)
    find_columns (board, region);
  return TRUE;
}

static int
find_cut (const Division *division, const RwUncivRegion *region, gboolean by_columns, int percent)
{
  RwUncivRectangle whole = region->rectangle;
  gint64 target = (gint64) region->fertility * percent / 100;
  int size = by_columns ? whole.width : whole.height;
  gint64 best_miss = ABS (target);
  gint64 sum = 0;
  int best = 1;

  for (int cut = 1; cut <= size; cut++)
    {
      RwUncivRectangle column = { whole.column + cut - 1, whole.row, 1, whole.height };
      RwUncivRectangle row = { whole.column, whole.row + cut - 1, whole.width, 1 };
      g_autoptr (GArray) tiles =
          rw_unciv_board_list_rectangle (division->world->board, by_columns ? column : row);
      int line = 0;

      /* A tile that the line reaches twice counts twice. */
      RW_UNCIV_FOR_ITEMS (tile, tiles)
        if (belongs (division, region, tile))
          line = rw_unciv_add (line, division->plan->fertility[tile]);
      sum += line;

      gint64 miss = ABS (sum - target);

      if (miss < best_miss || (miss == best_miss && ABS (cut - size / 2) < ABS (best - size / 2)))
        {
          best = cut;
          best_miss = miss;
        }
    }
  return best;
}

/* The terrain that does most to the fertility of @tiles. */
static const char *
name_main_terrain (const Division *division, GArray *tiles)
{
  const RwUncivMapRules *rules = division->world->rules;
  g_autofree double *weights = g_new0 (double, rules->n_terrains + 1);
  int main_terrain = division->world->tiles[rw_unciv_list_get (tiles, 0)].base;

  RW_UNCIV_FOR_ITEMS (tile, tiles)
    {
      int terrains[RW_UNCIV_MAX_TERRAINS];
      int count = rw_unciv_tile_list_terrains (&division->world->tiles[tile], terrains);

      for (int j = 0; j < count; j++)
        {
          weights[terrains[j]] += ABS ((double) rules->terrains[terrains[j]].fertility);
          if (weights[terrains[j]] > weights[main_terrain])
            main_terrain = terrains[j];
        }
    }
  return rules->terrains[main_terrain].name;
}

static gboolean
fail_empty (const Division *division, const RwUncivRegion *region, int n_players, GError **error)
{
  return rw_fail (
      error, RW_ERROR_INVALID,
      ngettext ("The game would fail on this map with %d players: cutting a piece of land for %d "
                "of them leaves one part empty. The piece has %u tile and a fertility of %d, most "
                "of it from “%s”. It needs more land, fewer players or more even fertility.",
                "The game would fail on this map with %d players: cutting a piece of land for %d "
                "of them leaves one part empty. The piece has %u tiles and a fertility of %d, most "
                "of it from “%s”. It needs more land, fewer players or more even fertility.",
                region->tiles->len),
      division->n_players, n_players, region->tiles->len, region->fertility,
      name_main_terrain (division, region->tiles));
}

/* Adds a trimmed region to the plan in @n_players parts. It may take the region's tiles. */
static gboolean
divide (const Division *division, RwUncivRegion *region, int n_players, GError **error)
{
  if (n_players == 1)
    {
      region->nation = region->luxury = RW_UNCIV_NONE;
      division->plan->regions[division->plan->n_regions++] = *region;
      region->tiles = NULL;
      return TRUE;
    }

  gboolean by_columns = region->rectangle.width > region->rectangle.height;
  int n_first = n_players / 2;
  int cut = find_cut (division, region, by_columns, 100 * n_first / n_players);
  /* The game does not pass @wrapping on to the first part. */
  g_auto (RwUncivRegion) first = { region->rectangle, region->continent, FALSE };
  g_auto (RwUncivRegion) second = { region->rectangle, region->continent, region->wrapping };

  if (by_columns)
    {
      first.rectangle.width = cut;
      second.rectangle.column += cut;
      second.rectangle.width -= cut;
    }
  else
    {
      first.rectangle.height = cut;
      second.rectangle.row += cut;
      second.rectangle.height -= cut;
    }

  if (!trim (division, &first) || !trim (division, &second))
    return fail_empty (division, region, n_players, error);
  return divide (division, &first, n_first, error)
         && divide (division, &second, n_players - n_first, error);
}

static gboolean
divide_continent (const Division *division, Share share, GError **error)
{
  const RwUncivBoard *board = division->world->board;
  const RwUncivExtent *extent = &board->extent;
  int reach = extent->shape == RW_UNCIV_RECTANGULAR ? MAX (extent->width, extent->height) / 2
                                                    : extent->radius;
  g_auto (RwUncivRegion) region = {
    .rectangle = { -reach, -reach, 2 * reach + 1, 2 * reach + 1 },
    .continent = share.continent,
    .tiles = rw_unciv_list_new (),
  };

  if (share.continent != RW_UNCIV_NONE)
    {
      for (int i = 0; i < board->n_tiles; i++)
        if (belongs (division, &region, i))
          rw_unciv_list_add (region.tiles, i);
      find_columns (board, &region);
    }

  if (!trim (division, &region))
    return rw_fail (
        error, RW_ERROR_INVALID,
        _ ("The game would fail on this map: its land lies outside the size that it declares"));
  return divide (division, &region, share.n_players, error);
}

static int
compare_buckets (gconstpointer a, gconstpointer b)
{
  return ((const Share *) a)->continent % HASH_BUCKETS
         - ((const Share *) b)->continent % HASH_BUCKETS;
}

/* (transfer full) (element-type Share): the continents that get players, in the game's order. */
static GArray *
share_continents (const Division *division)
{
  const RwUncivWorld *world = division->world;
  int n_continents = (int) world->continent_sizes->len;
  g_autofree int *fertility = g_new0 (int, n_continents);
  g_autofree int *n_players = g_new0 (int, n_continents);
  GArray *shares = g_array_new (FALSE, FALSE, sizeof (Share));

  if (division->plan->archipelago)
    return g_array_append_vals (shares, &(Share){ RW_UNCIV_NONE, division->n_players }, 1);

  for (int i = 0; i < world->n_tiles; i++)
    if (world->tiles[i].continent >= 0)
      fertility[world->tiles[i].continent] =
          rw_unciv_add (fertility[world->tiles[i].continent], division->plan->fertility[i]);

  for (int player = 0; player < division->n_players; player++)
    {
      int best = 0;

      for (int i = 1; i < n_continents; i++)
        if (fertility[i] / (1 + n_players[i]) > fertility[best] / (1 + n_players[best]))
          best = i;
      if (n_players[best]++ == 0)
        g_array_append_vals (shares, &(Share){ best, 0 }, 1);
    }

  for (guint i = 0; i < shares->len; i++)
    g_array_index (shares, Share, i).n_players =
        n_players[g_array_index (shares, Share, i).continent];
  g_array_sort (shares, compare_buckets);
  return shares;
}

static gboolean
is_archipelago (const RwUncivWorld *world)
{
  int largest = 0;
  int total = 0;

  RW_UNCIV_FOR_ITEMS (size, world->continent_sizes)
    {
      largest = MAX (largest, size);
      total += size;
    }
  return 4 * largest < total;
}

RwUncivPlan *
rw_unciv_plan_new (const RwUncivWorld *world, int n_players, GError **error)
{
  g_return_val_if_fail (n_players > 0, NULL);

  if (world->continent_sizes->len == 0)
    {
      g_set_error_literal (error, RW_ERROR, RW_ERROR_INVALID,
                           _ ("The game would fail on this map: it has no passable land"));
      return NULL;
    }

  g_autoptr (RwUncivPlan) self = g_new0 (RwUncivPlan, 1);

  self->archipelago = is_archipelago (world);
  self->regions = g_new0 (RwUncivRegion, n_players);
  self->fertility = g_new (int, world->n_tiles);
  self->region_of = g_new (int, world->n_tiles);
  self->traits = g_new0 (guint8, world->n_tiles);
  self->city_states = rw_unciv_list_new ();
  self->city_state_luxuries = rw_unciv_list_new ();
  self->random_luxuries = rw_unciv_list_new ();
  for (int i = 0; i < world->n_tiles; i++)
    {
      self->fertility[i] = rw_unciv_get_fertility (world, i, !self->archipelago);
      self->region_of[i] = RW_UNCIV_NONE;
    }

  Division division = { world, self, n_players };
  g_autoptr (GArray) shares = share_continents (&division);

  for (guint i = 0; i < shares->len; i++)
    if (!divide_continent (&division, g_array_index (shares, Share, i), error))
      return NULL;
  for (int i = self->n_regions - 1; i >= 0; i--)
    {
      rw_unciv_region_classify (&self->regions[i], world);
      RW_UNCIV_FOR_ITEMS (tile, self->regions[i].tiles)
        self->region_of[tile] = i;
    }
  return rw_unciv_plan_choose_starts (self, world, error) ? g_steal_pointer (&self) : NULL;
}

void
rw_unciv_plan_free (RwUncivPlan *self)
{
  for (int i = 0; i < self->n_regions; i++)
    region_clear (&self->regions[i]);
  g_free (self->regions);
  g_free (self->fertility);
  g_free (self->region_of);
  g_free (self->traits);
  g_array_unref (self->city_states);
  g_array_unref (self->city_state_luxuries);
  g_array_unref (self->random_luxuries);
  g_free (self);
}
