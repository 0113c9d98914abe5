/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/fpge/rules/rw-fpge-recover.h"

#include "games/fpge/maps/rw-fpge-hex.h"
#include "util/rw-words.h"

#include <glib/gi18n.h>

#define N_LEADING_NUMBERS 4
#define N_PATTERN_COLUMNS 3

/* A row's words while they are assigned to columns. */
typedef struct
{
  RwFpgeRecovery *result;
  const char *columns[RW_FPGE_N_COLUMNS];
  guint filter;
} Reading;

void
rw_fpge_recovery_clear (RwFpgeRecovery *self)
{
  g_clear_pointer (&self->line, g_free);
  g_clear_pointer (&self->reason, g_free);
}

/* Web pages and word processors put no-break and other wide spaces between the values. */
static GStrv
split_words (const char *text)
{
  g_autoptr (GStrvBuilder) words = g_strv_builder_new ();
  const char *start = text;

  for (const char *p = text;; p = g_utf8_next_char (p))
    {
      if (*p != '\0' && !g_unichar_isspace (g_utf8_get_char (p)))
        continue;

      g_autofree char *word = g_strndup (start, (gsize) (p - start));
      if (*word != '\0')
        g_strv_builder_add (words, word);
      if (*p == '\0')
        return g_strv_builder_end (words);
      start = g_utf8_next_char (p);
    }
}

gboolean
rw_fpge_row_lacks_tabs (const RwFpgeRow *row)
{
  const char *first = row->fields[RW_FPGE_COLUMN_ID].text;

  if (row->n_fields > 1 && strpbrk (first, " ,;") == NULL)
    return FALSE;

  g_auto (GStrv) words = split_words (first);
  if (row->n_fields == 1)
    return words[0] != NULL;
  return g_ascii_isdigit (*first) && (g_strv_length (words) > 1 || strpbrk (first, ",;") != NULL);
}

/* Lowers the certainty of the result to @certainty. Only the reasons for the lowest are kept. */
G_GNUC_PRINTF (3, 4)
static void
note_doubt (Reading *reading, RwFpgeCertainty certainty, const char *format, ...)
{
  RwFpgeRecovery *result = reading->result;
  va_list arguments;

  if (certainty < result->certainty)
    return;

  va_start (arguments, format);
  g_autofree char *reason = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  g_autofree char *earlier = g_steal_pointer (&result->reason);
  result->reason = certainty == result->certainty ? g_strjoin (" ", earlier, reason, NULL)
                                                  : g_steal_pointer (&reason);
  result->certainty = certainty;
}

static gboolean
is_number (RwFpgeColumn column, const char *word)
{
  int number;

  return word != NULL && rw_fpge_read_number (column, word, &number);
}

static int
number_of (RwFpgeColumn column, const char *word)
{
  int number = 0;

  if (word != NULL)
    rw_fpge_read_number (column, word, &number);
  return number;
}

static void
place_lone_number (Reading *reading, const char *word)
{
  int number = number_of (RW_FPGE_COLUMN_DEFAULT_GROUP, word);
  gboolean several = rw_fpge_filter_has_several (reading->filter);
  gboolean in_filter = rw_fpge_filter_has (reading->filter, number);
  gboolean random = number >= 1 && number <= RW_FPGE_N_RANDOM_GROUPS;

  reading
      ->columns[random && !in_filter ? RW_FPGE_COLUMN_RANDOM_GROUP : RW_FPGE_COLUMN_DEFAULT_GROUP] =
      word;

  if (random && !in_filter)
    note_doubt (reading, RW_FPGE_PRESUMED, _ ("The last number, %d, is taken as the random group."),
                number);
  else if (random && several)
    note_doubt (reading, RW_FPGE_PRESUMED,
                _ ("The last number, %d, is taken as the default group."), number);
  else if (random)
    {
      note_doubt (reading, RW_FPGE_AMBIGUOUS,
                  _ ("The last number, %d, could be the default group or the random group."),
                  number);
      reading->result->doubtful |= 1 << RW_FPGE_COLUMN_DEFAULT_GROUP;
    }
  else if (number < 0 || (several && !in_filter))
    note_doubt (reading, RW_FPGE_IMPOSSIBLE,
                _ ("The last number, %d, is neither a group of the filter nor a random group."),
                number);
}

/* The patterns go to the columns that FPGE would look at. */
static void
place_patterns (Reading *reading, char **patterns, guint n_patterns)
{
  const char *labels[N_PATTERN_COLUMNS] = { _ ("Mask"), _ ("Road"), _ ("River") };
  RwFpgeGroup group = rw_fpge_primary_group (
      reading->filter,
      number_of (RW_FPGE_COLUMN_DEFAULT_GROUP, reading->columns[RW_FPGE_COLUMN_DEFAULT_GROUP]));
  g_autoptr (GString) names = g_string_new (NULL);
  RwFpgeColumn open[N_PATTERN_COLUMNS];
  guint n_open = 0;

  for (RwFpgeColumn column = RW_FPGE_COLUMN_MASK; column <= RW_FPGE_COLUMN_RIVER; column++)
    if (rw_fpge_looks_at (column, reading->filter, group))
      {
        rw_words_append_item (names, labels[column - RW_FPGE_COLUMN_MASK]);
        open[n_open++] = column;
      }

  if (n_patterns > n_open)
    {
      note_doubt (reading, RW_FPGE_IMPOSSIBLE,
                  _ ("FPGE reads no column of such a tile that could hold “%s”."),
                  patterns[n_open]);
      return;
    }

  for (guint i = 0; i < n_patterns; i++)
    reading->columns[open[n_open - n_patterns + i]] = patterns[i];

  if (n_patterns == 0 || n_patterns == n_open)
    return;

  if (n_patterns == n_open - 1 && open[0] == RW_FPGE_COLUMN_MASK)
    note_doubt (reading, RW_FPGE_PRESUMED, _ ("The mask is taken to be empty."));
  else
    {
      note_doubt (reading, RW_FPGE_AMBIGUOUS, _ ("“%s” could belong to any of these columns: %s."),
                  patterns[0], names->str);
      reading->result->doubtful |=
          1 << RW_FPGE_COLUMN_MASK | 1 << RW_FPGE_COLUMN_ROAD | 1 << RW_FPGE_COLUMN_RIVER;
    }
}

static void
place_words (Reading *reading, char **words)
{
  guint n_patterns = 0;
  guint n_numbers = 0;

  for (RwFpgeColumn column = 0; column < N_LEADING_NUMBERS; column++)
    {
      if (!is_number (column, words[column]))
        {
          note_doubt (reading, RW_FPGE_IMPOSSIBLE,
                      _ ("A row starts with four numbers: ID, terrain type, filter and name."));
          return;
        }
      reading->columns[column] = words[column];
    }
  reading->filter = (guint) number_of (RW_FPGE_COLUMN_FILTER, words[RW_FPGE_COLUMN_FILTER]);

  char **patterns = words + N_LEADING_NUMBERS;
  while (n_patterns < N_PATTERN_COLUMNS && patterns[n_patterns] != NULL
         && rw_fpge_mask_parse (patterns[n_patterns]) != RW_FPGE_NO_MASK)
    n_patterns++;

  char **numbers = patterns + n_patterns;
  if (*numbers != NULL && strlen (*numbers) == 1 && strchr ("ORor", **numbers) != NULL)
    reading->columns[RW_FPGE_COLUMN_FLAG] = *numbers++;

  while (n_numbers < 2 && is_number (RW_FPGE_COLUMN_DEFAULT_GROUP, numbers[n_numbers]))
    n_numbers++;

  if (numbers[n_numbers] != NULL)
    {
      note_doubt (reading, RW_FPGE_IMPOSSIBLE, _ ("“%s” fits no column at its place."),
                  numbers[n_numbers]);
      return;
    }

  /* The numbers come first, since they decide the primary group. */
  if (n_numbers == 1)
    place_lone_number (reading, numbers[0]);
  else if (n_numbers == 2)
    {
      reading->columns[RW_FPGE_COLUMN_DEFAULT_GROUP] = numbers[0];
      reading->columns[RW_FPGE_COLUMN_RANDOM_GROUP] = numbers[1];
    }
  place_patterns (reading, patterns, n_patterns);
}

/* A spreadsheet keeps the empty cells, so nothing has to be worked out. */
static void
place_cells (Reading *reading, char **cells)
{
  for (guint i = 0; cells[i] != NULL; i++)
    {
      const char *cell = g_strstrip (g_strdelimit (cells[i], "\"", ' '));

      if (i < RW_FPGE_N_COLUMNS)
        reading->columns[i] = cell;
      else if (*cell != '\0' && reading->result->certainty == RW_FPGE_CERTAIN)
        note_doubt (reading, RW_FPGE_IMPOSSIBLE, _ ("It has more than ten values."));
    }

  if (!is_number (RW_FPGE_COLUMN_ID, reading->columns[RW_FPGE_COLUMN_ID]))
    note_doubt (reading, RW_FPGE_IMPOSSIBLE, _ ("A row starts with a tile’s ID."));
}

static char *
join_columns (const Reading *reading, const char *comment)
{
  GString *line = g_string_new (NULL);

  for (int i = 0; i < RW_FPGE_N_COLUMNS; i++)
    g_string_append_printf (line, "%s%s", i > 0 ? "\t" : "",
                            reading->columns[i] != NULL ? reading->columns[i] : "");

  /* A TAB before the comment would make an eleventh field. */
  if (*comment != '\0' && line->str[line->len - 1] != '\t')
    g_string_append_c (line, ' ');
  g_string_append (line, comment);

  return g_string_free (line, FALSE);
}

void
rw_fpge_recover (RwFpgeRecovery *self, const char *line)
{
  const char *comment = line + strcspn (line, "#");
  g_autofree char *code = g_strndup (line, (gsize) (comment - line));
  gboolean has_cells = strpbrk (code, ",;") != NULL;
  g_auto (GStrv) parts = has_cells ? g_strsplit_set (code, ",;\t", -1) : split_words (code);
  Reading reading = { .result = self };

  *self = (RwFpgeRecovery){ .certainty = RW_FPGE_CERTAIN };
  if (has_cells)
    place_cells (&reading, parts);
  else
    place_words (&reading, parts);

  if (self->certainty != RW_FPGE_IMPOSSIBLE)
    self->line = join_columns (&reading, comment);
}
