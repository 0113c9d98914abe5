/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "syntax/rw-node.h"

const RwNode *
rw_node_find (const RwNode *object, const char *key)
{
  const RwNode *found = NULL;

  for (const RwNode *member = object->first; member != NULL; member = member->next)
    if (g_strcmp0 (member->key, key) == 0)
      found = member;

  return found;
}

const RwNode *
rw_node_find_at (const RwNode *root, gsize offset)
{
  const RwNode *node = root != NULL && rw_node_is_bare_file (root) ? root->first : root;

  while (node != NULL && node->start != offset && node->key_start != offset)
    node = offset > node->start && offset < node->end ? node->first : node->next;

  return node;
}

const RwNode *
rw_node_find_before (const RwNode *container, const RwNode *child)
{
  const RwNode *previous = NULL;

  for (const RwNode *other = container->first; other != child; other = other->next)
    previous = other;

  return previous;
}
