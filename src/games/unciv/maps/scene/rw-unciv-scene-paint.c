/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/unciv/art/rw-unciv-icons.h"
#include "games/unciv/maps/generator/rw-unciv-steps.h"
#include "games/unciv/maps/scene/rw-unciv-scene-private.h"
#include <glib/gi18n.h>

/* A brush is `index * N_TOOLS + tool`. */
typedef enum
{
  TOOL_TERRAIN,
  TOOL_RESOURCE,
  TOOL_RIVER,
  TOOL_RUINS,
  TOOL_START,
  TOOL_ERASER,
  N_TOOLS,
} Tool;

#define LAYER_BIT(layer) (1U << RW_UNCIV_LAYER_##layer)

static const struct
{
  const char *label;
  guint layers;
} erasers[] = {
  { N_ ("Remove features and wonders"), LAYER_BIT (FEATURES) | LAYER_BIT (WONDER) },
  { N_ ("Remove resources"), LAYER_BIT (RESOURCE) | LAYER_BIT (AMOUNT) },
  { N_ ("Remove rivers"), LAYER_BIT (RIVERS) },
  { N_ ("Remove improvements"), LAYER_BIT (IMPROVEMENT) },
  { N_ ("Remove starts"), LAYER_BIT (STARTS) },
};

static const char *const river_labels[RW_UNCIV_N_SIDES] = {
  [RW_UNCIV_S] = N_ ("River on the south edge"),
  [RW_UNCIV_N] = N_ ("River on the north edge"),
  [RW_UNCIV_SW] = N_ ("River on the south-west edge"),
  [RW_UNCIV_NE] = N_ ("River on the north-east edge"),
  [RW_UNCIV_NW] = N_ ("River on the north-west edge"),
  [RW_UNCIV_SE] = N_ ("River on the south-east edge"),
};

static void
add_brush (RwUncivScene *self, Tool tool, int index, const char *label, guint32 colour)
{
  static const char *const groups[N_TOOLS] = {
    [TOOL_TERRAIN] = N_ ("Terrains"), [TOOL_RESOURCE] = N_ ("Resources"),
    [TOOL_RIVER] = N_ ("Rivers"),     [TOOL_RUINS] = N_ ("Improvements"),
    [TOOL_START] = N_ ("Starts"),     [TOOL_ERASER] = N_ ("Erasers"),
  };

  rw_scene_begin_brush_group (self->scene, _ (groups[tool]));
  rw_scene_add_brush (self->scene, index * N_TOOLS + (int) tool, label, colour, NULL);
}

void
rw_unciv_scene_add_brushes (RwUncivScene *self)
{
  const RwUncivMapRules *rules = self->world->rules;
  const guint paintable = RW_UNCIV_IS_BASE | RW_UNCIV_IS_FEATURE | RW_UNCIV_IS_WONDER;

  for (int i = 0; i < rules->n_terrains; i++)
    if ((rules->terrains[i].flags & paintable)
        && rules->terrains[i].rules[RW_UNCIV_RULE_NOT_IN_EDITOR] == NULL && i != rules->river)
      add_brush (self, TOOL_TERRAIN, i, rules->terrains[i].name, rules->terrains[i].colour);
  for (int i = 0; i < RW_UNCIV_N_SIDES; i++)
    add_brush (self, TOOL_RIVER, i, _ (river_labels[i]), RW_UNCIV_RIVER_COLOUR);
  for (int i = 0; i < (int) G_N_ELEMENTS (erasers); i++)
    add_brush (self, TOOL_ERASER, i, _ (erasers[i].label), 0xffdeddda);
  for (int i = 0; i < rules->n_resources; i++)
    if (rules->resources[i].rules[RW_UNCIV_RULE_NOT_IN_EDITOR] == NULL)
      add_brush (self, TOOL_RESOURCE, i, rules->resources[i].name,
                 rw_unciv_get_resource_colour (rules->resources[i].type));
  if (rules->ruins != NULL)
    add_brush (self, TOOL_RUINS, 0, rules->ruins, RW_UNCIV_RUINS_COLOUR);

  for (int i = 0; i < rules->n_nations; i++)
    if (!g_str_equal (rules->nations[i].name, "Barbarians"))
      {
        g_autofree char *label = g_strdup_printf (_ ("Start of %s"), rules->nations[i].name);

        add_brush (self, TOOL_START, i, label, rules->nations[i].colour);
      }
}

RwImage *
rw_unciv_scene_draw_brush (RwScene *scene, const RwBrush *brush)
{
  RwUncivScene *self = rw_scene_get_data (scene);
  Tool tool = brush->id % N_TOOLS;
  RwKindSet kinds = tool == TOOL_TERRAIN    ? RW_UNCIV_BIT (RW_UNCIV_TERRAINS)
                    : tool == TOOL_RESOURCE ? RW_UNCIV_BIT (RW_UNCIV_RESOURCES)
                                            : 0;
  RwEntity *entity =
      self->art != NULL && kinds != 0 ? rw_mod_lookup (self->mod, kinds, brush->label) : NULL;

  return entity != NULL ? rw_unciv_dup_picture (self->mod, entity) : NULL;
}

static void
set_side (RwUncivScene *self, int tile, RwUncivSide side, gboolean river)
{
  int beyond = self->world->board->neighbours[tile][side];

  if (beyond < 0 && river)
    return;

  rw_unciv_set_river_on (self->world, tile, side, river);
  rw_unciv_map_set (self->map, RW_UNCIV_LAYER_RIVERS, tile, self->world->tiles[tile].rivers);
  if (beyond >= 0)
    rw_unciv_map_set (self->map, RW_UNCIV_LAYER_RIVERS, beyond, self->world->tiles[beyond].rivers);
}

static void
erase (RwUncivScene *self, int tile, guint layers)
{
  for (RwUncivSide side = 0; (layers & LAYER_BIT (RIVERS)) && side < RW_UNCIV_N_SIDES; side++)
    set_side (self, tile, side, FALSE);
  for (RwUncivLayer layer = 0; layer < RW_UNCIV_N_LAYERS; layer++)
    if (layers & 1U << layer)
      rw_unciv_map_set (self->map, layer, tile, 0);
}

/* As in the game's editor, what cannot lie on the new ground goes. */
static void
paint_base (RwUncivScene *self, int tile, int base)
{
  const RwUncivMapRules *rules = self->world->rules;
  RwUncivTile *at = &self->world->tiles[tile];

  if (at->base == base)
    return;

  at->base = base;
  at->wonder = RW_UNCIV_NONE;
  rw_unciv_map_set_name (self->map, RW_UNCIV_LAYER_BASE, tile, rules->terrains[base].name);
  erase (self, tile, LAYER_BIT (WONDER));
  for (int i = at->n_features - 1; i >= 0; i--)
    if (!rw_unciv_terrain_lies_on (&rules->terrains[at->features[i]], base))
      {
        rw_unciv_map_remove_name (self->map, RW_UNCIV_LAYER_FEATURES, tile,
                                  rules->terrains[at->features[i]].name);
        rw_unciv_tile_remove_feature (at, i);
      }
  if (at->resource != RW_UNCIV_NONE
      && !rw_unciv_tile_has_any (at, rules->resources[at->resource].found_on))
    erase (self, tile, LAYER_BIT (RESOURCE) | LAYER_BIT (AMOUNT));
}

/* A hill goes beneath the other features, and any other feature on top. */
static void
paint_feature (RwUncivScene *self, int tile, int feature)
{
  const RwUncivTerrain *terrain = &self->world->rules->terrains[feature];
  g_auto (GStrv) others = rw_unciv_map_dup_names (self->map, RW_UNCIV_LAYER_FEATURES, tile);
  gboolean beneath = (terrain->flags & RW_UNCIV_IS_ELEVATED) != 0;

  if (rw_unciv_tile_has_terrain (&self->world->tiles[tile], feature)
      || g_strv_length (others) >= RW_UNCIV_MAX_FEATURES)
    return;

  if (beneath)
    erase (self, tile, LAYER_BIT (FEATURES));
  rw_unciv_map_add_name (self->map, RW_UNCIV_LAYER_FEATURES, tile, terrain->name);
  for (int i = 0; beneath && others[i] != NULL; i++)
    rw_unciv_map_add_name (self->map, RW_UNCIV_LAYER_FEATURES, tile, others[i]);
}

static void
paint_terrain (RwUncivScene *self, int tile, int id)
{
  const RwUncivTerrain *terrain = &self->world->rules->terrains[id];

  if (terrain->flags & RW_UNCIV_IS_BASE)
    paint_base (self, tile, id);
  else if (terrain->flags & RW_UNCIV_IS_FEATURE)
    paint_feature (self, tile, id);
  else
    {
      erase (self, tile, LAYER_BIT (FEATURES) | LAYER_BIT (RESOURCE) | LAYER_BIT (AMOUNT));
      rw_unciv_map_set_name (self->map, RW_UNCIV_LAYER_WONDER, tile, terrain->name);
      if (terrain->turns_into != RW_UNCIV_NONE)
        rw_unciv_map_set_name (self->map, RW_UNCIV_LAYER_BASE, tile,
                               self->world->rules->terrains[terrain->turns_into].name);
    }
}

static void
paint_resource (RwUncivScene *self, int tile, int resource)
{
  if (self->world->tiles[tile].resource == resource)
    return;
  rw_unciv_map_set_name (self->map, RW_UNCIV_LAYER_RESOURCE, tile,
                         self->world->rules->resources[resource].name);
  rw_unciv_map_set (self->map, RW_UNCIV_LAYER_AMOUNT, tile,
                    rw_unciv_get_deposit (self->world, tile, resource, FALSE, RW_UNCIV_DEFAULT));
}

void
rw_unciv_scene_paint (RwScene *scene, int brush, RwCell cell)
{
  RwUncivScene *self = rw_scene_get_data (scene);
  int tile = rw_unciv_board_find_cell (self->world->board, cell);
  const RwUncivMapRules *rules = self->world->rules;
  int index = brush / N_TOOLS;

  if (tile < 0)
    return;

  switch (brush % N_TOOLS)
    {
    case TOOL_TERRAIN:
      paint_terrain (self, tile, index);
      break;
    case TOOL_RESOURCE:
      paint_resource (self, tile, index);
      break;
    case TOOL_RIVER:
      set_side (self, tile, index, TRUE);
      break;
    case TOOL_RUINS:
      rw_unciv_map_set_name (self->map, RW_UNCIV_LAYER_IMPROVEMENT, tile, rules->ruins);
      break;
    case TOOL_START:
      if (!rw_unciv_map_has_name (self->map, RW_UNCIV_LAYER_STARTS, tile,
                                  rules->nations[index].name))
        rw_unciv_map_add_name (self->map, RW_UNCIV_LAYER_STARTS, tile, rules->nations[index].name);
      break;
    default:
      erase (self, tile, erasers[index].layers);
    }
  rw_unciv_scene_reload_tile (self, tile);
}

int
rw_unciv_scene_pick (RwScene *scene, RwCell cell)
{
  const RwUncivScene *self = rw_scene_get_data (scene);
  const RwUncivWorld *world = self->world;
  int tile = rw_unciv_board_find_cell (world->board, cell);

  if (tile < 0 || world->tiles[tile].base == world->rules->n_terrains)
    return -1;
  return world->tiles[tile].base * N_TOOLS + TOOL_TERRAIN;
}
