/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The entities that the user has selected, which all views of a kind share. */

#include "session/rw-session-private.h"

RwEntity *
rw_session_get_selected (RwSession *self)
{
  return self->selected;
}

GPtrArray *
rw_session_get_selection (RwSession *self)
{
  return self->selection;
}

static gboolean
is_selection (RwSession *self, GPtrArray *entities)
{
  for (guint i = 0; i < entities->len && i < self->selection->len; i++)
    if (entities->pdata[i] != self->selection->pdata[i])
      return FALSE;
  return entities->len == self->selection->len;
}

void
rw_session_select_many (RwSession *self, GPtrArray *entities, RwEntity *main)
{
  if (main == self->selected && is_selection (self, entities))
    return;

  GPtrArray *selection = g_ptr_array_new_full (entities->len, g_object_unref);
  for (guint i = 0; i < entities->len; i++)
    g_ptr_array_add (selection, g_object_ref (entities->pdata[i]));

  if (!self->editing)
    self->undos_in_sight = self->redos_in_sight = 0;
  g_set_object (&self->selected, main);
  g_ptr_array_unref (self->selection);
  self->selection = selection;
  g_object_notify (G_OBJECT (self), "selected");
}

void
rw_session_select (RwSession *self, RwEntity *entity)
{
  g_autoptr (GPtrArray) entities = g_ptr_array_new ();

  if (entity != NULL)
    g_ptr_array_add (entities, entity);
  rw_session_select_many (self, entities, entity);
}

/* (nullable): what stands for @entity now. */
static RwEntity *
find_successor (RwMod *mod, RwEntity *entity)
{
  if (rw_entity_get_mod (entity) == NULL)
    return rw_mod_lookup (mod, rw_entity_get_kind (entity)->bit, rw_entity_get_name (entity));

  RwEntity *override = rw_entity_get_mod (entity) != mod ? rw_mod_get_override (mod, entity) : NULL;
  return override != NULL ? override : entity;
}

void
rw_session_update_selection (RwSession *self)
{
  if (self->selected == NULL)
    return;

  g_autoptr (GPtrArray) entities = g_ptr_array_new ();
  const RwKind *kind = rw_entity_get_kind (self->selected);
  RwEntity *main = find_successor (self->mod, self->selected);
  guint count = rw_mod_count (self->mod, kind);

  for (guint i = 0; main != NULL && i < self->selection->len; i++)
    if (find_successor (self->mod, self->selection->pdata[i]) != NULL)
      g_ptr_array_add (entities, find_successor (self->mod, self->selection->pdata[i]));

  if (main != NULL)
    rw_session_select_many (self, entities, main);
  else
    rw_session_select (
        self, count > 0 ? rw_mod_get_entity (self->mod, kind,
                                             MIN (rw_entity_get_index (self->selected), count - 1))
                        : NULL);
}
