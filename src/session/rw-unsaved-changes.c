/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "session/rw-unsaved-changes.h"

#include "features/comparison/rw-diff.h"
#include "features/comparison/rw-version.h"
#include "model/rw-snapshot.h"
#include "session/rw-session-private.h"
#include <string.h>

/* This is longer than the checks wait, so that they come first. */
#define PAUSE_MS 400

struct _RwUnsavedChanges
{
  GObject parent_instance;

  RwMod *mod;
  RwProgress progress;
  guint pause_source;
  /* The revision that the thread is comparing, while it does. */
  gboolean comparing;
  guint64 revision;
  /* (element-type RwChange): what the thread has found. */
  GPtrArray *found;

  guint count;
  /* The keys of what has changed. */
  GHashTable *keys;
};

G_DEFINE_FINAL_TYPE (RwUnsavedChanges, rw_unsaved_changes, G_TYPE_OBJECT)

static void schedule (RwUnsavedChanges *self);

static char *
dup_key (const RwKind *kind, const char *path, const char *handle)
{
  return g_strdup_printf ("%s %.*s %s", kind->id, (int) strcspn (path, "."), path, handle);
}

/* @changes may be NULL. */
static void
set_changes (RwUnsavedChanges *self, GPtrArray *changes)
{
  if (changes == NULL && self->count == 0)
    return;

  self->count = changes != NULL ? changes->len : 0;
  g_hash_table_remove_all (self->keys);
  for (guint i = 0; i < self->count; i++)
    {
      const RwChange *change = changes->pdata[i];

      if (change->kind == NULL || change->name == NULL || change->type == RW_CHANGE_REMOVED)
        continue;
      if (change->type == RW_CHANGE_ADDED || change->type == RW_CHANGE_RENAMED)
        g_hash_table_add (self->keys, dup_key (change->kind, "", change->name));
      for (guint k = 0; k < change->fields->len; k++)
        g_hash_table_add (self->keys,
                          dup_key (change->kind, ((RwFieldChange *) change->fields->pdata[k])->path,
                                   change->name));
    }
  g_signal_emit_by_name (self, "changed");
}

static gboolean
compare (RwMod *copy, gpointer data, RwProgress *progress, GError **error)
{
  g_autoptr (RwMod) saved = rw_version_load_saved (copy, error);

  if (saved != NULL)
    RW_UNSAVED_CHANGES (data)->found = rw_diff_mods (saved, copy);
  return saved != NULL;
}

static void
compared_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (RwUnsavedChanges) self = data;
  g_autoptr (GPtrArray) found = g_steal_pointer (&self->found);

  rw_snapshot_run_finish (result, NULL);
  self->comparing = FALSE;
  if (self->revision == rw_mod_get_revision (self->mod) && rw_mod_is_modified (self->mod))
    set_changes (self, found);
  else
    schedule (self);
}

static void
start (gpointer data)
{
  RwUnsavedChanges *self = data;

  self->pause_source = 0;
  if (self->comparing || g_cancellable_is_cancelled (self->progress.cancellable))
    return;

  self->comparing = TRUE;
  self->revision = rw_mod_get_revision (self->mod);
  rw_snapshot_run_async (self->mod, compare, self, &self->progress, compared_cb,
                         g_object_ref (self));
}

static void
schedule (RwUnsavedChanges *self)
{
  g_clear_handle_id (&self->pause_source, g_source_remove);
  if (rw_mod_is_modified (self->mod))
    self->pause_source = g_timeout_add_once (PAUSE_MS, start, self);
  else
    set_changes (self, NULL);
}

static void
rw_unsaved_changes_finalize (GObject *object)
{
  RwUnsavedChanges *self = RW_UNSAVED_CHANGES (object);

  g_clear_handle_id (&self->pause_source, g_source_remove);
  g_hash_table_unref (self->keys);
  g_object_unref (self->progress.cancellable);
  g_object_unref (self->mod);

  G_OBJECT_CLASS (rw_unsaved_changes_parent_class)->finalize (object);
}

static void
rw_unsaved_changes_class_init (RwUnsavedChangesClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rw_unsaved_changes_finalize;
  g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
}

static void
rw_unsaved_changes_init (RwUnsavedChanges *self)
{
  self->keys = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
}

RwUnsavedChanges *
rw_session_get_unsaved_changes (RwSession *session)
{
  if (session->unsaved_changes != NULL)
    return session->unsaved_changes;

  RwUnsavedChanges *self = session->unsaved_changes = g_object_new (RW_TYPE_UNSAVED_CHANGES, NULL);

  self->mod = g_object_ref (session->mod);
  self->progress.cancellable = g_object_ref (session->cancellable);
  g_signal_connect_object (self->mod, "changed", G_CALLBACK (schedule), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->mod, "saved", G_CALLBACK (schedule), self, G_CONNECT_SWAPPED);
  schedule (self);
  return self;
}

guint
rw_unsaved_changes_get_count (RwUnsavedChanges *self)
{
  return self->count;
}

gboolean
rw_unsaved_changes_has (RwUnsavedChanges *self, RwEntity *entity, const RwField *field)
{
  if (self->count == 0 || rw_entity_get_mod (entity) != self->mod)
    return FALSE;

  g_autofree char *handle = rw_entity_dup_handle (entity);
  g_autofree char *key =
      dup_key (rw_entity_get_kind (entity), field != NULL ? field->id : "", handle);
  return g_hash_table_contains (self->keys, key);
}
