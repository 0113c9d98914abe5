/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/dialogs/rw-dialogs.h"
#include "app/widgets/rw-widgets.h"
#include <glib/gi18n.h>

#define LISTING_HEIGHT 260
#define LISTING_COLUMNS 60
#define LINE_HEIGHT 18

typedef struct
{
  GWeakRef owner;
  RwChosenFunc chosen;
} Choice;

static void
chooser_response_cb (GtkNativeDialog *dialog, int response, Choice *choice)
{
  g_autoptr (GObject) owner = g_weak_ref_get (&choice->owner);
  g_autoptr (GFile) file = response == GTK_RESPONSE_ACCEPT
                               ? gtk_file_chooser_get_file (GTK_FILE_CHOOSER (dialog))
                               : NULL;

  if (owner != NULL && file != NULL && g_file_peek_path (file) != NULL)
    choice->chosen (owner, g_file_peek_path (file));

  g_weak_ref_clear (&choice->owner);
  g_free (choice);
  g_object_unref (dialog);
}

static GtkWindow *
get_window (gpointer widget)
{
  return widget != NULL ? GTK_WINDOW (gtk_widget_get_root (widget)) : NULL;
}

gboolean
rw_gtk_has_settings (void)
{
  GSettingsSchemaSource *source = g_settings_schema_source_get_default ();
  g_autoptr (GSettingsSchema) schema =
      source != NULL
          ? g_settings_schema_source_lookup (source, "org.gtk.gtk4.Settings.FileChooser", TRUE)
          : NULL;

  return schema != NULL;
}

void
rw_choose_path (gpointer owner, RwChooseMode mode, const char *title, const char *name,
                RwChosenFunc chosen)
{
  static const GtkFileChooserAction actions[] = { GTK_FILE_CHOOSER_ACTION_OPEN,
                                                  GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER,
                                                  GTK_FILE_CHOOSER_ACTION_SAVE };

  if (!rw_gtk_has_settings ())
    {
      gtk_window_present (
          GTK_WINDOW (rw_question_new (owner, _ ("The File Chooser Cannot Open"),
                                       _ ("GTK’s settings schemas are not installed. Install them, "
                                          "and run glib-compile-schemas on their folder."),
                                       NULL, ADW_RESPONSE_DEFAULT)));
      return;
    }

  GtkFileChooserNative *dialog =
      gtk_file_chooser_native_new (title, get_window (owner), actions[mode], NULL, NULL);
  Choice *choice = g_new0 (Choice, 1);

  g_weak_ref_init (&choice->owner, owner);
  choice->chosen = chosen;
  if (mode == RW_CHOOSE_SAVE && name != NULL)
    gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (dialog), name);

  g_signal_connect (dialog, "response", G_CALLBACK (chooser_response_cb), choice);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (dialog), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (dialog));
}

/* A response may close the parent, and GTK 4.8 then leaves the dialog a dangling pointer to it. */
static void
leave_parent_cb (GtkWindow *dialog)
{
  gtk_window_set_transient_for (dialog, NULL);
}

AdwMessageDialog *
rw_question_new (gpointer parent, const char *heading, const char *body, const char *accept,
                 AdwResponseAppearance appearance)
{
  AdwMessageDialog *dialog =
      ADW_MESSAGE_DIALOG (adw_message_dialog_new (get_window (parent), heading, body));

  gtk_window_set_title (GTK_WINDOW (dialog), heading);
  g_signal_connect (dialog, "response", G_CALLBACK (leave_parent_cb), NULL);
  adw_message_dialog_add_response (dialog, "cancel", accept != NULL ? _ ("_Cancel") : _ ("_Close"));
  adw_message_dialog_set_close_response (dialog, "cancel");
  adw_message_dialog_set_default_response (
      dialog, accept == NULL || appearance == ADW_RESPONSE_DESTRUCTIVE ? "cancel" : "accept");
  if (accept != NULL)
    {
      adw_message_dialog_add_response (dialog, "accept", accept);
      adw_message_dialog_set_response_appearance (dialog, "accept", appearance);
    }
  return dialog;
}

gboolean
rw_is_asking (void)
{
  GListModel *windows = gtk_window_get_toplevels ();

  for (guint i = 0; i < g_list_model_get_n_items (windows); i++)
    {
      g_autoptr (GtkWidget) window = g_list_model_get_item (windows, i);

      if (ADW_IS_MESSAGE_DIALOG (window) && gtk_widget_get_visible (window))
        return TRUE;
    }
  return FALSE;
}

void
rw_question_add_lines (AdwMessageDialog *dialog, GPtrArray *lines)
{
  g_autoptr (GString) text = g_string_new (NULL);
  guint n_shown = MIN (lines->len, 200);

  for (guint i = 0; i < n_shown; i++)
    g_string_append_printf (text, "%s%s", i > 0 ? "\n" : "", (char *) g_ptr_array_index (lines, i));
  if (lines->len > n_shown)
    {
      g_autofree char *rest = rw_describe_rest (lines->len - n_shown);

      g_string_append_printf (text, "\n%s", rest);
    }

  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 12);
  GtkWidget *label = rw_label_new (text->str, "listing");
  GtkWidget *scroller =
      g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", label, "hscrollbar-policy", GTK_POLICY_NEVER,
                    "propagate-natural-height", TRUE, "max-content-height", LISTING_HEIGHT,
                    "width-request", 420, NULL);

  /* A scrolled window asks for the height of its text before that is wrapped. */
  gsize n_wrapped = n_shown + text->len / LISTING_COLUMNS;
  gtk_scrolled_window_set_min_content_height (
      GTK_SCROLLED_WINDOW (scroller), (int) MIN (LISTING_HEIGHT, (n_wrapped + 1) * LINE_HEIGHT));
  gtk_label_set_yalign (GTK_LABEL (label), 0);
  gtk_widget_add_css_class (scroller, "card");
  gtk_box_append (GTK_BOX (box), scroller);
  adw_message_dialog_set_extra_child (dialog, box);
}

void
rw_show_error (GtkWidget *parent, const char *heading, const GError *error)
{
  g_autofree char *message = g_utf8_make_valid (error->message, -1);

  gtk_window_present (
      GTK_WINDOW (rw_question_new (parent, heading, message, NULL, ADW_RESPONSE_DEFAULT)));
}

static void
folder_chosen (gpointer row, const char *path)
{
  gtk_editable_set_text (row, path);
}

static void
browse_cb (GtkWidget *row)
{
  rw_choose_path (row, RW_CHOOSE_FOLDER, _ ("Choose a Folder"), NULL, folder_chosen);
}

GtkWidget *
rw_folder_row_new (const char *path)
{
  g_autofree char *shown = g_filename_display_name (path);
  GtkWidget *row = g_object_new (ADW_TYPE_ENTRY_ROW, "title", _ ("Folder"), "text", shown,
                                 "activates-default", TRUE, NULL);
  GtkWidget *browse = rw_icon_button_new ("folder-open-symbolic", _ ("Choose a Folder"));

  g_signal_connect_swapped (browse, "clicked", G_CALLBACK (browse_cb), row);
  adw_entry_row_add_suffix (ADW_ENTRY_ROW (row), browse);
  return row;
}

char *
rw_folder_row_dup_path (GtkWidget *row)
{
  g_autofree char *text = g_strstrip (g_strdup (gtk_editable_get_text (GTK_EDITABLE (row))));

  if (*text == '\0')
    return NULL;
  return g_canonicalize_filename (g_str_has_prefix (text, "~/") ? text + 2 : text,
                                  g_get_home_dir ());
}

char *
rw_suggest_folder (const char *beside, const char *name)
{
  const char *documents = g_get_user_special_dir (G_USER_DIRECTORY_DOCUMENTS);
  g_autofree char *parent = beside != NULL
                                ? g_path_get_dirname (beside)
                                : g_strdup (documents != NULL ? documents : g_get_home_dir ());
  g_autofree char *plain = g_strdelimit (g_strdup (name), "/", '-');

  return g_build_filename (parent, plain, NULL);
}

void
rw_show_folder (gpointer parent, const char *path)
{
  g_autofree char *uri = g_filename_to_uri (path, NULL, NULL);

  if (uri != NULL)
    gtk_show_uri (get_window (parent), uri, GDK_CURRENT_TIME);
}
