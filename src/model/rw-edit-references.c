/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Renaming an entity, and retargeting or dropping the references to one. */

#include "model/rw-external-use.h"
#include "model/rw-model-private.h"
#include "model/rw-value-text.h"
#include "util/rw-error.h"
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

/* Counts the other mentions in the value of @reference that name @target, or anything for NULL. */
static guint
count_other_mentions (const RwReference *reference, RwEntity *target)
{
  const RwReference *first = reference, *all = reference->user->references;
  guint count = 0;

  while (first > all && first[-1].value == reference->value)
    first--;
  for (const RwReference *other = first;
       other < all + reference->user->n_references && other->value == reference->value; other++)
    {
      RwEntity *named = rw_reference_get_target (other);

      count += other->flags == reference->flags && other->offset != reference->offset
               && named != NULL && (target == NULL || named == target);
    }
  return count;
}

/* The whole text that @reference stands in, in its own value or in a copy of that. */
static const char *
get_text (const RwReference *reference, const RwValue *value)
{
  return (reference->flags & RW_REFERENCE_KEY) != 0 ? value->key : value->text;
}

/* Takes out the whole value that holds @reference. */
static gboolean
drop_value (RwEdit *self, const RwReference *reference, RwValue *holder, const char *path,
            GError **error)
{
  const RwValue *value = reference->value;
  const RwValue *fallback = value->field->default_value;
  const RwField *field = rw_reference_get_field (reference);

  if (value->parent->field->type == RW_FIELD_LIST || value->parent->type == RW_VALUE_MAP
      || value->field->optional)
    {
      rw_edit_note_field (self, reference->user, field, _ ("“%s” is dropped."),
                          get_text (reference, value));
      rw_value_set_path (holder, path, NULL);
      return TRUE;
    }

  if (fallback == NULL || rw_value_equal (value, fallback))
    {
      g_autofree char *title = rw_entity_dup_title (reference->user);

      return rw_fail (error, RW_ERROR_REFUSED,
                      _ ("%s needs a value for “%s”. Choose a replacement instead."), title,
                      value->field->label);
    }

  rw_edit_note_field (self, reference->user, field, _ ("“%s” is now “%s”."), value->text,
                      fallback->text);
  rw_value_set_path (holder, path, rw_value_new_default (value->field));
  return TRUE;
}

/* Takes out the mention, and nothing that means something without it. */
static gboolean
drop (RwEdit *self, const RwReference *reference, RwValue *holder, const char *path, GError **error)
{
  const char *text = get_text (reference, reference->value);

  if (reference->length == strlen (text) || (reference->flags & RW_REFERENCE_IN_TEXT) == 0)
    return drop_value (self, reference, holder, path, error);

  g_autofree char *rest = self->mod->game->editing.drop_mention != NULL
                              ? self->mod->game->editing.drop_mention (reference)
                              : NULL;

  if (rest == NULL
      || count_other_mentions (reference,
                               *rest == '\0' ? NULL : rw_reference_get_target (reference))
             > 0)
    {
      g_autofree char *title = rw_entity_dup_title (reference->user);
      g_autofree char *name = rw_reference_dup_name (reference);

      return rw_fail (error, RW_ERROR_REFUSED,
                      _ ("%s: “%s” cannot be dropped from “%s” without changing what the rest "
                         "means. Change that text first, or choose a replacement."),
                      title, name, text);
    }
  if (*rest == '\0')
    return drop_value (self, reference, holder, path, error);

  rw_edit_note_field (self, reference->user, rw_reference_get_field (reference),
                      _ ("“%s” is now “%s”."), text, rest);
  rw_value_set_path (holder, path, rw_value_new_text (rest, -1));
  return TRUE;
}

/* (transfer full): the text that @reference stands in, with @name in its place. */
static char *
dup_with_name (const RwReference *reference, const RwValue *value, const char *name)
{
  if (value->type == RW_VALUE_INTEGER && (reference->flags & RW_REFERENCE_KEY) == 0)
    return g_strdup (name);

  GString *text = g_string_new (get_text (reference, value));

  g_string_erase (text, reference->offset, reference->length);
  g_string_insert (text, reference->offset, name);
  return g_string_free (text, FALSE);
}

/* Whether giving @value the text @text would put the same thing twice in its list or map. */
static gboolean
would_repeat (const RwReference *reference, const RwValue *value, const char *text)
{
  const RwValue *parent = value->parent;

  if ((reference->flags & RW_REFERENCE_KEY) != 0)
    return rw_value_get (parent, text) != NULL;
  if (reference->flags == RW_REFERENCE_NONE)
    return has_item (reference->user->mod, parent, reference->kinds, text);

  for (guint i = 0; parent->field->type == RW_FIELD_LIST && i < parent->n_children; i++)
    if (g_str_equal (parent->children[i]->text, text))
      return TRUE;
  return FALSE;
}

/* Gives @reference the name @name. With @merge, it goes instead if its list has that already. */
static void
rewrite (RwEdit *self, const RwReference *reference, RwValue *holder, const char *path,
         const char *name, gboolean merge)
{
  const RwValue *value = rw_value_get_path (holder, path);
  const RwField *field = rw_reference_get_field (reference);
  gboolean is_key = (reference->flags & RW_REFERENCE_KEY) != 0;
  g_autofree char *text = dup_with_name (reference, value, name);

  if ((merge || is_key) && would_repeat (reference, value, text))
    {
      rw_edit_note_field (self, reference->user, field,
                          _ ("“%s” is dropped, since “%s” is there already."),
                          get_text (reference, value), text);
      rw_value_set_path (holder, path, NULL);
      return;
    }

  rw_edit_note_field (self, reference->user, field, _ ("“%s” is now “%s”."),
                      get_text (reference, value), text);
  if (is_key)
    {
      g_free ((char *) value->key);
      ((RwValue *) value)->key = g_steal_pointer (&text);
    }
  else if (value->type == RW_VALUE_INTEGER)
    rw_value_set_path (holder, path, rw_value_new_integer (g_ascii_strtoll (name, NULL, 10)));
  else
    rw_value_set_path (holder, path, rw_value_new_text (text, -1));
}

static Rewrite *
get_rewrite (GArray *rewrites, const RwReference *reference)
{
  const RwField *field = rw_reference_get_field (reference);
  Rewrite *last = rewrites->len > 0 ? &g_array_index (rewrites, Rewrite, rewrites->len - 1) : NULL;

  if (last != NULL && last->entity == reference->user && last->field == field)
    return last;

  Rewrite added = { reference->user, field,
                    rw_value_new_container (reference->user->kind->record) };
  rw_value_set_member (added.holder, field,
                       rw_value_copy (rw_value_get (reference->user->record, field->id)));
  g_array_append_val (rewrites, added);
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

static void
reverse_notes (RwEdit *self, guint first)
{
  for (guint low = first, high = self->notes->len; low + 1 < high; low++, high--)
    {
      gpointer note = self->notes->pdata[low];

      self->notes->pdata[low] = self->notes->pdata[high - 1];
      self->notes->pdata[high - 1] = note;
    }
}

/* Gives @references the name @name, or drops them for NULL. If that is the name of @replacement
 * (nullable), no list gets it twice, and the replacement's own references are dropped. */
static gboolean
rewrite_all (RwEdit *self, GPtrArray *references, const char *name, RwEntity *replacement,
             GError **error)
{
  g_autoptr (GArray) rewrites = g_array_new (FALSE, FALSE, sizeof (Rewrite));
  const RwReference *previous = NULL;
  guint first_note = self->notes->len;

  g_array_set_clear_func (rewrites, rewrite_clear);
  g_ptr_array_sort (references, compare_in_text);

  for (guint i = references->len; i-- > 0;)
    {
      const RwReference *reference = g_ptr_array_index (references, i);
      gboolean drops = name == NULL || (replacement != NULL && reference->user == replacement);
      gboolean done =
          previous != NULL && previous->value == reference->value
          && (drops
              || (previous->flags == reference->flags && previous->offset == reference->offset));

      previous = reference;
      if (done)
        continue;

      RwValue *holder = get_rewrite (rewrites, reference)->holder;
      g_autofree char *path = rw_value_dup_path (reference->value);

      if (!drops)
        rewrite (self, reference, holder, path, name, replacement != NULL);
      else if (!drop (self, reference, holder, path, error))
        return FALSE;
    }

  reverse_notes (self, first_note);
  g_array_sort (rewrites, compare_rewrites);
  for (guint i = 0; i < rewrites->len; i++)
    {
      Rewrite *next = &g_array_index (rewrites, Rewrite, i);

      if (!rw_edit_ensure_editable (self, next->entity, error)
          || !rw_edit_write_field (self, next->entity, next->field,
                                   rw_value_copy (rw_value_get (next->holder, next->field->id)),
                                   error))
        return FALSE;
    }
  return rw_edit_flush (self, error);
}

gboolean
rw_edit_rename (RwEdit *self, RwEntity *entity, const char *name, gboolean companions,
                GError **error)
{
  const RwField *field = entity->kind->key;

  if (field == NULL)
    return rw_fail (error, RW_ERROR_REFUSED, _ ("%s have no names; they go by position."),
                    entity->kind->label);

  g_autoptr (RwValue) key = rw_value_parse (field, name, error);
  if (key == NULL || !rw_edit_flush (self, error) || !rw_edit_ensure_own (self, &entity, error))
    return FALSE;
  if (g_str_equal (key->text, entity->name))
    return TRUE;
  if (!rw_mod_check_new_name (self->mod, entity->kind, key->text, entity, error)
      || !rw_edit_override_users (self, entity, error))
    return FALSE;

  g_autofree char *old_name = g_strdup (entity->name);
  g_autoptr (GPtrArray) uses = rw_mod_list_own_uses (self->mod, entity);
  RwNameChange change = {
    .entity = entity, .from = old_name, .to = key->text, .target = entity, .companions = companions
  };
  RwUseFlags followers = RW_USE_FOLLOWS_RENAME | (companions ? RW_USE_COMPANION : 0);
  guint first_step = self->transaction->steps->len;

  if (!rewrite_all (self, uses, key->text, NULL, error)
      || !rw_edit_write_field (self, entity, field, rw_value_copy (key), error)
      || !rw_edit_flush (self, error)
      || !rw_edit_change_external_uses (self, &change, followers, error)
      || !rw_edit_flush (self, error))
    return FALSE;

  rw_edit_note_other_files (self, first_step);
  return TRUE;
}

/* (nullable): a key for the order that @reference puts entities in, as prerequisites and upgrades
 * do. That is its part in the tech tree, or else its field. A list without such a part, as of the
 * terrains that one forbids, may well run both ways. */
static gconstpointer
get_order (const RwReference *reference)
{
  const RwGame *game = reference->user->mod->game;
  const RwField *field = rw_reference_get_field (reference);

  if (reference->flags == RW_REFERENCE_IN_TEXT && game->editing.is_requirement != NULL
      && game->editing.is_requirement (reference))
    return GINT_TO_POINTER (RW_TREE_NEEDS);
  if (reference->flags != RW_REFERENCE_NONE)
    return NULL;
  if (field->tree != RW_TREE_NONE)
    return GINT_TO_POINTER (field->tree);
  return field->type == RW_FIELD_REFERENCE ? field : NULL;
}

/* (transfer full): the entities that @start leads to in @order, without passing through @removing.
 */
static GHashTable *
find_reachable (RwMod *mod, RwEntity *start, gconstpointer order, RwEntity *removing)
{
  GHashTable *reached = g_hash_table_new (NULL, NULL);
  g_autoptr (GPtrArray) queue = g_ptr_array_new ();

  g_ptr_array_add (queue, start);
  for (guint i = 0; i < queue->len; i++)
    {
      guint n_references;
      const RwReference *references = rw_entity_get_references (queue->pdata[i], &n_references);

      for (const RwReference *each = references; n_references-- > 0; each++)
        {
          g_autofree char *name = get_order (each) == order ? rw_reference_dup_name (each) : NULL;
          RwEntity *next = name != NULL ? rw_mod_lookup (mod, each->kinds, name) : NULL;

          if (next != NULL && next != removing && next->parent != removing
              && g_hash_table_add (reached, next))
            g_ptr_array_add (queue, next);
        }
    }
  return reached;
}

/* Refuses to make @reference name @target if the result would be nonsense. @reachable keeps the
 * result of find_reachable() for each order. */
static gboolean
check_replacement (RwMod *mod, const RwReference *reference, RwEntity *entity, RwEntity *target,
                   GHashTable *reachable, GError **error)
{
  const RwField *field = rw_reference_get_field (reference);
  const char *text = get_text (reference, reference->value);
  gconstpointer order = get_order (reference);
  g_autofree char *user = rw_entity_dup_title (reference->user);

  if ((reference->kinds & target->kind->bit) == 0)
    return rw_fail (error, RW_ERROR_REFUSED, _ ("“%s” is not allowed in “%s”."), target->name,
                    field->label);
  if ((reference->flags & RW_REFERENCE_IN_TEXT) != 0
      && (reference->user == target || count_other_mentions (reference, target) > 0))
    return rw_fail (error, RW_ERROR_REFUSED,
                    reference->user == target
                        ? _ ("%s: with “%s” in “%s”, it would refer to itself. Change that text "
                             "first.")
                        : _ ("%s: “%s” would appear twice in “%s”. Change that text first."),
                    user, target->name, text);
  if (reference->user == target || order == NULL)
    return TRUE;

  if (!g_hash_table_contains (reachable, order))
    g_hash_table_insert (reachable, (gpointer) order, find_reachable (mod, target, order, entity));
  return !g_hash_table_contains (g_hash_table_lookup (reachable, order), reference->user)
         || rw_fail (error, RW_ERROR_REFUSED,
                     _ ("%s, %s: “%s” leads back to it, so they would form a circle. Choose "
                        "another replacement."),
                     user, field->label, target->name);
}

gboolean
rw_edit_retarget (RwEdit *self, RwEntity *entity, RwEntity *target, GError **error)
{
  if (!rw_edit_flush (self, error) || !rw_edit_ensure_own (self, &entity, error))
    return FALSE;
  if (!rw_edit_override_users (self, entity, error))
    return FALSE;
  if (target != NULL && rw_mod_get_override (self->mod, target) != NULL)
    target = rw_mod_get_override (self->mod, target);
  if (target != NULL && (target == entity || target->parent == entity))
    return rw_fail (error, RW_ERROR_REFUSED,
                    _ ("The replacement would be removed too. Choose another."));

  g_autoptr (GPtrArray) uses = rw_mod_list_dependents (self->mod, entity);
  g_autoptr (GHashTable) reachable =
      g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_hash_table_unref);
  g_autofree char *name = target != NULL ? g_strdup (target->name) : NULL;
  g_autofree char *old_name = g_strdup (entity->name);
  RwNameChange change = { .entity = entity, .from = old_name, .to = name, .target = target };

  for (guint i = 0; target != NULL && i < uses->len; i++)
    if (!check_replacement (self->mod, g_ptr_array_index (uses, i), entity, target, reachable,
                            error))
      return FALSE;
  return rewrite_all (self, uses, name, target, error)
         && rw_edit_change_external_uses (self, &change, RW_USE_BLOCKS_REMOVAL, error);
}
