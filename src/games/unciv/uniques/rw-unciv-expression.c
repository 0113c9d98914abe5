/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/unciv/uniques/rw-unciv-expression.h"

#include "games/unciv/uniques/rw-unciv-unique.h"
#include "util/rw-limits.h"
#include <string.h>

/* The checker needs no value, so precedence does not matter: operands and operators alternate. */

typedef enum
{
  GROUP_PLAIN,
  GROUP_FIRST_ARGUMENT,
  GROUP_LATER_ARGUMENT
} Group;

typedef struct
{
  const char *text;
  const char *at;
  gboolean wants_operand;
  Group groups[RW_MAX_NESTING];
  guint depth;
  GArray *terms;
} Parser;

static void
skip_space (Parser *parser)
{
  while (g_unichar_isspace (g_utf8_get_char (parser->at)))
    parser->at = g_utf8_next_char (parser->at);
}

static gboolean
open_group (Parser *parser, Group group)
{
  skip_space (parser);
  if (*parser->at != '(' || parser->depth == RW_MAX_NESTING)
    return FALSE;

  parser->groups[parser->depth++] = group;
  parser->at++;

  return TRUE;
}

static gboolean
read_number (Parser *parser)
{
  gsize length = strspn (parser->at, "0123456789.");
  const char *dot = memchr (parser->at, '.', length);

  if (dot != NULL && (length == 1 || dot != memrchr (parser->at, '.', length)))
    return FALSE;

  parser->at += length;
  parser->wants_operand = FALSE;

  return TRUE;
}

static gboolean
read_term (Parser *parser)
{
  const char *end = parser->at + 1;

  for (guint depth = 1; depth > 0; end++)
    {
      if (*end == '\0')
        return FALSE;
      depth += (*end == '[') - (*end == ']');
    }

  if (end - parser->at == 2)
    return FALSE;

  rw_unciv_parts_add (parser->terms, parser->text, parser->at + 1 - parser->text,
                      end - parser->at - 2);
  parser->at = end;
  parser->wants_operand = FALSE;

  return TRUE;
}

static gboolean
read_word (Parser *parser)
{
  static const char *const constants[] = { "pi", "π", "e", NULL };
  static const char *const prefixes[] = { "sqrt", "abs", "floor", "ceil", NULL };
  const char *end = parser->at;

  while (*end == '_' || g_unichar_isalnum (g_utf8_get_char (end)))
    end = g_utf8_next_char (end);
  g_autofree char *word = g_strndup (parser->at, end - parser->at);

  if (g_str_equal (word, "max") || g_str_equal (word, "min"))
    {
      parser->at = end;
      return open_group (parser, GROUP_FIRST_ARGUMENT);
    }
  if (g_strv_contains (constants, word))
    parser->wants_operand = FALSE;
  else if (!g_strv_contains (prefixes, word))
    return FALSE;
  parser->at = end;

  return TRUE;
}

static gboolean
read_operand (Parser *parser)
{
  char c = *parser->at;

  if (c == '-' || g_str_has_prefix (parser->at, "√"))
    {
      parser->at = g_utf8_next_char (parser->at);
      return TRUE;
    }
  if (c == '(')
    return open_group (parser, GROUP_PLAIN);
  if (c == '[')
    return read_term (parser);

  return g_ascii_isdigit (c) || c == '.' ? read_number (parser) : read_word (parser);
}

static gboolean
read_operator (Parser *parser)
{
  Group *group = parser->depth > 0 ? &parser->groups[parser->depth - 1] : NULL;
  char c = *parser->at;

  if (c == ')' && group != NULL && *group != GROUP_FIRST_ARGUMENT)
    parser->depth--;
  else if (c == ',' && group != NULL && *group != GROUP_PLAIN)
    *group = GROUP_LATER_ARGUMENT;
  else if (strchr ("+-*/%^", c) == NULL)
    return FALSE;

  parser->wants_operand = c != ')';
  parser->at++;

  return TRUE;
}

GArray *
rw_unciv_expression_parse (const char *text, guint *fault)
{
  g_autoptr (GArray) terms = rw_unciv_parts_new ();
  Parser parser = { .text = text, .at = text, .wants_operand = TRUE, .terms = terms };

  do
    skip_space (&parser);
  while (*parser.at != '\0'
         && (parser.wants_operand ? read_operand (&parser) : read_operator (&parser)));

  if (*parser.at == '\0' && !parser.wants_operand && parser.depth == 0)
    return g_steal_pointer (&terms);

  if (fault != NULL)
    *fault = parser.at - text;

  return NULL;
}

gboolean
rw_unciv_expression_is_too_complex (const char *text)
{
  gsize length = strnlen (text, RW_UNCIV_MAX_EXPRESSION + 1);
  guint depth = 0;

  if (length > RW_UNCIV_MAX_EXPRESSION)
    return TRUE;

  for (; *text != '\0' && depth <= RW_MAX_NESTING; text++)
    {
      if (*text == '[' || *text == '(')
        depth++;
      else if ((*text == ']' || *text == ')') && depth > 0)
        depth--;
    }

  return depth > RW_MAX_NESTING;
}
