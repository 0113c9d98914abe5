/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/rw-edit.h"
#include "syntax/rw-style.h"

/**
 * RwListPlan:
 *
 * The items that a list or an object is to lose and gain. Applying the plan makes the splices,
 * with the separators, line breaks and indentation that the container has elsewhere.
 *
 * New items go after an @anchor, which is an old item, even one that is removed, or NULL for the
 * front. Those with the same anchor keep their order.
 */
typedef struct _RwListPlan RwListPlan;

/* New values are written in @style. */
RwListPlan *rw_list_plan_new (RwDocument *document, const RwStyle *style, const RwNode *container);
void rw_list_plan_free (RwListPlan *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (RwListPlan, rw_list_plan_free)

/* Removes an item. Its comments stay, since they may be about more than this item. */
void rw_list_plan_remove (RwListPlan *self, const RwNode *item);
/* Removes an item and its comments, because another container's plan moves it. */
void rw_list_plan_move_away (RwListPlan *self, const RwNode *item);
/* Brings an item of this container or another one here, with its comments. */
void rw_list_plan_move (RwListPlan *self, const RwNode *anchor, const RwNode *item);
/* Adds @value, as a member if it has a @key (nullable). Both must outlive the plan. */
void rw_list_plan_add_value (RwListPlan *self, const RwNode *anchor, const char *key,
                             const RwValue *value);
/* Adds finished @source, which it takes. */
void rw_list_plan_add_source (RwListPlan *self, const RwNode *anchor, char *source);
/* (transfer full): the indentation of the line on which an item after @anchor starts. */
char *rw_list_plan_dup_indent (const RwListPlan *self, const RwNode *anchor);

void rw_list_plan_apply (RwListPlan *self, RwEdit *edit);
