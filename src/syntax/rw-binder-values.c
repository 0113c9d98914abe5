/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Turning nodes into the values that the schema describes. */

#include "syntax/rw-binder.h"

#include "util/rw-words.h"
#include <glib/gi18n.h>

/* Real maps have a handful of names, and a name is looked up by going through them all. */
#define MAX_MAP_ENTRIES 5000

static void bind_value (RwBinder *self, RwValue *container, const RwField *field,
                        const RwNode *node);

RwValue *
rw_binder_new_invalid (const RwBinder *self, const RwNode *node)
{
  return rw_node_is_container (node)
             ? rw_value_new_invalid (self->parser.text + node->start, node->end - node->start)
             : rw_value_new_invalid (node->text, -1);
}

/* The conversion for a game without one of its own. The common checks report what is invalid. */
static RwValue *
convert (RwBinder *self, const RwField *field, const RwNode *node)
{
  gint64 integer;
  double real;

  if (rw_node_is_container (node) || rw_field_is_container (field))
    return node->type == RW_NODE_OBJECT && field->type == RW_FIELD_RECORD
               ? rw_value_new_container (field)
               : rw_binder_new_invalid (self, node);
  if (field->type == RW_FIELD_BOOLEAN && node->type == RW_NODE_BOOLEAN)
    return rw_value_new_boolean (g_str_equal (node->text, "true"));
  if (field->type == RW_FIELD_REAL && rw_words_to_real (node->text, &real))
    return rw_value_new_real (real);
  if (field->numeric && rw_words_to_integer (node->text, &integer))
    return rw_value_new_integer (integer);

  return field->numeric || field->type == RW_FIELD_BOOLEAN ? rw_binder_new_invalid (self, node)
                                                           : rw_value_new_text (node->text, -1);
}

/* Notes that @member gives a value which @earlier (nullable) has given before. */
static void
check_repetition (RwBinder *self, const RwValue *container, const RwNode *earlier,
                  const RwNode *member)
{
  if (earlier != NULL && self->hooks->report_repeated != NULL)
    self->hooks->report_repeated (self, container, earlier, member);
}

static void
bind_map (RwBinder *self, RwValue *map, const RwNode *object)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);

  for (const RwNode *member = object->first; member != NULL; member = member->next)
    {
      if (map->n_children == MAX_MAP_ENTRIES)
        {
          rw_binder_report (self, RW_SEVERITY_ERROR, "over-limit",
                            (RwPlace){ .offset = member->key_start, .container = map },
                            _ ("“%s” of “%s” has more names than the limit of %d."), map->key,
                            self->title, MAX_MAP_ENTRIES);
          return;
        }

      check_repetition (self, map, g_hash_table_lookup (seen, member->key), member);
      g_hash_table_insert (seen, (gpointer) member->key, (gpointer) member);
      bind_value (self, map, map->field->item, member);
    }
}

/* Converts @node, and puts the result into @container. */
static void
bind_value (RwBinder *self, RwValue *container, const RwField *field, const RwNode *node)
{
  RwPlace place = { .offset = node->start, .container = container, .key = node->key };
  const RwNode *contents = node;
  RwValue *value = self->hooks->convert != NULL
                       ? self->hooks->convert (self, field, &contents, place)
                       : convert (self, field, node);

  if (container->type == RW_VALUE_RECORD)
    rw_value_set_member (container, field, value);
  else if (container->type == RW_VALUE_MAP)
    rw_value_set_entry (container, node->key, value);
  else
    rw_value_append (container, value);
  if (value == NULL)
    return;

  rw_value_at (value, node->start, node->end)->key_start = node->key_start;
  if (value->type == RW_VALUE_RECORD)
    rw_binder_bind_record (self, value, contents, NULL);
  else if (value->type == RW_VALUE_MAP)
    bind_map (self, value, contents);
  else if (value->type == RW_VALUE_LIST)
    for (const RwNode *item = contents->first; item != NULL && self->n_failures <= RW_MAX_FAULTS;
         item = item->next)
      bind_value (self, value, field->item, item);
}

/* Adds @member to a list that repeats its name for each item. */
static void
bind_repeated_item (RwBinder *self, RwValue *record, const RwField *field, const RwNode *member)
{
  RwValue *list = (RwValue *) rw_value_get (record, field->id);

  if (list == NULL)
    {
      list = rw_value_at (rw_value_new_container (field), member->start, member->end);
      list->key_start = member->key_start;
      rw_value_set_member (record, field, list);
    }

  list->end = member->end;
  bind_value (self, list, field->item, member);
}

static void
report_unknown (RwBinder *self, const RwValue *record, const RwNode *member)
{
  if (self->hooks->report_unknown != NULL)
    self->hooks->report_unknown (self, record, member);
  else
    rw_binder_report (self, RW_SEVERITY_WARNING, "unknown-field",
                      (RwPlace){ .offset = member->key_start, .container = record },
                      _ ("The game ignores “%s” of “%s”, since it has no such field."), member->key,
                      self->title);
}

static const RwField *
find_field (RwBinder *self, const RwValue *record, const RwNode *member)
{
  const RwField *field = member->field, *type = record->field;

  if (field != NULL && field->index < type->n_fields && type->fields[field->index] == field)
    return field;
  if (self->hooks->find_field != NULL)
    return self->hooks->find_field (record, member);
  return rw_field_find (type, member->key);
}

void
rw_binder_bind_record (RwBinder *self, RwValue *record, const RwNode *object, const char *nested)
{
  /* The latest member for each field, and after those for @nested. */
  const RwNode **seen = g_newa0 (const RwNode *, record->field->n_fields + 1);

  if (object->heading != NULL)
    rw_binder_bind_record (self, record, object->heading, NULL);

  for (const RwNode *member = object->first; member != NULL; member = member->next)
    {
      const RwField *field = find_field (self, record, member);

      if (field == NULL && g_strcmp0 (member->key, nested) != 0)
        {
          report_unknown (self, record, member);
        }
      else if (field != NULL && field->type == RW_FIELD_LIST
               && self->parser.dialect->list_brackets == NULL)
        {
          bind_repeated_item (self, record, field, member);
        }
      else if (member->field != NULL && member->type == RW_NODE_OBJECT && field != NULL
               && field->type == RW_FIELD_RECORD && seen[field->index] != NULL
               && seen[field->index]->type == RW_NODE_OBJECT)
        {
          /* A keyword that repeats a struct fills it in further. */
          rw_binder_bind_record (self, (RwValue *) rw_value_get (record, field->id), member, NULL);
        }
      else
        {
          guint index = field != NULL ? field->index : record->field->n_fields;

          check_repetition (self, record, seen[index], member);
          seen[index] = member;
          if (field != NULL)
            bind_value (self, record, field, member);
        }
    }
}
