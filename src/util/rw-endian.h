/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Numbers as files store them, at any alignment. The writers take the low 16 bits. */

static inline int
rw_get_le16 (const guint8 *at)
{
  return at[0] | at[1] << 8;
}

static inline int
rw_get_be16 (const guint8 *at)
{
  return at[0] << 8 | at[1];
}

static inline guint32
rw_get_le32 (const guint8 *at)
{
  return (guint32) rw_get_le16 (at + 2) << 16 | rw_get_le16 (at);
}

static inline guint32
rw_get_be32 (const guint8 *at)
{
  return (guint32) rw_get_be16 (at) << 16 | rw_get_be16 (at + 2);
}

static inline void
rw_put_le16 (guint8 *at, gsize number)
{
  at[0] = number & 0xff;
  at[1] = number >> 8 & 0xff;
}

static inline void
rw_put_le32 (guint8 *at, guint32 value)
{
  rw_put_le16 (at, value & 0xffff);
  rw_put_le16 (at + 2, value >> 16);
}

static inline void
rw_put_be16 (guint8 *at, gsize number)
{
  at[0] = number >> 8 & 0xff;
  at[1] = number & 0xff;
}
