/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/dialogs/rw-export-dialog.h"
#include "app/dialogs/rw-dialog.h"
#include "app/dialogs/rw-export.h"
#include "app/widgets/rw-folder-row.h"
#include "app/widgets/rw-lists.h"
#include "app/widgets/rw-widgets.h"
#include "features/install/rw-install.h"
#include <glib/gi18n.h>

#define RW_TYPE_EXPORT_DIALOG (rw_export_dialog_get_type ())
G_DECLARE_FINAL_TYPE (RwExportDialog, rw_export_dialog, RW, EXPORT_DIALOG, RwDialog)

struct _RwExportDialog
{
  RwDialog parent_instance;

  GtkListBox *list;
  RwFolderRow *folder;

  RwSession *session;
  /* The targets that the mod has anything for, and the radio button of each. */
  GPtrArray *targets;
  GPtrArray *buttons;
};

G_DEFINE_FINAL_TYPE (RwExportDialog, rw_export_dialog, RW_TYPE_DIALOG)

static void
rw_export_dialog_response (AdwMessageDialog *dialog, const char *response)
{
  RwExportDialog *self = RW_EXPORT_DIALOG (dialog);
  g_autofree char *folder =
      g_str_equal (response, "accept") ? rw_folder_row_dup_path (self->folder) : NULL;

  for (guint i = 0; folder != NULL && i < self->buttons->len; i++)
    if (gtk_check_button_get_active (g_ptr_array_index (self->buttons, i)))
      rw_export_start (self->session, ((const RwExportTarget *) self->targets->pdata[i])->id,
                       folder);
}

static void
rw_export_dialog_finalize (GObject *object)
{
  RwExportDialog *self = RW_EXPORT_DIALOG (object);

  g_object_unref (self->session);
  g_ptr_array_unref (self->targets);
  g_ptr_array_unref (self->buttons);

  G_OBJECT_CLASS (rw_export_dialog_parent_class)->finalize (object);
}

static void
rw_export_dialog_class_init (RwExportDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rw_export_dialog_finalize;
  ADW_MESSAGE_DIALOG_CLASS (klass)->response = rw_export_dialog_response;

  g_type_ensure (RW_TYPE_FOLDER_ROW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RW_UI_PATH "dialogs/rw-export-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, RwExportDialog, list);
  gtk_widget_class_bind_template_child (widget_class, RwExportDialog, folder);
}

static void
rw_export_dialog_init (RwExportDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->targets = g_ptr_array_new ();
  self->buttons = g_ptr_array_new ();
}

static void
add_target (RwExportDialog *self, const RwExportTarget *target)
{
  GtkWidget *first = self->buttons->len > 0 ? g_ptr_array_index (self->buttons, 0) : NULL;
  GtkWidget *button = g_object_new (GTK_TYPE_CHECK_BUTTON, "group", first, "active", first == NULL,
                                    "valign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *row = rw_action_row_new (_ (target->label),
                                      target->description != NULL ? _ (target->description) : NULL);

  adw_action_row_set_activatable_widget (ADW_ACTION_ROW (row), button);
  adw_action_row_add_prefix (ADW_ACTION_ROW (row), button);
  gtk_list_box_insert (self->list, row, (int) self->buttons->len);
  g_ptr_array_add (self->targets, (gpointer) target);
  g_ptr_array_add (self->buttons, button);
}

void
rw_export_dialog_open (RwSession *session)
{
  RwExportDialog *self = g_object_new (RW_TYPE_EXPORT_DIALOG, NULL);
  RwMod *mod = rw_session_get_mod (session);
  /* Translators: the name of a folder, as in “My Mod export”. */
  g_autofree char *name = g_strdup_printf (_ ("%s export"), rw_mod_get_name (mod));

  rw_session_commit (session);
  self->session = g_object_ref (session);
  for (const RwExportTarget *target = rw_mod_get_game (mod)->export.targets; target->id != NULL;
       target++)
    if (rw_mod_has_target (mod, target->id))
      add_target (self, target);

  if (rw_session_get_export_folder (session) != NULL)
    rw_folder_row_set_path (self->folder, rw_session_get_export_folder (session));
  else
    rw_folder_row_suggest (
        self->folder,
        rw_install_is_among_mods (mod) ? NULL : rw_folder_get_path (rw_mod_get_folder (mod)), name);
  gtk_widget_grab_focus (GTK_WIDGET (self->folder));
  rw_present_dialog_for_session (self, session);
}
