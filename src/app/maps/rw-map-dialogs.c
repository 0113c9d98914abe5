/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/maps/rw-map-dialogs.h"
#include "app/maps/rw-note-list.h"
#include "app/widgets/rw-widgets.h"
#include <glib/gi18n.h>

#define SCROLLED_WIDTH 400
#define MAX_SCROLLED_HEIGHT 300
#define MAX_FIELDS_WITH_HELP 3

/* Takes @question. The dialog closes with @parent, since an answer may use that widget. */
static RwQuestionDialog *
create_dialog (gpointer parent, RwQuestion *question)
{
  RwQuestionDialog *dialog = rw_question_dialog_new (question);

  g_object_unref (question);
  g_signal_connect_object (parent, "destroy", G_CALLBACK (gtk_window_destroy), dialog,
                           G_CONNECT_SWAPPED);
  return dialog;
}

RwQuestionDialog *
rw_map_dialog_ask (gpointer parent, const char *heading, const char *body, const char *accept,
                   RwAcceptFunc accepted, gpointer data, GDestroyNotify destroy)
{
  RwQuestion *question = rw_question_new (heading, body, accept, RW_ANSWER_SUGGESTED);

  rw_question_connect (question, "accept", G_CALLBACK (accepted), data, destroy);
  return create_dialog (parent, question);
}

void
rw_map_dialog_ask_consent (gpointer parent, const GError *error, RwAcceptFunc accepted,
                           gpointer data, GDestroyNotify destroy)
{
  RwQuestion *question = rw_question_new_for_consent (error);

  rw_question_connect (question, "accept", G_CALLBACK (accepted), data, destroy);
  rw_present_dialog (create_dialog (parent, question), parent);
}

void
rw_map_dialog_ask_to_replace (gpointer parent, const char *const *paths, RwAcceptFunc accepted,
                              gpointer data, GDestroyNotify destroy)
{
  guint n_others = g_strv_length ((GStrv) paths) - 1;
  g_autofree char *first = g_filename_display_name (paths[0]);
  g_autofree char *body =
      n_others == 0
          ? g_strdup_printf (_ ("“%s” already exists."), first)
          : g_strdup_printf (ngettext ("“%s” and %u other file already exist.",
                                       "“%s” and %u other files already exist.", n_others),
                             first, n_others);
  RwQuestion *question =
      rw_question_new (ngettext ("Replace the File?", "Replace the Files?", n_others + 1), body,
                       _ ("_Replace"), RW_ANSWER_DESTRUCTIVE);

  rw_question_connect (question, "accept", G_CALLBACK (accepted), data, destroy);
  rw_present_dialog (create_dialog (parent, question), parent);
}

void
rw_map_dialog_tell (gpointer parent, const char *heading, const char *body, GPtrArray *notes)
{
  RwQuestionDialog *dialog = create_dialog (parent, rw_question_new_notice (heading, body));

  rw_map_dialog_add_notes (dialog, notes);
  rw_present_dialog (dialog, parent);
}

RwForm *
rw_map_dialog_form_new (RwSession *session, const RwMapFormat *format)
{
  if (format->parameters == NULL)
    return NULL;

  const RwField *record =
      rw_schema_find_record (rw_mod_get_schema (rw_session_get_mod (session)), format->parameters);
  return rw_form_new (session, record, record->n_fields > MAX_FIELDS_WITH_HELP);
}

void
rw_map_dialog_add_scrolled (RwQuestionDialog *dialog, GtkWidget *widget)
{
  GtkWidget *viewport =
      g_object_new (GTK_TYPE_VIEWPORT, "child", widget, "scroll-to-focus", TRUE, NULL);
  GtkWidget *scroller = g_object_new (
      GTK_TYPE_SCROLLED_WINDOW, "child", viewport, "hscrollbar-policy", GTK_POLICY_NEVER,
      "propagate-natural-height", TRUE, "max-content-height", MAX_SCROLLED_HEIGHT, NULL);
  int width, height;

  rw_question_dialog_add (dialog, scroller);

  /* A scrolled window asks for the height that its child has at its widest. */
  gtk_widget_measure (widget, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
  gtk_widget_measure (widget, GTK_ORIENTATION_VERTICAL, MAX (width, SCROLLED_WIDTH), NULL, &height,
                      NULL, NULL);
  gtk_widget_set_size_request (scroller, SCROLLED_WIDTH, MIN (height, MAX_SCROLLED_HEIGHT));
}

void
rw_map_dialog_add_notes (RwQuestionDialog *dialog, GPtrArray *notes)
{
  if (notes->len == 0)
    return;

  GtkWidget *list = g_object_new (RW_TYPE_NOTE_LIST, NULL);

  rw_note_list_set_notes (RW_NOTE_LIST (list), notes);
  if (notes->len < 6)
    rw_question_dialog_add (dialog, list);
  else
    rw_map_dialog_add_scrolled (dialog, list);
}

void
rw_map_dialog_add_row (RwQuestionDialog *dialog, const char *label, GtkWidget *control)
{
  GtkBox *row = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12));

  gtk_box_append (
      row, g_object_new (GTK_TYPE_LABEL, "label", label, "xalign", 0.0, "hexpand", TRUE, NULL));
  gtk_box_append (row, control);
  rw_question_dialog_add (dialog, GTK_WIDGET (row));
}

GtkSpinButton *
rw_map_dialog_add_number (RwQuestionDialog *dialog, const char *label, int value, double min,
                          double max)
{
  GtkSpinButton *spin = GTK_SPIN_BUTTON (gtk_spin_button_new_with_range (min, max, 1));

  gtk_spin_button_set_value (spin, value);
  rw_set_accessible_name (spin, label);
  rw_map_dialog_add_row (dialog, label, GTK_WIDGET (spin));
  return spin;
}

int
rw_spin_button_read (GtkSpinButton *spin)
{
  gtk_spin_button_update (spin);
  return gtk_spin_button_get_value_as_int (spin);
}

char *
rw_entry_dup_trimmed (GtkEditable *entry)
{
  return g_strstrip (g_strdup (gtk_editable_get_text (entry)));
}

static void
required_entry_changed_cb (GtkEditable *entry, RwQuestionDialog *dialog)
{
  g_autofree char *text = rw_entry_dup_trimmed (entry);

  adw_message_dialog_set_response_enabled (ADW_MESSAGE_DIALOG (dialog), "accept", *text != '\0');
}

GtkEditable *
rw_map_dialog_add_entry (RwQuestionDialog *dialog, const char *label, const char *text,
                         gboolean required)
{
  GtkEditable *entry = g_object_new (GTK_TYPE_ENTRY, "text", text, "placeholder-text", label,
                                     "activates-default", TRUE, NULL);

  rw_set_accessible_name (entry, label);
  rw_question_dialog_add (dialog, GTK_WIDGET (entry));
  gtk_widget_grab_focus (GTK_WIDGET (entry));
  if (required)
    {
      g_signal_connect_object (entry, "changed", G_CALLBACK (required_entry_changed_cb), dialog, 0);
      required_entry_changed_cb (entry, dialog);
    }
  return entry;
}
