/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "session/rw-worker.h"

typedef struct
{
  const RwWorkerJob *job;
  gpointer data;
  RwProgress progress;
} Request;

struct _RwWorker
{
  GObject parent_instance;
  RwMod *mod;
  /* (nullable) */
  RwTasks *tasks;
  gpointer owner;
  Request *running;
  Request *waiting;
};

G_DEFINE_FINAL_TYPE (RwWorker, rw_worker, G_TYPE_OBJECT)

static void start_waiting (RwWorker *self);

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
  g_autoptr (RwWorker) self = data;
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
start_waiting (RwWorker *self)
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
rw_worker_finalize (GObject *object)
{
  g_clear_object (&RW_WORKER (object)->tasks);

  G_OBJECT_CLASS (rw_worker_parent_class)->finalize (object);
}

static void
rw_worker_class_init (RwWorkerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rw_worker_finalize;
}

static void
rw_worker_init (RwWorker *self)
{
}

RwWorker *
rw_worker_new (RwMod *mod, gpointer owner)
{
  RwWorker *self = g_object_new (RW_TYPE_WORKER, NULL);

  self->mod = g_object_ref (mod);
  self->owner = owner;
  return self;
}

void
rw_worker_set_tasks (RwWorker *self, RwTasks *tasks)
{
  g_set_object (&self->tasks, tasks);
}

void
rw_worker_close (RwWorker *self)
{
  rw_worker_cancel (self);
  g_clear_object (&self->mod);
  g_object_unref (self);
}

void
rw_worker_run (RwWorker *self, const RwWorkerJob *job, gpointer data)
{
  rw_worker_cancel (self);

  self->waiting = g_new0 (Request, 1);
  *self->waiting =
      (Request){ .job = job, .data = data, .progress.cancellable = g_cancellable_new () };
  start_waiting (self);
}

void
rw_worker_cancel (RwWorker *self)
{
  g_clear_pointer (&self->waiting, request_free);
  if (self->running != NULL)
    g_cancellable_cancel (self->running->progress.cancellable);
}

double
rw_worker_get_fraction (RwWorker *self)
{
  return self->running != NULL && self->waiting == NULL
             ? rw_progress_get_fraction (&self->running->progress)
             : 0;
}

gboolean
rw_worker_is_busy (RwWorker *self)
{
  return self->waiting != NULL
         || (self->running != NULL
             && !g_cancellable_is_cancelled (self->running->progress.cancellable));
}
