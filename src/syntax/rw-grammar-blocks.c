/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Records of keywords in braces. A fault never spills into the next record, because a name and a
 * brace at the indentation of a record end whatever is still open. */

#include "syntax/rw-grammar.h"

#include <string.h>

static const RwField *
find_keyword_of (const RwParser *self, const RwField *record, gsize offset)
{
  return rw_field_find_keyword (record, self->text + offset,
                                rw_lexer_find_name_end (self, offset) - offset);
}

const RwField *
rw_grammar_blocks_find_keyword (const RwParser *self, gsize offset)
{
  if (self->record == NULL || !g_ascii_isalpha (self->text[offset]))
    return NULL;

  const RwField *field = find_keyword_of (self, self->record, offset);

  return field != self->kind->key && field != self->kind->external ? field : NULL;
}

/* (nullable): the list whose structs may stand in the current block without their keyword. */
static const RwField *
find_implied (const RwParser *self)
{
  for (guint i = 0; self->record != NULL && i < self->record->n_fields; i++)
    if (self->record->fields[i]->implied)
      return self->record->fields[i];
  return NULL;
}

/* Whether the next record starts at @offset, although @node and the record around it are open. */
static gboolean
starts_record (RwParser *self, const RwNode *node, gsize offset)
{
  if (!rw_is_first_on_line (self->text, offset))
    return FALSE;

  gsize end = rw_lexer_find_name_end (self, offset);
  char next = self->text[rw_lexer_peek_gap (self, end)];

  while (node->parent->parent != NULL)
    node = node->parent;
  return (next == '{' || next == '>') && offset > node->key_start
         && (end > offset ? rw_grammar_blocks_find_keyword (self, offset) : find_implied (self))
                == NULL
         && rw_parser_measure_indent (self, offset)
                <= rw_parser_measure_indent (self, node->key_start);
}

/* The gap from @start on is the rest of the file. */
static void
check_last_comment (RwParser *self, gsize start)
{
  gsize end = rw_skip_blanks_back (self->text, self->length);

  if (self->dialect->comments_need_break && end > start && !rw_is_line_break (self->text[end - 1]))
    rw_parser_add_fault (self, RW_FAULT_UNENDED_COMMENT, self->length, 0,
                         strchr (self->text, '\r') != NULL ? "\r\n" : "\n");
}

/* Whether the brace here is one too many, since an indented member of @record follows it. */
static gboolean
closes_early (RwParser *self, const RwNode *record)
{
  gsize next = rw_lexer_peek_gap (self, self->at + 1);

  return (self->text[next] == '{' ? find_implied (self)
                                  : rw_grammar_blocks_find_keyword (self, next))
             != NULL
         && rw_parser_measure_indent (self, next)
                > rw_parser_measure_indent (self, record->key_start);
}

static gboolean
advance (RwParser *self, RwNode *container, RwNode *previous)
{
  gsize end = self->at;

  rw_lexer_skip_gap (self);
  while (rw_parser_peek (self) == '}'
         && (container->parent == NULL
             || (container->parent->parent == NULL && closes_early (self, container))))
    {
      rw_parser_skip_fault (self, RW_FAULT_STRAY_CLOSER, 1, "");
      end = self->at;
      rw_lexer_skip_gap (self);
    }

  gboolean at_end = self->at == self->length || self->stopped;

  if (container->parent == NULL && at_end)
    check_last_comment (self, end);
  if (container->parent == NULL)
    return !at_end;

  if (at_end || starts_record (self, container, self->at))
    rw_parser_leave_open (self, container, previous, end);
  else if (rw_parser_peek (self) == '}')
    rw_parser_close (self, container);

  return container->end == 0;
}

void
rw_grammar_blocks_read_value (RwParser *self, RwNode *node, const RwField *field)
{
  const RwField *outer = self->record;

  if (rw_parser_peek (self) != '{')
    {
      rw_lexer_read_scalar (self, node);
      return;
    }

  rw_parser_open (self, node, RW_NODE_OBJECT);
  self->record = field;
  rw_parser_read_items (self, node);
  self->record = outer;
}

RwNode *
rw_grammar_blocks_read_bare (RwParser *self, RwNode *container, const RwField *field)
{
  rw_lexer_skip_gap (self);

  RwNode *node = rw_parser_new_node (self, container);

  node->key = field->id;
  node->field = field;
  rw_grammar_blocks_read_value (self, node, field->item != NULL ? field->item : field);
  return node;
}

/* Marks from other languages */

static void
skip_block_comment (RwParser *self)
{
  const char *start = self->text + self->at, *closer = strstr (start + 2, "*/");
  gsize length = closer != NULL ? (gsize) (closer + 2 - start) : self->length - self->at;
  g_autoptr (GString) repair = g_string_new_len (start, (gssize) length - (closer != NULL ? 2 : 0));

  repair->str[1] = '/';
  g_string_replace (repair, "\n", "\n//", 0);
  if (!rw_is_last_on_line (self->text, self->at + length))
    g_string_append_c (repair, '\n');
  rw_parser_skip_fault (self, RW_FAULT_BLOCK_COMMENT, length, closer != NULL ? repair->str : NULL);
}

/* Reports and passes the mark that comes next, if one does. */
static gboolean
skip_mark (RwParser *self)
{
  const char *next = self->text + rw_lexer_peek_gap (self, self->at);
  gboolean is_comment = next[0] == '/' && next[1] == '*';

  if (!is_comment && (*next == '\0' || strchr ("=;,:\x1a", *next) == NULL))
    return FALSE;

  rw_lexer_skip_gap (self);
  if (is_comment)
    skip_block_comment (self);
  else
    rw_parser_skip_fault (self, RW_FAULT_STRAY_MARK, 1, g_ascii_isgraph (next[1]) ? " " : "");
  return TRUE;
}

void
rw_grammar_blocks_skip_marks (RwParser *self)
{
  while (skip_mark (self))
    continue;
}

/* Members */

/* Whether the keyword of @member has a value at @offset. The schema cannot say so for an unknown
 * keyword, which takes only a block or what stands on its own line. */
static gboolean
has_value (RwParser *self, const RwNode *member, gboolean is_known, gsize offset)
{
  char c = self->text[offset];

  if (c == '{')
    return TRUE;
  return (c == '"' || rw_lexer_find_name_end (self, offset) > offset)
         && (is_known || !rw_is_first_on_line (self->text, offset))
         && rw_grammar_blocks_find_keyword (self, offset) == NULL
         && !starts_record (self, member, offset);
}

static RwNode *read_member (RwParser *self, RwNode *member);

/* (nullable): reads the next value of @node, a struct without braces. @field is the one whose turn
 * it is. */
static RwNode *
read_braceless_item (RwParser *self, RwNode *node, const RwField *type, const RwField *field)
{
  const RwField *outer = self->record;
  gsize next = rw_lexer_peek_gap (self, self->at);
  RwNode *item = NULL;

  if (type->braceless == RW_BRACELESS_VALUES)
    return self->text[next] != '{' && has_value (self, node, TRUE, next)
               ? rw_grammar_blocks_read_bare (self, node, field)
               : NULL;

  self->record = type;
  if (rw_grammar_blocks_find_keyword (self, next) != NULL)
    {
      rw_lexer_skip_gap (self);
      item = read_member (self, rw_parser_new_node (self, node));
    }
  self->record = outer;
  return item;
}

/* (nullable): reads a struct of @type that may do without braces. */
static RwNode *
read_braceless (RwParser *self, RwNode *node, const RwField *type)
{
  guint count = type->braceless == RW_BRACELESS_VALUES ? type->n_fields : 2;

  node->type = RW_NODE_OBJECT;
  node->start = (guint32) rw_lexer_peek_gap (self, self->at);
  for (guint i = 0; i < count; i++)
    {
      RwNode *item = read_braceless_item (self, node, type, type->fields[i]);

      if (item == NULL)
        {
          rw_parser_add_fault (self, RW_FAULT_LONE_KEYWORD, node->key_start, 0, NULL);
          break;
        }
      rw_parser_append (node, item);
    }
  node->end = (guint32) self->at;
  return node->first != NULL ? node : NULL;
}

/* Reads a block of @type whose opening brace is missing here. */
static RwNode *
read_unopened (RwParser *self, RwNode *node, const RwField *type)
{
  const RwField *outer = self->record;

  rw_parser_add_fault (self, RW_FAULT_MISSING_BRACE, self->at, 0, " {");
  node->type = RW_NODE_OBJECT;
  node->start = (guint32) self->at;
  self->record = type;
  rw_parser_read_items (self, node);
  self->record = outer;
  return node;
}

/* Passes the mark after the keyword of a list of choices, and returns whether it is there. */
static gboolean
skip_choice_joiner (RwParser *self, const RwField *field)
{
  const char *joiner = self->dialect->choice_joiner;
  gboolean is_wanted =
      field != NULL && field->type == RW_FIELD_LIST && field->item->type == RW_FIELD_CHOICE;

  if (joiner == NULL || (field != NULL && !is_wanted))
    return FALSE;

  gsize next = rw_lexer_peek_gap (self, self->at);
  gboolean is_there = strncmp (self->text + next, joiner, strlen (joiner)) == 0;

  if (is_there)
    self->at = next + strlen (joiner);
  else if (is_wanted)
    rw_parser_add_fault (self, RW_FAULT_MISSING_COLON, self->at, 0, joiner);
  return is_there;
}

static RwNode *
read_member (RwParser *self, RwNode *member)
{
  const RwField *field = member->field = rw_grammar_blocks_find_keyword (self, self->at);

  rw_lexer_read_name (self, member);

  gboolean is_joined = skip_choice_joiner (self, field);

  if (field != NULL)
    member->key = field->id;
  if (field != NULL && field->type == RW_FIELD_LIST)
    field = field->item;

  gboolean is_flag = field != NULL && field->type == RW_FIELD_BOOLEAN;

  if (!is_flag)
    rw_grammar_blocks_skip_marks (self);

  gsize next = rw_lexer_peek_gap (self, self->at);

  if (field != NULL && field->type == RW_FIELD_RECORD && field->braceless != RW_BRACELESS_TWO_ITEMS
      && find_keyword_of (self, field, next) != NULL)
    return read_unopened (self, member, field);
  if (field != NULL && field->braceless != RW_BRACELESS_NEVER && self->text[next] != '{')
    return read_braceless (self, member, field);

  /* A choice may be spelt like a keyword. */
  if (!is_flag
      && ((is_joined && g_ascii_isalpha (self->text[next])
           && !rw_is_first_on_line (self->text, next))
          || has_value (self, member, field != NULL, next)))
    {
      rw_lexer_skip_gap (self);
      rw_grammar_blocks_read_value (self, member, field);

      /* An unknown keyword may have been that of a run of numbers. */
      while (field == NULL && member->type == RW_NODE_NUMBER
             && g_ascii_isdigit (self->text[rw_skip_blanks (self->text, self->at)]))
        member->end = (guint32) (self->at = rw_lexer_find_name_end (
                                     self, rw_skip_blanks (self->text, self->at)));
    }
  else if (is_flag || field == NULL)
    {
      member->type = RW_NODE_BOOLEAN;
      member->text = "true";
      member->start = member->key_start;
      member->end = member->key_end;
    }
  else
    {
      rw_parser_add_fault (self, RW_FAULT_LONE_KEYWORD, member->key_start, 0, NULL);
      return NULL;
    }
  return member;
}

/* (nullable): the list that the value here belongs to, although no keyword stands before it. */
static const RwField *
find_keyless_list (RwParser *self, const RwNode *container)
{
  const RwField *list = container->last != NULL ? container->last->field : NULL;
  const char *word = self->text + self->at;

  if (list != NULL && list->runs_on
      && (list->item->numeric ? g_ascii_isdigit (*word) || *word == '-' : g_ascii_isalpha (*word)))
    return list;

  list = find_implied (self);
  if (list == NULL || *word == '{')
    return list;
  if (list->item->braceless == RW_BRACELESS_TWO_ITEMS)
    return find_keyword_of (self, list->item, self->at) == list->item->fields[0] ? list : NULL;

  /* Only within a struct can a bare value start one. */
  return container->parent->parent != NULL && g_ascii_isalnum (*word) ? list : NULL;
}

static RwNode *
read_keyless (RwParser *self, RwNode *container, const RwField *list)
{
  if (list->runs_on || rw_parser_peek (self) == '{')
    return rw_grammar_blocks_read_bare (self, container, list);

  RwNode *node = rw_parser_new_node (self, container);

  node->key = list->id;
  node->field = list;
  if (read_braceless (self, node, list->item) != NULL)
    return node;

  self->at = MAX (self->at, rw_lexer_find_name_end (self, node->key_start));
  return NULL;
}

/* Reports and passes the value, block or mark that stands here. */
static RwNode *
skip_stray (RwParser *self, RwNode *node)
{
  if (skip_mark (self))
    return NULL;
  if (rw_parser_peek (self) == '{' && self->at > 0 && self->text[self->at - 1] == '{'
      && self->text[self->at + 1] != '{')
    {
      rw_parser_skip_fault (self, RW_FAULT_STRAY_MARK, 1, "");
      return NULL;
    }

  rw_parser_add_fault (self, RW_FAULT_STRAY_WORD, self->at, 0, NULL);
  rw_grammar_blocks_read_value (self, node, NULL);
  self->at = MAX (self->at, node->key_start + 1);
  return NULL;
}

/* Records */

RwNode *
rw_grammar_blocks_read_body (RwParser *self, RwNode *record)
{
  rw_grammar_blocks_skip_marks (self);

  gsize next = rw_lexer_peek_gap (self, self->at);

  if (self->text[next] == '{')
    {
      rw_lexer_skip_gap (self);
      rw_grammar_blocks_read_value (self, record, self->record);
    }
  else if (rw_grammar_blocks_find_keyword (self, next) != NULL)
    {
      read_unopened (self, record, self->record);
    }
  else
    {
      rw_parser_add_fault (self, RW_FAULT_STRAY_WORD, record->key_start, 0, NULL);
      return NULL;
    }
  return record;
}

static RwNode *
read_record (RwParser *self, RwNode *record)
{
  self->record = self->kind != NULL ? self->kind->record : NULL;

  /* A member out here is left over from a record that was closed too early. */
  if (rw_grammar_blocks_find_keyword (self, self->at) != NULL)
    {
      rw_parser_add_fault (self, RW_FAULT_STRAY_WORD, self->at, 0, NULL);
      read_member (self, record);
      return NULL;
    }

  if (rw_parser_peek (self) != '{')
    rw_lexer_read_name (self, record);
  return rw_grammar_blocks_read_body (self, record);
}

static RwNode *
read_item (RwParser *self, RwNode *container)
{
  gboolean is_word = g_ascii_isalpha (rw_parser_peek (self));
  const RwField *list =
      container->parent != NULL && rw_grammar_blocks_find_keyword (self, self->at) == NULL
          ? find_keyless_list (self, container)
          : NULL;

  if (list != NULL)
    return read_keyless (self, container, list);

  RwNode *node = rw_parser_new_node (self, container);

  if (container->parent == NULL && (is_word || rw_parser_peek (self) == '{'))
    return read_record (self, node);
  return is_word ? read_member (self, node) : skip_stray (self, node);
}

static gboolean
open_list (RwParser *self, RwNode *root)
{
  rw_parser_resume_list (self, root, 0);
  return TRUE;
}

static RwNode *
read_file (RwParser *self)
{
  RwNode *root = rw_parser_new_node (self, NULL);

  open_list (self, root);
  rw_parser_read_items (self, root);
  root->end = (guint32) self->length;
  return root;
}

const RwGrammar rw_grammar_blocks = {
  .read = read_file,
  .open_list = open_list,
  .advance = advance,
  .read_item = read_item,
};
