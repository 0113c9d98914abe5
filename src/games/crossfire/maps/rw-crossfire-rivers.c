/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/crossfire/maps/rw-crossfire-rivers.h"
#include "games/crossfire/maps/rw-crossfire-archetypes.h"
#include "games/crossfire/maps/rw-crossfire-source.h"
#include "util/rw-heap.h"
#include "util/rw-random.h"

/* Lander's land is full of small pits, and a river that took the steepest way would end in the
 * first of them. So a river searches the ways downhill for one that reaches water or, failing that,
 * the lowest point. There it fills a lake, and flows on from where that spills. It bends by at most
 * 45° a cell, as Crossfire's river archetypes do. */

enum
{
  LOWEST_SPRING = 2000,
  SHORTEST_START = 8,
  MOST_SEARCHED = 3000,
  TRIES_PER_SPRING = 400,
  WETTEST = 3000,
  NONE = -1
};

typedef enum
{
  DRY,
  RIVER,
  LAKE
} Wetness;

/* A cell that a search has reached, going in the direction @heading from the node @parent. */
typedef struct
{
  RwCell cell;
  int heading;
  int parent;
  int length;
} Node;

typedef struct
{
  const RwGrid *grid;
  const gint32 *rainfall;
  gint32 *flow;
  gint32 *cover;
  /* The altitude, or that of the surface in a lake. */
  gint32 *levels;
  guint8 *wetness;
  guint8 *links;

  /* The search: its nodes, a heap of those still open, and the headings seen at each cell. */
  GArray *nodes;
  GArray *heap;
  guint8 *seen;
} Basin;

static gsize
index_of (const Basin *self, RwCell cell)
{
  return rw_grid_index (self->grid, cell);
}

static int
turn (int direction, int eighths)
{
  return (direction + eighths + RW_N_DIRECTIONS) % RW_N_DIRECTIONS;
}

static Node
get_node (const Basin *self, int index)
{
  return g_array_index (self->nodes, Node, index);
}

static gint32
get_level (const Basin *self, int node)
{
  return self->levels[index_of (self, get_node (self, node).cell)];
}

static gboolean
is_water (const Basin *self, RwCell cell)
{
  return self->levels[index_of (self, cell)] <= 0 || self->wetness[index_of (self, cell)] != DRY;
}

/* The heap's keys sort by level, and then by age. */
static void
push (Basin *self, Node node, guint8 mark)
{
  gsize at = index_of (self, node.cell);
  guint64 key = (guint64) ((gint64) self->levels[at] - G_MININT32) << 32 | self->nodes->len;

  if (self->seen[at] & mark)
    return;
  self->seen[at] |= mark;
  g_array_append_val (self->nodes, node);
  rw_heap_push (self->heap, key);
}

static int
pop_lowest (Basin *self)
{
  return (int) (rw_heap_pop (self->heap) & G_MAXINT32);
}

static void
start_search (Basin *self, RwCell cell, int heading)
{
  for (guint i = 0; i < self->nodes->len; i++)
    self->seen[index_of (self, get_node (self, (int) i).cell)] = 0;
  g_array_set_size (self->nodes, 0);
  g_array_set_size (self->heap, 0);
  push (self, (Node){ cell, heading, NONE, 0 }, G_MAXUINT8);
}

static gboolean
is_wet_towards (const Basin *self, RwCell from, int direction)
{
  RwCell cell;

  return rw_grid_step (self->grid, from, direction, &cell)
         && self->wetness[index_of (self, cell)] != DRY;
}

static gboolean
can_flow (const Basin *self, RwCell from, int heading, RwCell *to)
{
  if (!rw_grid_step (self->grid, from, heading, to)
      || self->levels[index_of (self, *to)] >= self->levels[index_of (self, from)])
    return FALSE;
  /* A slanting step between two wet cells would cross another river. */
  if (heading % 2 == 1 && is_wet_towards (self, from, turn (heading, -1))
      && is_wet_towards (self, from, turn (heading, 1)))
    return FALSE;

  gsize at = index_of (self, *to);
  return self->wetness[at] != RIVER
         || rw_crossfire_find_water ("river_", self->links[at] | 1u << turn (heading, 4))
                != RW_CROSSFIRE_NOTHING;
}

/* Returns the node at which the best way down from @start ends. */
static int
search_downhill (Basin *self, RwCell start, int heading)
{
  int best = 0;

  start_search (self, start, heading);
  while (self->heap->len > 0 && self->nodes->len < MOST_SEARCHED)
    {
      int index = pop_lowest (self);
      Node node = get_node (self, index);
      RwCell next;

      if (is_water (self, node.cell))
        return index;
      if (get_level (self, index) < get_level (self, best))
        best = index;

      for (int way = 0; way < RW_N_DIRECTIONS; way++)
        if ((node.heading == NONE || turn (way - node.heading, 1) <= 2)
            && can_flow (self, node.cell, way, &next))
          push (self, (Node){ next, way, index, node.length + 1 }, 1u << way);
    }
  return best;
}

static void
lay_river (Basin *self, int end)
{
  for (Node node = get_node (self, end); node.parent != NONE; node = get_node (self, node.parent))
    {
      gsize above = index_of (self, get_node (self, node.parent).cell);

      self->links[index_of (self, node.cell)] |= 1u << turn (node.heading, 4);
      self->links[above] |= 1u << node.heading;
      self->flow[above] = node.heading + 1;
      self->wetness[above] = RIVER;
    }
}

/* Floods at most @area cells around @pit. Returns the node where the water spills, or NONE. */
static int
fill_lake (Basin *self, RwCell pit, int area)
{
  g_autoptr (GArray) flooded = g_array_new (FALSE, FALSE, sizeof (gsize));
  gint32 level = self->levels[index_of (self, pit)];
  int spill = NONE;

  start_search (self, pit, NONE);
  while (spill == NONE && self->heap->len > 0)
    {
      int index = pop_lowest (self);
      RwCell cell = get_node (self, index).cell;
      RwCell next;

      if (get_level (self, index) < level)
        {
          spill = index;
          break;
        }
      if (flooded->len >= (guint) area)
        break;

      level = get_level (self, index);
      g_array_append_vals (flooded, &(gsize){ index_of (self, cell) }, 1);
      for (int way = RW_NORTH; way < RW_N_DIRECTIONS; way += 2)
        if (rw_grid_step (self->grid, cell, way, &next))
          push (self, (Node){ next, way, index, 0 }, G_MAXUINT8);
    }

  for (guint i = 0; i < flooded->len; i++)
    {
      self->levels[g_array_index (flooded, gsize, i)] = level;
      self->wetness[g_array_index (flooded, gsize, i)] = LAKE;
    }
  return spill;
}

/* Returns FALSE, with nothing changed, if the spring would give a mere puddle. */
static gboolean
run_river (Basin *self, RwCell spring, int lake_area)
{
  int end = search_downhill (self, spring, NONE);

  if (get_node (self, end).length < SHORTEST_START)
    return FALSE;

  for (;;)
    {
      RwCell mouth = get_node (self, end).cell;
      gboolean arrived = is_water (self, mouth);

      lay_river (self, end);
      int spill = arrived ? NONE : fill_lake (self, mouth, lake_area);
      if (spill == NONE || is_water (self, get_node (self, spill).cell))
        return TRUE;

      Node outlet = get_node (self, spill);
      self->links[index_of (self, outlet.cell)] |= 1u << turn (outlet.heading, 4);
      end = search_downhill (self, outlet.cell, outlet.heading);
    }
}

static gboolean
open_springs (Basin *self, int springs, int largest_lake, gint64 seed, RwProgress *progress,
              GError **error)
{
  RwRandom random = { (guint64) seed };
  gint64 rain = 0;

  for (gsize i = 0; i < rw_grid_count (self->grid); i++)
    rain += self->levels[i] > 0 ? self->rainfall[i] : 0;

  gint64 wanted = (rain * springs / 1000 + 9999) / 10000;
  for (gint64 tries = wanted * TRIES_PER_SPRING; wanted > 0 && tries > 0; tries--)
    {
      RwCell cell;

      cell.x = (int) rw_random_below (&random, self->grid->width);
      cell.y = (int) rw_random_below (&random, self->grid->height);
      gsize at = index_of (self, cell);
      if (self->levels[at] < LOWEST_SPRING || is_water (self, cell)
          || (int) rw_random_below (&random, WETTEST) >= self->rainfall[at])
        continue;

      wanted -= run_river (self, cell, 1 + (int) rw_random_below (&random, largest_lake));
      if (!rw_progress_report (progress, 1, error))
        return FALSE;
    }
  return TRUE;
}

static void
add_banks (Basin *self, RwCell cell, int heading)
{
  for (int side = -1; side <= 1; side += 2)
    {
      int way = turn (heading, side);
      gboolean falling = heading == RW_SOUTH_EAST || heading == RW_NORTH_WEST;
      /* Of the two cells beside a slanting step, the upper is in the row of the step's upper end.
       */
      gboolean upper =
          way == RW_NORTH
          || (way != RW_SOUTH && (heading == RW_SOUTH_EAST || heading == RW_SOUTH_WEST));
      g_autofree char *name =
          g_strconcat (falling ? "river_nw-se" : "river_sw-ne", upper ? "_u" : "_l", NULL);
      RwCell bank;

      if (rw_grid_step (self->grid, cell, way, &bank) && !is_water (self, bank))
        self->cover[index_of (self, bank)] = rw_crossfire_find_archetype (name);
    }
}

/* The sides at which a lake's cell has no shore. A river that comes in at a corner opens both. */
static guint
find_open_sides (const Basin *self, RwCell cell)
{
  guint sides = 0;
  RwCell next;

  for (int way = 0; way < RW_N_DIRECTIONS; way++)
    {
      if (!rw_grid_step (self->grid, cell, way, &next))
        continue;

      gsize at = index_of (self, next);
      gboolean joins = self->wetness[at] == RIVER && (self->links[at] & 1u << turn (way, 4)) != 0;
      if (way % 2 == 0 && (joins || self->wetness[at] == LAKE))
        sides |= 1u << way;
      else if (joins)
        sides |= 1u << turn (way, -1) | 1u << turn (way, 1);
    }
  return sides;
}

static void
shape_cell (Basin *self, RwCell cell)
{
  gsize at = index_of (self, cell);

  if (self->wetness[at] == RIVER)
    {
      int heading = self->flow[at] - 1;

      /* A spring has only its outflow, and takes the straight piece. */
      guint links = self->links[at] != 1u << heading ? self->links[at]
                                                     : self->links[at] | 1u << turn (heading, 4);
      self->cover[at] = rw_crossfire_find_water ("river_", links);
      if (heading % 2 == 1)
        add_banks (self, cell, heading);
      return;
    }

  self->cover[at] = rw_crossfire_find_water ("biglake_", find_open_sides (self, cell));
  self->flow[at] = 0;
}

gboolean
rw_crossfire_add_rivers (RwMap *map, int springs, int largest_lake, gint64 seed,
                         RwProgress *progress, GError **error)
{
  const RwGrid *grid = rw_map_get_grid (map);
  gsize count = rw_grid_count (grid);
  g_autofree gint32 *levels =
      g_memdup2 (rw_map_get_layer (map, RW_CROSSFIRE_ALTITUDE), count * sizeof (gint32));
  g_autofree guint8 *wetness = g_malloc0 (count);
  g_autofree guint8 *links = g_malloc0 (count);
  g_autofree guint8 *seen = g_malloc0 (count);
  g_autoptr (GArray) nodes = g_array_new (FALSE, FALSE, sizeof (Node));
  g_autoptr (GArray) heap = g_array_new (FALSE, FALSE, sizeof (guint64));
  Basin basin = { .grid = grid,
                  .rainfall = rw_map_get_layer (map, RW_CROSSFIRE_RAINFALL),
                  .flow = rw_map_ensure_layer (map, RW_CROSSFIRE_FLOW),
                  .cover = rw_map_ensure_layer (map, RW_CROSSFIRE_COVER),
                  .levels = levels,
                  .wetness = wetness,
                  .links = links,
                  .nodes = nodes,
                  .heap = heap,
                  .seen = seen };

  if (!open_springs (&basin, springs, largest_lake, seed, progress, error))
    return FALSE;

  RW_FOR_EACH_CELL (cell, rw_grid_get_cells (grid))
    if (wetness[index_of (&basin, cell)] != DRY)
      shape_cell (&basin, cell);
  return TRUE;
}
