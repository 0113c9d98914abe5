/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/shell/rw-workspace.h"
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

/* Finds what to open so that the edits of the latest crash are offered: a path or, for a mod that
 * had no directory, that mod. Returns FALSE if there are none. */
gboolean rw_journal_find_abandoned (char **path, RwMod **mod);
