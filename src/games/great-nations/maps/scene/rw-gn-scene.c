/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/great-nations/maps/rw-gn-picture.h"
#include "games/great-nations/maps/scene/rw-gn-scene-private.h"
#include "games/great-nations/rules/rw-gn-layout.h"
#include "map/rw-render.h"
#include <glib/gi18n.h>

#define BRUSH_ZOOM 3

G_STATIC_ASSERT (RW_GN_N_LOOKS <= 32);

static void
stack_free (gpointer data)
{
  RwGnStack *stack = data;

  g_ptr_array_unref (stack->terrains);
  g_free (stack->positions);
  g_free (stack);
}

static RwGnStack *
stack_new (const RwGnAtlas *atlas, const guint16 *slots, guint n_slots)
{
  RwGnStack *stack = g_new0 (RwGnStack, 1);

  stack->terrains = g_ptr_array_new ();
  stack->positions = g_new0 (guint, n_slots + 1);
  for (guint i = 0; i < n_slots; i++)
    {
      int slot = slots[i];
      const RwGnTerrain *terrain = rw_gn_atlas_get (atlas, slot);

      if (terrain != NULL)
        {
          stack->positions[stack->terrains->len] = terrain->position;
          stack->looks |= 1u << terrain->look;
          if (terrain->stratum == RW_GN_GROUND)
            stack->colour = terrain->colour;
          else if (terrain->stratum == RW_GN_OVERLAY)
            stack->colour = rw_colour_mix (stack->colour, terrain->colour,
                                           terrain->look == RW_GN_LOOK_HILLS ? 0.5 : 0.8);
          g_ptr_array_add (stack->terrains, (gpointer) terrain);
        }
      else if (!stack->unknown)
        {
          stack->unknown = TRUE;
          stack->unknown_slot = slot;
        }

      if (rw_gn_slot_get_stratum (slot) == RW_GN_GROUND)
        stack->ground = terrain;
    }

  if (stack->unknown)
    stack->colour = RW_GN_UNKNOWN_COLOUR;
  rw_gn_yields_total (atlas->yields, stack->positions, stack->terrains->len, stack->totals);
  return stack;
}

static void
read_tile (RwGnScene *self, gsize tile)
{
  guint16 slots[RW_GN_N_SLOTS];
  guint n_slots = rw_gn_layers_list_slots (&self->layers, tile, slots);
  char key[2 * RW_GN_N_SLOTS + 1];
  char *end = key;
  gpointer index;

  /* The key is a string with a character for each slot. */
  for (guint i = 0; i < n_slots; i++)
    end += g_unichar_to_utf8 (slots[i] + 1, end);
  *end = '\0';

  if (!g_hash_table_lookup_extended (self->indexes, key, NULL, &index))
    {
      index = GUINT_TO_POINTER (self->stacks->len);
      g_hash_table_insert (self->indexes, g_strdup (key), index);
      g_ptr_array_add (self->stacks, stack_new (self->atlas, slots, n_slots));
    }

  RwGnStack *stack = g_ptr_array_index (self->stacks, GPOINTER_TO_UINT (index));

  self->tiles[tile] = GPOINTER_TO_UINT (index);
  stack->n_tiles++;
}

guint32
rw_gn_scene_get_heat (RwGnScene *self, RwGnYield yield, double value)
{
  double span = self->most[yield] - self->least[yield];

  return rw_colour_heat (span > 0 ? (value - self->least[yield]) / span : 0);
}

static guint32
rw_gn_scene_get_colour (RwScene *scene, int layer, RwCell cell)
{
  RwGnScene *self = rw_scene_get_data (scene);
  const RwGnStack *stack = rw_gn_scene_get_stack (self, cell.x, cell.y);

  if (layer == RW_GN_TERRAIN_LAYER || stack->unknown)
    return stack->colour;
  return rw_gn_scene_get_heat (self, layer, stack->totals[layer]);
}

static gboolean
rw_gn_scene_involves (RwScene *scene, RwEntity *entity, RwCell cell)
{
  const RwGnStack *stack = rw_gn_scene_get_stack (rw_scene_get_data (scene), cell.x, cell.y);

  for (guint i = 0; i < stack->terrains->len && rw_entity_get_kind (entity)->index == RW_GN_TERRAIN;
       i++)
    if (stack->positions[i] == rw_entity_get_index (entity))
      return TRUE;
  return FALSE;
}

static void
reread_tile (RwGnScene *self, gsize tile)
{
  ((RwGnStack *) g_ptr_array_index (self->stacks, self->tiles[tile]))->n_tiles--;
  read_tile (self, tile);
}

static void
rw_gn_scene_reload (RwScene *scene, const GArray *cells)
{
  RwGnScene *self = rw_scene_get_data (scene);

  rw_gn_layers_init (&self->layers, rw_scene_get_map (scene));
  for (guint i = 0; i < cells->len; i++)
    reread_tile (self, rw_grid_index (self->grid, g_array_index (cells, RwCell, i)));
}

/* Draws a map of one tile. An overlay lies on grassland, if there is any. */
static RwImage *
rw_gn_scene_draw_brush (RwScene *scene, const RwBrush *brush)
{
  RwGnScene *self = rw_scene_get_data (scene);
  GPtrArray *grasslands = self->atlas->by_look[RW_GN_LOOK_GRASSLAND];
  g_autoptr (RwMap) map = rw_gn_map_new (1, 1, NULL);
  RwGnLayers layers;

  rw_gn_layers_init (&layers, map);
  if (grasslands->len > 0)
    layers.ground[0] = ((const RwGnTerrain *) grasslands->pdata[0])->number;
  rw_gn_layers_put (&layers, 0, rw_gn_slot_from_index (brush->id));

  g_autoptr (RwScene) sample = rw_scene_new (rw_scene_get_mod (scene), map, NULL, NULL);

  return rw_scene_render (sample, NULL, BRUSH_ZOOM, NULL);
}

/* A brush is a palette index, and painting does what setting a picture's pixel does. */
static void
rw_gn_scene_paint (RwScene *scene, int brush, RwCell cell)
{
  RwGnScene *self = rw_scene_get_data (scene);
  gsize tile = rw_grid_index (self->grid, cell);

  rw_gn_layers_clear (&self->layers, tile, RW_GN_OVERLAY);
  rw_gn_layers_clear (&self->layers, tile, RW_GN_EXTRA);
  rw_gn_layers_put (&self->layers, tile, rw_gn_slot_from_index (brush));

  reread_tile (self, tile);
}

static int
rw_gn_scene_pick (RwScene *scene, RwCell cell)
{
  RwGnScene *self = rw_scene_get_data (scene);

  return rw_gn_get_top_index (&self->layers, rw_grid_index (self->grid, cell));
}

static void
scene_free (gpointer data)
{
  RwGnScene *self = data;

  g_ptr_array_unref (self->stacks);
  g_hash_table_unref (self->indexes);
  g_free (self->tiles);
  g_clear_pointer (&self->atlas, rw_gn_atlas_free);
  g_free (self);
}

static const RwSceneMethods methods = {
  /* Coasts and ranges are still worth drawing on tiles this small. */
  .least_detail = 2.5,
  .get_colour = rw_gn_scene_get_colour,
  .draw = rw_gn_scene_draw,
  .legend = rw_gn_scene_legend,
  .explain = rw_gn_scene_explain,
  .check = rw_gn_scene_check,
  .count = rw_gn_scene_count,
  .involves = rw_gn_scene_involves,
  .paint = rw_gn_scene_paint,
  .pick = rw_gn_scene_pick,
  .reload = rw_gn_scene_reload,
  .draw_brush = rw_gn_scene_draw_brush,
  .free = scene_free,
};

static void
add_heat_maps (RwGnScene *self)
{
  for (RwGnYield yield = 0; yield < RW_GN_N_YIELDS; yield++)
    {
      const RwField *field = self->atlas->yields->fields[yield];

      rw_scene_add_layer (self->scene, yield, field->id, field->label);
      for (guint i = 0; i < self->stacks->len; i++)
        {
          const RwGnStack *stack = g_ptr_array_index (self->stacks, i);

          self->least[yield] = MIN (self->least[yield], stack->totals[yield]);
          self->most[yield] = MAX (self->most[yield], stack->totals[yield]);
        }
    }
}

static void
add_brushes (RwGnScene *self)
{
  for (int slot = 0; slot < RW_GN_N_SLOTS; slot++)
    {
      const RwGnTerrain *terrain = rw_gn_atlas_get (self->atlas, slot);

      rw_scene_begin_brush_group (self->scene, rw_gn_slot_get_stratum (slot) == RW_GN_GROUND
                                                   ? _ ("Land and water")
                                                   : _ ("Overlays"));
      if (terrain != NULL && rw_gn_slot_to_index (slot) >= 0)
        rw_scene_add_brush (self->scene, rw_gn_slot_to_index (slot), terrain->layer->name,
                            terrain->colour, NULL);
    }
}

RwScene *
rw_gn_scene_new (RwMod *mod, RwMap *map, RwProgress *progress, GError **error)
{
  RwGnScene *self = g_new0 (RwGnScene, 1);
  g_autoptr (RwScene) scene = self->scene = rw_scene_new_with_methods (&methods, self, mod, map);

  self->stacks = g_ptr_array_new_with_free_func (stack_free);
  self->indexes = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->atlas = rw_gn_atlas_new (mod);
  self->grid = rw_map_get_grid (map);
  self->tiles = g_new (guint32, rw_grid_count (self->grid));
  rw_gn_layers_init (&self->layers, map);

  for (int y = 0; y < self->grid->height; y++)
    {
      if (!rw_progress_report (progress, (double) y / self->grid->height, error))
        return NULL;
      for (int x = 0; x < self->grid->width; x++)
        read_tile (self, rw_grid_index (self->grid, (RwCell){ x, y }));
    }

  rw_scene_add_layer (self->scene, RW_GN_TERRAIN_LAYER, "terrain", _ ("Terrain"));
  add_heat_maps (self);
  add_brushes (self);
  return g_steal_pointer (&scene);
}
