/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/dialogs/rw-shortcuts-dialog.h"
#include "app/dialogs/rw-dialog.h"
#include "app/games/rw-game-views.h"
#include "app/shell/rw-commands.h"
#include "app/widgets/rw-lists.h"
#include "app/widgets/rw-widgets.h"
#include "games/rw-games.h"
#include <glib/gi18n.h>

#define RW_TYPE_SHORTCUTS_DIALOG (rw_shortcuts_dialog_get_type ())
G_DECLARE_FINAL_TYPE (RwShortcutsDialog, rw_shortcuts_dialog, RW, SHORTCUTS_DIALOG,
                      AdwPreferencesWindow)

struct _RwShortcutsDialog
{
  AdwPreferencesWindow parent_instance;

  AdwPreferencesPage *page;
};

G_DEFINE_FINAL_TYPE (RwShortcutsDialog, rw_shortcuts_dialog, ADW_TYPE_PREFERENCES_WINDOW)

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

static void
rw_shortcuts_dialog_class_init (RwShortcutsDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RW_UI_PATH "dialogs/rw-shortcuts-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, RwShortcutsDialog, page);
}

static void
rw_shortcuts_dialog_init (RwShortcutsDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  add_groups (self->page, rw_app_command_groups, NULL);
  for (const RwGame *const *game = rw_games_get_all (); *game != NULL; game++)
    {
      const RwGameViews *views = rw_game_views_find (*game);

      if (views != NULL && views->keys != NULL)
        add_groups (self->page, views->keys, (*game)->name);
    }
}

void
rw_shortcuts_dialog_open (GtkWindow *parent)
{
  rw_present_dialog (g_object_new (RW_TYPE_SHORTCUTS_DIALOG, NULL), parent);
}
