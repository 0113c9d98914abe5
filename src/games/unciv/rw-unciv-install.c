/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/unciv/rw-unciv-install.h"

#include "games/rw-games.h"
#include "games/unciv/release/rw-unciv-places.h"
#include "games/unciv/rules/rw-unciv-ruleset.h"
#include "games/unciv/rw-unciv.h"
#include "io/rw-archive.h"
#include "io/rw-state.h"
#include "util/rw-error.h"
#include "util/rw-limits.h"
#include <errno.h>
#include <glib/gi18n.h>

#define FLATPAK_JAR "flatpak/app/" RW_UNCIV_FLATPAK_ID "/current/active/files/data/" RW_UNCIV_JAR
#define TUTORIALS "Tutorials.json"
#define GROUP "game"
#define KEY "path"

static char *
dup_settings_path (void)
{
  return g_build_filename (g_get_user_config_dir (), "rulewright", "unciv.ini", NULL);
}

char *
rw_unciv_install_dup_choice (void)
{
  g_autofree char *path = dup_settings_path ();
  g_autoptr (GKeyFile) settings = g_key_file_new ();

  return g_key_file_load_from_file (settings, path, G_KEY_FILE_NONE, NULL)
             ? g_key_file_get_string (settings, GROUP, KEY, NULL)
             : NULL;
}

gboolean
rw_unciv_install_remember (const char *path, GError **error)
{
  g_autofree char *settings_path = dup_settings_path ();
  g_autoptr (GKeyFile) settings = g_key_file_new ();
  g_autofree char *choice = path != NULL ? g_canonicalize_filename (path, NULL) : NULL;
  g_autoptr (RwMod) ruleset =
      path != NULL ? rw_unciv_install_open (choice, RW_UNCIV_GODS_AND_KINGS, error) : NULL;

  if (path != NULL && ruleset == NULL)
    return FALSE;
  if (path != NULL && !rw_unciv_mod_is_base (ruleset))
    return rw_fail (error, RW_ERROR_REFUSED, _ ("“%s” is neither the game nor a base ruleset"),
                    path);

  g_key_file_load_from_file (settings, settings_path, G_KEY_FILE_KEEP_COMMENTS, NULL);
  if (choice != NULL)
    g_key_file_set_string (settings, GROUP, KEY, choice);
  else
    g_key_file_remove_key (settings, GROUP, KEY, NULL);

  char *text = g_key_file_to_data (settings, NULL, NULL);
  g_autoptr (GBytes) bytes = g_bytes_new_take (text, strlen (text));

  return rw_write_private_file (settings_path, bytes, error);
}

char *
rw_unciv_install_find (RwMod *mod)
{
  g_autoptr (GPtrArray) places = g_ptr_array_new_with_free_func (g_free);
  const char *folder = mod != NULL ? rw_folder_get_path (rw_mod_get_folder (mod)) : NULL;
  g_autofree char *choice = rw_unciv_install_dup_choice ();

  if (choice != NULL && g_file_test (choice, G_FILE_TEST_EXISTS))
    return g_steal_pointer (&choice);

  /* A jar that is started by hand keeps mods/ beside itself. */
  if (folder != NULL)
    {
      g_autofree char *mods = g_path_get_dirname (folder);

      if (rw_unciv_is_mods_folder (mods))
        g_ptr_array_add (places, g_canonicalize_filename ("../" RW_UNCIV_JAR, mods));
    }

  g_ptr_array_add (places, g_build_filename (g_get_user_data_dir (), "Unciv", RW_UNCIV_JAR, NULL));
  for (const char *const *data = g_get_system_data_dirs (); *data != NULL; data++)
    g_ptr_array_add (places, g_build_filename (*data, "Unciv", RW_UNCIV_JAR, NULL));
  g_ptr_array_add (places, g_build_filename (g_get_user_data_dir (), FLATPAK_JAR, NULL));
  /* In a Flatpak, the user's data folder is the sandbox's own. */
  g_ptr_array_add (places,
                   g_build_filename (g_get_home_dir (), ".local/share/Unciv", RW_UNCIV_JAR, NULL));
  g_ptr_array_add (places, g_build_filename (g_get_home_dir (), ".local/share", FLATPAK_JAR, NULL));
  g_ptr_array_add (places, g_strdup ("/usr/share/Unciv/" RW_UNCIV_JAR));
  g_ptr_array_add (places, g_strdup ("/var/lib/" FLATPAK_JAR));
  rw_unciv_add_jar_places (places);

  for (guint i = 0; i < places->len; i++)
    if (g_file_test (places->pdata[i], G_FILE_TEST_IS_REGULAR))
      return g_strdup (places->pdata[i]);

  return NULL;
}

/* (transfer full) (nullable): the jar that @path is or holds. */
static char *
find_jar (const char *path)
{
  g_autofree char *inside = g_build_filename (path, RW_UNCIV_JAR, NULL);
  g_autofree char *lower = g_ascii_strdown (path, -1);

  if (g_file_test (inside, G_FILE_TEST_IS_REGULAR))
    return g_steal_pointer (&inside);

  return g_str_has_suffix (lower, ".jar")
                 && (g_file_test (path, G_FILE_TEST_IS_REGULAR)
                     || !g_file_test (path, G_FILE_TEST_EXISTS))
             ? g_strdup (path)
             : NULL;
}

/* (transfer full) (nullable): the ruleset @name in an unpacked jar, or in the game's source. */
static char *
find_folder (const char *path, const char *name)
{
  static const char *const ways[] = { ".", "jsons", "assets/jsons", "android/assets/jsons" };

  for (gsize i = 0; i < G_N_ELEMENTS (ways); i++)
    {
      g_autofree char *folder = g_build_filename (path, ways[i], name, NULL);

      if (g_file_test (folder, G_FILE_TEST_IS_DIR))
        return g_canonicalize_filename (folder, NULL);
    }

  return NULL;
}

gboolean
rw_unciv_install_probe (const char *path)
{
  g_autofree char *jar = find_jar (path);
  g_autofree char *vanilla = find_folder (path, RW_UNCIV_VANILLA);
  g_autofree char *gods_and_kings = find_folder (path, RW_UNCIV_GODS_AND_KINGS);

  return jar != NULL || vanilla != NULL || gods_and_kings != NULL;
}

/* The game keeps its @tutorials (nullable) beside its rulesets, and adds them to each. */
static RwMod *
open_with_tutorials (RwFolder *ruleset, GBytes *tutorials, GError **error)
{
  g_autoptr (RwFileSet) files = rw_file_set_new ();
  g_autofree char *own = rw_folder_find (ruleset, TUTORIALS);

  if (tutorials != NULL && own == NULL)
    rw_file_set_add (files, TUTORIALS, tutorials);

  g_autoptr (RwFolder) folder = rw_folder_new_overlay (ruleset, files);

  return rw_mod_load (&rw_game_unciv, folder, &(RwModOptions){ .as_base = TRUE }, error);
}

static RwMod *
open_in_jar (const char *jar, const char *name, GError **error)
{
  g_autofree char *prefix = g_strconcat ("jsons/", name, "/", NULL);
  const char *wanted[] = { prefix, "jsons/" TUTORIALS, NULL };
  g_autoptr (RwFileSet) found = rw_archive_read_file (jar, wanted, error);
  g_autoptr (RwFileSet) files = rw_file_set_new ();
  GBytes *tutorials = NULL;

  if (found == NULL)
    return NULL;

  for (guint i = 0; i < rw_file_set_get_size (found); i++)
    {
      const char *path = rw_file_set_get_path (found, i);

      if (g_str_has_prefix (path, prefix))
        rw_file_set_add (files, path + strlen (prefix), rw_file_set_get_bytes (found, i));
      else if (g_str_equal (path, wanted[1]))
        tutorials = rw_file_set_get_bytes (found, i);
    }

  if (rw_file_set_get_size (files) == 0)
    {
      g_set_error (error, RW_ERROR, RW_ERROR_UNKNOWN_FORMAT,
                   _ ("“%s” does not hold the ruleset “%s”"), jar, name);
      return NULL;
    }

  g_autofree char *origin = g_build_filename (jar, name, NULL);
  g_autoptr (RwFolder) folder = rw_folder_new_for_pack (files, origin);

  return open_with_tutorials (folder, tutorials, error);
}

static RwMod *
open_unpacked (const char *path, GError **error)
{
  g_autofree char *beside = g_canonicalize_filename ("../" TUTORIALS, path);
  g_autoptr (GBytes) tutorials = rw_read_file (beside, RW_MAX_TEXT_BYTES, NULL);
  g_autoptr (RwFolder) folder = rw_folder_new_for_path (path);

  return tutorials != NULL ? open_with_tutorials (folder, tutorials, error)
                           : rw_games_open_base (NULL, path, &rw_game_unciv, error);
}

RwMod *
rw_unciv_install_open (const char *path, const char *name, GError **error)
{
  g_autofree char *jar = find_jar (path);

  if (jar != NULL)
    return open_in_jar (jar, name, error);

  g_autofree char *above = g_path_get_dirname (path);
  g_autofree char *folder = find_folder (rw_unciv_install_probe (path) ? path : above, name);

  if (folder == NULL && rw_unciv_install_probe (path))
    {
      g_set_error (error, RW_ERROR, RW_ERROR_UNKNOWN_FORMAT,
                   _ ("“%s” does not hold the ruleset “%s”"), path, name);
      return NULL;
    }

  return folder != NULL ? open_unpacked (folder, error)
                        : rw_games_open_base (NULL, path, &rw_game_unciv, error);
}
