/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "syntax/rw-dialect.h"

#include <string.h>

/* Comments */

static gboolean
starts_with (const char *text, const char *mark)
{
  return *mark != '\0' && strncmp (text, mark, strlen (mark)) == 0;
}

gboolean
rw_dialect_starts_line_comment (const RwDialect *self, const char *text)
{
  return starts_with (text, self->line_comments[0]) || starts_with (text, self->line_comments[1]);
}

gboolean
rw_dialect_starts_block_comment (const RwDialect *self, const char *text)
{
  return starts_with (text, self->block_comment[0]);
}

gboolean
rw_dialect_starts_comment (const RwDialect *self, const char *text)
{
  /* This is asked between any two words, and the first byte nearly always decides it. */
  if (*text != *self->line_comments[0] && *text != *self->line_comments[1]
      && *text != *self->block_comment[0])
    return FALSE;

  return rw_dialect_starts_line_comment (self, text)
         || rw_dialect_starts_block_comment (self, text);
}

gsize
rw_dialect_find_block_comment_end (const RwDialect *self, const char *text, gsize offset)
{
  const char *closer = self->block_comment[1];
  const char *at = strchr (text + offset + strlen (self->block_comment[0]), *closer);

  while (at != NULL && !starts_with (at, closer))
    at = strchr (at + 1, *closer);

  return at != NULL ? at + strlen (closer) - text : 0;
}

/* Words */

static gboolean
is_number (const char *text)
{
  const char *digits = text + (*text == '+' || *text == '-');
  const char *end = digits + strspn (digits, G_CSET_DIGITS);

  if (*end == '\0')
    return end > digits
           && (end - digits < 19
               || g_ascii_string_to_signed (text, 10, G_MININT64, G_MAXINT64, NULL, NULL));

  if (*end == '.')
    end += 1 + strspn (end + 1, G_CSET_DIGITS);
  if (end == digits || (*digits == '.' && end == digits + 1))
    return FALSE;

  if (*end == 'e' || *end == 'E')
    {
      digits = end + 1 + (end[1] == '+' || end[1] == '-');
      end = digits + strspn (digits, G_CSET_DIGITS);
    }

  return end > digits && *end == '\0';
}

RwNodeType
rw_classify_bare_word (const char *text)
{
  if (is_number (text))
    return RW_NODE_NUMBER;
  if (strcmp (text, "true") == 0 || strcmp (text, "false") == 0)
    return RW_NODE_BOOLEAN;

  return strcmp (text, "null") == 0 ? RW_NODE_NULL : RW_NODE_STRING;
}

char *
rw_dialect_quote (const RwDialect *self, const char *text)
{
  static const char specials[] = "\"\\\b\f\n\r\t";
  static const char letters[] = "\"\\bfnrt";
  GString *out = g_string_new ("\"");

  for (; *text != '\0'; text++)
    {
      const char *special = strchr (specials, *text);

      if (self->escapes && special != NULL)
        g_string_append_printf (out, "\\%c", letters[special - specials]);
      else if (self->escapes && (guchar) *text < ' ')
        g_string_append_printf (out, "\\u%04x", (guint) *text);
      else
        g_string_append_c (out, *text);
    }

  return g_string_free (g_string_append_c (out, '"'), FALSE);
}

char *
rw_dialect_format_word (const RwDialect *self, const char *text, gboolean bare)
{
  bare = bare && g_ascii_isalpha (text[0]) && !g_str_has_suffix (text, " ")
         && rw_classify_bare_word (text) == RW_NODE_STRING;
  for (const char *c = text; bare && *c != '\0'; c++)
    bare = g_ascii_isalnum (*c) || strchr (self->word_characters, *c) != NULL;

  return bare ? g_strdup (text) : rw_dialect_quote (self, text);
}
