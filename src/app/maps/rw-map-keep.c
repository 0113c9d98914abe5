/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/inspector/rw-form.h"
#include "app/maps/rw-map-dialogs.h"
#include "app/maps/rw-map-files.h"
#include "games/rw-games.h"
#include "io/rw-path.h"
#include "map/rw-recipe.h"
#include "util/rw-error.h"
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

const RwMapFormat *
rw_map_get_usual_format (const RwGame *game)
{
  for (const RwMapFormat *format = game->maps->formats; format != NULL && format->id != NULL;
       format++)
    if (format->write != NULL)
      return format;
  return NULL;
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

/* The game's usual extension, in the letter case of its usual name. */
static char *
dup_extension (const RwGame *game)
{
  g_autofree char *extension = rw_map_format_dup_extension (rw_map_get_usual_format (game));

  return game->maps->upper_case_names ? g_ascii_strup (extension, -1)
                                      : g_steal_pointer (&extension);
}

static char *
dup_path (const RwGame *game, const char *name)
{
  return g_build_filename (game->maps->directory != NULL ? game->maps->directory : "", name, NULL);
}

/* The files of the mod that have one of @paths in any letter case, or lie in a folder that has. */
static GStrv
list_existing (RwMod *mod, const char *const *paths)
{
  g_auto (GStrv) files = rw_mod_list_files (mod);
  g_autoptr (GStrvBuilder) existing = g_strv_builder_new ();

  for (char **file = files; *file != NULL; file++)
    for (const char *const *path = paths; *path != NULL; path++)
      {
        gsize length = strlen (*path);

        if (g_ascii_strncasecmp (*file, *path, length) == 0
            && ((*file)[length] == '\0' || (*file)[length] == '/'))
          g_strv_builder_add (existing, *file);
      }
  return g_strv_builder_end (existing);
}

static char *
suggest_name (RwMod *mod)
{
  const RwGame *game = rw_mod_get_game (mod);
  g_autofree char *extension = dup_extension (game);

  for (guint number = 1;; number++)
    {
      g_autofree char *name =
          g_strdup_printf ("%s%02u%s%s", game->maps->upper_case_names ? "MAP" : "map", number,
                           *extension != '\0' ? "." : "", extension);
      g_autofree char *path = dup_path (game, name);
      g_auto (GStrv) existing = list_existing (mod, (const char *[]){ path, NULL });

      if (existing[0] == NULL)
        return g_steal_pointer (&name);
    }
}

static RwFileSet *
write_named (RwMod *mod, RwMap *map, const char *name, const RwValue *parameters, GPtrArray *notes,
             GError **error)
{
  const RwGame *game = rw_mod_get_game (mod);
  const RwMapFormat *format = rw_map_get_usual_format (game);
  g_autofree char *extension = dup_extension (game);
  g_autofree char *whole = *extension == '\0' || rw_path_has_extension (name, extension)
                               ? g_strdup (name)
                               : g_strconcat (name, ".", extension, NULL);

  if (strchr (name, '/') != NULL || *name == '.')
    {
      g_set_error (error, RW_ERROR, RW_ERROR_REFUSED,
                   _ ("A file’s name cannot hold a slash or start with a dot"));
      return NULL;
    }

  g_autofree char *path = dup_path (game, whole);
  return rw_map_write_below (mod, map, format, path, parameters, notes, error);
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

  g_autoptr (RwFileSet) written =
      write_named (mod, keep->map, name,
                   keep->form != NULL ? rw_form_get_record (keep->form) : NULL, NULL, &error);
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
  g_autofree char *name = suggest_name (mod);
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
      RwFileSet *trial = write_named (mod, map, name, NULL, losses, NULL);

      g_clear_pointer (&trial, rw_file_set_unref);
      rw_map_dialog_add_notes (dialog, losses);
    }
  rw_present_dialog (dialog, view);
}
