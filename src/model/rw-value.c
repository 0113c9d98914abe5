/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/rw-value.h"
#include "model/rw-value-text.h"
#include "util/rw-words.h"
#include <string.h>

/* A scalar's text follows it in the same allocation. */
static RwValue *
value_new (RwValueType type, const char *text, gssize length)
{
  gsize size = length < 0 ? strlen (text) : (gsize) length;
  RwValue *self = g_malloc (sizeof *self + size + 1);
  char *copy = (char *) (self + 1);

  *self = (RwValue){ .type = type, .text = copy };
  if (size > 0)
    memcpy (copy, text, size);
  copy[size] = '\0';
  return self;
}

RwValue *
rw_value_new_integer (gint64 number)
{
  char buffer[24];
  char *digits = buffer + sizeof buffer;
  guint64 rest = number < 0 ? -(guint64) number : (guint64) number;

  /* Readers make one of these for most values, and printf() would be most of their cost. */
  do
    *--digits = (char) ('0' + rest % 10);
  while ((rest /= 10) > 0);
  if (number < 0)
    *--digits = '-';

  RwValue *self = value_new (RW_VALUE_INTEGER, digits, buffer + sizeof buffer - digits);
  self->number = (double) number;
  return self;
}

RwValue *
rw_value_new_real (double number)
{
  char buffer[G_ASCII_DTOSTR_BUF_SIZE];
  gboolean whole = ABS (number) < 1e15 && number == (double) (gint64) number;
  RwValue *self = whole ? rw_value_new_integer ((gint64) number)
                        : value_new (RW_VALUE_REAL, rw_words_from_real (buffer, number), -1);

  self->type = RW_VALUE_REAL;
  self->number = number;
  return self;
}

RwValue *
rw_value_new_boolean (gboolean truth)
{
  RwValue *self = value_new (RW_VALUE_BOOLEAN, truth ? "true" : "false", -1);

  self->number = truth ? 1 : 0;
  return self;
}

RwValue *
rw_value_new_text (const char *text, gssize length)
{
  return value_new (RW_VALUE_TEXT, text, length);
}

RwValue *
rw_value_new_invalid (const char *text, gssize length)
{
  return value_new (RW_VALUE_INVALID, text, length);
}

RwValue *
rw_value_new_container (const RwField *field)
{
  RwValueType type = field->type == RW_FIELD_RECORD ? RW_VALUE_RECORD
                     : field->type == RW_FIELD_MAP  ? RW_VALUE_MAP
                                                    : RW_VALUE_LIST;
  RwValue *self = value_new (type, "", 0);

  self->field = field;
  return self;
}

static RwValue *
new_plainest (const RwField *field)
{
  double number = CLAMP (0, field->min, field->max);
  RwValue *self;

  switch (field->type)
    {
    case RW_FIELD_REAL:
      return rw_value_new_real (number);
    case RW_FIELD_BOOLEAN:
      return rw_value_new_boolean (FALSE);
    case RW_FIELD_CUSTOM:
      return rw_value_parse (field, field->custom->plainest, NULL);
    case RW_FIELD_CHOICE:
      return field->numeric ? rw_value_new_integer (field->choices[0].number)
                            : rw_value_new_text (field->choices[0].value, -1);
    case RW_FIELD_LIST:
    case RW_FIELD_MAP:
      return rw_value_new_container (field);
    case RW_FIELD_COLOUR:
      self = rw_value_new_container (field);
      for (guint i = 0; i < 3; i++)
        rw_value_append (self, rw_value_new_default (field->item));
      return self;
    case RW_FIELD_RECORD:
      self = rw_value_new_container (field);
      for (guint i = 0; i < field->n_fields; i++)
        if (!field->fields[i]->optional)
          rw_value_set_member (self, field->fields[i], rw_value_new_default (field->fields[i]));
      return self;
    default:
      return field->numeric ? rw_value_new_integer ((gint64) number) : rw_value_new_text ("", 0);
    }
}

RwValue *
rw_value_new_default (const RwField *field)
{
  RwValue *self =
      field->default_value != NULL ? rw_value_copy (field->default_value) : new_plainest (field);

  self->field = field;
  return self;
}

/* The array of children doubles whenever its length reaches a power of two. */
static void
insert_child (RwValue *self, guint index, RwValue *child)
{
  guint n = self->n_children;

  if (n == 0 || (n >= 4 && (n & (n - 1)) == 0))
    self->children = g_renew (RwValue *, self->children, MAX (4, (gsize) n * 2));
  memmove (self->children + index + 1, self->children + index, (n - index) * sizeof (RwValue *));
  self->children[index] = child;
  self->n_children++;
  child->parent = self;
}

RwValue *
rw_value_copy (const RwValue *self)
{
  if (self == NULL)
    return NULL;

  RwValue *copy = value_new (self->type, self->text, -1);
  copy->field = self->field;
  copy->number = self->number;
  copy->start = self->start;
  copy->end = self->end;
  copy->key_start = self->key_start;

  for (guint i = 0; i < self->n_children; i++)
    {
      const char *key = self->children[i]->key;

      insert_child (copy, i, rw_value_copy (self->children[i]));
      copy->children[i]->key = self->type == RW_VALUE_MAP ? g_strdup (key) : key;
    }
  return copy;
}

void
rw_value_free (RwValue *self)
{
  if (self == NULL)
    return;

  for (guint i = 0; i < self->n_children; i++)
    rw_value_free (self->children[i]);
  if (self->parent != NULL && self->parent->type == RW_VALUE_MAP)
    g_free ((char *) self->key);
  g_free (self->children);
  g_free (self);
}

RwValue *
rw_value_at (RwValue *self, gsize start, gsize end)
{
  self->start = start;
  self->end = end;
  return self;
}

void
rw_value_insert (RwValue *list, guint index, RwValue *child)
{
  g_return_if_fail (list->type == RW_VALUE_LIST && index <= list->n_children);

  child->field = list->field->item;
  insert_child (list, index, child);
}

void
rw_value_append (RwValue *list, RwValue *child)
{
  rw_value_insert (list, list->n_children, child);
}

void
rw_value_remove (RwValue *container, guint index)
{
  g_return_if_fail (index < container->n_children);

  rw_value_free (container->children[index]);
  container->n_children--;
  memmove (container->children + index, container->children + index + 1,
           (container->n_children - index) * sizeof (RwValue *));
}

/* Puts @child (nullable) at @index, which may be one past the end. */
static void
put_child (RwValue *self, guint index, RwValue *child)
{
  if (index < self->n_children)
    rw_value_remove (self, index);
  if (child != NULL)
    insert_child (self, index, child);
}

static guint
find_key (const RwValue *self, const char *key, gsize length)
{
  for (guint i = 0; i < self->n_children; i++)
    {
      const char *other = self->children[i]->key;

      if (other != NULL && (length == 0 || other[0] == key[0]) && strncmp (other, key, length) == 0
          && other[length] == '\0')
        return i;
    }
  return self->n_children;
}

void
rw_value_set_member (RwValue *record, const RwField *field, RwValue *child)
{
  guint index = 0;

  g_return_if_fail (record->type == RW_VALUE_RECORD);

  while (index < record->n_children && record->children[index]->field != field)
    index++;
  if (child != NULL)
    {
      child->field = field;
      child->key = field->id;
    }
  put_child (record, index, child);
}

void
rw_value_set_entry (RwValue *map, const char *key, RwValue *child)
{
  g_return_if_fail (map->type == RW_VALUE_MAP);

  if (child != NULL)
    {
      child->field = map->field->item;
      child->key = g_strdup (key);
    }
  put_child (map, find_key (map, key, strlen (key)), child);
}

/* Finds the child that the start of @path names, or G_MAXUINT for a part that is no index. In a map
 * of scalars the rest of the path is one key, dots and all. */
static guint
find_part (const RwValue *self, const char *path, gsize *length)
{
  *length = strcspn (path, ".");
  if (self->type == RW_VALUE_LIST)
    {
      gboolean is_index = *length > 0 && *length < 10 && strspn (path, "0123456789") == *length;

      return is_index ? (guint) g_ascii_strtoull (path, NULL, 10) : G_MAXUINT;
    }
  if (self->type == RW_VALUE_MAP && !rw_field_is_container (self->field->item))
    *length = strlen (path);
  return find_key (self, path, *length);
}

gboolean
rw_value_set_path (RwValue *self, const char *path, RwValue *child)
{
  g_autoptr (RwValue) owned = child;
  gsize length;

  if (!rw_value_is_container (self))
    return FALSE;

  guint index = find_part (self, path, &length);
  g_autofree char *part = g_strndup (path, length);
  const RwField *field =
      self->type == RW_VALUE_RECORD ? rw_field_find (self->field, part) : self->field->item;

  if (field == NULL || index > self->n_children)
    return FALSE;

  if (path[length] != '\0')
    {
      if (index < self->n_children && rw_value_is_container (self->children[index]))
        return rw_value_set_path (self->children[index], path + length + 1,
                                  g_steal_pointer (&owned));
      if (owned == NULL)
        return TRUE;

      RwValue *inner = g_steal_pointer (&owned);
      owned = rw_value_new_default (field);
      if (!rw_value_set_path (owned, path + length + 1, inner))
        return FALSE;
    }

  if (self->type == RW_VALUE_RECORD)
    rw_value_set_member (self, field, g_steal_pointer (&owned));
  else if (self->type == RW_VALUE_MAP)
    rw_value_set_entry (self, part, g_steal_pointer (&owned));
  else
    {
      if (owned != NULL)
        owned->field = field;
      put_child (self, index, g_steal_pointer (&owned));
    }
  return TRUE;
}

const RwValue *
rw_value_get (const RwValue *self, const char *key)
{
  if (self == NULL || (self->type != RW_VALUE_RECORD && self->type != RW_VALUE_MAP))
    return NULL;

  guint index = find_key (self, key, strlen (key));
  return index < self->n_children ? self->children[index] : NULL;
}

const RwValue *
rw_value_get_path (const RwValue *self, const char *path)
{
  while (self != NULL)
    {
      gsize length;
      guint index = find_part (self, path, &length);

      self = index < self->n_children ? self->children[index] : NULL;
      if (path[length] == '\0')
        break;
      path += length + 1;
    }
  return self;
}

static const RwValue *
get_or_default (const RwValue *record, const char *id)
{
  const RwValue *value = rw_value_get (record, id);

  if (value != NULL && value->type != RW_VALUE_INVALID)
    return value;

  const RwField *field =
      record != NULL && record->field != NULL ? rw_field_find (record->field, id) : NULL;
  return field != NULL ? field->default_value : NULL;
}

double
rw_value_get_real (const RwValue *record, const char *id)
{
  const RwValue *value = get_or_default (record, id);

  return value != NULL ? value->number : 0;
}

gint64
rw_value_get_integer (const RwValue *record, const char *id)
{
  double number = rw_value_get_real (record, id);

  return (gint64) CLAMP (number, -9e18, 9e18);
}

gboolean
rw_value_get_boolean (const RwValue *record, const char *id)
{
  return rw_value_get_real (record, id) != 0;
}

const char *
rw_value_get_text (const RwValue *record, const char *id)
{
  const RwValue *value = get_or_default (record, id);

  return value != NULL ? value->text : NULL;
}

const RwValue *
rw_value_get_list (const RwValue *record, const char *id)
{
  static const RwValue empty = { .type = RW_VALUE_LIST, .text = "" };
  const RwValue *value = get_or_default (record, id);

  return value != NULL ? value : &empty;
}

guint32
rw_value_to_rgb (const RwValue *self)
{
  guint32 rgb = 0;

  for (guint i = 0; i < MIN (self->n_children, 3); i++)
    rgb = rgb << 8 | (guint32) CLAMP (self->children[i]->number, 0, 255);
  return rgb;
}

gboolean
rw_value_is_container (const RwValue *self)
{
  return self->type >= RW_VALUE_LIST;
}

guint
rw_value_get_index (const RwValue *self)
{
  const RwValue *parent = self->parent;
  guint low = 0, high = parent != NULL ? parent->n_children : 0;

  /* Children that a reader made are in the order of the text, which keeps long lists quick. */
  while (low < high)
    {
      guint middle = low + (high - low) / 2;

      if (parent->children[middle] == self)
        return middle;
      if (parent->children[middle]->start < self->start)
        low = middle + 1;
      else
        high = middle;
    }
  for (guint i = 0; parent != NULL && i < parent->n_children; i++)
    if (parent->children[i] == self)
      return i;
  return 0;
}

char *
rw_value_dup_path (const RwValue *self)
{
  GString *path = g_string_new (NULL);

  for (; self->parent != NULL; self = self->parent)
    {
      char index[12];

      g_snprintf (index, sizeof index, "%u", self->key == NULL ? rw_value_get_index (self) : 0);
      g_string_prepend (path, self->key != NULL ? self->key : index);
      if (self->parent->parent != NULL)
        g_string_prepend_c (path, '.');
    }
  return g_string_free (path, FALSE);
}

static RwValueType
get_comparable_type (const RwValue *self)
{
  return self->type == RW_VALUE_REAL ? RW_VALUE_INTEGER : self->type;
}

gboolean
rw_value_equal (const RwValue *a, const RwValue *b)
{
  if (a == NULL || b == NULL)
    return a == b;
  if (get_comparable_type (a) != get_comparable_type (b) || a->n_children != b->n_children
      || strcmp (a->text, b->text) != 0)
    return FALSE;

  for (guint i = 0; i < a->n_children; i++)
    {
      const RwValue *child = a->children[i], *other = b->children[i];

      if (child->key != NULL && g_strcmp0 (child->key, other->key) != 0)
        other = rw_value_get (b, child->key);
      if (!rw_value_equal (child, other))
        return FALSE;
    }
  return TRUE;
}

guint
rw_value_hash (const RwValue *self)
{
  guint hash = g_str_hash (self->text);

  for (guint i = 0; i < self->n_children; i++)
    {
      const RwValue *child = self->children[i];

      hash += rw_value_hash (child)
              * (2 * (child->key != NULL ? g_str_hash (child->key) : i * 0x9e3779b1) + 1);
    }
  return hash;
}

void
rw_value_diff_lists (const RwValue *a, const RwValue *b, guint *n_head, guint *n_tail)
{
  guint shortest = MIN (a->n_children, b->n_children);

  *n_head = *n_tail = 0;
  while (*n_head < shortest && rw_value_equal (a->children[*n_head], b->children[*n_head]))
    ++*n_head;
  while (*n_head + *n_tail < shortest
         && rw_value_equal (a->children[a->n_children - 1 - *n_tail],
                            b->children[b->n_children - 1 - *n_tail]))
    ++*n_tail;
}
