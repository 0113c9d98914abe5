/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/rw-value.h"

#define RW_NEW_ITEM G_MAXUINT

/* Where an item of a list comes from: the @index of one in the list's earlier version, or
 * RW_NEW_ITEM. One that has not @moved may have another value now. */
typedef struct
{
  guint index;
  gboolean moved;
} RwItemSource;

/* (transfer full): the source of each item of @new. Sets @taken for each item of @old that is one.
 */
RwItemSource *rw_match_lists (const RwValue *old, const RwValue *new, gboolean *taken);
