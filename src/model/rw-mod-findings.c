/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Running a mod's checks, here or in a thread, and listing what they found. */

#include "model/rw-model-private.h"
#include "model/rw-snapshot.h"
#include <glib/gi18n.h>
#include <string.h>

/* A finding on its way from a twin, with the place of its entity. */
typedef struct
{
  RwFinding *finding;
  gboolean wide;
  /* The index of a base, or their number for the mod itself. */
  guint layer;
  const RwKind *kind;
  guint index;
} Parcel;

typedef struct
{
  RwFinding *finding;
  gsize offset;
  guint order;
} Sortable;

static RwEntity *
entity_at (RwMod *self, guint kind, guint index)
{
  return g_ptr_array_index (self->lists[kind]->entities, index);
}

void
rw_mod_clear_global_findings (RwMod *self)
{
  for (guint i = 0; self->global_findings != NULL && i < self->global_findings->len; i++)
    {
      RwFinding *finding = g_ptr_array_index (self->global_findings, i);

      if (finding->entity != NULL)
        g_clear_pointer (&finding->entity->global_findings, g_ptr_array_unref);
    }
  g_clear_pointer (&self->global_findings, g_ptr_array_unref);
}

static void
add_wide (RwMod *self, RwFinding *finding)
{
  rw_findings_add (&self->global_findings, g_object_ref (finding));
  if (finding->entity != NULL)
    rw_findings_add (&finding->entity->global_findings, g_object_ref (finding));
}

/* Adds the entities that have findings from checks to @noticed. */
static void
notice (RwMod *self, GHashTable *noticed, gboolean clear)
{
  for (guint i = 0; self->global_findings != NULL && i < self->global_findings->len; i++)
    {
      RwFinding *finding = g_ptr_array_index (self->global_findings, i);

      if (finding->entity != NULL)
        g_hash_table_add (noticed, g_object_ref (finding->entity));
    }
  for (guint k = 0; k < self->schema->n_kinds; k++)
    for (guint i = 0; i < self->lists[k]->entities->len; i++)
      {
        RwEntity *entity = entity_at (self, k, i);

        if (entity->own_findings != NULL)
          g_hash_table_add (noticed, g_object_ref (entity));
        if (clear)
          g_clear_pointer (&entity->own_findings, g_ptr_array_unref);
      }
  if (clear)
    rw_mod_clear_global_findings (self);
}

static GHashTable *
begin_replacing (RwMod *self)
{
  GHashTable *noticed = g_hash_table_new_full (NULL, NULL, g_object_unref, NULL);

  if (self->checking)
    notice (self, noticed, TRUE);
  return noticed;
}

static void
finish_replacing (RwMod *self, GHashTable *noticed)
{
  GHashTableIter iter;
  gpointer entity;

  self->checking = TRUE;
  self->checked_revision = self->revision;
  g_clear_pointer (&self->listed, g_ptr_array_unref);

  notice (self, noticed, FALSE);
  g_hash_table_iter_init (&iter, noticed);
  while (g_hash_table_iter_next (&iter, &entity, NULL))
    rw_entity_emit_changed (entity);
  g_signal_emit_by_name (self, "findings-changed");
}

void
rw_mod_check (RwMod *self, const char *target)
{
  g_autoptr (GHashTable) noticed = begin_replacing (self);
  g_autofree char *old_target = self->target;
  g_auto (RwCheckRun) run = { 0 };

  self->target = g_strdup (target);
  rw_check_run_init (&run, self);
  for (guint k = 0; k < self->schema->n_kinds; k++)
    for (guint i = 0; i < self->lists[k]->entities->len; i++)
      {
        RwEntity *entity = entity_at (self, k, i);

        if (entity->clean_revision != self->revision || g_strcmp0 (target, old_target) != 0)
          entity->own_findings = rw_check_run_entity (&run, entity);
      }

  g_autoptr (GPtrArray) wide = rw_check_run_mod (&run);
  for (guint i = 0; wide != NULL && i < wide->len; i++)
    add_wide (self, g_ptr_array_index (wide, i));
  finish_replacing (self, noticed);
}

static void
parcel_clear (gpointer data)
{
  g_object_unref (((Parcel *) data)->finding);
}

static void
pack (RwMod *twin, GPtrArray *findings, gboolean wide, GArray *parcels)
{
  for (guint i = 0; findings != NULL && i < findings->len; i++)
    {
      RwFinding *finding = g_ptr_array_index (findings, i);
      Parcel parcel = { g_object_ref (finding), wide, twin->bases->len };

      if (finding->entity != NULL)
        {
          g_ptr_array_find (twin->bases, finding->entity->mod, &parcel.layer);
          parcel.kind = finding->entity->kind;
          parcel.index = finding->entity->index;
        }
      g_array_append_val (parcels, parcel);
    }
}

static void
check_worker (GTask *task, gpointer source, gpointer snapshot, GCancellable *cancellable)
{
  g_autoptr (RwMod) twin = rw_snapshot_load (snapshot);

  if (g_task_return_error_if_cancelled (task))
    return;

  GArray *parcels = g_array_new (FALSE, FALSE, sizeof (Parcel));
  g_array_set_clear_func (parcels, parcel_clear);

  rw_mod_check (twin, NULL);
  for (guint k = 0; k < twin->schema->n_kinds; k++)
    for (guint i = 0; i < twin->lists[k]->entities->len; i++)
      pack (twin, entity_at (twin, k, i)->own_findings, FALSE, parcels);
  pack (twin, twin->global_findings, TRUE, parcels);

  g_clear_object (&twin);
  g_task_return_pointer (task, parcels, (GDestroyNotify) g_array_unref);
}

static void
unpack (RwMod *self, const Parcel *parcel)
{
  RwMod *layer =
      parcel->layer < self->bases->len ? g_ptr_array_index (self->bases, parcel->layer) : self;
  RwFinding *finding = parcel->finding;

  if (parcel->kind != NULL && parcel->index >= rw_mod_count (layer, parcel->kind))
    return;

  RwEntity *entity =
      parcel->kind != NULL ? rw_mod_get_entity (layer, parcel->kind, parcel->index) : NULL;
  RwDocument *document =
      entity != NULL ? entity->document : rw_mod_find_document (self, finding->file);

  g_set_object (&finding->entity, entity);
  g_set_object (&finding->document, document);
  finding->fix_serial = finding->document != NULL ? rw_document_get_serial (finding->document) : 0;

  if (parcel->wide || finding->entity == NULL)
    add_wide (self, finding);
  else
    rw_findings_add (&finding->entity->own_findings, g_object_ref (finding));
}

static void
checked_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  RwMod *self = g_task_get_source_object (task);
  GError *error = NULL;
  g_autoptr (GArray) parcels = g_task_propagate_pointer (G_TASK (result), &error);

  if (parcels == NULL)
    g_task_return_error (task, error);
  else if (*(guint64 *) g_task_get_task_data (task) != self->revision)
    g_task_return_new_error (task, G_IO_ERROR, G_IO_ERROR_CANCELLED, "The mod has changed");
  else
    {
      g_autoptr (GHashTable) noticed = begin_replacing (self);

      g_clear_pointer (&self->target, g_free);
      for (guint i = 0; i < parcels->len; i++)
        unpack (self, &g_array_index (parcels, Parcel, i));
      finish_replacing (self, noticed);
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

  self->checking = TRUE;
  g_task_set_task_data (task, g_memdup2 (&self->revision, sizeof self->revision), g_free);
  g_task_set_task_data (worker, rw_snapshot_new (self), (GDestroyNotify) rw_snapshot_unref);
  g_task_run_in_thread (worker, check_worker);
}

gboolean
rw_mod_check_finish (RwMod *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, self), FALSE);

  return g_task_propagate_boolean (G_TASK (result), error);
}

gboolean
rw_mod_check_is_pending (RwMod *self)
{
  return self->checked_revision != self->revision;
}

static void
gather (RwMod *self, GPtrArray *findings, GArray *into)
{
  for (guint i = 0; findings != NULL && i < findings->len; i++)
    {
      RwFinding *finding = g_ptr_array_index (findings, i);

      if ((finding->entity != NULL && finding->entity->mod == NULL)
          || rw_settings_silences (self, finding))
        continue;

      Sortable sortable = { finding, rw_finding_get_offset (finding), into->len };
      g_array_append_val (into, sortable);
    }
}

static int
compare_sortables (gconstpointer a, gconstpointer b)
{
  const Sortable *x = a, *y = b;
  int by_file = strcmp (rw_finding_get_file (x->finding), rw_finding_get_file (y->finding));

  if (by_file != 0)
    return by_file;
  if (x->offset != y->offset)
    return x->offset < y->offset ? -1 : 1;
  return x->order < y->order ? -1 : 1;
}

static GPtrArray *
get_listed (RwMod *self)
{
  if (self->listed != NULL)
    return self->listed;

  g_autoptr (GArray) all = g_array_new (FALSE, FALSE, sizeof (Sortable));

  for (guint s = 0; s < self->sources->len; s++)
    {
      GPtrArray *chunks = ((RwSource *) g_ptr_array_index (self->sources, s))->chunks;

      for (guint i = 0; i < chunks->len; i++)
        gather (self, ((RwChunk *) g_ptr_array_index (chunks, i))->findings, all);
    }
  for (guint k = 0; k < self->schema->n_kinds; k++)
    for (guint i = 0; i < self->lists[k]->entities->len; i++)
      gather (self, entity_at (self, k, i)->own_findings, all);
  gather (self, self->global_findings, all);
  g_array_sort (all, compare_sortables);

  self->listed = g_ptr_array_new_full (all->len, g_object_unref);
  for (guint i = 0; i < all->len; i++)
    g_ptr_array_add (self->listed, g_object_ref (g_array_index (all, Sortable, i).finding));
  return self->listed;
}

static gpointer
ref_finding (gconstpointer finding, gpointer data)
{
  return g_object_ref ((gpointer) finding);
}

GPtrArray *
rw_mod_list_findings (RwMod *self)
{
  return g_ptr_array_copy (get_listed (self), ref_finding, NULL);
}

guint
rw_mod_count_findings (RwMod *self, RwSeverity severity)
{
  GPtrArray *findings = get_listed (self);
  guint count = 0;

  for (guint i = 0; i < findings->len; i++)
    count += rw_finding_get_severity (g_ptr_array_index (findings, i)) == severity;
  return count;
}

char *
rw_mod_summarize_findings (RwMod *self)
{
  GString *text = g_string_new (NULL);

  for (int severity = RW_SEVERITY_ERROR; severity >= RW_SEVERITY_NOTE; severity--)
    {
      guint n = rw_mod_count_findings (self, severity);

      if (n == 0)
        continue;
      g_string_append (text, text->len > 0 ? ", " : "");
      g_string_append_printf (text,
                              severity == RW_SEVERITY_ERROR ? ngettext ("%u error", "%u errors", n)
                              : severity == RW_SEVERITY_WARNING
                                  ? ngettext ("%u warning", "%u warnings", n)
                                  : ngettext ("%u note", "%u notes", n),
                              n);
    }
  if (text->len == 0)
    g_string_append (text, _ ("No problems"));
  return g_string_free (text, FALSE);
}
