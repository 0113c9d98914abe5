/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>
#include <string.h>

/* Like g_str_hash(), but several times as fast on whole sentences. */
static inline guint
rw_str_hash (gconstpointer text)
{
  const guint64 odd = G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);
  const guint8 *at = text;
  gsize length = strlen (text);
  guint64 hash = length, block = 0;
  guint32 head, tail;

  for (gsize left = length; left > sizeof block; at += sizeof block, left -= sizeof block)
    {
      memcpy (&block, at, sizeof block);
      hash = (hash ^ block) * odd;
      hash ^= hash >> 32;
    }

  /* The last reads overlap earlier ones, which is quicker than a loop over what is left. */
  if (length >= sizeof block)
    memcpy (&block, (const guint8 *) text + length - sizeof block, sizeof block);
  else if (length >= sizeof head)
    {
      memcpy (&head, at, sizeof head);
      memcpy (&tail, at + length - sizeof tail, sizeof tail);
      block = (guint64) head << 32 | tail;
    }
  else if (length > 0)
    block = (guint64) at[0] << 24 | (guint64) at[length / 2] << 16 | (guint64) at[length - 1] << 8;
  block ^= block >> 32;
  return ((hash ^ block) * odd) >> 32;
}
