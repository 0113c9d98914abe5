/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/rw-model-private.h"

typedef struct
{
  gpointer (*build) (RwMod *mod);
  gpointer data;
  GDestroyNotify destroy;
} Derived;

G_DEFINE_FINAL_TYPE (RwMod, rw_mod, G_TYPE_OBJECT)

static void
derived_clear (gpointer data)
{
  Derived *derived = data;

  if (derived->destroy != NULL && derived->data != NULL)
    derived->destroy (derived->data);
}

static void
source_free (gpointer data)
{
  RwSource *source = data;

  g_ptr_array_unref (source->chunks);
  g_free (source);
}

static void
rw_mod_finalize (GObject *object)
{
  RwMod *self = RW_MOD (object);

  g_array_unref (self->derived);
  rw_findings_detach (self->findings);
  g_object_unref (self->findings);
  g_object_unref (self->history);
  g_ptr_array_unref (self->dirty_entities);
  g_ptr_array_unref (self->dirty_documents);
  g_ptr_array_unref (self->added);
  g_ptr_array_unref (self->uncounted);
  g_hash_table_unref (self->sources_by_document);
  g_ptr_array_unref (self->sources);

  for (guint i = 0; i < self->schema->n_kinds; i++)
    {
      for (guint j = 0; j < self->lists[i].entities->len; j++)
        rw_entity_detach (g_ptr_array_index (self->lists[i].entities, j));
      g_ptr_array_unref (self->lists[i].entities);
      g_clear_object (&self->lists[i].model);
    }
  g_free (self->lists);
  rw_index_free (self->index);

  rw_bases_clear (&self->bases);
  g_hash_table_unref (self->documents_by_path);
  g_ptr_array_unref (self->documents);
  g_clear_pointer (&self->settings, rw_settings_free);
  rw_folder_unref (self->folder);
  g_free (self->file);

  G_OBJECT_CLASS (rw_mod_parent_class)->finalize (object);
}

static void
rw_mod_class_init (RwModClass *klass)
{
  GType type = G_TYPE_FROM_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rw_mod_finalize;

  g_signal_new ("changed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new ("saved", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
rw_mod_init (RwMod *self)
{
  self->documents = g_ptr_array_new_with_free_func (g_object_unref);
  self->documents_by_path = g_hash_table_new (g_str_hash, g_str_equal);
  self->sources = g_ptr_array_new_with_free_func (source_free);
  self->sources_by_document = g_hash_table_new (NULL, NULL);
  self->derived = g_array_new (FALSE, FALSE, sizeof (Derived));
  g_array_set_clear_func (self->derived, derived_clear);
  self->bases.mods = g_ptr_array_new_with_free_func (g_object_unref);
  self->dirty_entities = g_ptr_array_new_with_free_func (g_object_unref);
  self->dirty_documents = g_ptr_array_new ();
  self->uncounted = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);
  self->added = g_ptr_array_new ();
  self->index = rw_index_new (self);
  self->history = rw_history_new ();
  self->findings = rw_findings_new (self);
  self->revision = 1;
  self->batch = 1;
}

RwMod *
rw_mod_new (const RwGame *game, RwFolder *folder)
{
  RwMod *self = g_object_new (RW_TYPE_MOD, NULL);

  self->game = game;
  self->schema = rw_game_get_schema (game);
  self->folder = rw_folder_ref (folder);
  self->lists = g_new0 (RwEntityList, self->schema->n_kinds);
  for (guint i = 0; i < self->schema->n_kinds; i++)
    self->lists[i].entities = g_ptr_array_new_with_free_func (g_object_unref);
  return self;
}

void
rw_mod_add_document (RwMod *self, RwDocument *document, gboolean is_rule_file)
{
  g_hash_table_insert (self->documents_by_path, (gpointer) rw_document_get_path (document),
                       document);
  g_ptr_array_insert (self->documents, is_rule_file ? (int) self->sources->len : -1, document);
  if (!is_rule_file)
    return;

  RwSource *source = g_new0 (RwSource, 1);
  source->document = document;
  source->order = self->sources->len;
  source->chunks = g_ptr_array_new_with_free_func (rw_chunk_free);
  g_ptr_array_add (self->sources, source);
  g_hash_table_insert (self->sources_by_document, document, source);

  self->loading = TRUE;
  rw_source_read (self, source, 0, 0, 0);
  self->loading = FALSE;
}

RwSource *
rw_mod_find_source (RwMod *self, RwDocument *document)
{
  return g_hash_table_lookup (self->sources_by_document, document);
}

const RwGame *
rw_mod_get_game (RwMod *self)
{
  return self->game;
}

const RwSchema *
rw_mod_get_schema (RwMod *self)
{
  return self->schema;
}

RwFolder *
rw_mod_get_folder (RwMod *self)
{
  return self->folder;
}

const char *
rw_mod_get_name (RwMod *self)
{
  return rw_folder_get_name (self->folder);
}

const char *
rw_mod_get_named_file (RwMod *self)
{
  return self->file;
}

RwHistory *
rw_mod_get_history (RwMod *self)
{
  return self->history;
}

RwFindings *
rw_mod_get_findings (RwMod *self)
{
  return self->findings;
}

guint64
rw_mod_get_revision (RwMod *self)
{
  return self->revision;
}

void
rw_mod_bump_revision (RwMod *self)
{
  self->revision++;
  g_array_set_size (self->derived, 0);
  rw_findings_invalidate (self->findings);
}

gpointer
rw_mod_get_derived (RwMod *self, gpointer (*build) (RwMod *mod), GDestroyNotify destroy)
{
  for (guint i = 0; i < self->derived->len; i++)
    if (g_array_index (self->derived, Derived, i).build == build)
      return g_array_index (self->derived, Derived, i).data;

  Derived derived = { build, build (self), destroy };
  g_array_append_val (self->derived, derived);
  return derived.data;
}

GListModel *
rw_mod_get_entities (RwMod *self, const RwKind *kind)
{
  RwEntityList *list = &self->lists[kind->index];

  if (list->model == NULL)
    {
      list->model = rw_object_list_new (RW_TYPE_ENTITY);
      rw_object_list_set (list->model, list->entities);
    }
  return G_LIST_MODEL (list->model);
}

guint
rw_mod_count (RwMod *self, const RwKind *kind)
{
  return self->lists[kind->index].entities->len;
}

RwEntity *
rw_mod_get_entity (RwMod *self, const RwKind *kind, guint index)
{
  g_assert (index < rw_mod_count (self, kind));

  return g_ptr_array_index (self->lists[kind->index].entities, index);
}

void
rw_mod_mark_dirty (RwMod *self, RwEntity *entity, gboolean related)
{
  if (self->loading)
    return;

  if (!entity->dirty)
    g_ptr_array_add (self->dirty_entities, g_object_ref (entity));
  entity->dirty = TRUE;

  if (related)
    rw_index_mark_name (self->index, entity);
}

static void
mark_all (RwMod *self)
{
  for (guint i = 0; i < self->schema->n_kinds; i++)
    for (guint j = 0; j < self->lists[i].entities->len; j++)
      rw_mod_mark_dirty (self, g_ptr_array_index (self->lists[i].entities, j), FALSE);
}

void
rw_mod_emit_changes (RwMod *self)
{
  g_autoptr (RwMod) alive = g_object_ref (self);

  if (rw_mod_renew_bases_key (self)
      || g_ptr_array_find (self->dirty_documents, self->settings_document, NULL))
    {
      rw_mod_update_bases (self, NULL);
      mark_all (self);
    }
  rw_mod_update_external_fields (self);
  if (rw_findings_renew_context (self->findings))
    mark_all (self);
  rw_index_mark_related (self->index);

  /* A handler may start the next edit, so the marks are taken first. */
  g_autoptr (GPtrArray) entities = g_steal_pointer (&self->dirty_entities);
  g_autoptr (GPtrArray) documents = g_steal_pointer (&self->dirty_documents);
  self->dirty_entities = g_ptr_array_new_with_free_func (g_object_unref);
  self->dirty_documents = g_ptr_array_new ();

  for (guint i = 0; i < entities->len; i++)
    ((RwEntity *) g_ptr_array_index (entities, i))->dirty = FALSE;
  rw_findings_check_entities (self->findings, entities);

  for (guint i = 0; i < self->schema->n_kinds; i++)
    if (self->lists[i].model != NULL)
      rw_object_list_set (self->lists[i].model, self->lists[i].entities);
  for (guint i = 0; i < documents->len; i++)
    rw_document_emit_changed (g_ptr_array_index (documents, i));
  for (guint i = 0; i < entities->len; i++)
    rw_entity_emit_changed (g_ptr_array_index (entities, i));
  rw_history_emit_changes (self->history);
  g_signal_emit_by_name (alive, "changed");
  rw_findings_emit_changes (self->findings);
}

void
rw_mod_refresh (RwMod *self)
{
  g_return_if_fail (self->edit == NULL);

  rw_index_rescan (self->index);
  for (guint i = 0; i < self->bases.mods->len; i++)
    rw_index_rescan (RW_MOD (g_ptr_array_index (self->bases.mods, i))->index);
  rw_mod_bump_revision (self);
  rw_mod_emit_changes (self);
}

void
rw_mod_undo (RwMod *self)
{
  g_return_if_fail (self->edit == NULL && rw_history_get_undo_label (self->history) != NULL);

  rw_transaction_revert (rw_history_step_back (self->history), self);
  rw_mod_emit_changes (self);
}

void
rw_mod_redo (RwMod *self)
{
  g_return_if_fail (self->edit == NULL && rw_history_get_redo_label (self->history) != NULL);

  rw_transaction_apply (rw_history_step_forward (self->history), self);
  rw_mod_emit_changes (self);
}
