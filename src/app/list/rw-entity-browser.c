/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/list/rw-entity-browser.h"

#include "app/list/rw-entity-order.h"
#include "app/list/rw-entity-row.h"
#include "app/list/rw-filter-entry.h"
#include "app/shell/rw-commands.h"
#include "app/shell/rw-preferences.h"
#include "app/widgets/rw-focus.h"
#include "app/widgets/rw-lists.h"
#include "app/widgets/rw-menus.h"
#include "app/widgets/rw-reorder.h"
#include "app/widgets/rw-widgets.h"
#include "session/rw-entity-actions.h"
#include <glib/gi18n.h>
#include <string.h>

/* Of more rows, those that a search finds are not sorted by where it has found them. */
#define MAX_RANKED 2000

/* These are in the order of their enums. */
static const char *const grouping_names[] = { "nothing", "era", "category", "origin", NULL };
static const char *const sorting_names[] = { "file", "name", "value", "problems", NULL };

struct _RwEntityBrowser
{
  GtkBox parent_instance;

  RwFilterEntry *filter;
  GtkWidget *add;
  GtkWidget *rows;
  GtkListView *list;

  RwKindModel *model;
  RwSession *session;
  RwEntityOrder *order;
  GSimpleActionGroup *actions;
  /* The #RwEntityRow that show an entity. */
  GHashTable *bound;
};

G_DEFINE_FINAL_TYPE (RwEntityBrowser, rw_entity_browser, GTK_TYPE_BOX)

static GListModel *
get_rows (RwEntityBrowser *self)
{
  return G_LIST_MODEL (rw_kind_model_get_rows (self->model));
}

static gboolean
is_attached (RwEntityBrowser *self)
{
  return gtk_list_view_get_model (self->list) != NULL;
}

/* Rows */

static void
update_row (RwEntityBrowser *self, RwEntityRow *row)
{
  GtkListItem *item = rw_entity_row_get_item (row);
  guint position = gtk_list_item_get_position (item);
  const char *heading = rw_entity_order_get_heading (self->order, gtk_list_item_get_item (item));
  g_autoptr (RwEntity) above = heading != NULL && position > 0
                                   ? g_list_model_get_item (get_rows (self), position - 1)
                                   : NULL;

  rw_entity_row_update (
      row,
      above != NULL && g_strcmp0 (heading, rw_entity_order_get_heading (self->order, above)) == 0
          ? NULL
          : heading);
}

static void
update_rows (RwEntityBrowser *self)
{
  GHashTableIter iter;
  gpointer row;

  g_hash_table_iter_init (&iter, self->bound);
  while (g_hash_table_iter_next (&iter, &row, NULL))
    update_row (self, row);
}

static void
setup_cb (RwEntityBrowser *self, GtkListItem *item)
{
  rw_entity_row_new (rw_session_get_mod (self->session), item);
}

static void
bind_cb (RwEntityBrowser *self, GtkListItem *item)
{
  g_hash_table_add (self->bound, gtk_list_item_get_child (item));
  update_row (self, RW_ENTITY_ROW (gtk_list_item_get_child (item)));
}

static void
unbind_cb (RwEntityBrowser *self, GtkListItem *item)
{
  g_hash_table_remove (self->bound, gtk_list_item_get_child (item));
}

static void
reveal_selected (RwEntityBrowser *self)
{
  guint position = is_attached (self) && rw_session_get_selection (self->session)->len == 1
                       ? rw_kind_model_find (self->model, rw_session_get_selected (self->session))
                       : GTK_INVALID_LIST_POSITION;

  if (position != GTK_INVALID_LIST_POSITION)
    rw_list_view_reveal (self->list, position);
}

/* The order */

static guint
get_choice (RwEntityBrowser *self, const char *action, const char *const *names)
{
  g_autoptr (GVariant) state =
      g_action_group_get_action_state (G_ACTION_GROUP (self->actions), action);
  guint index = 0;

  while (names[index] != NULL && !g_str_equal (names[index], g_variant_get_string (state, NULL)))
    index++;
  return names[index] != NULL ? index : 0;
}

static void
set_order (RwEntityBrowser *self)
{
  const RwKind *kind = rw_kind_model_get_kind (self->model);
  const char *query = rw_kind_model_get_query (self->model);
  RwGrouping grouping = get_choice (self, "group", grouping_names);
  gboolean is_search = *query != '\0' && strpbrk (query, "<>=!:\"") == NULL && *query != '-'
                       && rw_kind_model_count_all (self->model) <= MAX_RANKED;

  if (grouping == RW_GROUP_BY_CATEGORY && kind->category == NULL && kind->parent == NULL)
    grouping = RW_GROUP_BY_NOTHING;
  rw_entity_order_set (self->order, grouping, get_choice (self, "sort", sorting_names),
                       is_search ? query : NULL);
}

static void
model_changed_cb (RwEntityBrowser *self)
{
  gboolean had_focus = rw_holds_focus (self->rows);

  if (!is_attached (self))
    return;

  set_order (self);
  update_rows (self);
  /* The row with the focus may have gone, or moved. */
  if (had_focus && rw_session_get_selection (self->session)->len == 1)
    rw_focus_into (self);
}

static void
order_chosen_cb (GSimpleAction *action, GVariant *state, gpointer data)
{
  RwEntityBrowser *self = data;

  g_simple_action_set_state (action, state);
  if (g_str_equal (g_action_get_name (G_ACTION (action)), "group"))
    rw_preferences_set_for_kind ("groupings", self->session, rw_kind_model_get_kind (self->model),
                                 g_variant_get_string (state, NULL));
  model_changed_cb (self);
  reveal_selected (self);
}

/* A mod that adds a little to a large base has its own entities first. */
static RwGrouping
choose_grouping (RwEntityBrowser *self, const RwKind *kind)
{
  RwMod *mod = rw_session_get_mod (self->session);
  GPtrArray *bases = rw_mod_get_bases (mod);

  for (guint i = 0; i < bases->len && rw_mod_count (mod, kind) > 0; i++)
    if (rw_mod_count (bases->pdata[i], kind) > 2 * rw_mod_count (mod, kind))
      return RW_GROUP_BY_ORIGIN;
  return kind->grouping;
}

static void
kind_changed_cb (RwEntityBrowser *self)
{
  const RwKind *kind = rw_kind_model_get_kind (self->model);
  g_autofree char *add = g_strdup_printf (_ ("New %s"), kind->singular);
  g_autofree char *chosen = rw_preferences_dup_for_kind ("groupings", self->session, kind);

  g_simple_action_set_state (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self->actions), "group")),
      g_variant_new_string (chosen != NULL ? chosen
                                           : grouping_names[choose_grouping (self, kind)]));
  rw_name_button (self->add, add);
  rw_set_accessible_name (self->list, kind->label);
  set_order (self);
}

/* The pointer and the keys */

static GtkWidget *
find_row (gpointer self, GtkWidget *picked, guint *position)
{
  GtkWidget *row = gtk_widget_get_ancestor (picked, RW_TYPE_ENTITY_ROW);

  if (row != NULL)
    *position = gtk_list_item_get_position (rw_entity_row_get_item (RW_ENTITY_ROW (row)));
  return row;
}

static void
move_row (gpointer data, guint from, guint to)
{
  RwEntityBrowser *self = data;
  g_autoptr (RwEntity) entity = g_list_model_get_item (get_rows (self), from);
  g_autoptr (RwEntity) target = g_list_model_get_item (get_rows (self), to);

  rw_session_commit (self->session);
  if (entity == NULL || target == NULL || rw_entity_get_mod (entity) == NULL)
    return;

  if (get_choice (self, "sort", sorting_names) != RW_SORT_BY_FILE)
    rw_session_show_toast (self->session, _ ("Sort by the order in the file to reorder"));
  else if (rw_entity_get_mod (target) != rw_entity_get_mod (entity)
           || g_strcmp0 (rw_entity_order_get_heading (self->order, entity),
                         rw_entity_order_get_heading (self->order, target))
                  != 0)
    rw_session_show_toast (self->session, _ ("A row can only move within its group"));
  else
    rw_entity_action_move (self->session, entity, rw_entity_get_index (target));
}

static void
right_click_cb (RwEntityBrowser *self, int n_presses, double x, double y)
{
  GtkWidget *picked = gtk_widget_pick (self->rows, x, y, GTK_PICK_DEFAULT);
  GtkSelectionModel *rows = rw_kind_model_get_rows (self->model);
  guint position;

  if (picked != NULL && find_row (self, picked, &position) != NULL
      && !gtk_selection_model_is_selected (rows, position))
    gtk_selection_model_select_item (rows, position, TRUE);
  rw_pop_up_menu (self->rows, rw_get_menu ("entity_menu"), x, y);
}

static gboolean
menu_key_cb (GtkWidget *widget, GVariant *arguments, gpointer unused)
{
  RwEntityBrowser *self = RW_ENTITY_BROWSER (widget);
  graphene_rect_t row;

  if (!rw_holds_focus (self->rows)
      || !gtk_widget_compute_bounds (gtk_root_get_focus (gtk_widget_get_root (widget)), self->rows,
                                     &row))
    return FALSE;

  rw_pop_up_menu (self->rows, rw_get_menu ("entity_menu"), row.size.width / 2,
                  row.origin.y + row.size.height);
  return TRUE;
}

static void
activate_cb (RwEntityBrowser *self)
{
  g_signal_emit_by_name (self, "activated");
}

static void
filter_stopped_cb (RwEntityBrowser *self)
{
  g_object_set (self->model, "query", "", NULL);
  rw_focus_into (self);
}

static void
filter_activate_cb (RwEntityBrowser *self)
{
  rw_kind_model_finish (self->model);
  if (g_list_model_get_n_items (get_rows (self)) == 0)
    return;

  gtk_selection_model_select_item (rw_kind_model_get_rows (self->model), 0, TRUE);
  gtk_widget_grab_focus (self->rows);
}

static gboolean
rw_entity_browser_grab_focus (GtkWidget *widget)
{
  RwEntityBrowser *self = RW_ENTITY_BROWSER (widget);

  if (g_list_model_get_n_items (get_rows (self)) > 0)
    return gtk_widget_grab_focus (self->rows);
  return rw_focus_into (*rw_kind_model_get_query (self->model) != '\0' ? GTK_WIDGET (self->filter)
                                                                       : self->add);
}

/* The widget */

void
rw_entity_browser_set_active (RwEntityBrowser *self, gboolean active)
{
  if (active)
    {
      set_order (self);
      rw_kind_model_set_sorter (self->model, GTK_SORTER (self->order));
    }
  gtk_list_view_set_model (self->list, active ? rw_kind_model_get_rows (self->model) : NULL);
  reveal_selected (self);
}

static void
rw_entity_browser_finalize (GObject *object)
{
  RwEntityBrowser *self = RW_ENTITY_BROWSER (object);

  g_hash_table_unref (self->bound);
  g_object_unref (self->actions);
  g_object_unref (self->order);
  g_object_unref (self->model);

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
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Menu, 0, menu_key_cb, NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_F10, GDK_SHIFT_MASK, menu_key_cb, NULL);

  g_type_ensure (RW_TYPE_FILTER_ENTRY);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RW_UI_PATH "list/rw-entity-browser.ui");
  gtk_widget_class_bind_template_child (widget_class, RwEntityBrowser, filter);
  gtk_widget_class_bind_template_child (widget_class, RwEntityBrowser, add);
  gtk_widget_class_bind_template_child (widget_class, RwEntityBrowser, rows);
  gtk_widget_class_bind_template_child (widget_class, RwEntityBrowser, list);
  gtk_widget_class_bind_template_callback (widget_class, filter_activate_cb);
  gtk_widget_class_bind_template_callback (widget_class, filter_stopped_cb);
  gtk_widget_class_bind_template_callback (widget_class, activate_cb);
}

static void
rw_entity_browser_init (RwEntityBrowser *self)
{
  static const GActionEntry entries[] = {
    { "group", NULL, "s", "'nothing'", order_chosen_cb },
    { "sort", NULL, "s", "'file'", order_chosen_cb },
  };
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();
  GtkGesture *right_click =
      g_object_new (GTK_TYPE_GESTURE_CLICK, "button", GDK_BUTTON_SECONDARY, NULL);

  self->bound = g_hash_table_new (NULL, NULL);
  self->actions = g_simple_action_group_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), entries, G_N_ELEMENTS (entries),
                                   self);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "browser", G_ACTION_GROUP (self->actions));

  g_signal_connect_swapped (factory, "setup", G_CALLBACK (setup_cb), self);
  g_signal_connect_swapped (factory, "bind", G_CALLBACK (bind_cb), self);
  g_signal_connect_swapped (factory, "unbind", G_CALLBACK (unbind_cb), self);
  gtk_list_view_set_factory (self->list, factory);
  g_signal_connect_swapped (right_click, "pressed", G_CALLBACK (right_click_cb), self);
  gtk_widget_add_controller (self->rows, GTK_EVENT_CONTROLLER (right_click));
  rw_allow_reordering (self->list, find_row, move_row, self);
}

RwEntityBrowser *
rw_entity_browser_new (RwKindModel *model)
{
  RwEntityBrowser *self = g_object_new (RW_TYPE_ENTITY_BROWSER, NULL);
  RwMod *mod = rw_session_get_mod (rw_kind_model_get_session (model));

  self->model = g_object_ref (model);
  self->session = rw_kind_model_get_session (model);
  self->order = rw_entity_order_new (mod);
  rw_filter_entry_set_model (self->filter, model);

  g_signal_connect_object (model, "kind-changed", G_CALLBACK (kind_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (model, "changed", G_CALLBACK (model_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (rw_mod_get_findings (mod), "changed", G_CALLBACK (update_rows), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->session, "notify::selected", G_CALLBACK (reveal_selected), self,
                           G_CONNECT_SWAPPED);
  return self;
}
