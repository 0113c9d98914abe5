/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/unciv/maps/rw-unciv-map.h"

#define BOARD_ATTACHMENT "unciv-board"

/* Ends each name in a list. No UTF-8 text holds this byte. */
#define TERMINATOR "\xff"

const RwUncivLayerInfo rw_unciv_layers[RW_UNCIV_N_LAYERS] = {
  { "base", "baseTerrain", RW_UNCIV_TERRAINS },
  { "features", "terrainFeatures", RW_UNCIV_TERRAINS },
  { "wonder", "naturalWonder", RW_UNCIV_TERRAINS },
  { "resource", "resource", RW_UNCIV_RESOURCES },
  { "amount", "resourceAmount", RW_UNCIV_N_KINDS },
  { "improvement", "improvement", RW_UNCIV_IMPROVEMENTS },
  { "rivers", NULL, RW_UNCIV_N_KINDS },
  { "starts", NULL, RW_UNCIV_NATIONS },
};

RwMap *
rw_unciv_map_new (RwUncivBoard *board)
{
  RwMap *map = rw_map_new (&board->grid, NULL);

  rw_map_attach_data (map, BOARD_ATTACHMENT, rw_unciv_board_ref (board),
                      (GDestroyNotify) rw_unciv_board_unref);
  for (int layer = 0; layer < RW_UNCIV_N_LAYERS; layer++)
    rw_map_ensure_layer (map, rw_unciv_layers[layer].id);
  return map;
}

RwUncivBoard *
rw_unciv_map_get_board (RwMap *map)
{
  return rw_map_get_data (map, BOARD_ATTACHMENT);
}

static gint32 *
find_value (RwMap *map, RwUncivLayer layer, int tile)
{
  const RwUncivBoard *board = rw_unciv_map_get_board (map);

  return &rw_map_get_layer (map, rw_unciv_layers[layer].id)[rw_grid_index (
      &board->grid, rw_unciv_board_get_cell (board, tile))];
}

gint32
rw_unciv_map_get (RwMap *map, RwUncivLayer layer, int tile)
{
  return *find_value (map, layer, tile);
}

void
rw_unciv_map_set (RwMap *map, RwUncivLayer layer, int tile, gint32 value)
{
  *find_value (map, layer, tile) = value;
}

const char *
rw_unciv_map_get_name (RwMap *map, RwUncivLayer layer, int tile)
{
  return g_quark_to_string (rw_unciv_map_get (map, layer, tile));
}

void
rw_unciv_map_set_name (RwMap *map, RwUncivLayer layer, int tile, const char *name)
{
  rw_unciv_map_set (map, layer, tile, (gint32) g_quark_from_string (name));
}

GStrv
rw_unciv_map_dup_names (RwMap *map, RwUncivLayer layer, int tile)
{
  const char *joined = rw_unciv_map_get_name (map, layer, tile);

  if (joined == NULL)
    return g_new0 (char *, 1);

  GStrv names = g_strsplit (joined, TERMINATOR, -1);

  if (g_str_has_suffix (joined, TERMINATOR))
    g_clear_pointer (&names[g_strv_length (names) - 1], g_free);
  return names;
}

gboolean
rw_unciv_map_has_name (RwMap *map, RwUncivLayer layer, int tile, const char *name)
{
  g_auto (GStrv) names = rw_unciv_map_dup_names (map, layer, tile);

  return g_strv_contains ((const char *const *) names, name);
}

void
rw_unciv_map_add_name (RwMap *map, RwUncivLayer layer, int tile, const char *name)
{
  const char *before = rw_unciv_map_get_name (map, layer, tile);
  g_autofree char *joined = g_strconcat (before != NULL ? before : "", name, TERMINATOR, NULL);

  rw_unciv_map_set_name (map, layer, tile, joined);
}

void
rw_unciv_map_remove_name (RwMap *map, RwUncivLayer layer, int tile, const char *name)
{
  g_auto (GStrv) names = rw_unciv_map_dup_names (map, layer, tile);

  rw_unciv_map_set (map, layer, tile, 0);
  for (int i = 0; names[i] != NULL; i++)
    if (!g_str_equal (names[i], name))
      rw_unciv_map_add_name (map, layer, tile, names[i]);
}

gboolean
rw_unciv_map_equal (RwMap *a, RwMap *b)
{
  gsize size = rw_grid_count (rw_map_get_grid (a)) * sizeof (gint32);

  for (int layer = 0; layer < RW_UNCIV_N_LAYERS; layer++)
    if (memcmp (rw_map_get_layer (a, rw_unciv_layers[layer].id),
                rw_map_get_layer (b, rw_unciv_layers[layer].id), size)
        != 0)
      return FALSE;
  return TRUE;
}

RwMap *
rw_unciv_map_new_for_world (const RwUncivWorld *world)
{
  const RwUncivMapRules *rules = world->rules;
  RwMap *map = rw_unciv_map_new (world->board);

  for (int i = 0; i < world->n_tiles; i++)
    {
      const RwUncivTile *tile = &world->tiles[i];

      rw_unciv_map_set_name (map, RW_UNCIV_LAYER_BASE, i, rules->terrains[tile->base].name);
      for (int j = 0; j < tile->n_features; j++)
        rw_unciv_map_add_name (map, RW_UNCIV_LAYER_FEATURES, i,
                               rules->terrains[tile->features[j]].name);
      if (tile->wonder != RW_UNCIV_NONE)
        rw_unciv_map_set_name (map, RW_UNCIV_LAYER_WONDER, i, rules->terrains[tile->wonder].name);
      if (tile->resource != RW_UNCIV_NONE)
        {
          rw_unciv_map_set_name (map, RW_UNCIV_LAYER_RESOURCE, i,
                                 rules->resources[tile->resource].name);
          rw_unciv_map_set (map, RW_UNCIV_LAYER_AMOUNT, i, tile->amount);
        }
      if (tile->has_ruins)
        rw_unciv_map_set_name (map, RW_UNCIV_LAYER_IMPROVEMENT, i, rules->ruins);
      rw_unciv_map_set (map, RW_UNCIV_LAYER_RIVERS, i, tile->rivers);
    }
  return map;
}

void
rw_unciv_map_load_tile (RwMap *map, RwUncivWorld *world, int tile)
{
  const RwUncivMapRules *rules = world->rules;
  const char *improvement = rw_unciv_map_get_name (map, RW_UNCIV_LAYER_IMPROVEMENT, tile);
  int base = rw_unciv_map_rules_find_terrain (
      rules, rw_unciv_map_get_name (map, RW_UNCIV_LAYER_BASE, tile));
  g_auto (GStrv) features = rw_unciv_map_dup_names (map, RW_UNCIV_LAYER_FEATURES, tile);

  world->tiles[tile] = (RwUncivTile){
    .base = base != RW_UNCIV_NONE ? base : rules->n_terrains,
    .wonder = rw_unciv_map_rules_find_terrain (
        rules, rw_unciv_map_get_name (map, RW_UNCIV_LAYER_WONDER, tile)),
    .resource = rw_unciv_map_rules_find_resource (
        rules, rw_unciv_map_get_name (map, RW_UNCIV_LAYER_RESOURCE, tile)),
    .amount = rw_unciv_map_get (map, RW_UNCIV_LAYER_AMOUNT, tile),
    .continent = RW_UNCIV_NONE,
    .rivers = rw_unciv_map_get (map, RW_UNCIV_LAYER_RIVERS, tile),
    .has_ruins = improvement != NULL && g_strcmp0 (improvement, rules->ruins) == 0,
  };
  for (int i = 0; features[i] != NULL; i++)
    {
      int feature = rw_unciv_map_rules_find_terrain (rules, features[i]);

      if (feature != RW_UNCIV_NONE)
        rw_unciv_tile_add_feature (&world->tiles[tile], feature);
    }
}

RwUncivWorld *
rw_unciv_map_to_world (RwMap *map, RwUncivMapRules *rules)
{
  RwUncivWorld *world = rw_unciv_world_new (rules, rw_unciv_map_get_board (map), rules->n_terrains);

  for (int i = 0; i < world->n_tiles; i++)
    rw_unciv_map_load_tile (map, world, i);
  rw_unciv_world_number_continents (world);
  return world;
}
