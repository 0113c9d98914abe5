/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Running a mod's checks, at once or in a thread, and putting the result in place of the old. */

#include "model/rw-model-private.h"
#include "model/rw-snapshot.h"

/* A finding of the thread's copy of the mod, with what it takes to find its entity in the real one.
 */
typedef struct
{
  RwFinding *finding;
  gboolean global;
  /* The index of a base, or their number for the mod itself. */
  guint layer;
  /* (nullable) */
  const RwKind *kind;
  guint index;
} DetachedFinding;

static RwEntity *
entity_at (RwMod *self, guint kind, guint index)
{
  return g_ptr_array_index (self->lists[kind].entities, index);
}

void
rw_findings_check_entities (RwFindings *self, GPtrArray *entities)
{
  g_auto (RwCheckRun) run = { 0 };

  rw_check_run_init (&run, self->mod);
  for (guint i = 0; self->live && i < entities->len; i++)
    {
      RwEntity *entity = g_ptr_array_index (entities, i);

      if (entity->mod != self->mod)
        continue;

      g_clear_pointer (&entity->own_findings, g_ptr_array_unref);
      entity->own_findings = rw_check_run_entity (&run, entity);
      /* With shared state, a result may depend on which other entities the run has checked. */
      entity->clean_revision =
          entity->own_findings == NULL && run.state == NULL ? self->mod->revision : 0;
    }
  rw_findings_invalidate (self);
}

gboolean
rw_findings_renew_context (RwFindings *self)
{
  guint before = self->context_hash;

  if (self->live && self->mod->game->checks.hash_context != NULL)
    self->context_hash = self->mod->game->checks.hash_context (self->mod);
  return self->context_hash != before;
}

/* Adds to the set @affected each entity that a check has found something in. */
static void
collect_affected (RwMod *self, GHashTable *affected)
{
  GPtrArray *global = self->findings->global;

  for (guint i = 0; global != NULL && i < global->len; i++)
    {
      RwFinding *finding = g_ptr_array_index (global, i);

      if (finding->entity != NULL)
        g_hash_table_add (affected, g_object_ref (finding->entity));
    }
  for (guint k = 0; k < self->schema->n_kinds; k++)
    for (guint i = 0; i < self->lists[k].entities->len; i++)
      if (entity_at (self, k, i)->own_findings != NULL)
        g_hash_table_add (affected, g_object_ref (entity_at (self, k, i)));
}

/* (transfer full): drops the findings of all checks, and returns the entities that had any. */
static GHashTable *
begin_replacing (RwMod *self)
{
  GHashTable *affected = g_hash_table_new_full (NULL, NULL, g_object_unref, NULL);

  collect_affected (self, affected);
  for (guint k = 0; k < self->schema->n_kinds; k++)
    for (guint i = 0; i < self->lists[k].entities->len; i++)
      g_clear_pointer (&entity_at (self, k, i)->own_findings, g_ptr_array_unref);
  rw_findings_clear_global (self->findings);
  return affected;
}

static void
finish_replacing (RwMod *self, GHashTable *affected)
{
  GHashTableIter iter;
  gpointer entity;

  self->findings->live = TRUE;
  self->findings->checked_revision = self->revision;
  rw_findings_renew_context (self->findings);
  rw_findings_invalidate (self->findings);

  collect_affected (self, affected);
  g_hash_table_iter_init (&iter, affected);
  while (g_hash_table_iter_next (&iter, &entity, NULL))
    rw_entity_emit_changed (entity);
  rw_findings_emit_changes (self->findings);
}

void
rw_mod_check (RwMod *self, const char *target)
{
  g_autoptr (GHashTable) affected = begin_replacing (self);
  g_autofree char *old_target = self->findings->target;
  g_auto (RwCheckRun) run = { 0 };

  self->findings->target = g_strdup (target);
  rw_check_run_init (&run, self);
  for (guint k = 0; k < self->schema->n_kinds; k++)
    for (guint i = 0; i < self->lists[k].entities->len; i++)
      {
        RwEntity *entity = entity_at (self, k, i);

        if (entity->clean_revision != self->revision || g_strcmp0 (target, old_target) != 0)
          entity->own_findings = rw_check_run_entity (&run, entity);
      }

  g_autoptr (GPtrArray) global = rw_check_run_mod (&run);
  for (guint i = 0; global != NULL && i < global->len; i++)
    rw_findings_add_global (self->findings, g_ptr_array_index (global, i));
  finish_replacing (self, affected);
}

static void
detached_finding_clear (gpointer data)
{
  g_object_unref (((DetachedFinding *) data)->finding);
}

static void
detach_findings (RwMod *copy, GPtrArray *findings, gboolean global, GArray *results)
{
  for (guint i = 0; findings != NULL && i < findings->len; i++)
    {
      RwFinding *finding = g_ptr_array_index (findings, i);
      DetachedFinding detached = { .finding = g_object_ref (finding),
                                   .global = global,
                                   .layer = copy->bases.mods->len };

      if (finding->entity != NULL)
        {
          g_ptr_array_find (copy->bases.mods, finding->entity->mod, &detached.layer);
          detached.kind = finding->entity->kind;
          detached.index = finding->entity->index;
        }
      g_array_append_val (results, detached);
    }
}

static void
check_worker (GTask *task, gpointer source, gpointer snapshot, GCancellable *cancellable)
{
  g_autoptr (RwMod) copy = rw_snapshot_load (snapshot);

  if (g_task_return_error_if_cancelled (task))
    return;

  GArray *results = g_array_new (FALSE, FALSE, sizeof (DetachedFinding));
  g_array_set_clear_func (results, detached_finding_clear);

  rw_mod_check (copy, NULL);
  for (guint k = 0; k < copy->schema->n_kinds; k++)
    for (guint i = 0; i < copy->lists[k].entities->len; i++)
      detach_findings (copy, entity_at (copy, k, i)->own_findings, FALSE, results);
  detach_findings (copy, copy->findings->global, TRUE, results);

  g_clear_object (&copy);
  g_task_return_pointer (task, results, (GDestroyNotify) g_array_unref);
}

static void
attach_finding (RwMod *self, const DetachedFinding *detached)
{
  RwMod *layer = detached->layer < self->bases.mods->len
                     ? g_ptr_array_index (self->bases.mods, detached->layer)
                     : self;
  RwFinding *finding = detached->finding;

  if (detached->kind != NULL && detached->index >= rw_mod_count (layer, detached->kind))
    return;

  RwEntity *entity =
      detached->kind != NULL ? rw_mod_get_entity (layer, detached->kind, detached->index) : NULL;
  RwDocument *document =
      entity != NULL ? entity->document : rw_mod_find_document (self, finding->file);

  /* A check may open a file of its copy, in order to point into the text. */
  if (document == NULL && finding->offset > 0)
    document = rw_mod_open_document (self, finding->file, FALSE, NULL);

  g_set_object (&finding->entity, entity);
  g_set_object (&finding->document, document);
  finding->fix_serial = finding->document != NULL ? rw_document_get_serial (finding->document) : 0;

  if (detached->global || finding->entity == NULL)
    rw_findings_add_global (self->findings, finding);
  else
    rw_finding_array_add (&finding->entity->own_findings, g_object_ref (finding));
}

static void
checked_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  RwMod *self = g_task_get_source_object (task);
  GError *error = NULL;
  g_autoptr (GArray) results = g_task_propagate_pointer (G_TASK (result), &error);

  if (results == NULL)
    g_task_return_error (task, error);
  else if (*(guint64 *) g_task_get_task_data (task) != self->revision)
    g_task_return_new_error (task, G_IO_ERROR, G_IO_ERROR_CANCELLED, "The mod has changed");
  else
    {
      g_autoptr (GHashTable) affected = begin_replacing (self);

      g_clear_pointer (&self->findings->target, g_free);
      for (guint i = 0; i < results->len; i++)
        attach_finding (self, &g_array_index (results, DetachedFinding, i));
      finish_replacing (self, affected);
      g_task_return_boolean (task, TRUE);
    }
}

void
rw_mod_check_async (RwMod *self, GCancellable *cancellable, GAsyncReadyCallback callback,
                    gpointer user_data)
{
  GTask *task = g_task_new (self, cancellable, callback, user_data);
  /* The worker has no source object, so that the mod's last reference never goes in its thread. */
  g_autoptr (GTask) worker = g_task_new (NULL, cancellable, checked_cb, task);

  self->findings->live = TRUE;
  g_task_set_task_data (task, g_memdup2 (&self->revision, sizeof self->revision), g_free);
  g_task_set_task_data (worker, rw_snapshot_new (self), (GDestroyNotify) rw_snapshot_free);
  g_task_run_in_thread (worker, check_worker);
}

gboolean
rw_mod_check_finish (RwMod *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, self), FALSE);

  return g_task_propagate_boolean (G_TASK (result), error);
}
