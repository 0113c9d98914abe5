/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/table/rw-table-cell-editor.h"

#include "app/widgets/rw-focus.h"
#include "app/widgets/rw-widgets.h"
#include "features/table/rw-table-operation.h"
#include "model/rw-value-text.h"
#include <glib/gi18n.h>
#include <string.h>

struct _RwTableCellEditor
{
  GtkEntry parent_instance;

  RwSession *session;
  const RwColumn *column;
  GPtrArray *rows;
  /* Whether it holds typing that is neither committed nor given up, and why that is no value. */
  gboolean typed;
  char *error;
  gboolean completing;
  guint complete_source;
  guint close_source;
};

static void draft_owner_init (RwDraftOwnerInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (RwTableCellEditor, rw_table_cell_editor, GTK_TYPE_ENTRY,
                               G_IMPLEMENT_INTERFACE (RW_TYPE_DRAFT_OWNER, draft_owner_init))

/* In a cell, “-5” is a value and not a subtraction. */
static RwTableChanges *
plan (RwTableCellEditor *self, const char *text)
{
  const char *signs = self->column->numeric                        ? "*/+"
                      : self->column->field->type == RW_FIELD_LIST ? "+-"
                                                                   : "";

  if (*text != '\0' && strchr (signs, *text) != NULL)
    return rw_table_operate (self->rows, self->column, text, 0);

  RwTableChanges *changes = rw_table_changes_new ();
  for (guint i = 0; i < self->rows->len; i++)
    rw_table_changes_set_text (changes, self->rows->pdata[i], self->column, 0, text);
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
  const char *typed = gtk_editable_get_text (GTK_EDITABLE (self));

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

static void
reveal_draft (RwDraftOwner *owner)
{
  RwTableCellEditor *self = RW_TABLE_CELL_EDITOR (owner);

  rw_session_show_toast (self->session, _ ("“%s” was not changed: %s"), self->column->label,
                         self->error != NULL ? self->error
                                             : gtk_editable_get_text (GTK_EDITABLE (self)));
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

/* Completion */

/* Keeps in @best the shortest text that starts with @typed. */
static void
consider (const char **best, const char *typed, const char *text)
{
  if (g_ascii_strncasecmp (text, typed, strlen (typed)) == 0
      && (*best == NULL || strlen (text) < strlen (*best)))
    *best = text;
}

/* (nullable) */
static const char *
find_completion (RwMod *mod, const RwField *field, const char *typed)
{
  const RwSchema *schema = rw_mod_get_schema (mod);
  const char *best = NULL;

  for (guint i = 0; i < field->n_choices; i++)
    consider (&best, typed, field->choices[i].label);
  for (const RwKind *kind = schema->kinds; kind < schema->kinds + schema->n_kinds; kind++)
    {
      g_autoptr (GPtrArray) entities = !field->numeric && (field->targets & kind->bit) != 0
                                           ? rw_mod_list_merged (mod, kind)
                                           : NULL;

      for (guint i = 0; entities != NULL && i < entities->len; i++)
        consider (&best, typed, rw_entity_get_name (entities->pdata[i]));
    }
  return best;
}

/* As in a spreadsheet, the rest of the name is selected, so that typing goes on over it. */
static gboolean
complete_cb (gpointer data)
{
  RwTableCellEditor *self = data;
  const RwField *field = self->column->field;
  const char *text = gtk_editable_get_text (data), *typed = text;
  int length = (int) g_utf8_strlen (text, -1);

  self->complete_source = 0;
  if (field->type == RW_FIELD_LIST)
    {
      typed = strrchr (text, ',') != NULL ? strrchr (text, ',') + 1 : text + strspn (text, "+-");
      typed += strspn (typed, " ");
      field = field->item;
    }

  const char *name =
      *typed != '\0' && !g_ascii_isdigit (*typed) && gtk_editable_get_position (data) == length
          ? find_completion (self->column->mod, field, typed)
          : NULL;
  g_autofree char *whole =
      name != NULL ? g_strdup_printf ("%.*s%s", (int) (typed - text), text, name) : NULL;

  self->completing = TRUE;
  if (whole != NULL)
    {
      gtk_editable_set_text (data, whole);
      gtk_editable_select_region (data, length, -1);
    }
  self->completing = FALSE;
  return G_SOURCE_REMOVE;
}

static void
inserted_cb (RwTableCellEditor *self)
{
  if (!self->completing && self->complete_source == 0)
    self->complete_source = g_idle_add_full (G_PRIORITY_HIGH, complete_cb, self, NULL);
}

/* Closing */

static void
finish (RwTableCellEditor *self, int columns, int rows)
{
  self->typed = FALSE;
  g_clear_pointer (&self->error, g_free);
  g_clear_handle_id (&self->complete_source, g_source_remove);
  rw_drafts_remove (rw_session_get_drafts (self->session), RW_DRAFT_OWNER (self));
  g_signal_emit_by_name (self, "hint", NULL, FALSE);
  g_signal_emit_by_name (self, "closed", columns, rows);
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}

static void
accept (RwTableCellEditor *self, int columns, int rows)
{
  g_autoptr (RwTableChanges) changes =
      self->typed && has_rows (self) ? plan (self, gtk_editable_get_text (GTK_EDITABLE (self)))
                                     : rw_table_changes_new ();
  g_autofree char *label = g_strdup_printf (_ ("Change “%s”"), self->column->label);

  if (changes->problems->len > 0)
    {
      g_free (self->error);
      self->error = g_strdup (changes->problems->pdata[0]);
      gtk_widget_add_css_class (GTK_WIDGET (self), "error");
      g_signal_emit_by_name (self, "hint", self->error, TRUE);
      return;
    }

  finish (self, columns, rows);
  if (changes->cells->len > 0 || changes->skipped != NULL)
    rw_session_change_cells (self->session, label, changes);
}

void
rw_table_cell_editor_commit (RwTableCellEditor *self)
{
  if (gtk_widget_get_visible (GTK_WIDGET (self)))
    accept (self, 0, 0);
}

void
rw_table_cell_editor_close (RwTableCellEditor *self)
{
  rw_table_cell_editor_commit (self);
  if (gtk_widget_get_visible (GTK_WIDGET (self)))
    {
      reveal_draft (RW_DRAFT_OWNER (self));
      finish (self, 0, 0);
    }
}

static gboolean
close_cb (gpointer self)
{
  RW_TABLE_CELL_EDITOR (self)->close_source = 0;
  if (!rw_holds_focus (self))
    rw_table_cell_editor_close (self);
  return G_SOURCE_REMOVE;
}

/* As in a spreadsheet, a click elsewhere keeps what was typed, and only Escape gives it up. */
static void
leave_cb (RwTableCellEditor *self)
{
  if (self->close_source == 0)
    self->close_source = g_idle_add_full (G_PRIORITY_HIGH, close_cb, self, NULL);
}

static gboolean
key_pressed_cb (RwTableCellEditor *self, guint key, guint code, GdkModifierType modifiers)
{
  int forward = (modifiers & GDK_SHIFT_MASK) != 0 ? -1 : 1;

  if (key == GDK_KEY_Escape)
    finish (self, 0, 0);
  else if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter)
    accept (self, 0, self->rows->len == 1 ? forward : 0);
  else if (key == GDK_KEY_Tab || key == GDK_KEY_ISO_Left_Tab)
    accept (self, forward, 0);
  else if (key == GDK_KEY_Up || key == GDK_KEY_Down)
    accept (self, 0, key == GDK_KEY_Down ? 1 : -1);
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

void
rw_table_cell_editor_open (RwTableCellEditor *self, RwSession *session, const RwColumn *column,
                           GPtrArray *rows, const char *typed)
{
  RwEntity *first = rows->pdata[0];
  gboolean absent = rw_column_is_absent (column, first);
  g_autofree char *text =
      absent ? rw_column_describe (column, first) : rw_column_dup_text (column, first);

  g_clear_pointer (&self->rows, g_ptr_array_unref);
  self->rows = g_ptr_array_ref (rows);
  self->session = session;
  self->column = column;

  self->completing = typed == NULL;
  gtk_entry_set_placeholder_text (GTK_ENTRY (self), absent ? text : "");
  gtk_editable_set_text (GTK_EDITABLE (self), typed != NULL ? typed : absent ? "" : text);
  self->completing = FALSE;
  if (typed != NULL)
    typed_cb (self);
  else
    {
      self->typed = FALSE;
      rw_drafts_remove (rw_session_get_drafts (session), RW_DRAFT_OWNER (self));
    }

  gtk_widget_remove_css_class (GTK_WIDGET (self), "error");
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  gtk_widget_grab_focus (GTK_WIDGET (self));
  if (typed != NULL)
    gtk_editable_set_position (GTK_EDITABLE (self), -1);
  g_signal_emit_by_name (self, "hint", column->field->help, FALSE);
}

static void
rw_table_cell_editor_finalize (GObject *object)
{
  RwTableCellEditor *self = RW_TABLE_CELL_EDITOR (object);

  g_clear_handle_id (&self->complete_source, g_source_remove);
  g_clear_handle_id (&self->close_source, g_source_remove);
  g_clear_pointer (&self->rows, g_ptr_array_unref);
  g_free (self->error);

  G_OBJECT_CLASS (rw_table_cell_editor_parent_class)->finalize (object);
}

static void
rw_table_cell_editor_class_init (RwTableCellEditorClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rw_table_cell_editor_finalize;
  g_signal_new ("hint", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_BOOLEAN);
  g_signal_new ("closed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 2, G_TYPE_INT, G_TYPE_INT);
}

static void
rw_table_cell_editor_init (RwTableCellEditor *self)
{
  GtkEventController *keys = gtk_event_controller_key_new (),
                     *focus = gtk_event_controller_focus_new ();

  g_object_set (self, "visible", FALSE, "width-chars", 1, "enable-undo", FALSE, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "cell-editor");
  rw_set_accessible_name (self, _ ("Cell value"));
  g_signal_connect (self, "changed", G_CALLBACK (typed_cb), NULL);
  g_signal_connect_swapped (gtk_editable_get_delegate (GTK_EDITABLE (self)), "insert-text",
                            G_CALLBACK (inserted_cb), self);

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (key_pressed_cb), self);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (leave_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
  gtk_widget_add_controller (GTK_WIDGET (self), focus);
}
