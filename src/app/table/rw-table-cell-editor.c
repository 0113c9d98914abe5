/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/table/rw-table-cell-editor.h"
#include "app/table/rw-table-transfer.h"
#include "app/widgets/rw-widgets.h"
#include "features/table/rw-table-operation.h"
#include "model/rw-value-text.h"
#include <glib/gi18n.h>
#include <string.h>

struct _RwTableCellEditor
{
  GtkPopover parent_instance;
  GtkLabel *heading;
  GtkEditable *entry;
  GtkLabel *hint;
  RwSession *session;
  const RwColumn *column;
  GPtrArray *rows;
  /* Whether the entry holds typing that is neither committed nor given up. */
  gboolean typed;
  guint commit_source;
};

static void draft_owner_init (RwDraftOwnerInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (RwTableCellEditor, rw_table_cell_editor, GTK_TYPE_POPOVER,
                               G_IMPLEMENT_INTERFACE (RW_TYPE_DRAFT_OWNER, draft_owner_init))

/* In a cell, “-5” is a value and not a subtraction. */
static RwTableChanges *
plan (RwTableCellEditor *self, const char *text)
{
  if (self->column->numeric && *text != '\0' && strchr ("*/+", *text) != NULL)
    return rw_table_operate (self->rows, self->column, text);

  RwTableChanges *changes = rw_table_changes_new ();
  for (guint i = 0; i < self->rows->len; i++)
    rw_table_changes_set_text (changes, g_ptr_array_index (self->rows, i), self->column, 0, text);
  return changes;
}

/* An undo or a reload may have taken a row away. */
static gboolean
has_rows (RwTableCellEditor *self)
{
  for (guint i = 0; i < self->rows->len; i++)
    if (rw_entity_get_mod (g_ptr_array_index (self->rows, i)) == NULL)
      return FALSE;
  return TRUE;
}

static void
store_draft (RwDraftOwner *owner, RwUnsaved *unsaved)
{
  RwTableCellEditor *self = RW_TABLE_CELL_EDITOR (owner);
  const char *typed = gtk_editable_get_text (self->entry);

  if (!has_rows (self))
    return;

  g_autoptr (RwTableChanges) changes = plan (self, typed);
  if (changes->problems->len > 0)
    {
      rw_unsaved_add_draft (unsaved, g_ptr_array_index (self->rows, 0), self->column->field->id,
                            typed);
      return;
    }

  for (guint i = 0; i < changes->cells->len; i++)
    {
      const RwCellChange *cell = &g_array_index (changes->cells, RwCellChange, i);
      g_autofree char *text = cell->value != NULL ? rw_value_to_text (cell->value) : g_strdup ("");

      rw_unsaved_add_draft (unsaved, cell->entity, self->column->field->id, text);
    }
}

/* There is nothing to do: the popover stays open while it has a draft, and shows the error. */
static void
reveal_draft (RwDraftOwner *owner)
{
  RwTableCellEditor *self = RW_TABLE_CELL_EDITOR (owner);

  rw_session_show_toast (self->session, _ ("“%s” was not changed: %s"), self->column->label,
                         gtk_label_get_text (self->hint));
}

static void
draft_owner_init (RwDraftOwnerInterface *iface)
{
  iface->store = store_draft;
  iface->reveal = reveal_draft;
}

static void
typed_cb (RwTableCellEditor *self)
{
  self->typed = TRUE;
  rw_drafts_add (rw_session_get_drafts (self->session), RW_DRAFT_OWNER (self));
}

static void
drop_draft (RwTableCellEditor *self)
{
  self->typed = FALSE;
  rw_drafts_remove (rw_session_get_drafts (self->session), RW_DRAFT_OWNER (self));
}

static void
accept (RwTableCellEditor *self)
{
  g_autoptr (RwTableChanges) changes =
      has_rows (self) ? plan (self, gtk_editable_get_text (self->entry)) : rw_table_changes_new ();
  g_autofree char *label = g_strdup_printf (_ ("Change %s"), self->column->label);

  if (changes->problems->len > 0)
    {
      gtk_label_set_text (self->hint, g_ptr_array_index (changes->problems, 0));
      rw_set_css_class (self->hint, "error", TRUE);
      return;
    }

  drop_draft (self);
  gtk_popover_popdown (GTK_POPOVER (self));
  rw_table_commit (self->session, changes, label);
}

void
rw_table_cell_editor_commit (RwTableCellEditor *self)
{
  g_clear_handle_id (&self->commit_source, g_source_remove);
  if (self->typed)
    accept (self);
  else
    gtk_popover_popdown (GTK_POPOVER (self));

  if (self->typed && !gtk_widget_get_visible (GTK_WIDGET (self)))
    {
      reveal_draft (RW_DRAFT_OWNER (self));
      drop_draft (self);
    }
}

static gboolean
commit_cb (gpointer self)
{
  RW_TABLE_CELL_EDITOR (self)->commit_source = 0;
  rw_table_cell_editor_commit (self);
  return G_SOURCE_REMOVE;
}

/* As in a spreadsheet, a click elsewhere keeps what was typed, and only Escape gives it up. */
static void
closed_cb (RwTableCellEditor *self)
{
  if (self->typed && self->commit_source == 0)
    self->commit_source = g_idle_add_full (G_PRIORITY_HIGH, commit_cb, self, NULL);
}

static gboolean
key_pressed_cb (RwTableCellEditor *self, guint key)
{
  if (key != GDK_KEY_Escape)
    return GDK_EVENT_PROPAGATE;

  drop_draft (self);
  gtk_popover_popdown (GTK_POPOVER (self));
  return GDK_EVENT_STOP;
}

void
rw_table_cell_editor_open (RwTableCellEditor *self, RwSession *session, GtkWidget *cell,
                           const RwColumn *column, GPtrArray *rows, const char *typed)
{
  RwEntity *first = g_ptr_array_index (rows, 0);
  g_autofree char *text = rw_column_dup_text (column, first);
  g_autofree char *title = rw_entity_dup_title (first);
  g_autofree char *usual =
      rw_column_is_absent (column, first) ? rw_column_describe (column, first) : NULL;
  g_autofree char *heading =
      rows->len == 1 ? g_strdup_printf (_ ("%s: %s"), title, column->label)
                     : g_strdup_printf (ngettext ("%s in %u row", "%s in %u rows", rows->len),
                                        column->label, rows->len);
  graphene_rect_t bounds;

  g_clear_pointer (&self->rows, g_ptr_array_unref);
  self->rows = g_ptr_array_ref (rows);
  self->session = session;
  self->column = column;

  gtk_label_set_text (self->heading, heading);
  gtk_label_set_text (self->hint, column->field->help != NULL ? column->field->help : "");
  rw_set_css_class (self->hint, "error", FALSE);
  gtk_entry_set_placeholder_text (GTK_ENTRY (self->entry), usual != NULL ? usual : "");
  gtk_editable_set_text (self->entry, typed != NULL ? typed : text);
  if (typed != NULL)
    typed_cb (self);
  else
    drop_draft (self);

  if (gtk_widget_compute_bounds (cell, gtk_widget_get_parent (GTK_WIDGET (self)), &bounds))
    gtk_popover_set_pointing_to (
        GTK_POPOVER (self), &(GdkRectangle){ (int) bounds.origin.x, (int) bounds.origin.y,
                                             (int) bounds.size.width, (int) bounds.size.height });
  gtk_popover_popup (GTK_POPOVER (self));
  gtk_widget_grab_focus (GTK_WIDGET (self->entry));
  if (typed != NULL)
    gtk_editable_set_position (self->entry, -1);
}

static void
rw_table_cell_editor_finalize (GObject *object)
{
  RwTableCellEditor *self = RW_TABLE_CELL_EDITOR (object);

  g_clear_handle_id (&self->commit_source, g_source_remove);
  g_clear_pointer (&self->rows, g_ptr_array_unref);

  G_OBJECT_CLASS (rw_table_cell_editor_parent_class)->finalize (object);
}

static void
rw_table_cell_editor_class_init (RwTableCellEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rw_table_cell_editor_finalize;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RW_UI_PATH "table/rw-table-cell-editor.ui");
  gtk_widget_class_bind_template_child (widget_class, RwTableCellEditor, heading);
  gtk_widget_class_bind_template_child (widget_class, RwTableCellEditor, entry);
  gtk_widget_class_bind_template_child (widget_class, RwTableCellEditor, hint);
  gtk_widget_class_bind_template_callback (widget_class, accept);
}

static void
rw_table_cell_editor_init (RwTableCellEditor *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_swapped (self->entry, "changed", G_CALLBACK (typed_cb), self);
  g_signal_connect (self, "closed", G_CALLBACK (closed_cb), NULL);
  rw_add_key_handler (self->entry, G_CALLBACK (key_pressed_cb), self);
}
