/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "map/rw-scene.h"

static void
note_free (gpointer data)
{
  RwNote *self = data;

  g_free (self->text);
  g_free (self->detail);
  g_free (self->handle);
  g_free (self->path);
  g_clear_pointer (&self->cells, g_array_unref);
  g_free (self->action_label);
  g_free (self->argument);
  g_free (self);
}

GPtrArray *
rw_notes_new (void)
{
  return g_ptr_array_new_with_free_func (note_free);
}

RwNote *
rw_notes_add (GPtrArray *notes, const char *format, ...)
{
  RwNote *self = g_new0 (RwNote, 1);
  va_list arguments;

  va_start (arguments, format);
  self->text = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  self->share = -1;
  g_ptr_array_add (notes, self);
  return self;
}

void
rw_note_link (RwNote *self, RwEntity *entity, const char *path)
{
  if (entity == NULL)
    return;

  g_free (self->handle);
  g_free (self->path);
  self->kind = rw_entity_get_kind (entity);
  self->handle = rw_entity_dup_handle (entity);
  self->path = g_strdup (path);
}

void
rw_note_add_cell (RwNote *self, RwCell cell)
{
  if (self->cells == NULL)
    self->cells = g_array_new (FALSE, FALSE, sizeof (RwCell));
  g_array_append_val (self->cells, cell);
}
