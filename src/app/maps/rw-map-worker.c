/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/maps/rw-map-worker.h"
#include "model/rw-snapshot.h"

typedef struct
{
  const RwMapJob *job;
  gpointer data;
  RwSnapshot *snapshot;
  RwProgress progress;
} Run;

struct _RwMapWorker
{
  GObject parent_instance;
  RwMod *mod;
  gpointer owner;
  Run *running;
  Run *waiting;
};

G_DEFINE_FINAL_TYPE (RwMapWorker, rw_map_worker, G_TYPE_OBJECT)

static void start_waiting (RwMapWorker *self);

static void
run_free (Run *run)
{
  run->job->free (run->data);
  g_clear_pointer (&run->snapshot, rw_snapshot_unref);
  g_object_unref (run->progress.cancellable);
  g_free (run);
}

static void
work_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Run *run = data;
  RwMod *twin = rw_snapshot_load (run->snapshot);
  GError *error = NULL;
  gboolean succeeded = rw_progress_report (&run->progress, 0, &error)
                       && run->job->work (twin, run->data, &run->progress, &error);

  /* From the return on, the twin may be in use on the main thread. */
  g_object_unref (twin);
  if (succeeded)
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
finished_cb (GObject *source, GAsyncResult *result, gpointer unused)
{
  RwMapWorker *self = RW_MAP_WORKER (source);
  Run *run = g_steal_pointer (&self->running);
  g_autoptr (GError) error = NULL;

  g_task_propagate_boolean (G_TASK (result), &error);
  if (!g_cancellable_is_cancelled (run->progress.cancellable))
    run->job->done (self->owner, run->data, error);
  run_free (run);
  start_waiting (self);
}

static void
start_waiting (RwMapWorker *self)
{
  if (self->running != NULL || self->waiting == NULL)
    return;

  g_autoptr (GTask) task = g_task_new (self, NULL, finished_cb, NULL);
  self->running = g_steal_pointer (&self->waiting);
  self->running->snapshot = rw_snapshot_new (self->mod);
  g_task_set_task_data (task, self->running, NULL);
  g_task_run_in_thread (task, work_in_thread);
}

static void
rw_map_worker_class_init (RwMapWorkerClass *klass)
{
}

static void
rw_map_worker_init (RwMapWorker *self)
{
}

RwMapWorker *
rw_map_worker_new (RwMod *mod, gpointer owner)
{
  RwMapWorker *self = g_object_new (RW_TYPE_MAP_WORKER, NULL);

  self->mod = g_object_ref (mod);
  self->owner = owner;
  return self;
}

void
rw_map_worker_dismiss (RwMapWorker *self)
{
  rw_map_worker_cancel (self);
  g_clear_object (&self->mod);
  g_object_unref (self);
}

void
rw_map_worker_run (RwMapWorker *self, const RwMapJob *job, gpointer data)
{
  rw_map_worker_cancel (self);

  self->waiting = g_new0 (Run, 1);
  *self->waiting = (Run){ job, data, .progress.cancellable = g_cancellable_new () };
  start_waiting (self);
}

void
rw_map_worker_cancel (RwMapWorker *self)
{
  g_clear_pointer (&self->waiting, run_free);
  if (self->running != NULL)
    g_cancellable_cancel (self->running->progress.cancellable);
}

double
rw_map_worker_get_fraction (RwMapWorker *self)
{
  return self->running != NULL && self->waiting == NULL
             ? rw_progress_get_fraction (&self->running->progress)
             : 0;
}

gboolean
rw_map_worker_is_busy (RwMapWorker *self)
{
  return self->waiting != NULL
         || (self->running != NULL
             && !g_cancellable_is_cancelled (self->running->progress.cancellable));
}
