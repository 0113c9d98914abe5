/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The white space and comments between words. */

#include "syntax/rw-grammar.h"

#include <string.h>

#define ZERO_WIDTH_SPACE 0x200b
#define BYTE_ORDER_MARK 0xfeff

/* Only a line feed ends a comment. Where none is left, a carriage return was surely meant to. */
static gsize
find_line_comment_end (RwParser *self, gsize at)
{
  if (self->last_feed < 0)
    {
      const char *feed = memrchr (self->text, '\n', self->length);

      self->last_feed = feed != NULL ? feed - self->text : 0;
    }

  gboolean feed_left = (gssize) at < self->last_feed;

  return at + strcspn (self->text + at, feed_left || self->finished ? "\n" : "\r\n");
}

/* Where the comment at @offset ends, or 0 if it is never closed. */
static gsize
find_comment_end (RwParser *self, gsize offset)
{
  return rw_dialect_starts_line_comment (self->dialect, self->text + offset)
             ? find_line_comment_end (self, offset)
             : rw_dialect_find_block_comment_end (self->dialect, self->text, offset);
}

static void
skip_comment (RwParser *self)
{
  gsize end = find_comment_end (self, self->at);

  if (end == 0)
    {
      rw_parser_add_fault (self, RW_FAULT_OPEN_COMMENT, self->at, 0, NULL);
      self->stopped = TRUE;
      self->at = self->length;
      return;
    }

  gboolean ends_line = rw_dialect_starts_line_comment (self->dialect, self->text + self->at);

  self->at = end;
  if (ends_line && self->text[end] == '\r')
    rw_parser_add_fault (self, RW_FAULT_ENDLESS_COMMENT, end, 1, "\n");
}

/* The length of a space that text from a web page brings along, or 0. */
static gsize
measure_odd_space (const char *text)
{
  if ((guchar) text[0] < 0x80)
    return 0;

  gunichar c = g_utf8_get_char (text);

  return g_unichar_isspace (c) || c == ZERO_WIDTH_SPACE || c == BYTE_ORDER_MARK
             ? (gsize) (g_utf8_next_char (text) - text)
             : 0;
}

static void
skip_odd_spaces (RwParser *self)
{
  g_autoptr (GString) plain = g_string_new (NULL);
  gsize start = self->at;

  for (;;)
    {
      gsize length = measure_odd_space (self->text + self->at);

      if (length == 0 && self->text[self->at] != ' ')
        break;
      self->at += MAX (length, 1);
      g_string_append_c (plain, ' ');
    }

  rw_parser_add_fault (self, RW_FAULT_ODD_SPACE, start, self->at - start, plain->str);
}

gboolean
rw_lexer_skip_gap (RwParser *self)
{
  gboolean line_ended = FALSE;

  for (;;)
    {
      const char *here = self->text + self->at;

      for (; *here == ' ' || *here == '\t' || *here == '\r' || *here == '\n'; here++)
        line_ended |= *here == '\r' || *here == '\n';
      self->at = (gsize) (here - self->text);

      if (rw_dialect_starts_comment (self->dialect, here))
        skip_comment (self);
      else if (measure_odd_space (here) > 0)
        skip_odd_spaces (self);
      else
        return line_ended;
    }
}

gsize
rw_lexer_peek_gap (RwParser *self, gsize offset)
{
  for (;;)
    {
      offset += strspn (self->text + offset, " \t\r\n");
      if (!rw_dialect_starts_comment (self->dialect, self->text + offset))
        return offset;

      offset = find_comment_end (self, offset);
      if (offset == 0)
        return self->length;
    }
}
