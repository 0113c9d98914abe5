/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The words of a script, and the comments and notes between them. */

#include "games/ctp2/rules/rw-ctp2-syntax.h"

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
  return *at == '\0' || rw_is_line_break (*at) || *at == '{' || *at == '}'
         || separator_length (at) > 0 || is_comment (at);
}

static void
scan_number (const char *text, RwCtp2Token *token)
{
  const char *at = text + token->start, *end = text + token->end;
  gint64 value = 0;

  at += *at == '-' || *at == '+';
  gsize prefix = *at == '$' ? 1 : at[0] == '0' && g_ascii_tolower (at[1]) == 'x' ? 2 : 0;
  int base = prefix > 0 ? 16 : 10;

  for (const char *p = at + prefix; p < end; p++)
    {
      int digit = g_ascii_xdigit_value (*p);

      value = value * base + digit;
      if (digit < 0 || digit >= base || value > G_MAXUINT32)
        return;
    }

  token->number = text[token->start] == '-' ? -value : value;
  token->is_number = at + prefix < end;
  token->is_hex = prefix > 0;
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
  GArray *tokens = g_array_new (FALSE, FALSE, sizeof (RwCtp2Token));
  gboolean starts_line = TRUE;

  for (gsize at = start; (at = skip_separators (text, at)) < end;)
    if (rw_is_line_break (text[at]) || is_comment (text + at))
      {
        at = rw_line_find_next (text, at);
        starts_line = TRUE;
      }
    else
      {
        RwCtp2Token token = { .start = at, .starts_line = starts_line };

        scan_token (text, &token);
        scan_number (text, &token);
        g_array_append_val (tokens, token);
        at = token.end;
        starts_line = FALSE;
      }
  return tokens;
}

/* Where the line of @offset starts, or @offset itself if another token stands before it. */
static gsize
back_over_indent (const char *text, gsize offset)
{
  gsize at = offset;

  while (at > 0 && (text[at - 1] == ' ' || text[at - 1] == '\t' || text[at - 1] == ','))
    at--;
  return rw_is_line_start (text, at) ? at : offset;
}

static gboolean
is_comment_line (const char *text, gsize start)
{
  return is_comment (text + skip_separators (text, start));
}

/* Moves @line, the start of one, to the line above if that is blank or a comment. */
static gboolean
step_up (const char *text, gsize *line)
{
  if (*line == 0 || !rw_is_line_start (text, *line))
    return FALSE;

  *line = rw_line_find_previous (text, *line);
  return rw_is_line_break (text[skip_separators (text, *line)]) || is_comment_line (text, *line);
}

/* Where the name of the note on @line starts, or 0 if that is no note. */
static gsize
find_note_name (const char *text, gsize line)
{
  const char *mark = &RW_CTP2_NOTE_PREFIX[strlen ("// ")];
  gsize at = skip_separators (text, line);

  if (!is_comment (text + at))
    return 0;

  at = skip_separators (text, at + strlen ("//"));
  return g_ascii_strncasecmp (text + at, mark, strlen (mark)) == 0
             ? skip_separators (text, at + strlen (mark))
             : 0;
}

gboolean
rw_ctp2_find_note (const char *text, gsize offset, const char *name, RwSpan *line, RwSpan *value)
{
  for (gsize start = back_over_indent (text, offset); step_up (text, &start);)
    {
      gsize at = find_note_name (text, start);

      if (at == 0 || g_ascii_strncasecmp (text + at, name, strlen (name)) != 0
          || !ends_word (text + at + strlen (name)))
        continue;

      *line = (RwSpan){ start, rw_line_find_next (text, start) };
      *value =
          (RwSpan){ skip_separators (text, at + strlen (name)), rw_line_find_end (text, start) };
      while (value->end > value->start && g_ascii_isspace (text[value->end - 1]))
        value->end--;
      return TRUE;
    }
  return FALSE;
}

RwSpan
rw_ctp2_widen_to_lines (const char *text, RwSpan span, gboolean comments)
{
  gsize start = back_over_indent (text, span.start);
  const char *after = text + skip_separators (text, span.end);

  if (!rw_is_line_start (text, start)
      || !(*after == '\0' || rw_is_line_break (*after) || is_comment (after)))
    return span;

  if (comments)
    start = rw_line_find_comments_above (text, start, is_comment_line);

  /* A note belongs to its entry even across empty lines. */
  for (gsize line = start; comments && step_up (text, &line);)
    if (find_note_name (text, line) != 0)
      start = line;

  return (RwSpan){ start, rw_line_find_next (text, span.end) };
}
