/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "app/help/rw-manual.h"
#include "app/shell/rw-application.h"
#include "app/shell/rw-commands.h"
#include "app/shell/rw-preferences.h"
#include "app/shell/rw-window.h"
#include "app/widgets/rw-accessibility.h"
#include "app/widgets/rw-lists.h"
#include "app/widgets/rw-popovers.h"
#include "app/widgets/rw-split.h"
#include "app/widgets/rw-tab-stop.h"
#include <glib/gi18n.h>
#include <gtksourceview/gtksource.h>
#include <stdlib.h>

struct _RwApplication
{
  AdwApplication parent_instance;
};

G_DEFINE_FINAL_TYPE (RwApplication, rw_application, ADW_TYPE_APPLICATION)

static void
new_window_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  RwWindow *window = rw_window_new (self);

  rw_window_welcome (window);
  gtk_window_present (GTK_WINDOW (window));
}

static void
help_cb (GSimpleAction *action, GVariant *chapter, gpointer self)
{
  rw_manual_open (self, chapter != NULL ? g_variant_get_string (chapter, NULL) : NULL);
}

/* Each window asks about its own unsaved edits. */
static void
quit_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autoptr (GList) windows = g_list_copy (gtk_application_get_windows (self));

  for (GList *l = windows; l != NULL; l = l->next)
    gtk_window_close (l->data);
}

static void
about_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  /* As a property of its own, the version is a button. That shows a toast, and libadwaita 1.2 can
   * crash if Escape follows at once. */
  adw_show_about_window (gtk_application_get_active_window (self), "application-name",
                         "Rulewright " RW_VERSION, "application-icon", RW_APP_ID, "comments",
                         _ ("Edit, check, preview and export mods for tile-based strategy games."),
                         "license-type", GTK_LICENSE_GPL_3_0, "translator-credits",
                         _ ("translator-credits"), NULL);
}

static void
apply_style (GSettings *preferences)
{
  g_autofree char *style = g_settings_get_string (preferences, "style");

  adw_style_manager_set_color_scheme (adw_style_manager_get_default (),
                                      g_str_equal (style, "dark")    ? ADW_COLOR_SCHEME_FORCE_DARK
                                      : g_str_equal (style, "light") ? ADW_COLOR_SCHEME_FORCE_LIGHT
                                                                     : ADW_COLOR_SCHEME_DEFAULT);
}

static void
set_accelerators (GtkApplication *application)
{
  g_autoptr (GPtrArray) commands = rw_app_commands_list ();

  for (guint i = 0; i < commands->len; i++)
    {
      const RwAppCommand *command = g_ptr_array_index (commands, i);

      if (!command->yields)
        gtk_application_set_accels_for_action (application, command->action, command->keys);
    }
}

static void
rw_application_startup (GApplication *application)
{
  static const GActionEntry actions[] = {
    { "new-window", new_window_cb },
    { "quit", quit_cb },
    { "about", about_cb },
    { "help", help_cb },
    { "show-chapter", help_cb, "s" },
  };

  G_APPLICATION_CLASS (rw_application_parent_class)->startup (application);

  g_autoptr (GAction) style = g_settings_create_action (rw_preferences_get (), "style");
  g_action_map_add_action (G_ACTION_MAP (application), style);
  g_action_map_add_action_entries (G_ACTION_MAP (application), actions, G_N_ELEMENTS (actions),
                                   application);
  set_accelerators (GTK_APPLICATION (application));
  /* It adds styles and icons, which would have every open window load its own again. */
  gtk_source_init ();
  rw_accessibility_init ();
  rw_flow_boxes_init ();
  rw_popovers_init ();
  /* Many templates name these. */
  g_type_ensure (RW_TYPE_SPLIT);
  g_type_ensure (RW_TYPE_TAB_STOP);

  g_signal_connect (rw_preferences_get (), "changed::style", G_CALLBACK (apply_style), NULL);
  apply_style (rw_preferences_get ());
  gtk_window_set_default_icon_name (RW_APP_ID);
}

static void
rw_application_activate (GApplication *application)
{
  GtkWindow *window = gtk_application_get_active_window (GTK_APPLICATION (application));

  if (window == NULL)
    {
      window = GTK_WINDOW (rw_window_new (GTK_APPLICATION (application)));
      rw_window_resume (RW_WINDOW (window));
    }
  gtk_window_present (window);
}

static void
rw_application_open (GApplication *application, GFile **files, int n_files, const char *hint)
{
  for (int i = 0; i < n_files; i++)
    {
      RwWindow *window = rw_window_new (GTK_APPLICATION (application));
      g_autofree char *name = g_file_peek_path (files[i]) != NULL ? g_file_get_path (files[i])
                                                                  : g_file_get_uri (files[i]);

      rw_window_open (window, name);
      gtk_window_present (GTK_WINDOW (window));
    }
}

static int
rw_application_handle_local_options (GApplication *application, GVariantDict *options)
{
  if (!g_variant_dict_contains (options, "version"))
    return -1;

  g_print ("Rulewright %s\n", RW_VERSION);
  return EXIT_SUCCESS;
}

static void
rw_application_class_init (RwApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  application_class->startup = rw_application_startup;
  application_class->activate = rw_application_activate;
  application_class->open = rw_application_open;
  application_class->handle_local_options = rw_application_handle_local_options;
}

static void
rw_application_init (RwApplication *self)
{
  g_application_set_option_context_parameter_string (G_APPLICATION (self), _ ("[PATH…]"));
  g_application_add_main_option (G_APPLICATION (self), "version", 0, 0, G_OPTION_ARG_NONE,
                                 _ ("Print the version"), NULL);
}

RwApplication *
rw_application_new (void)
{
  g_set_application_name ("Rulewright");
  return g_object_new (RW_TYPE_APPLICATION, "application-id", RW_APP_ID, "flags",
                       G_APPLICATION_HANDLES_OPEN, NULL);
}
