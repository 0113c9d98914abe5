/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "map/rw-map.h"
#include "util/rw-error.h"
#include "util/rw-limits.h"
#include <glib/gi18n.h>

struct _RwMap
{
  GObject parent_instance;
  RwGrid grid;
  char *name;
  GHashTable *layers;
  GHashTable *attachments;
};

G_DEFINE_FINAL_TYPE (RwMap, rw_map, G_TYPE_OBJECT)

static void
rw_map_finalize (GObject *object)
{
  RwMap *self = RW_MAP (object);

  g_free (self->name);
  g_hash_table_unref (self->layers);
  g_hash_table_unref (self->attachments);

  G_OBJECT_CLASS (rw_map_parent_class)->finalize (object);
}

static void
rw_map_class_init (RwMapClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rw_map_finalize;
}

static void
rw_map_init (RwMap *self)
{
  self->layers = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  self->attachments =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_bytes_unref);
}

RwMap *
rw_map_new (const RwGrid *grid, GError **error)
{
  g_return_val_if_fail (grid->cell_width > 0 && grid->cell_height > 0, NULL);

  if (grid->width < 1 || grid->height < 1 || grid->width > RW_MAX_SIDE
      || grid->height > RW_MAX_SIDE)
    {
      g_set_error (error, RW_ERROR, RW_ERROR_LIMIT,
                   _ ("The map is %d × %d; a side must be from 1 to %d"), grid->width, grid->height,
                   RW_MAX_SIDE);
      return NULL;
    }

  RwMap *self = g_object_new (RW_TYPE_MAP, NULL);
  self->grid = *grid;
  return self;
}

RwMap *
rw_map_new_like (RwMap *like, int width, int height, GError **error)
{
  g_autofree const char **ids = rw_map_list_layers (like);
  RwGrid grid = like->grid;
  GHashTableIter iter;
  gpointer id;
  gpointer bytes;

  grid.width = width;
  grid.height = height;

  RwMap *self = rw_map_new (&grid, error);

  if (self == NULL)
    return NULL;

  self->name = g_strdup (like->name);
  for (gsize i = 0; ids[i] != NULL; i++)
    rw_map_ensure_layer (self, ids[i]);
  g_hash_table_iter_init (&iter, like->attachments);
  while (g_hash_table_iter_next (&iter, &id, &bytes))
    rw_map_attach (self, id, bytes);
  return self;
}

RwMap *
rw_map_copy (RwMap *self)
{
  RwMap *copy = rw_map_new_like (self, self->grid.width, self->grid.height, NULL);
  g_autofree const char **ids = rw_map_list_layers (self);

  for (gsize i = 0; ids[i] != NULL; i++)
    memcpy (rw_map_ensure_layer (copy, ids[i]), rw_map_ensure_layer (self, ids[i]),
            rw_grid_count (&self->grid) * sizeof (gint32));
  return copy;
}

const RwGrid *
rw_map_get_grid (RwMap *self)
{
  return &self->grid;
}

const char *
rw_map_get_name (RwMap *self)
{
  return self->name;
}

void
rw_map_set_name (RwMap *self, const char *name)
{
  char *copy = g_strdup (name);

  g_free (self->name);
  self->name = copy;
}

gint32 *
rw_map_ensure_layer (RwMap *self, const char *id)
{
  gint32 *layer = rw_map_get_layer (self, id);

  if (layer == NULL)
    {
      layer = g_new0 (gint32, rw_grid_count (&self->grid));
      g_hash_table_insert (self->layers, g_strdup (id), layer);
    }
  return layer;
}

gint32 *
rw_map_try_add_layer (RwMap *self, const char *id, GError **error)
{
  gint32 *layer = g_try_new0 (gint32, rw_grid_count (&self->grid));

  if (layer != NULL)
    g_hash_table_insert (self->layers, g_strdup (id), layer);
  else
    g_set_error (error, RW_ERROR, RW_ERROR_LIMIT,
                 _ ("There is not enough memory for a world of %d × %d"), self->grid.width,
                 self->grid.height);
  return layer;
}

gint32 *
rw_map_get_layer (RwMap *self, const char *id)
{
  return g_hash_table_lookup (self->layers, id);
}

const char **
rw_map_list_layers (RwMap *self)
{
  return (const char **) g_hash_table_get_keys_as_array (self->layers, NULL);
}

void
rw_map_attach (RwMap *self, const char *id, GBytes *bytes)
{
  g_hash_table_insert (self->attachments, g_strdup (id), g_bytes_ref (bytes));
}

GBytes *
rw_map_get_attachment (RwMap *self, const char *id)
{
  return g_hash_table_lookup (self->attachments, id);
}

void
rw_map_attach_data (RwMap *self, const char *id, gpointer data, GDestroyNotify destroy)
{
  g_autoptr (GBytes) bytes = g_bytes_new_with_free_func (data, 1, destroy, data);

  rw_map_attach (self, id, bytes);
}

gpointer
rw_map_get_data (RwMap *self, const char *id)
{
  GBytes *bytes = rw_map_get_attachment (self, id);

  return bytes != NULL ? (gpointer) g_bytes_get_data (bytes, NULL) : NULL;
}
