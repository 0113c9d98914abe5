/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/maps/rw-map-worker.h"

typedef struct
{
  const RwMapJob *job;
  gpointer data;
  RwProgress progress;
} Run;

struct _RwMapWorker
{
  GObject parent_instance;
  RwMod *mod;
  /* (nullable) */
  RwTasks *tasks;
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
  g_object_unref (run->progress.cancellable);
  g_free (run);
}

static void
finished_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (RwMapWorker) self = data;
  Run *run = g_steal_pointer (&self->running);
  g_autoptr (GError) error = NULL;

  rw_snapshot_run_finish (result, &error);
  if (self->tasks != NULL)
    rw_tasks_end (self->tasks, run->progress.cancellable);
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

  self->running = g_steal_pointer (&self->waiting);
  if (self->tasks != NULL)
    rw_tasks_begin (self->tasks, self->running->progress.cancellable);
  rw_snapshot_run_async (self->mod, self->running->job->work, self->running->data,
                         &self->running->progress, finished_cb, g_object_ref (self));
}

static void
rw_map_worker_finalize (GObject *object)
{
  g_clear_object (&RW_MAP_WORKER (object)->tasks);

  G_OBJECT_CLASS (rw_map_worker_parent_class)->finalize (object);
}

static void
rw_map_worker_class_init (RwMapWorkerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rw_map_worker_finalize;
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
rw_map_worker_set_tasks (RwMapWorker *self, RwTasks *tasks)
{
  g_set_object (&self->tasks, tasks);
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
