/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Each stroke or tool writes the map into the mod as one edit, and the scene
 * is then read from that file again, so the page always shows what a save would keep. */

#include "app/dialogs/rw-question-dialog.h"
#include "app/maps/rw-map-colours.h"
#include "app/maps/rw-maps-page-private.h"
#include "app/maps/rw-note-list.h"
#include "app/widgets/rw-widgets.h"
#include "map/rw-colour-table.h"
#include <glib/gi18n.h>

/* Reading the map again waits for a pause in the painting. */
#define PAUSE_MS 300

typedef struct
{
  char *path;
  const RwMapTool *tool;
  RwValue *parameters;
  gint64 seed;

  /* NULL for a map that was made from another game's, or by guessing at colours. */
  const RwMapFormat *format;
  GPtrArray *notes;
  gboolean is_picture;
  gboolean unmatched;
} Reading;

G_DEFINE_FINAL_TYPE (RwMapsPage, rw_maps_page, RW_TYPE_PAGE)

gboolean
rw_maps_page_suits (RwMod *mod)
{
  const RwMapSupport *maps = rw_mod_get_game (mod)->maps;

  return maps != NULL && maps->formats != NULL && maps->formats->id != NULL;
}

static void
reading_free (gpointer data)
{
  Reading *reading = data;

  g_free (reading->path);
  g_clear_pointer (&reading->parameters, rw_value_free);
  g_ptr_array_unref (reading->notes);
  g_free (reading);
}

/* (nullable): a first look at a true-colour picture, if some of its colours are no terrain's. */
static RwMap *
guess_map (RwMod *copy, RwImage *picture)
{
  g_autoptr (RwColourTable) table = rw_colour_table_new (copy, picture, NULL);
  g_autoptr (RwMap) exact = table != NULL ? rw_colour_table_apply (table, NULL) : NULL;

  if (table == NULL || exact != NULL)
    return NULL;

  rw_colour_table_guess (table);
  return rw_colour_table_apply (table, NULL);
}

static RwMap *
read_map (RwMod *copy, gpointer data, RwProgress *progress, GError **error)
{
  Reading *reading = data;
  g_auto (RwMapFile) file = { 0 };

  if (!rw_map_locate (&file, copy, reading->path, error))
    return NULL;

  g_autoptr (RwImage) picture = rw_map_file_read_picture (&file, copy);
  RwMap *guess = picture != NULL && picture->indexes == NULL ? guess_map (copy, picture) : NULL;
  reading->is_picture = picture != NULL;
  reading->unmatched =
      guess != NULL
      || (picture != NULL && picture->indexes != NULL && !rw_picture_has_terrains (picture, copy));
  if (guess != NULL)
    return guess;

  g_autoptr (RwMap) map = rw_map_file_read_for (&file, copy, reading->seed, progress, error);
  reading->format = file.game == rw_mod_get_game (copy) ? file.format : NULL;
  if (map == NULL
      || (reading->tool != NULL
          && !reading->tool->apply (copy, map, reading->parameters, reading->seed, reading->notes,
                                    error)))
    return NULL;
  return g_steal_pointer (&map);
}

static GBytes *
read_own_file (RwMapsPage *self)
{
  return self->path != NULL && !g_path_is_absolute (self->path)
             ? rw_mod_read_file (rw_page_get_mod (RW_PAGE (self)), self->path, NULL)
             : NULL;
}

static void
remember_file (RwMapsPage *self)
{
  g_clear_pointer (&self->shown, g_bytes_unref);
  self->shown = read_own_file (self);
}

static void
read_with_tool (RwMapsPage *self, const RwMapTool *tool, const RwValue *parameters, int seed)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  self->outdated = FALSE;
  if (self->path == NULL)
    return;

  Reading *reading = g_new (Reading, 1);
  *reading = (Reading){ g_strdup (self->path), tool,
                        parameters != NULL ? rw_value_copy (parameters) : NULL, seed,
                        .notes = rw_notes_new () };
  self->stale |= tool != NULL;
  remember_file (self);
  rw_map_view_load (self->view, read_map, reading, reading_free);
}

static void
read_again (RwMapsPage *self)
{
  read_with_tool (self, NULL, NULL, 1);
}

static gboolean
read_again_cb (gpointer data)
{
  RwMapsPage *self = data;

  self->timer = 0;
  read_again (self);
  return G_SOURCE_REMOVE;
}

/* Discards the scene, and reads the file again. */
static void
revert (RwMapsPage *self)
{
  self->stale = self->outdated = TRUE;
  rw_map_painter_interrupt (self->painter);
  rw_map_view_cancel (self->view);
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    read_again (self);
}

/* Saving the mod also changes files, and must not interrupt the painting. */
static void
file_changed_cb (RwMapsPage *self)
{
  g_autoptr (GBytes) bytes = read_own_file (self);

  if (bytes != NULL
      && (self->shown == NULL || !g_bytes_equal (bytes, self->shown)
          || rw_map_view_get_scene (self->view) == NULL))
    revert (self);
}

static gboolean
store (RwMapsPage *self, const char *label)
{
  RwScene *scene = rw_map_view_get_scene (self->view);
  g_autoptr (GError) error = NULL;
  g_autoptr (RwFileSet) files = rw_map_write (rw_scene_get_mod (scene), rw_scene_get_map (scene),
                                              self->format, self->path, NULL, NULL, &error);

  if (files == NULL)
    rw_show_error (self, _ ("The Map Cannot Be Changed"), error);

  self->storing = TRUE;
  gboolean stored =
      files != NULL && rw_session_write_files (rw_page_get_session (RW_PAGE (self)), label, files);
  self->storing = FALSE;

  if (stored)
    remember_file (self);
  else
    revert (self);
  return stored;
}

static gboolean
stroke_started_cb (RwMapsPage *self)
{
  if (self->stale)
    return FALSE;

  /* The scene already holds every stroke, and must not be replaced under this one. */
  g_clear_handle_id (&self->timer, g_source_remove);
  rw_map_view_cancel (self->view);
  return TRUE;
}

static void
stroke_finished_cb (RwMapsPage *self, const char *label)
{
  if (store (self, label) && self->timer == 0)
    self->timer = g_timeout_add (PAUSE_MS, read_again_cb, self);
}

static void
loaded_cb (RwMapsPage *self, Reading *reading)
{
  self->format = reading->format;
  self->is_picture = reading->is_picture;
  self->unmatched = reading->unmatched;
  self->stale = FALSE;
  rw_maps_page_update_actions (self);

  if (reading->tool != NULL && store (self, _ (reading->tool->label)))
    {
      g_autoptr (GArray) cells = rw_notes_list_cells (reading->notes);

      rw_map_tools_set_notes (self->tools, reading->notes);
      rw_map_canvas_set_marks (rw_map_view_get_canvas (self->view), cells);
    }
}

void
rw_maps_page_show (RwMapsPage *self, const char *name)
{
  gboolean had_focus = rw_holds_focus (self->content);

  gtk_stack_set_visible_child_name (self->content, name);
  if (had_focus)
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

void
rw_maps_page_open (RwMapsPage *self, const char *path)
{
  g_autofree char *old = self->path;

  self->path = g_strdup (path);
  self->format = NULL;
  rw_map_list_select (self->list, self->path);
  rw_map_tools_set_notes (self->tools, NULL);
  rw_maps_page_show (self, self->path != NULL ? "map" : "empty");
  rw_map_view_clear (self->view);
  revert (self);
}

static gboolean
is_listed (RwMapsPage *self, const char *path)
{
  return g_strv_contains (rw_map_list_get_paths (self->list), path);
}

/* Keeps a map in view as maps come and go. */
static void
list_refreshed_cb (RwMapsPage *self)
{
  gboolean generating = g_str_equal (gtk_stack_get_visible_child_name (self->content), "generator");

  if (!generating
      && (self->path == NULL
          || (!g_path_is_absolute (self->path) && !is_listed (self, self->path))))
    rw_maps_page_open (self, rw_map_list_get_paths (self->list)[0]);
}

static void
mod_changed_cb (RwMapsPage *self)
{
  if (self->storing || self->path == NULL)
    return;

  /* The change may have taken the map away. */
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    rw_map_list_refresh (self->list);
  rw_map_tools_set_notes (self->tools, NULL);
  revert (self);
}

static void
show_details_cb (RwMapsPage *self)
{
  gtk_stack_set_visible_child_name (self->side, "details");
}

/* A map of many files is listed by one of them, which need not be the one asked for. */
static const char *
find_listed (RwMapsPage *self, const char *path)
{
  g_autofree char *folder = g_path_get_dirname (path);

  for (const char *const *listed = rw_map_list_get_paths (self->list);
       *listed != NULL && !is_listed (self, path); listed++)
    {
      g_autofree char *other = g_path_get_dirname (*listed);

      if (g_str_equal (folder, other))
        return *listed;
    }
  return path;
}

static void
rw_maps_page_reveal (RwPage *page, const char *detail)
{
  RwMapsPage *self = RW_MAPS_PAGE (page);

  if (detail == NULL)
    return;

  rw_map_list_refresh (self->list);
  rw_maps_page_open (self, g_path_is_absolute (detail) ? detail : find_listed (self, detail));
}

static void
rw_maps_page_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (rw_maps_page_parent_class)->map (widget);
  if (RW_MAPS_PAGE (widget)->outdated)
    read_again (RW_MAPS_PAGE (widget));
}

static gboolean
rw_maps_page_grab_focus (GtkWidget *widget)
{
  RwMapsPage *self = RW_MAPS_PAGE (widget);
  GtkWidget *canvas = rw_find_descendant (self->content, RW_TYPE_MAP_CANVAS);

  return rw_focus_into (canvas != NULL ? canvas : GTK_WIDGET (self->content));
}

static void
rw_maps_page_constructed (GObject *object)
{
  RwMapsPage *self = RW_MAPS_PAGE (object);

  G_OBJECT_CLASS (rw_maps_page_parent_class)->constructed (object);

  RwSession *session = rw_page_get_session (RW_PAGE (self));
  RwMod *mod = rw_session_get_mod (session);
  const RwMapTool *tools = rw_mod_get_game (mod)->maps->tools;

  rw_map_list_set_session (self->list, session);
  rw_map_view_set_session (self->view, session);
  rw_map_inspector_set_view (self->inspector, self->view);
  rw_map_painter_set_view (self->painter, self->view);
  if (tools != NULL && tools->id != NULL)
    rw_map_tools_set_view (self->tools, self->view);
  else
    gtk_stack_page_set_visible (self->tools_page, FALSE);

  g_signal_connect_object (mod, "changed", G_CALLBACK (mod_changed_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (rw_map_view_get_canvas (self->view), "selected",
                           G_CALLBACK (show_details_cb), self, G_CONNECT_SWAPPED);
  g_object_bind_property (rw_map_view_get_expander (self->view), "active", self->list_box,
                          "visible", G_BINDING_INVERT_BOOLEAN);
  rw_maps_page_update_actions (self);
}

static void
rw_maps_page_dispose (GObject *object)
{
  RwMapsPage *self = RW_MAPS_PAGE (object);

  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_pointer (&self->path, g_free);
  g_clear_pointer (&self->shown, g_bytes_unref);

  G_OBJECT_CLASS (rw_maps_page_parent_class)->dispose (object);
}

static void
rw_maps_page_class_init (RwMapsPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->constructed = rw_maps_page_constructed;
  object_class->dispose = rw_maps_page_dispose;
  widget_class->map = rw_maps_page_map;
  widget_class->grab_focus = rw_maps_page_grab_focus;
  RW_PAGE_CLASS (klass)->reveal = rw_maps_page_reveal;
  rw_maps_page_install_actions (widget_class);

  g_type_ensure (RW_TYPE_MAP_INSPECTOR);
  g_type_ensure (RW_TYPE_MAP_LIST);
  g_type_ensure (RW_TYPE_MAP_PAINTER);
  g_type_ensure (RW_TYPE_MAP_TOOLS);
  g_type_ensure (RW_TYPE_MAP_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, RW_UI_PATH "maps/rw-maps-page.ui");
  gtk_widget_class_bind_template_child (widget_class, RwMapsPage, list_box);
  gtk_widget_class_bind_template_child (widget_class, RwMapsPage, list);
  gtk_widget_class_bind_template_child (widget_class, RwMapsPage, content);
  gtk_widget_class_bind_template_child (widget_class, RwMapsPage, generator_bin);
  gtk_widget_class_bind_template_child (widget_class, RwMapsPage, view);
  gtk_widget_class_bind_template_child (widget_class, RwMapsPage, outside_bar);
  gtk_widget_class_bind_template_child (widget_class, RwMapsPage, outside_label);
  gtk_widget_class_bind_template_child (widget_class, RwMapsPage, colours_bar);
  gtk_widget_class_bind_template_child (widget_class, RwMapsPage, pack_button);
  gtk_widget_class_bind_template_child (widget_class, RwMapsPage, side);
  gtk_widget_class_bind_template_child (widget_class, RwMapsPage, paint_page);
  gtk_widget_class_bind_template_child (widget_class, RwMapsPage, tools_page);
  gtk_widget_class_bind_template_child (widget_class, RwMapsPage, painter);
  gtk_widget_class_bind_template_child (widget_class, RwMapsPage, inspector);
  gtk_widget_class_bind_template_child (widget_class, RwMapsPage, tools);
  gtk_widget_class_bind_template_callback (widget_class, rw_maps_page_open);
  gtk_widget_class_bind_template_callback (widget_class, rw_maps_page_update_actions);
  gtk_widget_class_bind_template_callback (widget_class, list_refreshed_cb);
  gtk_widget_class_bind_template_callback (widget_class, file_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, loaded_cb);
  gtk_widget_class_bind_template_callback (widget_class, read_with_tool);
  gtk_widget_class_bind_template_callback (widget_class, revert);
  gtk_widget_class_bind_template_callback (widget_class, stroke_started_cb);
  gtk_widget_class_bind_template_callback (widget_class, stroke_finished_cb);
}

static void
rw_maps_page_init (RwMapsPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
