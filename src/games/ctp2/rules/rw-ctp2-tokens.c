/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/ctp2/rules/rw-ctp2-syntax.h"

static gboolean
is_break (char c)
{
  return c == '\n' || c == '\r';
}

/* The bytes of the separator at @at, or 0. Besides TileEdit's own, these are the end-of-file mark
 * of DOS and the no-break space that pasting from a web page leaves. */
static gsize
separator_length (const char *at)
{
  if (at[0] == '\xc2' && at[1] == '\xa0')
    return 2;
  return *at == ' ' || *at == '\t' || *at == ',' || *at == '\f' || *at == '\x1a';
}

static gboolean
is_comment (const char *at)
{
  return at[0] == '/' && at[1] == '/';
}

static gsize
skip_separators (const char *text, gsize offset)
{
  while (separator_length (text + offset) > 0)
    offset += separator_length (text + offset);
  return offset;
}

static gboolean
ends_word (const char *at)
{
  return *at == '\0' || is_break (*at) || *at == '{' || *at == '}' || separator_length (at) > 0
         || is_comment (at);
}

static void
scan_token (const char *text, RwCtp2Token *token)
{
  const char *at = text + token->start;

  if (*at == '{' || *at == '}')
    token->type = *at++ == '{' ? RW_CTP2_TOKEN_OPEN : RW_CTP2_TOKEN_CLOSE;
  else if (*at == '"')
    {
      at += 1 + strcspn (at + 1, "\"\r\n");
      token->type = *at == '"' ? RW_CTP2_TOKEN_QUOTED : RW_CTP2_TOKEN_UNCLOSED_QUOTE;
      at += *at == '"';
    }
  else
    do
      at++;
    while (!ends_word (at));

  token->end = at - text;
}

GArray *
rw_ctp2_tokenize (const char *text, gsize start, gsize end)
{
  GArray *tokens = g_array_sized_new (FALSE, FALSE, sizeof (RwCtp2Token), (end - start) / 6);
  gboolean starts_line = TRUE;

  for (gsize at = start; (at = skip_separators (text, at)) < end;)
    if (is_break (text[at]) || is_comment (text + at))
      {
        at = rw_ctp2_next_line (text, at);
        starts_line = TRUE;
      }
    else
      {
        RwCtp2Token token = { .start = at, .starts_line = starts_line };

        scan_token (text, &token);
        g_array_append_val (tokens, token);
        at = token.end;
        starts_line = FALSE;
      }
  return tokens;
}

gboolean
rw_ctp2_token_to_number (const char *text, const RwCtp2Token *token, gint64 *number, gboolean *hex)
{
  const char *at = text + token->start;
  const char *end = text + token->end;
  gboolean negative = *at == '-';

  at += *at == '-' || *at == '+';
  gsize prefix = *at == '$' ? 1 : at[0] == '0' && g_ascii_tolower (at[1]) == 'x' ? 2 : 0;
  int base = prefix > 0 ? 16 : 10;
  gint64 value = 0;

  if (at + prefix >= end)
    return FALSE;
  for (at += prefix; at < end; at++)
    {
      int digit = g_ascii_xdigit_value (*at);

      value = value * base + digit;
      if (digit < 0 || digit >= base || value > G_MAXUINT32)
        return FALSE;
    }

  *number = negative ? -value : value;
  if (hex != NULL)
    *hex = prefix > 0;
  return TRUE;
}

gsize
rw_ctp2_line_start (const char *text, gsize offset)
{
  while (offset > 0 && !is_break (text[offset - 1]))
    offset--;
  return offset;
}

gsize
rw_ctp2_line_end (const char *text, gsize offset)
{
  return offset + strcspn (text + offset, "\r\n");
}

gsize
rw_ctp2_next_line (const char *text, gsize offset)
{
  offset = rw_ctp2_line_end (text, offset);
  offset += text[offset] == '\r';
  return offset + (text[offset] == '\n');
}

/* Where the line of @offset starts, or @offset itself if another token stands before it. */
static gsize
back_over_indent (const char *text, gsize offset)
{
  gsize at = offset;

  while (at > 0 && (text[at - 1] == ' ' || text[at - 1] == '\t' || text[at - 1] == ','))
    at--;
  return at == 0 || is_break (text[at - 1]) ? at : offset;
}

/* Moves @line, the start of one, to the line above if that is blank or a comment. */
static gboolean
step_up (const char *text, gsize *line)
{
  if (*line == 0 || !is_break (text[*line - 1]))
    return FALSE;

  gsize end = *line - 1;
  gsize above =
      rw_ctp2_line_start (text, end - (end > 0 && text[end] == '\n' && text[end - 1] == '\r'));
  const char *first = text + skip_separators (text, above);

  if (!is_break (*first) && !is_comment (first))
    return FALSE;
  *line = above;
  return TRUE;
}

/* Where the name of the note on @line starts, or 0 if that is no note. */
static gsize
find_note_name (const char *text, gsize line)
{
  const char *mark = RW_CTP2_NOTE_PREFIX + strlen ("// ");
  gsize at = skip_separators (text, line);

  if (!is_comment (text + at))
    return 0;

  at = skip_separators (text, at + strlen ("//"));
  return g_ascii_strncasecmp (text + at, mark, strlen (mark)) == 0
             ? skip_separators (text, at + strlen (mark))
             : 0;
}

gboolean
rw_ctp2_find_note (const char *text, gsize offset, const char *name, RwCtp2Span *line,
                   RwCtp2Span *value)
{
  for (gsize start = back_over_indent (text, offset); step_up (text, &start);)
    {
      gsize at = find_note_name (text, start);

      if (at == 0 || g_ascii_strncasecmp (text + at, name, strlen (name)) != 0
          || !ends_word (text + at + strlen (name)))
        continue;

      *line = (RwCtp2Span){ start, rw_ctp2_next_line (text, start) };
      *value = (RwCtp2Span){ skip_separators (text, at + strlen (name)),
                             rw_ctp2_line_end (text, start) };
      while (value->end > value->start && g_ascii_isspace (text[value->end - 1]))
        value->end--;
      return TRUE;
    }
  return FALSE;
}

RwCtp2Span
rw_ctp2_widen (const char *text, RwCtp2Span span, gboolean comments)
{
  gsize start = back_over_indent (text, span.start);
  const char *after = text + skip_separators (text, span.end);
  gboolean attached = TRUE;

  if ((start > 0 && !is_break (text[start - 1]))
      || !(*after == '\0' || is_break (*after) || is_comment (after)))
    return span;

  for (gsize line = start; comments && step_up (text, &line);)
    {
      attached = attached && is_comment (text + skip_separators (text, line));
      if (attached || find_note_name (text, line) != 0)
        start = line;
    }
  return (RwCtp2Span){ start, rw_ctp2_next_line (text, span.end) };
}
