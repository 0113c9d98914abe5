/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/rw-workspace.h"
#include "model/rw-recovery.h"

/**
 * RwJournal:
 *
 * Keeps a recovery file in the user's state folder for as long as a mod has unsaved edits, or
 * something is being typed into it.
 */
#define RW_TYPE_JOURNAL (rw_journal_get_type ())
G_DECLARE_FINAL_TYPE (RwJournal, rw_journal, RW, JOURNAL, GObject)

/* Offers any edits to this mod that a crash left behind. */
RwJournal *rw_journal_new (RwWorkspace *workspace);
/* Deletes the recovery file, once the edits are saved or discarded, and drops the reference. */
void rw_journal_close (RwJournal *self);

/* Adds what the object @owner holds to @unsaved. */
typedef void (*RwDraftFunc) (gpointer owner, RwUnsaved *unsaved);

/* Says that @owner holds typing that the mod does not. Call it again after each key. */
void rw_journal_note_draft (RwWorkspace *workspace, gpointer owner, RwDraftFunc describe);
/* Says that it has been committed or given up. */
void rw_journal_drop_draft (RwWorkspace *workspace, gpointer owner);

/* Finds what to open so that the edits of the latest crash are offered: a path or, for a mod that
 * had no directory, that mod. Returns FALSE if there are none. */
gboolean rw_journal_find_abandoned (char **path, RwMod **mod);
