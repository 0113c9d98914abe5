/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A record inside a field. Most have many members and use few, so only those show. */

#include "app/inspector/rw-editor-type.h"
#include "app/inspector/rw-form-cell.h"
#include "app/inspector/rw-picker.h"
#include "app/widgets/rw-focus.h"
#include "app/widgets/rw-layouts.h"

typedef struct
{
  RwEditor parent_instance;

  GtkWidget *box;
  /* For each member, its #RwFormCell once it has shown. */
  GPtrArray *cells;
} RwRecordEditor;

static void
clear_cb (RwFormCell *cell)
{
  rw_editor_submit (rw_form_cell_get_control (cell), NULL);
}

static RwFormCell *
ensure_cell (RwRecordEditor *self, const RwField *member)
{
  GtkWidget *previous = NULL;

  if (self->cells->pdata[member->index] != NULL)
    return self->cells->pdata[member->index];

  RwEditor *editor = rw_editor_new (rw_editor_get_session (RW_EDITOR (self)), member);
  RwFormCell *cell = rw_form_cell_new (GTK_WIDGET (editor), RW_CELL_INLINE, member->help);
  g_autofree char *label = rw_field_dup_caption (member);

  for (guint i = 0; i < member->index; i++)
    previous = self->cells->pdata[i] != NULL ? self->cells->pdata[i] : previous;
  rw_form_cell_set_caption (cell, label, NULL, TRUE);
  rw_form_cell_set_clearable (cell, member->optional);
  g_signal_connect (cell, "clear", G_CALLBACK (clear_cb), NULL);
  gtk_widget_insert_after (GTK_WIDGET (cell), self->box, previous);
  return self->cells->pdata[member->index] = cell;
}

/* Shows the members that are present or required, the one being typed, and @wanted (nullable). */
static void
show_members (RwRecordEditor *self, const char *wanted)
{
  RwEditor *editor = RW_EDITOR (self);
  const RwField *field = rw_editor_get_field (editor);
  const RwValue *value = rw_editor_get_value (editor);

  for (guint i = 0; i < field->n_fields; i++)
    {
      const RwField *member = field->fields[i];
      RwFormCell *cell = self->cells->pdata[i];
      gboolean is_wanted = g_strcmp0 (member->id, wanted) == 0;
      gboolean shown = is_wanted || !member->optional || rw_value_get (value, member->id) != NULL
                       || (cell != NULL && rw_holds_focus (cell))
                       || (i == 0 && value != NULL && value->n_children == 0);

      if (shown)
        {
          cell = ensure_cell (self, member);
          rw_editor_bind_child (editor, rw_form_cell_get_control (cell), member->id,
                                rw_value_get (value, member->id));
        }
      if (cell != NULL)
        gtk_widget_set_visible (GTK_WIDGET (cell), shown);
      if (is_wanted)
        gtk_widget_grab_focus (GTK_WIDGET (cell));
    }
}

static void
update (RwEditor *editor, const RwValue *value)
{
  show_members ((RwRecordEditor *) editor, NULL);
}

static void
member_picked (gpointer self, const char *const *ids, RwEntity *entity)
{
  show_members (self, ids[0]);
}

static void
add (RwEditor *editor, GtkWidget *button)
{
  rw_picker_open (button, rw_editor_get_session (editor),
                  &(RwPickerOptions){ .field = rw_editor_get_field (editor),
                                      .taken = rw_editor_get_value (editor) },
                  member_picked, editor);
}

static GtkWidget *
build (RwRecordEditor *self, const RwField *field)
{
  self->box = rw_wrap_box_new ();
  self->cells = g_ptr_array_new ();
  g_ptr_array_set_size (self->cells, (int) field->n_fields);
  g_signal_connect_swapped (self->box, "destroy", G_CALLBACK (g_ptr_array_unref), self->cells);

  for (guint i = 0; i < field->n_fields; i++)
    if (!field->fields[i]->numeric)
      rw_editor_set_wide (RW_EDITOR (self), TRUE);
  return self->box;
}

RW_DEFINE_EDITOR (RwRecordEditor, rw_record_editor, editor_class->add = add)
