/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "features/form/rw-common-record.h"

static gboolean
has_parts (const RwValue *value)
{
  return value != NULL && value->field != NULL && rw_value_is_container (value)
         && rw_field_is_container (value->field) && value->field->type != RW_FIELD_COLOUR;
}

/* The position in @container (nullable) of what equals @part and has its key, or -1. */
static int
find_part (const RwValue *container, const RwValue *part)
{
  for (guint i = 0; container != NULL && i < container->n_children; i++)
    if (g_strcmp0 (container->children[i]->key, part->key) == 0
        && rw_value_equal (container->children[i], part))
      return (int) i;
  return -1;
}

static void
keep_shared_parts (RwValue *container, const RwValue *other)
{
  for (guint i = container->n_children; i-- > 0;)
    if (find_part (other, container->children[i]) < 0)
      rw_value_remove (container, i);
}

RwValue *
rw_common_record_new (GPtrArray *entities)
{
  RwValue *common = rw_value_copy (rw_entity_get_record (entities->pdata[0]));

  for (guint e = 1; e < entities->len; e++)
    for (guint i = common->n_children; i-- > 0;)
      {
        RwValue *value = common->children[i];
        const RwValue *other = rw_entity_get_value (entities->pdata[e], value->key);

        if (has_parts (value) && has_parts (other))
          keep_shared_parts (value, other);
        else if (!rw_value_equal (value, other))
          rw_value_remove (common, i);
      }
  return common;
}

gboolean
rw_common_record_is_mixed (const RwValue *common, GPtrArray *entities, const RwField *field)
{
  const RwValue *shared = rw_value_get (common, field->id);

  for (guint i = 0; i < entities->len; i++)
    if (!rw_value_equal (shared, rw_entity_get_value (entities->pdata[i], field->id)))
      return TRUE;
  return FALSE;
}

/* (transfer full): @own (nullable) without the parts that went, and with those that came. */
static RwValue *
apply_difference (const RwField *field, const RwValue *own, const RwValue *before,
                  const RwValue *after)
{
  RwValue *value = has_parts (own) ? rw_value_copy (own) : rw_value_new_container (field);

  for (guint i = value->n_children; i-- > 0;)
    if (find_part (before, value->children[i]) >= 0 && find_part (after, value->children[i]) < 0)
      rw_value_remove (value, i);

  for (guint i = 0; i < after->n_children; i++)
    {
      const RwValue *part = after->children[i];

      if (find_part (value, part) >= 0)
        continue;
      if (value->type == RW_VALUE_LIST)
        rw_value_append (value, rw_value_copy (part));
      else if (value->type == RW_VALUE_MAP)
        rw_value_set_entry (value, part->key, rw_value_copy (part));
      else
        rw_value_set_member (value, part->field, rw_value_copy (part));
    }
  return value;
}

RwTableChanges *
rw_common_record_change (GPtrArray *entities, const RwColumn *column, const RwValue *before,
                         const RwValue *after)
{
  RwTableChanges *changes = rw_table_changes_new ();

  for (guint i = 0; i < entities->len; i++)
    {
      RwEntity *entity = entities->pdata[i];
      const RwValue *own = rw_entity_get_value (entity, column->field->id);

      if (rw_entity_has_field (entity, column->field))
        rw_table_changes_set (changes, entity, column, 0,
                              has_parts (after) && !rw_value_equal (own, before)
                                  ? apply_difference (column->field, own, before, after)
                                  : rw_value_copy (after));
    }
  return changes;
}
