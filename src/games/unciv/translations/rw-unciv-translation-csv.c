/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/unciv/translations/rw-unciv-translation-csv.h"

#include "formats/rw-csv.h"
#include "games/unciv/translations/rw-unciv-keys.h"
#include "games/unciv/translations/rw-unciv-translate.h"
#include "util/rw-error.h"
#include <glib/gi18n.h>

#define KEY_HEADER "Key"

static void
append_cell (GString *out, const char *text)
{
  g_autofree char *guarded = rw_csv_guard (text);

  rw_csv_append_cell (out, guarded);
}

/* (transfer full) (nullable): what players read now. */
static char *
dup_current (RwMod *mod, const char *language, const char *key)
{
  char *own = rw_unciv_properties_dup_value (rw_unciv_get_own_translations (mod, language), key);

  return own != NULL ? own
                     : rw_unciv_properties_dup_value (
                         rw_unciv_find_inherited_translations (mod, language, key), key);
}

char *
rw_unciv_write_translation_table (RwMod *mod, const char *const *languages)
{
  GPtrArray *keys = rw_unciv_keys_get (mod)->list;
  GString *out = g_string_new (KEY_HEADER);

  for (const char *const *language = languages; *language != NULL; language++)
    append_cell (g_string_append_c (out, ','), *language);

  for (guint i = 0; i < keys->len; i++)
    {
      const char *key = ((RwUncivKey *) keys->pdata[i])->text;

      append_cell (g_string_append_c (out, '\n'), key);
      for (const char *const *language = languages; *language != NULL; language++)
        {
          g_autofree char *value = dup_current (mod, *language, key);

          append_cell (g_string_append_c (out, ','), value != NULL ? value : "");
        }
    }

  return g_string_free (g_string_append_c (out, '\n'), FALSE);
}

static gboolean
import_column (RwEdit *edit, GPtrArray *rows, guint header, guint column, guint *n_changed,
               GError **error)
{
  RwMod *mod = rw_edit_get_mod (edit);
  g_autofree char *language =
      rw_unciv_find_language (mod, ((GStrv) rows->pdata[header])[column], error);
  g_autoptr (GHashTable) values = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint row = header + 1; language != NULL && row < rows->len; row++)
    {
      GStrv cells = rows->pdata[row];

      if (g_strv_length (cells) <= column || cells[0][0] == '\0' || cells[column][0] == '\0')
        continue;

      g_autofree char *key = rw_unciv_escape_text (rw_csv_unguard (cells[0]));
      g_autofree char *value = rw_unciv_escape_text (rw_csv_unguard (cells[column]));
      g_autofree char *current = dup_current (mod, language, key);

      if (!g_hash_table_add (seen, rw_unciv_dup_key_id (key)))
        return rw_fail (error, RW_ERROR_INVALID, _ ("Row %u: an earlier row translates “%s” too."),
                        row + 1, key);
      if (g_strcmp0 (current, value) != 0)
        g_hash_table_insert (values, g_steal_pointer (&key), g_steal_pointer (&value));
    }

  *n_changed += g_hash_table_size (values);
  return language != NULL
         && (g_hash_table_size (values) == 0
             || rw_unciv_set_translations (edit, language, values, error));
}

gboolean
rw_unciv_import_translation_table (RwEdit *edit, GBytes *csv, const RwEncoding *stated,
                                   guint *n_changed, GError **error)
{
  g_autofree char *text = rw_encoding_read (csv, stated, error);

  if (text == NULL)
    return FALSE;

  /* The first separator is the one after the heading of the keys. */
  const char *separator = strpbrk (text, ",;\t");
  g_autoptr (GPtrArray) rows = rw_csv_parse (text, separator != NULL ? *separator : ',', error);
  guint header = 0;

  if (rows == NULL)
    return FALSE;
  while (
      header < rows->len
      && (((GStrv) rows->pdata[header])[0] == NULL || ((GStrv) rows->pdata[header])[0][0] == '\0'))
    header++;

  GStrv headings = header < rows->len ? rows->pdata[header] : NULL;

  if (headings == NULL || g_ascii_strcasecmp (headings[0], KEY_HEADER) != 0 || headings[1] == NULL)
    return rw_fail (error, RW_ERROR_INVALID,
                    _ ("The first row must be “%s”, followed by the names of languages."),
                    KEY_HEADER);

  for (guint column = 1; headings[column] != NULL; column++)
    if (headings[column][0] != '\0'
        && !import_column (edit, rows, header, column, n_changed, error))
      return FALSE;
  return TRUE;
}
