/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/widgets/rw-row-pool.h"
#include "app/widgets/rw-focus.h"

struct _RwRowPool
{
  RwCreateRowFunc create;
  gpointer owner;
  /* Their container owns them. */
  GPtrArray *rows;
  guint length;
};

static void
owner_gone_cb (gpointer data, GObject *owner)
{
  RwRowPool *self = data;

  g_ptr_array_unref (self->rows);
  g_free (self);
}

RwRowPool *
rw_row_pool_new (gpointer owner, RwCreateRowFunc create)
{
  RwRowPool *self = g_new (RwRowPool, 1);

  *self = (RwRowPool){ .create = create, .owner = owner, .rows = g_ptr_array_new () };
  g_object_weak_ref (owner, owner_gone_cb, self);
  return self;
}

gboolean
rw_row_pool_set_length (RwRowPool *self, guint length)
{
  guint old_length = self->length;
  gboolean hid_focus = FALSE;

  while (self->rows->len < length)
    g_ptr_array_add (self->rows, self->create (self->owner, self->rows->len));

  self->length = length;
  for (guint i = MIN (length, old_length); i < MAX (length, old_length); i++)
    {
      GtkWidget *row = g_ptr_array_index (self->rows, i);

      hid_focus = hid_focus || (i >= length && rw_holds_focus (row));
      gtk_widget_set_visible (row, i < length);
    }
  return hid_focus;
}

guint
rw_row_pool_get_length (RwRowPool *self)
{
  return self->length;
}

gpointer
rw_row_pool_get (RwRowPool *self, guint index)
{
  g_return_val_if_fail (index < self->length, NULL);

  return g_ptr_array_index (self->rows, index);
}

gboolean
rw_row_pool_find (RwRowPool *self, gpointer widget, guint *index)
{
  while (widget != NULL && !g_ptr_array_find (self->rows, widget, index))
    widget = gtk_widget_get_parent (widget);
  return widget != NULL && *index < self->length;
}
