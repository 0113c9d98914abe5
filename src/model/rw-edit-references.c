/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Renaming an entity, and retargeting or dropping the references to one. */

#include "base/rw-error.h"
#include "model/rw-model-private.h"
#include "model/rw-value-text.h"
#include <glib/gi18n.h>
#include <string.h>

/* The new value of one field of one user, inside a record that holds only that field. */
typedef struct
{
  RwEntity *entity;
  const RwField *field;
  RwValue *holder;
} Rewrite;

static void
rewrite_clear (gpointer data)
{
  rw_value_free (((Rewrite *) data)->holder);
}

static gboolean
has_item (RwMod *mod, const RwValue *list, RwKindSet kinds, const char *name)
{
  RwEntity *target = rw_mod_lookup (mod, kinds, name);

  for (guint i = 0; list->field->type == RW_FIELD_LIST && i < list->n_children; i++)
    if (rw_mod_lookup (mod, kinds, list->children[i]->text) == target)
      return TRUE;
  return FALSE;
}

static gboolean
drop (const RwReference *reference, RwValue *holder, const char *path, GError **error)
{
  const RwValue *value = reference->value;
  gboolean can_go = value->parent->field->type == RW_FIELD_LIST
                    || value->parent->type == RW_VALUE_MAP || value->field->optional;

  /* An item of a list means nothing without the name that it needs, so all of it goes. */
  if (!can_go && value->field->default_value == NULL && value->parent->parent != NULL
      && value->parent->parent->field->type == RW_FIELD_LIST)
    {
      g_autofree char *item = rw_value_dup_path (value->parent);

      rw_value_set_path (holder, item, NULL);
      return TRUE;
    }

  if (!can_go
      && (value->field->default_value == NULL
          || rw_value_equal (value, value->field->default_value)))
    {
      g_autofree char *title = rw_entity_dup_title (reference->user);

      return rw_fail (error, RW_ERROR_REFUSED,
                      _ ("%s needs a value for “%s”. Choose a replacement instead."), title,
                      value->field->label);
    }
  rw_value_set_path (holder, path, can_go ? NULL : rw_value_new_default (value->field));
  return TRUE;
}

static void
respell (const RwReference *reference, RwValue *holder, const char *path, const char *name)
{
  const RwValue *value = rw_value_get_path (holder, path);

  if ((reference->flags & RW_REFERENCE_KEY) != 0)
    {
      g_free ((char *) value->key);
      ((RwValue *) value)->key = g_strdup (name);
    }
  else if (value->type == RW_VALUE_INTEGER)
    rw_value_set_path (holder, path, rw_value_new_integer (g_ascii_strtoll (name, NULL, 10)));
  else
    {
      g_autoptr (GString) text = g_string_new (value->text);

      g_string_erase (text, reference->offset, reference->length);
      g_string_insert (text, reference->offset, name);
      rw_value_set_path (holder, path, rw_value_new_text (text->str, text->len));
    }
}

/* Whether giving @reference the name @name would mention that twice in one list or map. */
static gboolean
would_repeat (const RwReference *reference, RwValue *holder, const char *path, const char *name)
{
  const RwValue *parent = rw_value_get_path (holder, path)->parent;

  if ((reference->flags & RW_REFERENCE_KEY) != 0)
    return rw_value_get (parent, name) != NULL;
  return reference->flags == RW_REFERENCE_NONE
         && has_item (reference->user->mod, parent, reference->kinds, name);
}

static Rewrite *
get_rewrite (GArray *rewrites, const RwReference *reference)
{
  const RwField *field = rw_reference_get_field (reference);
  Rewrite *last = rewrites->len > 0 ? &g_array_index (rewrites, Rewrite, rewrites->len - 1) : NULL;

  if (last != NULL && last->entity == reference->user && last->field == field)
    return last;

  Rewrite rewrite = { reference->user, field,
                      rw_value_new_container (reference->user->kind->record) };
  rw_value_set_member (rewrite.holder, field,
                       rw_value_copy (rw_value_get (reference->user->record, field->id)));
  g_array_append_val (rewrites, rewrite);
  return &g_array_index (rewrites, Rewrite, rewrites->len - 1);
}

/* Later references of one text go first, so that the offsets of earlier ones stay true. */
static int
compare_in_text (gconstpointer a, gconstpointer b)
{
  const RwReference *x = *(RwReference *const *) a, *y = *(RwReference *const *) b;

  return x->value == y->value ? (x->offset > y->offset) - (x->offset < y->offset) : 0;
}

static int
compare_rewrites (gconstpointer a, gconstpointer b)
{
  return (int) ((const Rewrite *) a)->field->index - (int) ((const Rewrite *) b)->field->index;
}

/* Gives @references the name @name, or drops them for NULL. With @merge, no list repeats it. */
static gboolean
rewrite_all (RwEdit *self, GPtrArray *references, const char *name, gboolean merge, GError **error)
{
  g_autoptr (GArray) rewrites = g_array_new (FALSE, FALSE, sizeof (Rewrite));
  const RwReference *previous = NULL;

  g_array_set_clear_func (rewrites, rewrite_clear);
  g_ptr_array_sort (references, compare_in_text);

  for (guint i = references->len; i-- > 0;)
    {
      const RwReference *reference = g_ptr_array_index (references, i);
      gboolean done =
          previous != NULL && previous->value == reference->value
          && (name == NULL
              || (previous->flags == reference->flags && previous->offset == reference->offset));

      previous = reference;
      if (done)
        continue;

      RwValue *holder = get_rewrite (rewrites, reference)->holder;
      g_autofree char *path = rw_value_dup_path (reference->value);

      if (name != NULL
          && !((merge || (reference->flags & RW_REFERENCE_KEY) != 0)
               && would_repeat (reference, holder, path, name)))
        respell (reference, holder, path, name);
      else if (!drop (reference, holder, path, error))
        return FALSE;
    }

  g_array_sort (rewrites, compare_rewrites);
  for (guint i = 0; i < rewrites->len; i++)
    {
      Rewrite *rewrite = &g_array_index (rewrites, Rewrite, i);

      if (!rw_edit_reach (self, rewrite->entity, error)
          || !rw_edit_write_field (
              self, rewrite->entity, rewrite->field,
              rw_value_copy (rw_value_get (rewrite->holder, rewrite->field->id)), error))
        return FALSE;
    }
  return rw_edit_flush (self, error);
}

gboolean
rw_edit_rename (RwEdit *self, RwEntity *entity, const char *name, gboolean companions,
                GError **error)
{
  const RwGame *game = self->mod->game;
  const RwField *field = entity->kind->key;

  if (field == NULL)
    return rw_fail (error, RW_ERROR_REFUSED, _ ("%s have no names; they go by position."),
                    entity->kind->label);

  g_autoptr (RwValue) key = rw_value_parse (field, name, error);
  if (key == NULL || !rw_edit_flush (self, error) || !rw_edit_reach (self, entity, error))
    return FALSE;
  if (g_str_equal (key->text, entity->name))
    return TRUE;
  if (!rw_mod_check_new_name (self->mod, entity->kind, key->text, entity, error))
    return FALSE;

  g_autofree char *old_name = g_strdup (entity->name);
  g_autoptr (GPtrArray) uses = rw_mod_list_own_uses (self->mod, entity);

  return rewrite_all (self, uses, key->text, FALSE, error)
         && rw_edit_write_field (self, entity, field, rw_value_copy (key), error)
         && rw_edit_flush (self, error)
         && (game->follow_rename == NULL
             || game->follow_rename (self, entity, old_name, companions, error))
         && (!companions || game->rename_companions == NULL
             || game->rename_companions (self, entity, old_name, key->text, error));
}

gboolean
rw_edit_retarget (RwEdit *self, RwEntity *entity, RwEntity *target, GError **error)
{
  if (!rw_edit_flush (self, error))
    return FALSE;

  g_autoptr (GPtrArray) uses = rw_mod_list_dependents (self->mod, entity);
  g_autofree char *name = target != NULL ? g_strdup (target->name) : NULL;

  for (guint i = 0; target != NULL && i < uses->len; i++)
    {
      const RwReference *reference = g_ptr_array_index (uses, i);

      if ((reference->kinds & target->kind->bit) == 0)
        return rw_fail (error, RW_ERROR_REFUSED, _ ("“%s” cannot stand in “%s”."), name,
                        rw_reference_get_field (reference)->label);
    }
  return rewrite_all (self, uses, name, TRUE, error);
}
