/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/unciv/translations/rw-unciv-properties.h"

#include "syntax/rw-line.h"
#include <glib/gi18n.h>
#include <string.h>

static void
index_line (RwUncivProperties *self, RwUncivProperty *line)
{
  char *id = strchr (line->key, '[') != NULL ? rw_unciv_dup_key_id (line->key) : NULL;
  gpointer key = id != NULL ? id : (gpointer) line->key;
  RwUncivProperty *earlier = g_hash_table_lookup (self->by_id, key);

  if (id != NULL)
    g_ptr_array_add (self->ids, id);
  if (earlier != NULL)
    (line->value[0] != '\0' ? earlier : line)->is_overridden = TRUE;
  if (!line->is_overridden)
    g_hash_table_insert (self->by_id, key, line);
}

RwUncivProperties *
rw_unciv_properties_parse (const char *text)
{
  RwUncivProperties *self = g_new0 (RwUncivProperties, 1);

  self->lines = g_array_new (FALSE, FALSE, sizeof (RwUncivProperty));
  self->strays = g_array_new (FALSE, FALSE, sizeof (RwUncivProperty));
  self->text = g_strdup (text);
  self->ids = g_ptr_array_new_with_free_func (g_free);
  self->by_id = g_hash_table_new (g_str_hash, g_str_equal);

  for (gsize start = 0, end; text[start] != '\0'; start = rw_skip_line_break (text, end))
    {
      end = rw_line_find_end (text, start);
      self->text[end] = '\0';

      RwUncivProperty line = { .key = self->text + start, .value = "", .start = start, .end = end };
      char *separator = text[start] != '#' ? strstr (self->text + start, RW_UNCIV_SEPARATOR) : NULL;
      char first = self->text[rw_skip_blanks (text, start)];

      if (separator != NULL)
        {
          *separator = '\0';
          line.value = separator + strlen (RW_UNCIV_SEPARATOR);
          g_array_append_val (self->lines, line);
        }
      else if (first != '\0' && first != '#')
        g_array_append_val (self->strays, line);
    }

  for (guint i = 0; i < self->lines->len; i++)
    index_line (self, &g_array_index (self->lines, RwUncivProperty, i));
  return self;
}

void
rw_unciv_properties_free (RwUncivProperties *self)
{
  if (self == NULL)
    return;

  g_hash_table_unref (self->by_id);
  g_ptr_array_unref (self->ids);
  g_array_unref (self->strays);
  g_array_unref (self->lines);
  g_free (self->text);
  g_free (self);
}

const RwUncivProperty *
rw_unciv_properties_find (const RwUncivProperties *self, const char *key)
{
  g_autofree char *id =
      self != NULL && strchr (key, '[') != NULL ? rw_unciv_dup_key_id (key) : NULL;

  return self != NULL ? g_hash_table_lookup (self->by_id, id != NULL ? id : key) : NULL;
}

char *
rw_unciv_properties_dup_value (const RwUncivProperties *self, const char *key)
{
  const RwUncivProperty *line = rw_unciv_properties_find (self, key);

  if (line == NULL || line->value[0] == '\0')
    return NULL;
  if (g_str_equal (line->key, key))
    return g_strdup (line->value);

  g_auto (GStrv) names = rw_unciv_list_placeholders (line->key);
  g_auto (GStrv) wanted = rw_unciv_list_placeholders (key);

  return rw_unciv_replace_placeholders (line->value, (const char *const *) names,
                                        (const char *const *) wanted, TRUE);
}

/* (nullable): the next outermost “[” from @text on that is closed, at @end. */
static const char *
find_placeholder (const char *text, const char **end)
{
  const char *start = strchr (text, '[');
  int depth = 0;

  for (const char *at = start; at != NULL && *at != '\0'; at++)
    {
      depth += (*at == '[') - (*at == ']');
      if (depth == 0)
        {
          *end = at;
          return start;
        }
    }

  return NULL;
}

char *
rw_unciv_dup_key_id (const char *key)
{
  GString *id = g_string_new (NULL);
  gboolean has_condition = strchr (key, '<') != NULL;

  for (const char *start, *end; !has_condition && (start = find_placeholder (key, &end)) != NULL;
       key = end)
    g_string_append_len (id, key, start + 1 - key);
  return g_string_free (g_string_append (id, key), FALSE);
}

GStrv
rw_unciv_list_placeholders (const char *text)
{
  GPtrArray *names = g_ptr_array_new ();

  for (const char *start, *end; (start = find_placeholder (text, &end)) != NULL; text = end)
    g_ptr_array_add (names, g_strndup (start + 1, (gsize) (end - start - 1)));
  g_ptr_array_add (names, NULL);
  return (GStrv) g_ptr_array_free (names, FALSE);
}

char *
rw_unciv_replace_placeholders (const char *text, const char *const *names,
                               const char *const *values, gboolean keeps_brackets)
{
  g_autoptr (GHashTable) replacements = g_hash_table_new (g_str_hash, g_str_equal);
  GString *out = g_string_new (NULL);

  /* Two placeholders with one name both get the first value. */
  for (guint i = 0; names[i] != NULL && values[i] != NULL; i++)
    if (!g_hash_table_contains (replacements, names[i]))
      g_hash_table_insert (replacements, (gpointer) names[i], (gpointer) values[i]);

  for (const char *start, *end; (start = find_placeholder (text, &end)) != NULL; text = end + 1)
    {
      g_autofree char *name = g_strndup (start + 1, (gsize) (end - start - 1));
      const char *value = g_hash_table_lookup (replacements, name);

      g_string_append_len (out, text, start - text);
      g_string_append_printf (out, keeps_brackets || value == NULL ? "[%s]" : "%s",
                              value != NULL ? value : name);
    }

  return g_string_free (g_string_append (out, text), FALSE);
}

/* (nullable): the first of @names that is not among @others. It counts all of those. */
static const char *
find_stranger (GStrv names, GStrv others, guint *count)
{
  g_autoptr (GHashTable) known = g_hash_table_new (g_str_hash, g_str_equal);
  const char *first = NULL;

  for (char **other = others; *other != NULL; other++)
    g_hash_table_add (known, *other);
  for (char **name = names; *name != NULL; name++)
    if (g_hash_table_add (known, *name) && (*count)++ == 0)
      first = *name;
  return first;
}

char *
rw_unciv_find_placeholder_fault (const char *key, const char *value, char **mended)
{
  if (value[0] == '\0' || strchr (key, '[') == NULL || strchr (key, '<') != NULL)
    return NULL;

  g_auto (GStrv) wanted = rw_unciv_list_placeholders (key);
  g_auto (GStrv) used = rw_unciv_list_placeholders (value);
  guint n_unknown = 0, n_lacking = 0;
  const char *unknown = find_stranger (used, wanted, &n_unknown);
  const char *lacking = find_stranger (wanted, used, &n_lacking);

  if (mended != NULL && n_unknown == 1 && n_lacking == 1)
    *mended = rw_unciv_replace_placeholders (value, (const char *[]){ unknown, NULL },
                                             (const char *[]){ lacking, NULL }, TRUE);
  if (unknown != NULL && lacking != NULL)
    return g_strdup_printf (_ ("The translation has “[%s]” where it needs “[%s]”."), unknown,
                            lacking);
  if (unknown != NULL)
    return g_strdup_printf (_ ("The game has nothing to put in place of “[%s]”."), unknown);

  /* A name in brackets, as in “the [Great Writer]”, may well be written out. */
  return lacking != NULL && g_ascii_islower (lacking[0]) && strchr (lacking, ' ') == NULL
             ? g_strdup_printf (_ ("The translation leaves out “[%s]”."), lacking)
             : NULL;
}

char *
rw_unciv_escape_text (const char *text)
{
  GString *out = g_string_new (NULL);

  for (; *text != '\0'; text++)
    if (!rw_is_line_break (*text))
      g_string_append_c (out, *text);
    else if (*text == '\n' || text[1] != '\n')
      g_string_append (out, "\\n");
  return g_string_free (out, FALSE);
}

char *
rw_unciv_unescape_text (const char *text)
{
  GString *out = g_string_new (NULL);

  for (; *text != '\0'; text++)
    if (text[0] == '\\' && text[1] == 'n')
      {
        g_string_append_c (out, '\n');
        text++;
      }
    else
      g_string_append_c (out, *text);
  return g_string_free (out, FALSE);
}
