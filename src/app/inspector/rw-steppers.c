/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The − and + beside a number, and the arrow keys that do the same. */

#include "app/inspector/rw-editor-type.h"

typedef struct
{
  RwEditor *editor;
  RwStepFunc step;
} Steppers;

static void
steppers_free (gpointer self, GClosure *closure)
{
  g_free (self);
}

static void
less_cb (Steppers *self)
{
  self->step (self->editor, -1);
}

static void
more_cb (Steppers *self)
{
  self->step (self->editor, 1);
}

static gboolean
key_pressed_cb (Steppers *self, guint key, guint code, GdkModifierType modifiers)
{
  if ((key != GDK_KEY_Up && key != GDK_KEY_Down)
      || (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK)) != 0)
    return GDK_EVENT_PROPAGATE;

  self->step (self->editor, key == GDK_KEY_Up ? 1 : -1);
  return GDK_EVENT_STOP;
}

static void
add_stepper (Steppers *self, GtkWidget *box, const char *icon_name, const char *tooltip,
             GCallback clicked)
{
  GtkWidget *button = rw_icon_button_new (icon_name, tooltip);

  gtk_widget_remove_css_class (button, "flat");
  gtk_widget_add_css_class (button, "stepper");
  gtk_widget_set_focusable (button, FALSE);
  g_signal_connect_swapped (button, "clicked", clicked, self);
  gtk_box_append (GTK_BOX (box), button);
}

void
rw_editor_add_steppers (RwEditor *editor, GtkWidget *box, GtkWidget *entry, RwStepFunc step)
{
  const char *label = rw_editor_get_field (editor)->label;
  g_autofree char *less = g_strdup_printf (_ ("Lower %s"), label);
  g_autofree char *more = g_strdup_printf (_ ("Raise %s"), label);
  GtkEventController *keys = gtk_event_controller_key_new ();
  Steppers *self = g_new (Steppers, 1);

  *self = (Steppers){ .editor = editor, .step = step };
  add_stepper (self, box, "list-remove-symbolic", less, G_CALLBACK (less_cb));
  add_stepper (self, box, "list-add-symbolic", more, G_CALLBACK (more_cb));

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_data (keys, "key-pressed", G_CALLBACK (key_pressed_cb), self, steppers_free,
                         G_CONNECT_SWAPPED);
  gtk_widget_add_controller (entry, keys);
}
