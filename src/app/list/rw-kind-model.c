/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/list/rw-kind-model.h"

#include "app/widgets/rw-lists.h"
#include "features/table/rw-table-filter.h"
#include "util/rw-object-list.h"

/* Above this, filtering and sorting go on between frames. */
#define MANY_ENTITIES 2000

struct _RwKindModel
{
  GObject parent_instance;

  RwSession *session;
  const RwKind *kind;
  /* By the kind's index, each made or set once it has shown. */
  RwTable *tables[RW_MAX_KINDS];
  RwEntity *last_selected[RW_MAX_KINDS];

  char *query;
  char *error;
  /* (nullable) */
  RwTableFilter *filter;
  gboolean inherited;

  RwObjectList *store;
  GtkFilterListModel *filtered;
  GtkSortListModel *sorted;
  GtkSelectionModel *selection;
  /* Whether it is passing a selection on, or changing the rows under one. */
  gboolean syncing;
};

G_DEFINE_FINAL_TYPE (RwKindModel, rw_kind_model, G_TYPE_OBJECT)

enum
{
  PROP_QUERY = 1,
  PROP_ERROR,
  PROP_INHERITED,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

RwSession *
rw_kind_model_get_session (RwKindModel *self)
{
  return self->session;
}

const RwKind *
rw_kind_model_get_kind (RwKindModel *self)
{
  return self->kind;
}

const RwTable *
rw_kind_model_get_table (RwKindModel *self)
{
  return self->tables[self->kind->index];
}

GtkSelectionModel *
rw_kind_model_get_rows (RwKindModel *self)
{
  return self->selection;
}

guint
rw_kind_model_count_all (RwKindModel *self)
{
  return g_list_model_get_n_items (G_LIST_MODEL (self->store));
}

const char *
rw_kind_model_get_query (RwKindModel *self)
{
  return self->query;
}

const char *
rw_kind_model_get_error (RwKindModel *self)
{
  return self->error;
}

gboolean
rw_kind_model_matches (RwKindModel *self, RwEntity *entity)
{
  return self->filter == NULL || rw_table_filter_matches (self->filter, entity);
}

static gboolean
passes (gpointer entity, gpointer self)
{
  return rw_kind_model_matches (self, entity);
}

/* The selection */

guint
rw_kind_model_find (RwKindModel *self, RwEntity *entity)
{
  GListModel *rows = G_LIST_MODEL (self->selection);
  guint n_rows = entity != NULL ? g_list_model_get_n_items (rows) : 0;

  /* In the order of the file, the search ends where it starts. */
  for (guint i = 0; i < n_rows; i++)
    {
      guint position = (rw_entity_get_index (entity) + i) % n_rows;
      g_autoptr (RwEntity) row = g_list_model_get_item (rows, position);

      if (row == entity)
        return position;
    }
  return GTK_INVALID_LIST_POSITION;
}

static GtkBitset *
find_rows (RwKindModel *self, GPtrArray *entities)
{
  GListModel *rows = G_LIST_MODEL (self->selection);
  GtkBitset *found = gtk_bitset_new_empty ();
  g_autoptr (GHashTable) wanted = g_hash_table_new (NULL, NULL);
  guint position = entities->len == 1 ? rw_kind_model_find (self, entities->pdata[0])
                                      : GTK_INVALID_LIST_POSITION;

  if (position != GTK_INVALID_LIST_POSITION)
    gtk_bitset_add (found, position);
  if (entities->len <= 1)
    return found;

  for (guint i = 0; i < entities->len; i++)
    g_hash_table_add (wanted, entities->pdata[i]);
  for (guint i = 0; i < g_list_model_get_n_items (rows); i++)
    {
      g_autoptr (RwEntity) row = g_list_model_get_item (rows, i);

      if (g_hash_table_contains (wanted, row))
        gtk_bitset_add (found, i);
    }
  return found;
}

static void
follow_session (RwKindModel *self)
{
  RwEntity *selected = rw_session_get_selected (self->session);

  if (selected != NULL)
    g_set_object (&self->last_selected[rw_entity_get_kind (selected)->index], selected);
  if (self->syncing || (selected != NULL && rw_entity_get_kind (selected) != self->kind))
    return;

  g_autoptr (GtkBitset) rows = find_rows (self, rw_session_get_selection (self->session));
  g_autoptr (GtkBitset) all =
      gtk_bitset_new_range (0, g_list_model_get_n_items (G_LIST_MODEL (self->selection)));

  self->syncing = TRUE;
  gtk_selection_model_set_selection (self->selection, rows, all);
  self->syncing = FALSE;
}

/* With no row selected, the session keeps the entity that the user was at. */
static void
selection_changed_cb (RwKindModel *self)
{
  if (self->syncing)
    return;

  g_autoptr (GtkBitset) rows = gtk_selection_model_get_selection (self->selection);
  g_autoptr (GPtrArray) entities = g_ptr_array_new_with_free_func (g_object_unref);
  GtkBitsetIter iter;
  guint position;

  for (gboolean more = gtk_bitset_iter_init_first (&iter, rows, &position); more;
       more = gtk_bitset_iter_next (&iter, &position))
    g_ptr_array_add (entities, g_list_model_get_item (G_LIST_MODEL (self->selection), position));

  /* What is still being typed may take rows away. */
  rw_session_commit (self->session);
  for (guint i = entities->len; i-- > 0;)
    if (rw_entity_get_mod (entities->pdata[i]) == NULL)
      g_ptr_array_remove_index (entities, i);

  RwEntity *main = rw_session_get_selected (self->session);
  self->syncing = entities->len == 0;
  if (entities->len == 0)
    rw_session_select (self->session, main);
  else
    rw_session_select_many (self->session, entities,
                            g_ptr_array_find (entities, main, NULL) ? main : entities->pdata[0]);
  self->syncing = FALSE;
}

/* The rows */

static void
set_incremental (RwKindModel *self, gboolean incremental)
{
  rw_filter_list_set_incremental (self->filtered, incremental);
  gtk_sort_list_model_set_incremental (self->sorted, incremental);
}

void
rw_kind_model_finish (RwKindModel *self)
{
  set_incremental (self, FALSE);
  set_incremental (self, rw_kind_model_count_all (self) > MANY_ENTITIES);
}

gboolean
rw_kind_model_is_sorting (RwKindModel *self)
{
  return gtk_sort_list_model_get_pending (self->sorted) > 0;
}

static void
refill (RwKindModel *self)
{
  if (self->kind == NULL)
    return;

  self->tables[self->kind->index]->inherited = self->inherited;

  g_autoptr (GPtrArray) entities = rw_table_list_rows (self->tables[self->kind->index]);
  g_autoptr (GtkBitset) selected = gtk_selection_model_get_selection (self->selection);
  gboolean was_syncing = self->syncing;

  self->syncing = TRUE;
  set_incremental (self, entities->len > MANY_ENTITIES);
  rw_object_list_set (self->store, entities);
  self->syncing = was_syncing;

  /* A table in which the user has selected nothing stays so. */
  if (!gtk_bitset_is_empty (selected))
    follow_session (self);
  g_signal_emit_by_name (self, "changed");
}

void
rw_kind_model_set_sorter (RwKindModel *self, GtkSorter *sorter)
{
  gtk_sort_list_model_set_sorter (self->sorted, sorter);
}

/* Until the query has no error, the rows stay as they are. */
static void
set_query (RwKindModel *self, const char *query)
{
  g_autoptr (GError) error = NULL;

  if (g_str_equal (query, self->query))
    return;

  g_autoptr (RwTableFilter) filter =
      *query != '\0' ? rw_table_filter_new (rw_kind_model_get_table (self), query, &error) : NULL;
  g_autoptr (GtkFilter) test =
      filter != NULL ? GTK_FILTER (gtk_custom_filter_new (passes, self, NULL)) : NULL;

  g_free (self->query);
  g_free (self->error);
  self->query = g_strdup (query);
  self->error = error != NULL ? g_strdup (error->message) : NULL;
  if (error == NULL)
    {
      g_clear_pointer (&self->filter, rw_table_filter_free);
      self->filter = g_steal_pointer (&filter);
      /* No edit must reach rows that have gone out of sight. */
      rw_session_select (self->session, rw_session_get_selected (self->session));
      gtk_filter_list_model_set_filter (self->filtered, test);
      set_incremental (self, rw_kind_model_count_all (self) > MANY_ENTITIES);
      follow_session (self);
    }
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_QUERY]);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_ERROR]);
  g_signal_emit_by_name (self, "changed");
}

/* (nullable) */
static RwEntity *
choose_entity (RwKindModel *self)
{
  RwMod *mod = rw_session_get_mod (self->session);
  RwEntity *last = self->last_selected[self->kind->index];
  g_autoptr (RwEntity) first = g_list_model_get_item (G_LIST_MODEL (self->selection), 0);

  if (last != NULL && rw_entity_get_mod (last) != mod)
    last = rw_mod_lookup (mod, self->kind->bit, rw_entity_get_name (last));
  if (last != NULL)
    return last;
  return rw_mod_count (mod, self->kind) > 0 && (first == NULL || rw_entity_get_mod (first) != mod)
             ? rw_mod_get_entity (mod, self->kind, 0)
             : first;
}

void
rw_kind_model_show (RwKindModel *self, const RwKind *kind, RwEntity *entity)
{
  g_autoptr (GPtrArray) none = g_ptr_array_new ();
  gboolean is_other = kind != self->kind;

  /* The filter and the order are those of the old kind, and must not meet the new one's rows. */
  if (is_other)
    rw_object_list_set (self->store, none);
  if (is_other || (entity != NULL && !rw_kind_model_matches (self, entity)))
    set_query (self, "");

  if (is_other)
    {
      self->kind = kind;
      if (self->tables[kind->index] == NULL)
        self->tables[kind->index] = rw_table_new (rw_session_get_mod (self->session), kind);
      g_signal_emit_by_name (self, "kind-changed");
      refill (self);
    }

  RwEntity *selected = rw_session_get_selected (self->session);
  if (entity != NULL || selected == NULL || rw_entity_get_kind (selected) != kind)
    rw_session_select (self->session, entity != NULL ? entity : choose_entity (self));
  follow_session (self);
}

/* A kind that had nothing to select may have something after an edit or an undo. */
static void
mod_changed_cb (RwKindModel *self)
{
  refill (self);
  if (self->kind != NULL && rw_session_get_selected (self->session) == NULL)
    rw_session_select (self->session, choose_entity (self));
}

static void
rw_kind_model_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  RwKindModel *self = RW_KIND_MODEL (object);

  if (id == PROP_QUERY)
    {
      set_query (self, g_value_get_string (value));
      return;
    }
  self->inherited = g_value_get_boolean (value);
  refill (self);
}

static void
rw_kind_model_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  RwKindModel *self = RW_KIND_MODEL (object);

  if (id == PROP_INHERITED)
    g_value_set_boolean (value, self->inherited);
  else
    g_value_set_string (value, id == PROP_QUERY ? self->query : self->error);
}

static void
rw_kind_model_finalize (GObject *object)
{
  RwKindModel *self = RW_KIND_MODEL (object);

  /* A view may hold on to the rows a little longer. */
  gtk_filter_list_model_set_model (self->filtered, NULL);
  g_object_unref (self->selection);
  g_clear_pointer (&self->filter, rw_table_filter_free);
  for (guint i = 0; i < RW_MAX_KINDS; i++)
    {
      g_clear_pointer (&self->tables[i], rw_table_free);
      g_clear_object (&self->last_selected[i]);
    }
  g_object_unref (self->session);
  g_free (self->query);
  g_free (self->error);

  G_OBJECT_CLASS (rw_kind_model_parent_class)->finalize (object);
}

static void
rw_kind_model_class_init (RwKindModelClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->set_property = rw_kind_model_set_property;
  object_class->get_property = rw_kind_model_get_property;
  object_class->finalize = rw_kind_model_finalize;

  properties[PROP_QUERY] = g_param_spec_string ("query", NULL, NULL, "", RW_PARAM_READWRITE);
  properties[PROP_ERROR] = g_param_spec_string ("error", NULL, NULL, NULL, RW_PARAM_READABLE);
  properties[PROP_INHERITED] = g_param_spec_boolean ("inherited", NULL, NULL, TRUE,
                                                     G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  g_signal_new ("kind-changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
  g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
}

static void
rw_kind_model_init (RwKindModel *self)
{
  self->query = g_strdup ("");
  self->inherited = TRUE;
  self->store = rw_object_list_new (RW_TYPE_ENTITY);
  self->filtered = gtk_filter_list_model_new (G_LIST_MODEL (self->store), NULL);
  self->sorted = gtk_sort_list_model_new (G_LIST_MODEL (self->filtered), NULL);
  self->selection = GTK_SELECTION_MODEL (gtk_multi_selection_new (rw_list_for_view (self->sorted)));
  g_signal_connect_object (self->selection, "selection-changed", G_CALLBACK (selection_changed_cb),
                           self, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

RwKindModel *
rw_kind_model_new (RwSession *session)
{
  RwKindModel *self = g_object_new (RW_TYPE_KIND_MODEL, NULL);

  self->session = g_object_ref (session);
  g_signal_connect_object (rw_session_get_mod (session), "changed", G_CALLBACK (mod_changed_cb),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "notify::selected", G_CALLBACK (follow_session), self,
                           G_CONNECT_SWAPPED);
  return self;
}
