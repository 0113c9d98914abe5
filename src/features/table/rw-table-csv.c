/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "features/table/rw-table-csv.h"
#include "formats/rw-csv.h"
#include "io/rw-disk.h"
#include "util/rw-error.h"
#include "util/rw-limits.h"
#include "util/rw-words.h"
#include <glib/gi18n.h>
#include <string.h>

/* How far down the header may stand. */
#define MAX_TITLE_ROWS 100

static void
write_cell (GString *out, const RwColumn *column, RwEntity *entity)
{
  g_autofree char *plain = rw_column_dup_text (column, entity);
  g_autoptr (GString) text = g_string_new (plain);
  const RwField *field = column->field;
  double number;

  /* A spreadsheet would take 255,128,100 for one number. */
  if (field != NULL && field->item != NULL && field->item->numeric
      && plain[strspn (plain, "0123456789-.,")] == '\0')
    g_string_replace (text, ",", ", ", 0);

  gboolean is_number =
      field != NULL && (column->numeric || field->numeric) && rw_words_to_real (plain, &number);
  g_autofree char *cell = is_number ? g_strdup (plain) : rw_csv_guard (text->str);
  rw_csv_append_cell (out, cell);
}

char *
rw_table_write (const RwTable *table, GPtrArray *rows, GPtrArray *columns, char separator)
{
  g_autoptr (GPtrArray) all = g_ptr_array_new ();
  GString *out = g_string_new (NULL);

  for (guint i = 0; i < table->n_columns; i++)
    if (i == 0 || table->columns[i].field != NULL)
      g_ptr_array_add (all, &table->columns[i]);
  if (columns == NULL)
    columns = all;

  for (guint row = 0; row <= rows->len; row++)
    for (guint i = 0; i < columns->len; i++)
      {
        const RwColumn *column = g_ptr_array_index (columns, i);

        if (row == 0)
          rw_csv_append_cell (out, column->id);
        else
          write_cell (out, column, g_ptr_array_index (rows, row - 1));
        g_string_append_c (out, i + 1 < columns->len ? separator : '\n');
      }
  return g_string_free (out, FALSE);
}

static gboolean
is_blank (const char *cell)
{
  return cell[strspn (cell, " \t\r\n")] == '\0';
}

static gboolean
is_blank_row (GStrv cells)
{
  while (*cells != NULL && is_blank (*cells))
    cells++;
  return *cells == NULL;
}

/* How many columns @cells name, or 0 if the name's is not among them. */
static guint
score_header (const RwTable *table, GStrv cells)
{
  gboolean named = FALSE;
  guint score = 0;

  for (; *cells != NULL; cells++)
    {
      const RwColumn *column =
          is_blank (*cells) ? NULL : rw_table_find_column (table, *cells, NULL);

      score += column != NULL;
      named |= column == table->columns;
    }
  return named ? score : 0;
}

/* A file's rows, and which of them is the header. */
typedef struct
{
  GPtrArray *rows;
  guint header;
  guint score;
  char separator;
} Sheet;

static void
sheet_clear (Sheet *self)
{
  g_clear_pointer (&self->rows, g_ptr_array_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Sheet, sheet_clear)

/* The separator is the one under which some row names the most columns. */
static gboolean
find_header (Sheet *self, const RwTable *table, const char *text, const char *separators,
             GError **error)
{
  g_autoptr (GError) damage = NULL;

  for (const char *separator = separators; *separator != '\0'; separator++)
    {
      g_autoptr (GError) failure = NULL;
      g_autoptr (GPtrArray) rows = rw_csv_parse (text, *separator, &failure);

      if (g_error_matches (failure, RW_ERROR, RW_ERROR_LIMIT))
        return rw_fail (error, RW_ERROR_LIMIT, "%s", failure->message);
      if (damage == NULL)
        damage = g_steal_pointer (&failure);

      for (guint i = 0; rows != NULL && i < MIN (rows->len, MAX_TITLE_ROWS); i++)
        {
          guint score = score_header (table, g_ptr_array_index (rows, i));

          if (score > self->score)
            {
              sheet_clear (self);
              *self = (Sheet){
                .rows = g_ptr_array_ref (rows), .header = i, .score = score, .separator = *separator
              };
            }
          if (score > 1)
            break;
        }
    }

  if (self->rows != NULL)
    return TRUE;
  if (damage != NULL)
    return rw_fail (error, RW_ERROR_INVALID, "%s", damage->message);
  return rw_fail (
      error, RW_ERROR_INVALID,
      _ ("No row is a header with the column “%s”, which says whose values each row holds."),
      table->columns[0].id);
}

/* One import under way. @columns has NULL where the heading is blank or bad. */
typedef struct
{
  const RwTable *table;
  RwTableChanges *changes;
  GStrv headings;
  GPtrArray *columns;
  guint name_index;
  GHashTable *seen;
  char separator;
} Import;

/* A heading that is nearly a field's is a typo. Any other is the author's own, such as “Remarks”.
 */
static gboolean
is_like_a_field (const RwTable *table, const char *heading)
{
  RwNearest nearest;

  rw_nearest_init (&nearest, heading);
  for (guint i = 0; i < table->n_columns; i++)
    {
      rw_nearest_consider (&nearest, table->columns[i].id);
      rw_nearest_consider (&nearest, table->columns[i].label);
    }
  return nearest.best != NULL;
}

/* In a file that names no field at all, a strange heading is an error too. */
static void
read_header (Import *self, guint row, gboolean names_a_field)
{
  for (guint i = 0; self->headings[i] != NULL; i++)
    {
      g_autoptr (GError) error = NULL;
      const char *heading = self->headings[i];
      const RwColumn *column =
          is_blank (heading) ? NULL : rw_table_find_column (self->table, heading, &error);

      if (column != NULL && g_ptr_array_find (self->columns, column, NULL))
        g_set_error (&error, RW_ERROR, RW_ERROR_INVALID,
                     _ ("An earlier column holds the same field."));
      if (error != NULL && column == NULL && names_a_field
          && !is_like_a_field (self->table, heading))
        g_ptr_array_add (
            self->changes->notes,
            g_strdup_printf (_ ("The column “%s” is no field, and is left out."), heading));
      else if (error != NULL)
        {
          rw_table_changes_add_problem (self->changes, NULL, heading, row, error->message);
          column = NULL;
        }

      if (column == self->table->columns)
        self->name_index = i;
      g_ptr_array_add (self->columns, (gpointer) column);
    }
}

static RwEntity *
find_entity (Import *self, const char *name, guint row, GError **error)
{
  g_autofree char *trimmed = g_strstrip (g_strdup (name));
  RwMod *mod = self->table->mod;
  RwEntity *entity = *name != '\0' ? rw_mod_find (mod, self->table->kind, name, NULL) : NULL;

  if (entity == NULL && *trimmed == '\0')
    g_set_error (error, RW_ERROR, RW_ERROR_INVALID, _ ("The row has values, but no name."));
  else if (entity == NULL)
    entity = rw_mod_find (mod, self->table->kind, trimmed, error);
  if (entity == NULL)
    return NULL;

  guint earlier = GPOINTER_TO_UINT (g_hash_table_lookup (self->seen, entity));
  if (!rw_mod_can_edit (mod, entity) && !self->table->inherited)
    g_set_error (error, RW_ERROR, RW_ERROR_INVALID,
                 _ ("“%s” belongs to a base. Override it in this mod first."), trimmed);
  else if (earlier > 0)
    g_set_error (error, RW_ERROR, RW_ERROR_INVALID, _ ("“%s” already stands in row %u."), trimmed,
                 earlier);
  else
    {
      g_hash_table_insert (self->seen, entity, GUINT_TO_POINTER (row));
      return entity;
    }
  return NULL;
}

static void
read_cell (Import *self, RwEntity *entity, const RwColumn *column, guint row, const char *cell)
{
  g_autofree char *exported = rw_column_dup_text (column, entity);
  g_autoptr (GError) error = NULL;
  RwFieldType type = column->field->type;

  /* A spreadsheet drops the quotes that kept the spaces around a text. */
  if (g_str_equal (exported, cell) || g_str_equal (g_strstrip (exported), cell))
    return;

  if (type == RW_FIELD_TEXT)
    rw_csv_check_text (cell, exported, &error);
  else if (type == RW_FIELD_REAL || (column->field->numeric && strpbrk (cell, "eE") != NULL))
    rw_csv_check_number (cell, exported, self->separator, &error);

  if (error != NULL)
    rw_table_changes_add_problem (self->changes, entity, column->id, row, error->message);
  else
    rw_table_changes_set_text (self->changes, entity, column, row, cell);
}

static void
read_row (Import *self, GStrv cells, guint row)
{
  g_autoptr (GError) error = NULL;
  const char *name = self->name_index < g_strv_length (cells) ? cells[self->name_index] : "";
  RwEntity *entity = find_entity (self, rw_csv_unguard (name), row, &error);

  if (entity == NULL)
    {
      rw_table_changes_add_problem (self->changes, NULL, self->table->columns[0].id, row,
                                    error->message);
      return;
    }

  for (guint i = 0; cells[i] != NULL; i++)
    {
      gboolean headed = i < self->columns->len && !is_blank (self->headings[i]);
      const RwColumn *column = headed ? g_ptr_array_index (self->columns, i) : NULL;

      if (column != NULL && column->source == RW_COLUMN_FIELD)
        read_cell (self, entity, column, row, rw_csv_unguard (cells[i]));
      else if (!headed && !is_blank (cells[i]))
        g_ptr_array_add (
            self->changes->problems,
            g_strdup_printf (_ ("Row %u, column %u: “%s” has no heading. If a cell of this row "
                                "holds the separator, put that cell in quotes."),
                             row, i + 1, cells[i]));
    }
}

static RwTableChanges *
read_sheet (const RwTable *table, const Sheet *sheet)
{
  g_autoptr (GPtrArray) columns = g_ptr_array_new ();
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  Import import = {
    .table = table,
    .changes = rw_table_changes_new (),
    .headings = g_ptr_array_index (sheet->rows, sheet->header),
    .columns = columns,
    .seen = seen,
    .separator = sheet->separator,
  };

  read_header (&import, sheet->header + 1, sheet->score > 1);
  for (guint i = sheet->header + 1;
       i < sheet->rows->len && import.changes->problems->len < RW_MAX_FINDINGS; i++)
    if (!is_blank_row (g_ptr_array_index (sheet->rows, i)))
      read_row (&import, g_ptr_array_index (sheet->rows, i), i + 1);
  return import.changes;
}

RwTableChanges *
rw_table_import (const RwTable *table, GBytes *bytes, const RwEncoding *stated, GError **error)
{
  g_auto (Sheet) sheet = { 0 };
  g_autofree char *text = rw_encoding_read (bytes, stated, error);

  return text != NULL && find_header (&sheet, table, text, ",;\t|", error)
             ? read_sheet (table, &sheet)
             : NULL;
}

/* The first bytes of .xlsx and .ods, and those of .xls. */
static gboolean
is_workbook (const char *data, gsize size)
{
  return size >= 4
         && (memcmp (data, "PK\3\4", 4) == 0 || memcmp (data, "\xd0\xcf\x11\xe0", 4) == 0);
}

GBytes *
rw_table_read_file (const char *path, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GFileInputStream) stream = g_file_read (file, NULL, error);
  g_autofree char *buffer = g_malloc (RW_MAX_TEXT_BYTES + 1);
  gsize length = 0;

  if (stream == NULL
      || !g_input_stream_read_all (G_INPUT_STREAM (stream), buffer, RW_MAX_TEXT_BYTES + 1, &length,
                                   NULL, error))
    return NULL;
  if (is_workbook (buffer, length))
    {
      g_set_error (error, RW_ERROR, RW_ERROR_INVALID,
                   _ ("This is a spreadsheet’s own format. Save it as CSV first."));
      return NULL;
    }
  if (!rw_check_file_size (path, length, RW_MAX_TEXT_BYTES, error))
    return NULL;
  return g_bytes_new_take (g_realloc (g_steal_pointer (&buffer), length), length);
}

RwTableChanges *
rw_table_paste (const RwTable *table, const char *text, GPtrArray *rows, guint n_selected,
                GPtrArray *columns, GError **error)
{
  g_auto (Sheet) sheet = { 0 };

  if (find_header (&sheet, table, text, "\t,;", NULL) && sheet.score > 1)
    return read_sheet (table, &sheet);

  g_autoptr (GPtrArray) lines = rw_csv_parse (text, '\t', error);
  if (lines == NULL)
    return NULL;

  g_autoptr (RwTableChanges) changes = rw_table_changes_new ();
  for (guint row = 0; row < (lines->len == 1 ? MAX (n_selected, 1) : lines->len); row++)
    {
      GStrv cells = g_ptr_array_index (lines, row % lines->len);

      if (row >= rows->len || g_strv_length (cells) > columns->len)
        {
          g_set_error (error, RW_ERROR, RW_ERROR_REFUSED,
                       _ ("The pasted cells reach past the edge of the table."));
          return NULL;
        }
      for (guint i = 0; cells[i] != NULL; i++)
        {
          const RwColumn *column = g_ptr_array_index (columns, i);

          if (column->field != NULL || columns->len == 1 || (i == 0 && cells[1] == NULL))
            rw_table_changes_set_text (changes, g_ptr_array_index (rows, row), column, 0,
                                       rw_csv_unguard (cells[i]));
        }
    }
  return g_steal_pointer (&changes);
}
