/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/rw-snapshot.h"
#include "session/rw-session.h"

/**
 * RwJob:
 * @heading: marked with N_()
 * @work: runs in a thread, on a copy of the mod
 * @done: runs on the main thread afterwards, unless the user cancelled; @error may be NULL
 *
 * Slow work that the user waits for. If it takes a while, a dialog shows its progress and Cancel.
 */
typedef struct
{
  const char *heading;
  RwSnapshotFunc work;
  void (*done) (RwSession *session, gpointer data, const GError *error);
  GDestroyNotify free;
} RwJob;

/* Takes @data. */
void rw_job_run (const RwJob *job, RwSession *session, gpointer data);
