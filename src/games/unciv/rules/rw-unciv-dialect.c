/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/unciv/rules/rw-unciv-dialect.h"
#include <string.h>

const RwDialect rw_unciv_dialect = {
  .grammar = &rw_grammar_json,
  .line_comments = { "//" },
  .block_comment = { "/*", "*/" },
  .list_brackets = "[]",
  .separator = ",",
  .joiner = ":",
  .name_ends = ":/\r\n",
  .value_ends = ",]}/\r\n",
  .word_characters = " -'.",
  .escapes = TRUE,
  .prefers_quotes = TRUE,
  .name_key = "name",
  .max_inline = 100,
};

char *
rw_unciv_quote (const char *text)
{
  return rw_dialect_quote (&rw_unciv_dialect, text);
}

void
rw_unciv_append_quoted (GString *out, const char *text)
{
  g_autofree char *quoted = rw_unciv_quote (text);

  g_string_append (out, quoted);
}

char *
rw_unciv_spell (const char *text, gboolean quoted)
{
  gsize length = strlen (text);
  gboolean is_plain = length > 0 && g_ascii_isalpha (text[0]) && text[length - 1] != ' '
                      && strpbrk (text, ",:[]{}\"\\/\t\r\n") == NULL;

  return is_plain && !quoted ? g_strdup (text) : rw_unciv_quote (text);
}
