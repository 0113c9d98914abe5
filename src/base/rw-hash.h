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
  gsize left = strlen (text);
  guint64 hash = left, block;

  for (; left >= sizeof block; at += sizeof block, left -= sizeof block)
    {
      memcpy (&block, at, sizeof block);
      hash = (hash ^ block) * odd;
      hash ^= hash >> 32;
    }
  for (block = 0; left > 0; left--)
    block = block << 8 | *at++;
  return ((hash ^ block) * odd) >> 32;
}
