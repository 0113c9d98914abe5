/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "session/rw-edit-report.h"
#include "session/rw-journal.h"
#include "session/rw-session.h"
#include "session/rw-watcher.h"

struct _RwSession
{
  GObject parent_instance;

  RwMod *mod;
  RwDrafts *drafts;
  RwTasks *tasks;
  RwEditReport *report;
  /* These two are NULL once it is closed. */
  RwJournal *journal;
  RwWatcher *watcher;

  RwEntity *selected;
  char *export_folder;
  /* As last notified. */
  gboolean modified;
  gboolean editing;
  gboolean closing;

  guint check_source;
  gboolean checking;
  /* Closing cancels it. */
  GCancellable *cancellable;
};

void rw_session_set_closing (RwSession *self, gboolean closing);
