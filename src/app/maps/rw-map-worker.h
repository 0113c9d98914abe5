/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/rw-mod.h"
#include "model/rw-snapshot.h"
#include "session/rw-tasks.h"

/**
 * RwMapJob:
 * @work: runs in a thread, on a copy of the mod as it was when the work began
 * @done: runs on the main thread afterwards, unless the job was cancelled; @error may be NULL
 */
typedef struct
{
  RwSnapshotFunc work;
  void (*done) (gpointer owner, gpointer data, const GError *error);
  GDestroyNotify free;
} RwMapJob;

/**
 * RwMapWorker:
 *
 * Runs one job at a time off the main thread. A new job cancels the one before, and waits until
 * that has stopped, so that quick edits never pile up threads. Its owner must dispose of it.
 */
#define RW_TYPE_MAP_WORKER (rw_map_worker_get_type ())
G_DECLARE_FINAL_TYPE (RwMapWorker, rw_map_worker, RW, MAP_WORKER, GObject)

RwMapWorker *rw_map_worker_new (RwMod *mod, gpointer owner);
/* Has its jobs count among @tasks, for work that the user would miss if the window closed. */
void rw_map_worker_set_tasks (RwMapWorker *self, RwTasks *tasks);
/* Cancels its work and drops the reference, for g_clear_pointer(). */
void rw_map_worker_close (RwMapWorker *self);
/* Takes @data. */
void rw_map_worker_run (RwMapWorker *self, const RwMapJob *job, gpointer data);
void rw_map_worker_cancel (RwMapWorker *self);
double rw_map_worker_get_fraction (RwMapWorker *self);
gboolean rw_map_worker_is_busy (RwMapWorker *self);
