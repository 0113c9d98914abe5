/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the databases add to the grammar of blocks: the headings of records, and pairs. */

#include "games/ctp2/databases/rw-ctp2-db-syntax.h"
#include "syntax/rw-line.h"
#include <string.h>

#define TOKEN_ENDS " \t\r\n{}:\"#/=;,>\x1a"

static char
peek_next (RwParser *parser)
{
  return parser->text[rw_lexer_peek_gap (parser, parser->at)];
}

static RwNode *
get_heading (RwParser *parser, RwNode *record)
{
  if (record->heading == NULL)
    record->heading = rw_parser_new_node (parser, record);
  return record->heading;
}

static void
read_into_heading (RwParser *parser, RwNode *record, const RwKind *kind, const char *id)
{
  RwNode *heading = get_heading (parser, record);

  rw_parser_append (
      heading, rw_grammar_blocks_read_bare (parser, heading, rw_field_find (kind->record, id)));
}

/* Reads “> A, B” or, in a map shape, the width and the height. */
static void
read_heading (RwParser *parser, RwNode *record, const RwCtp2Database *database)
{
  static const char *const sides[] = { "Width", "Height" };

  for (char mark = '>'; database->variants != NULL && peek_next (parser) == mark; mark = ',')
    {
      rw_lexer_skip_gap (parser);
      parser->at++;
      if (g_ascii_isalpha (peek_next (parser)))
        read_into_heading (parser, record, database->variants, "GovernmentsModified");
      else
        rw_parser_add_fault (parser, RW_FAULT_LONE_KEYWORD, parser->at - 1, 0, NULL);
    }

  for (gsize i = 0; i < G_N_ELEMENTS (sides); i++)
    if (g_ascii_isdigit (peek_next (parser)) && g_str_equal (database->main->id, "Map"))
      read_into_heading (parser, record, database->main, sides[i]);
}

/* A variant's name is not its own, but refers to the record that it stands in for. */
static void
mark_variant (RwParser *parser, RwNode *record, const RwKind *variants)
{
  RwNode *name = rw_parser_new_node (parser, get_heading (parser, record));

  name->field = rw_field_find (variants->record, "of");
  name->key = name->field->id;
  name->type = RW_NODE_STRING;
  name->text = record->key;
  name->key_start = name->start = record->key_start;
  name->end = record->key_end;
  rw_parser_append (record->heading, name);
}

static RwNode *
read_pair (RwParser *parser, RwNode *record)
{
  gsize next = rw_lexer_peek_gap (parser, parser->at);

  if (next == parser->length
      || (g_ascii_isalpha (parser->text[next]) && rw_is_first_on_line (parser->text, next)))
    {
      rw_parser_add_fault (parser, RW_FAULT_LONE_KEYWORD, record->key_start, 0, NULL);
      return NULL;
    }

  rw_grammar_blocks_skip_marks (parser);
  rw_parser_append (record, rw_grammar_blocks_read_bare (parser, record,
                                                         rw_field_find (parser->record, "Value")));
  record->type = RW_NODE_OBJECT;
  record->start = record->first->start;
  record->end = (guint32) parser->at;
  return record;
}

/* The constants need neither a name nor braces. */
static RwNode *
read_constants (RwParser *parser, RwNode *record)
{
  record->type = RW_NODE_OBJECT;
  record->start = record->key_start;
  rw_parser_read_items (parser, record);
  return record;
}

static RwNode *
read_record (RwParser *parser, RwNode *file)
{
  const RwCtp2Database *database = rw_ctp2_db_get (parser->kind);
  const RwField *keyword = rw_grammar_blocks_find_keyword (parser, parser->at);
  gboolean opens =
      parser->text[rw_lexer_peek_gap (parser, rw_lexer_find_name_end (parser, parser->at))] == '{';
  RwNode *record = rw_parser_new_node (parser, file);

  if (parser->kind->single && !opens)
    return read_constants (parser, record);
  if (keyword != NULL && (!opens || rw_field_is_container (keyword)))
    return rw_grammar_blocks.read_item (parser, file);

  rw_lexer_read_name (parser, record);
  if (keyword != NULL || !rw_ctp2_db_is_word (record->key))
    rw_parser_add_fault (parser,
                         keyword != NULL ? RW_CTP2_FAULT_KEYWORD_NAME : RW_CTP2_FAULT_BAD_NAME,
                         record->key_start, record->key_end - record->key_start, NULL);
  if (database->shape == RW_CTP2_SHAPE_PAIR)
    return read_pair (parser, record);

  read_heading (parser, record, database);
  if (rw_grammar_blocks_read_body (parser, record) == NULL)
    return NULL;
  if (database->variants != NULL
      && (record->heading != NULL || rw_node_find (record, "GovernmentsModified") != NULL))
    mark_variant (parser, record, database->variants);
  return record;
}

static RwNode *
read_item (RwParser *parser, RwNode *container)
{
  if (container->parent != NULL || parser->kind == NULL)
    return rw_grammar_blocks.read_item (parser, container);

  /* A count may stand before any record, and means nothing. */
  gsize n_digits = strspn (parser->text + parser->at, G_CSET_DIGITS);

  parser->at += n_digits;
  parser->record = parser->kind->record;
  if (n_digits > 0)
    return NULL;
  return g_ascii_isalpha (rw_parser_peek (parser))
             ? read_record (parser, container)
             : rw_grammar_blocks.read_item (parser, container);
}

gboolean
rw_ctp2_db_is_quoted (const RwField *field)
{
  return field->type == RW_FIELD_TEXT
         || (field->type == RW_FIELD_REFERENCE
             && rw_ctp2_db_get (rw_ctp2_db_get_target (field))->shape == RW_CTP2_SHAPE_ARTICLE);
}

/* A reference is a name or an index, unless it goes by a display text. */
static char *
format_text (const RwValue *value, const char *newline)
{
  gboolean is_index =
      *value->text != '\0' && value->text[strspn (value->text, G_CSET_DIGITS)] == '\0';

  return !rw_ctp2_db_is_quoted (value->field) && (is_index || rw_ctp2_db_is_word (value->text))
             ? g_strdup (value->text)
             : rw_dialect_quote (&rw_ctp2_db_dialect, value->text);
}

static const RwDialect *
for_kind (const RwKind *kind)
{
  RwCtp2Shape shape = rw_ctp2_db_get (kind)->shape;

  return shape == RW_CTP2_SHAPE_STRING    ? &rw_ctp2_string_dialect
         : shape == RW_CTP2_SHAPE_ARTICLE ? &rw_ctp2_library_dialect
                                          : &rw_ctp2_db_dialect;
}

const RwDialect rw_ctp2_db_dialect = {
  .grammar = &rw_grammar_blocks,
  .read_item = read_item,
  .for_kind = for_kind,
  .format_text = format_text,
  .line_comments = { "#", "//" },
  .comments_need_break = TRUE,
  .separator = "",
  .joiner = "",
  .choice_joiner = ":",
  .name_ends = TOKEN_ENDS,
  .value_ends = TOKEN_ENDS,
  .word_characters = "_",
};
