/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Opening, saving and leaving a mod. */

#include "app/rw-dialogs.h"
#include "app/rw-new-dialog.h"
#include "app/rw-preferences.h"
#include "app/rw-widgets.h"
#include "app/rw-window-private.h"
#include "base/rw-error.h"
#include "games/rw-games.h"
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
      g_autoptr (GError) told =
          g_error_new (error->domain, error->code, "%s\n\n%s", error->message,
                       _ ("The files are as they were, and your edits are still here."));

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

static void
save_into (RwWindow *self, const char *path)
{
  g_autoptr (GError) error = NULL;

  rw_mod_save_as (rw_window_get_mod (self), path, &error);
  finish_saving (self, error);
}

static void
replace_response_cb (GObject *dialog, const char *response, RwWindow *self)
{
  if (g_str_equal (response, "accept"))
    save_into (self, g_object_get_data (dialog, "path"));
  else
    stay (self);
}

/* (transfer full) (nullable): a file that saving the mod into @path would replace. */
static char *
find_clash (RwMod *mod, const char *path)
{
  g_auto (GStrv) files = rw_mod_list_files (mod);

  for (guint i = 0;
       files[i] != NULL && g_strcmp0 (path, rw_folder_get_path (rw_mod_get_folder (mod))) != 0; i++)
    {
      g_autofree char *target = g_build_filename (path, files[i], NULL);

      if (g_file_test (target, G_FILE_TEST_EXISTS))
        return g_filename_display_name (target);
    }
  return NULL;
}

static void
save_as_response_cb (GObject *dialog, const char *response, RwWindow *self)
{
  g_autofree char *path = g_str_equal (response, "accept")
                              ? rw_folder_row_dup_path (g_object_get_data (dialog, "folder"))
                              : NULL;
  g_autofree char *clash = path != NULL ? find_clash (rw_window_get_mod (self), path) : NULL;

  if (path == NULL)
    stay (self);
  else if (clash == NULL)
    save_into (self, path);
  else
    {
      g_autofree char *body = g_strdup_printf (_ ("“%s” exists already. Saving replaces every file "
                                                  "that has the name of one of the mod’s."),
                                               clash);
      AdwMessageDialog *question = rw_question_new (self, _ ("Replace Files?"), body,
                                                    _ ("_Replace"), ADW_RESPONSE_DESTRUCTIVE);

      g_object_set_data_full (G_OBJECT (question), "path", g_steal_pointer (&path), g_free);
      g_signal_connect_object (question, "response", G_CALLBACK (replace_response_cb), self, 0);
      gtk_window_present (GTK_WINDOW (question));
    }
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
save (RwWindow *self, gboolean overwrite)
{
  RwMod *mod = rw_window_get_mod (self);
  g_autoptr (GError) error = NULL;

  rw_workspace_commit (self->workspace);
  if (rw_folder_get_path (rw_mod_get_folder (mod)) == NULL)
    ask_for_folder (self);
  else if (rw_mod_save (mod, overwrite, &error)
           || !g_error_matches (error, RW_ERROR, RW_ERROR_CONFLICT))
    finish_saving (self, error);
  else
    {
      AdwMessageDialog *dialog =
          rw_question_new (self, _ ("Overwrite the Other Changes?"), error->message,
                           _ ("_Overwrite"), ADW_RESPONSE_DESTRUCTIVE);

      adw_message_dialog_add_response (dialog, "elsewhere", _ ("Save _As…"));
      g_signal_connect_object (dialog, "response", G_CALLBACK (conflict_response_cb), self, 0);
      gtk_window_present (GTK_WINDOW (dialog));
    }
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
load_worker (GTask *task, gpointer source, gpointer path, GCancellable *cancellable)
{
  GError *error = NULL;
  RwMod *mod = rw_games_open (path, NULL, NULL, &error);

  if (mod == NULL)
    {
      g_task_return_error (task, error);
      return;
    }
  rw_mod_check (mod, NULL);
  g_task_return_pointer (task, mod, g_object_unref);
}

static void
loaded_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (RwMod) mod = g_task_propagate_pointer (G_TASK (result), &error);
  g_autoptr (RwWindow) self = data;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  gtk_widget_set_cursor (GTK_WIDGET (self), NULL);
  if (mod == NULL)
    {
      rw_show_error (GTK_WIDGET (self), _ ("Could Not Open"), error);
      return;
    }

  rw_window_leave (self, mod);
  if (rw_window_get_mod (self) == mod && rw_folder_get_path (rw_mod_get_folder (mod)) == NULL)
    save_as (self, _ ("Unpack It?"),
             _ ("This is a packed file. You can look at it as it is, but edits are saved into a "
                "folder of editable files."),
             _ ("_Unpack"));
}

void
rw_window_open (RwWindow *self, const char *path)
{
  g_cancellable_cancel (self->loading);
  g_clear_object (&self->loading);
  self->loading = g_cancellable_new ();

  g_autoptr (GTask) task = g_task_new (NULL, self->loading, loaded_cb, g_object_ref (self));

  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), "progress");
  g_task_set_task_data (task, g_strdup (path), g_free);
  g_task_run_in_thread (task, load_worker);
}

static void
open_example (gpointer self, const RwGame *game, const char *id)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (RwMod) mod = rw_game_open_example (game, id, &error);

  if (mod != NULL)
    rw_window_leave (self, mod);
  else
    rw_show_error (self, _ ("Could Not Open"), error);
}

void
rw_window_resume (RwWindow *self)
{
  g_auto (GStrv) recent = rw_preferences_list_recent ();
  g_autofree char *path = NULL;
  g_autoptr (RwMod) mod = NULL;

  if (rw_journal_find_abandoned (&path, &mod) && mod != NULL)
    rw_window_show_mod (self, mod);
  else if (path != NULL || recent[0] != NULL)
    rw_window_open (self, path != NULL ? path : recent[0]);
  else
    open_example (self, rw_games_get_all ()[0], NULL);
}

static void
path_chosen (gpointer self, const char *path)
{
  rw_window_open (self, path);
}

static void
new_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  rw_new_dialog_open (self, open_example);
}

static void
open_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  rw_choose_path (self, RW_CHOOSE_FOLDER, _ ("Open a Mod’s Folder"), NULL, path_chosen);
}

static void
open_file_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  rw_choose_path (self, RW_CHOOSE_FILE, _ ("Open a Rule File or a Packed File"), NULL, path_chosen);
}

static void
open_recent_cb (GSimpleAction *action, GVariant *path, gpointer self)
{
  rw_window_open (self, g_variant_get_bytestring (path));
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
rw_window_add_file_actions (RwWindow *self)
{
  static const GActionEntry actions[] = {
    { "new", new_cb },
    { "open", open_cb },
    { "open-file", open_file_cb },
    { "open-recent", open_recent_cb, "ay" },
    { "save", save_cb },
    { "save-as", save_as_cb },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
}
