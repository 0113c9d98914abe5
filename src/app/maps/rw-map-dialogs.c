/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/maps/rw-map-dialogs.h"
#include "app/dialogs/rw-consent-dialog.h"
#include "app/dialogs/rw-dialogs.h"
#include "app/maps/rw-note-list.h"
#include "app/widgets/rw-widgets.h"
#include <glib/gi18n.h>

#define ACCEPT "accept"
#define MAX_NOTES_HEIGHT 300
#define MAX_FIELDS_WITH_HELP 3

typedef struct
{
  RwAcceptFunc accepted;
  gpointer data;
  GDestroyNotify destroy;
} Question;

static void
question_free (gpointer data, GClosure *closure)
{
  Question *question = data;

  if (question->destroy != NULL)
    question->destroy (question->data);
  g_free (question);
}

static void
accepted_cb (AdwMessageDialog *dialog, const char *response, Question *question)
{
  question->accepted (question->data);
}

/* An answer may use the view that asked. */
static AdwMessageDialog *
close_with_parent (AdwMessageDialog *dialog, gpointer parent)
{
  g_signal_connect_object (parent, "destroy", G_CALLBACK (gtk_window_destroy), dialog,
                           G_CONNECT_SWAPPED);
  return dialog;
}

static AdwMessageDialog *
create_dialog (gpointer parent, const char *heading, const char *body, const char *accept)
{
  return close_with_parent (rw_question_new (parent, heading, body, accept, ADW_RESPONSE_SUGGESTED),
                            parent);
}

static void
connect_accepted (AdwMessageDialog *dialog, RwAcceptFunc accepted, gpointer data,
                  GDestroyNotify destroy)
{
  Question *question = g_new (Question, 1);

  *question = (Question){ accepted, data, destroy };
  g_signal_connect_data (dialog, "response::" ACCEPT, G_CALLBACK (accepted_cb), question,
                         question_free, 0);
}

AdwMessageDialog *
rw_map_dialog_ask (gpointer parent, const char *heading, const char *body, const char *accept,
                   RwAcceptFunc accepted, gpointer data, GDestroyNotify destroy)
{
  AdwMessageDialog *dialog = create_dialog (parent, heading, body, accept);

  connect_accepted (dialog, accepted, data, destroy);
  return dialog;
}

void
rw_map_dialog_ask_consent (gpointer parent, const GError *error, RwAcceptFunc accepted,
                           gpointer data, GDestroyNotify destroy)
{
  AdwMessageDialog *dialog = close_with_parent (rw_consent_dialog_new (parent, error), parent);

  connect_accepted (dialog, accepted, data, destroy);
  gtk_window_present (GTK_WINDOW (dialog));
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
  AdwMessageDialog *dialog =
      rw_map_dialog_ask (parent, ngettext ("Replace the File?", "Replace the Files?", n_others + 1),
                         body, _ ("_Replace"), accepted, data, destroy);

  adw_message_dialog_set_response_appearance (dialog, ACCEPT, ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_default_response (dialog, "cancel");
  gtk_window_present (GTK_WINDOW (dialog));
}

void
rw_map_dialog_tell (gpointer parent, const char *heading, const char *body, GPtrArray *notes)
{
  AdwMessageDialog *dialog = create_dialog (parent, heading, body, NULL);
  rw_map_dialog_add_notes (dialog, notes);
  gtk_window_present (GTK_WINDOW (dialog));
}

void
rw_map_dialog_add (AdwMessageDialog *dialog, GtkWidget *widget)
{
  if (adw_message_dialog_get_extra_child (dialog) == NULL)
    adw_message_dialog_set_extra_child (dialog, g_object_new (GTK_TYPE_BOX, "orientation",
                                                              GTK_ORIENTATION_VERTICAL, "spacing",
                                                              12, "width-request", 400, NULL));
  gtk_box_append (GTK_BOX (adw_message_dialog_get_extra_child (dialog)), widget);
}

RwForm *
rw_map_dialog_form_new (RwWorkspace *workspace, const RwMapFormat *format)
{
  if (format->parameters == NULL)
    return NULL;

  const RwField *record = rw_schema_find_record (
      rw_mod_get_schema (rw_workspace_get_mod (workspace)), format->parameters);
  return rw_form_new (workspace, record, record->n_fields > MAX_FIELDS_WITH_HELP);
}

void
rw_map_dialog_add_notes (AdwMessageDialog *dialog, GPtrArray *notes)
{
  if (notes->len == 0)
    return;

  RwNoteList *list = g_object_new (RW_TYPE_NOTE_LIST, NULL);
  rw_note_list_set_notes (list, notes);
  rw_map_dialog_add (dialog, notes->len < 6
                                 ? GTK_WIDGET (list)
                                 : g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", list,
                                                 "hscrollbar-policy", GTK_POLICY_NEVER,
                                                 "propagate-natural-height", TRUE,
                                                 "max-content-height", MAX_NOTES_HEIGHT, NULL));
}

char *
rw_entry_dup_trimmed (GtkEditable *entry)
{
  return g_strstrip (g_strdup (gtk_editable_get_text (entry)));
}

static void
required_entry_changed_cb (GtkEditable *entry, AdwMessageDialog *dialog)
{
  g_autofree char *text = rw_entry_dup_trimmed (entry);

  adw_message_dialog_set_response_enabled (dialog, ACCEPT, *text != '\0');
}

GtkEditable *
rw_map_dialog_add_entry (AdwMessageDialog *dialog, const char *label, const char *text,
                         gboolean required)
{
  GtkEditable *entry = g_object_new (GTK_TYPE_ENTRY, "text", text, "placeholder-text", label,
                                     "activates-default", TRUE, NULL);

  rw_set_accessible_name (entry, label);
  rw_map_dialog_add (dialog, GTK_WIDGET (entry));
  gtk_widget_grab_focus (GTK_WIDGET (entry));
  if (required)
    {
      g_signal_connect_object (entry, "changed", G_CALLBACK (required_entry_changed_cb), dialog, 0);
      required_entry_changed_cb (entry, dialog);
    }
  return entry;
}
