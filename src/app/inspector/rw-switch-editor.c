/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/inspector/rw-editor-type.h"
#include "app/widgets/rw-widgets.h"

typedef struct
{
  RwEditor parent_instance;

  GtkSwitch *toggle;
} RwSwitchEditor;

static void
update (RwEditor *editor, const RwValue *value)
{
  value = rw_editor_get_effective (editor);
  gtk_switch_set_active (((RwSwitchEditor *) editor)->toggle, value != NULL && value->number != 0);
}

static void
toggled_cb (RwSwitchEditor *self)
{
  gboolean active = gtk_switch_get_active (self->toggle);

  rw_editor_submit (RW_EDITOR (self), rw_editor_get_field (RW_EDITOR (self))->numeric
                                          ? rw_value_new_integer (active)
                                          : rw_value_new_boolean (active));
}

static GtkWidget *
build (RwSwitchEditor *self, const RwField *field)
{
  self->toggle =
      g_object_new (GTK_TYPE_SWITCH, "halign", GTK_ALIGN_START, "valign", GTK_ALIGN_CENTER, NULL);
  rw_set_accessible_name (self->toggle, field->label);
  g_signal_connect_swapped (self->toggle, "notify::active", G_CALLBACK (toggled_cb), self);
  return GTK_WIDGET (self->toggle);
}

RW_DEFINE_EDITOR (RwSwitchEditor, rw_switch_editor, editor_class->wide = FALSE)
