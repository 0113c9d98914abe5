/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Values under names, such as how many of each specialist. */

#include "app/inspector/rw-editor-type.h"
#include "app/inspector/rw-form-cell.h"
#include "app/inspector/rw-picker.h"
#include "app/widgets/rw-focus.h"
#include "app/widgets/rw-layouts.h"
#include "app/widgets/rw-row-pool.h"

/* A larger one is edited as text. */
#define MAX_ENTRIES 200

typedef struct
{
  RwEditor parent_instance;

  GtkWidget *box;
  RwRowPool *cells;
} RwPairsEditor;

static void
clear_cb (RwFormCell *cell, RwPairsEditor *self)
{
  guint index;

  if (!rw_row_pool_find (self->cells, cell, &index))
    return;

  RwValue *value = rw_editor_dup_container (RW_EDITOR (self));
  rw_value_remove (value, index);
  rw_editor_submit (RW_EDITOR (self), value);
}

static GtkWidget *
create_cell (gpointer data, guint index)
{
  RwEditor *item = rw_editor_new (rw_editor_get_session (data), rw_editor_get_field (data)->item);
  RwFormCell *cell = rw_form_cell_new (GTK_WIDGET (item), RW_CELL_INLINE, NULL);

  g_signal_connect (cell, "clear", G_CALLBACK (clear_cb), data);
  gtk_box_append (GTK_BOX (((RwPairsEditor *) data)->box), GTK_WIDGET (cell));
  return GTK_WIDGET (cell);
}

static void
update (RwEditor *editor, const RwValue *value)
{
  RwPairsEditor *self = (RwPairsEditor *) editor;
  guint count = value != NULL ? MIN (value->n_children, MAX_ENTRIES) : 0;

  /* A hidden cell must not keep a draft. */
  for (guint i = count; i < rw_row_pool_get_length (self->cells); i++)
    rw_editor_bind (rw_form_cell_get_control (rw_row_pool_get (self->cells, i)), NULL, NULL, NULL);
  if (rw_row_pool_set_length (self->cells, count))
    rw_focus_into (gtk_widget_get_parent (GTK_WIDGET (self)));

  for (guint i = 0; i < count; i++)
    {
      RwFormCell *cell = rw_row_pool_get (self->cells, i);
      const RwValue *entry = value->children[i];
      const char *key = entry->key != NULL ? entry->key : "";

      rw_form_cell_set_caption (cell, key, NULL, TRUE);
      rw_form_cell_set_clearable (cell, TRUE);
      rw_editor_bind_child (editor, rw_form_cell_get_control (cell), key, entry);
    }
}

static void
key_picked (gpointer data, const char *const *keys, RwEntity *entity)
{
  RwPairsEditor *self = data;
  const RwField *item = rw_editor_get_field (data)->item;
  RwValue *value = rw_editor_dup_container (data);

  /* Some games drop an entry that is 0. */
  if (rw_value_get (value, keys[0]) == NULL)
    rw_value_set_entry (value, keys[0],
                        item->numeric && item->default_value == NULL ? rw_value_new_integer (1)
                                                                     : rw_value_new_default (item));

  guint index = rw_value_get_index (rw_value_get (value, keys[0]));
  rw_editor_submit (data, value);
  if (index < rw_row_pool_get_length (self->cells))
    gtk_widget_grab_focus (rw_row_pool_get (self->cells, index));
}

static void
add (RwEditor *editor, GtkWidget *button)
{
  rw_picker_open (button, rw_editor_get_session (editor),
                  &(RwPickerOptions){ .field = rw_editor_get_field (editor)->key,
                                      .taken = rw_editor_get_value (editor),
                                      .flags = RW_PICK_ANY_TEXT | RW_PICK_NEW },
                  key_picked, editor);
}

static GtkWidget *
build (RwPairsEditor *self, const RwField *field)
{
  self->box = rw_wrap_box_new ();
  self->cells = rw_row_pool_new (self, create_cell);
  rw_editor_set_wide (RW_EDITOR (self), !field->item->numeric);
  return self->box;
}

RW_DEFINE_EDITOR (RwPairsEditor, rw_pairs_editor, editor_class->add = add)
