/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "map/rw-mod-maps.h"
#include "io/rw-path.h"
#include "model/rw-edit.h"
#include "util/rw-error.h"
#include <glib/gi18n.h>

const RwMapFormat *
rw_map_get_usual_format (const RwGame *game)
{
  for (const RwMapFormat *format = game->maps->formats; format != NULL && format->id != NULL;
       format++)
    if (format->write != NULL)
      return format;
  return NULL;
}

static gboolean
maps_are_folders (RwMod *mod)
{
  return rw_map_format_writes_folder (rw_map_get_usual_format (rw_mod_get_game (mod)));
}

/* (transfer full): the file or the folder that the map at @path is. */
static char *
dup_place (RwMod *mod, const char *path)
{
  const char *slash = strrchr (path, '/');

  return maps_are_folders (mod) ? g_strndup (path, slash != NULL ? slash - path : 0)
                                : g_strdup (path);
}

char *
rw_mod_dup_map_name (RwMod *mod, const char *path)
{
  g_autofree char *place = dup_place (mod, path);

  return g_filename_display_name (rw_path_get_name (place));
}

char *
rw_mod_dup_map_title (RwMod *mod, const char *path)
{
  const RwGame *game = rw_mod_get_game (mod);
  g_autofree char *name = rw_mod_dup_map_name (mod, path);
  g_auto (RwMapFile) file = { 0 };

  if (game->maps->dup_packed_name != NULL && rw_map_file_locate_in_mod (&file, mod, path, NULL))
    return rw_map_file_dup_title (&file, NULL);
  if (*name == '\0')
    return g_strdup (rw_mod_get_name (mod));
  return maps_are_folders (mod) || rw_map_format_takes_any_name (rw_map_get_usual_format (game))
             ? g_steal_pointer (&name)
             : rw_path_dup_stem (name);
}

/* (transfer full): @name with @extension, which may be "". */
static char *
complete_name (const char *name, const char *extension, GError **error)
{
  if (*name == '\0' || *name == '.' || strpbrk (name, "/\\") != NULL)
    {
      g_set_error (error, RW_ERROR, RW_ERROR_REFUSED,
                   _ ("A file’s name cannot hold a slash or start with a dot"));
      return NULL;
    }
  return *extension == '\0' || rw_path_has_extension (name, extension)
             ? g_strdup (name)
             : g_strconcat (name, ".", extension, NULL);
}

/* The game's usual extension, in the letter case of its usual name. */
static char *
dup_usual_extension (const RwGame *game)
{
  g_autofree char *extension = rw_map_format_dup_extension (rw_map_get_usual_format (game));

  return game->maps->upper_case_names ? g_ascii_strup (extension, -1)
                                      : g_steal_pointer (&extension);
}

/* (transfer full): the path of a new map called @name. */
static char *
dup_new_path (RwMod *mod, const char *name)
{
  const RwMapSupport *maps = rw_mod_get_game (mod)->maps;
  g_auto (GStrv) others = maps->list_maps (mod);

  if (others[0] != NULL && !maps_are_folders (mod))
    return rw_path_dup_beside (others[0], name);
  return g_build_filename (maps->directory != NULL ? maps->directory : "", name, NULL);
}

/* (nullable): the first of @files that is @path in any letter case, or lies in a folder that is. */
static const char *
find_namesake (GStrv files, const char *path)
{
  gsize length = strlen (path);

  for (; *files != NULL; files++)
    if (g_ascii_strncasecmp (*files, path, length) == 0
        && ((*files)[length] == '\0' || (*files)[length] == '/'))
      return *files;
  return NULL;
}

char *
rw_mod_suggest_map_name (RwMod *mod)
{
  const RwGame *game = rw_mod_get_game (mod);
  g_autofree char *extension = dup_usual_extension (game);
  g_autofree char *any = dup_new_path (mod, "any");
  g_auto (GStrv) files = rw_mod_list_files (mod);

  for (guint number = 1;; number++)
    {
      g_autofree char *stem =
          g_strdup_printf ("%s%02u", game->maps->upper_case_names ? "MAP" : "map", number);
      g_autofree char *name = complete_name (stem, extension, NULL);
      g_autofree char *path = rw_path_dup_beside (any, name);

      if (find_namesake (files, path) == NULL)
        return g_steal_pointer (&name);
    }
}

RwFileSet *
rw_mod_write_new_map (RwMod *mod, RwMap *map, const char *name, const RwValue *parameters,
                      GPtrArray *notes, GError **error)
{
  const RwGame *game = rw_mod_get_game (mod);
  g_autofree char *extension = dup_usual_extension (game);
  g_autofree char *whole = complete_name (name, extension, error);
  g_autofree char *path = whole != NULL ? dup_new_path (mod, whole) : NULL;

  return path != NULL ? rw_map_write (mod, map, rw_map_get_usual_format (game), path, parameters,
                                      notes, error)
                      : NULL;
}

/* Maps may share a file that has another name. */
static gboolean
have_one_stem (const char *path, const char *other)
{
  g_autofree char *stem = rw_path_dup_without_extension (path);
  g_autofree char *other_stem = rw_path_dup_without_extension (other);

  return g_ascii_strcasecmp (stem, other_stem) == 0;
}

gboolean
rw_edit_delete_map (RwEdit *edit, const char *path, GError **error)
{
  RwMod *mod = rw_edit_get_mod (edit);
  g_auto (RwMapFile) file = { 0 };
  g_autoptr (RwMap) map = rw_map_file_locate_in_mod (&file, mod, path, NULL)
                              ? rw_map_file_read (&file, mod, NULL, NULL)
                              : NULL;
  g_autoptr (RwFileSet) written =
      map != NULL ? rw_map_write (mod, map, file.format, path, NULL, NULL, NULL) : NULL;
  g_autoptr (RwFileSet) files = rw_file_set_new ();

  rw_file_set_add (files, path, NULL);
  for (guint i = 0; written != NULL && i < rw_file_set_get_size (written); i++)
    if (maps_are_folders (mod) || have_one_stem (rw_file_set_get_path (written, i), path))
      rw_file_set_add (files, rw_file_set_get_path (written, i), NULL);
  return rw_edit_write_files (edit, files, error);
}

/* Adds the map's packed files to @files under the stem of @new_path, and the removal of the old. */
static void
rename_packed (const RwMapFile *file, RwMod *mod, RwMap *map, const char *new_path,
               RwFileSet *files)
{
  g_autoptr (RwFileSet) packed = rw_file_set_new ();
  g_autofree char *stem = rw_path_dup_without_extension (new_path);

  if (file->game->maps->pack != NULL)
    file->game->maps->pack (mod, map, file->folder, file->path, NULL, RW_CONSENT_REPLACE, packed,
                            NULL);

  for (guint i = 0; i < rw_file_set_get_size (packed); i++)
    {
      const char *old = rw_file_set_get_path (packed, i);
      g_autoptr (GBytes) bytes = rw_mod_read_file (mod, old, NULL);
      g_autofree char *path = g_strconcat (stem, ".", rw_path_get_extension (old), NULL);

      if (bytes != NULL && !rw_file_set_contains (files, path))
        {
          rw_file_set_add (files, path, bytes);
          rw_file_set_add (files, old, NULL);
        }
    }
}

static gboolean
check_names_are_free (RwMod *mod, RwFileSet *files, GError **error)
{
  g_auto (GStrv) present = rw_mod_list_files (mod);

  for (guint i = 0; i < rw_file_set_get_size (files); i++)
    {
      const char *taken = find_namesake (present, rw_file_set_get_path (files, i));

      if (taken != NULL && rw_file_set_get_bytes (files, i) != NULL)
        return rw_fail (error, RW_ERROR_REFUSED, _ ("“%s” already exists."), taken);
    }
  return TRUE;
}

char *
rw_edit_rename_map (RwEdit *edit, const char *path, const char *name, GError **error)
{
  RwMod *mod = rw_edit_get_mod (edit);
  g_auto (RwMapFile) file = { 0 };
  g_autoptr (RwMap) map = rw_map_file_locate_in_mod (&file, mod, path, error)
                              ? rw_map_file_read (&file, mod, NULL, error)
                              : NULL;

  if (map == NULL)
    return NULL;

  g_autofree char *whole = complete_name (
      name, rw_map_format_takes_any_name (file.format) ? "" : rw_path_get_extension (path), error);
  g_autofree char *place = dup_place (mod, path);
  g_autofree char *new_place = whole != NULL ? rw_path_dup_beside (place, whole) : NULL;

  if (new_place == NULL || g_str_equal (new_place, place))
    return new_place != NULL ? g_strdup (path) : NULL;

  g_autoptr (RwFileSet) files = rw_map_write (mod, map, file.format, new_place, NULL, NULL, error);

  if (files == NULL)
    return NULL;

  rename_packed (&file, mod, map, new_place, files);
  if (!check_names_are_free (mod, files, error) || !rw_edit_delete_map (edit, path, error)
      || !rw_edit_write_files (edit, files, error))
    return NULL;
  return g_strdup (rw_file_set_get_path (files, 0));
}
