/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/table/rw-table-cell.h"

#include "app/widgets/rw-accessibility.h"
#include "app/widgets/rw-icons.h"
#include "app/widgets/rw-widgets.h"
#include "session/rw-unsaved-changes.h"

/* The style sheet gives a cell this much padding, which its tint covers too. */
#define PADDING 6
#define TINT 0.16F

struct _RwTableCell
{
  RwLazyLabel parent_instance;

  RwSession *session;
  GtkListItem *item;
  const RwColumn *column;
  gboolean is_current;
  gboolean is_changed;
};

G_DEFINE_FINAL_TYPE (RwTableCell, rw_table_cell, RW_TYPE_LAZY_LABEL)

RwTableCell *
rw_table_cell_new (RwSession *session, GtkListItem *item, const RwColumn *column)
{
  RwTableCell *self = g_object_new (RW_TYPE_TABLE_CELL, NULL);

  self->session = session;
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
add_problems (RwTableCell *self, RwEntity *entity, RwLazyContent *content)
{
  g_autoptr (GPtrArray) findings = rw_entity_list_findings (entity);
  GString *tooltip = g_string_new (NULL);

  for (guint i = 0; i < findings->len; i++)
    {
      g_autofree char *field = rw_finding_dup_field (findings->pdata[i]);

      if (self->column->source != RW_COLUMN_NAME && g_strcmp0 (field, self->column->id) != 0)
        continue;
      content->severity =
          MAX (content->severity, (int) rw_finding_get_severity (findings->pdata[i]));
      g_string_append_printf (tooltip, "%s%s", tooltip->len > 0 ? "\n" : "",
                              rw_finding_get_message (findings->pdata[i]));
    }
  content->tooltip = g_string_free (tooltip, tooltip->len == 0);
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
rw_table_cell_fill (RwLazyLabel *label, RwLazyContent *content)
{
  RwTableCell *self = RW_TABLE_CELL (label);
  const RwColumn *column = self->column;
  RwEntity *entity = gtk_list_item_get_item (self->item);

  self->is_changed = FALSE;
  if (entity == NULL || rw_entity_get_mod (entity) == NULL)
    return;

  gboolean is_name = column->source == RW_COLUMN_NAME,
           absent = rw_column_is_absent (column, entity);
  const RwValue *value = absent ? rw_column_get_value (column, entity) : NULL;

  /* A column of zeros and noes that nobody wrote would hide the few cells that matter. */
  content->text =
      value != NULL && (value->number == 0 || value->number == -1) && value->type != RW_VALUE_TEXT
          ? g_strdup ("")
          : rw_column_describe (column, entity);
  content->icon = is_name ? rw_entity_get_icon_or_swatch (entity, column->mod) : NULL;
  content->dimmed = absent || rw_entity_get_mod (entity) != column->mod;
  content->at_end = column->numeric;
  add_problems (self, entity, content);
  self->is_changed = (is_name || column->field != NULL)
                     && rw_unsaved_changes_has (rw_session_get_unsaved_changes (self->session),
                                                entity, is_name ? NULL : column->field);

  rw_accessibility_name_row (self, content->text);
  if (self->is_current)
    name_row (self, entity, content->text);
}

/* Besides its tint, a changed cell has a bar at its edge. */
static void
rw_table_cell_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  GTK_WIDGET_CLASS (rw_table_cell_parent_class)->snapshot (widget, snapshot);
  if (!RW_TABLE_CELL (widget)->is_changed)
    return;

  GdkRGBA colour = rw_widget_get_named_colour (widget, "success_color");
  graphene_rect_t box = GRAPHENE_RECT_INIT (-PADDING, 0, 3, gtk_widget_get_height (widget));

  gtk_snapshot_append_color (snapshot, &colour, &box);
  colour.alpha *= TINT;
  box.size.width = (float) (gtk_widget_get_width (widget) + 2 * PADDING);
  gtk_snapshot_append_color (snapshot, &colour, &box);
}

void
rw_table_cell_update (RwTableCell *self, gboolean is_current)
{
  self->is_current = is_current;
  rw_set_css_class (self, "current", is_current);
  rw_lazy_label_invalidate (RW_LAZY_LABEL (self));
}

static void
rw_table_cell_class_init (RwTableCellClass *klass)
{
  RW_LAZY_LABEL_CLASS (klass)->fill = rw_table_cell_fill;
  GTK_WIDGET_CLASS (klass)->snapshot = rw_table_cell_snapshot;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "tablecell");
}

static void
rw_table_cell_init (RwTableCell *self)
{
}
