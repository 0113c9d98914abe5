/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/dialogs/rw-new-dialog.h"
#include "app/widgets/rw-widgets.h"
#include "games/rw-games.h"
#include <glib/gi18n.h>

typedef struct
{
  RwExampleFunc chosen;
  const RwGame *game;
  const RwExample *example;
} Choice;

static void
activated_cb (GtkWidget *row, const Choice *data)
{
  GtkWindow *dialog = GTK_WINDOW (gtk_widget_get_root (row)),
            *parent = gtk_window_get_transient_for (dialog);
  Choice choice = *data;

  gtk_window_destroy (dialog);
  choice.chosen (parent, choice.game, choice.example->id);
}

static AdwPreferencesGroup *
create_group (const RwGame *game, RwExampleFunc chosen)
{
  AdwPreferencesGroup *group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", game->name, NULL);

  for (const RwExample *example = game->examples; example != NULL && example->id != NULL; example++)
    {
      GtkWidget *row = rw_action_row_new (
          _ (example->name), example->description != NULL ? _ (example->description) : NULL);
      Choice *choice = g_memdup2 (&(Choice){ chosen, game, example }, sizeof (Choice));

      gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (row), TRUE);
      adw_action_row_add_suffix (ADW_ACTION_ROW (row),
                                 gtk_image_new_from_icon_name ("go-next-symbolic"));
      g_object_set_data_full (G_OBJECT (row), "choice", choice, g_free);
      g_signal_connect (row, "activated", G_CALLBACK (activated_cb), choice);
      adw_preferences_group_add (group, row);
    }
  return group;
}

void
rw_new_dialog_open (GtkWindow *parent, RwExampleFunc chosen)
{
  AdwPreferencesWindow *dialog = g_object_new (
      ADW_TYPE_PREFERENCES_WINDOW, "title", _ ("New Mod"), "transient-for", parent,
      "destroy-with-parent", TRUE, "search-enabled", FALSE, "default-height", 640, NULL);
  AdwPreferencesPage *page = ADW_PREFERENCES_PAGE (adw_preferences_page_new ());

  for (const RwGame *const *game = rw_games_get_all (); *game != NULL; game++)
    adw_preferences_page_add (page, create_group (*game, chosen));
  adw_preferences_window_add (dialog, page);
  gtk_window_present (GTK_WINDOW (dialog));
}
