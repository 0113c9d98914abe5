/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/maps/rw-map-dialogs.h"
#include "app/maps/rw-map-files.h"
#include "app/rw-dialogs.h"
#include "base/rw-error.h"
#include <glib/gi18n.h>

typedef struct
{
  RwMapView *view;
  RwScene *scene;
  RwMapFile file;
  gboolean in_mod;
  GtkEditable *entry;
} Pack;

static void
pack_free (gpointer data)
{
  Pack *self = data;

  g_object_unref (self->scene);
  rw_map_file_clear (&self->file);
  g_free (self);
}

static gboolean
check_for_errors (RwScene *scene, GError **error)
{
  g_autoptr (GPtrArray) problems = rw_scene_check (scene);

  for (guint i = 0; i < problems->len; i++)
    {
      const RwNote *note = g_ptr_array_index (problems, i);

      if (note->severity == RW_SEVERITY_ERROR)
        return rw_fail (error, RW_ERROR_INVALID, "%s", note->text);
    }
  return TRUE;
}

static void
show_statistics (Pack *self, const char *name)
{
  const RwGrid *grid = rw_scene_get_grid (self->scene);
  g_autoptr (GPtrArray) counts = rw_scene_count (self->scene);
  g_autofree char *heading = g_strdup_printf (_ ("Packed “%s”"), name);
  g_autofree char *body =
      self->in_mod ? g_strdup_printf (_ ("%d × %d tiles. The packed files are saved with the mod."),
                                      grid->width, grid->height)
                   : g_strdup_printf (_ ("%d × %d tiles. The packed files lie beside the map."),
                                      grid->width, grid->height);

  rw_map_dialog_tell (self->view, heading, body, counts);
}

static void
name_chosen (gpointer data)
{
  Pack *self = data;
  RwMod *mod = rw_scene_get_mod (self->scene);
  g_autofree char *name = rw_entry_dup_trimmed (self->entry);
  g_autoptr (RwFileSet) files = rw_file_set_new ();
  g_autoptr (GError) error = NULL;

  if (!rw_mod_get_game (mod)->maps->pack (mod, rw_scene_get_map (self->scene), self->file.folder,
                                          self->file.path, name, files, &error)
      || (!self->in_mod
          && !rw_file_set_write (files, rw_folder_get_path (self->file.folder), &error)))
    rw_show_error (GTK_WIDGET (self->view), _ ("The Map Cannot Be Packed"), error);
  else if (!self->in_mod
           || rw_map_store_files (rw_map_view_get_workspace (self->view), _ ("Pack Map"), files))
    show_statistics (self, name);
}

void
rw_map_pack (RwMapView *view, const char *path)
{
  g_autoptr (GError) error = NULL;
  Pack *self = g_new0 (Pack, 1);

  self->view = view;
  self->scene = g_object_ref (rw_map_view_get_scene (view));
  self->in_mod = !g_path_is_absolute (path);
  if (!check_for_errors (self->scene, &error)
      || !rw_map_locate (&self->file, rw_workspace_get_mod (rw_map_view_get_workspace (view)), path,
                         &error))
    {
      rw_show_error (GTK_WIDGET (view), _ ("The Map Cannot Be Packed"), error);
      pack_free (self);
      return;
    }

  g_autofree char *name = rw_map_file_dup_title (&self->file, rw_scene_get_map (self->scene));
  AdwMessageDialog *dialog =
      rw_map_dialog_ask (view, _ ("Pack Map"), _ ("The map is listed under this name."),
                         _ ("_Pack"), name_chosen, self, pack_free);
  self->entry = rw_map_dialog_add_entry (dialog, _ ("Map Name"), name, TRUE);
  gtk_window_present (GTK_WINDOW (dialog));
}
