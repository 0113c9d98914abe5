/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Names and scalars, with or without quotes, and guesses at what mistyped quotes meant. */

#include "syntax/rw-grammar.h"

#include "io/rw-encoding.h"
#include <string.h>

/* The bytes of a curly quote in UTF-8. */
#define CURLY_LENGTH 3

/* Escapes */

static gboolean
read_hex (const char *text, const char *end, gunichar *c)
{
  if (end - text < 6 || text[0] != '\\' || text[1] != 'u')
    return FALSE;

  *c = 0;
  for (int i = 2; i < 6; i++)
    {
      if (!g_ascii_isxdigit (text[i]))
        return FALSE;
      *c = *c << 4 | (gunichar) g_ascii_xdigit_value (text[i]);
    }

  return TRUE;
}

/* Reads "\uXXXX", or a pair of them, and returns its length, or 0. */
static gsize
read_code_point (const char *text, const char *end, gunichar *c)
{
  gunichar low;

  if (!read_hex (text, end, c))
    return 0;

  if (*c >= 0xd800 && *c < 0xdc00 && read_hex (text + 6, end, &low) && low >= 0xdc00
      && low < 0xe000)
    {
      *c = 0x10000 + ((*c - 0xd800) << 10) + (low - 0xdc00);
      return 12;
    }

  if (*c == 0)
    *c = RW_RAW_BYTE_BASE;
  else if (!g_unichar_validate (*c))
    *c = 0xfffd;
  return 6;
}

/* A copy of the text from @start to @stop, with its escapes replaced. */
static const char *
unescape (RwParser *self, gsize start, gsize stop)
{
  static const char letters[] = "\"\\/bfnrt";
  static const char meanings[] = "\"\\/\b\f\n\r\t";
  const char *from = self->text + start;
  const char *end = self->text + stop;
  char *result = g_string_chunk_insert_len (self->texts, from, end - from);
  char *to = result;

  if (!self->dialect->escapes || memchr (from, '\\', stop - start) == NULL)
    return result;

  while (from < end)
    {
      if (*from != '\\')
        {
          *to++ = *from++;
          continue;
        }
      if (from + 1 == end)
        break;

      const char *letter = strchr (letters, from[1]);
      gunichar c;
      gsize length = read_code_point (from, end, &c);

      if (length > 0)
        {
          to += g_unichar_to_utf8 (c, to);
          from += length;
        }
      else if (letter != NULL)
        {
          *to++ = meanings[letter - letters];
          from += 2;
        }
      else
        {
          gboolean apostrophe = from[1] == '\'';

          rw_parser_add_fault (self, RW_FAULT_BAD_ESCAPE, (gsize) (from - self->text), 1,
                               apostrophe ? "" : "\\\\");
          if (!apostrophe)
            *to++ = '\\';
          from++;
        }
    }

  *to = '\0';
  return result;
}

/* Quoted text */

static gboolean
is_curly (const char *text)
{
  return text[0] == '\xe2' && text[1] == '\x80'
         && (text[2] == '\x9c' || text[2] == '\x9d' || text[2] == '\x9e');
}

/* Whether what follows @offset may follow a name or a value. */
static gboolean
could_end (RwParser *self, gsize offset)
{
  const RwDialect *dialect = self->dialect;
  const char *next = self->text + rw_skip_blanks (self->text, offset);

  if (*dialect->separator == '\0' && rw_is_blank (self->text[offset]))
    return TRUE;
  if (*next == '/')
    return rw_dialect_starts_comment (dialect, next);

  return *next == *dialect->joiner || strchr (dialect->value_ends, *next) != NULL;
}

/* The first quote of any shape on this line that could end a text, or 0. */
static gsize
guess_closer (RwParser *self, gsize from)
{
  gsize limit = MIN (self->length, from + RW_MAX_GUESS);

  for (gsize at = from; at < limit && !rw_is_line_break (self->text[at]); at++)
    {
      if (self->text[at] == '\\' && self->dialect->escapes)
        at++;
      else if (self->text[at] == '"'
                   ? could_end (self, at + 1)
                   : is_curly (self->text + at) && could_end (self, at + CURLY_LENGTH))
        return at;
    }

  return 0;
}

/* Whether `"name":` stands at @at. */
static gboolean
sees_quoted_name (RwParser *self, gsize at)
{
  const char *text = self->text + at;
  const char *end = text + 1;

  if (*text != '"')
    return FALSE;

  while (g_ascii_isalnum (*end))
    end++;

  return end > text + 1 && *end == '"' && end[1 + strspn (end + 1, " \t")] == ':';
}

/* Takes the text from @start to @end, where a closing quote is missing before any punctuation. */
static const char *
read_unclosed (RwParser *self, gsize start, gsize end)
{
  while (end > start && strchr (" \t,", self->text[end - 1]) != NULL)
    end--;

  /* Brackets that the text did not open itself belong to what holds it. */
  int depth = 0;

  for (gsize at = start; at < end; at++)
    {
      char c = self->text[at];

      depth += (c == '[' || c == '{') - (c == ']' || c == '}');
      if (depth < 0)
        end = at;
    }

  gboolean curly = end >= start + CURLY_LENGTH && is_curly (self->text + end - CURLY_LENGTH);

  self->at = end;
  if (curly)
    rw_parser_add_fault (self, RW_FAULT_CURLY_CLOSER, end - CURLY_LENGTH, CURLY_LENGTH, "\"");
  else
    rw_parser_add_fault (self, RW_FAULT_MISSING_QUOTE, end, 0, "\"");

  return unescape (self, start, curly ? end - CURLY_LENGTH : end);
}

/* Reads the text from @start to @end, whose quotes from @first on lack their backslashes. */
static const char *
read_with_inner_quotes (RwParser *self, gsize start, gsize first, gsize end)
{
  g_autoptr (GString) repair = g_string_new (NULL);

  for (gsize at = first; at < end; at++)
    {
      if (self->text[at] == '"')
        g_string_append_c (repair, '\\');
      else if (self->text[at] == '\\')
        g_string_append_c (repair, self->text[at++]);
      g_string_append_c (repair, self->text[at]);
    }

  rw_parser_add_fault (self, RW_FAULT_INNER_QUOTE, first, end - first, repair->str);
  self->at = end + 1;
  return unescape (self, start, end);
}

/* (nullable): reads what the text from @start was meant to be, when the quote at @close is
 * followed by nothing legal, or @close is the end of the file. NULL means that it is right as it
 * is. */
static const char *
recover_quoted (RwParser *self, gsize start, gsize close, gboolean is_name)
{
  const char *text = self->text;
  gsize line_end = start;

  while (line_end < close && !rw_is_line_break (text[line_end]))
    line_end++;

  const char *colon = is_name ? memchr (text + start, ':', line_end - start) : NULL;

  if (colon != NULL)
    return read_unclosed (self, start, (gsize) (colon - text));

  /* After a comma or a line break, the quote at @close more likely opens the next text. */
  gsize before = rw_skip_blanks_back (text, close);

  if (close == self->length
      || (before > start && strchr (",\r\n", text[before - 1]) != NULL && text[close + 1] != '"')
      || (line_end < close && sees_quoted_name (self, close)))
    return read_unclosed (self, start, line_end);

  gsize next = rw_skip_blanks (text, close + 1);

  if (is_name || strchr ("\"{;#", text[next]) != NULL)
    return NULL;

  gsize end = guess_closer (self, close + 1);

  return end > 0 && text[end] == '"' && text[end + 1] != ':'
             ? read_with_inner_quotes (self, start, close, end)
             : NULL;
}

/* Reads a text that has no escapes, and ends with its line at the latest. */
static const char *
read_plain_quoted (RwParser *self)
{
  gsize start = self->at + 1;
  gsize close = start + strcspn (self->text + start, "\"\r\n");

  if (self->text[close] != '"')
    return read_unclosed (self, start, close);

  /* A quote between a blank and a word more likely opens the next text. */
  if (rw_is_blank (self->text[close - 1]) && g_ascii_isalnum (self->text[close + 1]))
    return read_unclosed (self, start, start + strcspn (self->text + start, " \t"));

  self->at = close + 1;
  return unescape (self, start, close);
}

static const char *
read_escaped_quoted (RwParser *self, gboolean is_name)
{
  gsize start = self->at + 1;
  gsize close = start;

  for (;;)
    {
      close += strcspn (self->text + close, "\"\\");
      if (self->text[close] != '\\')
        break;
      close = MIN (close + 2, self->length);
    }

  if (close == self->length || !could_end (self, close + 1))
    {
      const char *meant = recover_quoted (self, start, close, is_name);

      if (meant != NULL)
        return meant;
    }

  self->at = close + 1;
  return unescape (self, start, close);
}

/* (nullable): reads text that a curly quote opens, if a quote also closes it. */
static const char *
read_curly (RwParser *self)
{
  gsize open = self->at;
  gsize start = open + CURLY_LENGTH;
  gsize close = is_curly (self->text + open) ? guess_closer (self, start) : 0;

  if (close == 0)
    return NULL;

  g_autofree char *repair = g_strdup_printf ("\"%.*s\"", (int) (close - start), self->text + start);

  self->at = close + (self->text[close] == '"' ? 1 : CURLY_LENGTH);
  rw_parser_add_fault (self, RW_FAULT_CURLY_QUOTES, open, self->at - open, repair);
  return unescape (self, start, close);
}

/* Bare text */

static gsize
find_bare_end (const RwParser *self, gsize start, const char *ends)
{
  gsize end = start + strcspn (self->text + start, ends);

  while (self->text[end] == '/' && !rw_dialect_starts_comment (self->dialect, self->text + end))
    end += 1 + strcspn (self->text + end + 1, ends);
  while (end > start && strchr (" \t\f", self->text[end - 1]) != NULL)
    end--;

  return end;
}

gsize
rw_lexer_find_name_end (const RwParser *self, gsize offset)
{
  return find_bare_end (self, offset, self->dialect->name_ends);
}

/* A bare value that runs up to @end may have swallowed the next member for lack of a comma, as in
 * `5 "cost": 60`. Returns where the value was meant to end. */
static gsize
find_run_on (RwParser *self, gsize end)
{
  gsize word_end = self->at;

  while (word_end < end && !rw_is_blank (self->text[word_end]) && self->text[word_end] != '"')
    word_end++;

  if (word_end == end || !sees_quoted_name (self, rw_skip_blanks (self->text, word_end)))
    return end;

  const char *word = g_string_chunk_insert_len (self->texts, self->text + self->at,
                                                (gssize) (word_end - self->at));

  return rw_classify_bare_word (word) == RW_NODE_STRING ? end : word_end;
}

/* (nullable): reads text between quotes of any shape. */
static const char *
read_any_quoted (RwParser *self, gboolean is_name)
{
  if (rw_parser_peek (self) != '"')
    return read_curly (self);

  return self->dialect->escapes ? read_escaped_quoted (self, is_name) : read_plain_quoted (self);
}

void
rw_lexer_read_name (RwParser *self, RwNode *node)
{
  node->key_start = (guint32) self->at;
  node->key = read_any_quoted (self, TRUE);
  node->key_quoted = node->key != NULL;

  if (node->key == NULL)
    {
      self->at = rw_lexer_find_name_end (self, self->at);
      node->key = unescape (self, node->key_start, self->at);
    }

  node->key_end = (guint32) self->at;
}

void
rw_lexer_read_scalar (RwParser *self, RwNode *node)
{
  node->start = (guint32) self->at;
  node->type = RW_NODE_STRING;
  node->text = read_any_quoted (self, FALSE);
  node->quoted = node->text != NULL;

  if (node->text == NULL)
    {
      gsize end = find_bare_end (self, self->at, self->dialect->value_ends);

      self->at = node->key != NULL ? find_run_on (self, end) : end;
      node->text = unescape (self, node->start, self->at);
      if (memchr (self->text + node->start, '\\', self->at - node->start) == NULL)
        node->type = rw_classify_bare_word (node->text);
    }

  node->end = (guint32) self->at;
  if (!node->quoted && self->text[self->at] == '\f')
    self->at += strspn (self->text + self->at, " \t\f");
}
