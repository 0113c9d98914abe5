/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Reads tiles.txt line by line, and reports each line that FPGE would skip or misread. */

#include "games/fpge/maps/rw-fpge-hex.h"
#include "games/fpge/rules/rw-fpge-recover.h"
#include "games/fpge/rules/rw-fpge-text.h"
#include "model/rw-reader.h"

#include "syntax/rw-line.h"
#include <glib/gi18n.h>

/* The line that is being read. */
typedef struct
{
  RwReader *reader;
  const RwKind *kind;
  gsize start;
  gsize end;
  const char *text;
  RwFpgeRow row;
} Line;

gboolean
rw_fpge_entity_split_row (RwEntity *entity, RwFpgeRow *row)
{
  const RwFpgeLine *line = rw_entity_get_syntax (entity);

  rw_fpge_row_split (row, line->text, strlen (line->text));
  return !line->ambiguous;
}

/* To FPGE only LF ends a line. A lone CR does so here, so that such a file can be shown and
 * repaired, unless a TAB follows it: then it came with a pasted value. */
gsize
rw_fpge_find_line_end (RwDocument *document, gsize start, gsize *next)
{
  const char *text = rw_document_get_text (document);
  gsize end = start;

  for (;;)
    {
      end = rw_line_find_end (text, end);
      *next = end + strspn (text + end, "\r");
      if (text[*next] != '\t')
        break;
      end = *next;
    }

  if (text[*next] == '\n')
    (*next)++;
  return end;
}

static RwValue *
read_value (RwFpgeColumn column, const RwFpgeField *field)
{
  g_autofree char *upper = g_ascii_strup (field->text, -1);

  if (rw_fpge_column_is_number (column) && field->is_number)
    return rw_value_new_integer (field->number);
  if (column == RW_FPGE_COLUMN_FLAG
          ? g_str_equal (upper, "O") || g_str_equal (upper, "R")
          : !rw_fpge_column_is_number (column) && rw_fpge_mask_parse (upper) != RW_FPGE_NO_MASK)
    return rw_value_new_text (upper, -1);
  return rw_value_new_invalid (field->text, -1);
}

/* @row was split from the line itself, or from its recovery. The columns in @left_out stay
 * absent. */
static RwValue *
read_record (const Line *line, const RwFpgeRow *row, guint left_out)
{
  RwValue *record =
      rw_value_at (rw_value_new_container (line->kind->record), line->start, line->end);

  for (RwFpgeColumn column = 0; column < RW_FPGE_N_COLUMNS; column++)
    {
      const RwFpgeField *field = &row->fields[column];

      /* A space before a comment lands in the last field, and does no harm in these three. */
      if (!rw_fpge_row_has (row, column)
          || (rw_fpge_row_is_blank (row, column) && column >= RW_FPGE_COLUMN_FLAG)
          || left_out & 1 << column)
        continue;

      RwValue *value = read_value (column, field);
      if (row == &line->row)
        rw_value_at (value, line->start + field->start, line->start + field->end);
      else
        rw_value_at (value, line->start, line->end);
      rw_value_set_member (record, record->field->fields[column], value);
    }

  return record;
}

static void
add_record (const Line *line, RwValue *record, const char *text, gboolean ambiguous)
{
  gsize size = strlen (text) + 1;
  RwFpgeLine *syntax = g_malloc (sizeof *syntax + size);

  syntax->ambiguous = ambiguous;
  memcpy (syntax->text, text, size);

  rw_reader_add (line->reader, line->kind, record, NULL);
  rw_reader_attach (line->reader, syntax, g_free);
}

static void
check_lengths (const Line *line, const RwValue *record)
{
  const RwFpgeRow *row = &line->row;

  if (row->n_bytes > RW_FPGE_MAX_LINE_BYTES)
    rw_reader_report (line->reader, RW_SEVERITY_ERROR, "too-long", line->start, record, NULL,
                      _ ("This line is longer than %d bytes, counting its comment. FPGE would "
                         "write past its buffer and may crash; shorten the line."),
                      RW_FPGE_MAX_LINE_BYTES);
  else if (row->longest_field > RW_FPGE_MAX_FIELD_BYTES)
    rw_reader_report (line->reader, RW_SEVERITY_ERROR, "too-long", line->start, record, NULL,
                      _ ("A field of this line is longer than %d bytes. FPGE would write past its "
                         "buffer and may crash; shorten the field."),
                      RW_FPGE_MAX_FIELD_BYTES);
  else if (row->n_fields > RW_FPGE_MAX_FIELDS)
    rw_reader_report (line->reader, RW_SEVERITY_ERROR, "too-long", line->start, record, NULL,
                      _ ("This line has more than %d fields. FPGE would write past its buffer and "
                         "may crash; remove the extra TABs."),
                      RW_FPGE_MAX_FIELDS);
}

static void
check_extra_fields (const Line *line, const RwValue *record)
{
  const RwFpgeRow *row = &line->row;
  gsize end = row->fields[RW_FPGE_COLUMN_RANDOM_GROUP].end;
  gboolean loses_group = rw_value_get (record, "random-group") != NULL;
  const char *message =
      loses_group ? _ ("This row has more than ten fields, so FPGE would not read its random "
                       "group. Even a TAB before a comment counts.")
      : row->has_extra_text ? _ ("This row has more than ten fields. FPGE would ignore the others, "
                                 "and any random group.")
                            : _ ("This row has more than ten fields, so FPGE would not read a "
                                 "random group in it. Even a TAB before a comment counts.");
  RwFinding *finding = rw_reader_report (
      line->reader, loses_group || row->has_extra_text ? RW_SEVERITY_ERROR : RW_SEVERITY_WARNING,
      "extra-fields", line->start + end, record, NULL, "%s", message);

  if (row->has_extra_text)
    rw_finding_set_splice_fix (finding, RW_FIX_SUGGESTED, _ ("Make the Rest a Comment"), 1, "# ");
  else
    rw_finding_set_splice_fix (finding, RW_FIX_SAFE, _ ("Remove the Extra TABs"),
                               row->code_end - end, "");
}

static void
check_dropped (const Line *line, const RwValue *record)
{
  const RwFpgeRow *row = &line->row;
  gboolean raw = row->dropped >= RW_RAW_BYTE_BASE;
  g_autofree char *name = raw ? g_strdup_printf ("0x%02X", row->dropped - RW_RAW_BYTE_BASE)
                              : g_strdup_printf ("U+%04X", row->dropped);
  RwFinding *finding = rw_reader_report (
      line->reader, RW_SEVERITY_WARNING, "dropped-character", line->start + row->dropped_at, record,
      NULL, _ ("FPGE would drop the character %s here, and read on as if it were not there."),
      name);

  char typed[8] = "";
  gsize length = (gsize) g_unichar_to_utf8 (row->dropped, typed);
  g_autofree char *plain = g_utf8_normalize (typed, -1, G_NORMALIZE_ALL_COMPOSE);
  gboolean invisible = !raw && !g_unichar_isgraph (row->dropped);

  /* A full-width letter or digit from an Asian keyboard was meant as the plain one. Other visible
   * characters, such as a raised or circled digit, may mean something else. */
  if (g_unichar_iswide (row->dropped) && g_ascii_isalnum (plain[0]) && plain[1] == '\0')
    rw_finding_set_splice_fix (finding, RW_FIX_SAFE, _ ("Use the Plain Character"), length, plain);
  else
    rw_finding_set_splice_fix (finding, invisible ? RW_FIX_SAFE : RW_FIX_SUGGESTED,
                               _ ("Remove the Character"), length, "");
}

static void
set_comment_fix (RwFinding *finding)
{
  rw_finding_set_splice_fix (finding, RW_FIX_SUGGESTED, _ ("Make It a Comment"), 0, "# ");
}

static void
read_row_without_tabs (const Line *line)
{
  const char *effect =
      line->row.n_fields == 1
          ? _ ("This line has no TABs, so FPGE would skip it without a message.")
          : _ ("This line lacks TABs between its values, so FPGE would misread it.");
  g_auto (RwFpgeRecovery) recovery = { 0 };
  RwFpgeRow row;

  rw_fpge_recover (&recovery, line->text);
  g_autofree char *message = g_strjoin (" ", effect, recovery.reason, NULL);

  if (recovery.line == NULL)
    {
      set_comment_fix (rw_reader_report (line->reader, RW_SEVERITY_ERROR, "no-tabs", line->start,
                                         NULL, NULL, "%s", message));
      return;
    }

  rw_fpge_row_split (&row, recovery.line, strlen (recovery.line));

  gboolean ambiguous = recovery.certainty == RW_FPGE_AMBIGUOUS;
  RwValue *record = read_record (line, &row, recovery.doubtful);
  RwFinding *finding =
      rw_reader_report (line->reader, RW_SEVERITY_ERROR, ambiguous ? "ambiguous-row" : "no-tabs",
                        line->start, record, NULL, "%s", message);
  const char *label = !ambiguous ? _ ("Restore the TABs")
                      : recovery.doubtful & 1 << RW_FPGE_COLUMN_MASK
                          ? (rw_fpge_row_has (&row, RW_FPGE_COLUMN_RIVER) ? _ ("Read It as River")
                                                                          : _ ("Read It as Road"))
                          : _ ("Read It as Default Group");

  rw_finding_set_splice_fix (finding, ambiguous ? RW_FIX_SUGGESTED : RW_FIX_SAFE, label,
                             line->end - line->start, recovery.line);
  add_record (line, record, recovery.line, ambiguous);
}

static gboolean
is_blank (const RwFpgeRow *row)
{
  for (RwFpgeColumn column = 0; column < RW_FPGE_N_COLUMNS; column++)
    for (const char *p = row->fields[column].text; *p != '\0'; p = g_utf8_next_char (p))
      if (!g_unichar_isspace (g_utf8_get_char (p)))
        return FALSE;

  return !row->has_extra_text;
}

/* Spreadsheets put quotes around some cells, or all. */
static void
report_quotes (const Line *line)
{
  RwFinding *finding =
      rw_reader_report (line->reader, RW_SEVERITY_ERROR, "bad-id", line->start, NULL, NULL,
                        _ ("This line starts with a quotation mark. FPGE knows no quoting, and "
                           "would skip the line without a message."));
  g_autoptr (GString) plain = g_string_new (line->text);
  gsize code_length = strcspn (line->text, "#");
  guint n_quotes = g_string_replace (plain, "\"", "", 0);

  /* A lone quote switches the row off, and quotes in a comment are the author's own. */
  gboolean is_spreadsheet =
      n_quotes % 2 == 0
      && (line->text[code_length] == '\0' || (code_length > 0 && line->text[code_length - 1] == '"')
          || strchr (line->text + code_length, '"') == NULL);

  rw_finding_set_splice_fix (finding, is_spreadsheet ? RW_FIX_SAFE : RW_FIX_SUGGESTED,
                             _ ("Remove the Quotes"), line->end - line->start, plain->str);
}

static void
read_row (const Line *line)
{
  const RwFpgeRow *row = &line->row;
  RwValue *record = NULL;
  const RwFpgeField *id = &row->fields[RW_FPGE_COLUMN_ID];

  if (id->is_number || id->number != 0)
    record = read_record (line, row, 0);
  else if (!is_blank (row) && *id->text == '\0')
    set_comment_fix (rw_reader_report (
        line->reader, RW_SEVERITY_ERROR, "bad-id", line->start, NULL, NULL,
        _ ("This line has no ID before its first TAB, so FPGE would skip it without a message.")));
  else if (!is_blank (row))
    set_comment_fix (rw_reader_report (
        line->reader, RW_SEVERITY_ERROR, "bad-id", line->start, NULL, NULL,
        _ ("“%s” is not a tile’s ID, so FPGE would skip this line without a message."), id->text));

  check_lengths (line, record);
  if (row->dropped != 0)
    check_dropped (line, record);
  if (record != NULL && row->n_fields > RW_FPGE_N_COLUMNS)
    check_extra_fields (line, record);
  if (record != NULL)
    add_record (line, record, line->text, FALSE);
}

static void
report_bare_cr (RwReader *reader, gsize start, gsize end, gboolean last)
{
  RwFinding *finding = rw_reader_report (
      reader, RW_SEVERITY_ERROR, "bare-cr", start, NULL, NULL, "%s",
      last ? _ (
          "The file ends in a carriage return without a line feed, which would make FPGE hang.")
           : _ ("This line ends in a carriage return without a line feed, so FPGE would join it to "
                "the next."));

  rw_finding_set_splice_fix (finding, RW_FIX_SAFE, _ ("End the Line Properly"), end - start,
                             "\r\n");
}

void
rw_fpge_read_tiles (RwReader *reader)
{
  RwDocument *document = rw_reader_get_document (reader);
  const char *text = rw_document_get_text (document);
  gsize length = rw_document_get_length (document);
  Line line = { .reader = reader,
                .kind = rw_schema_find_kind (rw_reader_get_schema (reader), "tile") };
  gsize next;

  for (line.start = rw_reader_get_start (reader, NULL); line.start < length; line.start = next)
    {
      /* What follows a lone CR decides whether it ends a line, so reading cannot start there. */
      if ((line.start == 0 || text[line.start - 1] == '\n')
          && rw_reader_checkpoint (reader, line.start, 0))
        return;

      line.end = rw_fpge_find_line_end (document, line.start, &next);
      g_autofree char *copy = g_strndup (text + line.start, line.end - line.start);
      line.text = copy;
      rw_fpge_row_split (&line.row, copy, line.end - line.start);
      if (*copy == '"')
        report_quotes (&line);
      else if (rw_fpge_row_lacks_tabs (&line.row))
        read_row_without_tabs (&line);
      else
        read_row (&line);

      if (text[next - 1] == '\r')
        report_bare_cr (reader, line.end, next, next == length);
    }
}
