/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/unciv/rw-unciv-private.h"

#include "games/unciv/maps/rw-unciv-map.h"
#include "games/unciv/maps/rw-unciv-maps.h"
#include "games/unciv/rules/rw-unciv-kinds.h"
#include "map/rw-map-cells.h"
#include "util/rw-error.h"
#include <glib/gi18n.h>

const RwUseSource rw_unciv_map_uses = {
  .kinds =
      (const char *const[]){ "Terrains", "TileResources", "TileImprovements", "Nations", NULL },
  .flags = RW_USE_BLOCKS_REMOVAL,
  .list = rw_cells_list_uses,
  .change = rw_cells_change,
};

static RwUncivLayer
get_terrain_layer (RwEntity *terrain)
{
  const char *type = rw_unciv_get_text (terrain, "type");

  return g_strcmp0 (type, "TerrainFeature") == 0  ? RW_UNCIV_LAYER_FEATURES
         : g_strcmp0 (type, "NaturalWonder") == 0 ? RW_UNCIV_LAYER_WONDER
                                                  : RW_UNCIV_LAYER_BASE;
}

static void
replace_in_tile (RwMap *map, RwUncivLayer layer, int tile, RwCellSwap *swap)
{
  g_auto (GStrv) names = rw_unciv_map_dup_names (map, layer, tile);
  gboolean is_list = layer == RW_UNCIV_LAYER_FEATURES || layer == RW_UNCIV_LAYER_STARTS;

  if (!g_strv_contains ((const char *const *) names, swap->from))
    return;
  if (layer == RW_UNCIV_LAYER_BASE && swap->to == NULL)
    {
      swap->n_kept++;
      return;
    }

  gboolean adds = swap->to != NULL && !g_strv_contains ((const char *const *) names, swap->to);

  swap->n_changed++;
  rw_unciv_map_set (map, layer, tile, 0);
  if (!is_list && adds)
    rw_unciv_map_set_name (map, layer, tile, swap->to);
  for (char **name = names; is_list && *name != NULL; name++)
    if (adds || !g_str_equal (*name, swap->from))
      rw_unciv_map_add_name (map, layer, tile, g_str_equal (*name, swap->from) ? swap->to : *name);
  if (layer == RW_UNCIV_LAYER_RESOURCE && !adds)
    rw_unciv_map_set (map, RW_UNCIV_LAYER_AMOUNT, tile, 0);
}

gboolean
rw_unciv_replace_cells (RwMod *mod, RwMap *map, RwCellSwap *swap, GError **error)
{
  const RwKind *kind = rw_entity_get_kind (swap->entity);
  RwEntity *replacement = swap->to != NULL ? rw_mod_lookup (mod, kind->bit, swap->to) : NULL;

  for (RwUncivLayer layer = 0; layer < RW_UNCIV_N_LAYERS; layer++)
    for (int tile = 0;
         rw_unciv_layers[layer].kind == kind->index && tile < rw_unciv_map_get_board (map)->n_tiles;
         tile++)
      replace_in_tile (map, layer, tile, swap);

  if (swap->n_changed > 0 && swap->to != NULL
      && (replacement == NULL
          || (kind->index == RW_UNCIV_TERRAINS
              && get_terrain_layer (replacement) != get_terrain_layer (swap->entity))))
    return rw_fail (error, RW_ERROR_REFUSED,
                    _ ("“%s” cannot take the place of “%s” on a map. Choose one of the same type."),
                    swap->to, swap->from);
  return TRUE;
}
