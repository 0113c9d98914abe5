/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/dialogs/rw-export-dialog.h"
#include "app/dialogs/rw-shortcuts-dialog.h"
#include "app/maps/rw-preview-pane.h"
#include "app/problems/rw-release-check.h"
#include "app/shell/rw-mod-view.h"
#include "app/shell/rw-palette.h"
#include "app/shell/rw-preferences.h"
#include "app/shell/rw-window-private.h"
#include "app/widgets/rw-toast.h"
#include "app/widgets/rw-widgets.h"
#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE (RwWindow, rw_window, ADW_TYPE_APPLICATION_WINDOW)

RwWorkspace *
rw_window_get_workspace (RwWindow *self)
{
  return self->workspace;
}

RwMod *
rw_window_get_mod (RwWindow *self)
{
  return self->workspace != NULL ? rw_workspace_get_mod (self->workspace) : NULL;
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
  gboolean modified = rw_workspace_is_modified (self->workspace);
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
update (RwWindow *self)
{
  RwMod *mod = rw_window_get_mod (self);
  const char *undo = mod != NULL ? rw_history_get_undo_label (rw_mod_get_history (mod)) : NULL,
             *redo = mod != NULL ? rw_history_get_redo_label (rw_mod_get_history (mod)) : NULL;
  g_autofree char *undo_tooltip =
      undo != NULL ? g_strdup_printf (_ ("Undo: %s"), undo) : g_strdup (_ ("Undo"));
  g_autofree char *redo_tooltip =
      redo != NULL ? g_strdup_printf (_ ("Redo: %s"), redo) : g_strdup (_ ("Redo"));

  enable (self, "undo", undo != NULL);
  enable (self, "redo", redo != NULL);
  enable (self, "save", mod != NULL);
  enable (self, "save-as", mod != NULL);
  enable (self, "check", mod != NULL);
  enable (self, "search", mod != NULL);
  enable (self, "export", mod != NULL && rw_mod_get_game (mod)->export.targets != NULL);
  gtk_widget_set_tooltip_text (self->undo_button, undo_tooltip);
  gtk_widget_set_tooltip_text (self->redo_button, redo_tooltip);
  gtk_widget_set_visible (self->preview_button, mod != NULL && rw_preview_pane_suits (mod));
  if (mod != NULL)
    update_title (self);
}

static void
present_cb (RwWindow *self, GtkWindow *dialog)
{
  gtk_window_set_transient_for (dialog, GTK_WINDOW (self));
  gtk_window_set_destroy_with_parent (dialog, TRUE);
  gtk_window_present (dialog);
}

static void
drop_workspace (RwWindow *self)
{
  if (self->workspace == NULL)
    return;

  g_signal_handlers_disconnect_by_data (rw_window_get_mod (self), self);
  g_signal_handlers_disconnect_by_data (self->workspace, self);
  g_signal_handlers_disconnect_by_data (self->workspace, self->toasts);
  g_signal_handlers_disconnect_by_data (rw_workspace_get_drafts (self->workspace), self);
  g_clear_pointer (&self->journal, rw_journal_close);
  g_clear_object (&self->watcher);
  rw_workspace_close (self->workspace);
  g_clear_object (&self->workspace);
}

void
rw_window_show_mod (RwWindow *self, RwMod *mod)
{
  const char *path = rw_folder_get_path (rw_mod_get_folder (mod));

  gtk_window_set_focus (GTK_WINDOW (self), NULL);
  drop_workspace (self);
  self->workspace = rw_workspace_new (mod);
  self->journal = rw_journal_new (self->workspace);
  self->watcher = rw_watcher_new (self->workspace);
  g_signal_connect_swapped (mod, "changed", G_CALLBACK (update), self);
  g_signal_connect_swapped (mod, "saved", G_CALLBACK (update), self);
  g_signal_connect_swapped (self->workspace, "toast", G_CALLBACK (rw_toast_show), self->toasts);
  g_signal_connect_swapped (rw_workspace_get_drafts (self->workspace), "changed",
                            G_CALLBACK (update_title), self);
  g_signal_connect_swapped (self->workspace, "present", G_CALLBACK (present_cb), self);

  RwModView *view = rw_mod_view_new (self->workspace);
  adw_bin_set_child (self->content, GTK_WIDGET (view));
  gtk_widget_insert_action_group (GTK_WIDGET (self), "mod", rw_mod_view_get_actions (view));
  gtk_widget_grab_focus (GTK_WIDGET (view));

  update (self);
  if (path != NULL)
    rw_preferences_add_recent (path);
}

static void
undo_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  RwWindow *self = data;

  rw_workspace_travel (self->workspace, FALSE);
}

static void
redo_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  RwWindow *self = data;

  rw_workspace_travel (self->workspace, TRUE);
}

static void
check_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  rw_check_for_release (rw_window_get_workspace (self));
}

static void
export_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  rw_export_dialog_open (rw_window_get_workspace (self));
}

static void
search_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  rw_palette_open (self, rw_window_get_workspace (self));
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
    rw_workspace_show_entity (rw_window_get_workspace (self),
                              rw_mod_find (mod, kind, parts[1], NULL), NULL);
  else
    rw_workspace_show_page (rw_window_get_workspace (self), parts[0], parts[1]);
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
  RwWindow *self = RW_WINDOW (window);
  int width, height;

  if (!self->may_close && self->workspace != NULL)
    {
      rw_workspace_commit (self->workspace);
      if (rw_workspace_is_modified (self->workspace)
          || rw_tasks_get_busy (rw_workspace_get_tasks (self->workspace)))
        {
          rw_window_leave (self, NULL);
          return GDK_EVENT_STOP;
        }
    }

  gtk_window_get_default_size (window, &width, &height);
  g_settings_set_int (rw_preferences_get (), "window-width", width);
  g_settings_set_int (rw_preferences_get (), "window-height", height);
  g_settings_set_boolean (rw_preferences_get (), "window-maximized",
                          gtk_window_is_maximized (window));
  g_cancellable_cancel (self->loading);
  gtk_window_set_focus (window, NULL);
  drop_workspace (self);
  return GTK_WINDOW_CLASS (rw_window_parent_class)->close_request (window);
}

static void
rw_window_dispose (GObject *object)
{
  RwWindow *self = RW_WINDOW (object);

  g_cancellable_cancel (self->loading);
  g_clear_object (&self->loading);
  g_clear_object (&self->next_mod);
  drop_workspace (self);

  G_OBJECT_CLASS (rw_window_parent_class)->dispose (object);
}

static void
rw_window_class_init (RwWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rw_window_dispose;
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
rw_window_init (RwWindow *self)
{
  static const GActionEntry actions[] = {
    { "undo", undo_cb },
    { "redo", redo_cb },
    { "check", check_cb },
    { "search", search_cb },
    { "export", export_cb },
    { "go", go_cb, "s" },
    { "show-help-overlay", shortcuts_cb },
  };
  GSettings *preferences = rw_preferences_get ();
  g_autoptr (GAction) show_sidebar = g_settings_create_action (preferences, "show-sidebar");
  g_autoptr (GAction) show_preview = g_settings_create_action (preferences, "show-preview");
  GtkDropTarget *drop = gtk_drop_target_new (GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_window_set_default_size (GTK_WINDOW (self), g_settings_get_int (preferences, "window-width"),
                               g_settings_get_int (preferences, "window-height"));
  if (g_settings_get_boolean (preferences, "window-maximized"))
    gtk_window_maximize (GTK_WINDOW (self));

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  g_action_map_add_action (G_ACTION_MAP (self), show_sidebar);
  g_action_map_add_action (G_ACTION_MAP (self), show_preview);
  rw_window_add_open_actions (self);
  rw_window_add_save_actions (self);

  /* In the capture phase, so that no entry takes the folder for text. */
  gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (drop), GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (drop, "drop", G_CALLBACK (drop_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drop));

  g_signal_connect_object (preferences, "changed::recent-mods", G_CALLBACK (update_recent), self,
                           G_CONNECT_SWAPPED);
  update_recent (self);
  update (self);
}

RwWindow *
rw_window_new (GtkApplication *application)
{
  return g_object_new (RW_TYPE_WINDOW, "application", application, "title", "Rulewright", NULL);
}
