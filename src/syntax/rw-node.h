/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/rw-types.h"
#include <glib.h>

typedef enum
{
  RW_NODE_NULL,
  RW_NODE_BOOLEAN,
  RW_NODE_NUMBER,
  RW_NODE_STRING,
  RW_NODE_LIST,
  RW_NODE_OBJECT,
} RwNodeType;

typedef struct _RwNode RwNode;

/**
 * RwNode:
 * @key: (nullable): the name that stands before it, without quotes and escapes
 * @heading: (nullable): of a record, an object of the members that stand before its brace
 * @field: (nullable): what a grammar that goes by the schema took the member for
 * @text: a scalar without quotes and escapes, or "" for a container
 * @key_start: where its name starts; without a name, the same as @start
 * @key_end: 0 if no name is written, even where the place of the value gives it a @key
 * @comma: where the separator after it stands, or 0
 * @opened: whether a container has its opening bracket
 * @closed: whether it has its closing one
 *
 * One value of a parsed file, and where it stands. It lasts as long as its #RwParser.
 */
struct _RwNode
{
  RwNode *parent;
  RwNode *first;
  RwNode *last;
  RwNode *next;
  RwNode *heading;
  const RwField *field;
  const char *key;
  const char *text;
  RwNodeType type;
  guint32 key_start;
  guint32 key_end;
  guint32 start;
  guint32 end;
  guint32 comma;
  guint quoted : 1;
  guint key_quoted : 1;
  guint opened : 1;
  guint closed : 1;
};

/* (nullable): the last member that is called @key, which is the one that counts. */
const RwNode *rw_node_find (const RwNode *object, const char *key);
/* (nullable): @root (nullable) or the node below it whose name or value starts at @offset. */
const RwNode *rw_node_find_at (const RwNode *root, gsize offset);
/* (nullable): the child of @container before @child, or the last one for NULL. */
const RwNode *rw_node_find_before (const RwNode *container, const RwNode *child);

static inline gboolean
rw_node_is_container (const RwNode *self)
{
  return self->type == RW_NODE_LIST || self->type == RW_NODE_OBJECT;
}

/* Whether it is the list of a file whose records have no brackets around them. */
static inline gboolean
rw_node_is_bare_file (const RwNode *self)
{
  return self->type == RW_NODE_LIST && !self->opened;
}
