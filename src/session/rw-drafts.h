/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/rw-recovery.h"

/**
 * RwDraftOwner:
 *
 * A control that can hold a draft: text that the user has typed and that is not in the mod, either
 * because they are still typing or because the mod cannot take it.
 */
#define RW_TYPE_DRAFT_OWNER (rw_draft_owner_get_type ())
G_DECLARE_INTERFACE (RwDraftOwner, rw_draft_owner, RW, DRAFT_OWNER, GObject)

struct _RwDraftOwnerInterface
{
  GTypeInterface parent_interface;

  /* Adds the draft to what a recovery file is to hold. */
  void (*store) (RwDraftOwner *self, RwUnsaved *unsaved);
  /* Takes the user to the draft, and says why it is not in the mod. It may try it again. */
  void (*reveal) (RwDraftOwner *self);
};

/**
 * RwDrafts:
 *
 * The drafts of one open mod. They are unsaved work like any edit: the journal keeps them, and the
 * window does not close on them without asking. It emits "changed".
 */
#define RW_TYPE_DRAFTS (rw_drafts_get_type ())
G_DECLARE_FINAL_TYPE (RwDrafts, rw_drafts, RW, DRAFTS, GObject)

RwDrafts *rw_drafts_new (void);
/* Says that @owner has a draft. Call it again whenever that changes. */
void rw_drafts_add (RwDrafts *self, RwDraftOwner *owner);
/* Says that its draft was committed or given up. Destroying the owner does the same. */
void rw_drafts_remove (RwDrafts *self, RwDraftOwner *owner);
gboolean rw_drafts_is_empty (RwDrafts *self);
void rw_drafts_store (RwDrafts *self, RwUnsaved *unsaved);
/* Reveals the oldest draft, and returns whether there is one. */
gboolean rw_drafts_reveal (RwDrafts *self);
