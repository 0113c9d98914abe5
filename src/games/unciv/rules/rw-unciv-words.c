/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The scanner's names and scalars, quoted or bare. */

#include "games/unciv/rules/rw-unciv-scanner.h"

#include "io/rw-encoding.h"
#include <string.h>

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

static const char *
unescape (RwUncivParser *self, gsize start, gsize stop)
{
  static const char letters[] = "\"\\/bfnrt";
  static const char meanings[] = "\"\\/\b\f\n\r\t";
  const char *from = self->text + start;
  const char *end = self->text + stop;
  char *result = rw_unciv_scanner_keep (self, from, stop - start);
  char *to = result;

  if (memchr (from, '\\', stop - start) == NULL)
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

          rw_unciv_scanner_fault (self, RW_UNCIV_FAULT_BAD_ESCAPE, (gsize) (from - self->text), 1,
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

/* Whether a name or value could end at @at. */
static gboolean
could_end (RwUncivParser *self, gsize at)
{
  while (rw_unciv_is_blank (self->text[at]))
    at++;

  char c = self->text[at];

  return c == ',' || c == ':' || c == ']' || c == '}' || c == '\0' || rw_unciv_is_break (c)
         || rw_unciv_starts_comment (self->text + at);
}

/* The first quote of any shape on this line that could end a text, or 0. */
static gsize
guess_closer (RwUncivParser *self, gsize from)
{
  gsize limit = MIN (self->length, from + RW_UNCIV_MAX_GUESS);

  for (gsize at = from; at < limit && !rw_unciv_is_break (self->text[at]); at++)
    {
      if (self->text[at] == '\\')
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
sees_quoted_name (RwUncivParser *self, gsize at)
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
read_unclosed (RwUncivParser *self, gsize start, gsize end)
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
    rw_unciv_scanner_fault (self, RW_UNCIV_FAULT_CURLY_CLOSER, end - CURLY_LENGTH, CURLY_LENGTH,
                            "\"");
  else
    rw_unciv_scanner_fault (self, RW_UNCIV_FAULT_MISSING_QUOTE, end, 0, "\"");

  return unescape (self, start, curly ? end - CURLY_LENGTH : end);
}

static const char *
read_with_inner_quotes (RwUncivParser *self, gsize start, gsize first, gsize end)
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

  rw_unciv_scanner_fault (self, RW_UNCIV_FAULT_INNER_QUOTE, first, end - first, repair->str);
  self->at = end + 1;
  return unescape (self, start, end);
}

/* (nullable): what a text meant when nothing legal follows the quote at @close, or there is none.
 */
static const char *
recover_quoted (RwUncivParser *self, gsize start, gsize close, gboolean is_name)
{
  const char *text = self->text;
  gsize line_end = start;

  while (line_end < close && !rw_unciv_is_break (text[line_end]))
    line_end++;

  const char *colon = is_name ? memchr (text + start, ':', line_end - start) : NULL;

  if (colon != NULL)
    return read_unclosed (self, start, (gsize) (colon - text));

  /* The quote that was found opens something else. */
  gsize before = close;

  while (before > start && rw_unciv_is_blank (text[before - 1]))
    before--;
  if (close == self->length
      || (before > start && strchr (",\r\n", text[before - 1]) != NULL && text[close + 1] != '"')
      || (line_end < close && sees_quoted_name (self, close)))
    return read_unclosed (self, start, line_end);

  gsize next = close + 1 + strspn (text + close + 1, " \t");

  if (is_name || strchr ("\"{;#", text[next]) != NULL)
    return NULL;

  gsize end = guess_closer (self, close + 1);

  return end > 0 && text[end] == '"' && text[end + 1] != ':'
             ? read_with_inner_quotes (self, start, close, end)
             : NULL;
}

static const char *
read_quoted (RwUncivParser *self, gboolean is_name)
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
read_curly (RwUncivParser *self)
{
  gsize open = self->at;
  gsize start = open + CURLY_LENGTH;
  gsize close = is_curly (self->text + open) ? guess_closer (self, start) : 0;

  if (close == 0)
    return NULL;

  g_autofree char *repair = g_strdup_printf ("\"%.*s\"", (int) (close - start), self->text + start);

  self->at = close + (self->text[close] == '"' ? 1 : CURLY_LENGTH);
  rw_unciv_scanner_fault (self, RW_UNCIV_FAULT_CURLY_QUOTES, open, self->at - open, repair);
  return unescape (self, start, close);
}

/* Bare text */

static gsize
find_bare_end (const RwUncivParser *self, const char *stops)
{
  gsize end = self->at;

  for (;;)
    {
      end += strcspn (self->text + end, stops);
      if (self->text[end] != '/' || rw_unciv_starts_comment (self->text + end))
        break;
      end++;
    }

  while (end > self->at && strchr (" \t\f", self->text[end - 1]) != NULL)
    end--;

  return end;
}

gboolean
rw_unciv_scanner_sees_bare_name (RwUncivParser *self)
{
  return self->text[rw_unciv_scanner_peek_gap (self, find_bare_end (self, ":/\r\n"))] == ':';
}

static const char *
skip_digits (const char *text)
{
  while (g_ascii_isdigit (*text))
    text++;

  return text;
}

static gboolean
is_number (const char *text)
{
  const char *digits = text + (*text == '+' || *text == '-');
  const char *end = skip_digits (digits);

  if (*end == '\0')
    return end > digits
           && (end - digits < 19
               || g_ascii_string_to_signed (text, 10, G_MININT64, G_MAXINT64, NULL, NULL));

  if (*end == '.')
    end = skip_digits (end + 1);
  if (end == digits || (*digits == '.' && end == digits + 1))
    return FALSE;

  if (*end == 'e' || *end == 'E')
    {
      digits = end + 1 + (end[1] == '+' || end[1] == '-');
      end = skip_digits (digits);
    }

  return end > digits && *end == '\0';
}

RwUncivNodeType
rw_unciv_classify_bare (const char *text)
{
  if (is_number (text))
    return RW_UNCIV_NODE_NUMBER;
  if (strcmp (text, "true") == 0 || strcmp (text, "false") == 0)
    return RW_UNCIV_NODE_BOOLEAN;

  return strcmp (text, "null") == 0 ? RW_UNCIV_NODE_NULL : RW_UNCIV_NODE_STRING;
}

/* Where the first word ends in `5 "cost": 60`, or else @end. */
static gsize
find_run_on (RwUncivParser *self, gsize end)
{
  gsize word_end = self->at;

  while (word_end < end && !rw_unciv_is_blank (self->text[word_end]) && self->text[word_end] != '"')
    word_end++;

  if (word_end == end || !sees_quoted_name (self, word_end + strspn (self->text + word_end, " \t")))
    return end;

  return rw_unciv_classify_bare (
             rw_unciv_scanner_keep (self, self->text + self->at, word_end - self->at))
                 == RW_UNCIV_NODE_STRING
             ? end
             : word_end;
}

/* (nullable): reads text between quotes of any shape. */
static const char *
read_any_quoted (RwUncivParser *self, gboolean is_name)
{
  return self->text[self->at] == '"' ? read_quoted (self, is_name) : read_curly (self);
}

void
rw_unciv_scanner_read_name (RwUncivParser *self, RwUncivNode *node)
{
  node->key_start = (guint32) self->at;
  node->key = read_any_quoted (self, TRUE);
  node->key_quoted = node->key != NULL;

  if (node->key == NULL)
    {
      self->at = find_bare_end (self, ":/\r\n");
      node->key = unescape (self, node->key_start, self->at);
    }

  node->key_end = (guint32) self->at;
}

void
rw_unciv_scanner_read_scalar (RwUncivParser *self, RwUncivNode *node)
{
  node->start = (guint32) self->at;
  node->type = RW_UNCIV_NODE_STRING;
  node->text = read_any_quoted (self, FALSE);
  node->quoted = node->text != NULL;

  if (node->text == NULL)
    {
      gsize end = find_bare_end (self, ",]}/\r\n");

      self->at = node->key != NULL ? find_run_on (self, end) : end;
      node->text = unescape (self, node->start, self->at);
      if (memchr (self->text + node->start, '\\', self->at - node->start) == NULL)
        node->type = rw_unciv_classify_bare (node->text);
    }

  node->end = (guint32) self->at;
  if (!node->quoted && self->text[self->at] == '\f')
    self->at += strspn (self->text + self->at, " \t\f");
}
