/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/dialogs/rw-new-dialog.h"
#include "app/dialogs/rw-dialog.h"
#include "app/dialogs/rw-example-dialog.h"
#include "app/widgets/rw-lists.h"
#include "app/widgets/rw-widgets.h"
#include "games/rw-games.h"
#include <glib/gi18n.h>

/* Enough for the examples of one game. */
#define GAME_HEIGHT 440

#define RW_TYPE_NEW_DIALOG (rw_new_dialog_get_type ())
G_DECLARE_FINAL_TYPE (RwNewDialog, rw_new_dialog, RW, NEW_DIALOG, AdwPreferencesWindow)

struct _RwNewDialog
{
  AdwPreferencesWindow parent_instance;

  AdwPreferencesPage *page;
};

G_DEFINE_FINAL_TYPE (RwNewDialog, rw_new_dialog, ADW_TYPE_PREFERENCES_WINDOW)

/* Takes the index of a game, and that of one of its examples. */
static void
choose_action (GtkWidget *widget, const char *action, GVariant *indices)
{
  RwWindow *window = RW_WINDOW (gtk_window_get_transient_for (GTK_WINDOW (widget)));
  guint game_index, example_index;

  g_variant_get (indices, "(uu)", &game_index, &example_index);
  gtk_window_destroy (GTK_WINDOW (widget));

  const RwGame *game = rw_games_get_all ()[game_index];
  const RwExample *example = &game->examples[example_index];

  if (example->parameters != NULL)
    rw_example_dialog_open (window, game, example);
  else
    rw_window_open_example (window, game, example->id, NULL);
}

static AdwPreferencesGroup *
create_group (guint index)
{
  const RwGame *game = rw_games_get_all ()[index];
  AdwPreferencesGroup *group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", game->name, NULL);

  for (const RwExample *example = game->examples; example != NULL && example->id != NULL; example++)
    {
      GtkWidget *row = rw_action_row_new (
          _ (example->name), example->description != NULL ? _ (example->description) : NULL);

      gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (row), TRUE);
      gtk_actionable_set_action_target (GTK_ACTIONABLE (row), "(uu)", index,
                                        (guint) (example - game->examples));
      gtk_actionable_set_action_name (GTK_ACTIONABLE (row), "new.choose");
      adw_action_row_add_suffix (ADW_ACTION_ROW (row),
                                 gtk_image_new_from_icon_name ("go-next-symbolic"));
      adw_preferences_group_add (group, row);
    }
  return group;
}

static void
rw_new_dialog_class_init (RwNewDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_install_action (widget_class, "new.choose", "(uu)", choose_action);
  gtk_widget_class_set_template_from_resource (widget_class, RW_UI_PATH "dialogs/rw-new-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, RwNewDialog, page);
}

static void
rw_new_dialog_init (RwNewDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
rw_new_dialog_open (RwWindow *window, const RwGame *game)
{
  RwNewDialog *self = g_object_new (RW_TYPE_NEW_DIALOG, NULL);
  const RwGame *const *games = rw_games_get_all ();

  for (guint i = 0; games[i] != NULL; i++)
    if (game == NULL || games[i] == game)
      adw_preferences_page_add (self->page, create_group (i));
  if (game != NULL)
    g_object_set (self, "default-height", GAME_HEIGHT, NULL);
  rw_present_dialog (self, window);
}
