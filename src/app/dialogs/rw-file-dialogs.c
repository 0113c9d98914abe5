/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/dialogs/rw-file-dialogs.h"
#include "app/dialogs/rw-question-dialog.h"
#include <glib/gi18n.h>

typedef struct
{
  GWeakRef owner;
  RwChosenFunc chosen;
  gpointer data;
  GDestroyNotify destroy;
} Choice;

static void
chooser_response_cb (GtkNativeDialog *dialog, int response, Choice *choice)
{
  g_autoptr (GObject) owner = g_weak_ref_get (&choice->owner);
  g_autoptr (GFile) file = response == GTK_RESPONSE_ACCEPT
                               ? gtk_file_chooser_get_file (GTK_FILE_CHOOSER (dialog))
                               : NULL;

  if (owner != NULL && file != NULL && g_file_peek_path (file) != NULL)
    choice->chosen (choice->data, g_file_peek_path (file));

  if (choice->destroy != NULL)
    choice->destroy (choice->data);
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
rw_choose_path_full (gpointer owner, RwChooseMode mode, const char *title, const char *name,
                     RwChosenFunc chosen, gpointer data, GDestroyNotify destroy)
{
  static const GtkFileChooserAction actions[] = { GTK_FILE_CHOOSER_ACTION_OPEN,
                                                  GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER,
                                                  GTK_FILE_CHOOSER_ACTION_SAVE };

  if (!rw_gtk_has_settings ())
    {
      rw_ask (owner,
              rw_question_new_notice (_ ("The File Chooser Cannot Open"),
                                      _ ("GTK’s settings schemas are not installed. Install them, "
                                         "and run glib-compile-schemas on their folder.")));
      if (destroy != NULL)
        destroy (data);
      return;
    }

  GtkFileChooserNative *dialog =
      gtk_file_chooser_native_new (title, get_window (owner), actions[mode], NULL, NULL);
  Choice *choice = g_new0 (Choice, 1);

  g_weak_ref_init (&choice->owner, owner);
  choice->chosen = chosen;
  choice->data = data;
  choice->destroy = destroy;
  if (mode == RW_CHOOSE_SAVE && name != NULL)
    gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (dialog), name);

  g_signal_connect (dialog, "response", G_CALLBACK (chooser_response_cb), choice);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (dialog), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (dialog));
}

void
rw_choose_path (gpointer owner, RwChooseMode mode, const char *title, const char *name,
                RwChosenFunc chosen)
{
  rw_choose_path_full (owner, mode, title, name, chosen, owner, NULL);
}

void
rw_show_folder (gpointer parent, const char *path)
{
  g_autofree char *uri = g_filename_to_uri (path, NULL, NULL);

  if (uri != NULL)
    gtk_show_uri (get_window (parent), uri, GDK_CURRENT_TIME);
}
