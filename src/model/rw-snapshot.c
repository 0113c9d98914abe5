/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/rw-snapshot.h"
#include "model/rw-model-private.h"

struct _RwSnapshot
{
  const RwGame *game;
  RwFolder *folder;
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
  RwSnapshot *self = g_atomic_rc_box_new0 (RwSnapshot);

  self->game = mod->game;
  self->folder = rw_folder_ref (mod->folder);
  self->encoding = mod->encoding;
  self->n_rule_files = mod->sources->len;
  self->base_error = g_strdup (mod->base_error);
  g_ptr_array_find (mod->documents, mod->settings_document, &self->settings_index);

  self->documents = g_ptr_array_new_with_free_func (g_object_unref);
  for (guint i = 0; i < mod->documents->len; i++)
    g_ptr_array_add (self->documents, rw_document_copy (g_ptr_array_index (mod->documents, i)));

  self->bases = g_ptr_array_new_with_free_func ((GDestroyNotify) rw_snapshot_unref);
  for (guint i = 0; i < mod->bases->len; i++)
    g_ptr_array_add (self->bases, rw_snapshot_new (g_ptr_array_index (mod->bases, i)));
  return self;
}

RwSnapshot *
rw_snapshot_ref (RwSnapshot *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
snapshot_clear (gpointer data)
{
  RwSnapshot *self = data;

  rw_folder_unref (self->folder);
  g_ptr_array_unref (self->documents);
  g_ptr_array_unref (self->bases);
  g_free (self->base_error);
}

void
rw_snapshot_unref (RwSnapshot *self)
{
  g_atomic_rc_box_release_full (self, snapshot_clear);
}

RwMod *
rw_snapshot_load (RwSnapshot *self)
{
  RwMod *twin = rw_mod_new (self->game, self->folder);

  /* A twin keeps the bases that it is given. */
  twin->as_base = TRUE;
  twin->base_error = g_strdup (self->base_error);
  twin->encoding = self->encoding;

  /* The settings come first, since a reader may need them. */
  twin->settings_document =
      rw_document_copy (g_ptr_array_index (self->documents, self->settings_index));
  rw_mod_add_document (twin, twin->settings_document, FALSE);
  for (guint i = 0; i < self->documents->len; i++)
    if (i != self->settings_index)
      rw_mod_add_document (twin, rw_document_copy (g_ptr_array_index (self->documents, i)),
                           i < self->n_rule_files);

  for (guint i = 0; i < self->bases->len; i++)
    {
      g_autoptr (RwMod) base = rw_snapshot_load (g_ptr_array_index (self->bases, i));

      rw_mod_add_base (twin, base);
    }
  return twin;
}

typedef struct
{
  RwSnapshot *snapshot;
  RwTwinFunc work;
  gpointer data;
  RwProgress *progress;
} Run;

static void
run_free (gpointer data)
{
  Run *run = data;

  rw_snapshot_unref (run->snapshot);
  g_free (run);
}

static void
run_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Run *run = data;
  RwMod *twin = rw_snapshot_load (run->snapshot);
  GError *error = NULL;
  gboolean succeeded = rw_progress_report (run->progress, 0, &error)
                       && run->work (twin, run->data, run->progress, &error);

  /* From the return on, the twin may be in use on the main thread. */
  g_object_unref (twin);
  if (succeeded)
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

void
rw_twin_run_async (RwMod *mod, RwTwinFunc work, gpointer data, RwProgress *progress,
                   GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, callback, user_data);
  Run run = { rw_snapshot_new (mod), work, data, progress };

  g_task_set_task_data (task, g_memdup2 (&run, sizeof run), run_free);
  g_task_run_in_thread (task, run_in_thread);
}

gboolean
rw_twin_run_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean (G_TASK (result), error);
}
