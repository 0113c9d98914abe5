/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/maps/rw-map-list.h"
#include "app/maps/rw-map-worker.h"
#include "app/widgets/rw-item-row.h"
#include "app/widgets/rw-widgets.h"
#include "io/rw-path.h"
#include "map/rw-map-file.h"
#include "map/rw-render.h"
#include <glib/gi18n.h>

#define THUMBNAIL_WIDTH 56
#define THUMBNAIL_HEIGHT 42
#define PAUSE_MS 400

typedef struct
{
  char *title;
  RwImage *thumbnail;
  RwSeverity severity;
  char *problem;
} Summary;

struct _RwMapList
{
  AdwBin parent_instance;
  RwMod *mod;
  RwMapWorker *worker;
  GtkListBox *rows;
  /* One for each of @paths. */
  RwObjectList *items;
  GStrv paths;
  char *selected;
  gboolean selecting;
  GFileMonitor *monitor;
  char *watched;
  gboolean outdated;
  gboolean file_changed;
  guint timer;
};

G_DEFINE_FINAL_TYPE (RwMapList, rw_map_list, ADW_TYPE_BIN)

static void
summary_clear (gpointer data)
{
  Summary *summary = data;

  g_free (summary->title);
  g_clear_pointer (&summary->thumbnail, rw_image_unref);
  g_free (summary->problem);
}

static gboolean
summarize (Summary *summary, RwMod *mod, const char *path, RwProgress *progress, GError **error)
{
  g_auto (RwMapFile) file = { 0 };
  g_autoptr (RwMap) map = rw_map_file_locate_in_mod (&file, mod, path, error)
                              ? rw_map_file_read (&file, mod, progress, error)
                              : NULL;
  g_autoptr (RwScene) scene = map != NULL ? rw_scene_new (mod, map, progress, error) : NULL;

  if (scene == NULL)
    return FALSE;

  g_autoptr (GPtrArray) problems = rw_scene_check (scene);
  for (guint i = 0; i < problems->len; i++)
    {
      const RwNote *note = g_ptr_array_index (problems, i);

      if (note->severity > summary->severity)
        {
          summary->severity = note->severity;
          g_free (summary->problem);
          summary->problem = g_strdup (note->text);
        }
    }

  summary->title = rw_map_file_dup_title (&file, map);
  summary->thumbnail = rw_scene_render_thumbnail (scene, 2 * THUMBNAIL_WIDTH, 2 * THUMBNAIL_HEIGHT);
  return TRUE;
}

static void
show_summary (RwItem *item, const Summary *summary)
{
  g_autofree char *stem = rw_path_dup_stem (rw_item_get_id (item));
  g_autofree char *file_name = g_filename_display_name (rw_item_get_id (item));
  /* A blank keeps the place of a thumbnail that is missing. */
  g_autoptr (GdkPaintable) picture =
      summary->thumbnail != NULL ? GDK_PAINTABLE (rw_texture_new (summary->thumbnail))
                                 : gdk_paintable_new_empty (THUMBNAIL_WIDTH, THUMBNAIL_HEIGHT);

  g_object_set (item, "title", summary->title != NULL ? summary->title : stem, "subtitle",
                file_name, "picture", picture, "problem", summary->problem, "severity",
                summary->severity, NULL);
}

/* The maps from number @first on. A few are read at a time, so that the first show early. */
typedef struct
{
  GStrv paths;
  guint first;
  GArray *summaries;
} Batch;

static void start_batch (RwMapList *self, guint first);

static gboolean
batch_work (RwMod *copy, gpointer data, RwProgress *progress, GError **error)
{
  Batch *batch = data;
  gint64 deadline = g_get_monotonic_time () + G_USEC_PER_SEC / 2;

  for (char **path = batch->paths + batch->first;
       *path != NULL && g_get_monotonic_time () < deadline; path++)
    {
      g_autoptr (GError) failure = NULL;
      Summary summary = { 0 };

      if (!rw_progress_report (progress, 0, error))
        return FALSE;
      if (!summarize (&summary, copy, *path, progress, &failure))
        summary =
            (Summary){ .severity = RW_SEVERITY_ERROR, .problem = g_strdup (failure->message) };
      g_array_append_val (batch->summaries, summary);
    }
  return TRUE;
}

static void
batch_done (gpointer owner, gpointer data, const GError *error)
{
  RwMapList *self = owner;
  Batch *batch = data;

  for (guint i = 0; i < batch->summaries->len; i++)
    {
      g_autoptr (RwItem) item =
          g_list_model_get_item (G_LIST_MODEL (self->items), batch->first + i);

      show_summary (item, &g_array_index (batch->summaries, Summary, i));
    }
  start_batch (self, batch->first + batch->summaries->len);
}

static void
batch_free (gpointer data)
{
  Batch *batch = data;

  g_strfreev (batch->paths);
  g_array_unref (batch->summaries);
  g_free (batch);
}

static void
start_batch (RwMapList *self, guint first)
{
  static const RwMapJob job = { batch_work, batch_done, batch_free };

  rw_map_worker_cancel (self->worker);
  if (self->paths[first] == NULL)
    return;

  Batch *batch = g_new (Batch, 1);
  *batch = (Batch){ g_strdupv (self->paths), first, g_array_new (FALSE, FALSE, sizeof (Summary)) };
  g_array_set_clear_func (batch->summaries, summary_clear);
  rw_map_worker_run (self->worker, &job, batch);
}

static void
list_items (RwMapList *self)
{
  g_autofree char *selected = g_strdup (self->selected);
  g_autoptr (GPtrArray) items = g_ptr_array_new_with_free_func (g_object_unref);

  for (char **path = self->paths; *path != NULL; path++)
    {
      RwItem *item = rw_item_new (*path, NULL, NULL, NULL);

      show_summary (item, &(Summary){ 0 });
      g_ptr_array_add (items, item);
    }
  self->selecting = TRUE;
  rw_object_list_set (self->items, items);
  rw_map_list_select (self, selected);
}

static gboolean
refresh_cb (gpointer data)
{
  RwMapList *self = data;

  self->timer = 0;
  rw_map_list_refresh (self);
  return G_SOURCE_REMOVE;
}

static void
mark_outdated (RwMapList *self)
{
  self->outdated = TRUE;
  g_clear_handle_id (&self->timer, g_source_remove);
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    self->timer = g_timeout_add (PAUSE_MS, refresh_cb, self);
}

static void
folder_changed_cb (RwMapList *self)
{
  self->file_changed = TRUE;
  mark_outdated (self);
}

/* The mod's folder changes with Save As. */
static void
watch_folder (RwMapList *self)
{
  const char *top = rw_folder_get_path (rw_mod_get_folder (self->mod));
  g_autofree char *path =
      top != NULL ? g_build_filename (top, rw_mod_get_game (self->mod)->maps->directory, NULL)
                  : NULL;

  if (path == NULL || g_strcmp0 (path, self->watched) == 0)
    return;

  g_autoptr (GFile) folder = g_file_new_for_path (path);
  g_free (self->watched);
  self->watched = g_steal_pointer (&path);
  g_clear_object (&self->monitor);
  self->monitor = g_file_monitor_directory (folder, G_FILE_MONITOR_WATCH_MOVES, NULL, NULL);
  if (self->monitor != NULL)
    g_signal_connect_object (self->monitor, "changed", G_CALLBACK (folder_changed_cb), self,
                             G_CONNECT_SWAPPED);
}

void
rw_map_list_refresh (RwMapList *self)
{
  const RwMapSupport *maps = rw_mod_get_game (self->mod)->maps;
  g_auto (GStrv) old = self->paths;
  gboolean file_changed = self->file_changed;

  g_clear_handle_id (&self->timer, g_source_remove);
  self->outdated = self->file_changed = FALSE;
  watch_folder (self);

  self->paths = maps->list_maps != NULL ? maps->list_maps (self->mod) : g_new0 (char *, 1);
  if (!g_strv_equal ((const char *const *) old, (const char *const *) self->paths))
    list_items (self);
  start_batch (self, 0);

  g_signal_emit_by_name (self, "refreshed");
  if (file_changed)
    g_signal_emit_by_name (self, "file-changed");
}

static void
row_selected_cb (RwMapList *self, GtkListBoxRow *row)
{
  if (self->selecting || row == NULL)
    return;

  g_autofree char *path = g_strdup (self->paths[gtk_list_box_row_get_index (row)]);
  g_signal_emit_by_name (self, "chosen", path);
}

void
rw_map_list_select (RwMapList *self, const char *path)
{
  g_free (self->selected);
  self->selected = g_strdup (path);

  self->selecting = TRUE;
  gtk_list_box_unselect_all (self->rows);
  for (int i = 0; self->paths[i] != NULL; i++)
    if (g_strcmp0 (self->paths[i], path) == 0)
      gtk_list_box_select_row (self->rows, gtk_list_box_get_row_at_index (self->rows, i));
  self->selecting = FALSE;
}

const char *const *
rw_map_list_get_paths (RwMapList *self)
{
  return (const char *const *) self->paths;
}

static void
rw_map_list_map (GtkWidget *widget)
{
  RwMapList *self = RW_MAP_LIST (widget);

  GTK_WIDGET_CLASS (rw_map_list_parent_class)->map (widget);
  if (self->outdated && self->timer == 0)
    self->timer = g_idle_add (refresh_cb, self);
}

static void
rw_map_list_dispose (GObject *object)
{
  RwMapList *self = RW_MAP_LIST (object);

  self->selecting = TRUE;
  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_pointer (&self->worker, rw_map_worker_close);
  g_clear_object (&self->monitor);
  g_clear_object (&self->mod);
  g_clear_object (&self->items);
  g_clear_pointer (&self->paths, g_strfreev);
  g_clear_pointer (&self->selected, g_free);
  g_clear_pointer (&self->watched, g_free);

  G_OBJECT_CLASS (rw_map_list_parent_class)->dispose (object);
}

static void
rw_map_list_class_init (RwMapListClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = rw_map_list_dispose;
  GTK_WIDGET_CLASS (klass)->map = rw_map_list_map;

  g_signal_new ("chosen", RW_TYPE_MAP_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_STRING);
  g_signal_new ("refreshed", RW_TYPE_MAP_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);
  g_signal_new ("file-changed", RW_TYPE_MAP_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
}

static void
rw_map_list_init (RwMapList *self)
{
  self->paths = g_new0 (char *, 1);
  self->rows = GTK_LIST_BOX (gtk_list_box_new ());
  self->items = rw_list_box_bind_items (self->rows, THUMBNAIL_WIDTH);
  gtk_widget_add_css_class (GTK_WIDGET (self->rows), "navigation-sidebar");
  rw_set_accessible_name (self->rows, _ ("Maps of This Mod"));
  g_signal_connect_swapped (self->rows, "row-selected", G_CALLBACK (row_selected_cb), self);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->rows));
}

void
rw_map_list_set_session (RwMapList *self, RwSession *session)
{
  self->mod = g_object_ref (rw_session_get_mod (session));
  self->worker = rw_map_worker_new (self->mod, self);
  self->outdated = TRUE;
  g_signal_connect_object (self->mod, "changed", G_CALLBACK (mark_outdated), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->mod, "saved", G_CALLBACK (mark_outdated), self, G_CONNECT_SWAPPED);
}
