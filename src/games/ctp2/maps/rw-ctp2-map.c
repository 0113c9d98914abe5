/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The layers and the geometry of a test map, and the table of what the game's maps offer. */

#include "games/ctp2/maps/rw-ctp2-map.h"
#include "games/ctp2/rules/rw-ctp2-terrain.h"
#include "util/rw-random.h"
#include <glib/gi18n.h>

#define ROAD_PIECES 19

const guint8 rw_ctp2_compass[RW_N_DIRECTIONS] = {
  RW_CTP2_CELL_N, RW_CTP2_CELL_NE, RW_CTP2_CELL_E, RW_CTP2_CELL_SE,
  RW_CTP2_CELL_S, RW_CTP2_CELL_SW, RW_CTP2_CELL_W, RW_CTP2_CELL_NW,
};

const RwCell rw_ctp2_lattice[RW_CTP2_N_CELLS] = {
  { -1, 0 }, { -1, -1 }, { 0, -1 }, { -1, 1 }, { 0, 0 }, { 1, -1 }, { 0, 1 }, { 1, 1 }, { 1, 0 },
};

RwMap *
rw_ctp2_map_new (int width, int height, gboolean wrap_x, gboolean wrap_y, GError **error)
{
  RwGrid grid = { RW_GRID_ISOMETRIC,
                  width,
                  height,
                  wrap_x,
                  wrap_y,
                  .cell_width = RW_CTP2_PITCH,
                  .cell_height = RW_CTP2_DIAMOND_HEIGHT };

  return rw_map_new (&grid, error);
}

RwCtp2Layers
rw_ctp2_map_get_layers (RwMap *map)
{
  return (RwCtp2Layers){
    .grid = rw_map_get_grid (map),
    .terrain = rw_map_ensure_layer (map, "terrain"),
    .river = rw_map_ensure_layer (map, "river"),
    .road = rw_map_ensure_layer (map, "road"),
    .improvement = rw_map_ensure_layer (map, "improvement"),
  };
}

gsize
rw_ctp2_neighbour (const RwGrid *grid, gsize index, guint place)
{
  static const RwDirection directions[RW_CTP2_N_CELLS] = {
    RW_NORTH_WEST, RW_NORTH,      RW_NORTH_EAST, RW_WEST,       RW_N_DIRECTIONS,
    RW_EAST,       RW_SOUTH_WEST, RW_SOUTH,      RW_SOUTH_EAST,
  };
  RwCell cell;

  if (place == RW_CTP2_CELL_CENTRE
      || !rw_grid_step (grid, rw_grid_cell_at (grid, index), directions[place], &cell))
    return index;
  return rw_grid_index (grid, cell);
}

gboolean
rw_ctp2_is_beside (const guint8 *terrains, guint place, int class)
{
  for (guint other = 0; other < RW_CTP2_N_CELLS; other++)
    if (ABS (rw_ctp2_lattice[other].x - rw_ctp2_lattice[place].x) <= 1
        && ABS (rw_ctp2_lattice[other].y - rw_ctp2_lattice[place].y) <= 1
        && rw_ctp2_terrain_is (terrains[other], class))
      return TRUE;
  return FALSE;
}

gboolean
rw_ctp2_is_road_piece (gint64 id)
{
  return id >= rw_ctp2_road_get_base (1) && id < rw_ctp2_road_get_base (RW_CTP2_N_ROADS + 1)
         && id % 100 < ROAD_PIECES;
}

guint32
rw_ctp2_hash (int x, int y, guint64 seed)
{
  RwRandom random = { seed };

  random.state = rw_random_next (&random) ^ ((guint64) (guint32) x << 32 | (guint32) y);
  return rw_random_next (&random) >> 32;
}

static GStrv
list_maps (RwMod *mod)
{
  g_auto (GStrv) files = rw_mod_list_files (mod);
  g_autoptr (GStrvBuilder) maps = g_strv_builder_new ();

  for (char **path = files; *path != NULL; path++)
    if (g_str_has_suffix (*path, ".ctp2map"))
      g_strv_builder_add (maps, *path);
  return g_strv_builder_end (maps);
}

/* The layer holds an improvement's ID plus one. */
static gboolean
replace_cells (RwMod *mod, RwMap *map, RwCellSwap *swap, GError **error)
{
  gint32 from = (gint32) g_ascii_strtoll (swap->from, NULL, 10) + 1;
  gint32 to = swap->to != NULL ? (gint32) g_ascii_strtoll (swap->to, NULL, 10) + 1 : 0;

  swap->n_changed = from > 0 ? rw_map_replace_value (map, "improvement", from, to) : 0;
  return TRUE;
}

const RwUseSource rw_ctp2_map_uses = {
  .kinds = (const char *const[]){ "improvement", NULL },
  .flags = RW_USE_BLOCKS_REMOVAL | RW_USE_FOLLOWS_RENAME,
  .list = rw_cells_list_uses,
  .change = rw_cells_change,
};

/* Of the improvements, only the pieces of roads are chosen by the game. */
static void
list_shown (RwMod *mod, RwEntity *entity, GArray *uses)
{
  gint64 id = g_ascii_strtoll (rw_entity_get_name (entity), NULL, 10);

  if (!g_str_equal (rw_entity_get_kind (entity)->id, "improvement") || rw_ctp2_is_road_piece (id))
    rw_cells_list_shown (mod, entity, uses);
}

const RwUseSource rw_ctp2_shown_uses = {
  .kinds = (const char *const[]){ "tile", "river", "improvement", NULL },
  .flags = RW_USE_BLOCKS_REMOVAL,
  .list = list_shown,
  .change = rw_cells_note_shown,
};

static const RwPreset presets[] = {
  { N_ ("Close-up"), "width=11 height=28 rivers=1 roads=1" },
  { N_ ("Continent"), "width=36 height=110 rivers=10 roads=10" },
  { N_ ("Archipelago"), "width=36 height=110 land=25 roughness=100" },
  { 0 },
};

static const RwGenerator generators[] = {
  {
      .id = "ctp2-island",
      .label = N_ ("Island"),
      .description = N_ (
          "An island of the tile set’s terrains, ringed by beach, shallows, shelf and deep water"),
      .parameters = "island",
      .presets = presets,
      .generate = rw_ctp2_generate_island,
  },
  { 0 },
};

static const RwMapFormat formats[] = {
  {
      .id = "ctp2map",
      .label = N_ ("Test map for a tile set"),
      .extensions = "ctp2map",
      .probe = rw_ctp2_map_probe,
      .read = rw_ctp2_map_read,
      .write = rw_ctp2_map_write,
  },
  { 0 },
};

static const RwMapTool tools[] = {
  {
      .id = "coast",
      .label = N_ ("Shape the Coast"),
      .description =
          N_ ("Rings the land with beach, shallow water and shelf, as the game’s tiles expect"),
      .apply = rw_ctp2_shape_coast,
  },
  { 0 },
};

const RwMapSupport rw_ctp2_maps = {
  .generators = generators,
  .formats = formats,
  .tools = tools,
  .directory = "maps",
  .create_scene = rw_ctp2_scene_new,
  .list_maps = list_maps,
  .replace_cells = replace_cells,
};
