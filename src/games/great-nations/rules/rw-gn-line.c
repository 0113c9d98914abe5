/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/great-nations/rules/rw-gn-line.h"

#include <string.h>

#define CTRL_Z '\x1a'

static gboolean
is_space (char c)
{
  return c == ' ' || c == '\t' || c == '\f' || c == CTRL_Z;
}

/* The length of the space that the @length bytes at @text start with or, with @at_end, end in. Text
 * from a web page brings no-break spaces, and joined files bring byte-order marks. */
static guint
measure_space (const char *text, guint32 length, gboolean at_end)
{
  static const char *const wide_spaces[] = { "\u00a0", "\ufeff" };
  const char *edge = at_end ? text + length - 1 : text;

  if ((guchar) *edge < 0x80)
    return is_space (*edge);

  for (gsize i = 0; i < G_N_ELEMENTS (wide_spaces); i++)
    {
      guint size = strlen (wide_spaces[i]);

      if (size <= length && memcmp (at_end ? edge + 1 - size : edge, wide_spaces[i], size) == 0)
        return size;
    }
  return 0;
}

static RwSpan
trim (RwGnText text, RwSpan span)
{
  guint size;

  while (span.start < span.end
         && (size = measure_space (text.data + span.start, span.end - span.start, TRUE)) > 0)
    span.end -= size;
  while (span.start < span.end
         && (size = measure_space (text.data + span.start, span.end - span.start, FALSE)) > 0)
    span.start += size;

  return span;
}

RwGnText
rw_gn_get_text (RwDocument *document)
{
  RwGnText text = { rw_document_get_text (document), rw_document_get_length (document) };

  for (guint32 at = text.length;
       at > 0 && (is_space (text.data[at - 1]) || rw_is_line_break (text.data[at - 1])); at--)
    if (text.data[at - 1] == CTRL_Z)
      text.length = at - 1;

  return text;
}

gboolean
rw_gn_span_is_dash (RwGnText text, RwSpan span)
{
  return span.end == span.start + 1 && text.data[span.start] == '-';
}

/* Whether @span reads as a number or a formula, valid or not. */
static gboolean
is_numeric (RwGnText text, RwSpan span)
{
  const char *at = text.data + span.start;
  const char *end = text.data + span.end;
  guint n_digits = 0;
  guint n_points = 0;

  if (at < end && (*at == '%' || *at == '^'))
    at++;
  else if (at < end && end[-1] == '%')
    end--;

  while (at < end && is_space (end[-1]))
    end--;
  while (at < end && is_space (*at))
    at++;
  if (at < end && (*at == '+' || *at == '-'))
    at++;
  while (at < end && is_space (*at))
    at++;

  for (; at < end; at++)
    {
      if (g_ascii_isdigit (*at))
        n_digits++;
      else if (*at != '.' || ++n_points > 1)
        return FALSE;
    }

  return n_digits > 0;
}

RwSpan
rw_gn_line_next_item (RwGnText text, const RwGnLine *line, guint32 *cursor)
{
  guint32 start = MIN (*cursor, line->content.end);
  const char *comma = memchr (text.data + start, ',', line->content.end - start);
  guint32 end = comma != NULL ? (guint32) (comma - text.data) : line->content.end;

  *cursor = end + 1;
  return trim (text, (RwSpan){ start, end });
}

/* A line is one of numbers if at least half of its items are numbers. */
static void
classify (RwGnText text, RwGnLine *line, gboolean lettered)
{
  guint n_counted = 0;
  guint n_numeric = 0;

  for (guint32 cursor = line->content.start; cursor <= line->content.end;)
    {
      RwSpan item = rw_gn_line_next_item (text, line, &cursor);

      if (line->n_items++ == 0 && lettered)
        continue;

      n_counted++;
      n_numeric += is_numeric (text, item);
    }

  line->type = n_numeric > 0 && 2 * n_numeric >= n_counted ? RW_GN_LINE_NUMBERS : RW_GN_LINE_TEXT;
}

RwGnLine
rw_gn_line_scan (RwGnText text, guint32 start, gboolean lettered)
{
  gsize next;
  gsize end = rw_line_measure (text.data, text.length, start, &next);
  const char *comment = memchr (text.data + start, ';', end - start);
  RwGnLine line = { .start = start, .end = end, .next = next };

  /* A spreadsheet pads every line with commas to the width of the longest. */
  line.content =
      trim (text, (RwSpan){ start, comment != NULL ? (gsize) (comment - text.data) : end });
  while (line.content.start < line.content.end && text.data[line.content.end - 1] == ',')
    line.content = trim (text, (RwSpan){ line.content.start, line.content.end - 1 });

  if (line.content.start < line.content.end)
    classify (text, &line, lettered);
  else
    line.type = comment != NULL ? RW_GN_LINE_COMMENT : RW_GN_LINE_BLANK;

  return line;
}

RwGnLine
rw_gn_line_scan_previous (RwGnText text, guint32 start)
{
  return rw_gn_line_scan (text, rw_line_find_previous (text.data, start), FALSE);
}

gboolean
rw_gn_is_comment_line (const char *text, gsize start)
{
  RwGnText up_to_end = { text, rw_line_find_end (text, start) };

  return rw_gn_line_scan (up_to_end, start, FALSE).type == RW_GN_LINE_COMMENT;
}
