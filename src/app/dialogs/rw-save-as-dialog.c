/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/dialogs/rw-save-as-dialog.h"
#include "app/dialogs/rw-dialog.h"
#include "app/widgets/rw-folder-row.h"
#include "app/widgets/rw-widgets.h"
#include <glib/gi18n.h>

#define RW_TYPE_SAVE_AS_DIALOG (rw_save_as_dialog_get_type ())
G_DECLARE_FINAL_TYPE (RwSaveAsDialog, rw_save_as_dialog, RW, SAVE_AS_DIALOG, RwDialog)

struct _RwSaveAsDialog
{
  RwDialog parent_instance;

  RwFolderRow *folder;

  RwSession *session;
};

G_DEFINE_FINAL_TYPE (RwSaveAsDialog, rw_save_as_dialog, RW_TYPE_DIALOG)

static void
rw_save_as_dialog_response (AdwMessageDialog *dialog, const char *response)
{
  RwSaveAsDialog *self = RW_SAVE_AS_DIALOG (dialog);
  g_autofree char *path =
      g_str_equal (response, "accept") ? rw_folder_row_dup_path (self->folder) : NULL;

  rw_session_save_as (self->session, path);
}

static void
rw_save_as_dialog_finalize (GObject *object)
{
  RwSaveAsDialog *self = RW_SAVE_AS_DIALOG (object);

  g_object_unref (self->session);

  G_OBJECT_CLASS (rw_save_as_dialog_parent_class)->finalize (object);
}

static void
rw_save_as_dialog_class_init (RwSaveAsDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rw_save_as_dialog_finalize;
  ADW_MESSAGE_DIALOG_CLASS (klass)->response = rw_save_as_dialog_response;

  g_type_ensure (RW_TYPE_FOLDER_ROW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RW_UI_PATH "dialogs/rw-save-as-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, RwSaveAsDialog, folder);
}

static void
rw_save_as_dialog_init (RwSaveAsDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
present (RwSaveAsDialog *self, RwSession *session)
{
  RwMod *mod = rw_session_get_mod (session);

  self->session = g_object_ref (session);
  rw_folder_row_suggest (self->folder, rw_folder_get_path (rw_mod_get_folder (mod)),
                         rw_mod_get_name (mod));
  gtk_widget_grab_focus (GTK_WIDGET (self->folder));
  rw_present_dialog_for_session (self, session);
}

void
rw_save_as_dialog_open (RwSession *session)
{
  present (g_object_new (RW_TYPE_SAVE_AS_DIALOG, NULL), session);
}

void
rw_save_as_dialog_open_to_unpack (RwSession *session)
{
  RwSaveAsDialog *self = g_object_new (
      RW_TYPE_SAVE_AS_DIALOG, "heading", _ ("Unpack It?"), "body",
      _ ("This is a packed file. You can look at it as it is, but edits are saved into a "
         "folder of editable files."),
      NULL);

  adw_message_dialog_set_response_label (ADW_MESSAGE_DIALOG (self), "accept", _ ("_Unpack"));
  present (self, session);
}
