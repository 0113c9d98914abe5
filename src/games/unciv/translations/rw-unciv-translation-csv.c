/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/unciv/translations/rw-unciv-translation-csv.h"

#include "formats/rw-csv.h"
#include "games/unciv/translations/rw-unciv-keys.h"
#include "games/unciv/translations/rw-unciv-translate.h"
#include "util/rw-error.h"
#include <glib/gi18n.h>

#define KEY_HEADER "Key"
#define MAX_TITLE_ROWS 20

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

/* A table that has been read, and where its header and its keys are. */
typedef struct
{
  GPtrArray *rows;
  guint header;
  guint key_column;
} Table;

static gboolean
find_header (Table *self)
{
  for (self->header = 0; self->header < MIN (self->rows->len, MAX_TITLE_ROWS); self->header++)
    {
      GStrv cells = self->rows->pdata[self->header];

      for (self->key_column = 0;
           cells[0] != NULL && cells[1] != NULL && cells[self->key_column] != NULL;
           self->key_column++)
        if (g_ascii_strcasecmp (cells[self->key_column], KEY_HEADER) == 0)
          return TRUE;
    }

  return FALSE;
}

/* The separator is the one that gives a header. */
static GPtrArray *
read_table (Table *self, const char *text, GError **error)
{
  g_autoptr (GError) failure = NULL;

  for (const char *separator = ",;\t"; *separator != '\0'; separator++)
    {
      g_autoptr (GPtrArray) rows =
          rw_csv_parse (text, *separator, failure == NULL ? &failure : NULL);

      self->rows = rows;
      if (rows != NULL && find_header (self))
        return g_steal_pointer (&rows);
    }

  if (failure != NULL)
    g_propagate_error (error, g_steal_pointer (&failure));
  else
    g_set_error (error, RW_ERROR, RW_ERROR_INVALID,
                 _ ("The table needs a header with “%s” and the names of languages."), KEY_HEADER);
  return NULL;
}

/* Web pages and word processors put non-breaking spaces into a key. */
static char *
dup_key (RwMod *mod, const char *cell)
{
  g_autofree char *key = rw_unciv_escape_text (rw_csv_unguard (cell));
  g_autoptr (GString) plain = g_string_new (key);

  g_string_replace (plain, "\u00a0", " ", 0);
  return rw_unciv_keys_find (rw_unciv_keys_get (mod), key) == NULL ? g_strdup (plain->str)
                                                                   : g_steal_pointer (&key);
}

static gboolean
import_column (RwEdit *edit, const Table *table, guint column, const char *language,
               guint *n_changed, GError **error)
{
  RwMod *mod = rw_edit_get_mod (edit);
  g_autofree char *path = rw_unciv_dup_language_path (language);
  g_autoptr (GHashTable) values = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);

  for (guint row = table->header + 1; row < table->rows->len; row++)
    {
      GStrv cells = table->rows->pdata[row];

      if (g_strv_length (cells) <= MAX (column, table->key_column)
          || cells[table->key_column][0] == '\0' || cells[column][0] == '\0')
        continue;

      g_autofree char *key = dup_key (mod, cells[table->key_column]);
      g_autofree char *id = rw_unciv_dup_key_id (key);
      g_autofree char *value = rw_unciv_escape_text (rw_csv_unguard (cells[column]));
      g_autofree char *current = dup_current (mod, language, key);
      const char *earlier = g_hash_table_lookup (seen, id);

      if (earlier != NULL && !g_str_equal (earlier, value))
        return rw_fail (error, RW_ERROR_INVALID, _ ("Row %u: an earlier row translates “%s” too."),
                        row + 1, key);
      if (earlier != NULL)
        continue;

      g_hash_table_insert (seen, g_steal_pointer (&id), g_strdup (value));
      if (current == NULL && rw_unciv_keys_find (rw_unciv_keys_get (mod), key) == NULL)
        rw_edit_note_file (edit, path,
                           _ ("The rules have no text “%s”, so its translation is stale."), key);
      if (g_strcmp0 (current, value) != 0)
        g_hash_table_insert (values, g_steal_pointer (&key), g_steal_pointer (&value));
    }

  *n_changed += g_hash_table_size (values);
  return g_hash_table_size (values) == 0
         || rw_unciv_set_translations (edit, language, values, error);
}

gboolean
rw_unciv_import_translation_table (RwEdit *edit, GBytes *csv, const RwEncoding *stated,
                                   guint *n_changed, GError **error)
{
  g_autofree char *text = rw_encoding_read (csv, stated, error);
  Table table;
  g_autoptr (GPtrArray) rows = text != NULL ? read_table (&table, text, error) : NULL;

  if (rows == NULL)
    return FALSE;

  GStrv headings = rows->pdata[table.header];
  g_autoptr (GHashTable) done = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint column = 0; headings[column] != NULL; column++)
    {
      g_autoptr (GError) unknown = NULL;
      g_autofree char *language =
          rw_unciv_find_language (rw_edit_get_mod (edit), headings[column], &unknown);
      g_autofree char *meant =
          language == NULL ? rw_unciv_suggest_language (headings[column]) : NULL;

      if (meant != NULL)
        return rw_fail (error, RW_ERROR_INVALID, "%s", unknown->message);
      if (language != NULL && !g_hash_table_add (done, g_strdup (language)))
        return rw_fail (error, RW_ERROR_INVALID, _ ("The table has two columns for “%s”."),
                        language);
      if (language != NULL && !import_column (edit, &table, column, language, n_changed, error))
        return FALSE;
      if (language == NULL && column != table.key_column && headings[column][0] != '\0')
        rw_edit_note_file (edit, RW_UNCIV_TRANSLATIONS,
                           _ ("The column “%s” is skipped, since the game has no such language."),
                           headings[column]);
    }

  return g_hash_table_size (done) > 0
         || rw_fail (error, RW_ERROR_INVALID,
                     _ ("No column has the English name of a language, such as “German”."));
}
