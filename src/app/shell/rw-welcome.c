/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/shell/rw-welcome.h"

#include "app/dialogs/rw-new-dialog.h"
#include "app/shell/rw-commands.h"
#include "app/shell/rw-preferences.h"
#include "app/widgets/rw-images.h"
#include "app/widgets/rw-labels.h"
#include "app/widgets/rw-lists.h"
#include "app/widgets/rw-widgets.h"
#include "features/install/rw-install.h"
#include "games/rw-games.h"
#include <glib/gi18n.h>

struct _RwWelcome
{
  GtkBox parent_instance;

  GtkMenuButton *menu;
  GtkBox *content;
  GtkFlowBox *games;
};

G_DEFINE_FINAL_TYPE (RwWelcome, rw_welcome, GTK_TYPE_BOX)

static void
game_activated_cb (RwWelcome *self, GtkFlowBoxChild *tile)
{
  rw_new_dialog_open (RW_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))),
                      rw_games_get_all ()[gtk_flow_box_child_get_index (tile)]);
}

static void
add_game (RwWelcome *self, const RwGame *game)
{
  static const char *const classes[] = { "card", "activatable", NULL };
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0),
            *label = rw_line_label_new (game->name, NULL);
  GtkPicture *cover = g_object_new (GTK_TYPE_PICTURE, "content-fit", GTK_CONTENT_FIT_COVER,
                                    "can-shrink", FALSE, NULL);
  GtkWidget *tile = g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", box, "css-classes", classes,
                                  "overflow", GTK_OVERFLOW_HIDDEN, NULL);

  rw_picture_show_cover (cover, game);
  gtk_label_set_max_width_chars (GTK_LABEL (label), 1);
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (cover));
  gtk_box_append (GTK_BOX (box), label);
  rw_set_accessible_name (tile, game->name);
  gtk_flow_box_append (self->games, tile);
}

/* Adds a list of the mods in the folders @paths, if there are any. */
static void
add_mods (RwWelcome *self, const char *title, char **paths, guint count)
{
  if (count == 0)
    return;

  AdwPreferencesGroup *group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", title, NULL);

  for (guint i = 0; i < count; i++)
    {
      g_autofree char *name = g_filename_display_basename (paths[i]);
      g_autofree char *place = g_filename_display_name (paths[i]);
      GtkWidget *row = rw_action_row_new (name, place);

      g_object_set (row, "activatable", TRUE, "subtitle-lines", 1, "action-target",
                    g_variant_new_bytestring (paths[i]), "action-name", "win.open-path", NULL);
      adw_action_row_add_suffix (ADW_ACTION_ROW (row),
                                 gtk_image_new_from_icon_name ("go-next-symbolic"));
      adw_preferences_group_add (group, row);
    }
  gtk_box_append (self->content, GTK_WIDGET (group));
}

static void
rw_welcome_class_init (RwWelcomeClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, RW_UI_PATH "shell/rw-welcome.ui");
  gtk_widget_class_bind_template_child (widget_class, RwWelcome, menu);
  gtk_widget_class_bind_template_child (widget_class, RwWelcome, content);
  gtk_widget_class_bind_template_child (widget_class, RwWelcome, games);
  gtk_widget_class_bind_template_callback (widget_class, game_activated_cb);
}

static void
rw_welcome_init (RwWelcome *self)
{
  g_auto (GStrv) recent = rw_preferences_list_recent ();

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_menu_model (self->menu, rw_get_menu ("main_menu"));
  add_mods (self, _ ("Recent Mods"), recent, g_strv_length (recent));

  for (const RwGame *const *game = rw_games_get_all (); *game != NULL; game++)
    {
      g_autoptr (GPtrArray) installed = rw_game_list_installed (*game);
      g_autofree char *title = g_strdup_printf (_ ("Installed in %s"), (*game)->name);

      add_game (self, *game);
      add_mods (self, title, (char **) installed->pdata, installed->len);
    }
}
