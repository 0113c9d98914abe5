/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/great-nations/maps/rw-gn-scene-private.h"
#include "games/great-nations/rules/rw-gn-layout.h"
#include <glib/gi18n.h>

#define TERRAIN_LAYER "terrain"
/* Coasts and ranges are still worth drawing when a tile is this many pixels wide. */
#define LEAST_DETAIL 2.5

G_STATIC_ASSERT (RW_GN_N_LOOKS <= 32);

/* A tile's terrains from the bottom, each as its stratum × RW_GN_MAX_NUMBER + its number. */
typedef struct
{
  guint16 length;
  guint16 codes[RW_GN_N_STRATA * RW_GN_MAX_NUMBER];
} Contents;

G_DEFINE_FINAL_TYPE (RwGnScene, rw_gn_scene, RW_TYPE_SCENE)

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
      RwGnStratum stratum = contents->codes[i] / RW_GN_MAX_NUMBER;
      int number = contents->codes[i] % RW_GN_MAX_NUMBER;
      const RwGnTerrain *terrain = rw_gn_atlas_get (atlas, stratum, number);

      if (terrain != NULL)
        {
          stack->positions[stack->terrains->len] = terrain->position;
          stack->looks |= 1u << terrain->look;
          g_ptr_array_add (stack->terrains, (gpointer) terrain);
        }
      else if (!stack->unknown)
        {
          stack->unknown = TRUE;
          stack->unknown_stratum = stratum;
          stack->unknown_number = number;
        }

      if (stratum == RW_GN_GROUND)
        stack->ground = terrain;
    }

  stack->colour = blend_colours (stack);
  rw_gn_yields_total (atlas->yields, stack->positions, stack->terrains->len, stack->totals);
  return stack;
}

static void
read_tile (RwGnScene *self, gsize tile)
{
  int numbers[RW_GN_MAX_NUMBER];
  Contents contents;
  gpointer index;

  contents.length = 0;
  for (RwGnStratum stratum = 0; stratum < RW_GN_N_STRATA; stratum++)
    {
      guint count = rw_gn_layers_list (&self->layers, tile, stratum, numbers);

      for (guint i = 0; i < count; i++)
        contents.codes[contents.length++] =
            stratum * RW_GN_MAX_NUMBER + CLAMP (numbers[i], 0, RW_GN_MAX_NUMBER - 1);
    }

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

int
rw_gn_scene_find_yield (RwGnScene *self, const char *layer)
{
  for (int yield = 0; yield < RW_GN_N_YIELDS && !g_str_equal (layer, TERRAIN_LAYER); yield++)
    if (g_str_equal (layer, self->atlas->yields->fields[yield]->id))
      return yield;
  return -1;
}

guint32
rw_gn_scene_get_heat (RwGnScene *self, RwGnYield yield, double value)
{
  double span = self->most[yield] - self->least[yield];

  return rw_colour_heat (span > 0 ? (value - self->least[yield]) / span : 0);
}

static guint32
rw_gn_scene_get_colour (RwScene *scene, const char *layer, RwCell cell)
{
  RwGnScene *self = RW_GN_SCENE (scene);
  const RwGnStack *stack = rw_gn_scene_get_stack (self, cell.x, cell.y);
  int yield = rw_gn_scene_find_yield (self, layer);

  return yield < 0 || stack->unknown ? stack->colour
                                     : rw_gn_scene_get_heat (self, yield, stack->totals[yield]);
}

static gboolean
rw_gn_scene_involves (RwScene *scene, RwEntity *entity, RwCell cell)
{
  const RwGnStack *stack = rw_gn_scene_get_stack (RW_GN_SCENE (scene), cell.x, cell.y);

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
  RwGnScene *self = RW_GN_SCENE (scene);
  gsize tile = rw_grid_index (self->grid, cell);
  RwGnStack *old = g_ptr_array_index (self->stacks, self->tiles[tile]);
  RwGnStratum stratum;
  int number = rw_gn_from_palette_index (brush, &stratum);

  rw_gn_layers_clear (&self->layers, tile, RW_GN_OVERLAY);
  rw_gn_layers_clear (&self->layers, tile, RW_GN_EXTRA);
  rw_gn_layers_put (&self->layers, tile, stratum, number);

  old->n_tiles--;
  read_tile (self, tile);
}

static int
rw_gn_scene_pick (RwScene *scene, RwCell cell)
{
  RwGnScene *self = RW_GN_SCENE (scene);
  gsize tile = rw_grid_index (self->grid, cell);
  int numbers[RW_GN_MAX_NUMBER];
  guint count = rw_gn_layers_list (&self->layers, tile, RW_GN_OVERLAY, numbers);

  return count > 0 ? rw_gn_to_palette_index (RW_GN_OVERLAY, numbers[count - 1])
                   : rw_gn_to_palette_index (RW_GN_GROUND, self->layers.ground[tile]);
}

static void
rw_gn_scene_finalize (GObject *object)
{
  RwGnScene *self = RW_GN_SCENE (object);

  g_ptr_array_unref (self->stacks);
  g_hash_table_unref (self->indexes);
  g_free (self->tiles);
  g_clear_pointer (&self->atlas, rw_gn_atlas_free);

  G_OBJECT_CLASS (rw_gn_scene_parent_class)->finalize (object);
}

static void
rw_gn_scene_class_init (RwGnSceneClass *klass)
{
  RwSceneClass *scene_class = RW_SCENE_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rw_gn_scene_finalize;
  scene_class->get_colour = rw_gn_scene_get_colour;
  scene_class->draw = rw_gn_scene_draw;
  scene_class->legend = rw_gn_scene_legend;
  scene_class->explain = rw_gn_scene_explain;
  scene_class->check = rw_gn_scene_check;
  scene_class->count = rw_gn_scene_count;
  scene_class->involves = rw_gn_scene_involves;
  scene_class->paint = rw_gn_scene_paint;
  scene_class->pick = rw_gn_scene_pick;
}

static void
rw_gn_scene_init (RwGnScene *self)
{
  self->stacks = g_ptr_array_new_with_free_func (stack_free);
  self->indexes = g_hash_table_new_full (contents_hash, contents_equal, g_free, NULL);
}

static void
add_heat_maps (RwGnScene *self)
{
  for (RwGnYield yield = 0; yield < RW_GN_N_YIELDS; yield++)
    {
      const RwField *field = self->atlas->yields->fields[yield];

      rw_scene_add_layer (RW_SCENE (self), field->id, field->label);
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
  for (RwGnStratum stratum = 0; stratum < RW_GN_N_STRATA; stratum++)
    for (guint i = 0; i < self->atlas->strata[stratum]->len; i++)
      {
        const RwGnTerrain *terrain = g_ptr_array_index (self->atlas->strata[stratum], i);
        int index = rw_gn_to_palette_index (stratum, terrain->number);

        if (index >= 0)
          rw_scene_add_brush (RW_SCENE (self), index, terrain->layer->name, terrain->colour, NULL);
      }
}

RwScene *
rw_gn_scene_new (RwMod *mod, RwMap *map, RwProgress *progress, GError **error)
{
  g_autoptr (RwGnScene) self = g_object_new (RW_TYPE_GN_SCENE, "mod", mod, "map", map, NULL);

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

  rw_scene_set_least_detail (RW_SCENE (self), LEAST_DETAIL);
  rw_scene_add_layer (RW_SCENE (self), TERRAIN_LAYER, _ ("Terrain"));
  add_heat_maps (self);
  add_brushes (self);
  return RW_SCENE (g_steal_pointer (&self));
}
