/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/ctp2/maps/rw-ctp2-layout.h"

/* A tile from this ID up takes no part in a variation. */
#define FIRST_FIXED_TILE 600

/* The pieces of a road, from its base ID. Arms and junctions run clockwise from the south. */
enum
{
  ROAD_JUNCTIONS = 8,
  ROAD_DIAGONAL_CROSS = 16,
  ROAD_UPRIGHT_CROSS = 17,
  ROAD_POST = 18,
  ROAD_ALONE = 4
};

enum
{
  SEED_ALTERNATE,
  SEED_VARIATION
};

static guint32
random_at (const RwCtp2Layout *self, gsize index, guint seed)
{
  RwCell cell = rw_grid_cell_at (self->layers.grid, index);

  return rw_ctp2_hash (cell.x, cell.y, seed);
}

void
rw_ctp2_layout_get_terrains (const RwCtp2Layout *self, gsize cell, guint8 terrains[RW_CTP2_N_CELLS])
{
  for (guint place = 0; place < RW_CTP2_N_CELLS; place++)
    terrains[place] = self->layers.terrain[rw_ctp2_neighbour (self->layers.grid, cell, place)];
}

int
rw_ctp2_layout_find_border (const RwCtp2Layout *self, gsize cell, RwCtp2Side side)
{
  gsize next = rw_ctp2_neighbour (self->layers.grid, cell, rw_ctp2_side_cells[side]);

  return rw_ctp2_library_find_border (self->library, self->layers.terrain[cell],
                                      self->layers.terrain[next]);
}

static gboolean
has_tile (const RwCtp2Layout *self, int id)
{
  return rw_ctp2_library_find_tile (self->library, id) >= 0;
}

/* The game tries the alternates downwards from number @start. Below the first it reads, by a fault
 * of its own, the word that follows the rule in memory, and then goes on down from the last. */
static int
choose_alternate (const RwCtp2Layout *self, guint index, int start, int fallback)
{
  const RwCtp2Set *set = self->library->set;
  const RwCtp2Record *rule = rw_ctp2_set_get (set, RW_CTP2_RULES, index);
  int word = rw_ctp2_set_get_word_after_rule (set, index);
  gboolean any = FALSE;

  for (int i = 0; i < RW_CTP2_N_ALTERNATES; i++)
    any |= rule->alternates[i] != RW_CTP2_NO_TILE;
  if (!any)
    return fallback;

  for (int i = start; i >= 0; i--)
    if (has_tile (self, rule->alternates[i]))
      return rule->alternates[i];
  if (has_tile (self, word))
    return word;
  for (int i = RW_CTP2_N_ALTERNATES - 1; i >= start + 2; i--)
    if (has_tile (self, rule->alternates[i]))
      return rule->alternates[i];
  return fallback;
}

guint
rw_ctp2_layout_get_river_sides (const RwCtp2Layout *self, gsize cell)
{
  const RwCtp2Layers *layers = &self->layers;
  guint sides = 0;

  for (RwCtp2Side side = 0; side < RW_CTP2_N_SIDES; side++)
    {
      gsize next = rw_ctp2_neighbour (layers->grid, cell, rw_ctp2_side_cells[side]);

      if (next != cell && layers->river[next]
          && !(layers->terrain[cell] == RW_CTP2_BEACH && layers->terrain[next] == RW_CTP2_BEACH))
        sides |= 1u << side;
    }
  return sides;
}

static int
choose_river (const RwCtp2Layout *self, gsize cell)
{
  const RwCtp2Set *set = self->library->set;
  guint sides = rw_ctp2_layout_get_river_sides (self, cell);

  for (guint i = 0; i < rw_ctp2_set_count (set, RW_CTP2_RIVERS); i++)
    {
      const RwCtp2Record *river = rw_ctp2_set_get (set, RW_CTP2_RIVERS, i);
      int centre = river->cells[RW_CTP2_CELL_CENTRE];

      if (rw_ctp2_river_get_sides (river) == sides
          && (centre == RW_CTP2_RIVER_ANYWHERE
              || (centre == RW_CTP2_RIVER_MOUTH && self->layers.terrain[cell] == RW_CTP2_BEACH)))
        return (int) i;
    }
  return -1;
}

static void
choose (RwCtp2Layout *self, gsize cell)
{
  RwCtp2Spot *spot = &self->spots[cell];
  guint8 terrains[RW_CTP2_N_CELLS];
  int tile = self->layers.terrain[cell];

  rw_ctp2_layout_get_terrains (self, cell, terrains);
  spot->rule = rw_ctp2_rule_index_match (self->rules, terrains);
  if (spot->rule >= 0)
    {
      int main = rw_ctp2_set_get (self->library->set, RW_CTP2_RULES, spot->rule)->main;
      guint8 byte = random_at (self, cell, SEED_ALTERNATE);

      tile = main != RW_CTP2_NO_TILE
                 ? main
                 : choose_alternate (self, spot->rule, byte % RW_CTP2_N_ALTERNATES, tile);
    }

  spot->chosen = spot->tile = (gint16) tile;
  spot->variation = -1;
  spot->river = self->layers.river[cell] ? choose_river (self, cell) : -1;
}

RwCtp2Layout *
rw_ctp2_layout_new (RwCtp2Library *library, RwMap *map)
{
  RwCtp2Layout *self = g_new0 (RwCtp2Layout, 1);
  gsize count = rw_grid_count (rw_map_get_grid (map));

  self->library = rw_ctp2_library_ref (library);
  self->map = g_object_ref (map);
  self->layers = rw_ctp2_map_get_layers (map);
  self->rules = rw_ctp2_rule_index_new (library->set, RW_CTP2_ALL_TERRAINS);
  self->spots = g_new0 (RwCtp2Spot, count);
  for (gsize cell = 0; cell < count; cell++)
    choose (self, cell);
  return self;
}

void
rw_ctp2_layout_free (RwCtp2Layout *self)
{
  rw_ctp2_rule_index_free (self->rules);
  rw_ctp2_library_unref (self->library);
  g_object_unref (self->map);
  g_free (self->spots);
  g_free (self);
}

void
rw_ctp2_layout_update (RwCtp2Layout *self, gsize cell)
{
  for (guint place = 0; place < RW_CTP2_N_CELLS; place++)
    choose (self, rw_ctp2_neighbour (self->layers.grid, cell, place));
}

static gboolean
try_variation (RwCtp2Layout *self, guint index, gsize cell)
{
  const RwCtp2Record *variation = rw_ctp2_set_get (self->library->set, RW_CTP2_VARIATIONS, index);
  guint n_steps = MIN (variation->n_steps, RW_CTP2_MAX_STEPS);
  gsize cells[RW_CTP2_MAX_STEPS];

  for (guint i = 0; i < n_steps; i++)
    {
      cells[i] = i > 0 ? rw_ctp2_neighbour (self->layers.grid, cells[i - 1],
                                            rw_ctp2_step_get_cell (variation->steps[i]))
                       : cell;

      const RwCtp2Spot *spot = &self->spots[cells[i]];
      if (self->layers.terrain[cells[i]] != rw_ctp2_terrain_from_record (variation->steps[i].record)
          || spot->tile >= FIRST_FIXED_TILE || spot->variation >= 0)
        return FALSE;
    }

  for (guint i = 0; i < n_steps; i++)
    {
      self->spots[cells[i]].tile = (gint16) variation->steps[i].tile;
      self->spots[cells[i]].variation = (int) index;
    }
  return n_steps > 0;
}

void
rw_ctp2_layout_vary (RwCtp2Layout *self)
{
  guint n_variations =
      MIN (rw_ctp2_set_count (self->library->set, RW_CTP2_VARIATIONS), RW_CTP2_MAX_VARIATIONS);
  gsize count = rw_grid_count (self->layers.grid);

  for (gsize cell = 0; cell < count; cell++)
    {
      self->spots[cell].tile = self->spots[cell].chosen;
      self->spots[cell].variation = -1;
    }

  for (gsize cell = 0; cell < count; cell++)
    {
      guint first = random_at (self, cell, SEED_VARIATION) >> 1;

      for (guint i = 0; i < n_variations; i++)
        if (try_variation (self, (first + i) % n_variations, cell))
          break;
    }
}

/* Adds the pieces for the four directions from @first on, clockwise and a right angle apart. */
static guint
add_road_group (const RwCtp2Layout *self, gsize cell, RwDirection first, int *pieces)
{
  int arms[RW_CTP2_N_SIDES];
  int open = 0;
  guint count = 0;

  for (int turn = 0; turn < RW_N_DIRECTIONS; turn += 2)
    {
      RwDirection direction = (first + turn) % RW_N_DIRECTIONS;
      gsize next = rw_ctp2_neighbour (self->layers.grid, cell, rw_ctp2_compass[direction]);

      if (next != cell && self->layers.road[next] != 0)
        arms[count++] = (int) (direction + RW_SOUTH) % RW_N_DIRECTIONS;
      else
        open = direction;
    }

  if (count < 3)
    {
      memcpy (pieces, arms, count * sizeof (int));
      return count;
    }

  /* A junction goes by its middle arm, which lies opposite the open direction. */
  pieces[0] = count == 3          ? ROAD_JUNCTIONS + open
              : first == RW_SOUTH ? ROAD_UPRIGHT_CROSS
                                  : ROAD_DIAGONAL_CROSS;
  return 1;
}

guint
rw_ctp2_layout_list_improvements (const RwCtp2Layout *self, gsize cell, int *ids)
{
  guint count = 0;

  if (self->layers.improvement[cell] != 0)
    ids[count++] = self->layers.improvement[cell] - 1;
  if (self->layers.road[cell] == 0)
    return count;

  guint post = count;
  ids[count++] = ROAD_POST;
  count += add_road_group (self, cell, RW_SOUTH, ids + count);
  count += add_road_group (self, cell, RW_SOUTH_WEST, ids + count);
  if (count == post + 1)
    ids[count++] = ROAD_ALONE;

  for (guint i = post; i < count; i++)
    ids[i] += rw_ctp2_road_get_base (self->layers.road[cell]);
  return count;
}
