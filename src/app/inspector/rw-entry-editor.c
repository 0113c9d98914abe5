/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A line of text or a number. It is no spin button, because it has to show what did not parse. */

#include "app/dialogs/rw-file-dialogs.h"
#include "app/inspector/rw-editor-type.h"
#include "app/inspector/rw-picker.h"
#include "model/rw-value-text.h"

typedef struct
{
  RwEditor parent_instance;

  GtkEditable *entry;
  GtkWidget *meaning;
} RwEntryEditor;

static void
update (RwEditor *editor, const RwValue *value)
{
  RwEntryEditor *self = (RwEntryEditor *) editor;
  const RwField *field = rw_editor_get_field (editor);
  const RwValue *effective = rw_editor_get_effective (editor);
  const RwChoice *choice =
      effective != NULL && field->numeric ? rw_field_find_choice (field, effective->text) : NULL;
  const char *text = value != NULL ? value->text : "";

  if (!g_str_equal (text, gtk_editable_get_text (self->entry)))
    gtk_editable_set_text (self->entry, text);
  gtk_label_set_text (GTK_LABEL (self->meaning), choice != NULL ? choice->label : "");
  gtk_widget_set_visible (self->meaning, choice != NULL);
}

static void
commit (RwEditor *editor)
{
  const RwField *field = rw_editor_get_field (editor);
  const RwValue *value = rw_editor_get_value (editor);
  g_autofree char *text = g_strdup (gtk_editable_get_text (((RwEntryEditor *) editor)->entry));

  if (g_str_equal (text, value != NULL ? value->text : ""))
    return;

  g_strstrip (text);
  if (field->type == RW_FIELD_REAL)
    g_strdelimit (text, ",", '.');
  if (*text == '\0' && field->optional)
    rw_editor_submit (editor, NULL);
  else
    rw_editor_submit_text (editor, text);
}

static void
step (RwEditor *editor, int by)
{
  const RwField *field = rw_editor_get_field (editor);

  commit (editor);

  const RwValue *value = rw_editor_get_effective (editor);
  double number = CLAMP ((value != NULL ? value->number : 0) + by, field->min, field->max);

  rw_editor_submit (editor, field->type == RW_FIELD_REAL
                                ? rw_value_new_real (rw_calculation_round (number))
                                : rw_value_new_integer ((gint64) number));
}

static void
picked (gpointer editor, const char *text)
{
  rw_editor_submit_text (editor, text);
}

static void
choices_cb (GtkWidget *button, RwEditor *editor)
{
  rw_picker_open (button, rw_editor_get_session (editor), rw_editor_get_field (editor), NULL, NULL,
                  picked, editor);
}

typedef struct
{
  RwEditor *editor;
  const char *source;
} Import;

static gboolean
import_picture (RwEdit *edit, gpointer data, GError **error)
{
  const Import *import = data;
  const RwGame *game = rw_mod_get_game (rw_edit_get_mod (edit));

  return game->art.import_picture (edit, rw_editor_get_entity (import->editor),
                                   rw_editor_get_path (import->editor), import->source, error);
}

static void
picture_chosen (gpointer editor, const char *path)
{
  Import import = { .editor = editor, .source = path };

  rw_session_edit (rw_editor_get_session (editor), _ ("Import Picture"), import_picture, &import);
}

static void
import_cb (GtkWidget *button, RwEditor *editor)
{
  rw_choose_path (editor, RW_CHOOSE_FILE, _ ("Import Picture"), NULL, picture_chosen);
}

static void
add_button (RwEditor *editor, GtkWidget *box, const char *icon_name, const char *tooltip,
            GCallback clicked)
{
  GtkWidget *button = rw_icon_button_new (icon_name, tooltip);

  gtk_widget_remove_css_class (button, "flat");
  g_signal_connect (button, "clicked", clicked, editor);
  gtk_box_append (GTK_BOX (box), button);
}

static GtkWidget *
build (RwEntryEditor *self, const RwField *field)
{
  RwEditor *editor = RW_EDITOR (self);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 3),
            *line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  int width = field->numeric          ? 5
              : field->max_length > 0 ? (int) CLAMP (field->max_length, 3, 20)
                                      : 20;
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "width-chars", MIN (width, 12),
                                   "max-width-chars", width, "hexpand", TRUE, "xalign",
                                   field->numeric ? 1.0 : 0.0, "enable-undo", FALSE, NULL);

  self->entry = GTK_EDITABLE (entry);
  if (field->optional && field->default_value != NULL)
    gtk_entry_set_placeholder_text (GTK_ENTRY (entry), field->default_value->text);
  rw_editor_commit_on_leaving (editor, entry);
  gtk_widget_add_css_class (line, "linked");
  gtk_box_append (GTK_BOX (line), entry);

  if (field->numeric)
    rw_editor_add_steppers (editor, line, entry, step);
  if (field->n_choices > 0)
    add_button (editor, line, "pan-down-symbolic", _ ("Choose"), G_CALLBACK (choices_cb));
  if (field->type == RW_FIELD_PICTURE
      && rw_mod_get_game (rw_session_get_mod (rw_editor_get_session (editor)))->art.import_picture
             != NULL)
    add_button (editor, line, "document-open-symbolic", _ ("Import Picture"),
                G_CALLBACK (import_cb));

  self->meaning =
      g_object_new (GTK_TYPE_LABEL, "xalign", 1.0, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  gtk_widget_add_css_class (self->meaning, "help");
  gtk_box_append (GTK_BOX (box), line);
  gtk_box_append (GTK_BOX (box), self->meaning);
  return box;
}

RW_DEFINE_EDITOR (RwEntryEditor, rw_entry_editor, editor_class->commit = commit)
