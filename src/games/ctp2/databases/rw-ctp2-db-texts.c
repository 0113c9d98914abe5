/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The grammars of the string files and of the Great Library. */

#include "games/ctp2/databases/rw-ctp2-db-syntax.h"
#include "io/rw-path.h"
#include "syntax/rw-line.h"
#include <string.h>

#define END "[END]"

/* Gives @parent the member @key, which stands from @start to @end and means @text. */
static void
add_text (RwParser *parser, RwNode *parent, const char *key, gsize start, gsize end,
          const char *text)
{
  RwNode *node = rw_parser_new_node (parser, parent);

  node->key = key;
  node->type = RW_NODE_STRING;
  node->text = rw_parser_keep (parser, text);
  node->key_start = node->start = (guint32) start;
  node->end = (guint32) end;
  rw_parser_append (parent, node);
  parent->type = RW_NODE_OBJECT;
  parent->start = node->start;
  parent->end = (guint32) parser->at;
}

/* Strings */

/* Where the text that starts at @start ends: at its quote, or with its line if that is missing. A
 * text may span lines, but then no further one starts right behind it. */
static gsize
find_text_end (RwParser *parser, gsize start)
{
  const char *text = parser->text;
  gsize end = start;

  while (text[end += strcspn (text + end, "\"\\")] == '\\')
    end = MIN (end + 2, parser->length);

  gsize line_end = start;

  while (line_end < end && !rw_is_line_break (text[line_end]))
    line_end++;
  return end == parser->length || strchr ("\r\n#", text[rw_skip_blanks (text, end + 1)]) == NULL
             ? line_end
             : end;
}

static void
read_quoted (RwParser *parser, RwNode *pair)
{
  gsize start = parser->at, end = find_text_end (parser, start + 1);
  g_autofree char *text = g_strndup (parser->text + start + 1, end - start - 1);
  char *to = g_strdelimit (text, "\r\n", ' ');

  for (const char *from = text; *from != '\0'; from++)
    if (*from == '\\' && from[1] != '\0' && strchr ("nrt", *++from) != NULL)
      *to++ = (char) (*from == 'n' ? '\n' : *from == 'r' ? '\r' : '\t');
    else
      *to++ = *from;
  *to = '\0';

  parser->at = end + (parser->text[end] == '"');
  if (parser->at == end)
    rw_parser_add_fault (parser, RW_FAULT_MISSING_QUOTE, end, 0, "\"");
  add_text (parser, pair, "Text", start, parser->at, text);
}

/* Reports a fault, and passes the rest of its line. */
static RwNode *
skip_line (RwParser *parser, RwFaultType type, gsize offset, gsize length)
{
  rw_parser_add_fault (parser, type, offset, length, NULL);
  parser->at = rw_line_find_end (parser->text, parser->at);
  return NULL;
}

/* Gives a pair, an import, or a directive without a text. */
static RwNode *
read_string (RwParser *parser, RwNode *file)
{
  const char *here = parser->text + parser->at;
  RwNode *pair = rw_parser_new_node (parser, file);

  if (here[0] == '/' && here[1] == '/')
    return skip_line (parser, RW_CTP2_FAULT_SLASHES, parser->at, 2);
  if (*here == '"')
    return skip_line (parser, RW_CTP2_FAULT_NO_ID, parser->at, 0);

  const char *end = g_utf8_next_char (here);

  while (g_ascii_isalnum (*end) || *end == '_' || *end == '.')
    end++;

  g_autofree char *id = g_strndup (here, end - here);

  pair->key = rw_parser_keep (parser, id);
  pair->start = pair->end = pair->key_end = (guint32) (parser->at += end - here);
  if (g_str_equal (id, "DoNotImportDefaults") || g_str_equal (id, "ScenarioDoNotImportDefaults"))
    return pair;
  if (parser->text[rw_lexer_peek_gap (parser, parser->at)] != '"')
    return skip_line (parser, RW_CTP2_FAULT_NO_TEXT, pair->key_start, strlen (id));

  rw_lexer_skip_gap (parser);
  read_quoted (parser, pair);
  return pair;
}

static char *
format_string (const RwValue *value, const char *newline)
{
  static const char specials[] = "\"\\\n\r\t", letters[] = "\"\\nrt";
  GString *out = g_string_new ("\"");

  for (const char *c = value->text; *c != '\0'; c++)
    if (strchr (specials, *c) != NULL)
      g_string_append_printf (out, "\\%c", letters[strchr (specials, *c) - specials]);
    else
      g_string_append_c (out, *c);
  return g_string_free (g_string_append_c (out, '"'), FALSE);
}

const RwDialect rw_ctp2_string_dialect = {
  .grammar = &rw_grammar_blocks,
  .read_item = read_string,
  .format_text = format_string,
  .line_comments = { "#" },
  .separator = "",
  .joiner = "",
};

GStrv
rw_ctp2_db_list_imports (const char *text, gboolean *stands_alone)
{
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();
  g_auto (RwParser) parser = { 0 };

  rw_parser_init (&parser, &rw_ctp2_string_dialect, text, strlen (text));

  const RwNode *file = rw_parser_read (&parser);

  for (const RwNode *item = file->first; item != NULL; item = item->next)
    if (g_str_equal (item->key, "import") && rw_path_is_contained (item->first->text))
      g_strv_builder_add (names, item->first->text);
  if (stands_alone != NULL)
    *stands_alone = rw_node_find (file, "ScenarioDoNotImportDefaults") != NULL;
  return g_strv_builder_end (names);
}

/* The Great Library */

/* Where the section's text ends: at its “[END]”, or where that is lost, at the next line that holds
 * nothing but a key. */
static gsize
find_section_end (const RwParser *parser, gsize start)
{
  const char *text = parser->text;

  for (const char *open = strchr (text + start, '['); open != NULL; open = strchr (open + 1, '['))
    {
      const char *close = open + 1 + strspn (open + 1, G_CSET_A_2_Z G_CSET_DIGITS "_");

      if (strncmp (open, END, strlen (END)) == 0
          || (*close == ']' && memchr (open, '_', close - open) != NULL
              && rw_is_line_start (text, open - text)
              && rw_is_last_on_line (text, close + 1 - text)))
        return open - text;
    }
  return parser->length;
}

static RwNode *
read_section (RwParser *parser, RwNode *file)
{
  const char *text = parser->text;
  RwNode *section = rw_parser_new_node (parser, file);
  gsize open = parser->at, close = open + strcspn (text + open, "]");
  g_autofree char *key = g_strndup (text + open + 1, close - open - 1);

  parser->at = MIN (close + 1, parser->length);
  if (g_str_equal (key, "END"))
    {
      rw_parser_add_fault (parser, RW_CTP2_FAULT_DOUBLED_END, open, strlen (END), NULL);
      return NULL;
    }

  gsize start = rw_skip_line_break (text, parser->at), end = find_section_end (parser, start);
  gboolean is_ended = strncmp (text + end, END, strlen (END)) == 0;

  parser->at = end + (is_ended ? strlen (END) : 0);
  if (!is_ended)
    rw_parser_add_fault (parser, RW_CTP2_FAULT_LOST_END, end, 0, NULL);

  /* The line break before the end is no part of the text. */
  end -= end > start && text[end - 1] == '\n';
  end -= end > start && text[end - 1] == '\r';

  g_autofree char *body = g_strndup (text + start, end - start);
  char *to = body;

  for (const char *from = body; *from != '\0'; from++)
    if (from[0] != '\r' || from[1] != '\n')
      *to++ = *from;
  *to = '\0';

  section->heading = rw_parser_new_node (parser, section);
  add_text (parser, section->heading, "name", open + 1, close, key);
  add_text (parser, section, "Text", start, end, body);
  return section;
}

/* The game ignores whatever stands between sections. */
static RwNode *
read_article (RwParser *parser, RwNode *file)
{
  RwNode *section = rw_parser_peek (parser) == '[' ? read_section (parser, file) : NULL;

  parser->at += strcspn (parser->text + parser->at, "[");
  return section;
}

static char *
format_article (const RwValue *value, const char *newline)
{
  g_auto (GStrv) lines = g_strsplit (value->text, "\n", -1);

  return g_strjoinv (newline, lines);
}

const RwDialect rw_ctp2_library_dialect = {
  .grammar = &rw_grammar_blocks,
  .read_item = read_article,
  .format_text = format_article,
  /* The game has none here, but authors write such lines between sections. */
  .line_comments = { "#", "//" },
  .separator = "",
  .joiner = "",
};
