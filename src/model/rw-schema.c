/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/rw-schema.h"
#include "util/rw-error.h"
#include "util/rw-words.h"
#include <glib/gi18n.h>
#include <string.h>

#define MAX_KEYWORD 80

const RwKind *
rw_schema_find_kind (const RwSchema *self, const char *id)
{
  for (guint i = 0; i < self->n_kinds; i++)
    if (g_str_equal (self->kinds[i].id, id))
      return &self->kinds[i];
  return NULL;
}

const RwField *
rw_schema_find_record (const RwSchema *self, const char *id)
{
  return g_hash_table_lookup (self->records, id);
}

char *
rw_schema_describe_kinds (const RwSchema *self, RwKindSet kinds)
{
  char *words = NULL;

  for (guint i = 0; i < self->n_kinds; i++)
    {
      if ((kinds & self->kinds[i].bit) == 0)
        continue;

      g_autofree char *name = rw_words_dup_noun (self->kinds[i].singular);
      g_autofree char *before = words;

      kinds &= ~self->kinds[i].bit;
      words = before == NULL
                  ? g_steal_pointer (&name)
                  : g_strdup_printf (kinds != 0 ? "%s, %s" : _ ("%s or %s"), before, name);
    }
  return words != NULL ? words : g_strdup ("");
}

const RwField *
rw_kind_find_field (const RwKind *self, const char *path, GError **error)
{
  const RwField *field = rw_field_find_path (self->record, path);

  if (field != NULL)
    return field;

  g_autoptr (GString) ids = g_string_new (NULL);
  for (guint i = 0; i < self->record->n_fields; i++)
    rw_words_append_item (ids, self->record->fields[i]->id);
  g_set_error (error, RW_ERROR, RW_ERROR_USAGE, _ ("There is no field “%s”. The fields are: %s."),
               path, ids->str);
  return NULL;
}

const RwField *
rw_kind_find_role (const RwKind *self, RwTreeRole role)
{
  for (guint i = 0; self != NULL && i < self->record->n_fields; i++)
    if (self->record->fields[i]->tree == role)
      return self->record->fields[i];
  return NULL;
}

gboolean
rw_field_is_container (const RwField *self)
{
  return self->item != NULL || self->type == RW_FIELD_RECORD;
}

const RwField *
rw_field_find (const RwField *self, const char *id)
{
  for (guint i = 0; i < self->n_fields; i++)
    if (self->fields[i]->id[0] == id[0] && g_str_equal (self->fields[i]->id, id))
      return self->fields[i];
  return NULL;
}

static GHashTable *
index_keywords (const RwField *self)
{
  GHashTable *keywords = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < self->n_fields; i++)
    {
      const RwField *field = self->fields[i];

      if (field->alias != NULL)
        g_hash_table_insert (keywords, g_ascii_strdown (field->alias, -1), (gpointer) field);
      g_hash_table_insert (keywords, g_ascii_strdown (field->id, -1), (gpointer) field);
    }
  return keywords;
}

const RwField *
rw_field_find_keyword (const RwField *self, const char *word, gsize length)
{
  GHashTable **keywords = (GHashTable **) &self->keywords;
  char lower[MAX_KEYWORD + 1];

  if (length > MAX_KEYWORD)
    return NULL;
  if (g_once_init_enter (keywords))
    g_once_init_leave (keywords, index_keywords (self));

  for (gsize i = 0; i < length; i++)
    lower[i] = g_ascii_isupper (word[i]) ? (char) (word[i] - 'A' + 'a') : word[i];
  lower[length] = '\0';
  return g_hash_table_lookup (*keywords, lower);
}

const RwField *
rw_field_find_path (const RwField *self, const char *path)
{
  if (self->type == RW_FIELD_RECORD && strchr (path, '.') == NULL)
    return rw_field_find (self, path);

  g_auto (GStrv) parts = g_strsplit (path, ".", -1);

  for (guint i = 0; parts[i] != NULL && self != NULL; i++)
    {
      if (self->type == RW_FIELD_RECORD)
        self = rw_field_find (self, parts[i]);
      /* The rest of the path is one key, dots and all. */
      else if (self->type == RW_FIELD_MAP && !rw_field_is_container (self->item))
        return self->item;
      else if (self->type == RW_FIELD_MAP
               || g_ascii_string_to_unsigned (parts[i], 10, 0, G_MAXINT32, NULL, NULL))
        self = self->item;
      else
        return NULL;
    }
  return parts[0] != NULL ? self : NULL;
}

const RwChoice *
rw_field_find_choice (const RwField *self, const char *text)
{
  for (guint i = 0; i < self->n_choices; i++)
    if (g_str_equal (self->choices[i].value, text))
      return &self->choices[i];
  return NULL;
}

/* @extras (nullable) holds names and values in turn. */
static const char *
find_extra (const char *const *extras, const char *name)
{
  for (guint i = 0; extras != NULL && extras[i] != NULL; i += 2)
    if (g_str_equal (extras[i], name))
      return extras[i + 1];
  return NULL;
}

const char *
rw_field_get_extra (const RwField *self, const char *name)
{
  return find_extra (self->extras, name);
}

const char *
rw_constraint_get_extra (const RwConstraint *self, const char *name)
{
  return find_extra (self->extras, name);
}
