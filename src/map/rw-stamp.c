/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "map/rw-stamp.h"

struct _RwStamp
{
  GArray *cells;
  /* By layer, a #GArray with the value of each cell. A layer that is not here holds 0. */
  GHashTable *layers;
};

RwStamp *
rw_stamp_new (void)
{
  RwStamp *self = g_new (RwStamp, 1);

  self->cells = g_array_new (FALSE, FALSE, sizeof (RwCell));
  self->layers =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_array_unref);
  return self;
}

RwStamp *
rw_stamp_new_blank (const GArray *cells)
{
  RwStamp *self = rw_stamp_new ();

  g_array_append_vals (self->cells, cells->data, cells->len);
  return self;
}

void
rw_stamp_free (RwStamp *self)
{
  g_array_unref (self->cells);
  g_hash_table_unref (self->layers);
  g_free (self);
}

/* (transfer none): the values of the layer @id, filled up with zeros to one for each cell. */
static GArray *
ensure_values (RwStamp *self, const char *id)
{
  GArray *values = g_hash_table_lookup (self->layers, id);

  if (values == NULL)
    {
      values = g_array_new (FALSE, TRUE, sizeof (gint32));
      g_hash_table_insert (self->layers, g_strdup (id), values);
    }
  return g_array_set_size (values, self->cells->len);
}

void
rw_stamp_add (RwStamp *self, RwMap *map, const GArray *cells)
{
  const RwGrid *grid = rw_map_get_grid (map);
  g_autofree const char **ids = rw_map_list_layers (map);
  guint first = self->cells->len;

  g_array_append_vals (self->cells, cells->data, cells->len);
  for (const char **id = ids; *id != NULL; id++)
    {
      const gint32 *layer = rw_map_ensure_layer (map, *id);
      GArray *values = ensure_values (self, *id);

      for (guint i = first; i < self->cells->len; i++)
        g_array_index (values, gint32, i) =
            layer[rw_grid_index (grid, g_array_index (self->cells, RwCell, i))];
    }
}

GArray *
rw_stamp_get_cells (const RwStamp *self)
{
  return self->cells;
}

RwStamp *
rw_stamp_translate (const RwStamp *self, RwScene *scene, RwCell from, RwCell to)
{
  RwStamp *copy = rw_stamp_new ();
  g_autoptr (GArray) kept = g_array_new (FALSE, FALSE, sizeof (guint));
  GHashTableIter iter;
  gpointer id;
  gpointer values;

  for (guint i = 0; i < self->cells->len; i++)
    {
      RwCell cell = rw_grid_translate (rw_scene_get_grid (scene),
                                       g_array_index (self->cells, RwCell, i), from, to);

      if (rw_scene_has_cell (scene, cell))
        {
          g_array_append_val (copy->cells, cell);
          g_array_append_val (kept, i);
        }
    }

  g_hash_table_iter_init (&iter, self->layers);
  while (g_hash_table_iter_next (&iter, &id, &values))
    {
      GArray *copied = ensure_values (copy, id);

      for (guint i = 0; i < kept->len; i++)
        g_array_index (copied, gint32, i) =
            g_array_index ((GArray *) values, gint32, g_array_index (kept, guint, i));
    }
  return copy;
}

void
rw_stamp_restore (const RwStamp *self, RwScene *scene)
{
  const RwSceneMethods *methods = rw_scene_get_methods (scene);
  const RwGrid *grid = rw_scene_get_grid (scene);
  RwMap *map = rw_scene_get_map (scene);
  GHashTableIter iter;
  gpointer own;

  g_hash_table_iter_init (&iter, self->layers);
  while (g_hash_table_iter_next (&iter, &own, NULL))
    rw_map_ensure_layer (map, own);

  g_autofree const char **ids = rw_map_list_layers (map);

  for (const char **id = ids; *id != NULL; id++)
    {
      GArray *values = g_hash_table_lookup (self->layers, *id);
      gint32 *layer = rw_map_ensure_layer (map, *id);

      if (g_strcmp0 (*id, methods->fixed_layer) == 0)
        continue;

      for (guint i = self->cells->len; i-- > 0;)
        layer[rw_grid_index (grid, g_array_index (self->cells, RwCell, i))] =
            values != NULL ? g_array_index (values, gint32, i) : 0;
    }
  if (methods->reload != NULL)
    methods->reload (scene, self->cells);
}
