/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "util/rw-object-list.h"

struct _RwObjectList
{
  GObject parent_instance;

  GType item_type;
  GPtrArray *items;
};

static GType
get_item_type (GListModel *model)
{
  return RW_OBJECT_LIST (model)->item_type;
}

static guint
get_n_items (GListModel *model)
{
  return RW_OBJECT_LIST (model)->items->len;
}

static gpointer
get_item (GListModel *model, guint position)
{
  GPtrArray *items = RW_OBJECT_LIST (model)->items;

  return position < items->len ? g_object_ref (g_ptr_array_index (items, position)) : NULL;
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (RwObjectList, rw_object_list, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

static void
rw_object_list_finalize (GObject *object)
{
  g_ptr_array_unref (RW_OBJECT_LIST (object)->items);

  G_OBJECT_CLASS (rw_object_list_parent_class)->finalize (object);
}

static void
rw_object_list_class_init (RwObjectListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rw_object_list_finalize;
}

static void
rw_object_list_init (RwObjectList *self)
{
  self->items = g_ptr_array_new ();
}

RwObjectList *
rw_object_list_new (GType item_type)
{
  RwObjectList *self = g_object_new (RW_TYPE_OBJECT_LIST, NULL);

  self->item_type = item_type;
  return self;
}

void
rw_object_list_set (RwObjectList *self, GPtrArray *items)
{
  guint n_old = self->items->len, shorter = MIN (n_old, items->len), head = 0, tail = 0;

  while (head < shorter && self->items->pdata[head] == items->pdata[head])
    head++;
  while (head + tail < shorter
         && self->items->pdata[n_old - 1 - tail] == items->pdata[items->len - 1 - tail])
    tail++;
  if (head + tail == MAX (n_old, items->len))
    return;

  /* The old items live until the views have let go of them. */
  g_autoptr (GPtrArray) old G_GNUC_UNUSED = self->items;

  self->items = g_ptr_array_new_full (items->len, g_object_unref);
  for (guint i = 0; i < items->len; i++)
    g_ptr_array_add (self->items, g_object_ref (g_ptr_array_index (items, i)));
  g_list_model_items_changed (G_LIST_MODEL (self), head, n_old - head - tail,
                              items->len - head - tail);
}
