/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A line of text or a number. It is no spin button, because it has to show what did not parse. */

#include "app/dialogs/rw-file-dialogs.h"
#include "app/inspector/rw-editor-type.h"
#include "app/inspector/rw-picker.h"
#include "app/widgets/rw-widgets.h"
#include "model/rw-game.h"
#include "util/rw-words.h"
#include <glib/gi18n.h>
#include <string.h>

#define TEXT_CHARS 18
#define NUMBER_CHARS 4
#define FRACTION_STEP 0.1
/* Page Up and Page Down take this many steps. */
#define PAGE 10

typedef struct
{
  RwEditor parent_instance;

  GtkEditable *entry;
} RwEntryEditor;

static gboolean
is_number (const RwField *field)
{
  return field->numeric || (field->custom != NULL && field->custom->get_number != NULL);
}

/* What the game works out shows as a placeholder, whatever number stands for it in the file. */
static const char *
get_text (RwEditor *editor)
{
  const RwValue *value = rw_editor_get_value (editor);

  return value != NULL && !rw_editor_is_derived (editor) ? value->text : "";
}

static const char *
get_placeholder (RwEditor *editor)
{
  const RwField *field = rw_editor_get_field (editor);
  const RwValue *value = rw_editor_get_effective (editor);

  if (rw_editor_is_mixed (editor))
    return _ ("Mixed");
  if (value == NULL || value == rw_editor_get_value (editor))
    return "";

  /* Games use −1 to mean “none given”. */
  const RwChoice *choice = rw_field_find_choice (field, value->text);
  return choice != NULL && !rw_editor_is_derived (editor)    ? choice->label
         : field->numeric && g_str_equal (value->text, "-1") ? _ ("None")
                                                             : value->text;
}

static void
update (RwEditor *editor, const RwValue *value)
{
  GtkEntry *entry = GTK_ENTRY (((RwEntryEditor *) editor)->entry);

  if (!g_str_equal (get_text (editor), gtk_editable_get_text (GTK_EDITABLE (entry))))
    gtk_editable_set_text (GTK_EDITABLE (entry), get_text (editor));
  if (g_strcmp0 (get_placeholder (editor), gtk_entry_get_placeholder_text (entry)) != 0)
    gtk_entry_set_placeholder_text (entry, get_placeholder (editor));
  /* Where every field shows, the numbers that matter stand out among the zeros. */
  rw_set_css_class (entry, "zero",
                    is_number (rw_editor_get_field (editor))
                        && g_str_equal (get_text (editor), "0"));
}

/* Whether it is a field of an entity, and no part of one. */
static gboolean
takes_operations (RwEditor *editor)
{
  return rw_editor_get_entity (editor) != NULL && strchr (rw_editor_get_path (editor), '.') == NULL
         && is_number (rw_editor_get_field (editor))
         && rw_editor_get_field (editor) != rw_entity_get_kind (rw_editor_get_entity (editor))->key;
}

static void
commit (RwEditor *editor)
{
  const RwField *field = rw_editor_get_field (editor);
  g_autofree char *text = g_strdup (gtk_editable_get_text (((RwEntryEditor *) editor)->entry));

  if (g_str_equal (text, get_text (editor)))
    return;

  g_strstrip (text);
  if (is_number (field) && field->type != RW_FIELD_INTEGER)
    g_strdelimit (text, ",", '.');

  if (*text == '\0' && field->optional)
    rw_editor_submit (editor, NULL);
  else if (*text != '\0' && takes_operations (editor)
           && (strchr ("*/", *text) != NULL
               || (field->numeric && strchr ("+-", *text) != NULL && g_str_has_suffix (text, "%")
                   && field->unit == NULL)))
    rw_editor_submit_operation (editor, text);
  else
    {
      if (field->unit != NULL && g_str_has_suffix (text, field->unit))
        text[strlen (text) - strlen (field->unit)] = '\0';
      rw_editor_submit_text (editor, g_strchomp (text));
    }
}

static void
step (RwEditor *editor, int by)
{
  const RwField *field = rw_editor_get_field (editor);
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  commit (editor);
  if (rw_editor_is_mixed (editor) && field->numeric)
    {
      g_autofree char *operation = g_strdup_printf ("%+d", by);

      rw_editor_submit_operation (editor, operation);
      return;
    }

  const RwValue *value = rw_editor_get_effective (editor);
  double number = value != NULL ? value->number : 0;
  gboolean whole = number == (double) (gint64) number;

  if (field->custom != NULL
      && (value == NULL || !field->custom->get_number (value->text, &number, &whole)))
    return;

  /* A power grows quickly, and so takes the smallest steps. */
  double size = whole ? 1 : field->custom != NULL ? FRACTION_STEP / 10 : FRACTION_STEP;
  number = CLAMP (rw_calculation_round (number + by * size), field->min, field->max);

  g_autofree char *text = field->custom != NULL
                              ? field->custom->dup_with_number (value->text, number)
                              : g_strdup (rw_words_from_real (digits, number));
  rw_editor_submit_text (editor, text);
}

static void
picked (gpointer editor, const char *const *texts, RwEntity *entity)
{
  rw_editor_submit_text (editor, texts[0]);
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

static gboolean
imports_pictures (RwEditor *editor)
{
  return rw_editor_get_field (editor)->type == RW_FIELD_PICTURE
         && rw_mod_get_game (rw_session_get_mod (rw_editor_get_session (editor)))
                    ->art.import_picture
                != NULL;
}

/* A choice that only spells out the default is had by emptying the entry. */
static gboolean
has_choices (const RwField *field)
{
  return field->n_choices > 1
         || (field->n_choices == 1
             && !(field->optional && field->default_value != NULL
                  && g_str_equal (field->default_value->text, field->choices[0].value)));
}

static void
choose (RwEditor *editor)
{
  if (imports_pictures (editor))
    rw_choose_path (editor, RW_CHOOSE_FILE, _ ("Import Picture"), NULL, picture_chosen);
  else
    rw_picker_open (GTK_WIDGET (editor), rw_editor_get_session (editor),
                    &(RwPickerOptions){ .field = rw_editor_get_field (editor) }, picked, editor);
}

static gboolean
key_pressed_cb (RwEditor *editor, guint key, guint code, GdkModifierType modifiers)
{
  const RwField *field = rw_editor_get_field (editor);
  int by = (key == GDK_KEY_Up) - (key == GDK_KEY_Down)
           + PAGE * ((key == GDK_KEY_Page_Up) - (key == GDK_KEY_Page_Down));

  if (key == GDK_KEY_space && (modifiers & GDK_CONTROL_MASK)
      && (has_choices (field) || imports_pictures (editor)))
    choose (editor);
  else if (by != 0 && is_number (field) && !(modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK)))
    step (editor, by);
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

static GtkWidget *
build (RwEntryEditor *self, const RwField *field)
{
  RwEditor *editor = RW_EDITOR (self);
  int width = is_number (field)       ? NUMBER_CHARS
              : field->max_length > 0 ? (int) CLAMP (field->max_length, NUMBER_CHARS, TEXT_CHARS)
                                      : TEXT_CHARS;
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "width-chars", NUMBER_CHARS, "max-width-chars",
                                   width, "enable-undo", FALSE, NULL);
  GtkEventController *keys = gtk_event_controller_key_new ();

  self->entry = GTK_EDITABLE (entry);
  rw_editor_commit_on_leaving (editor, entry);
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (key_pressed_cb), self);
  gtk_widget_add_controller (entry, keys);

  if (has_choices (field) || imports_pictures (editor))
    {
      gboolean imports = imports_pictures (editor);

      g_object_set (
          entry, "secondary-icon-name", imports ? "document-open-symbolic" : "pan-down-symbolic",
          "secondary-icon-tooltip-text", imports ? _ ("Import Picture") : _ ("Choose"), NULL);
      g_signal_connect_swapped (entry, "icon-release", G_CALLBACK (choose), self);
    }
  return entry;
}

RW_DEFINE_EDITOR (RwEntryEditor, rw_entry_editor, editor_class->commit = commit)
