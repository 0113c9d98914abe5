/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/maps/rw-map-worker.h"

typedef struct
{
  const RwMapJob *job;
  gpointer data;
  RwProgress progress;
} Request;

struct _RwMapWorker
{
  GObject parent_instance;
  RwMod *mod;
  /* (nullable) */
  RwTasks *tasks;
  gpointer owner;
  Request *running;
  Request *waiting;
};

G_DEFINE_FINAL_TYPE (RwMapWorker, rw_map_worker, G_TYPE_OBJECT)

static void start_waiting (RwMapWorker *self);

static void
request_free (Request *request)
{
  request->job->free (request->data);
  g_object_unref (request->progress.cancellable);
  g_free (request);
}

static void
finished_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (RwMapWorker) self = data;
  Request *request = g_steal_pointer (&self->running);
  g_autoptr (GError) error = NULL;

  rw_snapshot_run_finish (result, &error);
  if (self->tasks != NULL)
    rw_tasks_end (self->tasks, request->progress.cancellable);
  if (!g_cancellable_is_cancelled (request->progress.cancellable))
    request->job->done (self->owner, request->data, error);
  request_free (request);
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
rw_map_worker_close (RwMapWorker *self)
{
  rw_map_worker_cancel (self);
  g_clear_object (&self->mod);
  g_object_unref (self);
}

void
rw_map_worker_run (RwMapWorker *self, const RwMapJob *job, gpointer data)
{
  rw_map_worker_cancel (self);

  self->waiting = g_new0 (Request, 1);
  *self->waiting =
      (Request){ .job = job, .data = data, .progress.cancellable = g_cancellable_new () };
  start_waiting (self);
}

void
rw_map_worker_cancel (RwMapWorker *self)
{
  g_clear_pointer (&self->waiting, request_free);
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
