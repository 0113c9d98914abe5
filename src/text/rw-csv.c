/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "text/rw-csv.h"
#include "base/rw-error.h"
#include "io/rw-encoding.h"
#include "text/rw-words.h"
#include <glib/gi18n.h>
#include <string.h>

/* A spreadsheet has this many, and may save them all. */
#define MAX_ROWS 1048576
#define MARK "\ufeff"

GString *
rw_csv_decode (GBytes *bytes)
{
  RwEncoding encoding = rw_encoding_detect (bytes);
  GString *text =
      rw_encoding_decode (rw_encoding_is_unicode (encoding) ? encoding : RW_ENCODING_CP1252, bytes);

  /* A program that took the mark for text adds a second one, and DOS ends a file with Ctrl-Z. */
  if (strncmp (text->str, MARK, strlen (MARK)) == 0)
    g_string_erase (text, 0, strlen (MARK));
  if (text->len > 0 && text->str[text->len - 1] == '\x1a')
    g_string_truncate (text, text->len - 1);
  return text;
}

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
      if (strcspn (p, ends) == 0)
        return p;
    }

  /* Quotes that do not enclose the whole cell are part of its text. */
  g_string_truncate (cell, 0);
  g_string_append_len (cell, start, (gssize) strcspn (start, ends));
  return start + cell->len;
}

/* (transfer full): @n_cells strings that follow each other in @cells, as a GStrv in one block. A
 * block for each cell would take forty times the size of a file of commas. */
static gpointer
pack_row (const GString *cells, gsize n_cells)
{
  char **row = g_malloc ((n_cells + 1) * sizeof *row + cells->len);
  char *text = memcpy (row + n_cells + 1, cells->str, cells->len);

  for (gsize i = 0; i < n_cells; i++, text += strlen (text) + 1)
    row[i] = text;
  row[n_cells] = NULL;
  return row;
}

GPtrArray *
rw_csv_parse (const char *text, char separator, GError **error)
{
  g_autoptr (GPtrArray) rows = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GString) cell = g_string_new (NULL);
  g_autoptr (GString) cells = g_string_new (NULL);

  for (const char *p = text; *p != '\0';)
    {
      guint column = 1;

      if (rows->len == MAX_ROWS)
        {
          g_set_error (error, RW_ERROR, RW_ERROR_LIMIT,
                       _ ("The table has more than the limit of %d rows."), MAX_ROWS);
          return NULL;
        }

      for (g_string_truncate (cells, 0);; column++, p++)
        {
          p = read_cell (p, separator, cell);
          if (p == NULL)
            {
              g_set_error (
                  error, RW_ERROR, RW_ERROR_INVALID,
                  _ ("Row %u, column %u: A quotation mark opens here and is never closed."),
                  rows->len + 1, column);
              return NULL;
            }
          g_string_append_len (cells, cell->str, (gssize) cell->len + 1);
          if (*p != separator)
            break;
        }

      g_ptr_array_add (rows, pack_row (cells, column));
      p += *p == '\r';
      p += *p == '\n';
    }
  return g_steal_pointer (&rows);
}

void
rw_csv_append_cell (GString *out, const char *cell)
{
  gboolean quoted =
      strpbrk (cell, ",;\t\"\r\n") != NULL || *cell == ' ' || g_str_has_suffix (cell, " ");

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

/* Whether @text is digits in groups of three, with @mark between them and perhaps a fraction. */
static gboolean
is_grouped (const char *text, char mark)
{
  const char *p = text + strspn (text, "+-%^");
  gsize n_digits = strspn (p, "0123456789");

  if (n_digits < 1 || n_digits > 3 || *p == '0' || p[n_digits] != mark)
    return FALSE;
  for (p += n_digits; *p == mark; p += 4)
    if (strspn (p + 1, "0123456789") != 3)
      return FALSE;
  return TRUE;
}

static void
drop_zero_fraction (GString *text)
{
  const char *point = strchr (text->str, '.');
  gsize n_zeros = point != NULL ? strspn (point + 1, "0") : 0;

  if (n_zeros > 0 && point > text->str && (point[n_zeros + 1] == '\0' || point[n_zeros + 1] == '%'))
    g_string_erase (text, point - text->str, (gssize) n_zeros + 1);
}

char *
rw_csv_read_number (const char *cell, gboolean whole, GError **error)
{
  g_autoptr (GString) text = g_string_new (cell);
  char buffer[G_ASCII_DTOSTR_BUF_SIZE];
  double number;

  g_string_replace (text, "\u2212", "-", 0);
  g_string_replace (text, "\u00a0", " ", 0);
  g_string_replace (text, "\u202f", " ", 0);
  g_string_truncate (text, strlen (g_strstrip (text->str)));
  g_string_replace (text, " %", "%", 0);
  if (text->str[strspn (text->str, "0123456789+-%^.,' eE")] != '\0'
      || strpbrk (cell, "0123456789") == NULL)
    return g_strdup (cell);

  for (const char *p = " ',."; *p != '\0'; p++)
    {
      const char mark[] = { *p, '\0' };

      if (!is_grouped (text->str, *p))
        continue;

      const char *first = strchr (text->str, *p);
      if (strchr (",.", *p) == NULL || strpbrk (first + 1, ",.") != NULL)
        g_string_replace (text, mark, "", 0);
      else if (whole)
        {
          g_set_error (error, RW_ERROR, RW_ERROR_INVALID,
                       _ ("In “%s”, the “%s” could mark thousands or a fraction. Write the whole "
                          "number without it."),
                       cell, mark);
          return NULL;
        }
      break;
    }

  g_string_replace (text, ",", ".", 0);
  drop_zero_fraction (text);
  if (strpbrk (text->str, "eE") != NULL && rw_words_to_real (text->str, &number))
    return g_strdup (rw_words_from_real (buffer, number));
  return g_strdup (text->str);
}
