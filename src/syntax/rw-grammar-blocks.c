/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Records of keywords in braces. A fault never spills into the next record, because a name and a
 * brace at the indentation of a record end whatever is still open. */

#include "syntax/rw-grammar.h"

#include <string.h>

/* (nullable): the field of the current block that the word at @offset names. */
static const RwField *
find_keyword (const RwParser *self, gsize offset)
{
  const char *word = self->text + offset;
  gsize length = rw_lexer_find_name_end (self, offset) - offset;

  for (guint i = 0; self->record != NULL && i < self->record->n_fields; i++)
    {
      const RwField *field = self->record->fields[i];

      if (g_ascii_strncasecmp (field->id, word, length) == 0 && field->id[length] == '\0'
          && field != self->kind->key)
        return field;
    }

  return NULL;
}

/* Whether the next record starts at @offset, although @node and the record around it are open. */
static gboolean
starts_record (RwParser *self, const RwNode *node, gsize offset)
{
  while (node->parent->parent != NULL)
    node = node->parent;

  return rw_is_first_on_line (self->text, offset)
         && self->text[rw_lexer_peek_gap (self, rw_lexer_find_name_end (self, offset))] == '{'
         && find_keyword (self, offset) == NULL
         && rw_parser_measure_indent (self, offset)
                <= rw_parser_measure_indent (self, node->key_start);
}

static gboolean
advance (RwParser *self, RwNode *container, RwNode *previous)
{
  gsize end = self->at;

  rw_lexer_skip_gap (self);
  while (container->parent == NULL && rw_parser_peek (self) == '}')
    {
      rw_parser_skip_fault (self, RW_FAULT_STRAY_CLOSER, 1, "");
      rw_lexer_skip_gap (self);
    }

  gboolean at_end = self->at == self->length || self->stopped;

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
         && find_keyword (self, offset) == NULL && !starts_record (self, member, offset);
}

static RwNode *
read_member (RwParser *self, RwNode *member)
{
  const char *joiner = self->dialect->choice_joiner;
  const RwField *field = find_keyword (self, self->at);

  rw_lexer_read_name (self, member);
  if (field != NULL)
    member->key = field->id;
  if (field != NULL && field->type == RW_FIELD_LIST)
    field = field->item;

  gsize next = rw_lexer_peek_gap (self, self->at);

  if (joiner != NULL && strncmp (self->text + next, joiner, strlen (joiner)) == 0)
    {
      self->at = next + strlen (joiner);
      next = rw_lexer_peek_gap (self, self->at);
    }

  gboolean is_flag = field != NULL && field->type == RW_FIELD_BOOLEAN;

  if (!is_flag && has_value (self, member, field != NULL, next))
    {
      rw_lexer_skip_gap (self);
      rw_grammar_blocks_read_value (self, member, field);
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

/* Reports and passes the value, block or mark that stands here. */
static void
skip_stray (RwParser *self, RwNode *node)
{
  rw_parser_add_fault (self, RW_FAULT_STRAY_WORD, self->at, 0, NULL);
  rw_grammar_blocks_read_value (self, node, NULL);
  self->at = MAX (self->at, node->key_start + 1);
}

static RwNode *
read_record (RwParser *self, RwNode *record)
{
  self->record = self->kind != NULL ? self->kind->record : NULL;

  /* A member out here is left over from a record that was closed too early. */
  if (find_keyword (self, self->at) != NULL)
    {
      rw_parser_add_fault (self, RW_FAULT_STRAY_WORD, self->at, 0, NULL);
      read_member (self, record);
      return NULL;
    }

  if (rw_parser_peek (self) != '{')
    rw_lexer_read_name (self, record);

  gsize next = rw_lexer_peek_gap (self, self->at);

  if (self->text[next] == '{')
    {
      rw_lexer_skip_gap (self);
      rw_grammar_blocks_read_value (self, record, self->record);
    }
  else if (find_keyword (self, next) != NULL)
    {
      rw_parser_add_fault (self, RW_FAULT_MISSING_BRACE, self->at, 0, " {");
      record->type = RW_NODE_OBJECT;
      record->start = record->key_end;
      rw_parser_read_items (self, record);
    }
  else
    {
      rw_parser_add_fault (self, RW_FAULT_STRAY_WORD, record->key_start, 0, NULL);
      return NULL;
    }

  return record;
}

static RwNode *
read_item (RwParser *self, RwNode *container)
{
  RwNode *node = rw_parser_new_node (self, container);
  gboolean is_word = g_ascii_isalpha (rw_parser_peek (self));

  if (container->parent == NULL && (is_word || rw_parser_peek (self) == '{'))
    return read_record (self, node);
  if (is_word)
    return read_member (self, node);

  skip_stray (self, node);
  return NULL;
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
