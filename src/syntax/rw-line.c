/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "syntax/rw-line.h"

#include <string.h>

/* A longer line counts as not indented. */
#define MAX_INDENTED_LINE 16384

gsize
rw_skip_blanks (const char *text, gsize offset)
{
  return offset + strspn (text + offset, " \t");
}

gsize
rw_skip_blanks_back (const char *text, gsize offset)
{
  while (offset > 0 && rw_is_blank (text[offset - 1]))
    offset--;
  return offset;
}

gsize
rw_skip_line_break (const char *text, gsize offset)
{
  offset += text[offset] == '\r';
  return offset + (text[offset] == '\n');
}

gboolean
rw_is_line_start (const char *text, gsize offset)
{
  return offset == 0 || rw_is_line_break (text[offset - 1]);
}

gboolean
rw_is_first_on_line (const char *text, gsize offset)
{
  return rw_is_line_start (text, rw_skip_blanks_back (text, offset));
}

gboolean
rw_is_last_on_line (const char *text, gsize offset)
{
  return rw_is_line_break (text[rw_skip_blanks (text, offset)]);
}

gsize
rw_line_find_start (const char *text, gsize offset)
{
  while (!rw_is_line_start (text, offset))
    offset--;
  return offset;
}

gsize
rw_line_find_start_within (const char *text, gsize offset, gsize limit)
{
  const char *earliest = text + offset - MIN (offset, limit);
  const char *feed = memrchr (earliest, '\n', text + offset - earliest);
  const char *start = feed != NULL ? feed + 1 : earliest;
  const char *carriage = memrchr (start, '\r', text + offset - start);

  return (carriage != NULL ? carriage + 1 : start) - text;
}

gsize
rw_line_find_end (const char *text, gsize offset)
{
  return offset + strcspn (text + offset, "\r\n");
}

gsize
rw_line_find_next (const char *text, gsize offset)
{
  return rw_skip_line_break (text, rw_line_find_end (text, offset));
}

char *
rw_line_dup_indent (const char *text, gsize offset)
{
  gsize start = rw_line_find_start_within (text, offset, MAX_INDENTED_LINE);

  return g_strndup (text + start,
                    rw_is_line_start (text, start) ? strspn (text + start, " \t") : 0);
}

gsize
rw_line_find_previous (const char *text, gsize start)
{
  start -= start > 0 && text[start - 1] == '\n';
  start -= start > 0 && text[start - 1] == '\r';
  return rw_line_find_start (text, start);
}

gsize
rw_line_measure (const char *text, gsize length, gsize offset, gsize *next)
{
  gsize end = offset;

  while (end < length && text[end] != '\n' && text[end] != '\r')
    end++;

  *next = end + (end < length && text[end] == '\r');
  *next += *next < length && text[*next] == '\n';
  return end;
}

gsize
rw_line_find_comments_above (const char *text, gsize start, RwCommentLineFunc is_comment)
{
  while (start > 0 && is_comment (text, rw_line_find_previous (text, start)))
    start = rw_line_find_previous (text, start);
  return start;
}
