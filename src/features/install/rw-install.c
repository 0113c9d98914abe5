/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "features/install/rw-install.h"

#include "util/rw-error.h"
#include <glib/gi18n.h>

gboolean
rw_game_can_install (const RwGame *game)
{
  return game->install.dup_folder != NULL;
}

static int
compare_paths (gconstpointer a, gconstpointer b)
{
  return g_ascii_strcasecmp (*(const char *const *) a, *(const char *const *) b);
}

GPtrArray *
rw_game_list_installed (const RwGame *game)
{
  GPtrArray *paths = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *folder =
      game->install.find_mods_folder != NULL ? game->install.find_mods_folder () : NULL;
  g_autoptr (GDir) dir = folder != NULL ? g_dir_open (folder, 0, NULL) : NULL;
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);

      if (name[0] != '.' && g_file_test (path, G_FILE_TEST_IS_DIR))
        g_ptr_array_add (paths, g_steal_pointer (&path));
    }
  g_ptr_array_sort (paths, compare_paths);
  return paths;
}

char *
rw_install_dup_folder (RwMod *mod, const char *place, GError **error)
{
  const RwGame *game = rw_mod_get_game (mod);

  if (rw_game_can_install (game))
    return game->install.dup_folder (mod, place, error);

  g_set_error (error, RW_ERROR, RW_ERROR_USAGE,
               _ ("%s has no folder for mods. Export the mod instead."), game->name);
  return NULL;
}

gboolean
rw_install_is_in_place (RwMod *mod, const char *folder)
{
  const char *own = rw_folder_get_path (rw_mod_get_folder (mod));
  g_autofree char *from = own != NULL ? rw_disk_resolve (own) : NULL;
  g_autofree char *to = rw_disk_resolve (folder);

  return g_strcmp0 (from, to) == 0;
}

gboolean
rw_install_is_among_mods (RwMod *mod)
{
  const RwGameInstall *install = &rw_mod_get_game (mod)->install;
  const char *own = rw_folder_get_path (rw_mod_get_folder (mod));
  g_autofree char *above = own != NULL ? g_path_get_dirname (own) : NULL;

  return above != NULL && install->is_mods_folder != NULL && install->is_mods_folder (above);
}

gboolean
rw_install_run (RwMod *mod, const RwDestination *destination, RwFileSet *changes,
                RwProgress *progress, GError **error)
{
  const RwGameExport *export = &rw_mod_get_game (mod)->export;

  if (rw_install_is_in_place (mod, destination->path))
    return export->pack == NULL || export->pack (mod, changes, progress, error);

  g_autoptr (RwFileSet) files = rw_mod_export_to (mod, NULL, destination, progress, error);

  return files != NULL;
}

gboolean
rw_install_launch (RwMod *mod, const char *folder, GError **error)
{
  g_autofree char *directory = NULL;
  g_auto (GStrv) command =
      rw_mod_get_game (mod)->install.dup_command (mod, folder, &directory, error);

  return command != NULL
         && g_spawn_async (directory, command, NULL,
                           G_SPAWN_SEARCH_PATH | G_SPAWN_STDOUT_TO_DEV_NULL
                               | G_SPAWN_STDERR_TO_DEV_NULL,
                           NULL, NULL, NULL, error);
}
