/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/table/rw-table-grid.h"
#include "app/table/rw-table-cell-editor.h"
#include "app/table/rw-table-cell.h"
#include "app/widgets/rw-tab-stop.h"
#include "app/widgets/rw-widgets.h"
#include <glib/gi18n.h>
#include <string.h>

struct _RwTableGrid
{
  AdwBin parent_instance;

  RwSession *session;
  const RwTable *table;
  const RwColumn *current;
  RwTableFilter *filter;
  gboolean descending;
  /* Whether the rows are being put into an order that the user has just chosen. */
  gboolean reordering;
  guint scroll_source;

  GtkColumnView *view;
  RwTableCellEditor *editor;
  GtkSortListModel *sorted;
  GtkFilterListModel *filtered;
  GtkSelectionModel *selection;
  /* The cells that show a row. */
  GHashTable *cells;
  /* The #RwColumn of each column of the view. */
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
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    g_hash_table_foreach (self->cells, update_cell, self);
}

/* Cells come into view during the layout, but must wait until it is over: filling one resizes its
 * whole column, and GTK would leave the rows that it had placed already out of the frame. */
static void
laid_out_cb (RwTableGrid *self)
{
  GHashTableIter iter;
  gpointer cell;

  g_hash_table_iter_init (&iter, self->cells);
  while (g_hash_table_iter_next (&iter, &cell, NULL))
    rw_table_cell_catch_up (cell);
}

static void
rw_table_grid_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (rw_table_grid_parent_class)->map (widget);

  update_cells (RW_TABLE_GRID (widget));
  g_signal_connect_object (gtk_widget_get_frame_clock (widget), "layout", G_CALLBACK (laid_out_cb),
                           widget, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

static void
rw_table_grid_unmap (GtkWidget *widget)
{
  g_signal_handlers_disconnect_by_func (gtk_widget_get_frame_clock (widget), laid_out_cb, widget);

  GTK_WIDGET_CLASS (rw_table_grid_parent_class)->unmap (widget);
}

static void
setup_cell (GObject *factory, GtkListItem *item, const RwColumn *column)
{
  rw_table_cell_new (item, column);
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
}

static int
compare_rows (gconstpointer a, gconstpointer b, gpointer column)
{
  return rw_column_compare (column, (RwEntity *) a, (RwEntity *) b);
}

static gboolean
passes (gpointer entity, gpointer data)
{
  return rw_table_filter_matches (RW_TABLE_GRID (data)->filter, entity);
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
    g_ptr_array_add (columns, g_hash_table_lookup (self->columns, get_view_column (self, i)));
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
  gboolean has_words = column->field != NULL && column->field->n_choices > 0;

  g_signal_connect (factory, "setup", G_CALLBACK (setup_cell), (gpointer) column);
  g_signal_connect_object (factory, "bind", G_CALLBACK (bind_cell), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (factory, "unbind", G_CALLBACK (unbind_cell), self, G_CONNECT_SWAPPED);

  g_hash_table_insert (self->columns, view_column, (gpointer) column);
  gtk_column_view_column_set_sorter (view_column, sorter);
  gtk_column_view_column_set_expand (view_column, !narrow);
  gtk_column_view_column_set_resizable (view_column, TRUE);
  gtk_column_view_column_set_fixed_width (
      view_column,
      MAX (narrow && !has_words ? 90 : 156, 7 * (int) g_utf8_strlen (column->label, -1) + 28));
  gtk_column_view_append_column (self->view, view_column);
}

static void
remove_column (RwTableGrid *self, GtkColumnViewColumn *view_column)
{
  gtk_column_view_remove_column (self->view, view_column);
  g_hash_table_remove (self->columns, view_column);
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

void
rw_table_grid_set_filter (RwTableGrid *self, RwTableFilter *filter)
{
  g_autoptr (GtkFilter) test =
      filter != NULL ? GTK_FILTER (gtk_custom_filter_new (passes, self, NULL)) : NULL;

  g_clear_pointer (&self->filter, rw_table_filter_free);
  self->filter = filter;
  gtk_filter_list_model_set_filter (self->filtered, test);
  gtk_selection_model_unselect_all (self->selection);
}

void
rw_table_grid_finish_sorting (RwTableGrid *self)
{
  if (gtk_sort_list_model_get_pending (self->sorted) > 0)
    gtk_sort_list_model_set_incremental (self->sorted, FALSE);
  if (gtk_filter_list_model_get_pending (self->filtered) > 0)
    rw_filter_list_set_incremental (self->filtered, FALSE);
  gtk_sort_list_model_set_incremental (self->sorted, TRUE);
  gtk_filter_list_model_set_incremental (self->filtered, TRUE);
}

static gboolean
scroll_to_top_cb (gpointer data)
{
  RwTableGrid *self = data;
  GtkWidget *list = gtk_widget_get_last_child (GTK_WIDGET (self->view));

  self->scroll_source = 0;
  self->reordering = gtk_sort_list_model_get_pending (self->sorted) > 0;
  if (g_list_model_get_n_items (G_LIST_MODEL (self->filtered)) > 0)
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

void
rw_table_grid_set_table (RwTableGrid *self, const RwTable *table, GPtrArray *columns)
{
  self->table = NULL;
  gtk_sort_list_model_set_model (self->sorted, NULL);
  rw_table_grid_set_filter (self, NULL);
  while (get_view_column (self, 0) != NULL)
    remove_column (self, get_view_column (self, 0));

  self->table = table;
  self->current = table->columns;
  for (guint i = 0; i < columns->len; i++)
    append_column (self, g_ptr_array_index (columns, i));
  gtk_sort_list_model_set_model (self->sorted, rw_mod_get_entities (table->mod, table->kind));
  emit_changed (self);
}

const RwTable *
rw_table_grid_get_table (RwTableGrid *self)
{
  return self->table;
}

GListModel *
rw_table_grid_get_rows (RwTableGrid *self)
{
  return G_LIST_MODEL (self->filtered);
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
    rw_session_show_toast (self->session, _ ("“%s” is worked out, and cannot be changed here"),
                           self->current->label);
  else if (strchr (text, '\n') != NULL)
    rw_session_show_entity (self->session, entity, self->current->field->id);
  else
    {
      if (!gtk_list_item_get_selected (item) || self->current->source == RW_COLUMN_NAME)
        gtk_selection_model_select_item (self->selection, gtk_list_item_get_position (item), TRUE);

      g_autoptr (GPtrArray) rows = rw_table_grid_list_targets (self, G_MAXUINT);
      rw_table_cell_editor_open (self->editor, self->session, GTK_WIDGET (cell), self->current,
                                 rows, typed);
    }
}

static void
activate_cb (RwTableGrid *self)
{
  edit (self, NULL);
}

static void
pressed_cb (RwTableGrid *self, int n_presses, double x, double y)
{
  GtkWidget *picked = gtk_widget_pick (GTK_WIDGET (self->view), x, y, GTK_PICK_DEFAULT);
  GtkWidget *cell = picked != NULL ? gtk_widget_get_ancestor (picked, RW_TYPE_TABLE_CELL) : NULL;

  if (cell != NULL)
    rw_table_grid_set_current (self, rw_table_cell_get_column (RW_TABLE_CELL (cell)));
}

static void
step (RwTableGrid *self, int by)
{
  g_autoptr (GPtrArray) columns = rw_table_grid_list_columns (self);
  int position = find_position (self, self->current) + by;

  if (position >= 0 && position < (int) columns->len)
    rw_table_grid_set_current (self, g_ptr_array_index (columns, position));
}

static gboolean
control_key_cb (RwTableGrid *self, guint key)
{
  const char *action = key == GDK_KEY_c        ? "table.copy"
                       : key == GDK_KEY_v      ? "table.paste"
                       : key == GDK_KEY_Return ? "table.open"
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
rw_table_grid_commit (RwTableGrid *self)
{
  rw_table_cell_editor_commit (self->editor);
}

void
rw_table_grid_set_session (RwTableGrid *self, RwSession *session)
{
  RwMod *mod = rw_session_get_mod (session);

  self->session = g_object_ref (session);
  g_signal_connect_object (mod, "changed", G_CALLBACK (update_cells), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (mod, "changed", G_CALLBACK (emit_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (rw_mod_get_findings (mod), "changed", G_CALLBACK (update_cells), self,
                           G_CONNECT_SWAPPED);
}

RwSession *
rw_table_grid_get_session (RwTableGrid *self)
{
  return self->session;
}

static void
rw_table_grid_dispose (GObject *object)
{
  RwTableGrid *self = RW_TABLE_GRID (object);

  self->table = NULL;
  g_clear_handle_id (&self->scroll_source, g_source_remove);
  if (self->editor != NULL)
    {
      gtk_sort_list_model_set_model (self->sorted, NULL);
      gtk_widget_unparent (GTK_WIDGET (g_steal_pointer (&self->editor)));
    }

  G_OBJECT_CLASS (rw_table_grid_parent_class)->dispose (object);
}

static void
rw_table_grid_finalize (GObject *object)
{
  RwTableGrid *self = RW_TABLE_GRID (object);

  g_clear_pointer (&self->filter, rw_table_filter_free);
  g_clear_object (&self->selection);
  g_clear_object (&self->session);
  g_hash_table_unref (self->cells);
  g_hash_table_unref (self->columns);

  G_OBJECT_CLASS (rw_table_grid_parent_class)->finalize (object);
}

static void
rw_table_grid_class_init (RwTableGridClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = rw_table_grid_dispose;
  G_OBJECT_CLASS (klass)->finalize = rw_table_grid_finalize;
  GTK_WIDGET_CLASS (klass)->map = rw_table_grid_map;
  GTK_WIDGET_CLASS (klass)->unmap = rw_table_grid_unmap;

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
  adw_bin_set_child (ADW_BIN (self),
                     rw_tab_stop_new (g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self->view,
                                                    "min-content-width", 240, NULL)));

  self->sorted =
      gtk_sort_list_model_new (NULL, g_object_ref (gtk_column_view_get_sorter (self->view)));
  self->filtered = gtk_filter_list_model_new (G_LIST_MODEL (self->sorted), NULL);
  self->selection = GTK_SELECTION_MODEL (gtk_multi_selection_new (G_LIST_MODEL (self->filtered)));
  gtk_sort_list_model_set_incremental (self->sorted, TRUE);
  gtk_filter_list_model_set_incremental (self->filtered, TRUE);
  gtk_column_view_set_model (self->view, self->selection);

  self->editor = g_object_new (RW_TYPE_TABLE_CELL_EDITOR, NULL);
  gtk_widget_set_parent (GTK_WIDGET (self->editor), GTK_WIDGET (self));
  g_signal_connect_object (self->editor, "closed", G_CALLBACK (gtk_widget_grab_focus),
                           adw_bin_get_child (ADW_BIN (self)), G_CONNECT_SWAPPED | G_CONNECT_AFTER);

  add_controller (self, gtk_gesture_click_new (), "pressed", G_CALLBACK (pressed_cb));
  add_controller (self, gtk_event_controller_key_new (), "key-pressed", G_CALLBACK (key_cb));
  g_signal_connect_swapped (self->view, "activate", G_CALLBACK (activate_cb), self);
  g_signal_connect_data (self->selection, "selection-changed", G_CALLBACK (emit_changed), self,
                         NULL, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_data (self->selection, "items-changed", G_CALLBACK (emit_changed), self, NULL,
                         G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_swapped (self->sorted, "notify::pending", G_CALLBACK (sorting_cb), self);
  g_signal_connect_object (gtk_column_view_get_sorter (self->view), "changed",
                           G_CALLBACK (sorter_changed_cb), self, G_CONNECT_SWAPPED);
}
