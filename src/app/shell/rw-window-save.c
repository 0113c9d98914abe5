/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Saving a mod, and leaving it. */

#include "app/dialogs/rw-consent-dialog.h"
#include "app/dialogs/rw-dialogs.h"
#include "app/shell/rw-preferences.h"
#include "app/shell/rw-window-private.h"
#include "app/widgets/rw-widgets.h"
#include "games/rw-games.h"
#include "util/rw-error.h"
#include <glib/gi18n.h>

static void save (RwWindow *self, gboolean overwrite);

static void
stay (RwWindow *self)
{
  self->leaving = FALSE;
  g_clear_object (&self->next_mod);
}

static void
go_on (RwWindow *self)
{
  g_autoptr (RwMod) next = g_steal_pointer (&self->next_mod);
  gboolean leaving = self->leaving;

  self->leaving = FALSE;
  if (leaving && next != NULL)
    rw_window_show_mod (self, next);
  else if (leaving)
    {
      self->may_close = TRUE;
      gtk_window_close (GTK_WINDOW (self));
    }
}

static void
finish_saving (RwWindow *self, const GError *error)
{
  if (error != NULL)
    {
      const char *state = g_error_matches (error, RW_ERROR, RW_ERROR_INCOMPLETE)
                              ? _ ("Your edits are still here.")
                              : _ ("The files are as they were, and your edits are still here.");
      g_autoptr (GError) told =
          g_error_new (error->domain, error->code, "%s\n\n%s", error->message, state);

      stay (self);
      rw_show_error (GTK_WIDGET (self), _ ("Could Not Save"), told);
      return;
    }
  rw_preferences_add_recent (rw_folder_get_path (rw_mod_get_folder (rw_window_get_mod (self))));
  /* Text that the mod could not take is still unsaved. */
  if (rw_drafts_reveal (rw_workspace_get_drafts (self->workspace)))
    stay (self);
  else
    go_on (self);
}

/* A Save As that waits for the answer to a question. */
typedef struct
{
  RwWindow *window;
  char *path;
  RwDestination destination;
  RwConsent missing;
} PendingSave;

static void save_into (RwWindow *self, RwDestination destination);

static void
pending_save_free (gpointer data, GClosure *closure)
{
  PendingSave *pending = data;

  g_object_unref (pending->window);
  g_free (pending->path);
  g_free (pending);
}

static void
consent_response_cb (GObject *dialog, const char *response, PendingSave *pending)
{
  if (g_str_equal (response, "omit"))
    pending->destination.omits_links = TRUE;
  else if (g_str_equal (response, "accept"))
    pending->destination.consent |= pending->missing;
  else
    {
      stay (pending->window);
      return;
    }

  if (pending->destination.consent & RW_CONSENT_FOLLOW_LINKS && !pending->destination.omits_links)
    rw_mod_follow_links (rw_window_get_mod (pending->window), NULL);
  save_into (pending->window, pending->destination);
}

static void
save_into (RwWindow *self, RwDestination destination)
{
  g_autoptr (GError) error = NULL;

  rw_mod_save_as (rw_window_get_mod (self), &destination, &error);

  AdwMessageDialog *dialog = rw_consent_dialog_new (self, error);
  if (dialog == NULL)
    {
      finish_saving (self, error);
      return;
    }

  PendingSave *pending = g_new (PendingSave, 1);
  *pending = (PendingSave){ .window = g_object_ref (self),
                            .path = g_strdup (destination.path),
                            .destination = destination,
                            .missing = rw_consent_error_get_missing (error) };
  pending->destination.path = pending->path;
  if (pending->missing == RW_CONSENT_FOLLOW_LINKS && !destination.omits_links)
    adw_message_dialog_add_response (dialog, "omit", _ ("_Leave Out"));
  g_signal_connect_data (dialog, "response", G_CALLBACK (consent_response_cb), pending,
                         pending_save_free, 0);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
save_as_response_cb (GObject *dialog, const char *response, RwWindow *self)
{
  g_autofree char *path = g_str_equal (response, "accept")
                              ? rw_folder_row_dup_path (g_object_get_data (dialog, "folder"))
                              : NULL;

  if (path != NULL)
    save_into (self, (RwDestination){ .path = path, .holds_mod = rw_games_detect_mod });
  else
    stay (self);
}

static void
save_as (RwWindow *self, const char *heading, const char *body, const char *accept)
{
  RwMod *mod = rw_window_get_mod (self);
  g_autofree char *path =
      rw_suggest_folder (rw_folder_get_path (rw_mod_get_folder (mod)), rw_mod_get_name (mod));
  AdwMessageDialog *dialog = rw_question_new (self, heading, body, accept, ADW_RESPONSE_SUGGESTED);
  GtkWidget *list = rw_boxed_list_new (), *row = rw_folder_row_new (path);

  gtk_widget_set_size_request (list, 440, -1);
  gtk_list_box_append (GTK_LIST_BOX (list), row);
  adw_message_dialog_set_extra_child (dialog, list);
  g_object_set_data (G_OBJECT (dialog), "folder", row);
  g_signal_connect_object (dialog, "response", G_CALLBACK (save_as_response_cb), self, 0);
  gtk_window_present (GTK_WINDOW (dialog));
  gtk_widget_grab_focus (row);
}

static void
ask_for_folder (RwWindow *self)
{
  save_as (self, _ ("Save As"), _ ("A mod is a folder of files, and takes that folder’s name."),
           _ ("_Save"));
}

void
rw_window_offer_to_unpack (RwWindow *self)
{
  save_as (self, _ ("Unpack It?"),
           _ ("This is a packed file. You can look at it as it is, but edits are saved into a "
              "folder of editable files."),
           _ ("_Unpack"));
}

static void
conflict_response_cb (GObject *dialog, const char *response, RwWindow *self)
{
  if (g_str_equal (response, "accept"))
    save (self, TRUE);
  else if (g_str_equal (response, "elsewhere"))
    ask_for_folder (self);
  else
    stay (self);
}

static void
link_response_cb (GObject *dialog, const char *response, RwWindow *self)
{
  g_autoptr (GError) error = NULL;

  if (g_str_equal (response, "elsewhere"))
    ask_for_folder (self);
  else if (!g_str_equal (response, "accept"))
    stay (self);
  else if (rw_mod_follow_links (rw_window_get_mod (self), &error))
    save (self, FALSE);
  else
    finish_saving (self, error);
}

static void
ask_how_to_save (RwWindow *self, AdwMessageDialog *dialog, GCallback response_cb)
{
  adw_message_dialog_add_response (dialog, "elsewhere", _ ("Save _As…"));
  g_signal_connect_object (dialog, "response", response_cb, self, 0);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
save (RwWindow *self, gboolean overwrite)
{
  RwMod *mod = rw_window_get_mod (self);
  g_autoptr (GError) error = NULL;

  rw_workspace_commit (self->workspace);
  if (rw_folder_get_path (rw_mod_get_folder (mod)) == NULL)
    ask_for_folder (self);
  else if (rw_mod_save (mod, overwrite, &error))
    finish_saving (self, NULL);
  else if (g_error_matches (error, RW_ERROR, RW_ERROR_CONFLICT))
    ask_how_to_save (self,
                     rw_question_new (self, _ ("Overwrite the Other Changes?"), error->message,
                                      _ ("_Overwrite"), ADW_RESPONSE_DESTRUCTIVE),
                     G_CALLBACK (conflict_response_cb));
  else if (error->domain == RW_CONSENT_ERROR)
    ask_how_to_save (self, rw_consent_dialog_new (self, error), G_CALLBACK (link_response_cb));
  else
    finish_saving (self, error);
}

static void
leave_response_cb (GObject *dialog, const char *response, RwWindow *self)
{
  if (g_str_equal (response, "save"))
    save (self, FALSE);
  else if (g_str_equal (response, "accept"))
    go_on (self);
  else
    stay (self);
}

static void
ask_about_edits (RwWindow *self)
{
  rw_workspace_commit (self->workspace);
  if (!rw_workspace_is_modified (self->workspace))
    {
      go_on (self);
      return;
    }

  g_autofree char *body = g_strdup_printf (_ ("“%s” has edits that are not saved."),
                                           rw_mod_get_name (rw_window_get_mod (self)));
  AdwMessageDialog *dialog =
      rw_question_new (self, _ ("Save Changes?"), body, _ ("_Discard"), ADW_RESPONSE_DESTRUCTIVE);

  adw_message_dialog_add_response (dialog, "save", _ ("_Save"));
  adw_message_dialog_set_response_appearance (dialog, "save", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (dialog, "save");
  g_signal_connect_object (dialog, "response", G_CALLBACK (leave_response_cb), self, 0);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
stop_response_cb (GObject *dialog, const char *response, RwWindow *self)
{
  RwTasks *tasks = rw_workspace_get_tasks (self->workspace);

  g_signal_handlers_disconnect_by_data (tasks, dialog);
  if (!g_str_equal (response, "accept"))
    {
      stay (self);
      return;
    }
  rw_tasks_cancel (tasks);
  ask_about_edits (self);
}

/* Work that has finished shows its result, which takes the place of the question. */
static void
busy_changed_cb (RwTasks *tasks, GParamSpec *pspec, GtkWindow *question)
{
  if (!rw_tasks_get_busy (tasks))
    gtk_window_close (question);
}

static void
ask_about_tasks (RwWindow *self)
{
  AdwMessageDialog *dialog = rw_question_new (
      self, _ ("Stop the Running Task?"),
      _ ("An export or another task has not finished. Stopping it leaves no file half written."),
      _ ("_Stop"), ADW_RESPONSE_DESTRUCTIVE);

  adw_message_dialog_set_response_label (dialog, "cancel", _ ("_Let It Finish"));
  g_signal_connect_object (dialog, "response", G_CALLBACK (stop_response_cb), self, 0);
  g_signal_connect_object (rw_workspace_get_tasks (self->workspace), "notify::busy",
                           G_CALLBACK (busy_changed_cb), dialog, 0);
  gtk_window_present (GTK_WINDOW (dialog));
}

void
rw_window_leave (RwWindow *self, RwMod *next)
{
  g_set_object (&self->next_mod, next);
  if (self->leaving)
    return;

  self->leaving = TRUE;
  if (self->workspace == NULL)
    go_on (self);
  else if (rw_tasks_get_busy (rw_workspace_get_tasks (self->workspace)))
    ask_about_tasks (self);
  else
    ask_about_edits (self);
}

static void
save_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  save (self, FALSE);
}

static void
save_as_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  rw_workspace_commit (rw_window_get_workspace (self));
  ask_for_folder (self);
}

void
rw_window_add_save_actions (RwWindow *self)
{
  static const GActionEntry actions[] = {
    { "save", save_cb },
    { "save-as", save_as_cb },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
}
