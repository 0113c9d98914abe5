/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/table/rw-table-view.h"
#include "app/list/rw-filter-entry.h"
#include "app/table/rw-table-plot.h"
#include "app/table/rw-table-transfer.h"
#include "app/widgets/rw-focus.h"
#include "app/widgets/rw-widgets.h"
#include "features/table/rw-table-operation.h"
#include <glib/gi18n.h>

#define N_FIRST_COLUMNS 16
/* How many rows are looked at to choose those columns, and to preview an operation. */
#define N_SAMPLED 200

/* The rows of the list "rounding". */
static const double steps[] = { 0, 5, 10, 50, 100 };

struct _RwTableView
{
  GtkBox parent_instance;

  RwFilterEntry *filter;
  GtkLabel *count;
  GtkBox *column_choices;
  GtkToggleButton *plot_toggle;
  RwTableGrid *grid;
  RwTablePlot *plot;
  GtkWidget *bulk_bar;
  GtkDropDown *fields;
  GtkEditable *operation;
  GtkDropDown *rounding;
  GtkLabel *outcome;
  GtkWidget *apply;
  GtkLabel *apply_label;

  RwKindModel *model;
  /* NULL while it is not in use. */
  const RwTable *table;
  /* By the kind's index: the columns that the user last saw of it. */
  GPtrArray *columns[RW_MAX_KINDS];
  /* The columns that @fields lists. */
  GPtrArray *changeable;
};

G_DEFINE_FINAL_TYPE (RwTableView, rw_table_view, GTK_TYPE_BOX)

static RwTableGrid *
get_sorted_grid (RwTableView *self)
{
  rw_filter_entry_flush (self->filter);
  rw_kind_model_finish (self->model);
  return self->grid;
}

/* (nullable) */
static const RwColumn *
get_chosen_field (RwTableView *self)
{
  guint index = gtk_drop_down_get_selected (self->fields);

  return index < self->changeable->len ? g_ptr_array_index (self->changeable, index) : NULL;
}

/* (transfer full) (nullable): what the bulk bar would do to the first @limit of its rows. */
static RwTableChanges *
plan_operation (RwTableView *self, guint limit)
{
  const char *text = gtk_editable_get_text (self->operation);

  if (*text == '\0' || get_chosen_field (self) == NULL)
    return NULL;

  g_autoptr (GPtrArray) rows = rw_table_grid_list_targets (self->grid, limit);
  return rw_table_operate (rows, get_chosen_field (self), text,
                           steps[gtk_drop_down_get_selected (self->rounding)]);
}

static void
hint_cb (RwTableView *self, const char *hint, gboolean is_error)
{
  gtk_label_set_text (self->outcome, hint != NULL ? hint : "");
  rw_set_tooltip (self->outcome, hint);
  rw_set_css_class (self->outcome, "error", is_error);
}

static void
preview_operation (RwTableView *self)
{
  g_autoptr (RwTableChanges) changes = plan_operation (self, N_SAMPLED);
  gboolean bad = changes != NULL && changes->problems->len > 0;
  g_autofree char *text = NULL;

  if (bad)
    text = g_strdup (g_ptr_array_index (changes->problems, 0));
  else if (changes != NULL && changes->cells->len > 0)
    text = rw_cell_change_describe (&g_array_index (changes->cells, RwCellChange, 0));
  else if (changes != NULL)
    text = g_strdup (changes->skipped);

  hint_cb (self, text, bad);
  gtk_widget_set_sensitive (self->apply, changes != NULL && !bad);
  gtk_widget_set_visible (GTK_WIDGET (self->rounding),
                          get_chosen_field (self) != NULL && get_chosen_field (self)->numeric);
}

static void
apply_operation (RwTableView *self)
{
  RwSession *session = rw_table_grid_get_session (get_sorted_grid (self));
  g_autoptr (RwTableChanges) changes =
      gtk_widget_get_sensitive (self->bulk_bar) ? plan_operation (self, G_MAXUINT) : NULL;

  if (changes == NULL)
    return;

  g_autofree char *label = g_strdup_printf (_ ("Change “%s”"), get_chosen_field (self)->label);
  if (changes->cells->len == 0 && changes->problems->len == 0)
    rw_session_show_toast (
        session, "%s", changes->skipped != NULL ? changes->skipped : _ ("That changes no cell"));
  else if (rw_session_change_cells (session, label, changes))
    gtk_editable_set_text (self->operation, "");
}

static void
field_chosen_cb (RwTableView *self)
{
  if (get_chosen_field (self) != NULL)
    rw_table_grid_set_current (self->grid, get_chosen_field (self));
}

static void
grid_changed_cb (RwTableView *self)
{
  guint n_all = rw_kind_model_count_all (self->model);
  guint n_shown = g_list_model_get_n_items (rw_table_grid_get_rows (self->grid));
  guint n_selected = rw_table_grid_count_selected (self->grid), index;
  g_autofree char *count =
      g_strdup_printf (ngettext ("%u of %u row", "%u of %u rows", n_all), n_shown, n_all);
  g_autofree char *label =
      n_selected > 0 ? g_strdup_printf (
          ngettext ("Change %u Selected Row", "Change %u Selected Rows", n_selected), n_selected)
                     : g_strdup_printf (ngettext ("Change %u Row", "Change All %u Rows", n_shown),
                                        n_shown);

  gtk_label_set_text (self->count, count);
  gtk_label_set_text (self->apply_label, label);
  rw_set_accessible_name (self->apply, label);
  /* While the filter has an error, the rows that show are not those that the user means. */
  rw_set_sensitive (self->bulk_bar, rw_kind_model_get_error (self->model) == NULL);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "table.open", n_selected > 0);
  if (g_ptr_array_find (self->changeable, rw_table_grid_get_current (self->grid), &index))
    gtk_drop_down_set_selected (self->fields, index);
  preview_operation (self);
  rw_table_plot_update (self->plot);
}

static void
column_toggled_cb (GtkCheckButton *check, const RwColumn *column)
{
  RwTableView *self =
      RW_TABLE_VIEW (gtk_widget_get_ancestor (GTK_WIDGET (check), RW_TYPE_TABLE_VIEW));

  rw_table_grid_show_column (self->grid, column, gtk_check_button_get_active (check));
}

static void
list_columns (RwTableView *self)
{
  g_autoptr (GPtrArray) shown = rw_table_grid_list_columns (self->grid);

  rw_box_clear (self->column_choices);
  for (guint i = 1; i < self->table->n_columns; i++)
    {
      RwColumn *column = &self->table->columns[i];
      GtkWidget *check =
          g_object_new (GTK_TYPE_CHECK_BUTTON, "label", column->label, "tooltip-text", column->id,
                        "active", g_ptr_array_find (shown, column, NULL), NULL);

      g_signal_connect (check, "toggled", G_CALLBACK (column_toggled_cb), column);
      gtk_box_append (self->column_choices, check);
    }
}

/* (nullable): the column that users most likely came for. */
static const RwColumn *
find_main_column (const RwTable *table)
{
  const RwColumn *found = NULL;

  for (const RwColumn *column = table->columns + table->n_columns - 1; column > table->columns;
       column--)
    if (column->field != NULL && column->field->tree == RW_TREE_COST)
      return column;
    else if (column->field != NULL && column->field == table->kind->summary)
      found = column;
  return found;
}

static gboolean
is_used (const RwColumn *column, GPtrArray *rows)
{
  guint stride = rows->len / N_SAMPLED + 1;

  for (guint i = 0; i < rows->len; i += stride)
    if (!rw_column_is_absent (column, rows->pdata[i]))
      return TRUE;
  return FALSE;
}

/* The columns that are in use, with the short values before the lists. */
static GPtrArray *
choose_first_columns (const RwTable *table)
{
  const RwColumn *main_column = find_main_column (table);
  g_autoptr (GPtrArray) rows = rw_table_list_rows (table);
  GPtrArray *columns = g_ptr_array_new ();

  for (RwColumn *column = table->columns; column < table->columns + table->n_columns; column++)
    if (column->source == RW_COLUMN_NAME || column->source == RW_COLUMN_BAND
        || column == main_column)
      g_ptr_array_add (columns, column);

  for (int lists = FALSE; lists <= TRUE; lists++)
    for (RwColumn *column = table->columns; column < table->columns + table->n_columns; column++)
      if (column->source == RW_COLUMN_FIELD && column != main_column
          && columns->len < N_FIRST_COLUMNS && rw_field_is_container (column->field) == lists
          && !column->field->multiline && is_used (column, rows))
        g_ptr_array_add (columns, column);
  return columns;
}

static void
list_fields (RwTableView *self)
{
  const RwTable *table = self->table;
  g_autoptr (GtkStringList) labels = gtk_string_list_new (NULL);

  for (guint i = 0; i < table->n_columns; i++)
    if (table->columns[i].source == RW_COLUMN_FIELD)
      {
        g_ptr_array_add (self->changeable, &table->columns[i]);
        gtk_string_list_append (labels, table->columns[i].label);
      }

  g_signal_handlers_block_by_func (self->fields, field_chosen_cb, self);
  gtk_drop_down_set_model (self->fields, G_LIST_MODEL (labels));
  g_signal_handlers_unblock_by_func (self->fields, field_chosen_cb, self);
}

void
rw_table_view_set_active (RwTableView *self, gboolean active)
{
  if (self->table != NULL)
    {
      g_ptr_array_unref (self->columns[self->table->kind->index]);
      self->columns[self->table->kind->index] = rw_table_grid_list_columns (self->grid);
    }
  g_ptr_array_set_size (self->changeable, 0);
  rw_table_grid_set_columns (self->grid, NULL);
  self->table = active ? rw_kind_model_get_table (self->model) : NULL;
  if (self->table == NULL)
    return;

  GPtrArray **columns = &self->columns[self->table->kind->index];
  const RwColumn *main_column = find_main_column (self->table);

  if (*columns == NULL)
    *columns = choose_first_columns (self->table);
  gtk_editable_set_text (self->operation, "");
  rw_table_grid_set_columns (self->grid, *columns);
  list_fields (self);

  gboolean plottable = rw_table_plot_follow (self->plot, self->grid, main_column);
  if (main_column != NULL)
    rw_table_grid_set_current (self->grid, main_column);
  gtk_widget_set_sensitive (GTK_WIDGET (self->plot_toggle), plottable);
  if (!plottable)
    gtk_toggle_button_set_active (self->plot_toggle, FALSE);
}

static void
kind_changed_cb (RwTableView *self)
{
  if (self->table != NULL)
    rw_table_view_set_active (self, TRUE);
}

/* A filter is typed in order to work on all that it leaves. */
static void
query_changed_cb (RwTableView *self)
{
  if (self->table != NULL && *rw_kind_model_get_query (self->model) != '\0')
    gtk_selection_model_unselect_all (rw_kind_model_get_rows (self->model));
}

void
rw_table_view_edit (RwTableView *self, gboolean name)
{
  if (name)
    rw_table_grid_set_current (self->grid, self->table->columns);
  rw_table_grid_edit (get_sorted_grid (self));
}

static gboolean
rw_table_view_grab_focus (GtkWidget *widget)
{
  return rw_focus_into (RW_TABLE_VIEW (widget)->grid)
         || rw_focus_into (RW_TABLE_VIEW (widget)->filter);
}

static void
open_row (RwTableGrid *grid)
{
  g_autoptr (GPtrArray) rows = rw_table_grid_list_targets (grid, 1);
  const RwField *field = rw_table_grid_get_current (grid)->field;

  if (rows->len > 0)
    rw_session_show_entity (rw_table_grid_get_session (grid), g_ptr_array_index (rows, 0),
                            field != NULL ? field->id : NULL);
}

static const struct
{
  const char *name;
  void (*run) (RwTableGrid *grid);
} actions[] = {
  { "table.copy", rw_table_copy },
  { "table.paste", rw_table_paste_clipboard },
  { "table.export", rw_table_choose_export },
  { "table.import", rw_table_choose_import },
  { "table.sort", rw_table_grid_sort },
  { "table.open", open_row },
};

static void
run_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    if (g_str_equal (actions[i].name, name))
      actions[i].run (get_sorted_grid (RW_TABLE_VIEW (widget)));
}

static void
rw_table_view_dispose (GObject *object)
{
  RwTableView *self = RW_TABLE_VIEW (object);

  self->table = NULL;
  g_ptr_array_set_size (self->changeable, 0);

  G_OBJECT_CLASS (rw_table_view_parent_class)->dispose (object);
}

static void
rw_table_view_finalize (GObject *object)
{
  RwTableView *self = RW_TABLE_VIEW (object);

  for (guint i = 0; i < RW_MAX_KINDS; i++)
    g_clear_pointer (&self->columns[i], g_ptr_array_unref);
  g_ptr_array_unref (self->changeable);
  g_object_unref (self->model);

  G_OBJECT_CLASS (rw_table_view_parent_class)->finalize (object);
}

static void
rw_table_view_class_init (RwTableViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = rw_table_view_dispose;
  object_class->finalize = rw_table_view_finalize;
  widget_class->grab_focus = rw_table_view_grab_focus;
  widget_class->focus = rw_focus_in_order;
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    gtk_widget_class_install_action (widget_class, actions[i].name, NULL, run_action);

  g_type_ensure (RW_TYPE_FILTER_ENTRY);
  g_type_ensure (RW_TYPE_TABLE_GRID);
  g_type_ensure (RW_TYPE_TABLE_PLOT);
  gtk_widget_class_set_template_from_resource (widget_class, RW_UI_PATH "table/rw-table-view.ui");
  gtk_widget_class_bind_template_child (widget_class, RwTableView, filter);
  gtk_widget_class_bind_template_child (widget_class, RwTableView, count);
  gtk_widget_class_bind_template_child (widget_class, RwTableView, column_choices);
  gtk_widget_class_bind_template_child (widget_class, RwTableView, plot_toggle);
  gtk_widget_class_bind_template_child (widget_class, RwTableView, grid);
  gtk_widget_class_bind_template_child (widget_class, RwTableView, plot);
  gtk_widget_class_bind_template_child (widget_class, RwTableView, bulk_bar);
  gtk_widget_class_bind_template_child (widget_class, RwTableView, fields);
  gtk_widget_class_bind_template_child (widget_class, RwTableView, operation);
  gtk_widget_class_bind_template_child (widget_class, RwTableView, rounding);
  gtk_widget_class_bind_template_child (widget_class, RwTableView, outcome);
  gtk_widget_class_bind_template_child (widget_class, RwTableView, apply);
  gtk_widget_class_bind_template_child (widget_class, RwTableView, apply_label);
  gtk_widget_class_bind_template_callback (widget_class, rw_focus_into);
  gtk_widget_class_bind_template_callback (widget_class, list_columns);
  gtk_widget_class_bind_template_callback (widget_class, grid_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, hint_cb);
  gtk_widget_class_bind_template_callback (widget_class, preview_operation);
  gtk_widget_class_bind_template_callback (widget_class, apply_operation);
}

static void
rw_table_view_init (RwTableView *self)
{
  self->changeable = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_swapped (self->fields, "notify::selected", G_CALLBACK (field_chosen_cb), self);
}

RwTableView *
rw_table_view_new (RwKindModel *model)
{
  RwTableView *self = g_object_new (RW_TYPE_TABLE_VIEW, NULL);

  self->model = g_object_ref (model);
  rw_filter_entry_set_model (self->filter, model);
  rw_table_grid_set_model (self->grid, model);
  g_signal_connect_object (model, "kind-changed", G_CALLBACK (kind_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (model, "notify::query", G_CALLBACK (query_changed_cb), self,
                           G_CONNECT_SWAPPED);
  return self;
}
