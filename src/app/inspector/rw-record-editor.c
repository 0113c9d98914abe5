/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A record inside a field. Most have many members and use few, so the others wait behind a button.
 */

#include "app/inspector/rw-editor-type.h"
#include "app/inspector/rw-picker.h"

typedef struct
{
  RwEditor parent_instance;

  /* A slot for each member, which is empty until the member first shows. */
  GtkWidget *slots;
  GtkWidget *add;
} RwRecordEditor;

static RwEditor *
get_editor (GtkWidget *slot)
{
  return RW_EDITOR (gtk_widget_get_last_child (slot));
}

static void
fill_slot (RwRecordEditor *self, GtkWidget *slot, const RwField *member)
{
  RwEditor *editor = rw_editor_new (rw_editor_get_session (RW_EDITOR (self)), member);
  GtkWidget *label = rw_label_new (member->label, NULL);
  gboolean wide = rw_editor_is_wide (editor);

  gtk_orientable_set_orientation (GTK_ORIENTABLE (slot),
                                  wide ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL);
  gtk_widget_set_tooltip_text (label, member->help);
  gtk_widget_set_hexpand (label, TRUE);
  gtk_widget_set_hexpand (GTK_WIDGET (editor), wide);
  gtk_box_append (GTK_BOX (slot), label);
  gtk_box_append (GTK_BOX (slot), GTK_WIDGET (editor));
}

/* Shows the members that are present or required, the one being typed, and @wanted (nullable). */
static void
show_members (RwRecordEditor *self, const char *wanted)
{
  RwEditor *editor = RW_EDITOR (self);
  const RwField *field = rw_editor_get_field (editor);
  const RwValue *value = rw_editor_get_value (editor);
  GtkWidget *slot = gtk_widget_get_first_child (self->slots);
  guint n_shown = 0;

  for (guint i = 0; i < field->n_fields; i++, slot = gtk_widget_get_next_sibling (slot))
    {
      const RwField *member = field->fields[i];
      gboolean is_wanted = g_strcmp0 (member->id, wanted) == 0;
      gboolean shown = is_wanted || !member->optional || rw_value_get (value, member->id) != NULL
                       || gtk_widget_get_focus_child (self->slots) == slot
                       || (i == 0 && value != NULL && value->n_children == 0);

      if (shown && get_editor (slot) == NULL)
        fill_slot (self, slot, member);
      if (shown)
        rw_editor_bind_child (editor, get_editor (slot), member->id,
                              rw_value_get (value, member->id));
      gtk_widget_set_visible (slot, shown);
      n_shown += shown;
      if (is_wanted)
        {
          gtk_widget_set_visible (self->slots, TRUE);
          gtk_widget_grab_focus (GTK_WIDGET (get_editor (slot)));
        }
    }
  gtk_widget_set_visible (self->slots, n_shown > 0);
  gtk_widget_set_visible (self->add, n_shown < field->n_fields);
}

static void
update (RwEditor *editor, const RwValue *value)
{
  show_members ((RwRecordEditor *) editor, NULL);
}

static void
member_picked (gpointer self, const char *id)
{
  show_members (self, id);
}

static void
add_cb (RwRecordEditor *self)
{
  RwEditor *editor = RW_EDITOR (self);

  rw_picker_open (self->add, rw_editor_get_session (editor), rw_editor_get_field (editor),
                  rw_editor_get_value (editor), NULL, member_picked, self);
}

static GtkWidget *
build (RwRecordEditor *self, const RwField *field)
{
  g_autofree char *name = g_strdup_printf (_ ("Set more of %s"), field->label);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);

  self->slots = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);
  for (guint i = 0; i < field->n_fields; i++)
    gtk_box_append (GTK_BOX (self->slots), gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6));

  self->add = g_object_new (GTK_TYPE_BUTTON, "child", gtk_label_new (_ ("Set…")), "halign",
                            GTK_ALIGN_START, NULL);
  gtk_widget_add_css_class (self->add, "chip-add");
  rw_set_accessible_name (self->add, name);
  g_signal_connect_swapped (self->add, "clicked", G_CALLBACK (add_cb), self);
  gtk_box_append (GTK_BOX (box), self->slots);
  gtk_box_append (GTK_BOX (box), self->add);
  return box;
}

RW_DEFINE_EDITOR (RwRecordEditor, rw_record_editor, editor_class->wide = TRUE)
