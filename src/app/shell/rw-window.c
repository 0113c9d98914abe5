/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/dialogs/rw-encoding-dialog.h"
#include "app/dialogs/rw-export-dialog.h"
#include "app/dialogs/rw-question-dialog.h"
#include "app/dialogs/rw-save-as-dialog.h"
#include "app/dialogs/rw-shortcuts-dialog.h"
#include "app/inspector/rw-editor.h"
#include "app/maps/rw-preview-pane.h"
#include "app/problems/rw-release-check.h"
#include "app/shell/rw-mod-view.h"
#include "app/shell/rw-palette.h"
#include "app/shell/rw-preferences.h"
#include "app/shell/rw-window-private.h"
#include "app/widgets/rw-lost-layouts.h"
#include "app/widgets/rw-toast.h"
#include "app/widgets/rw-widgets.h"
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

static void
enable (RwWindow *self, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), name)), enabled);
}

static void
update_title (RwWindow *self)
{
  RwMod *mod = rw_window_get_mod (self);
  gboolean modified = rw_session_is_modified (self->session);
  const char *path = rw_folder_get_path (rw_mod_get_folder (mod));
  g_autofree char *place =
      path != NULL ? g_filename_display_name (path) : g_strdup (_ ("not saved in a folder yet"));
  g_autofree char *subtitle = g_strdup_printf ("%s · %s", rw_mod_get_game (mod)->name, place);
  g_autofree char *title = g_strconcat (rw_mod_get_name (mod), modified ? " •" : "", NULL);
  g_autofree char *window_title = g_strconcat (title, " – Rulewright", NULL);

  adw_window_title_set_title (self->title, title);
  adw_window_title_set_subtitle (self->title, subtitle);
  gtk_window_set_title (GTK_WINDOW (self), window_title);
  rw_set_css_class (self->save_button, "suggested-action", modified);
}

static void
update_history (RwWindow *self)
{
  RwHistory *history = self->session != NULL ? rw_mod_get_history (rw_window_get_mod (self)) : NULL;
  const char *undo = history != NULL ? rw_history_get_undo_label (history) : NULL;
  const char *redo = history != NULL ? rw_history_get_redo_label (history) : NULL;
  g_autofree char *undo_tooltip =
      undo != NULL ? g_strdup_printf (_ ("Undo: %s"), undo) : g_strdup (_ ("Undo"));
  g_autofree char *redo_tooltip =
      redo != NULL ? g_strdup_printf (_ ("Redo: %s"), redo) : g_strdup (_ ("Redo"));

  enable (self, "undo", undo != NULL);
  enable (self, "redo", redo != NULL);
  rw_set_tooltip (self->undo_button, undo_tooltip);
  rw_set_tooltip (self->redo_button, redo_tooltip);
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
  gtk_widget_set_visible (self->preview_button, mod != NULL && rw_preview_pane_suits (mod));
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

  save_size (GTK_WINDOW (self));
  g_cancellable_cancel (self->loading);
  gtk_window_set_focus (GTK_WINDOW (self), NULL);
  set_session (self, NULL);
  gtk_window_destroy (GTK_WINDOW (self));
}

void
rw_window_leave (RwWindow *self, RwMod *next)
{
  g_set_object (&self->next_mod, next);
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
  rw_check_for_release (rw_window_get_session (self));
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

static gboolean
drop_cb (RwWindow *self, const GValue *value)
{
  GSList *files = g_value_get_boxed (value);
  const char *path = files != NULL ? g_file_peek_path (files->data) : NULL;

  if (path != NULL)
    rw_window_open (self, path);
  return path != NULL;
}

static void
update_recent (RwWindow *self)
{
  g_auto (GStrv) paths = rw_preferences_list_recent ();

  g_menu_remove_all (self->recent_section);
  for (guint i = 0; paths[i] != NULL; i++)
    {
      g_autofree char *name = g_filename_display_basename (paths[i]);

      rw_menu_append_plain (self->recent_section, name, "win.open-recent",
                            g_variant_new_bytestring (paths[i]));
    }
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
  gtk_widget_class_bind_template_child (widget_class, RwWindow, title);
  gtk_widget_class_bind_template_child (widget_class, RwWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, RwWindow, content);
  gtk_widget_class_bind_template_child (widget_class, RwWindow, undo_button);
  gtk_widget_class_bind_template_child (widget_class, RwWindow, redo_button);
  gtk_widget_class_bind_template_child (widget_class, RwWindow, save_button);
  gtk_widget_class_bind_template_child (widget_class, RwWindow, preview_button);
  gtk_widget_class_bind_template_child (widget_class, RwWindow, recent_section);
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
    { "undo", undo_cb },       { "redo", redo_cb },   { "save", save_cb },
    { "save-as", save_as_cb }, { "check", check_cb }, { "search", search_cb },
    { "export", export_cb },   { "go", go_cb, "s" },  { "show-help-overlay", shortcuts_cb },
  };
  GSettings *preferences = rw_preferences_get ();
  g_autoptr (GAction) show_sidebar = g_settings_create_action (preferences, "show-sidebar");
  g_autoptr (GAction) show_preview = g_settings_create_action (preferences, "show-preview");
  GtkDropTarget *drop = gtk_drop_target_new (GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);

  gtk_widget_init_template (GTK_WIDGET (self));
  rw_recover_lost_layouts (adw_application_window_get_content (ADW_APPLICATION_WINDOW (self)));
  gtk_window_set_default_size (GTK_WINDOW (self), g_settings_get_int (preferences, "window-width"),
                               g_settings_get_int (preferences, "window-height"));
  if (g_settings_get_boolean (preferences, "window-maximized"))
    gtk_window_maximize (GTK_WINDOW (self));

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  g_action_map_add_action (G_ACTION_MAP (self), show_sidebar);
  g_action_map_add_action (G_ACTION_MAP (self), show_preview);
  rw_window_add_open_actions (self);
  create_signal_groups (self);

  /* In the capture phase, so that no entry takes the folder for text. */
  gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (drop), GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (drop, "drop", G_CALLBACK (drop_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drop));

  g_signal_connect_object (preferences, "changed::recent-mods", G_CALLBACK (update_recent), self,
                           G_CONNECT_SWAPPED);
  update_recent (self);
  update_actions (self);
}

RwWindow *
rw_window_new (GtkApplication *application)
{
  return g_object_new (RW_TYPE_WINDOW, "application", application, "title", "Rulewright", NULL);
}
