/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "session/rw-edit-report.h"
#include "session/rw-journal.h"
#include "session/rw-session.h"
#include "session/rw-unsaved-changes.h"
#include "session/rw-watcher.h"

struct _RwSession
{
  GObject parent_instance;

  RwMod *mod;
  RwDrafts *drafts;
  RwTasks *tasks;
  RwEditReport *report;
  /* (nullable) */
  RwUnsavedChanges *unsaved_changes;
  /* These two are NULL once it is closed. */
  RwJournal *journal;
  RwWatcher *watcher;

  RwEntity *selected;
  GPtrArray *selection;
  char *export_folder;
  /* As last notified. */
  gboolean modified;
  gboolean editing;
  gboolean closing;
  /* The merge key of the edits that join in one undo step, or NULL; and how many such there were.
   */
  char *step_key;
  guint n_steps;
  /* How many steps can be undone, and redone, that were made where the user is now. */
  guint undos_in_sight;
  guint redos_in_sight;
  guint check_source;
  gboolean checking;
  /* Closing cancels it. */
  GCancellable *cancellable;
};

void rw_session_set_closing (RwSession *self, gboolean closing);

/* rw-session-select.c: lets the selection follow an edit. */
void rw_session_update_selection (RwSession *self);
