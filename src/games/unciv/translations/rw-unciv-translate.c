/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/unciv/translations/rw-unciv-translate.h"

#include "games/unciv/translations/rw-unciv-keys.h"
#include "model/rw-mod-encoding.h"
#include "syntax/rw-line.h"
#include "util/rw-error.h"
#include "util/rw-limits.h"
#include <glib/gi18n.h>

#define REMINDER " # Requires translation!"
/* Stands above a translation that a rename copied, so that renaming back may remove it. */
#define COPIED "# Copied from the base"
#define HEADING_START "#################### Lines from "
#define HEADING_END " ####################"

/* One language's file during an edit. */
typedef struct
{
  RwEdit *edit;
  RwMod *mod;
  const char *language;
  RwDocument *document;
  const char *text;
  const char *newline;
  RwUncivProperties *properties;
  /* What goes at the end. */
  GString *tail;
} File;

static void
file_clear (File *self)
{
  g_clear_pointer (&self->properties, rw_unciv_properties_free);
  if (self->tail != NULL)
    g_string_free (self->tail, TRUE);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (File, file_clear)

/* With @as_utf8, it first converts a file that the game would misread. */
static gboolean
file_open (File *self, RwEdit *edit, const char *language, gboolean as_utf8, GError **error)
{
  g_autofree char *path = rw_unciv_dup_language_path (language);
  RwMod *mod = rw_edit_get_mod (edit);
  RwDocument *document =
      rw_edit_flush (edit, error) ? rw_mod_open_document (mod, path, FALSE, error) : NULL;

  if (document == NULL)
    return FALSE;

  const RwEncoding *encoding = rw_document_get_encoding (document);
  g_autoptr (GBytes) text =
      g_bytes_new_static (rw_document_get_text (document), rw_document_get_length (document));

  if (!rw_check_value_count (text, "\n", error))
    return FALSE;
  if (as_utf8 && encoding != RW_ENCODING_BINARY
      && (encoding != RW_ENCODING_UTF8 || rw_document_find_raw_byte (document) != NULL)
      && !(rw_edit_set_encoding (edit, document, RW_ENCODING_UTF8, error)
           && rw_edit_flush (edit, error)))
    return FALSE;

  *self = (File){ .edit = edit,
                  .mod = mod,
                  .language = language,
                  .document = document,
                  .text = rw_document_get_text (document),
                  .newline = rw_document_get_newline (document),
                  .properties = rw_unciv_properties_parse (rw_document_get_text (document)),
                  .tail = g_string_new (NULL) };
  return TRUE;
}

static gboolean
file_finish (File *self, GError **error)
{
  gsize length = rw_document_get_length (self->document);

  if (self->tail->len > 0 && length > 0 && !rw_is_line_break (self->text[length - 1]))
    g_string_prepend (self->tail, self->newline);
  if (self->tail->len > 0)
    rw_edit_splice (self->edit, self->document, length, 0, self->tail->str, -1);
  return rw_edit_flush (self->edit, error);
}

/* Lines */

static gboolean
is_copied (const File *self, const RwUncivProperty *line)
{
  return g_str_has_prefix (self->text + rw_line_find_previous (self->text, line->start), COPIED);
}

/* Where the reminder or the note of a copy above @line starts, or else the line itself. */
static gsize
find_reminder (const File *self, const RwUncivProperty *line)
{
  gsize above = rw_line_find_previous (self->text, line->start);

  return g_str_has_prefix (self->text + rw_skip_blanks (self->text, above), REMINDER + 1)
                 || is_copied (self, line)
             ? above
             : line->start;
}

static void
append_line (const File *self, GString *out, const char *key, const char *value)
{
  if (value[0] == '\0')
    g_string_append_printf (out, REMINDER "%s", self->newline);
  g_string_append_printf (out, "%s" RW_UNCIV_SEPARATOR "%s%s", key, value, self->newline);
}

static void
replace_line (File *self, const RwUncivProperty *line, const char *key, const char *value)
{
  gsize start = find_reminder (self, line);
  g_autoptr (GString) text = g_string_new (NULL);

  append_line (self, text, key, value);
  rw_edit_splice (self->edit, self->document, start, line->end - start, text->str,
                  (gssize) (text->len - strlen (self->newline)));
}

static void
remove_line (File *self, const RwUncivProperty *line)
{
  gsize start = find_reminder (self, line);

  rw_edit_splice (self->edit, self->document, start,
                  rw_skip_line_break (self->text, line->end) - start, "", 0);
}

/* The place after the last line of @section, or 0 if the file has no such heading. */
static gsize
find_section_end (const File *self, const char *section)
{
  g_autofree char *heading = g_strconcat (HEADING_START, section, HEADING_END, NULL);
  const char *start = strstr (self->text, heading);
  const char *next = start != NULL ? strstr (start + strlen (heading), HEADING_START) : NULL;
  gsize end = next != NULL ? rw_line_find_start (self->text, (gsize) (next - self->text))
                           : strlen (self->text);

  if (start == NULL)
    return 0;
  while (rw_is_line_break (self->text[end - 1]))
    end--;
  return rw_skip_line_break (self->text, end);
}

/* Adds the @lines of one section, and empties them. */
static void
add_section (File *self, const char *section, GString *lines)
{
  gsize end = lines->len > 0 ? find_section_end (self, section) : 0;
  const char *newline = self->newline;

  if (end > 0 && self->text[end] != '\0')
    rw_edit_splice (self->edit, self->document, end, 0, lines->str, -1);
  else if (end > 0)
    g_string_prepend (self->tail, lines->str);
  else if (lines->len > 0)
    g_string_append_printf (self->tail, "%s" HEADING_START "%s" HEADING_END "%s%s", newline,
                            section, newline, lines->str);
  g_string_truncate (lines, 0);
}

/* Gives each key of the mod a line with the value that @choose has for it, unless that is NULL. */
static void
write_keys (File *self, const char *(*choose) (File *self, const RwUncivKey *key, gpointer data),
            gpointer data)
{
  GPtrArray *keys = rw_unciv_keys_get (self->mod)->list;
  g_autoptr (GString) lines = g_string_new (NULL);
  RwEntity *last = NULL;

  for (guint i = 0; i < keys->len; i++)
    {
      const RwUncivKey *key = keys->pdata[i];
      const RwUncivProperty *line = rw_unciv_properties_find (self->properties, key->text);
      const char *value = choose (self, key, data);

      if (value != NULL && line != NULL)
        replace_line (self, line, key->text, value);
      else if (value != NULL)
        {
          if (key->entity != last)
            g_string_append (lines, self->newline);
          append_line (self, lines, key->text, value);
          last = key->entity;
        }

      if (i + 1 == keys->len || ((RwUncivKey *) keys->pdata[i + 1])->section != key->section)
        add_section (self, key->section, lines);
    }
}

/* Updating */

/* It keeps the value that it gives in @kept. */
static const char *
choose_for_update (File *self, const RwUncivKey *key, gpointer kept)
{
  const RwUncivProperty *line = rw_unciv_properties_find (self->properties, key->text);

  if (line == NULL)
    return rw_unciv_find_inherited_translations (self->mod, self->language, key->text) != NULL
               ? NULL
           : key->is_name ? key->text
                          : "";
  if (g_str_equal (line->key, key->text))
    return NULL;

  g_free (*(char **) kept);
  *(char **) kept = rw_unciv_properties_dup_value (self->properties, key->text);
  return line->value[0] != '\0' ? *(char **) kept : "";
}

gboolean
rw_unciv_update_language (RwEdit *edit, const char *language, GError **error)
{
  g_auto (File) self = { 0 };
  g_autofree char *kept = NULL;

  if (!file_open (&self, edit, language, TRUE, error))
    return FALSE;

  for (guint i = 0; i < self.properties->lines->len; i++)
    {
      const RwUncivProperty *line = &g_array_index (self.properties->lines, RwUncivProperty, i);

      if (line->value[0] == '\0' && find_reminder (&self, line) != line->start
          && rw_unciv_keys_find (rw_unciv_keys_get (self.mod), line->key) == NULL)
        remove_line (&self, line);
    }

  write_keys (&self, choose_for_update, &kept);
  if (self.tail->len == 0 && !rw_document_exists (self.document))
    g_string_append (self.tail, self.newline);
  return file_finish (&self, error);
}

/* Setting values */

/* It takes the key out of @remaining. */
static const char *
choose_given (File *self, const RwUncivKey *key, gpointer remaining)
{
  const char *value = g_hash_table_lookup (remaining, key->text);

  g_hash_table_remove (remaining, key->text);
  return value;
}

static gboolean
check_key (const char *key, GError **error)
{
  return (key[0] != '#' && strstr (key, RW_UNCIV_SEPARATOR) == NULL
          && strpbrk (key, "\r\n") == NULL)
         || rw_fail (error, RW_ERROR_REFUSED,
                     _ ("“%s” cannot be translated, since a key may neither start with “#” nor "
                        "contain “ = ”."),
                     key);
}

gboolean
rw_unciv_set_translations (RwEdit *edit, const char *language, GHashTable *values, GError **error)
{
  g_auto (File) self = { 0 };
  g_autoptr (GHashTable) remaining = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GPtrArray) spelt = g_ptr_array_new_with_free_func (g_free);
  GHashTableIter iter;
  char *key, *value;

  g_hash_table_iter_init (&iter, values);
  while (g_hash_table_iter_next (&iter, (gpointer *) &key, (gpointer *) &value))
    {
      if (!check_key (key, error))
        return FALSE;
      g_ptr_array_add (spelt, rw_unciv_escape_text (value));
      g_hash_table_insert (remaining, key, spelt->pdata[spelt->len - 1]);
    }

  if (!file_open (&self, edit, language, TRUE, error))
    return FALSE;

  /* Only a new line needs to know the mod's keys, which take a while to find. */
  g_autoptr (GList) given = g_list_sort (g_hash_table_get_keys (remaining), (GCompareFunc) strcmp);

  for (GList *link = given; link != NULL; link = link->next)
    {
      const RwUncivProperty *line = rw_unciv_properties_find (self.properties, link->data);

      value = g_hash_table_lookup (remaining, link->data);
      if (line != NULL && value[0] != '\0')
        {
          replace_line (&self, line, link->data, value);
          g_hash_table_remove (remaining, link->data);
        }
    }
  if (g_hash_table_size (remaining) > 0)
    write_keys (&self, choose_given, remaining);

  for (GList *link = given; link != NULL; link = link->next)
    {
      const RwUncivProperty *line = rw_unciv_properties_find (self.properties, link->data);

      value = g_hash_table_lookup (remaining, link->data);
      if (value != NULL && line != NULL)
        remove_line (&self, line);
      else if (value != NULL && value[0] != '\0')
        append_line (&self, self.tail, link->data, value);
    }

  return file_finish (&self, error);
}

gboolean
rw_unciv_set_translation (RwEdit *edit, const char *language, const char *key, const char *value,
                          GError **error)
{
  g_autoptr (GHashTable) values = g_hash_table_new (g_str_hash, g_str_equal);

  g_hash_table_insert (values, (gpointer) key, (gpointer) value);
  return rw_unciv_set_translations (edit, language, values, error);
}

/* Renaming */

static void
insert_line (File *self, gsize offset, const char *key, const char *value, gboolean is_inherited)
{
  g_autoptr (GString) text = g_string_new (NULL);

  if (is_inherited)
    g_string_append_printf (text, COPIED "%s", self->newline);
  append_line (self, text, key, value);
  rw_edit_splice (self->edit, self->document, offset, 0, text->str, -1);
}

static void
rename_lines (File *self, const char *from, const char *to, gboolean is_shared)
{
  const RwUncivProperty *old = rw_unciv_properties_find (self->properties, from);
  const RwUncivProperty *taken = rw_unciv_properties_find (self->properties, to);

  g_autofree char *inherited = rw_unciv_properties_dup_value (
      rw_unciv_find_inherited_translations (self->mod, self->language, to), to);
  const char *present = taken != NULL ? taken->value : is_copied (self, old) ? inherited : NULL;

  if (present != NULL && g_str_equal (present, old->value))
    {
      if (!is_shared)
        remove_line (self, old);
    }
  else if (taken != NULL)
    {
      if (g_strcmp0 (taken->value, "") == 0)
        replace_line (self, taken, to, old->value);
    }
  else if (is_shared)
    insert_line (self, find_reminder (self, old), to, old->value, FALSE);
  else
    for (guint i = 0; i < self->properties->lines->len; i++)
      {
        const RwUncivProperty *line = &g_array_index (self->properties->lines, RwUncivProperty, i);

        if (g_str_equal (line->key, from))
          rw_edit_splice (self->edit, self->document, line->start, strlen (from), to, -1);
      }
}

static gboolean
rename_in (RwEdit *edit, const char *language, const char *from, const char *to, gboolean is_shared,
           GError **error)
{
  RwMod *mod = rw_edit_get_mod (edit);
  const RwUncivProperties *own = rw_unciv_get_own_translations (mod, language);
  gboolean is_own = rw_unciv_properties_find (own, from) != NULL;
  g_autofree char *inherited =
      is_own || rw_unciv_properties_find (own, to) != NULL
              || rw_unciv_find_inherited_translations (mod, language, to) != NULL
          ? NULL
          : rw_unciv_properties_dup_value (
              rw_unciv_find_inherited_translations (mod, language, from), from);
  g_auto (File) self = { 0 };

  if (!is_own && inherited == NULL)
    return TRUE;
  if (!file_open (&self, edit, language, FALSE, error))
    return FALSE;

  if (inherited != NULL)
    insert_line (&self,
                 self.properties->lines->len > 0 ? find_reminder (
                     &self, &g_array_index (self.properties->lines, RwUncivProperty, 0))
                                                 : 0,
                 to, inherited, TRUE);
  else if (rw_unciv_properties_find (self.properties, from) != NULL)
    rename_lines (&self, from, to, is_shared);
  return file_finish (&self, error);
}

gboolean
rw_unciv_rename_key (RwEdit *edit, const char *from, const char *to, GError **error)
{
  g_auto (GStrv) languages = rw_unciv_list_translation_files (rw_edit_get_mod (edit));

  /* A name with brackets is translated in parts, which keep their keys. */
  if (strchr (from, '[') != NULL || strchr (to, '[') != NULL || !check_key (to, NULL))
    return TRUE;

  if (!rw_edit_flush (edit, error))
    return FALSE;

  gboolean is_shared =
      languages[0] != NULL
      && rw_unciv_keys_find (rw_unciv_keys_get (rw_edit_get_mod (edit)), from) != NULL;

  for (char **language = languages; *language != NULL; language++)
    if (!rename_in (edit, *language, from, to, is_shared, error))
      return FALSE;
  return TRUE;
}
