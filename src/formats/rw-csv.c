/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/rw-csv.h"
#include "util/rw-error.h"
#include <glib/gi18n.h>
#include <string.h>

/* A spreadsheet has this many, and may save them all. */
#define MAX_ROWS 1048576
#define MAX_COLUMNS 16384
/* In the rows that are not blank. */
#define MAX_CELLS 10000000
#define MARK "\ufeff"
#define END_OF_FILE "\x1a"

/* Reads from after an opening quote. Returns what follows the closing one, or NULL. */
static const char *
read_quoted (const char *p, GString *cell)
{
  for (; *p != '\0'; p++)
    {
      if (*p == '"' && *++p != '"')
        return p;
      g_string_append_c (cell, *p);
    }
  return NULL;
}

/* People type a space after a comma, and text from a web page brings no-break spaces. */
static void
append_trimmed (GString *cell, const char *start, const char *end)
{
  while (start < end && g_unichar_isspace (g_utf8_get_char (start)))
    start = g_utf8_next_char (start);
  while (start < end && g_unichar_isspace (g_utf8_get_char (g_utf8_prev_char (end))))
    end = g_utf8_prev_char (end);
  g_string_append_len (cell, start, end - start);
}

/* Returns the separator or line end after the cell, or NULL if its quote is never closed. */
static const char *
read_cell (const char *start, char separator, GString *cell)
{
  const char ends[] = { separator, '\r', '\n', '\0' };
  const char *p = start + strspn (start, " ");

  g_string_truncate (cell, 0);
  if (*p == '"')
    {
      p = read_quoted (p + 1, cell);
      if (p == NULL)
        return NULL;

      p += strspn (p, " ");
      p += g_str_equal (p, END_OF_FILE);
      if (strcspn (p, ends) == 0)
        return p;
    }

  /* Quotes that do not enclose the whole cell are part of its text. */
  p = start + strcspn (start, ends);
  append_trimmed (g_string_truncate (cell, 0), start,
                  p - (*p == '\0' && p > start && p[-1] == *END_OF_FILE));
  return p;
}

/* (transfer full): @n_cells strings that follow each other in @cells, as a GStrv in one block. A
 * block for each cell would take forty times the size of a file of commas. */
static gpointer
pack_row (const GString *cells, gsize n_cells)
{
  char **row = g_rc_box_alloc ((n_cells + 1) * sizeof *row + cells->len);
  char *text = memcpy (row + n_cells + 1, cells->str, cells->len);

  for (gsize i = 0; i < n_cells; i++, text += strlen (text) + 1)
    row[i] = text;
  row[n_cells] = NULL;
  return row;
}

/* Reads the cells of row number @row into @cells, and leaves @text at the end of its line. */
static gboolean
read_row (const char **text, char separator, guint row, GString *cells, guint *n_cells,
          GError **error)
{
  g_autoptr (GString) cell = g_string_new (NULL);

  if (row > MAX_ROWS)
    return rw_fail (error, RW_ERROR_LIMIT, _ ("The table has more than the limit of %d rows."),
                    MAX_ROWS);

  for (*n_cells = 1; *n_cells <= MAX_COLUMNS; ++*n_cells, ++*text)
    {
      *text = read_cell (*text, separator, cell);
      if (*text == NULL)
        return rw_fail (error, RW_ERROR_INVALID,
                        _ ("Row %u, column %u: A quotation mark opens here and is never closed."),
                        row, *n_cells);

      g_string_append_len (cells, cell->str, (gssize) cell->len + 1);
      if (**text != separator)
        return TRUE;
    }
  return rw_fail (error, RW_ERROR_LIMIT, _ ("Row %u has more than the limit of %d columns."), row,
                  MAX_COLUMNS);
}

GPtrArray *
rw_csv_parse (const char *text, char separator, GError **error)
{
  g_autoptr (GPtrArray) rows = g_ptr_array_new_with_free_func (g_rc_box_release);
  g_autoptr (GString) cells = g_string_new (NULL);
  guint blank_width = 0;
  gsize n_cells = 0;

  /* A program that took the byte-order mark for text has added a second one. */
  if (strncmp (text, MARK, strlen (MARK)) == 0)
    text += strlen (MARK);

  for (const char *p = text; *p != '\0' && !g_str_equal (p, END_OF_FILE);)
    {
      guint column;

      if (!read_row (&p, separator, rows->len + 1, g_string_truncate (cells, 0), &column, error))
        return NULL;

      /* The blank rows that a spreadsheet saves after the last one all share their memory. */
      gboolean is_blank = cells->len == column;
      if (is_blank && column == blank_width)
        g_ptr_array_add (rows, g_rc_box_acquire (g_ptr_array_index (rows, rows->len - 1)));
      else if ((n_cells += column) <= MAX_CELLS)
        g_ptr_array_add (rows, pack_row (cells, column));
      else
        {
          g_set_error (error, RW_ERROR, RW_ERROR_LIMIT,
                       _ ("The table has more than the limit of %d cells."), MAX_CELLS);
          return NULL;
        }
      blank_width = is_blank ? column : 0;
      p += *p == '\r';
      p += *p == '\n';
    }
  return g_steal_pointer (&rows);
}

void
rw_csv_append_cell (GString *out, const char *cell)
{
  gboolean quoted =
      *cell != '\0'
      && (strpbrk (cell, ",;\t\"\r\n" END_OF_FILE) != NULL
          || g_unichar_isspace (g_utf8_get_char (cell))
          || g_unichar_isspace (g_utf8_get_char (g_utf8_prev_char (cell + strlen (cell)))));

  if (quoted)
    g_string_append_c (out, '"');
  for (const char *p = cell; *p != '\0'; p++)
    {
      if (*p == '"')
        g_string_append_c (out, '"');
      g_string_append_c (out, *p);
    }
  if (quoted)
    g_string_append_c (out, '"');
}

/* Apostrophes are passed over, so that text which only looks guarded comes back whole. */
static gboolean
needs_guard (const char *text)
{
  char first = text[strspn (text, "'")];

  return first != '\0' && strchr ("=+-@\t\r", first) != NULL;
}

char *
rw_csv_guard (const char *text)
{
  return g_strconcat (needs_guard (text) ? "'" : "", text, NULL);
}

const char *
rw_csv_unguard (const char *cell)
{
  return *cell == '\'' && needs_guard (cell) ? cell + 1 : cell;
}
