/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/unciv/rules/rw-unciv-style.h"
#include "model/rw-edit.h"

/**
 * RwUncivItems:
 *
 * What a list or an object is to hold, given item by item in the new order. Applying it makes the
 * splices that remove the items left out and insert the others, with their commas and line breaks.
 * Comments outside the removed items stay.
 */
typedef struct _RwUncivItems RwUncivItems;

RwUncivItems *rw_unciv_items_new (RwDocument *document, const RwUncivNode *container);
void rw_unciv_items_free (RwUncivItems *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (RwUncivItems, rw_unciv_items_free)

/* The indentation of the line on which the next new item will start. */
const char *rw_unciv_items_get_indent (RwUncivItems *self);

/* Leaves an item where it is. Those that are kept must come in their old order. */
void rw_unciv_items_keep (RwUncivItems *self, const RwUncivNode *item);
/* Brings an item here, with its comments, from elsewhere in the document. */
void rw_unciv_items_bring (RwUncivItems *self, const RwUncivNode *item);
/* Leaves out an item that another container brings, so that its comments go too. */
void rw_unciv_items_give_away (RwUncivItems *self, const RwUncivNode *item);
/* Adds new @source, which it takes. */
void rw_unciv_items_add (RwUncivItems *self, char *source);

void rw_unciv_items_apply (RwUncivItems *self, RwEdit *edit);

/* Removes one item from its container. */
void rw_unciv_remove_item (RwEdit *edit, RwDocument *document, const RwUncivNode *item);
