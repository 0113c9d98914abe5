/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/rw-value.h"

#define RW_NEW_ITEM G_MAXUINT

/**
 * RwListMatch:
 * @sources: for each new item, the index of the old one that it comes from, or RW_NEW_ITEM
 * @moves: for each new item, whether it has changed its place, rather than its value or nothing
 * @taken: for each old item, whether a new one comes from it
 *
 * How the items of a list come from those of its earlier version. Declare it with g_auto().
 */
typedef struct
{
  guint *sources;
  gboolean *moves;
  gboolean *taken;
} RwListMatch;

void rw_list_match_init (RwListMatch *self, const RwValue *old, const RwValue *new);
void rw_list_match_clear (RwListMatch *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (RwListMatch, rw_list_match_clear)
