/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Compares the values of two entities that are partners. */

#include "features/comparison/rw-diff-private.h"
#include "model/rw-effective.h"
#include "model/rw-value-text.h"
#include "util/rw-compare.h"
#include <string.h>

RwFieldChange *
rw_field_change_new (const char *path, const char *label)
{
  RwFieldChange *self = g_new0 (RwFieldChange, 1);

  self->path = g_strdup (path);
  self->label = g_strdup (label);
  self->added = g_ptr_array_new_with_free_func (g_free);
  self->removed = g_ptr_array_new_with_free_func (g_free);
  return self;
}

void
rw_field_change_free (gpointer data)
{
  RwFieldChange *self = data;

  g_free (self->path);
  g_free (self->label);
  g_free (self->old_text);
  g_free (self->new_text);
  g_clear_pointer (&self->old_json, json_node_unref);
  g_clear_pointer (&self->new_json, json_node_unref);
  g_ptr_array_unref (self->added);
  g_ptr_array_unref (self->removed);
  g_free (self);
}

static const char *
get_text (const RwDiff *self, const RwValue *value)
{
  const char *text = g_hash_table_lookup (self->texts, value);

  return text != NULL ? text : value->text;
}

static const char *
get_key (const RwDiff *self, const RwValue *value)
{
  const char *key = g_hash_table_lookup (self->keys, value);

  return key != NULL ? key : value->key;
}

/* Returns whether that changed the text. */
static gboolean
replace_name (RwDiff *self, const RwReference *reference, const char *name)
{
  gboolean in_key = (reference->flags & RW_REFERENCE_KEY) != 0;
  const char *text = in_key ? get_key (self, reference->value) : get_text (self, reference->value);
  gsize end = (gsize) reference->offset + reference->length;

  if (*name == '\0' || end > strlen (text)
      || (strlen (name) == reference->length && g_str_has_prefix (text + reference->offset, name)))
    return FALSE;

  g_hash_table_insert (
      in_key ? self->keys : self->texts, (gpointer) reference->value,
      g_strdup_printf ("%.*s%s%s", (int) reference->offset, text, name, text + end));
  return TRUE;
}

void
rw_diff_follow_renames (RwDiff *self, RwEntity *entity, gboolean is_old)
{
  guint n_references;
  const RwReference *references = rw_entity_get_references (entity, &n_references);
  const RwReference *last = NULL;

  /* Going backwards keeps the offsets of several names in one text true. */
  for (guint i = n_references; i-- > 0;)
    {
      const RwReference *reference = &references[i];
      RwEntity *target = rw_reference_get_target (reference);
      RwEntity *partner = is_old ? g_hash_table_lookup (self->partners, target) : NULL;
      gboolean overlaps = last != NULL && last->value == reference->value
                          && last->flags == reference->flags
                          && reference->offset + reference->length > last->offset;

      if (target != NULL && !overlaps
          && replace_name (self, reference,
                           rw_entity_get_name (partner != NULL ? partner : target)))
        last = reference;
    }
}

char *
rw_diff_dup_signature (const RwDiff *self, const RwValue *value)
{
  if (!rw_value_is_container (value))
    return g_strdup_printf ("%zu:%s", strlen (get_text (self, value)), get_text (self, value));

  g_autoptr (GPtrArray) parts = g_ptr_array_new_with_free_func (g_free);
  for (guint i = 0; i < value->n_children; i++)
    {
      const char *key = value->type != RW_VALUE_LIST ? get_key (self, value->children[i]) : "";
      g_autofree char *inner = rw_diff_dup_signature (self, value->children[i]);

      g_ptr_array_add (parts, g_strconcat (key, "=", inner, NULL));
    }
  if (value->type != RW_VALUE_LIST)
    g_ptr_array_sort (parts, rw_compare_strings);
  g_ptr_array_add (parts, NULL);

  g_autofree char *joined = g_strjoinv (",", (char **) parts->pdata);
  return g_strconcat ("(", joined, ")", NULL);
}

static gboolean
are_equal (const RwDiff *self, const RwValue *old, const RwValue *new)
{
  if (old == NULL || new == NULL)
    return old == new;
  if (!rw_value_is_container (old) && !rw_value_is_container (new))
    return g_str_equal (get_text (self, old), get_text (self, new));

  if (old->type == RW_VALUE_LIST && new->type == RW_VALUE_LIST)
    {
      gboolean equal = old->n_children == new->n_children;

      for (guint i = 0; equal && i < old->n_children; i++)
        equal = are_equal (self, old->children[i], new->children[i]);
      return equal;
    }

  g_autofree char *before = rw_diff_dup_signature (self, old);
  g_autofree char *after = rw_diff_dup_signature (self, new);
  return g_str_equal (before, after);
}

/* Describes in @extra each item that @list has more often than @other (nullable). */
static void
list_extra_items (const RwDiff *self, const RwValue *list, const RwValue *other, GPtrArray *extra)
{
  g_autoptr (GHashTable) counts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; other != NULL && i < other->n_children; i++)
    {
      char *item = rw_diff_dup_signature (self, other->children[i]);
      guint count = GPOINTER_TO_UINT (g_hash_table_lookup (counts, item));

      g_hash_table_insert (counts, item, GUINT_TO_POINTER (count + 1));
    }

  for (guint i = 0; list != NULL && i < list->n_children; i++)
    {
      char *item = rw_diff_dup_signature (self, list->children[i]);
      guint count = GPOINTER_TO_UINT (g_hash_table_lookup (counts, item));

      if (count == 0)
        g_ptr_array_add (extra, rw_value_describe (list->children[i]));
      g_hash_table_insert (counts, item, GUINT_TO_POINTER (count > 0 ? count - 1 : 0));
    }
}

/* Whether the label of a top-level @field needs its group, as in “Remove › Buildings”. */
static gboolean
is_ambiguous (const RwSchema *schema, const RwField *record, const RwField *field)
{
  for (guint i = 0; i < schema->n_kinds; i++)
    if (schema->kinds[i].record == record && schema->kinds[i].single)
      return field->item != NULL && !g_str_equal (field->label, field->group);

  for (guint i = 0; i < record->n_fields; i++)
    if (record->fields[i] != field && g_str_equal (record->fields[i]->label, field->label))
      return TRUE;
  return FALSE;
}

/* (transfer full): the labels from the top of its record down to @value. */
static char *
dup_label (const RwSchema *schema, const RwValue *value)
{
  const RwValue *parent = value->parent;
  g_autofree char *own =
      parent->type == RW_VALUE_LIST
          ? g_strdup_printf ("%u", rw_value_get_index (value) + 1)
          : g_strdup (parent->type == RW_VALUE_MAP ? value->key : value->field->label);

  if (parent->parent == NULL && value->field->group != NULL
      && is_ambiguous (schema, parent->field, value->field))
    return g_strconcat (value->field->group, " › ", own, NULL);
  if (parent->parent == NULL)
    return g_steal_pointer (&own);

  g_autofree char *outer = dup_label (schema, parent);
  return g_strconcat (outer, " › ", own, NULL);
}

static gboolean
is_list_or_absent (const RwValue *value)
{
  return value == NULL || (value->type == RW_VALUE_LIST && value->field->type == RW_FIELD_LIST);
}

/* (transfer full) (nullable): @value in words or, if it is absent, the default of @field. A
 * negative default is a code for “none”. */
static char *
describe (const RwValue *value, const RwField *field)
{
  if (value == NULL && field->default_value != NULL && field->default_value->number >= 0)
    value = field->default_value;
  return value != NULL ? rw_value_describe (value) : NULL;
}

static void
add_change_full (const RwDiff *self, const RwValue *old, const RwValue *new, gboolean is_spelling,
                 GPtrArray *fields)
{
  const RwValue *either = new != NULL ? new : old;
  const RwField *field = either->field;
  g_autofree char *path = rw_value_dup_path (either);
  g_autofree char *label = dup_label (rw_mod_get_schema (self->new), either);
  RwFieldChange *change = rw_field_change_new (path, label);

  change->field = field;
  change->is_spelling = is_spelling;
  change->old_text = old != NULL || !is_spelling ? describe (old, field) : NULL;
  change->new_text = new != NULL || !is_spelling ? describe (new, field) : NULL;
  change->old_json = old != NULL ? rw_value_to_json (old, self->old) : NULL;
  change->new_json = new != NULL ? rw_value_to_json (new, self->new) : NULL;
  if (is_list_or_absent (old) && is_list_or_absent (new))
    {
      list_extra_items (self, new, old, change->added);
      list_extra_items (self, old, new, change->removed);
    }
  g_ptr_array_add (fields, change);
}

static void
add_change (const RwDiff *self, const RwValue *old, const RwValue *new, GPtrArray *fields)
{
  const RwValue *either = new != NULL ? new : old;
  gboolean is_implied = rw_value_equal (either, either->field->default_value)
                        || (rw_value_is_container (either) && either->n_children == 0);

  add_change_full (self, old, new, is_implied && (old == NULL || new == NULL), fields);
}

static void
compare_maps (const RwDiff *self, const RwValue *old, const RwValue *new, GPtrArray *fields)
{
  g_autoptr (GHashTable) left = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < old->n_children; i++)
    g_hash_table_insert (left, (gpointer) get_key (self, old->children[i]), old->children[i]);
  for (guint i = 0; i < new->n_children; i++)
    {
      const char *key = get_key (self, new->children[i]);

      rw_diff_compare_values (self, g_hash_table_lookup (left, key), new->children[i], fields);
      g_hash_table_remove (left, key);
    }
  for (guint i = 0; i < old->n_children; i++)
    if (g_hash_table_contains (left, get_key (self, old->children[i])))
      add_change (self, old->children[i], NULL, fields);
}

void
rw_diff_compare_values (const RwDiff *self, const RwValue *old, const RwValue *new,
                        GPtrArray *fields)
{
  if (are_equal (self, old, new))
    return;

  RwValueType type =
      old != NULL && new != NULL && old->type == new->type ? old->type : RW_VALUE_INVALID;

  if (type == RW_VALUE_RECORD)
    rw_diff_compare_records (self, old, new, fields);
  else if (type == RW_VALUE_MAP)
    compare_maps (self, old, new, fields);
  else if (type == RW_VALUE_LIST && old->n_children == new->n_children
           && old->field->item->type == RW_FIELD_RECORD)
    for (guint i = 0; i < old->n_children; i++)
      rw_diff_compare_values (self, old->children[i], new->children[i], fields);
  else
    add_change (self, old, new, fields);
}

void
rw_diff_compare_records (const RwDiff *self, const RwValue *old, const RwValue *new,
                         GPtrArray *fields)
{
  for (guint i = 0; i < new->field->n_fields; i++)
    {
      const char *id = new->field->fields[i]->id;

      rw_diff_compare_values (self, rw_value_get (old, id), rw_value_get (new, id), fields);
    }
}

/* (nullable): the value that the game works out for @field, which joins the record @derived so that
 * it has a path, or else the written one. */
static const RwValue *
get_effective (RwMod *mod, RwEntity *entity, const RwField *field, RwValue *derived)
{
  RwValue *value = rw_entity_dup_derived (mod, entity, field, NULL);

  if (value == NULL)
    return rw_value_get (rw_entity_get_record (entity), field->id);

  rw_value_set_member (derived, field, value);
  return value;
}

void
rw_diff_compare_entities (const RwDiff *self, RwEntity *old, RwEntity *new, GPtrArray *fields)
{
  const RwKind *kind = rw_entity_get_kind (new);
  g_autoptr (RwValue) old_derived = rw_value_new_container (kind->record);
  g_autoptr (RwValue) new_derived = rw_value_new_container (kind->record);

  for (guint i = 0; i < kind->record->n_fields; i++)
    {
      const RwField *field = kind->record->fields[i];
      const RwValue *old_written = rw_value_get (rw_entity_get_record (old), field->id);
      const RwValue *new_written = rw_value_get (rw_entity_get_record (new), field->id);

      /* A derived name differs only where what it comes from was renamed or moved, which is listed
       * already. */
      if (field == kind->key || (!field->numeric && are_equal (self, old_written, new_written)))
        continue;

      guint n_before = fields->len;
      rw_diff_compare_values (self, get_effective (self->old, old, field, old_derived),
                              get_effective (self->new, new, field, new_derived), fields);
      if (fields->len == n_before && !are_equal (self, old_written, new_written))
        add_change_full (self, old_written, new_written, TRUE, fields);
    }
}
