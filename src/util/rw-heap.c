/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "util/rw-heap.h"

void
rw_heap_push (GArray *heap, guint64 key)
{
  guint at = heap->len;

  g_array_set_size (heap, at + 1);
  for (; at > 0 && g_array_index (heap, guint64, (at - 1) / 2) > key; at = (at - 1) / 2)
    g_array_index (heap, guint64, at) = g_array_index (heap, guint64, (at - 1) / 2);
  g_array_index (heap, guint64, at) = key;
}

guint64
rw_heap_pop (GArray *heap)
{
  guint64 *keys = (guint64 *) heap->data;
  guint64 least = keys[0];
  guint length = heap->len - 1;
  guint at = 0;

  for (guint child = 1; child < length; child = 2 * at + 1)
    {
      if (child + 1 < length && keys[child + 1] < keys[child])
        child++;
      if (keys[child] >= keys[length])
        break;
      keys[at] = keys[child];
      at = child;
    }

  keys[at] = keys[length];
  g_array_set_size (heap, length);
  return least;
}
