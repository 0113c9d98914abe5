/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "session/rw-recovery-file.h"
#include "session/rw-session.h"

/**
 * RwJournal:
 *
 * Keeps a recovery file in the user's state folder for as long as a mod has unsaved edits, or
 * something is being typed into it.
 */
#define RW_TYPE_JOURNAL (rw_journal_get_type ())
G_DECLARE_FINAL_TYPE (RwJournal, rw_journal, RW, JOURNAL, GObject)

/* (transfer full): @session owns it. Once the main loop runs, it offers to restore @abandoned,
 * which it takes, or for NULL any edits to the mod that a crash left behind. */
RwJournal *rw_journal_new (RwSession *session, RwRecoveryFile *abandoned);
/* Leaves the recovery file as it is from now on. */
void rw_journal_stop (RwJournal *self);
/* Stops, and deletes the recovery file. */
void rw_journal_discard (RwJournal *self);
