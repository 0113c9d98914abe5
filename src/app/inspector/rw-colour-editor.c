/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/dialogs/rw-file-dialogs.h"
#include "app/inspector/rw-editor-type.h"
#include "app/widgets/rw-widgets.h"
#include "model/rw-value-text.h"

typedef struct
{
  RwEditor parent_instance;

  GtkColorChooser *button;
  GtkEditable *entry;
} RwColourEditor;

static char *
dup_text (const RwValue *value)
{
  return value != NULL ? rw_value_describe (value) : g_strdup ("");
}

static void
update (RwEditor *editor, const RwValue *value)
{
  RwColourEditor *self = (RwColourEditor *) editor;
  const RwValue *effective = rw_editor_get_effective (editor);
  g_autofree char *text = dup_text (value);
  float channels[3] = { 0 };
  gboolean whole = effective != NULL && effective->n_children == 3;

  for (guint i = 0; whole && i < 3; i++)
    channels[i] = (float) CLAMP (effective->children[i]->number / 255, 0, 1);
  gtk_color_chooser_set_rgba (self->button,
                              &(GdkRGBA){ channels[0], channels[1], channels[2], whole ? 1 : 0 });
  gtk_editable_set_text (self->entry, text);
}

static void
commit (RwEditor *editor)
{
  const char *typed = gtk_editable_get_text (((RwColourEditor *) editor)->entry);
  g_autofree char *shown = dup_text (rw_editor_get_value (editor));

  if (g_str_equal (typed, shown))
    return;
  if (*typed == '\0' && rw_editor_get_field (editor)->optional)
    rw_editor_submit (editor, NULL);
  else
    rw_editor_submit_text (editor, typed);
}

static void
chosen_cb (RwColourEditor *self)
{
  GdkRGBA rgba;

  gtk_color_chooser_get_rgba (self->button, &rgba);

  g_autofree char *text =
      g_strdup_printf ("%.0f,%.0f,%.0f", rgba.red * 255, rgba.green * 255, rgba.blue * 255);
  rw_editor_submit_text (RW_EDITOR (self), text);
}

static GtkWidget *
build (RwColourEditor *self, const RwField *field)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  GtkWidget *entry =
      g_object_new (GTK_TYPE_ENTRY, "width-chars", 8, "max-width-chars", 11, "hexpand", TRUE,
                    "placeholder-text", _ ("R, G, B"), "enable-undo", FALSE, NULL);
  GtkWidget *button =
      g_object_new (GTK_TYPE_COLOR_BUTTON, "title", field->label, "show-editor", TRUE, "use-alpha",
                    FALSE, "sensitive", rw_gtk_has_settings (), NULL);

  self->entry = GTK_EDITABLE (entry);
  self->button = GTK_COLOR_CHOOSER (button);
  rw_editor_commit_on_leaving (RW_EDITOR (self), entry);
  rw_set_accessible_name (gtk_widget_get_first_child (button), _ ("Choose a Colour"));
  g_signal_connect_swapped (button, "color-set", G_CALLBACK (chosen_cb), self);

  gtk_widget_add_css_class (box, "linked");
  gtk_box_append (GTK_BOX (box), button);
  gtk_box_append (GTK_BOX (box), entry);
  return box;
}

RW_DEFINE_EDITOR (RwColourEditor, rw_colour_editor, editor_class->commit = commit)
