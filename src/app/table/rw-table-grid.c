/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/table/rw-table-grid.h"
#include "app/shell/rw-commands.h"
#include "app/table/rw-table-cell-editor.h"
#include "app/table/rw-table-cell.h"
#include "app/widgets/rw-focus.h"
#include "app/widgets/rw-lists.h"
#include "app/widgets/rw-menus.h"
#include "app/widgets/rw-tab-stop.h"
#include "app/widgets/rw-widgets.h"
#include "session/rw-unsaved-changes.h"
#include <glib/gi18n.h>
#include <string.h>

struct _RwTableGrid
{
  AdwBin parent_instance;

  RwKindModel *model;
  RwSession *session;
  /* NULL while it does not have the rows. */
  const RwTable *table;
  const RwColumn *current;
  gboolean descending;
  /* Whether the rows are being put into an order that the user has just chosen. */
  gboolean reordering;
  guint scroll_source;

  GtkColumnView *view;
  GtkWidget *rows;
  RwTableCellEditor *editor;
  /* (nullable): the cell that the editor lies over. */
  RwTableCell *edited;
  GtkSelectionModel *selection;
  /* The cells that show a row. */
  GHashTable *cells;
  /* The #RwColumn of each column of the view, by its factory. */
  GHashTable *columns;
};

G_DEFINE_FINAL_TYPE (RwTableGrid, rw_table_grid, ADW_TYPE_BIN)

static guint changed_signal;

static void
emit_changed (RwTableGrid *self)
{
  if (self->table != NULL)
    g_signal_emit (self, changed_signal, 0);
}

static void
update_cell (gpointer cell, gpointer value, gpointer data)
{
  rw_table_cell_update (cell, rw_table_cell_get_column (cell) == RW_TABLE_GRID (data)->current);
}

static void
update_cells (RwTableGrid *self)
{
  g_hash_table_foreach (self->cells, update_cell, self);
}

static void
setup_cell (GtkListItemFactory *factory, GtkListItem *item, RwTableGrid *self)
{
  rw_table_cell_new (self->session, item, g_hash_table_lookup (self->columns, factory));
}

static void
bind_cell (RwTableGrid *self, GtkListItem *item)
{
  g_hash_table_add (self->cells, gtk_list_item_get_child (item));
  update_cell (gtk_list_item_get_child (item), NULL, self);
}

static void
unbind_cell (RwTableGrid *self, GtkListItem *item)
{
  g_hash_table_remove (self->cells, gtk_list_item_get_child (item));
  if (gtk_list_item_get_child (item) == GTK_WIDGET (self->edited))
    self->edited = NULL;
}

static int
compare_rows (gconstpointer a, gconstpointer b, gpointer column)
{
  return rw_column_compare (column, (RwEntity *) a, (RwEntity *) b);
}

/* (transfer none) (nullable) */
static GtkColumnViewColumn *
get_view_column (RwTableGrid *self, guint position)
{
  g_autoptr (GObject) item =
      g_list_model_get_item (gtk_column_view_get_columns (self->view), position);

  return GTK_COLUMN_VIEW_COLUMN (item);
}

GPtrArray *
rw_table_grid_list_columns (RwTableGrid *self)
{
  GPtrArray *columns = g_ptr_array_new ();

  for (guint i = 0; get_view_column (self, i) != NULL; i++)
    g_ptr_array_add (columns,
                     g_hash_table_lookup (self->columns, gtk_column_view_column_get_factory (
                                                             get_view_column (self, i))));
  return columns;
}

/* -1 if it is not shown. */
static int
find_position (RwTableGrid *self, const RwColumn *column)
{
  g_autoptr (GPtrArray) columns = rw_table_grid_list_columns (self);
  guint position;

  return g_ptr_array_find (columns, column, &position) ? (int) position : -1;
}

static void
append_column (RwTableGrid *self, const RwColumn *column)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();
  g_autoptr (GtkColumnViewColumn) view_column = gtk_column_view_column_new (column->label, factory);
  g_autoptr (GtkSorter) sorter =
      GTK_SORTER (gtk_custom_sorter_new (compare_rows, (gpointer) column, NULL));
  gboolean narrow =
      column->numeric || (column->field != NULL && column->field->type == RW_FIELD_BOOLEAN);
  /* Some numbers stand for something, and show as words. */
  gboolean has_words = column->field != NULL && column->field->n_choices > 1;

  g_signal_connect (factory, "setup", G_CALLBACK (setup_cell), self);
  g_signal_connect_object (factory, "bind", G_CALLBACK (bind_cell), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (factory, "unbind", G_CALLBACK (unbind_cell), self, G_CONNECT_SWAPPED);

  g_hash_table_insert (self->columns, factory, (gpointer) column);
  gtk_column_view_column_set_sorter (view_column, sorter);
  gtk_column_view_column_set_expand (view_column, !narrow);
  gtk_column_view_column_set_resizable (view_column, TRUE);
  gtk_column_view_column_set_fixed_width (view_column,
                                          MAX (narrow && !has_words               ? 64
                                               : column->source == RW_COLUMN_NAME ? 190
                                                                                  : 140,
                                               7 * (int) g_utf8_strlen (column->label, -1) + 28));
  gtk_column_view_append_column (self->view, view_column);
}

static void
remove_column (RwTableGrid *self, GtkColumnViewColumn *view_column)
{
  g_hash_table_remove (self->columns, gtk_column_view_column_get_factory (view_column));
  gtk_column_view_remove_column (self->view, view_column);
}

void
rw_table_grid_show_column (RwTableGrid *self, const RwColumn *column, gboolean shown)
{
  int position = find_position (self, column);

  if (shown && position < 0)
    append_column (self, column);
  if (!shown && position >= 0)
    remove_column (self, get_view_column (self, position));
  if (!shown && column == self->current)
    rw_table_grid_set_current (self, self->table->columns);
}

static void
scroll_to_current (RwTableGrid *self)
{
  int position = find_position (self, self->current), start = 0, end = 0;

  for (int i = 0; i <= position; i++)
    {
      start = end;
      end += gtk_column_view_column_get_fixed_width (get_view_column (self, i));
    }
  if (gtk_widget_get_width (GTK_WIDGET (self->view)) > 0)
    gtk_adjustment_clamp_page (gtk_scrollable_get_hadjustment (GTK_SCROLLABLE (self->view)), start,
                               end);
}

const RwColumn *
rw_table_grid_get_current (RwTableGrid *self)
{
  return self->current;
}

void
rw_table_grid_set_current (RwTableGrid *self, const RwColumn *column)
{
  if (column == self->current)
    return;

  self->current = column;
  self->descending = FALSE;
  rw_table_grid_show_column (self, column, TRUE);
  scroll_to_current (self);
  update_cells (self);
  emit_changed (self);
}

void
rw_table_grid_sort (RwTableGrid *self)
{
  gtk_column_view_sort_by_column (self->view,
                                  get_view_column (self, find_position (self, self->current)),
                                  self->descending ? GTK_SORT_DESCENDING : GTK_SORT_ASCENDING);
  self->descending = !self->descending;
}

static gboolean
scroll_to_top_cb (gpointer data)
{
  RwTableGrid *self = data;
  GtkWidget *list = gtk_widget_get_last_child (GTK_WIDGET (self->view));

  self->scroll_source = 0;
  self->reordering = rw_kind_model_is_sorting (self->model);
  if (self->table != NULL && g_list_model_get_n_items (G_LIST_MODEL (self->selection)) > 0)
    rw_list_view_reveal (GTK_LIST_VIEW (list), 0);
  return G_SOURCE_REMOVE;
}

/* The view would follow its top row to wherever that is sorted. It cannot scroll until it has heard
 * of the new order. */
static void
sorting_cb (RwTableGrid *self)
{
  if (self->table != NULL && self->reordering && self->scroll_source == 0)
    self->scroll_source = g_idle_add_full (G_PRIORITY_HIGH_IDLE, scroll_to_top_cb, self, NULL);
}

static void
sorter_changed_cb (RwTableGrid *self)
{
  self->reordering = TRUE;
  sorting_cb (self);
}

static void
reveal_selected (RwTableGrid *self)
{
  guint position = self->table != NULL && rw_session_get_selection (self->session)->len == 1
                       ? rw_kind_model_find (self->model, rw_session_get_selected (self->session))
                       : GTK_INVALID_LIST_POSITION;

  if (position != GTK_INVALID_LIST_POSITION)
    rw_list_view_reveal (GTK_LIST_VIEW (gtk_widget_get_last_child (GTK_WIDGET (self->view))),
                         position);
}

void
rw_table_grid_set_columns (RwTableGrid *self, GPtrArray *columns)
{
  if (self->table != NULL)
    rw_kind_model_set_sorter (self->model, NULL);
  self->table = NULL;
  rw_table_cell_editor_close (self->editor);
  gtk_column_view_set_model (self->view, NULL);
  while (get_view_column (self, 0) != NULL)
    remove_column (self, get_view_column (self, 0));
  if (columns == NULL)
    return;

  for (guint i = 0; i < columns->len; i++)
    append_column (self, columns->pdata[i]);
  rw_kind_model_set_sorter (self->model, gtk_column_view_get_sorter (self->view));
  self->table = rw_kind_model_get_table (self->model);
  self->current = self->table->columns;
  self->reordering = FALSE;
  gtk_column_view_set_model (self->view, self->selection);
  reveal_selected (self);
  emit_changed (self);
}

const RwTable *
rw_table_grid_get_table (RwTableGrid *self)
{
  return rw_kind_model_get_table (self->model);
}

GListModel *
rw_table_grid_get_rows (RwTableGrid *self)
{
  return G_LIST_MODEL (self->selection);
}

guint
rw_table_grid_count_selected (RwTableGrid *self)
{
  g_autoptr (GtkBitset) selected = gtk_selection_model_get_selection (self->selection);

  return gtk_bitset_get_size (selected);
}

GPtrArray *
rw_table_grid_list_targets (RwTableGrid *self, guint limit)
{
  g_autoptr (GtkBitset) selected = gtk_selection_model_get_selection (self->selection);
  GListModel *model = rw_table_grid_get_rows (self);
  GPtrArray *rows = g_ptr_array_new_with_free_func (g_object_unref);
  gboolean all = gtk_bitset_is_empty (selected);
  guint count = all ? g_list_model_get_n_items (model) : gtk_bitset_get_size (selected);

  for (guint i = 0; i < MIN (count, limit); i++)
    g_ptr_array_add (rows,
                     g_list_model_get_item (model, all ? i : gtk_bitset_get_nth (selected, i)));
  return rows;
}

void
rw_table_grid_add_following (RwTableGrid *self, GPtrArray *rows)
{
  g_autoptr (GtkBitset) selected = gtk_selection_model_get_selection (self->selection);
  GListModel *model = rw_table_grid_get_rows (self);

  if (!gtk_bitset_is_empty (selected))
    for (guint i = gtk_bitset_get_maximum (selected) + 1; i < g_list_model_get_n_items (model); i++)
      g_ptr_array_add (rows, g_list_model_get_item (model, i));
}

/* (nullable): the current column's cell in the row that has the focus. */
static RwTableCell *
find_focused_cell (RwTableGrid *self)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));

  for (GtkWidget *slot = focus != NULL ? gtk_widget_get_first_child (focus) : NULL; slot != NULL;
       slot = gtk_widget_get_next_sibling (slot))
    {
      gpointer cell = gtk_widget_get_first_child (slot);

      if (RW_IS_TABLE_CELL (cell) && rw_table_cell_get_column (cell) == self->current)
        return cell;
    }
  return NULL;
}

/* (nullable): the current column's cell in the row at @position, if that has widgets. */
static RwTableCell *
find_cell (RwTableGrid *self, guint position)
{
  GHashTableIter iter;
  gpointer cell;

  g_hash_table_iter_init (&iter, self->cells);
  while (g_hash_table_iter_next (&iter, &cell, NULL))
    if (rw_table_cell_get_column (cell) == self->current
        && gtk_list_item_get_position (rw_table_cell_get_item (cell)) == position)
      return cell;
  return NULL;
}

static void
focus_row (RwTableCell *cell)
{
  gtk_widget_grab_focus (gtk_widget_get_parent (gtk_widget_get_parent (GTK_WIDGET (cell))));
}

/* The editor follows its cell, and is at least wide enough for a name. */
static gboolean
place_editor_cb (RwTableGrid *self, GtkWidget *editor, GdkRectangle *place)
{
  graphene_rect_t box;

  if (self->edited == NULL
      || !gtk_widget_compute_bounds (GTK_WIDGET (self->edited), GTK_WIDGET (self), &box))
    return FALSE;

  int width, height;
  gtk_widget_measure (editor, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
  gtk_widget_measure (editor, GTK_ORIENTATION_VERTICAL, -1, &height, NULL, NULL, NULL);
  *place = (GdkRectangle){ (int) box.origin.x, (int) box.origin.y,
                           MAX ((int) box.size.width, width), MAX ((int) box.size.height, height) };
  return TRUE;
}

static void
edit (RwTableGrid *self, const char *typed)
{
  RwTableCell *cell = find_focused_cell (self);

  if (cell == NULL)
    return;

  GtkListItem *item = rw_table_cell_get_item (cell);
  RwEntity *entity = gtk_list_item_get_item (item);
  g_autofree char *text = rw_column_dup_text (self->current, entity);

  if (self->current->field == NULL)
    rw_session_show_toast (self->session,
                           _ ("“%s” follows from other fields, and cannot be changed here"),
                           self->current->label);
  else if (strchr (text, '\n') != NULL)
    rw_session_show_entity (self->session, entity, self->current->field->id);
  else
    {
      if (!gtk_list_item_get_selected (item) || self->current->source == RW_COLUMN_NAME)
        gtk_selection_model_select_item (self->selection, gtk_list_item_get_position (item), TRUE);

      g_autoptr (GPtrArray) rows = rw_table_grid_list_targets (self, G_MAXUINT);
      self->edited = cell;
      rw_table_cell_editor_open (self->editor, self->session, self->current, rows, typed);
    }
}

static void
activate_cb (RwTableGrid *self)
{
  edit (self, NULL);
}

static void
pressed_cb (RwTableGrid *self, int n_presses, double x, double y, GtkGestureSingle *gesture)
{
  GtkWidget *picked = gtk_widget_pick (GTK_WIDGET (self->view), x, y, GTK_PICK_DEFAULT);
  GtkWidget *cell = picked != NULL ? gtk_widget_get_ancestor (picked, RW_TYPE_TABLE_CELL) : NULL;

  if (cell == NULL)
    return;

  rw_table_grid_set_current (self, rw_table_cell_get_column (RW_TABLE_CELL (cell)));
  if (gtk_gesture_single_get_current_button (gesture) != GDK_BUTTON_SECONDARY)
    return;

  GtkListItem *item = rw_table_cell_get_item (RW_TABLE_CELL (cell));
  if (!gtk_list_item_get_selected (item))
    gtk_selection_model_select_item (self->selection, gtk_list_item_get_position (item), TRUE);
  rw_pop_up_menu (self->rows, rw_get_menu ("entity_menu"), x, y);
}

static void
step (RwTableGrid *self, int by)
{
  g_autoptr (GPtrArray) columns = rw_table_grid_list_columns (self);
  int position = find_position (self, self->current) + by;

  if (position >= 0 && position < (int) columns->len)
    rw_table_grid_set_current (self, g_ptr_array_index (columns, position));
}

static void
editor_closed_cb (RwTableGrid *self, int columns, int rows)
{
  RwTableCell *cell = g_steal_pointer (&self->edited);

  if (cell == NULL || !rw_holds_focus (self->editor))
    return;

  guint position = gtk_list_item_get_position (rw_table_cell_get_item (cell)) + rows;
  RwTableCell *next = rows != 0 ? find_cell (self, position) : NULL;

  focus_row (next != NULL ? next : cell);
  if (next != NULL)
    gtk_selection_model_select_item (self->selection, position, TRUE);
  step (self, columns);
}

static void
editor_hint_cb (RwTableGrid *self, const char *hint, gboolean is_error)
{
  g_signal_emit_by_name (self, "hint", hint, is_error);
}

void
rw_table_grid_edit (RwTableGrid *self)
{
  RwTableCell *cell = find_focused_cell (self);

  if (cell == NULL || !gtk_list_item_get_selected (rw_table_cell_get_item (cell)))
    cell =
        find_cell (self, rw_kind_model_find (self->model, rw_session_get_selected (self->session)));
  if (cell != NULL)
    focus_row (cell);
  edit (self, NULL);
}

static gboolean
control_key_cb (RwTableGrid *self, guint key)
{
  const char *action = key == GDK_KEY_c        ? "table.copy"
                       : key == GDK_KEY_v      ? "table.paste"
                       : key == GDK_KEY_Return ? "table.open"
                       : key == GDK_KEY_Delete ? "mod.delete"
                                               : NULL;

  return action != NULL && gtk_widget_activate_action (GTK_WIDGET (self), action, NULL);
}

static gboolean
key_cb (RwTableGrid *self, guint key, guint code, GdkModifierType state)
{
  gunichar character = gdk_keyval_to_unicode (key);
  char typed[8] = { 0 };

  if ((state & GDK_CONTROL_MASK) != 0)
    return control_key_cb (self, gdk_keyval_to_lower (key));
  if ((state & GDK_ALT_MASK) != 0)
    return FALSE;

  if (key == GDK_KEY_Left || key == GDK_KEY_Right)
    step (self, (key == GDK_KEY_Right)
                        == (gtk_widget_get_direction (GTK_WIDGET (self)) == GTK_TEXT_DIR_LTR)
                    ? 1
                    : -1);
  else if (key == GDK_KEY_Escape && rw_table_grid_count_selected (self) > 0)
    gtk_selection_model_unselect_all (self->selection);
  else if (key == GDK_KEY_F2)
    edit (self, NULL);
  else if (key == GDK_KEY_Delete || key == GDK_KEY_BackSpace)
    edit (self, "");
  else if (g_unichar_isgraph (character) && character != ' ')
    {
      g_unichar_to_utf8 (character, typed);
      edit (self, typed);
    }
  else
    return FALSE;
  return TRUE;
}

void
rw_table_grid_set_model (RwTableGrid *self, RwKindModel *model)
{
  self->model = g_object_ref (model);
  self->session = rw_kind_model_get_session (model);
  self->selection = rw_kind_model_get_rows (model);

  g_signal_connect_object (rw_mod_get_findings (rw_session_get_mod (self->session)), "changed",
                           G_CALLBACK (update_cells), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (rw_session_get_unsaved_changes (self->session), "changed",
                           G_CALLBACK (update_cells), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->session, "commit", G_CALLBACK (rw_table_cell_editor_commit),
                           self->editor, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->session, "notify::selected", G_CALLBACK (reveal_selected), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (model, "changed", G_CALLBACK (emit_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->selection, "selection-changed", G_CALLBACK (emit_changed), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_object (self->selection, "items-changed", G_CALLBACK (emit_changed), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_object (self->selection, "items-changed", G_CALLBACK (sorting_cb), self,
                           G_CONNECT_SWAPPED);
}

RwSession *
rw_table_grid_get_session (RwTableGrid *self)
{
  return self->session;
}

static gboolean
rw_table_grid_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (RW_TABLE_GRID (widget)->rows);
}

static void
rw_table_grid_dispose (GObject *object)
{
  RwTableGrid *self = RW_TABLE_GRID (object);

  self->table = NULL;
  g_clear_handle_id (&self->scroll_source, g_source_remove);

  G_OBJECT_CLASS (rw_table_grid_parent_class)->dispose (object);
}

static void
rw_table_grid_finalize (GObject *object)
{
  RwTableGrid *self = RW_TABLE_GRID (object);

  g_clear_object (&self->model);
  g_hash_table_unref (self->cells);
  g_hash_table_unref (self->columns);

  G_OBJECT_CLASS (rw_table_grid_parent_class)->finalize (object);
}

static void
rw_table_grid_class_init (RwTableGridClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = rw_table_grid_dispose;
  G_OBJECT_CLASS (klass)->finalize = rw_table_grid_finalize;
  GTK_WIDGET_CLASS (klass)->grab_focus = rw_table_grid_grab_focus;
  GTK_WIDGET_CLASS (klass)->focus = rw_focus_in_order;

  g_signal_new ("hint", RW_TYPE_TABLE_GRID, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 2,
                G_TYPE_STRING, G_TYPE_BOOLEAN);

  changed_signal = g_signal_new ("changed", RW_TYPE_TABLE_GRID, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
add_controller (RwTableGrid *self, gpointer controller, const char *signal, GCallback callback)
{
  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (controller, signal, callback, self);
  gtk_widget_add_controller (GTK_WIDGET (self->view), controller);
}

static void
rw_table_grid_init (RwTableGrid *self)
{
  self->cells = g_hash_table_new (NULL, NULL);
  self->columns = g_hash_table_new (NULL, NULL);
  self->view = g_object_new (GTK_TYPE_COLUMN_VIEW, "show-column-separators", TRUE,
                             "show-row-separators", TRUE, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self->view), "table-grid");
  rw_set_accessible_name (self->view, _ ("Rows"));
  /* The row of headings does nothing with the focus. */
  gtk_widget_set_focusable (gtk_widget_get_first_child (GTK_WIDGET (self->view)), FALSE);
  self->rows = rw_tab_stop_new (
      g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self->view, "min-content-width", 240, NULL));
  self->editor = g_object_new (RW_TYPE_TABLE_CELL_EDITOR, NULL);

  GtkWidget *overlay =
      g_object_new (GTK_TYPE_OVERLAY, "child", self->rows, "overflow", GTK_OVERFLOW_HIDDEN, NULL);
  gtk_overlay_add_overlay (GTK_OVERLAY (overlay), GTK_WIDGET (self->editor));
  adw_bin_set_child (ADW_BIN (self), overlay);
  g_signal_connect_swapped (overlay, "get-child-position", G_CALLBACK (place_editor_cb), self);
  g_signal_connect_swapped (self->editor, "closed", G_CALLBACK (editor_closed_cb), self);
  g_signal_connect_swapped (self->editor, "hint", G_CALLBACK (editor_hint_cb), self);
  g_signal_connect_object (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->view)),
                           "value-changed", G_CALLBACK (gtk_widget_queue_allocate), overlay,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (gtk_scrollable_get_hadjustment (GTK_SCROLLABLE (self->view)),
                           "value-changed", G_CALLBACK (gtk_widget_queue_allocate), overlay,
                           G_CONNECT_SWAPPED);

  add_controller (self, g_object_new (GTK_TYPE_GESTURE_CLICK, "button", 0, NULL), "pressed",
                  G_CALLBACK (pressed_cb));
  add_controller (self, gtk_event_controller_key_new (), "key-pressed", G_CALLBACK (key_cb));
  g_signal_connect_swapped (self->view, "activate", G_CALLBACK (activate_cb), self);
  g_signal_connect_object (gtk_column_view_get_sorter (self->view), "changed",
                           G_CALLBACK (sorter_changed_cb), self, G_CONNECT_SWAPPED);
}
