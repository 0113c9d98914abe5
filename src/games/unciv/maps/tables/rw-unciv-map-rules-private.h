/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/unciv/maps/tables/rw-unciv-conditions.h"
#include "games/unciv/rules/rw-unciv-ruleset.h"

/* @filters keeps the tile filters that are compiled already, by their text. */
typedef struct
{
  RwUncivMapRules *rules;
  const RwUncivRuleset *ruleset;
  GHashTable *filters;
} RwUncivCompiler;

/* Memory that lasts as long as the rules. Only names are interned, as those in maps are. */
gpointer rw_unciv_compiler_allocate (RwUncivCompiler *self, gsize count, gsize size);
const char *rw_unciv_compiler_copy_text (RwUncivCompiler *self, const char *text);
RwUncivIds rw_unciv_compiler_copy_ids (RwUncivCompiler *self, GArray *ids);
/* Records why the game would fail, unless there is a reason already. */
void rw_unciv_compiler_fault (RwUncivCompiler *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

void rw_unciv_compile_tables (RwUncivCompiler *self);
/* A terrain, or one of the words that may stand for one. */
int rw_unciv_compiler_find_target (RwUncivCompiler *self, const char *name);
/* Fills @lists from the uniques of a terrain or resource. Names and types must be known by then.
 * Returns the #RwUncivTerrainFlags that they give. */
guint rw_unciv_compile_uniques (RwUncivCompiler *self, RwEntity *entity,
                                const RwUncivRule *lists[RW_UNCIV_N_RULE_TYPES]);
/* @depth is how many other filters it stands in. */
const RwUncivTileFilter *rw_unciv_compile_filter (RwUncivCompiler *self, const char *text,
                                                  int depth);
