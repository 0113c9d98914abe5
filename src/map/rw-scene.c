/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "map/rw-scene.h"

struct _RwScene
{
  GObject parent_instance;
  const RwSceneMethods *methods;
  gpointer data;
  RwMod *mod;
  RwMap *map;
  GArray *layers;
  GArray *brushes;
  const char *brush_group;
};

G_DEFINE_FINAL_TYPE (RwScene, rw_scene, G_TYPE_OBJECT)

static void
layer_clear (gpointer data)
{
  RwSceneLayer *layer = data;

  g_free (layer->id);
  g_free (layer->label);
}

static void
brush_clear (gpointer data)
{
  RwBrush *brush = data;

  g_free (brush->label);
  g_clear_pointer (&brush->picture, rw_image_unref);
}

void
rw_scene_fill_cells (RwScene *self, cairo_t *cr, int layer, const RwCellRange *cells)
{
  const RwGrid *grid = rw_scene_get_grid (self);

  /* Smoothed edges would let the background show between cells. */
  cairo_save (cr);
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_NONE);
  RW_FOR_EACH_CELL (cell, *cells)
    {
      rw_grid_trace (grid, cr, cell);
      rw_fill_with (cr, self->methods->get_colour (self, layer, cell));
    }
  cairo_restore (cr);
}

static void
rw_scene_finalize (GObject *object)
{
  RwScene *self = RW_SCENE (object);

  self->methods->free (self->data);
  g_clear_object (&self->mod);
  g_clear_object (&self->map);
  g_array_unref (self->layers);
  g_array_unref (self->brushes);

  G_OBJECT_CLASS (rw_scene_parent_class)->finalize (object);
}

static void
rw_scene_class_init (RwSceneClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rw_scene_finalize;
}

static void
rw_scene_init (RwScene *self)
{
  self->layers = g_array_new (FALSE, FALSE, sizeof (RwSceneLayer));
  g_array_set_clear_func (self->layers, layer_clear);
  self->brushes = g_array_new (FALSE, FALSE, sizeof (RwBrush));
  g_array_set_clear_func (self->brushes, brush_clear);
}

RwScene *
rw_scene_new_with_methods (const RwSceneMethods *methods, gpointer data, RwMod *mod, RwMap *map)
{
  RwScene *self = g_object_new (RW_TYPE_SCENE, NULL);

  self->methods = methods;
  self->data = data;
  self->mod = g_object_ref (mod);
  self->map = g_object_ref (map);
  return self;
}

const RwSceneMethods *
rw_scene_get_methods (RwScene *self)
{
  return self->methods;
}

gpointer
rw_scene_get_data (RwScene *self)
{
  return self->data;
}

RwMod *
rw_scene_get_mod (RwScene *self)
{
  return self->mod;
}

RwMap *
rw_scene_get_map (RwScene *self)
{
  return self->map;
}

const RwGrid *
rw_scene_get_grid (RwScene *self)
{
  return rw_map_get_grid (rw_scene_get_map (self));
}

void
rw_scene_add_layer (RwScene *self, int number, const char *id, const char *label)
{
  RwSceneLayer layer = { .number = number, .id = g_strdup (id), .label = g_strdup (label) };

  g_array_append_val (self->layers, layer);
}

const RwSceneLayer *
rw_scene_get_layers (RwScene *self, guint *n_layers)
{
  *n_layers = self->layers->len;
  return (const RwSceneLayer *) self->layers->data;
}

const RwSceneLayer *
rw_scene_find_layer (RwScene *self, const char *layer)
{
  const RwSceneLayer *layers = (const RwSceneLayer *) self->layers->data;

  for (guint i = 0; i < self->layers->len; i++)
    if (g_strcmp0 (layers[i].id, layer) == 0)
      return &layers[i];
  return &layers[0];
}

void
rw_scene_begin_brush_group (RwScene *self, const char *label)
{
  self->brush_group = label;
}

void
rw_scene_add_brush (RwScene *self, int brush, const char *label, guint32 colour, RwImage *picture)
{
  RwBrush entry = { .id = brush,
                    .label = g_strdup (label),
                    .group = self->brush_group,
                    .colour = colour,
                    .picture = picture != NULL ? rw_image_ref (picture) : NULL };

  g_array_append_val (self->brushes, entry);
}

const RwBrush *
rw_scene_get_brushes (RwScene *self, guint *n_brushes)
{
  *n_brushes = self->methods->paint != NULL ? self->brushes->len : 0;
  return (const RwBrush *) self->brushes->data;
}

const RwBrush *
rw_scene_find_brush (RwScene *self, int id)
{
  for (guint i = 0; i < self->brushes->len; i++)
    if (g_array_index (self->brushes, RwBrush, i).id == id)
      return &g_array_index (self->brushes, RwBrush, i);
  return NULL;
}

RwImage *
rw_scene_dup_brush_picture (RwScene *self, const RwBrush *brush)
{
  if (brush->picture != NULL)
    return rw_image_ref (brush->picture);
  return self->methods->draw_brush != NULL ? self->methods->draw_brush (self, brush) : NULL;
}

double
rw_scene_get_headroom (RwScene *self)
{
  return self->methods->headroom;
}

GPtrArray *
rw_scene_list_legend (RwScene *self, const char *layer)
{
  GPtrArray *notes = rw_notes_new ();

  if (self->methods->legend != NULL)
    self->methods->legend (self, rw_scene_find_layer (self, layer)->number, notes);
  else if (self->methods->count != NULL)
    self->methods->count (self, notes);
  return notes;
}

GPtrArray *
rw_scene_explain (RwScene *self, const char *layer, RwCell cell)
{
  GPtrArray *notes = rw_notes_new ();

  if (self->methods->explain != NULL && rw_grid_contains (rw_scene_get_grid (self), cell))
    self->methods->explain (self, rw_scene_find_layer (self, layer)->number, cell, notes);
  return notes;
}

GPtrArray *
rw_scene_check (RwScene *self)
{
  GPtrArray *notes = rw_notes_new ();

  if (self->methods->check != NULL)
    self->methods->check (self, notes);
  return notes;
}

GPtrArray *
rw_scene_count (RwScene *self)
{
  GPtrArray *notes = rw_notes_new ();

  if (self->methods->count != NULL)
    self->methods->count (self, notes);
  return notes;
}

gboolean
rw_scene_involves (RwScene *self, RwEntity *entity, RwCell cell)
{
  return self->methods->involves != NULL && self->methods->involves (self, entity, cell);
}

int
rw_scene_pick (RwScene *self, RwCell cell)
{
  return self->methods->pick != NULL ? self->methods->pick (self, cell) : -1;
}

gboolean
rw_scene_has_cell (RwScene *self, RwCell cell)
{
  return rw_grid_contains (rw_scene_get_grid (self), cell)
         && self->methods->get_colour (self, rw_scene_find_layer (self, NULL)->number, cell) != 0;
}

gsize
rw_scene_count_involved (RwScene *self, RwEntity *entity, gsize most)
{
  const RwGrid *grid = rw_scene_get_grid (self);
  gsize count = 0;

  for (gsize i = 0; i < rw_grid_count (grid) && count < most; i++)
    count += rw_scene_involves (self, entity, rw_grid_cell_at (grid, i)) ? 1 : 0;
  return count;
}
