/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/inspector/rw-editor-type.h"
#include "app/widgets/rw-layouts.h"

typedef struct
{
  RwEditor parent_instance;

  /* A toggle button for each choice. */
  GtkWidget *box;
} RwFlagsEditor;

static gint64
get_flags (RwEditor *editor)
{
  const RwValue *value = rw_editor_get_effective (editor);

  return value != NULL ? (gint64) value->number : 0;
}

static void
update (RwEditor *editor, const RwValue *value)
{
  const RwChoice *choice = rw_editor_get_field (editor)->choices;

  for (GtkWidget *button = gtk_widget_get_first_child (((RwFlagsEditor *) editor)->box);
       button != NULL; button = gtk_widget_get_next_sibling (button), choice++)
    gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (button),
                                  (get_flags (editor) & choice->number) != 0);
}

static void
toggled_cb (GtkToggleButton *button, const RwChoice *choice)
{
  RwEditor *editor = RW_EDITOR (gtk_widget_get_ancestor (GTK_WIDGET (button), RW_TYPE_EDITOR));
  gint64 bit = choice->number;

  rw_editor_submit (editor,
                    rw_value_new_integer ((get_flags (editor) & ~bit)
                                          | (gtk_toggle_button_get_active (button) ? bit : 0)));
}

static GtkWidget *
build (RwFlagsEditor *self, const RwField *field)
{
  self->box = rw_wrap_box_new ();
  for (guint i = 0; i < field->n_choices; i++)
    {
      GtkWidget *button = gtk_toggle_button_new_with_label (field->choices[i].label);

      gtk_widget_add_css_class (button, "flag");
      g_signal_connect (button, "toggled", G_CALLBACK (toggled_cb), (gpointer) &field->choices[i]);
      gtk_box_append (GTK_BOX (self->box), button);
    }
  return self->box;
}

RW_DEFINE_EDITOR (RwFlagsEditor, rw_flags_editor, editor_class->wide = TRUE)
