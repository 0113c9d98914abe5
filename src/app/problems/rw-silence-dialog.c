/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/problems/rw-silence-dialog.h"
#include "app/dialogs/rw-dialog.h"
#include "app/widgets/rw-widgets.h"
#include "model/rw-settings.h"
#include <glib/gi18n.h>

#define RW_TYPE_SILENCE_DIALOG (rw_silence_dialog_get_type ())
G_DECLARE_FINAL_TYPE (RwSilenceDialog, rw_silence_dialog, RW, SILENCE_DIALOG, RwDialog)

struct _RwSilenceDialog
{
  RwDialog parent_instance;

  GtkEditable *reason;
  AdwPreferencesRow *scope_row;
  GtkSwitch *everywhere;

  RwSession *session;
  RwFinding *finding;
};

G_DEFINE_FINAL_TYPE (RwSilenceDialog, rw_silence_dialog, RW_TYPE_DIALOG)

static gboolean
silence (RwEdit *edit, gpointer data, GError **error)
{
  RwSilenceDialog *self = data;
  RwEntity *entity =
      gtk_switch_get_active (self->everywhere) ? NULL : rw_finding_get_entity (self->finding);
  g_autoptr (GPtrArray) entries = rw_mod_list_entries (rw_edit_get_mod (edit), "silence");

  g_ptr_array_add (entries,
                   rw_entry_new ("code", rw_finding_get_code (self->finding), "kind",
                                 entity != NULL ? rw_entity_get_kind (entity)->id : NULL, "name",
                                 entity != NULL ? rw_entity_get_name (entity) : NULL, "reason",
                                 gtk_editable_get_text (self->reason), NULL));
  return rw_edit_set_entries (edit, "silence", entries, error);
}

static void
rw_silence_dialog_response (AdwMessageDialog *dialog, const char *response)
{
  if (g_str_equal (response, "accept"))
    rw_session_edit (RW_SILENCE_DIALOG (dialog)->session, _ ("Silence"), silence, dialog);
}

static void
rw_silence_dialog_finalize (GObject *object)
{
  RwSilenceDialog *self = RW_SILENCE_DIALOG (object);

  g_object_unref (self->session);
  g_object_unref (self->finding);

  G_OBJECT_CLASS (rw_silence_dialog_parent_class)->finalize (object);
}

static void
rw_silence_dialog_class_init (RwSilenceDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rw_silence_dialog_finalize;
  ADW_MESSAGE_DIALOG_CLASS (klass)->response = rw_silence_dialog_response;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RW_UI_PATH "problems/rw-silence-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, RwSilenceDialog, reason);
  gtk_widget_class_bind_template_child (widget_class, RwSilenceDialog, scope_row);
  gtk_widget_class_bind_template_child (widget_class, RwSilenceDialog, everywhere);
}

static void
rw_silence_dialog_init (RwSilenceDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
rw_silence_dialog_open (RwSession *session, RwFinding *finding)
{
  RwSilenceDialog *self =
      g_object_new (RW_TYPE_SILENCE_DIALOG, "body", rw_finding_get_message (finding), NULL);
  gboolean has_entity = rw_finding_get_entity (finding) != NULL;
  g_autofree char *scope =
      g_strdup_printf (_ ("Every “%s” in this mod"), rw_finding_get_code (finding));

  self->session = g_object_ref (session);
  self->finding = g_object_ref (finding);
  adw_preferences_row_set_title (self->scope_row, scope);
  g_object_set (self->everywhere, "active", !has_entity, "sensitive", has_entity, NULL);
  gtk_widget_grab_focus (GTK_WIDGET (self->reason));
  rw_present_dialog_for_session (self, session);
}
