/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/dialogs/rw-example-dialog.h"

#include "app/dialogs/rw-dialog.h"
#include "app/dialogs/rw-file-dialogs.h"
#include "app/widgets/rw-lists.h"
#include "app/widgets/rw-widgets.h"
#include <glib/gi18n.h>
#include <math.h>

G_DECLARE_FINAL_TYPE (RwExampleDialog, rw_example_dialog, RW, EXAMPLE_DIALOG, RwDialog)

struct _RwExampleDialog
{
  RwDialog parent_instance;

  /* It has a row for each parameter. */
  GtkListBox *list;

  RwWindow *window;
  const RwGame *game;
  const RwExample *example;
};

G_DEFINE_FINAL_TYPE (RwExampleDialog, rw_example_dialog, RW_TYPE_DIALOG)

static char *
dup_answer (const RwExampleParameter *parameter, gpointer row)
{
  GdkRGBA colour;

  if (ADW_IS_ENTRY_ROW (row))
    return g_strconcat (parameter->id, "=", gtk_editable_get_text (row), NULL);

  gtk_color_chooser_get_rgba (GTK_COLOR_CHOOSER (adw_action_row_get_activatable_widget (row)),
                              &colour);
  return g_strdup_printf ("%s=#%02lx%02lx%02lx", parameter->id, lroundf (colour.red * 255),
                          lroundf (colour.green * 255), lroundf (colour.blue * 255));
}

static void
rw_example_dialog_response (AdwMessageDialog *dialog, const char *response)
{
  RwExampleDialog *self = RW_EXAMPLE_DIALOG (dialog);
  g_autoptr (GPtrArray) answers = g_ptr_array_new_null_terminated (1, g_free, TRUE);

  if (!g_str_equal (response, "accept"))
    return;

  for (int i = 0; self->example->parameters[i].id != NULL; i++)
    g_ptr_array_add (answers, dup_answer (&self->example->parameters[i],
                                          gtk_list_box_get_row_at_index (self->list, i)));
  rw_window_open_example (self->window, self->game, self->example->id,
                          (const char *const *) answers->pdata);
}

static void
rw_example_dialog_class_init (RwExampleDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ADW_MESSAGE_DIALOG_CLASS (klass)->response = rw_example_dialog_response;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RW_UI_PATH "dialogs/rw-example-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, RwExampleDialog, list);
}

static void
rw_example_dialog_init (RwExampleDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static GtkWidget *
create_row (const RwExampleParameter *parameter)
{
  GdkRGBA colour;

  if (!parameter->is_colour || !rw_gtk_has_settings ()
      || !gdk_rgba_parse (&colour, parameter->value))
    return g_object_new (ADW_TYPE_ENTRY_ROW, "title", _ (parameter->label), "text",
                         parameter->value, "activates-default", TRUE, NULL);

  GtkWidget *row = rw_action_row_new (_ (parameter->label), NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_COLOR_BUTTON, "rgba", &colour, "title",
                                    _ (parameter->label), "valign", GTK_ALIGN_CENTER, NULL);

  adw_action_row_add_suffix (ADW_ACTION_ROW (row), button);
  adw_action_row_set_activatable_widget (ADW_ACTION_ROW (row), button);
  return row;
}

void
rw_example_dialog_open (RwWindow *window, const RwGame *game, const RwExample *example)
{
  RwExampleDialog *self =
      g_object_new (rw_example_dialog_get_type (), "heading", _ (example->name), NULL);

  self->window = window;
  self->game = game;
  self->example = example;
  for (const RwExampleParameter *parameter = example->parameters; parameter->id != NULL;
       parameter++)
    gtk_list_box_append (self->list, create_row (parameter));

  rw_present_dialog (self, window);
  gtk_widget_grab_focus (GTK_WIDGET (gtk_list_box_get_row_at_index (self->list, 0)));
}
