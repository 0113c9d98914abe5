/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/great-nations/maps/rw-gn-picture.h"
#include "games/great-nations/maps/scene/rw-gn-scene-private.h"
#include "games/great-nations/rules/rw-gn-layout.h"
#include <glib/gi18n.h>

G_STATIC_ASSERT (RW_GN_N_LOOKS <= 32);

/* The slots on a tile, from the bottom. A key of the table of stacks ends after the last. */
typedef struct
{
  guint16 length;
  guint16 slots[RW_GN_N_SLOTS];
} Contents;

static gsize
contents_get_size (const guint16 *contents)
{
  return (contents[0] + 1) * sizeof (guint16);
}

static guint
contents_hash (gconstpointer data)
{
  const guint16 *contents = data;
  guint hash = 0;

  for (guint i = 1; i <= contents[0]; i++)
    hash = hash * 769 + contents[i];
  return hash;
}

static gboolean
contents_equal (gconstpointer a, gconstpointer b)
{
  return contents_get_size (a) == contents_get_size (b)
         && memcmp (a, b, contents_get_size (a)) == 0;
}

static void
stack_free (gpointer data)
{
  RwGnStack *stack = data;

  g_ptr_array_unref (stack->terrains);
  g_free (stack->positions);
  g_free (stack);
}

static guint32
blend_colours (const RwGnStack *stack)
{
  guint32 colour = RW_GN_UNKNOWN_COLOUR;

  for (guint i = 0; i < stack->terrains->len && !stack->unknown; i++)
    {
      const RwGnTerrain *terrain = g_ptr_array_index (stack->terrains, i);

      if (terrain->stratum != RW_GN_EXTRA)
        colour = rw_colour_mix (colour, terrain->colour,
                                i == 0                              ? 1
                                : terrain->look == RW_GN_LOOK_HILLS ? 0.5
                                                                    : 0.8);
    }
  return colour;
}

static RwGnStack *
stack_new (const RwGnAtlas *atlas, const Contents *contents)
{
  RwGnStack *stack = g_new0 (RwGnStack, 1);

  stack->terrains = g_ptr_array_new ();
  stack->positions = g_new0 (guint, contents->length + 1);
  for (guint i = 0; i < contents->length; i++)
    {
      int slot = contents->slots[i];
      const RwGnTerrain *terrain = rw_gn_atlas_get (atlas, slot);

      if (terrain != NULL)
        {
          stack->positions[stack->terrains->len] = terrain->position;
          stack->looks |= 1u << terrain->look;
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

  stack->colour = blend_colours (stack);
  rw_gn_yields_total (atlas->yields, stack->positions, stack->terrains->len, stack->totals);
  return stack;
}

static void
read_tile (RwGnScene *self, gsize tile)
{
  Contents contents;
  gpointer index;

  contents.length = rw_gn_layers_list_slots (&self->layers, tile, contents.slots);
  if (!g_hash_table_lookup_extended (self->indexes, &contents, NULL, &index))
    {
      index = GUINT_TO_POINTER (self->stacks->len);
      g_hash_table_insert (self->indexes,
                           g_memdup2 (&contents, contents_get_size (&contents.length)), index);
      g_ptr_array_add (self->stacks, stack_new (self->atlas, &contents));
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

/* A brush is a palette index, and painting does what setting a picture's pixel does. */
static void
rw_gn_scene_paint (RwScene *scene, int brush, RwCell cell)
{
  RwGnScene *self = rw_scene_get_data (scene);
  gsize tile = rw_grid_index (self->grid, cell);
  RwGnStack *old = g_ptr_array_index (self->stacks, self->tiles[tile]);

  rw_gn_layers_clear (&self->layers, tile, RW_GN_OVERLAY);
  rw_gn_layers_clear (&self->layers, tile, RW_GN_EXTRA);
  rw_gn_layers_put (&self->layers, tile, rw_gn_slot_from_index (brush));

  old->n_tiles--;
  read_tile (self, tile);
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
  self->indexes = g_hash_table_new_full (contents_hash, contents_equal, g_free, NULL);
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
