/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/ctp2/art/rw-ctp2-library.h"
#include "games/ctp2/maps/rw-ctp2-map.h"
#include "map/rw-flood.h"
#include "map/rw-noise.h"
#include "util/rw-error.h"
#include "util/rw-random.h"
#include <glib/gi18n.h>
#include <math.h>

/* Generates an island to try a tile set on. The map depends on which terrains have a default tile,
 * but never on the rules, so that it stays the same while they are edited. */

/* How far out to sea a cell lies. */
typedef enum
{
  ZONE_LAND,
  ZONE_BEACH,
  ZONE_SHALLOW,
  ZONE_SHELF,
  ZONE_DEEP
} Zone;

/* How many cells are drawn by chance, to find one that lies far inland. */
#define TRIES 40

typedef struct
{
  RwCtp2Layers layers;
  gsize count;
  const RwCtp2Library *library;
  guint64 seed;
  RwRandom random;
} Island;

static gboolean
is_land (const Island *self, gsize cell)
{
  return rw_ctp2_terrain_is (self->layers.terrain[cell], RW_CTP2_ANY_LAND);
}

/* @terrain if the set has it, or else the most similar one that it has. */
static int
substitute (const Island *self, int terrain)
{
  static const guint8 similar[RW_CTP2_TERRAINS] = {
    [RW_CTP2_PLAINS] = RW_CTP2_GRASSLAND,
    [RW_CTP2_TUNDRA] = RW_CTP2_PLAINS,
    [RW_CTP2_GLACIER] = RW_CTP2_TUNDRA,
    [RW_CTP2_DESERT] = RW_CTP2_PLAINS,
    [RW_CTP2_SWAMP] = RW_CTP2_GRASSLAND,
    [RW_CTP2_JUNGLE] = RW_CTP2_FOREST,
    [RW_CTP2_MOUNTAIN] = RW_CTP2_HILL,
    [RW_CTP2_HILL] = RW_CTP2_GRASSLAND,
    [RW_CTP2_FOREST] = RW_CTP2_GRASSLAND,
    [RW_CTP2_BROWN_HILL] = RW_CTP2_HILL,
    [RW_CTP2_BROWN_MOUNTAIN] = RW_CTP2_MOUNTAIN,
    [RW_CTP2_WHITE_HILL] = RW_CTP2_HILL,
    [RW_CTP2_WHITE_MOUNTAIN] = RW_CTP2_MOUNTAIN,
    [RW_CTP2_BEACH] = RW_CTP2_SHALLOW,
    [RW_CTP2_SHALLOW] = RW_CTP2_DEEP,
    [RW_CTP2_SHELF] = RW_CTP2_DEEP,
  };
  int class = rw_ctp2_terrain_is (terrain, RW_CTP2_ANY_LAND) ? RW_CTP2_ANY_LAND : RW_CTP2_ANY_WATER;

  for (int other = terrain; other != 0; other = similar[other])
    if (rw_ctp2_library_find_tile (self->library, other) >= 0)
      return other;
  for (int other = 0; other < RW_CTP2_TERRAINS; other++)
    if (rw_ctp2_terrain_is (other, class) && rw_ctp2_library_find_tile (self->library, other) >= 0)
      return other;
  return terrain;
}

/* Coast */

/* A bit for each direction in which the neighbour lies no further out than @zone. */
static guint
find_inner (const Island *self, const guint8 *zones, gsize cell, Zone zone)
{
  guint inner = 0;

  for (RwDirection direction = 0; direction < RW_N_DIRECTIONS; direction++)
    if (zones[rw_ctp2_neighbour (self->layers.grid, cell, rw_ctp2_compass[direction])] <= zone)
      inner |= 1u << direction;
  return inner;
}

/* Whether the inner neighbours make a corner, an edge or a bay, rather than a strait or an inlet.
 */
static gboolean
is_plain_shape (guint inner)
{
  const guint edges = 0xaa;
  guint turned = (inner << 1 | inner >> 7) & 0xff;

  return __builtin_popcount (inner ^ turned) <= 2 && __builtin_popcount (inner & edges) <= 2;
}

static void
fill_straits (const Island *self, guint8 *zones, Zone zone)
{
  for (gboolean changed = TRUE; changed;)
    {
      changed = FALSE;
      for (gsize cell = 0; cell < self->count; cell++)
        if (zones[cell] > zone && !is_plain_shape (find_inner (self, zones, cell, zone)))
          {
            zones[cell] = zone;
            changed = TRUE;
          }
    }
}

static void
shape_coast (const Island *self)
{
  static const int terrains[] = { 0, RW_CTP2_BEACH, RW_CTP2_SHALLOW, RW_CTP2_SHELF, RW_CTP2_DEEP };
  g_autofree guint8 *zones = g_malloc0 (self->count);

  for (gsize cell = 0; cell < self->count; cell++)
    zones[cell] = is_land (self, cell) ? ZONE_LAND : ZONE_DEEP;

  for (Zone zone = ZONE_BEACH; zone < ZONE_DEEP; zone++)
    {
      /* The stock set has tiles for only the plainer shapes of shelf. */
      if (zone == ZONE_SHELF)
        fill_straits (self, zones, ZONE_SHALLOW);
      for (gsize cell = 0; cell < self->count; cell++)
        if (zones[cell] == ZONE_DEEP && find_inner (self, zones, cell, zone - 1) != 0)
          zones[cell] = zone;
    }

  for (gsize cell = 0; cell < self->count; cell++)
    {
      int old = self->layers.terrain[cell];
      gboolean suits =
          zones[cell] == ZONE_LAND
          || (zones[cell] == ZONE_SHALLOW && (old == RW_CTP2_KELP || old == RW_CTP2_REEF))
          || (zones[cell] == ZONE_SHELF && old == RW_CTP2_TRENCH)
          || (zones[cell] == ZONE_DEEP && (old == RW_CTP2_VOLCANO || old == RW_CTP2_RIFT));

      if (!suits)
        self->layers.terrain[cell] = substitute (self, terrains[zones[cell]]);
    }
}

gboolean
rw_ctp2_shape_coast (RwMod *mod, RwMap *map, const RwValue *parameters, gint64 seed,
                     GPtrArray *notes, GError **error)
{
  Island self = { rw_ctp2_map_get_layers (map), rw_grid_count (rw_map_get_grid (map)),
                  rw_ctp2_library_get (mod) };

  shape_coast (&self);
  return TRUE;
}

/* Land */

typedef struct
{
  gsize cell;
  double value;
} Ranked;

static int
compare_ranked (gconstpointer a, gconstpointer b)
{
  const Ranked *first = a, *second = b;

  return (first->value < second->value) - (first->value > second->value);
}

/* Smooth noise from 0 to 1. */
static double
noise (double x, double y, guint64 seed)
{
  RwNoiseCorner corners[4];
  double sum = 0;

  rw_noise_find_corners (x, y, corners);
  for (const RwNoiseCorner *at = corners; at < corners + 4; at++)
    sum += rw_ctp2_hash (at->x, at->y, seed) * at->across * at->down;
  return sum / G_MAXUINT32;
}

static double
noise_at (const Island *self, gsize index, double scale, guint layer)
{
  RwCell cell = rw_grid_cell_at (self->layers.grid, index);
  double x = (2 * cell.x + cell.y % 2) / scale;
  double y = cell.y / scale;

  return (2 * noise (x, y, self->seed * 8 + layer) + noise (2 * x, 2 * y, ~self->seed * 8 + layer))
         / 3;
}

/* (transfer full): the cells that leave room for the coastal waters, the highest first. */
static GArray *
rank_heights (const Island *self, double roughness)
{
  const int rings = 2 * ZONE_SHELF + 1;
  double half_width = self->layers.grid->width - 0.5;
  double half_height = (self->layers.grid->height - 1) / 2.0;
  GArray *ranked = g_array_new (FALSE, FALSE, sizeof (Ranked));

  for (gsize i = 0; i < self->count; i++)
    {
      RwCell cell = rw_grid_cell_at (self->layers.grid, i);
      double x = (2 * cell.x + cell.y % 2 - half_width) / MAX (half_width - rings, 1);
      double y = (cell.y - half_height) / MAX (half_height - rings, 1);
      double reach = x * x + y * y;
      double rim = MAX (reach - 0.6, 0);
      Ranked entry = { i, 3 * roughness * noise_at (self, i, 8, 0) - (1 - 0.8 * roughness) * reach
                              - 1.5 * rim };

      if (fabs (x) <= 1 && fabs (y) <= 1)
        g_array_append_val (ranked, entry);
    }
  g_array_sort (ranked, compare_ranked);
  return ranked;
}

static int
choose_terrain (const Island *self, gsize cell, guint relief)
{
  /* From cold to hot, and then from dry to wet; hills and mountains follow. */
  static const guint8 climates[3][7] = {
    { RW_CTP2_GLACIER, RW_CTP2_TUNDRA, RW_CTP2_TUNDRA, RW_CTP2_TUNDRA, RW_CTP2_FOREST,
      RW_CTP2_WHITE_HILL, RW_CTP2_WHITE_MOUNTAIN },
    { RW_CTP2_PLAINS, RW_CTP2_PLAINS, RW_CTP2_GRASSLAND, RW_CTP2_FOREST, RW_CTP2_FOREST,
      RW_CTP2_HILL, RW_CTP2_MOUNTAIN },
    { RW_CTP2_DESERT, RW_CTP2_DESERT, RW_CTP2_PLAINS, RW_CTP2_JUNGLE, RW_CTP2_SWAMP,
      RW_CTP2_BROWN_HILL, RW_CTP2_BROWN_MOUNTAIN },
  };
  double latitude =
      (double) rw_grid_cell_at (self->layers.grid, cell).y / self->layers.grid->height;
  double warmth = latitude + 0.3 * (noise_at (self, cell, 6, 1) - 0.5);
  int moisture = (int) floor (2.5 + 9 * (noise_at (self, cell, 5, 2) - 0.5));

  return substitute (self, climates[(warmth > 0.25) + (warmth > 0.65)]
                                   [relief > 0 ? 4 + (int) relief : CLAMP (moisture, 0, 4)]);
}

static void
raise_land (const Island *self, const RwValue *parameters)
{
  g_autoptr (GArray) ranked =
      rank_heights (self, (double) rw_value_get_integer (parameters, "roughness") / 100);
  guint n_land =
      MAX (ranked->len * rw_value_get_integer (parameters, "land") / 100, MIN (ranked->len, 1));
  guint n_high = n_land * rw_value_get_integer (parameters, "mountains") / 100;

  g_array_set_size (ranked, n_land);
  for (guint i = 0; i < n_land; i++)
    {
      Ranked *entry = &g_array_index (ranked, Ranked, i);

      entry->value = noise_at (self, entry->cell, 4, 3) - 0.3 * i / n_land;
    }
  g_array_sort (ranked, compare_ranked);

  for (gsize cell = 0; cell < self->count; cell++)
    self->layers.terrain[cell] = RW_CTP2_DEEP;
  for (guint i = 0; i < n_land; i++)
    {
      gsize cell = g_array_index (ranked, Ranked, i).cell;

      self->layers.terrain[cell] = choose_terrain (self, cell, (i < n_high) + (i < n_high / 2));
    }
}

/* The stock set has no beach for a lake of one cell. */
static void
fill_ponds (const Island *self)
{
  for (gsize cell = 0; cell < self->count; cell++)
    {
      gboolean enclosed = !is_land (self, cell);

      for (RwCtp2Side side = 0; enclosed && side < RW_CTP2_N_SIDES; side++)
        enclosed =
            is_land (self, rw_ctp2_neighbour (self->layers.grid, cell, rw_ctp2_side_cells[side]));
      if (enclosed)
        self->layers.terrain[cell] = choose_terrain (self, cell, 0);
    }
}

/* Rivers and roads */

static gboolean
is_peak (const Island *self, gsize cell)
{
  int terrain = self->layers.terrain[cell];

  return terrain == RW_CTP2_MOUNTAIN || terrain == RW_CTP2_BROWN_MOUNTAIN
         || terrain == RW_CTP2_WHITE_MOUNTAIN;
}

/* Lets @flood cover the land, going round the mountains. */
static void
flood_lowland (const Island *self, RwFlood *flood)
{
  int cell;

  while (rw_flood_next (flood, &cell))
    if (is_land (self, cell) && !is_peak (self, cell))
      rw_flood_add (flood, cell);
}

/* Marks in @layer a way from @cell back to where @flood began, until it joins another way. */
static void
trace_down (Island *self, const RwFlood *flood, gsize cell, gboolean corners, gint32 *layer)
{
  while (layer[cell] == 0)
    {
      int distance = rw_flood_get_distance (flood, cell);
      gsize best = cell;
      guint32 best_score = 0;

      layer[cell] = 1;
      for (guint place = 0; distance > 0 && place < RW_CTP2_N_CELLS; place += corners ? 1 : 2)
        {
          gsize next = rw_ctp2_neighbour (self->layers.grid, cell, place);
          guint32 score =
              1 + rw_random_below (&self->random, 100) + 100 * (place % 2 == 0) + 200 * layer[next];

          if (rw_flood_get_distance (flood, next) == distance - 1 && score > best_score)
            {
              best = next;
              best_score = score;
            }
        }
      cell = best;
    }
}

/* Of some cells drawn by chance and clear of @layer, the one with the greatest distance. */
static gssize
pick_far (Island *self, const RwFlood *flood, const gint32 *layer)
{
  gssize best = -1;
  int farthest = 0;

  for (guint i = 0; i < TRIES; i++)
    {
      gsize cell = rw_random_below (&self->random, self->count);
      gboolean clear = rw_flood_get_distance (flood, cell) > farthest;

      for (guint place = 0; clear && place < RW_CTP2_N_CELLS; place++)
        clear = layer[rw_ctp2_neighbour (self->layers.grid, cell, place)] == 0;
      if (clear)
        {
          best = (gssize) cell;
          farthest = rw_flood_get_distance (flood, cell);
        }
    }
  return best;
}

/* Puts one of the set's first improvements on @cell. */
static void
add_town (Island *self, gsize cell)
{
  guint wanted = rw_random_below (&self->random, 2) + 1;

  for (int id = 0; id < rw_ctp2_road_get_base (1) && wanted > 0; id++)
    if (rw_ctp2_library_find_improvement (self->library, id) >= 0)
      {
        self->layers.improvement[cell] = id + 1;
        wanted--;
      }
}

static void
add_rivers_and_roads (Island *self, gint64 n_rivers, gint64 n_roads)
{
  g_autoptr (RwFlood) from_sea = rw_flood_new (self->layers.grid, RW_EDGES);
  g_autoptr (RwFlood) from_capital = rw_flood_new (self->layers.grid, RW_EDGES_AND_CORNERS);

  for (gsize cell = 0; cell < self->count; cell++)
    if (!is_land (self, cell))
      rw_flood_add (from_sea, (int) cell);
  flood_lowland (self, from_sea);

  for (gssize source = 0; n_rivers-- > 0;)
    if ((source = pick_far (self, from_sea, self->layers.river)) >= 0)
      trace_down (self, from_sea, source, FALSE, self->layers.river);

  gssize capital = n_roads > 0 ? pick_far (self, from_sea, self->layers.river) : -1;
  if (capital < 0)
    return;

  rw_flood_add (from_capital, (int) capital);
  flood_lowland (self, from_capital);
  add_town (self, capital);

  for (gssize town = 0; n_roads-- > 0;)
    if ((town = pick_far (self, from_capital, self->layers.road)) >= 0)
      {
        trace_down (self, from_capital, town, TRUE, self->layers.road);
        add_town (self, town);
      }
}

RwMap *
rw_ctp2_generate_island (RwMod *mod, const RwValue *parameters, gint64 seed, RwProgress *progress,
                         GError **error)
{
  const RwCtp2Library *library = rw_ctp2_library_get (mod);

  if (rw_ctp2_set_count (library->set, RW_CTP2_TILES) == 0)
    {
      g_set_error (error, RW_ERROR, RW_ERROR_INVALID,
                   _ ("The tile set has no tiles yet. Start with tile 4 for grassland and tile 11 "
                      "for deep water."));
      return NULL;
    }

  RwMap *map =
      rw_ctp2_map_new ((int) rw_value_get_integer (parameters, "width"),
                       (int) rw_value_get_integer (parameters, "height"), FALSE, FALSE, error);
  if (map == NULL)
    return NULL;

  Island self = { rw_ctp2_map_get_layers (map), rw_grid_count (rw_map_get_grid (map)), library,
                  .seed = seed, .random = { seed } };
  raise_land (&self, parameters);
  fill_ponds (&self);
  shape_coast (&self);
  add_rivers_and_roads (&self, rw_value_get_integer (parameters, "rivers"),
                        rw_value_get_integer (parameters, "roads"));
  return map;
}
