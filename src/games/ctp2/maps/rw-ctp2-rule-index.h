/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/ctp2/rules/rw-ctp2-set.h"
#include "games/ctp2/rules/rw-ctp2-terrain.h"

/**
 * RwCtp2RuleIndex:
 *
 * Rules in their order, held as bit sets so that one step tests 64 of them. It tells which rule
 * comes first for a neighbourhood, and whether a rule can ever come first.
 */
typedef struct _RwCtp2RuleIndex RwCtp2RuleIndex;

/* (transfer full): a map is taken to have the stock terrains and @terrains. */
RwCtp2RuleIndex *rw_ctp2_rule_index_new (const RwCtp2Set *set, RwCtp2Terrains terrains);
void rw_ctp2_rule_index_free (RwCtp2RuleIndex *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (RwCtp2RuleIndex, rw_ctp2_rule_index_free)

/* The first rule that matches nine terrains, or -1. */
int rw_ctp2_rule_index_match (const RwCtp2RuleIndex *self, const guint8 *terrains);
/* Whether earlier rules match all that @rule does. @hider gets one that does so alone, or -1. */
gboolean rw_ctp2_rule_index_is_hidden (const RwCtp2RuleIndex *self, guint rule, int *hider);
