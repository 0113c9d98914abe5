/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "syntax/rw-node.h"

typedef struct _RwGrammar RwGrammar;
typedef struct _RwParser RwParser;

/* JSON as libGDX reads it: with comments, bare words, and a line break for a comma. Its dialect
 * must have JSON's punctuation. */
extern const RwGrammar rw_grammar_json;

/* Records such as `NAME { Keyword value  Flag  Struct { … } }`, one after another. A list repeats
 * its keyword for each item. Keywords match in any letter case. Line breaks mean nothing, so the
 * schema tells flags from keywords that take a value. */
extern const RwGrammar rw_grammar_blocks;

/**
 * RwDialect:
 * @read_item: (nullable): takes the place of the grammar's function, to read forms that only this
 *   format has and pass the others on; see syntax/rw-grammar.h
 * @for_kind: (nullable): gives the dialect of the files of a kind, where a game has several
 * @format_text: (nullable): gives the source of a text, where quotes depend on more than its type
 * @line_comments: up to two marks that start a comment, which a line feed ends
 * @comments_need_break: whether a comment at the end of a file is a fault without that
 * @block_comment: the marks that open and close a comment, if there are any
 * @list_brackets: (nullable): the two brackets around a list; without them, its name is repeated
 * @separator: what stands between two items, or ""
 * @joiner: what stands between a name and its value, or ""
 * @choice_joiner: (nullable): what follows the keyword of a list of choices
 * @name_ends: with @value_ends, the characters that end a name or a value without quotes. A slash
 *   does so only where it starts a comment.
 * @word_characters: what new text may hold besides letters and digits, and still go without quotes
 * @escapes: whether texts have the backslash escapes of JSON, and may run over several lines
 * @prefers_quotes: whether new names and references get quotes that they do not need
 * @name_key: (nullable): the member that names a record; without one, the name precedes the braces
 * @max_inline: the length up to which a new list or struct is written on one line
 *
 * How one file format spells its values. The parser, the binder and the writer all go by it.
 */
typedef struct _RwDialect
{
  const RwGrammar *grammar;
  RwNode *(*read_item) (RwParser *parser, RwNode *container);
  const struct _RwDialect *(*for_kind) (const RwKind *kind);
  char *(*format_text) (const RwValue *value, const char *newline);
  char line_comments[2][4];
  gboolean comments_need_break;
  char block_comment[2][4];
  const char *list_brackets;
  const char *separator;
  const char *joiner;
  const char *choice_joiner;
  const char *name_ends;
  const char *value_ends;
  const char *word_characters;
  gboolean escapes;
  gboolean prefers_quotes;
  const char *name_key;
  guint max_inline;
} RwDialect;

gboolean rw_dialect_starts_line_comment (const RwDialect *self, const char *text);
gboolean rw_dialect_starts_block_comment (const RwDialect *self, const char *text);
gboolean rw_dialect_starts_comment (const RwDialect *self, const char *text);
/* Where the block comment that starts at @offset ends, or 0 if it is never closed. */
gsize rw_dialect_find_block_comment_end (const RwDialect *self, const char *text, gsize offset);

/* (transfer full): @text between quotes. */
char *rw_dialect_quote (const RwDialect *self, const char *text);
/* (transfer full): @text as it is if @bare and it reads back the same, or else between quotes. */
char *rw_dialect_format_word (const RwDialect *self, const char *text, gboolean bare);

/* What @text is read as when it stands without quotes. */
RwNodeType rw_classify_bare_word (const char *text);
