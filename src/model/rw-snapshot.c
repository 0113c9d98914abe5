/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/rw-snapshot.h"
#include "model/rw-model-private.h"

struct _RwSnapshot
{
  const RwGame *game;
  RwFolder *folder;
  char *file;
  const RwEncoding *encoding;
  /* The rule files come first. */
  GPtrArray *documents;
  guint n_rule_files;
  guint settings_index;
  GPtrArray *bases;
  char *base_error;
};

RwSnapshot *
rw_snapshot_new (RwMod *mod)
{
  RwSnapshot *self = g_new0 (RwSnapshot, 1);

  self->game = mod->game;
  self->folder = rw_folder_ref (mod->folder);
  self->file = g_strdup (mod->file);
  self->encoding = mod->encoding;
  self->n_rule_files = mod->sources->len;
  self->base_error = g_strdup (mod->bases.error);
  g_ptr_array_find (mod->documents, mod->settings_document, &self->settings_index);

  self->documents = g_ptr_array_new_with_free_func (g_object_unref);
  for (guint i = 0; i < mod->documents->len; i++)
    g_ptr_array_add (self->documents, rw_document_copy (g_ptr_array_index (mod->documents, i)));

  self->bases = g_ptr_array_new_with_free_func ((GDestroyNotify) rw_snapshot_free);
  for (guint i = 0; i < mod->bases.mods->len; i++)
    g_ptr_array_add (self->bases, rw_snapshot_new (g_ptr_array_index (mod->bases.mods, i)));
  return self;
}

void
rw_snapshot_free (RwSnapshot *self)
{
  rw_folder_unref (self->folder);
  g_ptr_array_unref (self->documents);
  g_ptr_array_unref (self->bases);
  g_free (self->file);
  g_free (self->base_error);
  g_free (self);
}

RwMod *
rw_snapshot_load (RwSnapshot *self)
{
  RwMod *copy = rw_mod_new (self->game, self->folder);

  copy->bases.frozen = TRUE;
  copy->bases.error = g_strdup (self->base_error);
  copy->file = g_strdup (self->file);
  copy->encoding = self->encoding;

  /* The settings come first, since a reader may need them. */
  copy->settings_document =
      rw_document_copy (g_ptr_array_index (self->documents, self->settings_index));
  rw_mod_add_document (copy, copy->settings_document, FALSE);
  for (guint i = 0; i < self->documents->len; i++)
    if (i != self->settings_index)
      rw_mod_add_document (copy, rw_document_copy (g_ptr_array_index (self->documents, i)),
                           i < self->n_rule_files);

  for (guint i = 0; i < self->bases->len; i++)
    {
      g_autoptr (RwMod) base = rw_snapshot_load (g_ptr_array_index (self->bases, i));

      rw_mod_add_base (copy, base);
    }
  rw_mod_update_external_fields (copy);
  return copy;
}

typedef struct
{
  RwSnapshot *snapshot;
  RwSnapshotFunc work;
  gpointer data;
  RwProgress *progress;
} Job;

static void
job_free (gpointer data)
{
  Job *job = data;

  rw_snapshot_free (job->snapshot);
  g_free (job);
}

static void
run_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  RwMod *copy = rw_snapshot_load (job->snapshot);
  GError *error = NULL;
  gboolean succeeded = rw_progress_report (job->progress, 0, &error)
                       && job->work (copy, job->data, job->progress, &error);

  /* This comes first, since the result may hold on to the copy and go to the main thread. */
  g_object_unref (copy);
  if (succeeded)
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

void
rw_snapshot_run_async (RwMod *mod, RwSnapshotFunc work, gpointer data, RwProgress *progress,
                       GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, callback, user_data);
  Job job = { rw_snapshot_new (mod), work, data, progress };

  g_task_set_task_data (task, g_memdup2 (&job, sizeof job), job_free);
  g_task_run_in_thread (task, run_in_thread);
}

gboolean
rw_snapshot_run_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean (G_TASK (result), error);
}
