/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/dialogs/rw-file-dialogs.h"
#include "app/maps/rw-map-colours.h"
#include "app/maps/rw-map-dialogs.h"
#include "app/maps/rw-maps-page-private.h"
#include "app/maps/rw-preview-pane.h"
#include "app/widgets/rw-focus.h"
#include "app/widgets/rw-menus.h"
#include "io/rw-path.h"
#include "map/rw-paint.h"
#include "map/rw-recipe.h"
#include <glib/gi18n.h>

static const char *const size_parameters[] = { "width", "height" };

typedef struct
{
  RwMapsPage *page;
  RwRecipe *recipe;
  GtkSpinButton *sizes[G_N_ELEMENTS (size_parameters)];
  RwMap *map;
} Blank;

static const RwGame *
get_game (RwMapsPage *self)
{
  return rw_mod_get_game (rw_page_get_mod (RW_PAGE (self)));
}

static void
blank_clear (gpointer data)
{
  Blank *blank = data;

  rw_recipe_free (blank->recipe);
  g_clear_object (&blank->map);
}

static void
blank_unref (gpointer data)
{
  g_atomic_rc_box_release_full (data, blank_clear);
}

static gboolean
make_blank (RwMod *copy, gpointer data, RwProgress *progress, GError **error)
{
  Blank *blank = data;

  blank->map = rw_recipe_generate (blank->recipe, copy, progress, error);

  g_autoptr (RwScene) scene =
      blank->map != NULL ? rw_scene_new (copy, blank->map, progress, error) : NULL;
  if (scene != NULL)
    rw_scene_clear (scene);
  return scene != NULL;
}

static void
blank_made (gpointer view, gpointer data, const GError *error)
{
  if (error != NULL)
    rw_show_error (view, _ ("The Map Cannot Be Made"), error);
  else
    rw_map_keep (view, ((Blank *) data)->map, _ ("Name the New Map"));
}

static void
size_chosen (gpointer data)
{
  static const RwWorkerJob job = { make_blank, blank_made, blank_unref };
  Blank *blank = data;

  for (gsize i = 0; i < G_N_ELEMENTS (size_parameters); i++)
    if (blank->sizes[i] != NULL)
      {
        RwValue *parameters = blank->recipe->parameters;

        rw_value_set_member (parameters, rw_field_find (parameters->field, size_parameters[i]),
                             rw_value_new_integer (rw_spin_button_read (blank->sizes[i])));
      }
  rw_map_view_run (blank->page->view, &job, g_atomic_rc_box_acquire (blank));
}

/* (nullable) */
static GtkSpinButton *
add_size_row (RwQuestionDialog *dialog, const RwValue *parameters, const char *id)
{
  const RwField *field = parameters != NULL ? rw_field_find (parameters->field, id) : NULL;

  if (field == NULL || field->type != RW_FIELD_INTEGER || !field->has_range)
    return NULL;

  return rw_map_dialog_add_number (
      dialog, field->label, (int) rw_value_get_integer (parameters, id), field->min, field->max);
}

/* A blank map is a generated one, painted over: only a generator knows all that a map must have. */
static void
new_action (GtkWidget *widget, const char *action, GVariant *target)
{
  RwMapsPage *self = RW_MAPS_PAGE (widget);
  Blank *blank = g_atomic_rc_box_new0 (Blank);
  RwQuestionDialog *dialog =
      rw_map_dialog_ask (self, _ ("New Map"), _ ("The map starts blank, for you to paint."),
                         _ ("C_ontinue"), size_chosen, blank, blank_unref);

  blank->page = self;
  blank->recipe = rw_recipe_new (get_game (self), get_game (self)->maps->generators);
  for (gsize i = 0; i < G_N_ELEMENTS (size_parameters); i++)
    blank->sizes[i] = add_size_row (dialog, blank->recipe->parameters, size_parameters[i]);
  rw_present_dialog (dialog, self);
}

static void
generate_action (GtkWidget *widget, const char *action, GVariant *target)
{
  RwMapsPage *self = RW_MAPS_PAGE (widget);

  if (adw_bin_get_child (self->generator_bin) == NULL)
    {
      RwPreviewPane *pane = g_object_new (RW_TYPE_PREVIEW_PANE, "session",
                                          rw_page_get_session (RW_PAGE (self)), NULL);

      rw_preview_pane_use_as_page (pane);
      adw_bin_set_child (self->generator_bin, GTK_WIDGET (pane));
    }

  rw_maps_page_open (self, NULL);
  self->wants_new = TRUE;
  rw_maps_page_show (self, "generator");
}

/* A file that the user picks from the mod's own folder is one of its maps. */
static void
path_chosen (gpointer owner, const char *path)
{
  RwMapsPage *self = owner;
  g_autofree char *inner =
      rw_folder_dup_inner_path (rw_mod_get_folder (rw_page_get_mod (RW_PAGE (self))), path);
  gboolean is_listed = inner != NULL && g_strv_contains (rw_map_list_get_paths (self->list), inner);

  rw_maps_page_open (self, is_listed ? inner : path);
}

static void
open_action (GtkWidget *widget, const char *action, GVariant *target)
{
  rw_choose_path (widget, RW_CHOOSE_FILE, _ ("Open a Map"), NULL, path_chosen);
}

static void
add_action (GtkWidget *widget, const char *action, GVariant *target)
{
  RwMapView *view = RW_MAPS_PAGE (widget)->view;
  g_autoptr (RwMap) copy = rw_map_copy (rw_scene_get_map (rw_map_view_get_scene (view)));

  rw_map_keep (view, copy, _ ("Add a Copy to the Mod"));
}

static void
export_action (GtkWidget *widget, const char *action, GVariant *target)
{
  g_autofree char *name = rw_path_dup_stem (RW_MAPS_PAGE (widget)->path);

  rw_map_export (RW_MAPS_PAGE (widget)->view, name);
}

static void
save_picture_action (GtkWidget *widget, const char *action, GVariant *target)
{
  g_autofree char *name = rw_path_dup_stem (RW_MAPS_PAGE (widget)->path);

  rw_map_save_picture (RW_MAPS_PAGE (widget)->view, name);
}

static void
pack_action (GtkWidget *widget, const char *action, GVariant *target)
{
  rw_map_pack (RW_MAPS_PAGE (widget)->view, RW_MAPS_PAGE (widget)->path);
}

static void
match_colours_action (GtkWidget *widget, const char *action, GVariant *target)
{
  rw_map_match_colours (RW_MAPS_PAGE (widget)->view, RW_MAPS_PAGE (widget)->path);
}

static gboolean
is_folder (RwMapsPage *self)
{
  return self->format != NULL && rw_map_format_writes_folder (self->format);
}

static gboolean
delete_map (RwEdit *edit, gpointer path, GError **error)
{
  return rw_edit_delete_map (edit, path, error);
}

static void
delete_action (GtkWidget *widget, const char *action, GVariant *target)
{
  RwSession *session = rw_page_get_session (RW_PAGE (widget));
  g_autofree char *path = g_strdup (RW_MAPS_PAGE (widget)->path);
  g_autofree char *name = rw_mod_dup_map_name (rw_session_get_mod (session), path);

  if (rw_session_edit (session, _ ("Delete Map"), delete_map, path))
    rw_session_show_toast (session, _ ("Deleted “%s”. Undo brings it back."), name);
}

typedef struct
{
  RwSession *session;
  GtkEditable *entry;
  char *path;
} Renaming;

static void
renaming_free (gpointer data)
{
  g_free (((Renaming *) data)->path);
  g_free (data);
}

static gboolean
rename_map (RwEdit *edit, gpointer data, GError **error)
{
  Renaming *renaming = data;
  g_autofree char *name = rw_entry_dup_trimmed (renaming->entry);
  g_autofree char *old = renaming->path;

  renaming->path = rw_edit_rename_map (edit, old, name, error);
  return renaming->path != NULL;
}

static void
name_chosen (gpointer data)
{
  Renaming *renaming = data;

  if (rw_session_edit (renaming->session, _ ("Rename Map"), rename_map, renaming))
    rw_session_show_page (renaming->session, "maps", renaming->path);
}

static void
rename_action (GtkWidget *widget, const char *action, GVariant *target)
{
  RwMapsPage *self = RW_MAPS_PAGE (widget);
  g_autofree char *name = rw_mod_dup_map_name (rw_page_get_mod (RW_PAGE (self)), self->path);
  Renaming *renaming = g_new (Renaming, 1);
  RwQuestionDialog *dialog = rw_map_dialog_ask (self, _ ("Rename Map"), NULL, _ ("_Rename"),
                                                name_chosen, renaming, renaming_free);

  *renaming = (Renaming){
    .session = rw_page_get_session (RW_PAGE (self)),
    .entry = rw_map_dialog_add_entry (
        dialog, is_folder (self) ? _ ("Folder Name") : _ ("File Name"), name, TRUE),
    .path = g_strdup (self->path),
  };
  rw_present_dialog (dialog, self);
}

static void
change_chosen (gpointer page, const RwMapChange *change)
{
  RwMapsPage *self = page;

  if (change->tool != NULL)
    g_hash_table_insert (self->last_changes, (gpointer) change->tool, rw_map_change_copy (change));
  rw_maps_page_change (self, change);
}

static void
resize_action (GtkWidget *widget, const char *action, GVariant *target)
{
  const RwGrid *grid = rw_scene_get_grid (rw_map_view_get_scene (RW_MAPS_PAGE (widget)->view));
  RwMapChange change = { .width = grid->width, .height = grid->height, .anchor = RW_ANCHOR_CENTRE };

  rw_map_change_ask (&change, rw_page_get_session (RW_PAGE (widget)), widget, change_chosen);
}

static void
tool_action (GtkWidget *widget, const char *action, GVariant *target)
{
  RwMapsPage *self = RW_MAPS_PAGE (widget);
  const RwMapTool *tool = &get_game (self)->maps->tools[g_variant_get_int32 (target)];
  const RwMapChange *last = g_hash_table_lookup (self->last_changes, tool);
  g_autoptr (RwValue) defaults = rw_parameters_new (get_game (self), tool->parameters);
  RwMapChange first = { .tool = tool, .parameters = defaults, .seed = 1 };

  if (defaults == NULL && !tool->takes_seed)
    rw_maps_page_change (self, &first);
  else
    rw_map_change_ask (last != NULL ? last : &first, rw_page_get_session (RW_PAGE (self)), self,
                       change_chosen);
}

void
rw_maps_page_list_tools (RwMapsPage *self)
{
  const RwMapTool *tools = get_game (self)->maps->tools;
  g_autoptr (GMenu) menu = g_menu_new ();

  for (int i = 0; tools != NULL && tools[i].id != NULL; i++)
    {
      gboolean asks = tools[i].parameters != NULL || tools[i].takes_seed;
      g_autofree char *label = g_strconcat (_ (tools[i].label), asks ? "…" : "", NULL);

      rw_menu_append_plain (menu, label, "maps.tool", g_variant_new_int32 (i));
    }
  gtk_menu_button_set_menu_model (self->tools_button, G_MENU_MODEL (menu));
  gtk_widget_set_visible (GTK_WIDGET (self->tools_button), tools != NULL);
}

gboolean
rw_maps_page_is_editable (RwMapsPage *self)
{
  return rw_map_view_get_scene (self->view) != NULL && self->path != NULL
         && !g_path_is_absolute (self->path) && self->format != NULL && self->format->write != NULL;
}

void
rw_maps_page_update_actions (RwMapsPage *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  const RwGame *game = get_game (self);
  RwScene *scene = rw_map_view_get_scene (self->view);
  gboolean outside = self->path != NULL && g_path_is_absolute (self->path);
  gboolean can_write = rw_map_get_usual_format (game) != NULL;
  gboolean can_keep = can_write && game->maps->list_maps != NULL;
  gboolean has_generator = rw_generator_find (game, NULL, NULL) != NULL;
  /* Deleting a map that is the mod's own folder would delete the mod. */
  gboolean removable =
      self->path != NULL && !outside && (!is_folder (self) || strchr (self->path, '/') != NULL);
  gboolean editable = rw_maps_page_is_editable (self);

  rw_set_sensitive (self->painter, editable);
  rw_set_sensitive (self->palette, editable);
  gtk_widget_set_visible (self->pack_button, game->maps->pack != NULL);
  gtk_widget_set_visible (self->colours_bar, scene != NULL && self->unmatched);
  gtk_widget_set_visible (self->outside_bar, outside && !(scene != NULL && self->unmatched));

  if (outside)
    {
      g_autofree char *name = g_filename_display_basename (self->path);
      g_autofree char *text = g_strdup_printf (
          _ ("“%s” lies outside the mod, so it can be viewed but not changed."), name);

      gtk_label_set_text (self->outside_label, text);
    }

  gtk_widget_action_set_enabled (widget, "maps.generate", has_generator);
  gtk_widget_action_set_enabled (widget, "maps.new",
                                 can_keep && has_generator && !game->maps->generators->slow);
  gtk_widget_action_set_enabled (widget, "maps.add", scene != NULL && can_keep);
  gtk_widget_action_set_enabled (widget, "maps.export", scene != NULL && can_write);
  gtk_widget_action_set_enabled (widget, "maps.save-picture", scene != NULL);
  gtk_widget_action_set_enabled (widget, "maps.pack",
                                 scene != NULL && self->format != NULL && game->maps->pack != NULL);
  gtk_widget_action_set_enabled (widget, "maps.match-colours", scene != NULL && self->is_picture);
  gtk_widget_action_set_enabled (widget, "maps.delete", removable);
  gtk_widget_action_set_enabled (widget, "maps.rename", removable && editable);
  gtk_widget_action_set_enabled (widget, "maps.resize", editable);
  gtk_widget_action_set_enabled (widget, "maps.tool", editable);
}

void
rw_maps_page_install_actions (GtkWidgetClass *widget_class)
{
  gtk_widget_class_install_action (widget_class, "maps.new", NULL, new_action);
  gtk_widget_class_install_action (widget_class, "maps.generate", NULL, generate_action);
  gtk_widget_class_install_action (widget_class, "maps.open", NULL, open_action);
  gtk_widget_class_install_action (widget_class, "maps.add", NULL, add_action);
  gtk_widget_class_install_action (widget_class, "maps.export", NULL, export_action);
  gtk_widget_class_install_action (widget_class, "maps.save-picture", NULL, save_picture_action);
  gtk_widget_class_install_action (widget_class, "maps.pack", NULL, pack_action);
  gtk_widget_class_install_action (widget_class, "maps.match-colours", NULL, match_colours_action);
  gtk_widget_class_install_action (widget_class, "maps.delete", NULL, delete_action);
  gtk_widget_class_install_action (widget_class, "maps.rename", NULL, rename_action);
  gtk_widget_class_install_action (widget_class, "maps.resize", NULL, resize_action);
  gtk_widget_class_install_action (widget_class, "maps.tool", "i", tool_action);
}
