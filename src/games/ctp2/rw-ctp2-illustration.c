/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Shows an entity among neighbours that suit it, by drawing part of a small map made for it. */

#include "games/ctp2/art/rw-ctp2-draw.h"
#include "games/ctp2/rw-ctp2-present.h"

/* The map has room for the longest variation in any direction. */
#define STAGE_COLUMNS 7
#define STAGE_ROWS 13
#define MIDDLE (6 * STAGE_COLUMNS + 3)

/* The small map on which an entity is set up. */
typedef struct
{
  RwCtp2Library *library;
  RwMap *map;
  RwCtp2Layers layers;
  /* The cells to show, and the tile to force on each, or -1. */
  gsize cells[RW_CTP2_N_CELLS];
  int tiles[RW_CTP2_N_CELLS];
  guint n_cells;
  int river;
} Stage;

/* A terrain of the set that a rule's cell matches, and @centre itself where anything will do. */
static int
choose_example (const Stage *stage, int value, int centre)
{
  const int usual[] = { centre, RW_CTP2_GRASSLAND, RW_CTP2_SHALLOW, RW_CTP2_DEEP, RW_CTP2_PLAINS };
  RwCtp2Terrains matches = rw_ctp2_cell_get_matches (value, centre);
  RwCtp2Terrains known = matches & stage->library->terrains;

  for (gsize i = value == RW_CTP2_ANYTHING ? 0 : 1; i < G_N_ELEMENTS (usual); i++)
    if (known & 1u << usual[i])
      return usual[i];
  return matches != 0 ? __builtin_ctz (known != 0 ? known : matches) : centre;
}

/* Shows nine terrains, each of which also stretches on beyond its side. */
static void
stage_set_terrains (Stage *stage, const guint8 *terrains)
{
  RwCell middle = rw_grid_cell_at (stage->layers.grid, MIDDLE);

  for (gsize i = 0; i < rw_grid_count (stage->layers.grid); i++)
    {
      RwCell cell = rw_grid_cell_at (stage->layers.grid, i);
      int across = 2 * (cell.x - middle.x) + cell.y % 2, down = cell.y - middle.y;
      RwCell step = { CLAMP ((down + across) / 2, -1, 1), CLAMP ((down - across) / 2, -1, 1) };

      for (guint place = 0; place < RW_CTP2_N_CELLS; place++)
        if (rw_cell_equal (step, rw_ctp2_lattice[place]))
          stage->layers.terrain[i] = terrains[place];
    }

  stage->n_cells = RW_CTP2_N_CELLS;
  for (guint place = 0; place < RW_CTP2_N_CELLS; place++)
    stage->cells[place] = rw_ctp2_neighbour (stage->layers.grid, MIDDLE, place);
}

static void
stage_set_island (Stage *stage, int centre, int around)
{
  guint8 terrains[RW_CTP2_N_CELLS];

  for (guint place = 0; place < RW_CTP2_N_CELLS; place++)
    terrains[place] =
        choose_example (stage, place == RW_CTP2_CELL_CENTRE ? centre : around, RW_CTP2_GRASSLAND);
  stage_set_terrains (stage, terrains);
}

/* An open corner of a beach or a shelf goes with what lies across the edges beside it. */
static void
fill_open_corners (const RwCtp2Record *rule, guint8 *terrains)
{
  int centre = terrains[RW_CTP2_CELL_CENTRE];
  int inner = centre == RW_CTP2_BEACH ? RW_CTP2_ANY_LAND : RW_CTP2_ANY_SHALLOW;

  if (centre != RW_CTP2_BEACH && !rw_ctp2_terrain_is (centre, RW_CTP2_ANY_SHELF))
    return;

  for (RwDirection edge = RW_NORTH_EAST; edge < RW_N_DIRECTIONS; edge += 2)
    for (guint turn = 1; turn < RW_N_DIRECTIONS; turn += RW_N_DIRECTIONS - 2)
      {
        guint corner = rw_ctp2_compass[(edge + turn) % RW_N_DIRECTIONS];

        if (rule->cells[corner] == RW_CTP2_ANYTHING
            && rw_ctp2_terrain_is (terrains[rw_ctp2_compass[edge]], inner))
          terrains[corner] = terrains[rw_ctp2_compass[edge]];
      }
}

/* Wildcards in water are filled as a real coast would have them. */
static void
stage_rule (Stage *stage, const RwCtp2Record *rule)
{
  int centre = choose_example (stage, rule->cells[RW_CTP2_CELL_CENTRE], RW_CTP2_GRASSLAND);
  guint8 terrains[RW_CTP2_N_CELLS];

  for (guint place = 0; place < RW_CTP2_N_CELLS; place++)
    terrains[place] =
        place == RW_CTP2_CELL_CENTRE ? centre : choose_example (stage, rule->cells[place], centre);
  fill_open_corners (rule, terrains);

  for (guint place = 0; place < RW_CTP2_N_CELLS; place++)
    {
      int value = rule->cells[place];

      if (place == RW_CTP2_CELL_CENTRE)
        continue;
      if (value == RW_CTP2_ANY_WATER && rw_ctp2_is_beside (terrains, place, RW_CTP2_ANY_LAND))
        terrains[place] = RW_CTP2_BEACH;
      else if (value == RW_CTP2_ANY_DEEP
               && rw_ctp2_is_beside (terrains, place, RW_CTP2_ANY_SHALLOW))
        terrains[place] = RW_CTP2_SHELF;
    }

  stage_set_terrains (stage, terrains);
  stage->tiles[RW_CTP2_CELL_CENTRE] =
      MAX (rw_ctp2_get_rule_tile (stage->library, rule), RW_CTP2_NO_TILE);
}

static void
stage_river (Stage *stage, guint index)
{
  const RwCtp2Record *river = rw_ctp2_set_get (stage->library->set, RW_CTP2_RIVERS, index);
  gboolean mouth = river->cells[RW_CTP2_CELL_CENTRE] == RW_CTP2_RIVER_MOUTH;
  guint8 terrains[RW_CTP2_N_CELLS];

  for (guint place = 0; place < RW_CTP2_N_CELLS; place++)
    {
      gboolean upstream =
          place % 2 == 0 && place != RW_CTP2_CELL_CENTRE && river->cells[place] != 0;

      terrains[place] =
          mouth && !upstream ? RW_CTP2_BEACH : choose_example (stage, RW_CTP2_ANY_LAND, 0);
      stage->layers.river[rw_ctp2_neighbour (stage->layers.grid, MIDDLE, place)] =
          upstream || place == RW_CTP2_CELL_CENTRE;
    }

  for (guint place = 0; place < RW_CTP2_N_CELLS; place++)
    if (place != RW_CTP2_CELL_CENTRE && !rw_ctp2_is_beside (terrains, place, RW_CTP2_ANY_LAND))
      terrains[place] = choose_example (stage, RW_CTP2_ANY_SHALLOW, 0);

  stage_set_terrains (stage, terrains);
  stage->river = (int) index;
}

static void
stage_variation (Stage *stage, const RwCtp2Record *variation)
{
  stage->n_cells = MIN (variation->n_steps, RW_CTP2_N_CELLS);
  for (guint i = 0; i < stage->n_cells; i++)
    {
      int terrain = rw_ctp2_terrain_from_record (variation->steps[i].record) % RW_CTP2_TERRAINS;

      for (gsize cell = 0; i == 0 && cell < rw_grid_count (stage->layers.grid); cell++)
        stage->layers.terrain[cell] = terrain;
      stage->cells[i] = i > 0 ? rw_ctp2_neighbour (stage->layers.grid, stage->cells[i - 1],
                                                   rw_ctp2_step_get_cell (variation->steps[i]))
                              : MIDDLE;
      stage->tiles[i] = variation->steps[i].tile;
      stage->layers.terrain[stage->cells[i]] = terrain;
    }
}

static void
stage_entity (Stage *stage, RwCtp2Section section, guint index)
{
  const RwCtp2Record *record = rw_ctp2_set_get (stage->library->set, section, index);

  if (section == RW_CTP2_RULES)
    stage_rule (stage, record);
  else if (section == RW_CTP2_BORDERS)
    stage_set_island (stage, record->terrain, record->neighbour);
  else if (section == RW_CTP2_TILES)
    {
      int terrain = rw_ctp2_terrain_of_tile (record->id, record->terrain);

      stage_set_island (stage, terrain, terrain);
      stage->tiles[RW_CTP2_CELL_CENTRE] = record->id;
    }
  else if (section == RW_CTP2_RIVERS)
    stage_river (stage, index);
  else if (section == RW_CTP2_IMPROVEMENTS)
    {
      stage_set_island (stage, RW_CTP2_ANY_LAND, RW_CTP2_ANY_LAND);
      stage->layers.improvement[MIDDLE] = record->id + 1;
    }
  else
    stage_variation (stage, record);
}

static RwImage *
stage_draw (const Stage *stage)
{
  g_autoptr (RwCtp2Layout) layout = rw_ctp2_layout_new (stage->library, stage->map);
  double left = G_MAXINT, top = G_MAXINT, right = 0, bottom = 0;

  for (gsize cell = 0; cell < rw_grid_count (stage->layers.grid); cell++)
    layout->spots[cell].blank = TRUE;
  layout->spots[MIDDLE].river = stage->river;

  for (guint i = 0; i < stage->n_cells; i++)
    {
      RwCtp2Spot *spot = &layout->spots[stage->cells[i]];
      double x, y;

      spot->blank = FALSE;
      if (stage->tiles[i] != RW_CTP2_NO_TILE)
        spot->tile = (gint16) stage->tiles[i];

      rw_grid_get_origin (stage->layers.grid, rw_grid_cell_at (stage->layers.grid, stage->cells[i]),
                          &x, &y);
      left = MIN (left, x);
      top = MIN (top, y);
      right = MAX (right, x + RW_CTP2_FRAME_WIDTH);
      bottom = MAX (bottom, y + RW_CTP2_FRAME_HEIGHT);
    }
  return rw_ctp2_draw_map (layout, (int) left, (int) top, (int) (right - left),
                           (int) (bottom - top));
}

RwImage *
rw_ctp2_dup_illustration (RwEntity *entity)
{
  g_autoptr (RwMap) map = rw_ctp2_map_new (STAGE_COLUMNS, STAGE_ROWS, FALSE, FALSE, NULL);
  Stage stage = { .library = rw_ctp2_library_get (rw_entity_get_mod (entity)),
                  .map = map,
                  .layers = rw_ctp2_map_get_layers (map),
                  .river = -1 };

  for (guint i = 0; i < RW_CTP2_N_CELLS; i++)
    stage.tiles[i] = RW_CTP2_NO_TILE;
  if (rw_ctp2_get_section (entity) < RW_CTP2_N_SECTIONS)
    stage_entity (&stage, rw_ctp2_get_section (entity), rw_entity_get_index (entity));
  return stage.n_cells > 0 ? stage_draw (&stage) : NULL;
}
