/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/dialogs/rw-shortcuts-dialog.h"
#include "app/games/rw-game-views.h"
#include "app/shell/rw-commands.h"
#include "app/widgets/rw-widgets.h"
#include "games/rw-games.h"
#include <glib/gi18n.h>

static GtkWidget *
create_row (const RwAppCommand *command)
{
  GtkWidget *row = rw_action_row_new (_ (command->label), NULL);
  GtkWidget *keys = gtk_shortcut_label_new (command->keys[0]);

  gtk_widget_set_valign (keys, GTK_ALIGN_CENTER);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), keys);
  return row;
}

static void
add_groups (AdwPreferencesPage *page, const RwAppCommandGroup *groups, const char *game)
{
  for (const RwAppCommandGroup *group = groups; group->title != NULL; group++)
    {
      AdwPreferencesGroup *rows = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title",
                                                _ (group->title), "description", game, NULL);

      for (const RwAppCommand *command = group->commands; command->label != NULL; command++)
        if (command->keys[0] != NULL)
          adw_preferences_group_add (rows, create_row (command));
      adw_preferences_page_add (page, rows);
    }
}

void
rw_shortcuts_dialog_open (GtkWindow *parent)
{
  AdwPreferencesWindow *dialog =
      g_object_new (ADW_TYPE_PREFERENCES_WINDOW, "title", _ ("Keyboard Shortcuts"), "transient-for",
                    parent, "destroy-with-parent", TRUE, "default-height", 640, NULL);
  AdwPreferencesPage *page = ADW_PREFERENCES_PAGE (adw_preferences_page_new ());

  add_groups (page, rw_app_command_groups, NULL);
  for (const RwGame *const *game = rw_games_get_all (); *game != NULL; game++)
    {
      const RwGameViews *views = rw_game_views_find (*game);

      if (views != NULL && views->keys != NULL)
        add_groups (page, views->keys, (*game)->name);
    }

  gtk_widget_add_css_class (GTK_WIDGET (page), "shortcuts");
  adw_preferences_window_add (dialog, page);
  gtk_window_present (GTK_WINDOW (dialog));
}
