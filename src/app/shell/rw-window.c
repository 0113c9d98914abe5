/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/dialogs/rw-encoding-dialog.h"
#include "app/dialogs/rw-export-dialog.h"
#include "app/dialogs/rw-export.h"
#include "app/dialogs/rw-file-dialogs.h"
#include "app/dialogs/rw-question-dialog.h"
#include "app/dialogs/rw-save-as-dialog.h"
#include "app/dialogs/rw-shortcuts-dialog.h"
#include "app/inspector/rw-editor.h"
#include "app/shell/rw-mod-view.h"
#include "app/shell/rw-palette.h"
#include "app/shell/rw-preferences.h"
#include "app/shell/rw-welcome.h"
#include "app/shell/rw-window-private.h"
#include "app/widgets/rw-lost-layouts.h"
#include "app/widgets/rw-toast.h"
#include "app/widgets/rw-widgets.h"
#include "features/install/rw-install.h"
#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE (RwWindow, rw_window, ADW_TYPE_APPLICATION_WINDOW)

RwSession *
rw_window_get_session (RwWindow *self)
{
  return self->session;
}

RwMod *
rw_window_get_mod (RwWindow *self)
{
  return self->session != NULL ? rw_session_get_mod (self->session) : NULL;
}

RwWindow *
rw_window_find (RwSession *session)
{
  GtkApplication *application = GTK_APPLICATION (g_application_get_default ());

  for (GList *l = gtk_application_get_windows (application); l != NULL; l = l->next)
    if (RW_IS_WINDOW (l->data) && rw_window_get_session (l->data) == session)
      return l->data;
  return NULL;
}

void
rw_window_announce_folder (RwWindow *self, const char *text, const char *folder)
{
  rw_toast_show_folder (self->toasts, text, folder);
}

static void
enable (RwWindow *self, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), name)), enabled);
}

static void
update_title (RwWindow *self)
{
  g_autofree char *title =
      g_strconcat (rw_mod_get_name (rw_window_get_mod (self)),
                   rw_session_is_modified (self->session) ? " •" : "", " – Rulewright", NULL);

  gtk_window_set_title (GTK_WINDOW (self), title);
}

static void
update_history (RwWindow *self)
{
  RwHistory *history = self->session != NULL ? rw_mod_get_history (rw_window_get_mod (self)) : NULL;

  enable (self, "undo", history != NULL && rw_history_get_undo_label (history) != NULL);
  enable (self, "redo", history != NULL && rw_history_get_redo_label (history) != NULL);
}

static void
update_actions (RwWindow *self)
{
  RwMod *mod = rw_window_get_mod (self);

  enable (self, "save", mod != NULL);
  enable (self, "save-as", mod != NULL);
  enable (self, "check", mod != NULL);
  enable (self, "search", mod != NULL);
  enable (self, "export", mod != NULL && rw_mod_get_game (mod)->export.targets != NULL);
  enable (self, "install", mod != NULL && rw_game_can_install (rw_mod_get_game (mod)));
  enable (self, "play", mod != NULL && rw_game_can_install (rw_mod_get_game (mod)));
  enable (self, "close-mod", mod != NULL);
  update_history (self);
}

/* Save As changes the mod's folder, and with it the name. */
static void
update_folder (RwWindow *self)
{
  const char *path = rw_folder_get_path (rw_mod_get_folder (rw_window_get_mod (self)));

  update_title (self);
  if (path != NULL)
    rw_preferences_add_recent (path);
}

/* @session may be NULL. */
static void
set_session (RwWindow *self, RwSession *session)
{
  RwMod *mod = session != NULL ? rw_session_get_mod (session) : NULL;

  g_signal_group_set_target (self->session_signals, session);
  g_signal_group_set_target (self->mod_signals, mod);
  g_signal_group_set_target (self->history_signals, mod != NULL ? rw_mod_get_history (mod) : NULL);
  if (self->session != NULL)
    rw_session_close (self->session);
  g_set_object (&self->session, session);
}

void
rw_window_show_session (RwWindow *self, RwSession *session)
{
  gtk_window_set_focus (GTK_WINDOW (self), NULL);
  set_session (self, session);

  RwModView *view = rw_mod_view_new (session);
  adw_bin_set_child (self->content, GTK_WIDGET (view));
  gtk_widget_insert_action_group (GTK_WIDGET (self), "mod", rw_mod_view_get_actions (view));
  gtk_widget_grab_focus (GTK_WIDGET (view));

  update_actions (self);
  update_folder (self);
}

void
rw_window_show_mod (RwWindow *self, RwMod *mod)
{
  g_autoptr (RwSession) session = rw_session_new (mod);

  rw_window_show_session (self, session);
}

void
rw_window_welcome (RwWindow *self)
{
  if (self->session != NULL || RW_IS_WELCOME (adw_bin_get_child (self->content)))
    return;

  adw_bin_set_child (self->content, g_object_new (RW_TYPE_WELCOME, NULL));
  gtk_widget_insert_action_group (GTK_WIDGET (self), "mod", NULL);
  gtk_window_set_title (GTK_WINDOW (self), "Rulewright");
  update_actions (self);
}

static void
save_size (GtkWindow *window)
{
  int width, height;

  gtk_window_get_default_size (window, &width, &height);
  g_settings_set_int (rw_preferences_get (), "window-width", width);
  g_settings_set_int (rw_preferences_get (), "window-height", height);
  g_settings_set_boolean (rw_preferences_get (), "window-maximized",
                          gtk_window_is_maximized (window));
}

static void
finish_leaving (RwWindow *self)
{
  g_autoptr (RwMod) next = g_steal_pointer (&self->next_mod);

  if (next != NULL)
    {
      rw_window_show_mod (self, next);
      return;
    }

  gboolean stays = self->stays;

  self->stays = FALSE;
  save_size (GTK_WINDOW (self));
  g_cancellable_cancel (self->loading);
  gtk_window_set_focus (GTK_WINDOW (self), NULL);
  set_session (self, NULL);
  if (stays)
    rw_window_welcome (self);
  else
    gtk_window_destroy (GTK_WINDOW (self));
}

void
rw_window_leave (RwWindow *self, RwMod *next)
{
  g_set_object (&self->next_mod, next);
  self->stays = FALSE;
  if (self->session != NULL)
    rw_session_request_close (self->session);
  else
    finish_leaving (self);
}

static void
closing_changed_cb (RwWindow *self)
{
  if (!rw_session_is_closing (self->session))
    g_clear_object (&self->next_mod);
}

static void
ask_cb (RwWindow *self, RwQuestion *question)
{
  rw_ask (self, g_object_ref (question));
}

static gboolean
restore_draft_cb (RwWindow *self, RwEntity *entity, const char *path, const char *text)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));
  GtkWidget *editor = focus != NULL ? gtk_widget_get_ancestor (focus, RW_TYPE_EDITOR) : NULL;

  return editor != NULL && rw_editor_restore_draft (RW_EDITOR (editor), entity, path, text);
}

static void
undo_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  rw_session_undo (rw_window_get_session (self));
}

static void
redo_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  rw_session_redo (rw_window_get_session (self));
}

static void
save_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autoptr (RwSession) session = g_object_ref (rw_window_get_session (self));

  rw_session_save (session);
}

static void
save_as_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  rw_session_commit (rw_window_get_session (self));
  rw_save_as_dialog_open (rw_window_get_session (self));
}

static void
check_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  rw_session_show_page (rw_window_get_session (self), "overview", NULL);
}

static void
install_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  rw_install_start (rw_window_get_session (self),
                    g_str_equal (g_action_get_name (G_ACTION (action)), "play"));
}

static void
close_mod_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  RwWindow *self = data;

  g_clear_object (&self->next_mod);
  self->stays = TRUE;
  rw_session_request_close (self->session);
}

static void
show_folder_cb (GSimpleAction *action, GVariant *path, gpointer self)
{
  rw_show_folder (self, g_variant_get_bytestring (path));
}

static void
export_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  rw_export_dialog_open (rw_window_get_session (self));
}

static void
search_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  rw_palette_open (self, rw_window_get_session (self));
}

static void
shortcuts_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  rw_shortcuts_dialog_open (self);
}

/* Takes "KIND/NAME" for an entity, or the id of a kind or a page. */
static void
go_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_auto (GStrv) parts = g_strsplit (g_variant_get_string (parameter, NULL), "/", 2);
  RwMod *mod = rw_window_get_mod (self);

  if (mod == NULL || parts[0] == NULL)
    return;

  const RwKind *kind = rw_schema_find_kind (rw_mod_get_schema (mod), parts[0]);
  if (kind != NULL && parts[1] != NULL)
    rw_session_show_entity (rw_window_get_session (self), rw_mod_find (mod, kind, parts[1], NULL),
                            NULL);
  else
    rw_session_show_page (rw_window_get_session (self), parts[0], parts[1]);
}

/* A widget that takes files has the action "drop.file", which gets the path and the point in the
 * window. Anywhere else, a file is a mod to open. */
static gboolean
drop_cb (RwWindow *self, const GValue *value, double x, double y)
{
  GSList *files = g_value_get_boxed (value);
  const char *path = files != NULL ? g_file_peek_path (files->data) : NULL;
  GtkWidget *target = gtk_widget_pick (GTK_WIDGET (self), x, y, GTK_PICK_DEFAULT);

  if (path != NULL
      && (target == NULL
          || !gtk_widget_activate_action (target, "drop.file", "(^aydd)", path, x, y)))
    rw_window_open (self, path);
  return path != NULL;
}

static gboolean
rw_window_close_request (GtkWindow *window)
{
  rw_window_leave (RW_WINDOW (window), NULL);
  return GDK_EVENT_STOP;
}

static void
rw_window_dispose (GObject *object)
{
  RwWindow *self = RW_WINDOW (object);

  g_cancellable_cancel (self->loading);
  g_clear_object (&self->loading);
  g_clear_object (&self->next_mod);
  set_session (self, NULL);

  G_OBJECT_CLASS (rw_window_parent_class)->dispose (object);
}

static void
rw_window_finalize (GObject *object)
{
  RwWindow *self = RW_WINDOW (object);

  g_object_unref (self->session_signals);
  g_object_unref (self->mod_signals);
  g_object_unref (self->history_signals);

  G_OBJECT_CLASS (rw_window_parent_class)->finalize (object);
}

static void
rw_window_class_init (RwWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rw_window_dispose;
  G_OBJECT_CLASS (klass)->finalize = rw_window_finalize;
  GTK_WINDOW_CLASS (klass)->close_request = rw_window_close_request;

  gtk_widget_class_set_template_from_resource (widget_class, RW_UI_PATH "shell/rw-window.ui");
  gtk_widget_class_bind_template_child (widget_class, RwWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, RwWindow, content);
}

static void
create_signal_groups (RwWindow *self)
{
  GSignalGroup *session = self->session_signals = g_signal_group_new (RW_TYPE_SESSION);

  g_signal_group_connect_swapped (session, "ask", G_CALLBACK (ask_cb), self);
  g_signal_group_connect_swapped (session, "toast", G_CALLBACK (rw_toast_show), self->toasts);
  g_signal_group_connect (session, "choose-folder", G_CALLBACK (rw_save_as_dialog_open), NULL);
  g_signal_group_connect (session, "choose-encoding", G_CALLBACK (rw_ask_for_encoding), NULL);
  g_signal_group_connect_swapped (session, "restore-draft", G_CALLBACK (restore_draft_cb), self);
  g_signal_group_connect_swapped (session, "closed", G_CALLBACK (finish_leaving), self);
  g_signal_group_connect_swapped (session, "notify::closing", G_CALLBACK (closing_changed_cb),
                                  self);
  g_signal_group_connect_swapped (session, "notify::modified", G_CALLBACK (update_title), self);

  self->mod_signals = g_signal_group_new (RW_TYPE_MOD);
  g_signal_group_connect_swapped (self->mod_signals, "saved", G_CALLBACK (update_folder), self);

  self->history_signals = g_signal_group_new (RW_TYPE_HISTORY);
  g_signal_group_connect_swapped (self->history_signals, "notify::undo-label",
                                  G_CALLBACK (update_history), self);
}

static void
rw_window_init (RwWindow *self)
{
  static const GActionEntry actions[] = {
    { "undo", undo_cb },
    { "redo", redo_cb },
    { "save", save_cb },
    { "save-as", save_as_cb },
    { "check", check_cb },
    { "search", search_cb },
    { "export", export_cb },
    { "go", go_cb, "s" },
    { "show-help-overlay", shortcuts_cb },
    { "install", install_cb },
    { "play", install_cb },
    { "close-mod", close_mod_cb },
    { "show-folder", show_folder_cb, "ay" },
  };
  GSettings *preferences = rw_preferences_get ();
  GtkDropTarget *drop = gtk_drop_target_new (GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);

  gtk_widget_init_template (GTK_WIDGET (self));
  rw_recover_lost_layouts (adw_application_window_get_content (ADW_APPLICATION_WINDOW (self)));
  gtk_window_set_default_size (GTK_WINDOW (self), g_settings_get_int (preferences, "window-width"),
                               g_settings_get_int (preferences, "window-height"));
  if (g_settings_get_boolean (preferences, "window-maximized"))
    gtk_window_maximize (GTK_WINDOW (self));

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  rw_window_add_open_actions (self);
  create_signal_groups (self);

  /* In the capture phase, so that no entry takes the folder for text. */
  gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (drop), GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (drop, "drop", G_CALLBACK (drop_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drop));

  update_actions (self);
}

RwWindow *
rw_window_new (GtkApplication *application)
{
  return g_object_new (RW_TYPE_WINDOW, "application", application, "title", "Rulewright", NULL);
}
