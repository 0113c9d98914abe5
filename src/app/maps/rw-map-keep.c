/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/inspector/rw-form.h"
#include "app/maps/rw-map-dialogs.h"
#include "app/maps/rw-map-files.h"
#include "games/rw-games.h"
#include <glib/gi18n.h>

typedef struct
{
  RwMapView *view;
  RwMap *map;
  GtkEditable *entry;
  RwForm *form;
  RwFileSet *files;
} Keep;

gboolean
rw_map_locate (RwMapFile *file, RwMod *mod, const char *path, GError **error)
{
  if (!g_path_is_absolute (path))
    return rw_map_file_locate_in_mod (file, mod, path, error);
  return rw_map_file_locate_preferring (file, rw_mod_get_game (mod), rw_games_get_all (), path,
                                        error);
}

static void
keep_free (gpointer data)
{
  Keep *keep = data;

  g_clear_object (&keep->map);
  g_clear_pointer (&keep->files, rw_file_set_unref);
  g_free (keep);
}

static RwMod *
get_mod (RwMapView *view)
{
  return rw_session_get_mod (rw_map_view_get_session (view));
}

static void
store (gpointer data)
{
  Keep *keep = data;
  RwSession *session = rw_map_view_get_session (keep->view);

  if (rw_session_write_files (session, _ ("Add Map"), keep->files))
    rw_session_show_page (session, "maps", rw_file_set_get_path (keep->files, 0));
}

/* A file that is replaced keeps its spelling, or there would be two that differ only in case. */
static GStrv
match_existing_case (RwMod *mod, RwFileSet *written, RwFileSet *files)
{
  g_auto (GStrv) present = rw_mod_list_files (mod);
  g_autoptr (GStrvBuilder) replaced = g_strv_builder_new ();

  for (guint i = 0; i < rw_file_set_get_size (written); i++)
    {
      const char *path = rw_file_set_get_path (written, i);
      char **namesake = present;

      while (*namesake != NULL && g_ascii_strcasecmp (*namesake, path) != 0)
        namesake++;
      if (*namesake != NULL)
        g_strv_builder_add (replaced, *namesake);
      rw_file_set_add (files, *namesake != NULL ? *namesake : path,
                       rw_file_set_get_bytes (written, i));
    }
  return g_strv_builder_end (replaced);
}

static void
name_chosen (gpointer data)
{
  Keep *keep = data;
  RwMod *mod = get_mod (keep->view);
  g_autofree char *name = rw_entry_dup_trimmed (keep->entry);
  g_autoptr (GError) error = NULL;

  if (keep->form != NULL)
    rw_form_commit (keep->form);

  g_autoptr (RwFileSet) written = rw_mod_write_new_map (
      mod, keep->map, name, keep->form != NULL ? rw_form_get_record (keep->form) : NULL, NULL,
      &error);
  if (written == NULL)
    {
      rw_show_error (keep->view, _ ("The Map Cannot Be Added"), error);
      return;
    }

  Keep *next = g_new (Keep, 1);
  *next = (Keep){ .view = keep->view, .files = rw_file_set_new () };

  g_auto (GStrv) replaced = match_existing_case (mod, written, next->files);
  if (replaced[0] != NULL)
    rw_map_dialog_ask_to_replace (keep->view, (const char *const *) replaced, store, next,
                                  keep_free);
  else
    {
      store (next);
      keep_free (next);
    }
}

void
rw_map_keep (RwMapView *view, RwMap *map, const char *heading)
{
  RwMod *mod = get_mod (view);
  const RwMapFormat *format = rw_map_get_usual_format (rw_mod_get_game (mod));
  g_autofree char *name = rw_mod_suggest_map_name (mod);
  gboolean is_folder = rw_map_format_writes_folder (format);
  Keep *keep = g_new0 (Keep, 1);
  RwQuestionDialog *dialog = rw_map_dialog_ask (
      view, heading,
      is_folder ? _ (
          "It becomes a folder of the mod, which you can paint and which is saved with the rest.")
                : _ ("It becomes a file of the mod, which you can paint and which is saved with "
                     "the rest."),
      _ ("_Add"), name_chosen, keep, keep_free);

  keep->view = view;
  keep->map = g_object_ref (map);
  keep->entry =
      rw_map_dialog_add_entry (dialog, is_folder ? _ ("Folder Name") : _ ("File Name"), name, TRUE);

  if (format->parameters != NULL)
    {
      keep->form = rw_map_dialog_form_new (rw_map_view_get_session (view), format);
      rw_question_dialog_add (dialog, GTK_WIDGET (keep->form));
    }
  else
    {
      /* Writing the map once in memory shows what the file would lose. */
      g_autoptr (GPtrArray) losses = rw_notes_new ();
      RwFileSet *trial = rw_mod_write_new_map (mod, map, name, NULL, losses, NULL);

      g_clear_pointer (&trial, rw_file_set_unref);
      rw_map_dialog_add_notes (dialog, losses);
    }
  rw_present_dialog (dialog, view);
}
