/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/rw-model-private.h"
#include <string.h>

static GType
get_item_type (GListModel *model)
{
  return RW_TYPE_ENTITY;
}

static guint
get_n_items (GListModel *model)
{
  return RW_ENTITY_LIST (model)->published->len;
}

static gpointer
get_item (GListModel *model, guint position)
{
  GPtrArray *entities = RW_ENTITY_LIST (model)->published;

  return position < entities->len ? g_object_ref (g_ptr_array_index (entities, position)) : NULL;
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (RwEntityList, rw_entity_list, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

static void
rw_entity_list_finalize (GObject *object)
{
  g_ptr_array_unref (RW_ENTITY_LIST (object)->entities);
  g_clear_pointer (&RW_ENTITY_LIST (object)->published, g_ptr_array_unref);

  G_OBJECT_CLASS (rw_entity_list_parent_class)->finalize (object);
}

static void
rw_entity_list_class_init (RwEntityListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rw_entity_list_finalize;
}

static void
rw_entity_list_init (RwEntityList *self)
{
  self->entities = g_ptr_array_new_with_free_func (g_object_unref);
}

void
rw_entity_list_splice (RwEntityList *self, guint position, guint n_old, GPtrArray *entities)
{
  GPtrArray *all = self->entities;
  guint n_after = all->len - position - n_old;

  self->outdated =
      self->outdated || entities->len != n_old
      || (n_old > 0
          && memcmp (all->pdata + position, entities->pdata, n_old * sizeof (gpointer)) != 0);

  for (guint i = 0; i < entities->len; i++)
    g_object_ref (g_ptr_array_index (entities, i));
  for (guint i = 0; i < n_old; i++)
    g_object_unref (g_ptr_array_index (all, position + i));

  if (entities->len != n_old)
    {
      guint length = position + entities->len + n_after;

      g_ptr_array_set_size (all, (int) MAX (all->len, length));
      memmove (all->pdata + position + entities->len, all->pdata + position + n_old,
               n_after * sizeof (gpointer));
      all->len = length;
    }
  for (guint i = 0; i < entities->len; i++)
    all->pdata[position + i] = g_ptr_array_index (entities, i);

  for (guint i = position; i < (entities->len != n_old ? all->len : position + n_old); i++)
    ((RwEntity *) g_ptr_array_index (all, i))->index = i;
}

static gpointer
ref_entity (gconstpointer entity, gpointer data)
{
  return g_object_ref ((gpointer) entity);
}

void
rw_entity_list_publish (RwEntityList *self)
{
  if (self->published != NULL && !self->outdated)
    return;

  g_autoptr (GPtrArray) before = self->published;
  GPtrArray *after = self->published = g_ptr_array_copy (self->entities, ref_entity, NULL);

  self->outdated = FALSE;
  if (before == NULL)
    return;

  guint shorter = MIN (before->len, after->len), head = 0, tail = 0;

  while (head < shorter && before->pdata[head] == after->pdata[head])
    head++;
  while (head + tail < shorter
         && before->pdata[before->len - 1 - tail] == after->pdata[after->len - 1 - tail])
    tail++;
  if (head + tail < MAX (before->len, after->len))
    g_list_model_items_changed (G_LIST_MODEL (self), head, before->len - head - tail,
                                after->len - head - tail);
}
