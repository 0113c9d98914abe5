/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/table/rw-table-cell.h"
#include "app/widgets/rw-accessibility.h"
#include "app/widgets/rw-widgets.h"
#include <string.h>

struct _RwTableCell
{
  AdwBin parent_instance;
  GtkListItem *item;
  const RwColumn *column;
  gboolean is_current;

  /* A column view keeps some 200 rows and shows 20, so a cell gets its text only once it shows. */
  gboolean stale;
  GtkLabel *label;
  /* Given only when asked for: setting a widget's tooltip costs a trip to the display server. */
  char *tooltip;
};

G_DEFINE_FINAL_TYPE (RwTableCell, rw_table_cell, ADW_TYPE_BIN)

RwTableCell *
rw_table_cell_new (GtkListItem *item, const RwColumn *column)
{
  RwTableCell *self = g_object_new (RW_TYPE_TABLE_CELL, NULL);

  self->item = item;
  self->column = column;
  gtk_list_item_set_child (item, GTK_WIDGET (self));
  return self;
}

const RwColumn *
rw_table_cell_get_column (RwTableCell *self)
{
  return self->column;
}

GtkListItem *
rw_table_cell_get_item (RwTableCell *self)
{
  return self->item;
}

static void
mark_problems (RwTableCell *self, RwEntity *entity, const char *text)
{
  g_autoptr (GPtrArray) findings = rw_entity_list_findings (entity);
  g_autoptr (GString) tooltip = g_string_new (NULL);
  RwSeverity worst = RW_SEVERITY_NOTE;

  for (guint i = 0; i < findings->len; i++)
    {
      RwFinding *finding = g_ptr_array_index (findings, i);
      g_autofree char *field = rw_finding_dup_field (finding);

      if (self->column->source != RW_COLUMN_NAME && g_strcmp0 (field, self->column->id) != 0)
        continue;
      worst = MAX (worst, rw_finding_get_severity (finding));
      g_string_append_printf (tooltip, "%s%s", tooltip->len > 0 ? "\n" : "",
                              rw_finding_get_message (finding));
    }

  /* A long text is probably cut short. */
  if (tooltip->len == 0 && strlen (text) > 16)
    g_string_append (tooltip, text);
  g_free (self->tooltip);
  self->tooltip = g_strdup (tooltip->str);
  rw_set_css_class (self, "has-error", worst == RW_SEVERITY_ERROR);
  rw_set_css_class (self, "has-warning", worst == RW_SEVERITY_WARNING);
}

/* The focus is on the whole row, so that has to say where in it the user is. */
static void
name_row (RwTableCell *self, RwEntity *entity, const char *text)
{
  g_autofree char *title = rw_entity_dup_title (entity);
  g_autofree char *name = g_strjoin (", ", title, self->column->label, text, NULL);

  rw_accessibility_name_row (gtk_widget_get_parent (GTK_WIDGET (self)),
                             self->column->source == RW_COLUMN_NAME ? title : name);
}

static void
show (RwTableCell *self)
{
  RwEntity *entity = gtk_list_item_get_item (self->item);

  if (entity == NULL || rw_entity_get_mod (entity) == NULL)
    return;
  if (self->label == NULL)
    {
      self->label = GTK_LABEL (rw_line_label_new (NULL, NULL));
      gtk_label_set_xalign (self->label, self->column->numeric ? 1 : 0);
      adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->label));
    }

  g_autofree char *text = rw_column_describe (self->column, entity);
  if (!g_str_equal (text, gtk_label_get_text (self->label)))
    gtk_label_set_text (self->label, text);
  rw_set_css_class (self->label, "dim-label", rw_column_is_absent (self->column, entity));
  rw_set_css_class (self, "current", self->is_current);
  rw_accessibility_name_row (self, text);
  if (self->is_current)
    name_row (self, entity, text);
  mark_problems (self, entity, text);
  self->stale = FALSE;
}

void
rw_table_cell_catch_up (RwTableCell *self)
{
  if (self->stale && gtk_widget_get_mapped (GTK_WIDGET (self)))
    show (self);
}

void
rw_table_cell_update (RwTableCell *self, gboolean is_current)
{
  self->is_current = is_current;
  self->stale = TRUE;
  rw_table_cell_catch_up (self);
}

static gboolean
rw_table_cell_query_tooltip (GtkWidget *widget, int x, int y, gboolean by_keyboard,
                             GtkTooltip *tooltip)
{
  const char *text = RW_TABLE_CELL (widget)->tooltip;

  gtk_tooltip_set_text (tooltip, text);
  return text != NULL && *text != '\0';
}

static void
rw_table_cell_finalize (GObject *object)
{
  g_free (RW_TABLE_CELL (object)->tooltip);

  G_OBJECT_CLASS (rw_table_cell_parent_class)->finalize (object);
}

static void
rw_table_cell_class_init (RwTableCellClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rw_table_cell_finalize;
  GTK_WIDGET_CLASS (klass)->query_tooltip = rw_table_cell_query_tooltip;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "tablecell");
}

static void
rw_table_cell_init (RwTableCell *self)
{
  gtk_widget_set_has_tooltip (GTK_WIDGET (self), TRUE);
}
