/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/rw-mod.h"
#include "model/rw-snapshot.h"
#include "session/rw-tasks.h"

/**
 * RwWorkerJob:
 * @work: runs in a thread, on a copy of the mod as it was when the work began
 * @done: runs on the main thread afterwards, unless the job was cancelled; @error may be NULL
 */
typedef struct
{
  RwSnapshotFunc work;
  void (*done) (gpointer owner, gpointer data, const GError *error);
  GDestroyNotify free;
} RwWorkerJob;

/**
 * RwWorker:
 *
 * Runs one job at a time off the main thread. A new job cancels the one before, and waits until
 * that has stopped, so that quick edits never pile up threads. Its owner must dispose of it.
 */
#define RW_TYPE_WORKER (rw_worker_get_type ())
G_DECLARE_FINAL_TYPE (RwWorker, rw_worker, RW, WORKER, GObject)

RwWorker *rw_worker_new (RwMod *mod, gpointer owner);
/* Has its jobs count among @tasks, for work that the user would miss if the window closed. */
void rw_worker_set_tasks (RwWorker *self, RwTasks *tasks);
/* Cancels its work and drops the reference, for g_clear_pointer(). */
void rw_worker_close (RwWorker *self);
/* Takes @data. */
void rw_worker_run (RwWorker *self, const RwWorkerJob *job, gpointer data);
void rw_worker_cancel (RwWorker *self);
double rw_worker_get_fraction (RwWorker *self);
gboolean rw_worker_is_busy (RwWorker *self);
