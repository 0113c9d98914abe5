/* SPDX-License-Identifier: GPL-3.0-or-later */

/* JSON as libGDX reads it. Text without faults gives libGDX's own tree. Most of this file tells
 * which comma or bracket a person left out or added, so that one slip gives one fault. */

#include "syntax/rw-grammar.h"

#include <string.h>

static gboolean
is_list (const RwNode *node)
{
  return node->type == RW_NODE_LIST;
}

static char
get_closer (const RwNode *container)
{
  return is_list (container) ? ']' : '}';
}

static void
skip_wrong_comment (RwParser *self)
{
  rw_parser_skip_fault (self, RW_FAULT_WRONG_COMMENT, 1, "//");
  self->at = rw_line_find_end (self->text, self->at);
}

/* Unbalanced brackets */

/* Whether what stands here starts its line, further left than the line that opened @container. */
static gboolean
is_outdented (const RwParser *self, const RwNode *container)
{
  gsize start = rw_parser_find_line_start (self, self->at);

  return rw_skip_blanks (self->text, start) == self->at
         && rw_parser_measure_indent (self, self->at)
                < rw_parser_measure_indent (self, container->start);
}

static gboolean
lies_within (const RwNode *node, RwNodeType type)
{
  for (node = node->parent; node != NULL; node = node->parent)
    if (node->type == type)
      return TRUE;

  return FALSE;
}

/* Whether the wrong closer here belongs to something around @container, rather than to nothing. */
static gboolean
closes_outer (RwParser *self, const RwNode *container, const RwNode *previous)
{
  if (!lies_within (container, is_list (container) ? RW_NODE_OBJECT : RW_NODE_LIST))
    return FALSE;

  if (is_outdented (self, container) || rw_lexer_peek_gap (self, self->at + 1) == self->length)
    return TRUE;

  if (is_list (container))
    return previous == NULL || previous->type != RW_NODE_OBJECT;

  const RwNode *list = container->parent;

  return list != NULL && is_list (list) && list->parent != NULL
         && rw_parser_find_line_start (self, self->at) <= list->start;
}

/* Whether the file goes on as if the closer of its outermost value were not here. */
static gboolean
closes_too_early (RwParser *self, const RwNode *container)
{
  if (container->parent != NULL)
    return FALSE;

  gsize next = rw_lexer_peek_gap (self, self->at + 1);

  if (self->text[next] == ',')
    next = rw_lexer_peek_gap (self, next + 1);

  return self->text[next] == (is_list (container) ? '{' : '"');
}

/* Containers */

/* Whether what starts here, read as a bare name, has a colon after it. */
static gboolean
sees_bare_name (RwParser *self)
{
  return self->text[rw_lexer_peek_gap (self, rw_lexer_find_name_end (self, self->at))] == ':';
}

static void
report_missing_comma (RwParser *self, const RwNode *previous)
{
  gboolean runs_on = !rw_node_is_container (previous) && !previous->quoted;

  rw_parser_add_fault (self, runs_on ? RW_FAULT_RUN_ON : RW_FAULT_MISSING_COMMA, previous->end, 0,
                       ",");
}

static gboolean
advance (RwParser *self, RwNode *container, RwNode *previous)
{
  gsize end = self->at;
  gsize comma = 0;
  gboolean line_ended = FALSE;
  gboolean needs_item = FALSE;

  for (;;)
    {
      line_ended |= rw_lexer_skip_gap (self);

      char c = rw_parser_peek (self);
      gboolean separated = previous == NULL || line_ended || comma > 0;

      if (c == '\0' || self->stopped)
        break;

      if (c == ',' && comma > 0)
        {
          rw_parser_skip_fault (self, RW_FAULT_EXTRA_COMMA, 1, "");
        }
      else if (c == ',' || (!separated && (c == ';' || c == '.')))
        {
          if (c != ',')
            rw_parser_add_fault (self, RW_FAULT_WRONG_COMMA, self->at, 1, ",");
          /* A last comma is allowed, but not on a later line than its item. */
          needs_item = line_ended && previous != NULL;
          comma = self->at++;
          if (previous != NULL)
            previous->comma = (guint32) comma;
        }
      else if (c == get_closer (container) && !closes_too_early (self, container))
        {
          if (needs_item)
            rw_parser_add_fault (self, RW_FAULT_EXTRA_COMMA, comma, 1, "");
          rw_parser_close (self, container);
          return FALSE;
        }
      else if (!is_list (container) && (c == ']' || c == '{') && separated && sees_bare_name (self))
        {
          /* To libGDX these start a bare name. */
          return TRUE;
        }
      else if (c == ']' || c == '}')
        {
          if (c != get_closer (container) && closes_outer (self, container, previous))
            break;
          rw_parser_skip_fault (self, RW_FAULT_STRAY_CLOSER, 1, "");
          line_ended = line_ended && comma > 0;
        }
      else if (c == '{' && !is_list (container) && lies_within (container, RW_NODE_LIST))
        {
          /* This starts the next entry of a list, so the one before it lacks its closer. */
          break;
        }
      else if (c == '/'
               || (c == '#' && (!separated || (!is_list (container) && !sees_bare_name (self)))))
        {
          skip_wrong_comment (self);
        }
      else if (c == ':')
        {
          rw_parser_skip_fault (self, RW_FAULT_STRAY_TEXT, 1, NULL);
          line_ended = TRUE;
        }
      else
        {
          if (!separated)
            report_missing_comma (self, previous);
          return TRUE;
        }
    }

  rw_parser_leave_open (self, container, previous, end);
  return FALSE;
}

static void
read_value (RwParser *self, RwNode *node)
{
  if (rw_parser_peek (self) == '[' || rw_parser_peek (self) == '{')
    {
      rw_parser_open (self, node, rw_parser_peek (self) == '[' ? RW_NODE_LIST : RW_NODE_OBJECT);
      rw_parser_read_items (self, node);
    }
  else
    {
      rw_lexer_read_scalar (self, node);
    }
}

/* Passes the colon after a name, and returns whether a value may follow. */
static gboolean
read_colon (RwParser *self, const RwNode *member)
{
  gsize next = rw_lexer_peek_gap (self, self->at);

  if (self->text[next] == ':')
    {
      self->at = next + 1;
      return TRUE;
    }

  next = rw_skip_blanks (self->text, self->at);
  if (!member->key_quoted || strchr (",]}/\r\n", self->text[next]) != NULL)
    {
      rw_parser_add_fault (self, RW_FAULT_STRAY_TEXT, member->key_start,
                           member->key_end - member->key_start, NULL);
      return FALSE;
    }

  gboolean mistyped = self->text[next] == '=' || self->text[next] == ';';

  if (mistyped)
    self->at = next;
  rw_parser_skip_fault (self, RW_FAULT_MISSING_COLON, mistyped ? 1 : 0, ":");

  return TRUE;
}

static RwNode *
read_member (RwParser *self, RwNode *object)
{
  RwNode *member = rw_parser_new_node (self, object);

  rw_lexer_read_name (self, member);
  if (member->key_end == member->key_start)
    {
      rw_parser_skip_fault (self, RW_FAULT_STRAY_TEXT, 1, NULL);
      return NULL;
    }
  if (!read_colon (self, member))
    return NULL;

  /* libGDX reads `{a:}` as an empty text. */
  gsize after_colon = self->at;

  if (rw_parser_peek (self) != '}')
    rw_lexer_skip_gap (self);

  if (strchr (",:]}/", rw_parser_peek (self)) != NULL && self->text[after_colon] != '}')
    {
      rw_parser_add_fault (self, RW_FAULT_MISSING_VALUE, after_colon, 0, NULL);
      if (rw_parser_peek (self) == ':' || rw_parser_peek (self) == '/')
        self->at += strcspn (self->text + self->at, ",]}\r\n");
      return NULL;
    }

  read_value (self, member);
  return member;
}

static RwNode *
read_item (RwParser *self, RwNode *container)
{
  if (!is_list (container))
    return read_member (self, container);

  RwNode *item = rw_parser_new_node (self, container);

  read_value (self, item);
  if (item->key_start == self->at)
    {
      rw_parser_skip_fault (self, RW_FAULT_STRAY_TEXT, 1, NULL);
      return NULL;
    }
  if (!item->quoted || self->text[rw_skip_blanks (self->text, self->at)] != ':')
    return item;

  /* This is a member, and no item. Either the list that is a member's value should have ended, or
   * an object lacks its opening brace. */
  gboolean starts_record = g_strcmp0 (item->text, self->dialect->name_key) == 0;

  if (container->parent != NULL && !is_list (container->parent) && !starts_record)
    {
      rw_parser_leave_open (self, container, container->last,
                            container->last != NULL ? container->last->end : container->start + 1);
      return NULL;
    }

  self->at = item->start;
  rw_parser_add_fault (self, RW_FAULT_LOOSE_MEMBER, self->at, 0, starts_record ? "{" : NULL);
  *item = (RwNode){ .parent = container,
                    .type = RW_NODE_OBJECT,
                    .text = "",
                    .key_start = item->start,
                    .start = item->start };
  rw_parser_read_items (self, item);
  return item;
}

/* Files */

/* Moves to the file's value, past anything that cannot start one. */
static void
find_root (RwParser *self)
{
  for (;;)
    {
      rw_lexer_skip_gap (self);

      char c = rw_parser_peek (self);

      if (c == '\0' || c == '[' || c == '{' || self->stopped)
        return;

      gsize length = strcspn (self->text + self->at, "[{\r\n");
      char next = self->text[rw_lexer_peek_gap (self, self->at + length)];

      if (c == '/' || c == '#')
        skip_wrong_comment (self);
      else if (c != '"' && (next == '[' || next == '{'))
        rw_parser_skip_fault (self, RW_FAULT_LEADING_TEXT, length, "");
      else if (strchr (",:]}", c) != NULL)
        rw_parser_skip_fault (self, RW_FAULT_STRAY_TEXT, 1, NULL);
      else
        return;
    }
}

static gboolean
open_list (RwParser *self, RwNode *root)
{
  find_root (self);
  if (rw_parser_peek (self) != '[')
    return FALSE;

  *root = (RwNode){ .text = "", .key_start = (guint32) self->at };
  rw_parser_open (self, root, RW_NODE_LIST);
  return TRUE;
}

static void
finish (RwParser *self)
{
  self->finished = TRUE;
  rw_lexer_skip_gap (self);

  /* libGDX overlooks one slash at the very end. */
  if (self->at == self->length || strcmp (self->text + self->at, "/") == 0)
    return;

  gsize n_marks = strspn (self->text + self->at, ",;]}`\x1a");
  gboolean only_marks = rw_lexer_peek_gap (self, self->at + n_marks) == self->length;

  rw_parser_add_fault (self, RW_FAULT_TRAILING_TEXT, self->at, only_marks ? n_marks : 0,
                       only_marks ? "" : NULL);
}

static RwNode *
read_file (RwParser *self)
{
  find_root (self);
  if (rw_parser_peek (self) == '\0' || self->stopped)
    return NULL;

  RwNode *root = rw_parser_new_node (self, NULL);

  read_value (self, root);
  finish (self);
  return root;
}

const RwGrammar rw_grammar_json = {
  .read = read_file,
  .open_list = open_list,
  .advance = advance,
  .read_item = read_item,
  .finish = finish,
};
