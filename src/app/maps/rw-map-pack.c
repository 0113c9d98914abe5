/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/maps/rw-map-dialogs.h"
#include "app/maps/rw-map-files.h"
#include "util/rw-error.h"
#include <glib/gi18n.h>

typedef struct
{
  RwMapView *view;
  RwScene *scene;
  RwMapFile file;
  gboolean in_mod;
  GtkEditable *entry;
  char *name;
  RwConsent consent;
} Pack;

static void
pack_clear (gpointer data)
{
  Pack *self = data;

  g_object_unref (self->scene);
  rw_map_file_clear (&self->file);
  g_free (self->name);
}

static void
pack_unref (gpointer data)
{
  g_rc_box_release_full (data, pack_clear);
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
  g_autofree char *body = self->in_mod
                              ? g_strdup_printf (_ ("%d × %d tiles. The packed files are saved "
                                                    "with the mod. The game will not read them."),
                                                 grid->width, grid->height)
                              : g_strdup_printf (_ ("%d × %d tiles. The packed files lie beside "
                                                    "the map. The game will not read them."),
                                                 grid->width, grid->height);

  rw_map_dialog_tell (self->view, heading, body, counts);
}

static void
pack (gpointer data)
{
  Pack *self = data;
  RwMod *mod = rw_scene_get_mod (self->scene);
  RwMap *map = rw_scene_get_map (self->scene);
  g_autoptr (RwFileSet) files = rw_file_set_new ();
  g_autoptr (GError) error = NULL;

  if (self->in_mod)
    rw_mod_get_game (mod)->maps->pack (mod, map, self->file.folder, self->file.path, self->name,
                                       self->consent, files, &error);
  else
    rw_map_file_pack (&self->file, mod, map, self->name, self->consent, &error);

  /* Following links is a choice for the whole mod, so it is not offered for one of its maps. */
  RwConsent missing = rw_consent_error_get_missing (error);
  if (missing == RW_CONSENT_REPLACE || (missing != RW_CONSENT_NONE && !self->in_mod))
    {
      self->consent |= missing;
      rw_map_dialog_ask_consent (self->view, error, pack, g_rc_box_acquire (self), pack_unref);
    }
  else if (error != NULL)
    rw_show_error (self->view, _ ("The Map Cannot Be Packed"), error);
  else if (!self->in_mod
           || rw_session_write_files (rw_map_view_get_session (self->view), _ ("Pack Map"), files))
    show_statistics (self, self->name);
}

static void
name_chosen (gpointer data)
{
  Pack *self = data;

  self->name = rw_entry_dup_trimmed (self->entry);
  pack (self);
}

void
rw_map_pack (RwMapView *view, const char *path)
{
  g_autoptr (GError) error = NULL;
  Pack *self = g_rc_box_new0 (Pack);

  self->view = view;
  self->scene = g_object_ref (rw_map_view_get_scene (view));
  self->in_mod = !g_path_is_absolute (path);
  if (!check_for_errors (self->scene, &error)
      || !rw_map_locate (&self->file, rw_session_get_mod (rw_map_view_get_session (view)), path,
                         &error))
    {
      rw_show_error (view, _ ("The Map Cannot Be Packed"), error);
      pack_unref (self);
      return;
    }

  g_autofree char *name = rw_map_file_dup_title (&self->file, rw_scene_get_map (self->scene));
  RwQuestionDialog *dialog = rw_map_dialog_ask (
      view, _ ("Pack Map"),
      _ ("The map is listed under this name. The packed files are in Rulewright’s own layout, "
         "which the game will not read. For the game, pack the .MAP with its own GNPAK."),
      _ ("_Pack"), name_chosen, self, pack_unref);
  self->entry = rw_map_dialog_add_entry (dialog, _ ("Map Name"), name, TRUE);
  rw_present_dialog (dialog, view);
}
