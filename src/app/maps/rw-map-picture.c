/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/dialogs/rw-file-dialogs.h"
#include "app/maps/rw-map-dialogs.h"
#include "app/maps/rw-map-files.h"
#include "map/rw-render.h"
#include "session/rw-chosen-file.h"
#include "session/rw-worker.h"
#include <glib/gi18n.h>

typedef struct
{
  RwMap *map;
  char *layer;
  char *path;
  GBytes *png;
} Picture;

static gboolean
draw (RwMod *copy, gpointer data, RwProgress *progress, GError **error)
{
  Picture *picture = data;
  g_autoptr (RwScene) scene = rw_scene_new (copy, picture->map, progress, error);

  picture->png = scene != NULL ? rw_scene_render_png (scene, picture->layer, 0, error) : NULL;
  return picture->png != NULL;
}

static void
drawn (gpointer view, gpointer data, const GError *error)
{
  Picture *picture = data;

  if (error != NULL)
    rw_show_error (view, _ ("The Picture Was Not Saved"), error);
  else
    rw_save_chosen_file (rw_map_view_get_session (view), RW_OUTPUT_PICTURE, picture->path,
                         picture->png, NULL, _ ("The Picture Was Not Saved"));
}

static void
picture_free (gpointer data)
{
  Picture *picture = data;

  g_object_unref (picture->map);
  g_free (picture->layer);
  g_free (picture->path);
  g_bytes_unref (picture->png);
  g_free (picture);
}

static void
path_chosen (gpointer view, const char *path)
{
  static const RwWorkerJob job = { draw, drawn, picture_free };
  RwScene *scene = rw_map_view_get_scene (view);

  if (scene == NULL)
    return;

  Picture *picture = g_new (Picture, 1);
  *picture = (Picture){ rw_map_copy (rw_scene_get_map (scene)),
                        g_strdup (rw_map_canvas_get_layer (rw_map_view_get_canvas (view))),
                        g_strdup (path) };
  rw_map_view_run (view, &job, picture);
}

void
rw_map_save_picture (RwMapView *view, const char *name)
{
  g_autofree char *file_name = g_strconcat (name, ".png", NULL);

  rw_choose_path (view, RW_CHOOSE_SAVE, _ ("Save as PNG"), file_name, path_chosen);
}
