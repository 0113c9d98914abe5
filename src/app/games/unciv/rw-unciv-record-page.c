/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/games/unciv/rw-unciv-record-page.h"

#include "session/rw-worker.h"
#include "util/rw-object-list.h"

struct _RwUncivRecord
{
  GObject parent_instance;

  gpointer data;
  GDestroyNotify free_data;
  gboolean is_shown;
};

G_DEFINE_FINAL_TYPE (RwUncivRecord, rw_unciv_record, G_TYPE_OBJECT)

static void
rw_unciv_record_finalize (GObject *object)
{
  RwUncivRecord *self = RW_UNCIV_RECORD (object);

  self->free_data (self->data);

  G_OBJECT_CLASS (rw_unciv_record_parent_class)->finalize (object);
}

static void
rw_unciv_record_class_init (RwUncivRecordClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rw_unciv_record_finalize;
}

static void
rw_unciv_record_init (RwUncivRecord *self)
{
}

gpointer
rw_unciv_record_get_data (RwUncivRecord *self)
{
  return self->data;
}

typedef struct
{
  RwWorker *worker;
  gboolean is_outdated;
  /* NULL until they have been found. */
  GPtrArray *records;
  RwObjectList *shown;
  /* From each cell that is in use to its record. */
  GHashTable *cells;
  GtkStack *stack;
} RwUncivRecordPagePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (RwUncivRecordPage, rw_unciv_record_page, RW_TYPE_PAGE)

#define PRIVATE(self)                                                                              \
  ((RwUncivRecordPagePrivate *) rw_unciv_record_page_get_instance_private (self))

typedef struct
{
  RwUncivRecordPageClass *klass;
  GPtrArray *found;
} Search;

static void
search_free (gpointer data)
{
  Search *search = data;

  g_ptr_array_unref (search->found);
  g_free (search);
}

static gboolean
find_records (RwMod *copy, gpointer data, RwProgress *progress, GError **error)
{
  Search *search = data;

  search->klass->find (copy, search->found, progress);
  return rw_progress_report (progress, 1, error);
}

static void
show_matches (RwUncivRecordPage *self, gboolean is_same_filter)
{
  RwUncivRecordPagePrivate *priv = PRIVATE (self);
  g_autoptr (GPtrArray) matches = g_ptr_array_new ();

  if (priv->records == NULL)
    return;

  for (guint i = 0; i < priv->records->len; i++)
    {
      RwUncivRecord *record = priv->records->pdata[i];

      record->is_shown = RW_UNCIV_RECORD_PAGE_GET_CLASS (self)->matches (
          self, record->data, is_same_filter && record->is_shown);
      if (record->is_shown)
        g_ptr_array_add (matches, record);
    }

  rw_object_list_set (priv->shown, matches);
  gtk_stack_set_visible_child_name (priv->stack, matches->len > 0 ? "list" : "empty");
}

static void
take_records (gpointer owner, gpointer data, const GError *error)
{
  RwUncivRecordPage *self = owner;
  RwUncivRecordPagePrivate *priv = PRIVATE (self);
  Search *search = data;
  g_autoptr (GPtrArray) earlier = g_steal_pointer (&priv->records);
  g_autoptr (GHashTable) by_id = g_hash_table_new (g_str_hash, g_str_equal);
  gsize n_found;
  g_autofree gpointer *found = g_ptr_array_steal (search->found, &n_found);

  for (guint i = 0; earlier != NULL && i < earlier->len; i++)
    g_hash_table_replace (by_id, *(char **) rw_unciv_record_get_data (earlier->pdata[i]),
                          earlier->pdata[i]);

  priv->records = g_ptr_array_new_with_free_func (g_object_unref);
  for (gsize i = 0; i < n_found; i++)
    {
      RwUncivRecord *record = NULL;

      if (g_hash_table_steal_extended (by_id, *(char **) found[i], NULL, (gpointer *) &record))
        g_object_ref (record)->free_data (record->data);
      else
        record = g_object_new (RW_TYPE_UNCIV_RECORD, NULL);
      record->data = found[i];
      record->free_data = search->klass->free_data;
      g_ptr_array_add (priv->records, record);
    }

  search->klass->update (self, priv->records);
  rw_unciv_record_page_refill (self);
  show_matches (self, TRUE);
}

static void
refresh (RwUncivRecordPage *self)
{
  static const RwWorkerJob job = { .work = find_records,
                                   .done = take_records,
                                   .free = search_free };
  RwUncivRecordPagePrivate *priv = PRIVATE (self);

  priv->is_outdated = !gtk_widget_get_mapped (GTK_WIDGET (self));
  if (priv->is_outdated || priv->worker == NULL)
    return;

  Search search = { .klass = RW_UNCIV_RECORD_PAGE_GET_CLASS (self) };

  search.found = g_ptr_array_new_with_free_func (search.klass->free_data);
  rw_worker_run (priv->worker, &job, g_memdup2 (&search, sizeof search));
}

/* Cells */

static void
setup_cb (RwUncivRecordPage *self, GtkListItem *item)
{
  gtk_list_item_set_child (item, RW_UNCIV_RECORD_PAGE_GET_CLASS (self)->create_cell (self));
}

static void
bind_cb (RwUncivRecordPage *self, GtkListItem *item)
{
  GtkWidget *cell = gtk_list_item_get_child (item);

  g_hash_table_insert (PRIVATE (self)->cells, cell, g_object_ref (gtk_list_item_get_item (item)));
  RW_UNCIV_RECORD_PAGE_GET_CLASS (self)->fill_cell (self, cell, gtk_list_item_get_item (item));
}

static void
unbind_cb (RwUncivRecordPage *self, GtkListItem *item)
{
  g_hash_table_remove (PRIVATE (self)->cells, gtk_list_item_get_child (item));
}

GtkListItemFactory *
rw_unciv_record_page_create_factory (RwUncivRecordPage *self)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();

  g_signal_connect_object (factory, "setup", G_CALLBACK (setup_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (factory, "bind", G_CALLBACK (bind_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (factory, "unbind", G_CALLBACK (unbind_cb), self, G_CONNECT_SWAPPED);
  return factory;
}

void
rw_unciv_record_page_refill (RwUncivRecordPage *self)
{
  GHashTableIter iter;
  gpointer cell, record;

  g_hash_table_iter_init (&iter, PRIVATE (self)->cells);
  while (g_hash_table_iter_next (&iter, &cell, &record))
    RW_UNCIV_RECORD_PAGE_GET_CLASS (self)->fill_cell (self, cell, record);
}

RwUncivRecord *
rw_unciv_record_page_find_record (RwUncivRecordPage *self, GtkWidget *cell)
{
  return g_hash_table_lookup (PRIVATE (self)->cells, cell);
}

/* The page */

GListModel *
rw_unciv_record_page_get_model (RwUncivRecordPage *self)
{
  return G_LIST_MODEL (PRIVATE (self)->shown);
}

void
rw_unciv_record_page_set_stack (RwUncivRecordPage *self, GtkStack *stack)
{
  PRIVATE (self)->stack = stack;
  gtk_stack_set_visible_child_name (stack, "loading");
}

void
rw_unciv_record_page_filter (RwUncivRecordPage *self)
{
  show_matches (self, FALSE);
}

static void
rw_unciv_record_page_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (rw_unciv_record_page_parent_class)->map (widget);

  if (PRIVATE (RW_UNCIV_RECORD_PAGE (widget))->is_outdated)
    refresh (RW_UNCIV_RECORD_PAGE (widget));
}

static void
rw_unciv_record_page_constructed (GObject *object)
{
  G_OBJECT_CLASS (rw_unciv_record_page_parent_class)->constructed (object);

  RwMod *mod = rw_page_get_mod (RW_PAGE (object));

  PRIVATE (RW_UNCIV_RECORD_PAGE (object))->worker = rw_worker_new (mod, object);
  g_signal_connect_object (mod, "changed", G_CALLBACK (refresh), object, G_CONNECT_SWAPPED);
}

static void
rw_unciv_record_page_dispose (GObject *object)
{
  RwUncivRecordPagePrivate *priv = PRIVATE (RW_UNCIV_RECORD_PAGE (object));

  g_clear_pointer (&priv->worker, rw_worker_close);
  g_clear_pointer (&priv->records, g_ptr_array_unref);
  g_hash_table_remove_all (priv->cells);

  G_OBJECT_CLASS (rw_unciv_record_page_parent_class)->dispose (object);
}

static void
rw_unciv_record_page_finalize (GObject *object)
{
  RwUncivRecordPagePrivate *priv = PRIVATE (RW_UNCIV_RECORD_PAGE (object));

  g_object_unref (priv->shown);
  g_hash_table_unref (priv->cells);

  G_OBJECT_CLASS (rw_unciv_record_page_parent_class)->finalize (object);
}

static void
rw_unciv_record_page_class_init (RwUncivRecordPageClass *klass)
{
  G_OBJECT_CLASS (klass)->constructed = rw_unciv_record_page_constructed;
  G_OBJECT_CLASS (klass)->dispose = rw_unciv_record_page_dispose;
  G_OBJECT_CLASS (klass)->finalize = rw_unciv_record_page_finalize;
  GTK_WIDGET_CLASS (klass)->map = rw_unciv_record_page_map;
}

static void
rw_unciv_record_page_init (RwUncivRecordPage *self)
{
  RwUncivRecordPagePrivate *priv = PRIVATE (self);

  priv->is_outdated = TRUE;
  priv->shown = rw_object_list_new (RW_TYPE_UNCIV_RECORD);
  priv->cells = g_hash_table_new_full (NULL, NULL, NULL, g_object_unref);
}
