/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "features/form/rw-links.h"

#include "model/rw-mod.h"
#include "model/rw-value-text.h"
#include "util/rw-error.h"
#include <glib/gi18n.h>

static gboolean
shows_use (const RwLink *self, const RwReference *reference)
{
  for (guint i = 0; i < self->n_sources; i++)
    if (self->sources[i].field == rw_reference_get_field (reference))
      return TRUE;
  return FALSE;
}

gboolean
rw_kind_shows_use (const RwKind *kind, const RwReference *reference)
{
  for (guint i = 0; i < kind->n_links; i++)
    if (shows_use (&kind->links[i], reference))
      return TRUE;
  return FALSE;
}

gboolean
rw_link_is_of_children (const RwLink *self)
{
  return self->sources[0].field == NULL;
}

RwKindSet
rw_link_get_kinds (const RwLink *self)
{
  RwKindSet kinds = 0;

  for (guint i = 0; i < self->n_sources; i++)
    kinds |= self->sources[i].kind->bit;
  return kinds;
}

/* The children of a parent that a mod overrides stay those of the override. */
static GPtrArray *
list_children (RwMod *mod, const RwKind *kind, RwEntity *entity)
{
  g_autoptr (GPtrArray) all = rw_mod_list_merged (mod, kind);
  RwEntity *overridden = rw_mod_get_overridden (mod, entity);
  GPtrArray *children = g_ptr_array_new ();

  for (guint i = 0; i < all->len; i++)
    {
      RwEntity *parent = rw_entity_get_parent (all->pdata[i]);

      if (parent != NULL && (parent == entity || parent == overridden))
        g_ptr_array_add (children, all->pdata[i]);
    }
  return children;
}

GPtrArray *
rw_link_list (const RwLink *self, RwMod *mod, RwEntity *entity, GPtrArray *uses)
{
  if (rw_link_is_of_children (self))
    return list_children (mod, self->sources[0].kind, entity);

  GPtrArray *users = g_ptr_array_new ();
  for (guint i = 0; i < uses->len; i++)
    {
      const RwReference *reference = uses->pdata[i];

      /* The references of one user stand together. */
      if (shows_use (self, reference)
          && (users->len == 0 || users->pdata[users->len - 1] != reference->user))
        g_ptr_array_add (users, reference->user);
    }
  return users;
}

static gboolean
names (RwMod *mod, const RwValue *value, RwEntity *target)
{
  return value != NULL
         && rw_mod_lookup (mod, rw_entity_get_kind (target)->bit, value->text) == target;
}

static gboolean
set_field (RwEdit *edit, RwEntity *holder, const RwField *field, const RwValue *value,
           GError **error)
{
  RwEntity *own = rw_edit_override (edit, holder, error);

  return own != NULL && rw_edit_set (edit, own, field->id, value, error);
}

gboolean
rw_edit_add_mention (RwEdit *edit, RwEntity *holder, const RwField *field, RwEntity *target,
                     GError **error)
{
  if (*rw_entity_get_name (target) == '\0')
    return rw_fail (error, RW_ERROR_REFUSED, _ ("Only what has a name can be linked."));
  if (!rw_edit_flush (edit, error))
    return FALSE;

  gboolean is_list = field->type == RW_FIELD_LIST;
  const RwValue *old = rw_entity_get_value (holder, field->id);
  g_autoptr (RwValue) name =
      rw_value_parse (is_list ? field->item : field, rw_entity_get_name (target), error);

  if (name == NULL || !is_list)
    return name != NULL && set_field (edit, holder, field, name, error);

  g_autoptr (RwValue) list = old != NULL && old->type == RW_VALUE_LIST
                                 ? rw_value_copy (old)
                                 : rw_value_new_container (field);
  rw_value_append (list, g_steal_pointer (&name));
  return set_field (edit, holder, field, list, error);
}

gboolean
rw_edit_remove_mention (RwEdit *edit, RwEntity *holder, const RwField *field, RwEntity *target,
                        GError **error)
{
  RwMod *mod = rw_edit_get_mod (edit);
  const RwValue *old = rw_entity_get_value (holder, field->id);

  if (old == NULL || old->type != RW_VALUE_LIST)
    return !names (mod, old, target) || set_field (edit, holder, field, NULL, error);

  g_autoptr (RwValue) list = rw_value_copy (old);
  for (guint i = list->n_children; i-- > 0;)
    if (names (mod, list->children[i], target))
      rw_value_remove (list, i);
  return list->n_children == old->n_children
         || set_field (edit, holder, field, list->n_children == 0 && field->optional ? NULL : list,
                       error);
}

gboolean
rw_edit_link (RwEdit *edit, const RwLink *link, RwEntity *entity, RwEntity *other, GError **error)
{
  const RwField *field = NULL;

  /* Where a kind has several such fields, the last serves. */
  for (guint i = 0; i < link->n_sources; i++)
    if (link->sources[i].kind == rw_entity_get_kind (other))
      field = link->sources[i].field;
  g_return_val_if_fail (field != NULL, FALSE);

  return rw_edit_add_mention (edit, other, field, entity, error);
}

gboolean
rw_edit_unlink (RwEdit *edit, const RwLink *link, RwEntity *entity, RwEntity *other, GError **error)
{
  RwEntity *own = rw_edit_override (edit, other, error);

  for (guint i = 0; own != NULL && i < link->n_sources; i++)
    if (link->sources[i].kind == rw_entity_get_kind (own)
        && !rw_edit_remove_mention (edit, own, link->sources[i].field, entity, error))
      return FALSE;
  return own != NULL;
}
