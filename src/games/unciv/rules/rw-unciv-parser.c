/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/unciv/rules/rw-unciv-scanner.h"

#include "util/rw-limits.h"
#include <string.h>

/* Layout tells a missing bracket from a stray one. A line that is longer than this has none. */
#define MAX_LINE 1024

static RwUncivNode *read_item (RwUncivParser *self, RwUncivNode *container);

static char
peek (const RwUncivParser *self)
{
  return self->text[self->at];
}

static gboolean
is_list (const RwUncivNode *node)
{
  return node->type == RW_UNCIV_NODE_LIST;
}

static char
get_closer (const RwUncivNode *container)
{
  return is_list (container) ? ']' : '}';
}

/* Reports the @length bytes here, and passes them. */
static void
skip_fault (RwUncivParser *self, RwUncivFaultType type, gsize length, const char *repair)
{
  rw_unciv_scanner_fault (self, type, self->at, length, repair);
  self->at += length;
}

static gsize
measure_rest_of_line (const RwUncivParser *self)
{
  return strcspn (self->text + self->at, "\r\n");
}

static void
skip_wrong_comment (RwUncivParser *self)
{
  skip_fault (self, RW_UNCIV_FAULT_WRONG_COMMENT, 1, "//");
  self->at += measure_rest_of_line (self);
}

/* Unbalanced brackets */

static gsize
find_line_start (const RwUncivParser *self, gsize at)
{
  gsize start = at;

  while (start > 0 && at - start < MAX_LINE && !rw_unciv_is_break (self->text[start - 1]))
    start--;

  return start;
}

guint
rw_unciv_parser_measure_indent (const RwUncivParser *self, gsize at)
{
  guint width = 0;

  for (at = find_line_start (self, at); rw_unciv_is_blank (self->text[at]); at++)
    width += self->text[at] == '\t' ? 4 : 1;

  return width;
}

/* Whether what stands here starts its line, further left than the line that opened @container. */
static gboolean
is_outdented (const RwUncivParser *self, const RwUncivNode *container)
{
  gsize start = find_line_start (self, self->at);

  return start + strspn (self->text + start, " \t") == self->at
         && rw_unciv_parser_measure_indent (self, self->at)
                < rw_unciv_parser_measure_indent (self, container->start);
}

static gboolean
lies_within (const RwUncivNode *node, RwUncivNodeType type)
{
  for (node = node->parent; node != NULL; node = node->parent)
    if (node->type == type)
      return TRUE;

  return FALSE;
}

/* Whether the wrong closer here belongs to something around @container, rather than to nothing. */
static gboolean
closes_outer (RwUncivParser *self, const RwUncivNode *container, const RwUncivNode *previous)
{
  if (!lies_within (container, is_list (container) ? RW_UNCIV_NODE_OBJECT : RW_UNCIV_NODE_LIST))
    return FALSE;

  if (is_outdented (self, container)
      || rw_unciv_scanner_peek_gap (self, self->at + 1) == self->length)
    return TRUE;

  if (is_list (container))
    return previous == NULL || previous->type != RW_UNCIV_NODE_OBJECT;

  const RwUncivNode *list = container->parent;

  return list != NULL && is_list (list) && list->parent != NULL
         && find_line_start (self, self->at) <= list->start;
}

/* Ends @container after @previous, where its closer is missing. */
static gboolean
leave_open (RwUncivParser *self, RwUncivNode *container, RwUncivNode *previous, gsize end)
{
  if (previous != NULL)
    previous->comma = 0;

  container->end = (guint32) end;
  self->at = end;

  /* A loose member has been reported already. */
  if (container->opened)
    rw_unciv_scanner_fault (
        self, is_list (container) ? RW_UNCIV_FAULT_OPEN_LIST : RW_UNCIV_FAULT_OPEN_OBJECT, end, 0,
        is_list (container) ? "]" : "}");
  return FALSE;
}

/* Whether the file goes on as if the closer of its outermost value were not here. */
static gboolean
closes_too_early (RwUncivParser *self, const RwUncivNode *container)
{
  if (container->parent != NULL)
    return FALSE;

  gsize next = rw_unciv_scanner_peek_gap (self, self->at + 1);

  if (self->text[next] == ',')
    next = rw_unciv_scanner_peek_gap (self, next + 1);

  return self->text[next] == (is_list (container) ? '{' : '"');
}

/* Containers */

static void
report_missing_comma (RwUncivParser *self, const RwUncivNode *previous)
{
  gboolean runs_on = !rw_unciv_node_is_container (previous) && !previous->quoted;

  rw_unciv_scanner_fault (self, runs_on ? RW_UNCIV_FAULT_RUN_ON : RW_UNCIV_FAULT_MISSING_COMMA,
                          previous->end, 0, ",");
}

gboolean
rw_unciv_parser_advance (RwUncivParser *self, RwUncivNode *container, RwUncivNode *previous)
{
  gsize end = self->at;
  gsize comma = 0;
  gboolean broke = FALSE;
  gboolean needs_item = FALSE;

  for (;;)
    {
      broke |= rw_unciv_scanner_skip_gap (self);

      char c = peek (self);
      gboolean parted = previous == NULL || broke || comma > 0;

      if (c == '\0' || self->stopped)
        return leave_open (self, container, previous, end);

      if (c == ',' && comma > 0)
        {
          skip_fault (self, RW_UNCIV_FAULT_EXTRA_COMMA, 1, "");
        }
      else if (c == ',' || (!parted && (c == ';' || c == '.')))
        {
          if (c != ',')
            rw_unciv_scanner_fault (self, RW_UNCIV_FAULT_WRONG_COMMA, self->at, 1, ",");
          needs_item = broke && previous != NULL;
          comma = self->at++;
          if (previous != NULL)
            previous->comma = (guint32) comma;
        }
      else if (c == get_closer (container) && !closes_too_early (self, container))
        {
          if (needs_item)
            rw_unciv_scanner_fault (self, RW_UNCIV_FAULT_EXTRA_COMMA, comma, 1, "");
          container->end = (guint32) ++self->at;
          container->closed = TRUE;
          return FALSE;
        }
      else if (!is_list (container) && (c == ']' || c == '{') && parted
               && rw_unciv_scanner_sees_bare_name (self))
        {
          /* To the game these start a bare name. */
          return TRUE;
        }
      else if (c == ']' || c == '}')
        {
          if (c != get_closer (container) && closes_outer (self, container, previous))
            return leave_open (self, container, previous, end);
          skip_fault (self, RW_UNCIV_FAULT_STRAY_CLOSER, 1, "");
          broke = broke && comma > 0;
        }
      else if (c == '{' && !is_list (container) && lies_within (container, RW_UNCIV_NODE_LIST))
        {
          return leave_open (self, container, previous, end);
        }
      else if (c == '/'
               || (c == '#'
                   && (!parted
                       || (!is_list (container) && !rw_unciv_scanner_sees_bare_name (self)))))
        {
          skip_wrong_comment (self);
        }
      else if (c == ':')
        {
          skip_fault (self, RW_UNCIV_FAULT_STRAY_TEXT, 1, NULL);
          broke = TRUE;
        }
      else
        {
          if (!parted)
            report_missing_comma (self, previous);
          return TRUE;
        }
    }
}

static void
append (RwUncivNode *container, RwUncivNode *item)
{
  if (container->last != NULL)
    container->last->next = item;
  else
    container->first = item;
  container->last = item;
}

/* Whether the member @name, met in a list, shows that the list should have ended. Otherwise it
 * starts an object that lacks its brace. */
static gboolean
ends_list (const RwUncivNode *list, const RwUncivNode *name)
{
  return list->parent != NULL && !is_list (list->parent) && strcmp (name->text, "name") != 0;
}

static void
read_items (RwUncivParser *self, RwUncivNode *container)
{
  if (++self->depth >= RW_MAX_NESTING)
    {
      rw_unciv_scanner_fault (self, RW_UNCIV_FAULT_TOO_DEEP, container->start, 0, NULL);
      rw_unciv_scanner_stop (self);
    }

  RwUncivNode *previous = NULL;

  while (container->end == 0 && rw_unciv_parser_advance (self, container, previous))
    {
      previous = read_item (self, container);
      if (previous != NULL)
        append (container, previous);
    }

  self->depth--;
}

static RwUncivNode *
new_node (RwUncivParser *self, RwUncivNode *parent)
{
  RwUncivNode *node = rw_unciv_scanner_allocate (self, sizeof *node);

  *node = (RwUncivNode){ .parent = parent, .text = "", .key_start = (guint32) self->at };
  return node;
}

static void
open_container (RwUncivParser *self, RwUncivNode *node)
{
  node->type = peek (self) == '[' ? RW_UNCIV_NODE_LIST : RW_UNCIV_NODE_OBJECT;
  node->start = (guint32) self->at++;
  node->opened = TRUE;
}

static void
read_value (RwUncivParser *self, RwUncivNode *node)
{
  if (peek (self) == '[' || peek (self) == '{')
    {
      open_container (self, node);
      read_items (self, node);
    }
  else
    {
      rw_unciv_scanner_read_scalar (self, node);
    }
}

/* Passes the colon after a name, and returns whether a value may follow. */
static gboolean
read_colon (RwUncivParser *self, const RwUncivNode *member)
{
  gsize next = rw_unciv_scanner_peek_gap (self, self->at);

  if (self->text[next] == ':')
    {
      self->at = next + 1;
      return TRUE;
    }

  next = self->at + strspn (self->text + self->at, " \t");
  if (!member->key_quoted || strchr (",]}/\r\n", self->text[next]) != NULL)
    {
      rw_unciv_scanner_fault (self, RW_UNCIV_FAULT_STRAY_TEXT, member->key_start,
                              member->key_end - member->key_start, NULL);
      return FALSE;
    }

  if (self->text[next] == '=' || self->text[next] == ';')
    {
      self->at = next;
      skip_fault (self, RW_UNCIV_FAULT_MISSING_COLON, 1, ":");
    }
  else
    {
      skip_fault (self, RW_UNCIV_FAULT_MISSING_COLON, 0, ":");
    }

  return TRUE;
}

static RwUncivNode *
read_member (RwUncivParser *self, RwUncivNode *object)
{
  RwUncivNode *member = new_node (self, object);

  rw_unciv_scanner_read_name (self, member);
  if (member->key_end == member->key_start)
    {
      skip_fault (self, RW_UNCIV_FAULT_STRAY_TEXT, 1, NULL);
      return NULL;
    }
  if (!read_colon (self, member))
    return NULL;

  /* The game reads `{a:}` as an empty text. */
  gsize after_colon = self->at;

  if (peek (self) != '}')
    rw_unciv_scanner_skip_gap (self);

  if (strchr (",:]}/", peek (self)) != NULL && self->text[after_colon] != '}')
    {
      rw_unciv_scanner_fault (self, RW_UNCIV_FAULT_MISSING_VALUE, after_colon, 0, NULL);
      if (peek (self) == ':' || peek (self) == '/')
        self->at += strcspn (self->text + self->at, ",]}\r\n");
      return NULL;
    }

  read_value (self, member);
  return member;
}

static RwUncivNode *
read_item (RwUncivParser *self, RwUncivNode *container)
{
  if (!is_list (container))
    return read_member (self, container);

  RwUncivNode *item = new_node (self, container);

  read_value (self, item);
  if (item->key_start == self->at)
    {
      skip_fault (self, RW_UNCIV_FAULT_STRAY_TEXT, 1, NULL);
      return NULL;
    }
  if (!item->quoted || self->text[self->at + strspn (self->text + self->at, " \t")] != ':')
    return item;

  if (ends_list (container, item))
    {
      leave_open (self, container, container->last,
                  container->last != NULL ? container->last->end : container->start + 1);
      return NULL;
    }

  self->at = item->start;
  rw_unciv_scanner_fault (self, RW_UNCIV_FAULT_LOOSE_MEMBER, self->at, 0,
                          strcmp (item->text, "name") == 0 ? "{" : NULL);
  *item = (RwUncivNode){ .parent = container,
                         .type = RW_UNCIV_NODE_OBJECT,
                         .text = "",
                         .key_start = item->start,
                         .start = item->start };
  read_items (self, item);
  return item;
}

/* Files */

RwUncivNode *
rw_unciv_parser_read_item (RwUncivParser *self, RwUncivNode *root)
{
  self->depth = 1;
  return read_item (self, root);
}

/* Moves to the file's value, past anything that cannot start one. */
static void
find_root (RwUncivParser *self)
{
  for (;;)
    {
      rw_unciv_scanner_skip_gap (self);

      char c = peek (self);

      if (c == '\0' || c == '[' || c == '{' || self->stopped)
        return;

      gsize length = strcspn (self->text + self->at, "[{\r\n");
      char next = self->text[rw_unciv_scanner_peek_gap (self, self->at + length)];

      if (c == '/' || c == '#')
        skip_wrong_comment (self);
      else if (c != '"' && (next == '[' || next == '{'))
        skip_fault (self, RW_UNCIV_FAULT_LEADING_TEXT, length, "");
      else if (strchr (",:]}", c) != NULL)
        skip_fault (self, RW_UNCIV_FAULT_STRAY_TEXT, 1, NULL);
      else
        return;
    }
}

gboolean
rw_unciv_parser_open_list (RwUncivParser *self, RwUncivNode *root)
{
  find_root (self);
  if (peek (self) != '[')
    return FALSE;

  *root = (RwUncivNode){ .text = "", .key_start = (guint32) self->at };
  open_container (self, root);
  return TRUE;
}

void
rw_unciv_parser_finish (RwUncivParser *self)
{
  self->finished = TRUE;
  rw_unciv_scanner_skip_gap (self);

  /* The game overlooks one slash at the very end. */
  if (self->at == self->length || strcmp (self->text + self->at, "/") == 0)
    return;

  gsize n_marks = strspn (self->text + self->at, ",;]}`\x1a");
  gboolean only_marks = rw_unciv_scanner_peek_gap (self, self->at + n_marks) == self->length;

  rw_unciv_scanner_fault (self, RW_UNCIV_FAULT_TRAILING_TEXT, self->at, only_marks ? n_marks : 0,
                          only_marks ? "" : NULL);
}

RwUncivNode *
rw_unciv_parser_read (RwUncivParser *self)
{
  find_root (self);
  if (peek (self) == '\0' || self->stopped)
    return NULL;

  RwUncivNode *root = new_node (self, NULL);

  read_value (self, root);
  rw_unciv_parser_finish (self);
  return root;
}

const RwUncivNode *
rw_unciv_node_find (const RwUncivNode *object, const char *key)
{
  const RwUncivNode *found = NULL;

  for (const RwUncivNode *member = object->first; member != NULL; member = member->next)
    if (g_strcmp0 (member->key, key) == 0)
      found = member;

  return found;
}
