/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/list/rw-entity-browser.h"
#include "app/list/rw-entity-row.h"
#include "app/widgets/rw-widgets.h"
#include "util/rw-object-list.h"
#include "util/rw-words.h"
#include <glib/gi18n.h>

/* Above this, filtering and sorting go on between frames. */
#define MANY_ENTITIES 2000

struct _RwEntityBrowser
{
  GtkBox parent_instance;

  GtkEditable *search;
  GtkWidget *rows;
  GtkListView *list;
  GtkWidget *add;

  RwSession *session;
  const RwKind *kind;
  /* A copy of the kind's list, which changes only once an edit is complete. */
  RwObjectList *store;
  GtkFilterListModel *filtered;
  GtkSortListModel *sorted;
  GtkSingleSelection *selection;
  char *needle;
  gboolean shows_inherited;
  gboolean updating;
  /* The entity last selected in each kind. */
  GHashTable *last;
};

G_DEFINE_FINAL_TYPE (RwEntityBrowser, rw_entity_browser, GTK_TYPE_BOX)

static RwMod *
get_mod (RwEntityBrowser *self)
{
  return rw_session_get_mod (self->session);
}

static gboolean
matches (gpointer entity, gpointer data)
{
  RwEntityBrowser *self = data;

  if (*self->needle == '\0')
    return TRUE;

  g_autofree char *title = rw_entity_dup_title (entity);
  return rw_text_holds (title, self->needle);
}

static int
compare_names (gconstpointer a, gconstpointer b, gpointer data)
{
  RwEntity *x = (RwEntity *) a, *y = (RwEntity *) b;
  const RwField *key = rw_entity_get_kind (x)->key;

  if (key != NULL && key->numeric)
    return (int) (rw_value_get_integer (rw_entity_get_record (x), key->id)
                  - rw_value_get_integer (rw_entity_get_record (y), key->id));

  g_autofree char *x_title = rw_entity_dup_title (x);
  g_autofree char *y_title = rw_entity_dup_title (y);
  g_autofree char *x_folded = rw_words_fold (x_title);
  g_autofree char *y_folded = rw_words_fold (y_title);
  return g_utf8_collate (x_folded, y_folded);
}

static int
compare_summaries (gconstpointer a, gconstpointer b, gpointer data)
{
  const RwValue *x = rw_entity_get_summary ((RwEntity *) a),
                *y = rw_entity_get_summary ((RwEntity *) b);

  if (x == NULL || y == NULL)
    return (x != NULL) - (y != NULL);
  return x->number != y->number ? (x->number > y->number) - (x->number < y->number)
                                : g_utf8_collate (x->text, y->text);
}

static int
compare_problems (gconstpointer a, gconstpointer b, gpointer data)
{
  return rw_entity_rate ((RwEntity *) b) - rw_entity_rate ((RwEntity *) a);
}

static guint
find_position (RwEntityBrowser *self, RwEntity *entity)
{
  GListModel *model = G_LIST_MODEL (self->selection);
  guint n_items = entity != NULL ? g_list_model_get_n_items (model) : 0;

  /* In the order of the file, the search ends where it starts. */
  for (guint i = 0; i < n_items; i++)
    {
      guint position = (rw_entity_get_index (entity) + i) % n_items;
      g_autoptr (RwEntity) item = g_list_model_get_item (model, position);

      if (item == entity)
        return position;
    }
  return GTK_INVALID_LIST_POSITION;
}

static void
mark_selected (RwEntityBrowser *self)
{
  RwEntity *entity = rw_session_get_selected (self->session);

  if (entity != NULL && rw_entity_get_kind (entity) != self->kind)
    return;
  if (entity != NULL)
    g_hash_table_insert (self->last, (gpointer) self->kind, g_object_ref (entity));
  if (entity == gtk_single_selection_get_selected_item (self->selection))
    return;

  guint position = find_position (self, entity);
  gboolean was_updating = self->updating;

  self->updating = TRUE;
  gtk_single_selection_set_selected (self->selection, position);
  self->updating = was_updating;
  if (position != GTK_INVALID_LIST_POSITION)
    rw_list_view_reveal (self->list, position);
}

static GPtrArray *
list_entities (RwEntityBrowser *self)
{
  RwMod *mod = get_mod (self);
  GPtrArray *entities = g_ptr_array_sized_new (rw_mod_count (mod, self->kind));
  g_autoptr (GPtrArray) merged = self->shows_inherited && rw_mod_get_bases (mod)->len > 0
                                     ? rw_mod_list_merged (mod, self->kind)
                                     : NULL;

  for (guint i = 0; i < rw_mod_count (mod, self->kind); i++)
    g_ptr_array_add (entities, rw_mod_get_entity (mod, self->kind, i));
  for (guint i = 0; merged != NULL && i < merged->len; i++)
    if (rw_entity_get_mod (g_ptr_array_index (merged, i)) != mod)
      g_ptr_array_add (entities, g_ptr_array_index (merged, i));
  return entities;
}

/* Selects @wanted or, if that has gone, what has its name or its place. */
static void
refill (RwEntityBrowser *self, RwEntity *wanted)
{
  g_autoptr (GPtrArray) entities = list_entities (self);
  RwEntity *entity = wanted;
  gboolean had_focus = rw_holds_focus (self->rows);

  self->updating = TRUE;
  rw_filter_list_set_incremental (self->filtered, entities->len > MANY_ENTITIES);
  gtk_sort_list_model_set_incremental (self->sorted, entities->len > MANY_ENTITIES);
  rw_object_list_set (self->store, entities);
  if (gtk_sort_list_model_get_sorter (self->sorted) != NULL)
    gtk_sorter_changed (gtk_sort_list_model_get_sorter (self->sorted), GTK_SORTER_CHANGE_DIFFERENT);
  self->updating = FALSE;

  if (wanted != NULL && rw_entity_get_mod (wanted) == NULL)
    entity = rw_mod_lookup (get_mod (self), self->kind->bit, rw_entity_get_name (wanted));
  if (entity == NULL && entities->len > 0)
    entity = g_ptr_array_index (
        entities, wanted != NULL ? MIN (rw_entity_get_index (wanted), entities->len - 1) : 0);
  rw_session_select (self->session, entity);
  mark_selected (self);

  /* The row with the focus may have gone, or moved. */
  if (had_focus)
    rw_focus_into (self);
}

static void
mod_changed_cb (RwEntityBrowser *self)
{
  RwEntity *selected = rw_session_get_selected (self->session);

  /* While a page shows, it may have selected something else. */
  if (self->kind != NULL
      && (gtk_widget_get_mapped (GTK_WIDGET (self))
          || (selected != NULL && rw_entity_get_kind (selected) == self->kind)))
    refill (self, g_hash_table_lookup (self->last, self->kind));
}

static void
selection_changed_cb (RwEntityBrowser *self)
{
  g_autoptr (RwEntity) entity = NULL;

  if (self->updating
      || !g_set_object (&entity, gtk_single_selection_get_selected_item (self->selection)))
    return;

  rw_session_commit (self->session);
  rw_session_select (self->session, entity);
}

static void
filter_changed_cb (RwEntityBrowser *self)
{
  g_autofree char *text = g_strstrip (g_strdup (gtk_editable_get_text (self->search)));
  g_autofree char *old = self->needle;

  self->needle = rw_words_fold (text);
  if (g_str_equal (old, self->needle))
    return;

  self->updating = TRUE;
  gtk_filter_changed (gtk_filter_list_model_get_filter (self->filtered),
                      GTK_FILTER_CHANGE_DIFFERENT);
  self->updating = FALSE;
  mark_selected (self);
}

static void
activate_cb (RwEntityBrowser *self)
{
  g_signal_emit_by_name (self, "activated");
}

static void
search_activate_cb (RwEntityBrowser *self)
{
  filter_changed_cb (self);
  gtk_single_selection_set_selected (self->selection, 0);
  gtk_widget_grab_focus (self->rows);
}

static void
search_stopped_cb (RwEntityBrowser *self)
{
  gtk_editable_set_text (self->search, "");
  filter_changed_cb (self);
  gtk_widget_grab_focus (self->rows);
}

static void
sort_cb (GSimpleAction *action, GVariant *state, gpointer data)
{
  RwEntityBrowser *self = data;
  const char *order = g_variant_get_string (state, NULL);
  GCompareDataFunc compare = g_str_equal (order, "name")       ? compare_names
                             : g_str_equal (order, "value")    ? compare_summaries
                             : g_str_equal (order, "problems") ? compare_problems
                                                               : NULL;
  g_autoptr (GtkSorter) sorter =
      compare != NULL ? GTK_SORTER (gtk_custom_sorter_new (compare, NULL, NULL)) : NULL;

  g_simple_action_set_state (action, state);
  self->updating = TRUE;
  gtk_sort_list_model_set_sorter (self->sorted, sorter);
  self->updating = FALSE;
  mark_selected (self);
}

static void
inherited_cb (GSimpleAction *action, GVariant *state, gpointer self)
{
  g_simple_action_set_state (action, state);
  RW_ENTITY_BROWSER (self)->shows_inherited = g_variant_get_boolean (state);
  mod_changed_cb (self);
}

static gboolean
rw_entity_browser_grab_focus (GtkWidget *widget)
{
  RwEntityBrowser *self = RW_ENTITY_BROWSER (widget);

  if (g_list_model_get_n_items (G_LIST_MODEL (self->selection)) > 0)
    return gtk_widget_grab_focus (self->rows);
  return gtk_widget_grab_focus (*self->needle != '\0' ? GTK_WIDGET (self->search) : self->add);
}

static void
rw_entity_browser_finalize (GObject *object)
{
  RwEntityBrowser *self = RW_ENTITY_BROWSER (object);

  g_object_unref (self->selection);
  g_hash_table_unref (self->last);
  g_object_unref (self->session);
  g_free (self->needle);

  G_OBJECT_CLASS (rw_entity_browser_parent_class)->finalize (object);
}

static void
rw_entity_browser_class_init (RwEntityBrowserClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rw_entity_browser_finalize;
  widget_class->grab_focus = rw_entity_browser_grab_focus;
  widget_class->focus = rw_focus_in_order;
  g_signal_new ("activated", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Delete, 0, "mod.delete", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_c, GDK_CONTROL_MASK, "mod.copy", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_v, GDK_CONTROL_MASK, "mod.paste",
                                       NULL);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RW_UI_PATH "list/rw-entity-browser.ui");
  gtk_widget_class_bind_template_child (widget_class, RwEntityBrowser, search);
  gtk_widget_class_bind_template_child (widget_class, RwEntityBrowser, rows);
  gtk_widget_class_bind_template_child (widget_class, RwEntityBrowser, list);
  gtk_widget_class_bind_template_child (widget_class, RwEntityBrowser, add);
  gtk_widget_class_bind_template_callback (widget_class, filter_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, search_activate_cb);
  gtk_widget_class_bind_template_callback (widget_class, search_stopped_cb);
  gtk_widget_class_bind_template_callback (widget_class, activate_cb);
}

static void
rw_entity_browser_init (RwEntityBrowser *self)
{
  static const GActionEntry entries[] = {
    { "sort", NULL, "s", "'file'", sort_cb },
    { "inherited", NULL, NULL, "true", inherited_cb },
  };
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();

  self->needle = g_strdup ("");
  self->shows_inherited = TRUE;
  self->last = g_hash_table_new_full (NULL, NULL, NULL, g_object_unref);
  gtk_widget_init_template (GTK_WIDGET (self));
  g_action_map_add_action_entries (G_ACTION_MAP (actions), entries, G_N_ELEMENTS (entries), self);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "browser", G_ACTION_GROUP (actions));

  self->store = rw_object_list_new (RW_TYPE_ENTITY);
  self->filtered = gtk_filter_list_model_new (
      G_LIST_MODEL (self->store), GTK_FILTER (gtk_custom_filter_new (matches, self, NULL)));
  self->sorted = gtk_sort_list_model_new (G_LIST_MODEL (self->filtered), NULL);
  self->selection = gtk_single_selection_new (G_LIST_MODEL (self->sorted));
  gtk_single_selection_set_autoselect (self->selection, FALSE);
  gtk_single_selection_set_can_unselect (self->selection, TRUE);
  g_signal_connect_swapped (self->selection, "notify::selected-item",
                            G_CALLBACK (selection_changed_cb), self);
  gtk_list_view_set_model (self->list, GTK_SELECTION_MODEL (self->selection));
}

RwEntityBrowser *
rw_entity_browser_new (RwSession *session)
{
  RwEntityBrowser *self = g_object_new (RW_TYPE_ENTITY_BROWSER, NULL);
  g_autoptr (GtkListItemFactory) factory = rw_entity_row_factory_new (rw_session_get_mod (session));

  self->session = g_object_ref (session);
  gtk_list_view_set_factory (self->list, factory);
  g_signal_connect_object (get_mod (self), "changed", G_CALLBACK (mod_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "notify::selected", G_CALLBACK (mark_selected), self,
                           G_CONNECT_SWAPPED);
  return self;
}

void
rw_entity_browser_show (RwEntityBrowser *self, const RwKind *kind, RwEntity *entity)
{
  g_autofree char *add = g_strdup_printf (_ ("Add %s"), kind->singular);
  RwEntity *selected = rw_session_get_selected (self->session);

  if (kind != self->kind || (entity != NULL && !matches (entity, self)))
    {
      gtk_editable_set_text (self->search, "");
      filter_changed_cb (self);
    }
  if (entity == NULL)
    entity = selected != NULL && rw_entity_get_kind (selected) == kind
                 ? selected
                 : g_hash_table_lookup (self->last, kind);

  self->kind = kind;
  gtk_widget_set_tooltip_text (self->add, add);
  refill (self, entity);
}
