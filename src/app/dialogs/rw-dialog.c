/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/dialogs/rw-dialog.h"
#include "app/shell/rw-window.h"

G_DEFINE_ABSTRACT_TYPE (RwDialog, rw_dialog, ADW_TYPE_MESSAGE_DIALOG)

/* A response may close the parent, and GTK 4.8 then leaves the dialog a dangling pointer to it. */
static void
leave_parent_cb (GtkWindow *dialog)
{
  gtk_window_set_transient_for (dialog, NULL);
}

static void
rw_dialog_class_init (RwDialogClass *klass)
{
}

static void
rw_dialog_init (RwDialog *self)
{
  adw_message_dialog_set_close_response (ADW_MESSAGE_DIALOG (self), "cancel");
  g_object_bind_property (self, "heading", self, "title", G_BINDING_DEFAULT);
  g_signal_connect (self, "response", G_CALLBACK (leave_parent_cb), NULL);
}

void
rw_present_dialog (gpointer dialog, gpointer parent)
{
  gtk_window_set_transient_for (dialog, GTK_WINDOW (gtk_widget_get_root (parent)));
  gtk_window_set_destroy_with_parent (dialog, TRUE);
  gtk_window_present (dialog);
}

void
rw_present_dialog_for_session (gpointer dialog, RwSession *session)
{
  RwWindow *window = rw_window_find (session);

  if (window != NULL)
    rw_present_dialog (dialog, window);
  else
    gtk_window_destroy (dialog);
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
