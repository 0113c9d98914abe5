/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What all grammars share: the memory for nodes, the list of faults, and containers. */

#include "syntax/rw-grammar.h"

#include "util/rw-limits.h"
#include <string.h>

#define TEXT_CHUNK_SIZE 1024
/* Recovery from a missing bracket goes by the layout of lines up to this length. */
#define MAX_LINE 1024
#define TAB_WIDTH 4

void
rw_parser_init (RwParser *self, const RwDialect *dialect, const char *text, gsize length)
{
  *self = (RwParser){
    .dialect = dialect,
    .text = text,
    .length = length,
    .faults = g_array_new (FALSE, FALSE, sizeof (RwFault)),
    .nodes = g_ptr_array_new_with_free_func (g_free),
    .texts = g_string_chunk_new (TEXT_CHUNK_SIZE),
    .max_faults = RW_MAX_FAULTS,
    .last_feed = -1,
  };
}

void
rw_parser_clear (RwParser *self)
{
  g_clear_pointer (&self->faults, g_array_unref);
  g_clear_pointer (&self->nodes, g_ptr_array_unref);
  g_clear_pointer (&self->texts, g_string_chunk_free);
}

void
rw_parser_reset (RwParser *self)
{
  g_array_set_size (self->faults, 0);
  g_ptr_array_set_size (self->nodes, 0);
  g_string_chunk_clear (self->texts);
}

RwNode *
rw_parser_new_node (RwParser *self, RwNode *parent)
{
  RwNode *node = g_new (RwNode, 1);

  *node = (RwNode){ .parent = parent, .text = "", .key_start = (guint32) self->at };
  g_ptr_array_add (self->nodes, node);
  return node;
}

const char *
rw_parser_keep (RwParser *self, const char *text)
{
  return g_string_chunk_insert (self->texts, text);
}

/* Faults */

/* A word processor curls every quote, so those of one line become one fault. */
static gboolean
merge_curly_quotes (RwParser *self, const RwFault *fault)
{
  if (self->faults->len == 0 || fault->type != RW_FAULT_CURLY_QUOTES)
    return FALSE;

  RwFault *last = &g_array_index (self->faults, RwFault, self->faults->len - 1);
  gsize end = last->offset + last->length;

  if (last->type != fault->type || end > fault->offset
      || fault->offset - last->offset > RW_MAX_GUESS
      || memchr (self->text + end, '\n', fault->offset - end) != NULL)
    return FALSE;

  g_autofree char *both = g_strdup_printf ("%s%.*s%s", last->repair, (int) (fault->offset - end),
                                           self->text + end, fault->repair);

  last->repair = g_string_chunk_insert (self->texts, both);
  last->length = fault->offset + fault->length - last->offset;
  return TRUE;
}

void
rw_parser_add_fault (RwParser *self, RwFaultType type, gsize offset, gsize length,
                     const char *repair)
{
  RwFault fault = { .type = type, .offset = offset, .length = length, .repair = repair };

  if (self->stopped || merge_curly_quotes (self, &fault))
    return;

  if (repair != NULL)
    fault.repair = g_string_chunk_insert (self->texts, repair);
  g_array_append_val (self->faults, fault);

  if (++self->n_faults == self->max_faults)
    rw_parser_give_up (self);
}

void
rw_parser_skip_fault (RwParser *self, RwFaultType type, gsize length, const char *repair)
{
  rw_parser_add_fault (self, type, self->at, length, repair);
  self->at += length;
}

void
rw_parser_give_up (RwParser *self)
{
  RwFault fault = { .type = RW_FAULT_TOO_MANY, .offset = self->at };

  if (!self->stopped)
    g_array_append_val (self->faults, fault);
  self->stopped = TRUE;
}

/* Containers */

void
rw_parser_open (RwParser *self, RwNode *node, RwNodeType type)
{
  node->type = type;
  node->start = (guint32) self->at++;
  node->opened = TRUE;
}

static RwNode *
read_item (RwParser *self, RwNode *container)
{
  const RwDialect *dialect = self->dialect;

  return dialect->read_item != NULL ? dialect->read_item (self, container)
                                    : dialect->grammar->read_item (self, container);
}

void
rw_parser_append (RwNode *container, RwNode *item)
{
  *(container->last != NULL ? &container->last->next : &container->first) = item;
  container->last = item;
}

void
rw_parser_read_items (RwParser *self, RwNode *container)
{
  RwNode *item = NULL;

  if (++self->depth >= RW_MAX_NESTING)
    {
      rw_parser_add_fault (self, RW_FAULT_TOO_DEEP, container->start, 0, NULL);
      self->stopped = TRUE;
    }

  while (container->end == 0 && self->dialect->grammar->advance (self, container, item))
    {
      item = read_item (self, container);
      if (item != NULL)
        rw_parser_append (container, item);
    }

  self->depth--;
}

void
rw_parser_close (RwParser *self, RwNode *container)
{
  container->end = (guint32) ++self->at;
  container->closed = TRUE;
}

void
rw_parser_leave_open (RwParser *self, RwNode *container, RwNode *previous, gsize end)
{
  gboolean is_list = container->type == RW_NODE_LIST;

  if (previous != NULL)
    previous->comma = 0;
  container->end = (guint32) end;
  self->at = end;

  /* A container that lacks its opening bracket too has a fault already. */
  if (container->opened)
    rw_parser_add_fault (self, is_list ? RW_FAULT_OPEN_LIST : RW_FAULT_OPEN_OBJECT, end, 0,
                         is_list ? "]" : "}");
}

gsize
rw_parser_find_line_start (const RwParser *self, gsize offset)
{
  return rw_line_find_start_within (self->text, offset, MAX_LINE);
}

guint
rw_parser_measure_indent (const RwParser *self, gsize offset)
{
  guint width = 0;

  for (gsize at = rw_parser_find_line_start (self, offset); rw_is_blank (self->text[at]); at++)
    width += self->text[at] == '\t' ? TAB_WIDTH : 1;

  return width;
}

/* Files */

RwNode *
rw_parser_read (RwParser *self)
{
  return self->dialect->grammar->read (self);
}

void
rw_parser_resume_list (RwParser *self, RwNode *root, gsize offset)
{
  *root = (RwNode){ .type = RW_NODE_LIST, .opened = self->dialect->list_brackets != NULL };
  self->at = offset;
}

RwNode *
rw_parser_read_item (RwParser *self, RwNode *root)
{
  self->depth = 1;
  return read_item (self, root);
}
