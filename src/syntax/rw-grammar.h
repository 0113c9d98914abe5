/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "syntax/rw-line.h"
#include "syntax/rw-parser.h"

/* What a grammar is, and the parts of the parser and the lexer that it is written with. */

/* Guesses at what was meant look no further, so that a file of one huge line stays quick. */
#define RW_MAX_GUESS 4096

/**
 * RwGrammar:
 * @read: see rw_parser_read()
 * @open_list: enters the file's list and fills in @root, unless the file holds something else
 * @advance: moves to the item after @previous (nullable), or returns FALSE at the container's end
 * @read_item: reads an item of any container, and returns NULL for text that gives none
 * @finish: (nullable): reports whatever follows the file's list
 *
 * How words and brackets make up a file.
 */
struct _RwGrammar
{
  RwNode *(*read) (RwParser *self);
  gboolean (*open_list) (RwParser *self, RwNode *root);
  gboolean (*advance) (RwParser *self, RwNode *container, RwNode *previous);
  RwNode *(*read_item) (RwParser *self, RwNode *container);
  void (*finish) (RwParser *self);
};

static inline char
rw_parser_peek (const RwParser *self)
{
  return self->text[self->at];
}

/* A node that starts here. It is not yet among the children of @parent (nullable). */
RwNode *rw_parser_new_node (RwParser *self, RwNode *parent);

/* A copy of @text that lasts as long as the nodes. */
const char *rw_parser_keep (RwParser *self, const char *text);
/* @repair (nullable) is copied. */
void rw_parser_add_fault (RwParser *self, RwFaultType type, gsize offset, gsize length,
                          const char *repair);
/* Adds a fault for the @length bytes here, and moves past them. */
void rw_parser_skip_fault (RwParser *self, RwFaultType type, gsize length, const char *repair);

/* Makes @node a container whose opening bracket stands here. */
void rw_parser_open (RwParser *self, RwNode *node, RwNodeType type);
/* Makes @item the last child of @container. */
void rw_parser_append (RwNode *container, RwNode *item);
/* Reads the items of @container, up to its end. */
void rw_parser_read_items (RwParser *self, RwNode *container);
/* Ends @container at the closing bracket here. */
void rw_parser_close (RwParser *self, RwNode *container);
/* Ends @container at @end, after @previous (nullable), where its closing bracket is missing. */
void rw_parser_leave_open (RwParser *self, RwNode *container, RwNode *previous, gsize end);
/* Where the line of @offset starts, unless it is too long for its layout to mean anything. */
gsize rw_parser_find_line_start (const RwParser *self, gsize offset);

/* (nullable): the field of the current block that the word at @offset names. */
const RwField *rw_grammar_blocks_find_keyword (const RwParser *self, gsize offset);
/* (transfer none): reads the value that stands here into @container, as @field without a keyword.
 */
RwNode *rw_grammar_blocks_read_bare (RwParser *self, RwNode *container, const RwField *field);
/* Reports and passes the marks that come next and mean nothing, such as “=”. */
void rw_grammar_blocks_skip_marks (RwParser *self);
/* (nullable): reads the braces of @record, whose heading ends here. */
RwNode *rw_grammar_blocks_read_body (RwParser *self, RwNode *record);
/* Reads the block or the scalar that stands here. @field (nullable) has the block's keywords. */
void rw_grammar_blocks_read_value (RwParser *self, RwNode *node, const RwField *field);

/* Passes white space and comments, and returns whether a line ended outside the comments. */
gboolean rw_lexer_skip_gap (RwParser *self);
/* Where the white space and comments at @offset end. It moves nothing and reports nothing. */
gsize rw_lexer_peek_gap (RwParser *self, gsize offset);
/* Where a name without quotes would end that starts at @offset. */
gsize rw_lexer_find_name_end (const RwParser *self, gsize offset);
/* Reads a name into the key of @node. */
void rw_lexer_read_name (RwParser *self, RwNode *node);
/* Reads a value that is no container into @node. */
void rw_lexer_read_scalar (RwParser *self, RwNode *node);
