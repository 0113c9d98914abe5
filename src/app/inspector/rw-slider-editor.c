/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/inspector/rw-editor-type.h"
#include "app/widgets/rw-widgets.h"

typedef struct
{
  RwEditor parent_instance;

  GtkRange *scale;
} RwSliderEditor;

static void
update (RwEditor *editor, const RwValue *value)
{
  value = rw_editor_get_effective (editor);
  gtk_range_set_value (((RwSliderEditor *) editor)->scale, value != NULL ? value->number : 0);
}

static void
slid_cb (RwSliderEditor *self)
{
  double number = rw_calculation_round (gtk_range_get_value (self->scale));

  rw_editor_submit (RW_EDITOR (self), rw_editor_get_field (RW_EDITOR (self))->type == RW_FIELD_REAL
                                          ? rw_value_new_real (number)
                                          : rw_value_new_integer ((gint64) number));
}

static GtkWidget *
build (RwSliderEditor *self, const RwField *field)
{
  GtkWidget *scale = gtk_scale_new_with_range (GTK_ORIENTATION_HORIZONTAL, field->min, field->max,
                                               field->type == RW_FIELD_REAL ? 0.01 : 1);

  self->scale = GTK_RANGE (scale);
  g_object_set (scale, "draw-value", TRUE, "value-pos", GTK_POS_RIGHT, "width-request", 170, NULL);
  rw_set_accessible_name (scale, field->label);
  g_signal_connect_swapped (scale, "value-changed", G_CALLBACK (slid_cb), self);
  return scale;
}

RW_DEFINE_EDITOR (RwSliderEditor, rw_slider_editor, editor_class->wide = FALSE)
