/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Each stroke or tool writes the map into the mod as one edit. If its format cannot hold all that
 * can be painted, the scene is then read from that file again, so the page always shows what a save
 * would keep. */

#include "app/dialogs/rw-question-dialog.h"
#include "app/games/rw-game-views.h"
#include "app/maps/rw-map-colours.h"
#include "app/maps/rw-maps-page-private.h"
#include "app/maps/rw-note-list.h"
#include "app/widgets/rw-focus.h"
#include "app/widgets/rw-widgets.h"
#include "map/rw-colour-table.h"
#include <glib/gi18n.h>

/* Catching up with the painting waits for a pause in it. */
#define PAUSE_MS 300

typedef struct
{
  char *path;
  /* (nullable) */
  RwMapChange *change;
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
  g_clear_pointer (&reading->change, rw_map_change_free);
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

  g_autoptr (RwMap) map = rw_map_file_read_for (&file, copy, 1, progress, error);
  reading->format = file.game == rw_mod_get_game (copy) ? file.format : NULL;
  if (map != NULL && reading->change != NULL)
    return rw_map_change_apply (reading->change, copy, map, reading->notes, error);
  return g_steal_pointer (&map);
}

/* (transfer full) (nullable): the map's file, unless it is a document, which the session watches.
 */
static GBytes *
read_unwatched_file (RwMapsPage *self)
{
  RwMod *mod = rw_page_get_mod (RW_PAGE (self));

  if (self->path == NULL || g_path_is_absolute (self->path)
      || rw_mod_find_document (mod, self->path) != NULL)
    return NULL;
  return rw_mod_read_file (mod, self->path, NULL);
}

/* Reads the map in view, and applies @change (nullable) to it. */
static void
load (RwMapsPage *self, const RwMapChange *change)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  self->outdated = FALSE;
  if (self->path == NULL)
    return;

  Reading *reading = g_new (Reading, 1);

  *reading = (Reading){ .path = g_strdup (self->path),
                        .change = change != NULL ? rw_map_change_copy (change) : NULL,
                        .notes = rw_notes_new () };
  g_bytes_unref (self->shown);
  self->shown = read_unwatched_file (self);
  rw_map_view_load (self->view, read_map, reading, reading_free);
}

static void
drop_editor (RwMapsPage *self)
{
  if (self->editor != NULL)
    g_signal_handlers_disconnect_by_data (self->editor, self);
  g_clear_object (&self->editor);
  g_clear_handle_id (&self->timer, g_source_remove);
  rw_map_painter_set_editor (self->painter, NULL);
}

void
rw_maps_page_change (RwMapsPage *self, const RwMapChange *change)
{
  drop_editor (self);
  load (self, change);
}

/* Discards the scene, and reads the file again. */
static void
revert (RwMapsPage *self)
{
  drop_editor (self);
  self->outdated = TRUE;
  rw_map_view_cancel (self->view);
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    load (self, NULL);
}

static gboolean
catch_up_cb (gpointer data)
{
  RwMapsPage *self = data;

  if (rw_map_painter_is_stroking (self->painter))
    return G_SOURCE_CONTINUE;

  self->timer = 0;
  if (self->format->lossless)
    rw_map_view_refresh (self->view);
  else
    load (self, NULL);
  return G_SOURCE_REMOVE;
}

static void
catch_up_soon (RwMapsPage *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  self->timer = g_timeout_add (PAUSE_MS, catch_up_cb, self);
}

static void
cells_changed_cb (RwMapsPage *self, GArray *cells)
{
  /* A scene that is still being read would lack this change. */
  rw_map_view_cancel (self->view);
  rw_map_canvas_invalidate (rw_map_view_get_canvas (self->view), cells);
  catch_up_soon (self);
}

static void
follow_mod (RwMapsPage *self)
{
  /* The change may have taken the map away. */
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    rw_map_list_refresh (self->list);
  revert (self);
}

/* An editor tells its own strokes from other changes. */
static void
mod_changed_cb (RwMapsPage *self)
{
  if (self->editor == NULL && !self->storing && self->path != NULL)
    follow_mod (self);
}

/* Saving the mod also changes files, and must not interrupt the painting. */
static void
file_changed_cb (RwMapsPage *self)
{
  g_autoptr (GBytes) bytes = read_unwatched_file (self);

  if (bytes != NULL
      && (self->shown == NULL || !g_bytes_equal (bytes, self->shown)
          || rw_map_view_get_scene (self->view) == NULL))
    revert (self);
}

static gboolean
store_stroke (RwEdit *edit, gpointer editor, GError **error)
{
  return rw_map_editor_store (editor, edit, error);
}

static void
stroke_finished_cb (RwMapsPage *self, const char *label)
{
  g_autoptr (RwMapEditor) editor = g_object_ref (self->editor);

  if (!rw_session_edit (rw_page_get_session (RW_PAGE (self)), label, store_stroke, editor))
    revert (self);
}

static gboolean
store_whole (RwEdit *edit, gpointer data, GError **error)
{
  RwMapsPage *self = data;
  RwScene *scene = rw_map_view_get_scene (self->view);
  g_autoptr (RwFileSet) files = rw_map_write (rw_scene_get_mod (scene), rw_scene_get_map (scene),
                                              self->format, self->path, NULL, NULL, error);

  return files != NULL && rw_edit_write_files (edit, files, error);
}

static gboolean
store_change (RwMapsPage *self, const Reading *reading)
{
  RwSession *session = rw_page_get_session (RW_PAGE (self));
  g_autoptr (GArray) cells = rw_notes_list_cells (reading->notes);

  self->storing = TRUE;

  gboolean stored =
      rw_session_edit (session, rw_map_change_get_label (reading->change), store_whole, self);

  self->storing = FALSE;
  if (!stored)
    return FALSE;

  rw_map_canvas_set_marks (rw_map_view_get_canvas (self->view), cells);
  if (reading->notes->len > 0)
    rw_session_show_toast (session, "%s", ((const RwNote *) reading->notes->pdata[0])->text);
  if (!self->format->lossless)
    catch_up_soon (self);
  return TRUE;
}

static void
loaded_cb (RwMapsPage *self, Reading *reading)
{
  RwScene *scene = rw_map_view_get_scene (self->view);

  self->format = reading->format;
  self->is_picture = reading->is_picture;
  self->unmatched = reading->unmatched;
  if (reading->change != NULL && !store_change (self, reading))
    revert (self);
  else if (self->editor != NULL)
    rw_map_editor_set_scene (self->editor, scene);
  else if (rw_maps_page_is_editable (self))
    {
      self->editor =
          rw_map_editor_new (rw_page_get_mod (RW_PAGE (self)), self->path, self->format, scene);
      g_signal_connect_object (self->editor, "changed", G_CALLBACK (cells_changed_cb), self,
                               G_CONNECT_SWAPPED);
      g_signal_connect_object (self->editor, "outdated", G_CALLBACK (follow_mod), self,
                               G_CONNECT_SWAPPED);
      rw_map_painter_set_editor (self->painter, self->editor);
    }
  rw_maps_page_update_actions (self);
}

static void
scene_changed_cb (RwMapsPage *self)
{
  if (rw_map_view_get_scene (self->view) == NULL)
    drop_editor (self);
  rw_maps_page_update_actions (self);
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
  self->wants_new = FALSE;
  self->format = NULL;
  rw_maps_page_show (self, self->path != NULL ? "map" : "new");
  rw_map_view_clear (self->view);
  revert (self);
  rw_map_list_set_current (self->list, self->path);
}

static gboolean
is_listed (RwMapsPage *self, const char *path)
{
  return g_strv_contains (rw_map_list_get_paths (self->list), path);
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

/* Keeps a map in view as maps come and go. Resizing can change the file by which one is listed. */
static void
list_changed_cb (RwMapsPage *self)
{
  if (self->path != NULL ? g_path_is_absolute (self->path) || is_listed (self, self->path)
                         : self->wants_new)
    return;

  const char *next = self->path != NULL ? find_listed (self, self->path) : NULL;

  rw_maps_page_open (self, next != self->path ? next : rw_map_list_get_paths (self->list)[0]);
}

/* The keys of the tools work on the map, so the focus goes there. */
static void
brush_chosen_cb (RwMapsPage *self)
{
  rw_map_painter_take_brush (self->painter);
  gtk_widget_grab_focus (GTK_WIDGET (rw_map_view_get_canvas (self->view)));
}

/* Another page has chosen it. */
static void
brush_changed_cb (RwMapsPage *self)
{
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    rw_map_painter_take_brush (self->painter);
}

static gboolean
key_pressed_cb (RwMapsPage *self, guint key, guint code, GdkModifierType modifiers)
{
  const RwGameViews *views =
      rw_game_views_find (rw_mod_get_game (rw_page_get_mod (RW_PAGE (self))));

  if (key != GDK_KEY_space || views == NULL || views->brush_page == NULL || self->editor == NULL
      || rw_map_painter_is_stroking (self->painter)
      || !rw_holds_focus (rw_map_view_get_canvas (self->view)))
    return GDK_EVENT_PROPAGATE;

  rw_map_painter_take_brush (self->painter);
  rw_session_show_page (rw_page_get_session (RW_PAGE (self)), views->brush_page, RW_CHOOSE_BRUSH);
  return GDK_EVENT_STOP;
}

static void
rw_maps_page_reveal (RwPage *page, const char *detail)
{
  RwMapsPage *self = RW_MAPS_PAGE (page);

  if (detail == NULL || g_strcmp0 (detail, self->path) == 0)
    return;

  g_autofree char *path = g_strdup (detail);

  rw_map_list_refresh (self->list);
  if (g_str_equal (path, RW_MAPS_PAGE_NEW))
    {
      rw_maps_page_open (self, NULL);
      self->wants_new = TRUE;
    }
  else
    rw_maps_page_open (self, g_path_is_absolute (path) ? path : find_listed (self, path));
}

/* Where a mod is nothing but its world and has none yet, the generated one is what the user means
 * to save or export. */
static void
rw_maps_page_commit (RwPage *page)
{
  RwMapsPage *self = RW_MAPS_PAGE (page);
  RwMod *mod = rw_page_get_mod (page);
  const RwMapFormat *format = rw_map_get_usual_format (rw_mod_get_game (mod));
  GtkWidget *generator = adw_bin_get_child (self->generator_bin);
  RwMapView *view = generator != NULL ? rw_find_descendant (generator, RW_TYPE_MAP_VIEW) : NULL;
  g_autoptr (GError) error = NULL;

  if (view == NULL || rw_map_view_get_scene (view) == NULL || !rw_map_format_writes_folder (format)
      || rw_map_list_get_paths (self->list)[0] != NULL)
    return;

  g_autoptr (RwFileSet) files = rw_map_write (mod, rw_scene_get_map (rw_map_view_get_scene (view)),
                                              format, "", NULL, NULL, &error);

  rw_map_view_clear (view);
  if (files == NULL)
    rw_show_error (self, _ ("The Map Cannot Be Added"), error);
  else if (rw_session_write_files (rw_page_get_session (page), _ ("Add Map"), files))
    rw_maps_page_reveal (page, rw_file_set_get_path (files, 0));
}

static void
rw_maps_page_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (rw_maps_page_parent_class)->map (widget);
  if (RW_MAPS_PAGE (widget)->outdated)
    load (RW_MAPS_PAGE (widget), NULL);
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

  self->list = rw_map_list_get (session);
  rw_map_view_set_session (self->view, session);
  rw_map_inspector_set_view (self->inspector, self->view);
  rw_brush_palette_set_view (self->palette, self->view);
  rw_map_painter_set_view (self->painter, self->view);
  rw_maps_page_list_tools (self);
  g_signal_connect_object (self->list, "notify::brush", G_CALLBACK (brush_changed_cb), self,
                           G_CONNECT_SWAPPED);

  g_signal_connect_object (rw_session_get_mod (session), "changed", G_CALLBACK (mod_changed_cb),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->list, "items-changed", G_CALLBACK (list_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->list, "file-changed", G_CALLBACK (file_changed_cb), self,
                           G_CONNECT_SWAPPED);
  list_changed_cb (self);
}

static void
rw_maps_page_dispose (GObject *object)
{
  RwMapsPage *self = RW_MAPS_PAGE (object);

  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_object (&self->editor);
  g_clear_pointer (&self->last_changes, g_hash_table_unref);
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
  RW_PAGE_CLASS (klass)->commit = rw_maps_page_commit;
  rw_maps_page_install_actions (widget_class);

  g_type_ensure (RW_TYPE_MAP_INSPECTOR);
  g_type_ensure (RW_TYPE_BRUSH_PALETTE);
  g_type_ensure (RW_TYPE_MAP_PAINTER);

  g_type_ensure (RW_TYPE_MAP_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, RW_UI_PATH "maps/rw-maps-page.ui");
  gtk_widget_class_bind_template_child (widget_class, RwMapsPage, content);
  gtk_widget_class_bind_template_child (widget_class, RwMapsPage, generator_bin);
  gtk_widget_class_bind_template_child (widget_class, RwMapsPage, view);
  gtk_widget_class_bind_template_child (widget_class, RwMapsPage, outside_bar);
  gtk_widget_class_bind_template_child (widget_class, RwMapsPage, outside_label);
  gtk_widget_class_bind_template_child (widget_class, RwMapsPage, colours_bar);
  gtk_widget_class_bind_template_child (widget_class, RwMapsPage, pack_button);
  gtk_widget_class_bind_template_child (widget_class, RwMapsPage, tools_button);
  gtk_widget_class_bind_template_child (widget_class, RwMapsPage, painter);
  gtk_widget_class_bind_template_child (widget_class, RwMapsPage, palette);
  gtk_widget_class_bind_template_child (widget_class, RwMapsPage, inspector);
  gtk_widget_class_bind_template_callback (widget_class, scene_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, loaded_cb);
  gtk_widget_class_bind_template_callback (widget_class, revert);
  gtk_widget_class_bind_template_callback (widget_class, stroke_finished_cb);
  gtk_widget_class_bind_template_callback (widget_class, brush_chosen_cb);
  gtk_widget_class_bind_template_callback (widget_class, key_pressed_cb);
}

static void
rw_maps_page_init (RwMapsPage *self)
{
  self->last_changes =
      g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) rw_map_change_free);
  gtk_widget_init_template (GTK_WIDGET (self));
}
