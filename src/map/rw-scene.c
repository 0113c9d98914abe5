/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "map/rw-scene.h"

typedef struct
{
  RwMod *mod;
  RwMap *map;
  GArray *layers;
  GArray *brushes;
} RwScenePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (RwScene, rw_scene, G_TYPE_OBJECT)

enum
{
  PROP_MOD = 1,
  PROP_MAP,
  N_PROPS
};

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
      rw_fill_with (cr, RW_SCENE_GET_CLASS (self)->get_colour (self, layer, cell));
    }
  cairo_restore (cr);
}

static void
rw_scene_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  RwScenePrivate *priv = rw_scene_get_instance_private (RW_SCENE (object));

  if (id == PROP_MOD)
    priv->mod = g_value_dup_object (value);
  else if (id == PROP_MAP)
    priv->map = g_value_dup_object (value);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, spec);
}

static void
rw_scene_finalize (GObject *object)
{
  RwScenePrivate *priv = rw_scene_get_instance_private (RW_SCENE (object));

  g_clear_object (&priv->mod);
  g_clear_object (&priv->map);
  g_array_unref (priv->layers);
  g_array_unref (priv->brushes);

  G_OBJECT_CLASS (rw_scene_parent_class)->finalize (object);
}

static void
rw_scene_class_init (RwSceneClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS;

  object_class->set_property = rw_scene_set_property;
  object_class->finalize = rw_scene_finalize;
  klass->least_detail = 5;
  klass->draw = rw_scene_fill_cells;

  g_object_class_install_property (object_class, PROP_MOD,
                                   g_param_spec_object ("mod", NULL, NULL, RW_TYPE_MOD, flags));
  g_object_class_install_property (object_class, PROP_MAP,
                                   g_param_spec_object ("map", NULL, NULL, RW_TYPE_MAP, flags));
}

static void
rw_scene_init (RwScene *self)
{
  RwScenePrivate *priv = rw_scene_get_instance_private (self);

  priv->layers = g_array_new (FALSE, FALSE, sizeof (RwSceneLayer));
  g_array_set_clear_func (priv->layers, layer_clear);
  priv->brushes = g_array_new (FALSE, FALSE, sizeof (RwBrush));
  g_array_set_clear_func (priv->brushes, brush_clear);
}

RwMod *
rw_scene_get_mod (RwScene *self)
{
  RwScenePrivate *priv = rw_scene_get_instance_private (self);

  return priv->mod;
}

RwMap *
rw_scene_get_map (RwScene *self)
{
  RwScenePrivate *priv = rw_scene_get_instance_private (self);

  return priv->map;
}

const RwGrid *
rw_scene_get_grid (RwScene *self)
{
  return rw_map_get_grid (rw_scene_get_map (self));
}

void
rw_scene_add_layer (RwScene *self, int number, const char *id, const char *label)
{
  RwScenePrivate *priv = rw_scene_get_instance_private (self);
  RwSceneLayer layer = { .number = number, .id = g_strdup (id), .label = g_strdup (label) };

  g_array_append_val (priv->layers, layer);
}

const RwSceneLayer *
rw_scene_get_layers (RwScene *self, guint *n_layers)
{
  RwScenePrivate *priv = rw_scene_get_instance_private (self);

  *n_layers = priv->layers->len;
  return (const RwSceneLayer *) priv->layers->data;
}

const RwSceneLayer *
rw_scene_find_layer (RwScene *self, const char *layer)
{
  guint n_layers;
  const RwSceneLayer *layers = rw_scene_get_layers (self, &n_layers);

  for (guint i = 0; i < n_layers; i++)
    if (g_strcmp0 (layers[i].id, layer) == 0)
      return &layers[i];
  return &layers[0];
}

void
rw_scene_add_brush (RwScene *self, int brush, const char *label, guint32 colour, RwImage *picture)
{
  RwScenePrivate *priv = rw_scene_get_instance_private (self);
  RwBrush entry = { brush, g_strdup (label), colour,
                    picture != NULL ? rw_image_ref (picture) : NULL };

  g_array_append_val (priv->brushes, entry);
}

const RwBrush *
rw_scene_get_brushes (RwScene *self, guint *n_brushes)
{
  RwScenePrivate *priv = rw_scene_get_instance_private (self);

  *n_brushes = RW_SCENE_GET_CLASS (self)->paint != NULL ? priv->brushes->len : 0;
  return (const RwBrush *) priv->brushes->data;
}

double
rw_scene_get_headroom (RwScene *self)
{
  return RW_SCENE_GET_CLASS (self)->headroom;
}

GPtrArray *
rw_scene_list_legend (RwScene *self, const char *layer)
{
  RwSceneClass *klass = RW_SCENE_GET_CLASS (self);
  GPtrArray *notes = rw_notes_new ();

  if (klass->legend != NULL)
    klass->legend (self, rw_scene_find_layer (self, layer)->number, notes);
  else if (klass->count != NULL)
    klass->count (self, notes);
  return notes;
}

GPtrArray *
rw_scene_explain (RwScene *self, const char *layer, RwCell cell)
{
  RwSceneClass *klass = RW_SCENE_GET_CLASS (self);
  GPtrArray *notes = rw_notes_new ();

  if (klass->explain != NULL && rw_grid_contains (rw_scene_get_grid (self), cell))
    klass->explain (self, rw_scene_find_layer (self, layer)->number, cell, notes);
  return notes;
}

GPtrArray *
rw_scene_check (RwScene *self)
{
  RwSceneClass *klass = RW_SCENE_GET_CLASS (self);
  GPtrArray *notes = rw_notes_new ();

  if (klass->check != NULL)
    klass->check (self, notes);
  return notes;
}

GPtrArray *
rw_scene_count (RwScene *self)
{
  RwSceneClass *klass = RW_SCENE_GET_CLASS (self);
  GPtrArray *notes = rw_notes_new ();

  if (klass->count != NULL)
    klass->count (self, notes);
  return notes;
}

gboolean
rw_scene_involves (RwScene *self, RwEntity *entity, RwCell cell)
{
  RwSceneClass *klass = RW_SCENE_GET_CLASS (self);

  return klass->involves != NULL && klass->involves (self, entity, cell);
}

int
rw_scene_pick (RwScene *self, RwCell cell)
{
  RwSceneClass *klass = RW_SCENE_GET_CLASS (self);

  return klass->pick != NULL ? klass->pick (self, cell) : -1;
}
