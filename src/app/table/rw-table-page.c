/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/table/rw-table-page.h"
#include "app/table/rw-table-plot.h"
#include "app/table/rw-table-transfer.h"
#include "app/widgets/rw-widgets.h"
#include "features/table/rw-table-operation.h"
#include <glib/gi18n.h>

#define N_FIRST_COLUMNS 8
/* How many rows are looked at to choose those columns, and to preview an operation. */
#define N_SAMPLED 100
#define TYPING_PAUSE_MS 150

/* A kind's table, and the columns that the user last saw of it. */
typedef struct
{
  RwTable *table;
  GPtrArray *columns;
} Layout;

struct _RwTablePage
{
  RwPage parent_instance;

  GtkDropDown *kinds;
  GtkEditable *query;
  GtkLabel *query_problem;
  GtkLabel *count;
  GtkBox *column_choices;
  GtkToggleButton *plot_toggle;
  RwTableGrid *grid;
  RwTablePlot *plot;
  GtkWidget *bulk_bar;
  GtkDropDown *fields;
  GtkEditable *operation;
  GtkLabel *outcome;
  GtkButton *apply;

  GArray *layouts;
  Layout *layout;
  /* The columns that @fields lists. */
  GPtrArray *changeable;
  /* The selection that last decided the kind. */
  RwEntity *followed;
  guint query_source;
};

G_DEFINE_FINAL_TYPE (RwTablePage, rw_table_page, RW_TYPE_PAGE)

static void
apply_query (RwTablePage *self)
{
  g_autoptr (GError) error = NULL;

  if (self->query_source == 0)
    return;
  g_clear_handle_id (&self->query_source, g_source_remove);

  const char *text = gtk_editable_get_text (self->query);
  RwTableFilter *filter =
      *text != '\0' ? rw_table_filter_new (self->layout->table, text, &error) : NULL;

  gtk_label_set_text (self->query_problem, error != NULL ? error->message : "");
  gtk_widget_set_visible (GTK_WIDGET (self->query_problem), error != NULL);
  rw_set_css_class (self->query, "error", error != NULL);
  /* While the filter has an error, the rows that show are not those that the user means. */
  rw_set_sensitive (self->bulk_bar, error == NULL);
  if (error == NULL)
    rw_table_grid_set_filter (self->grid, filter);
}

static gboolean
typing_paused_cb (gpointer self)
{
  apply_query (self);
  return G_SOURCE_REMOVE;
}

static void
query_changed_cb (RwTablePage *self)
{
  g_clear_handle_id (&self->query_source, g_source_remove);
  self->query_source = g_timeout_add (TYPING_PAUSE_MS, typing_paused_cb, self);
}

static RwTableGrid *
get_sorted_grid (RwTablePage *self)
{
  apply_query (self);
  rw_table_grid_finish_sorting (self->grid);
  return self->grid;
}

/* (nullable) */
static const RwColumn *
get_chosen_field (RwTablePage *self)
{
  guint index = gtk_drop_down_get_selected (self->fields);

  return index < self->changeable->len ? g_ptr_array_index (self->changeable, index) : NULL;
}

/* (transfer full) (nullable): what the bulk bar would do to the first @limit of its rows. */
static RwTableChanges *
plan_operation (RwTablePage *self, guint limit)
{
  const char *text = gtk_editable_get_text (self->operation);

  if (*text == '\0' || get_chosen_field (self) == NULL)
    return NULL;

  g_autoptr (GPtrArray) rows = rw_table_grid_list_targets (self->grid, limit);
  return rw_table_operate (rows, get_chosen_field (self), text);
}

static void
preview_operation (RwTablePage *self)
{
  g_autoptr (RwTableChanges) changes = plan_operation (self, N_SAMPLED);
  gboolean bad = changes != NULL && changes->problems->len > 0;
  g_autofree char *text = NULL;

  if (bad)
    text = g_strdup (g_ptr_array_index (changes->problems, 0));
  else if (changes != NULL && changes->cells->len > 0)
    text = rw_cell_change_describe (&g_array_index (changes->cells, RwCellChange, 0));

  gtk_label_set_text (self->outcome, text != NULL ? text : "");
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->outcome), text);
  rw_set_css_class (self->outcome, "error", bad);
  gtk_widget_set_sensitive (GTK_WIDGET (self->apply), changes != NULL && !bad);
}

static void
apply_operation (RwTablePage *self)
{
  RwSession *session = rw_table_grid_get_session (get_sorted_grid (self));
  g_autoptr (RwTableChanges) changes =
      gtk_widget_get_sensitive (self->bulk_bar) ? plan_operation (self, G_MAXUINT) : NULL;

  if (changes == NULL)
    return;

  g_autofree char *label = g_strdup_printf (_ ("Change %s"), get_chosen_field (self)->label);
  if (changes->cells->len == 0 && changes->problems->len == 0)
    rw_session_show_toast (session, _ ("That changes no cell"));
  else if (rw_table_commit (session, changes, label))
    gtk_editable_set_text (self->operation, "");
}

static void
field_chosen_cb (RwTablePage *self)
{
  if (get_chosen_field (self) != NULL)
    rw_table_grid_set_current (self->grid, get_chosen_field (self));
}

static void
grid_changed_cb (RwTablePage *self)
{
  const RwTable *table = self->layout->table;
  guint n_all = rw_mod_count (table->mod, table->kind);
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
  gtk_button_set_label (self->apply, label);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "table.open", n_selected > 0);
  if (g_ptr_array_find (self->changeable, rw_table_grid_get_current (self->grid), &index))
    gtk_drop_down_set_selected (self->fields, index);
  preview_operation (self);
  rw_table_plot_update (self->plot);
}

static void
column_toggled_cb (GtkCheckButton *check, const RwColumn *column)
{
  RwTablePage *self = RW_TABLE_PAGE (gtk_widget_get_ancestor (GTK_WIDGET (check), RW_TYPE_PAGE));

  rw_table_grid_show_column (self->grid, column, gtk_check_button_get_active (check));
}

static void
list_columns (RwTablePage *self)
{
  g_autoptr (GPtrArray) shown = rw_table_grid_list_columns (self->grid);

  rw_box_clear (self->column_choices);
  for (guint i = 1; i < self->layout->table->n_columns; i++)
    {
      RwColumn *column = &self->layout->table->columns[i];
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
is_much_used (const RwTable *table, const RwColumn *column)
{
  guint n_rows = MIN (rw_mod_count (table->mod, table->kind), N_SAMPLED), n_used = 0;

  for (guint i = 0; i < n_rows; i++)
    n_used += !rw_column_is_absent (column, rw_mod_get_entity (table->mod, table->kind, i));
  return 4 * n_used >= n_rows;
}

static GPtrArray *
choose_first_columns (const RwTable *table)
{
  const RwColumn *main_column = find_main_column (table);
  GPtrArray *columns = g_ptr_array_new ();

  for (guint i = 0; i < table->n_columns; i++)
    if (table->columns[i].source != RW_COLUMN_FIELD || &table->columns[i] == main_column)
      g_ptr_array_add (columns, &table->columns[i]);
  for (guint i = 0; i < table->n_columns && columns->len < N_FIRST_COLUMNS; i++)
    if (!g_ptr_array_find (columns, &table->columns[i], NULL) && !table->columns[i].field->multiline
        && is_much_used (table, &table->columns[i]))
      g_ptr_array_add (columns, &table->columns[i]);
  return columns;
}

static void
list_fields (RwTablePage *self)
{
  const RwTable *table = self->layout->table;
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

static void
kind_chosen_cb (RwTablePage *self)
{
  if (self->layout != NULL)
    {
      g_ptr_array_unref (self->layout->columns);
      self->layout->columns = rw_table_grid_list_columns (self->grid);
      gtk_editable_set_text (self->query, "");
      apply_query (self);
    }

  self->layout = &g_array_index (self->layouts, Layout, gtk_drop_down_get_selected (self->kinds));
  if (self->layout->columns == NULL)
    self->layout->columns = choose_first_columns (self->layout->table);

  g_ptr_array_set_size (self->changeable, 0);
  gtk_editable_set_text (self->operation, "");
  rw_table_grid_set_table (self->grid, self->layout->table, self->layout->columns);
  list_fields (self);

  const RwColumn *main_column = find_main_column (self->layout->table);
  gboolean plottable = rw_table_plot_follow (self->plot, self->grid, main_column);

  if (main_column != NULL)
    rw_table_grid_set_current (self->grid, main_column);
  gtk_widget_set_sensitive (GTK_WIDGET (self->plot_toggle), plottable);
  if (!plottable)
    gtk_toggle_button_set_active (self->plot_toggle, FALSE);
}

static void
follow_selection (RwTablePage *self)
{
  RwEntity *selected = rw_session_get_selected (rw_page_get_session (RW_PAGE (self)));

  if (g_set_object (&self->followed, selected) && selected != NULL)
    gtk_drop_down_set_selected (self->kinds, rw_entity_get_kind (selected)->index);
}

static void
rw_table_page_reveal (RwPage *page, const char *detail)
{
  const RwKind *kind =
      detail != NULL ? rw_schema_find_kind (rw_mod_get_schema (rw_page_get_mod (page)), detail)
                     : NULL;

  if (kind != NULL)
    {
      gtk_drop_down_set_selected (RW_TABLE_PAGE (page)->kinds, kind->index);
      gtk_widget_grab_focus (GTK_WIDGET (RW_TABLE_PAGE (page)->query));
    }
}

static gboolean
rw_table_page_grab_focus (GtkWidget *widget)
{
  return rw_focus_into (adw_bin_get_child (ADW_BIN (RW_TABLE_PAGE (widget)->grid)));
}

static void
rw_table_page_commit (RwPage *page)
{
  rw_table_grid_commit (RW_TABLE_PAGE (page)->grid);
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
      actions[i].run (get_sorted_grid (RW_TABLE_PAGE (widget)));
}

static void
rw_table_page_constructed (GObject *object)
{
  RwTablePage *self = RW_TABLE_PAGE (object);
  RwMod *mod = rw_page_get_mod (RW_PAGE (self));
  const RwSchema *schema = rw_mod_get_schema (mod);
  g_autoptr (GtkStringList) labels = gtk_string_list_new (NULL);

  G_OBJECT_CLASS (rw_table_page_parent_class)->constructed (object);

  for (guint i = 0; i < schema->n_kinds; i++)
    {
      Layout layout = { rw_table_new (mod, &schema->kinds[i]), NULL };

      g_array_append_val (self->layouts, layout);
      gtk_string_list_append (labels, schema->kinds[i].label);
    }

  rw_table_grid_set_session (self->grid, rw_page_get_session (RW_PAGE (self)));
  gtk_drop_down_set_model (self->kinds, G_LIST_MODEL (labels));
  follow_selection (self);
  g_signal_connect_swapped (self->fields, "notify::selected", G_CALLBACK (field_chosen_cb), self);
  g_signal_connect_swapped (self->kinds, "notify::selected", G_CALLBACK (kind_chosen_cb), self);
  g_signal_connect (self, "map", G_CALLBACK (follow_selection), NULL);
  kind_chosen_cb (self);
}

static void
rw_table_page_dispose (GObject *object)
{
  RwTablePage *self = RW_TABLE_PAGE (object);

  if (self->layout != NULL)
    {
      g_signal_handlers_disconnect_by_data (self->kinds, self);
      g_signal_handlers_disconnect_by_data (self->fields, self);
      g_signal_handlers_disconnect_by_data (self->grid, self);
      self->layout = NULL;
    }
  g_clear_handle_id (&self->query_source, g_source_remove);
  g_clear_object (&self->followed);

  G_OBJECT_CLASS (rw_table_page_parent_class)->dispose (object);
}

static void
rw_table_page_finalize (GObject *object)
{
  RwTablePage *self = RW_TABLE_PAGE (object);

  g_array_unref (self->layouts);
  g_ptr_array_unref (self->changeable);

  G_OBJECT_CLASS (rw_table_page_parent_class)->finalize (object);
}

static void
rw_table_page_class_init (RwTablePageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->constructed = rw_table_page_constructed;
  object_class->dispose = rw_table_page_dispose;
  object_class->finalize = rw_table_page_finalize;
  widget_class->grab_focus = rw_table_page_grab_focus;
  RW_PAGE_CLASS (klass)->reveal = rw_table_page_reveal;
  RW_PAGE_CLASS (klass)->commit = rw_table_page_commit;

  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    gtk_widget_class_install_action (widget_class, actions[i].name, NULL, run_action);

  g_type_ensure (RW_TYPE_TABLE_GRID);
  g_type_ensure (RW_TYPE_TABLE_PLOT);
  gtk_widget_class_set_template_from_resource (widget_class, RW_UI_PATH "table/rw-table-page.ui");
  gtk_widget_class_bind_template_child (widget_class, RwTablePage, kinds);
  gtk_widget_class_bind_template_child (widget_class, RwTablePage, query);
  gtk_widget_class_bind_template_child (widget_class, RwTablePage, query_problem);
  gtk_widget_class_bind_template_child (widget_class, RwTablePage, count);
  gtk_widget_class_bind_template_child (widget_class, RwTablePage, column_choices);
  gtk_widget_class_bind_template_child (widget_class, RwTablePage, plot_toggle);
  gtk_widget_class_bind_template_child (widget_class, RwTablePage, grid);
  gtk_widget_class_bind_template_child (widget_class, RwTablePage, plot);
  gtk_widget_class_bind_template_child (widget_class, RwTablePage, bulk_bar);
  gtk_widget_class_bind_template_child (widget_class, RwTablePage, fields);
  gtk_widget_class_bind_template_child (widget_class, RwTablePage, operation);
  gtk_widget_class_bind_template_child (widget_class, RwTablePage, outcome);
  gtk_widget_class_bind_template_child (widget_class, RwTablePage, apply);
  gtk_widget_class_bind_template_callback (widget_class, query_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, apply_query);
  gtk_widget_class_bind_template_callback (widget_class, rw_table_page_grab_focus);
  gtk_widget_class_bind_template_callback (widget_class, list_columns);
  gtk_widget_class_bind_template_callback (widget_class, grid_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, preview_operation);
  gtk_widget_class_bind_template_callback (widget_class, apply_operation);
}

static void
clear_layout (gpointer data)
{
  Layout *layout = data;

  rw_table_free (layout->table);
  g_clear_pointer (&layout->columns, g_ptr_array_unref);
}

static void
rw_table_page_init (RwTablePage *self)
{
  self->changeable = g_ptr_array_new ();
  self->layouts = g_array_new (FALSE, FALSE, sizeof (Layout));
  g_array_set_clear_func (self->layouts, clear_layout);

  gtk_widget_init_template (GTK_WIDGET (self));
}
