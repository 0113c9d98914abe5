/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/unciv/release/rw-unciv-places.h"

#include "games/unciv/rules/rw-unciv-ruleset.h"
#include "games/unciv/rw-unciv-install.h"
#include "util/rw-error.h"
#include <glib/gi18n.h>

static gboolean
holds (const char *folder, const char *name)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);

  return g_file_test (path, G_FILE_TEST_EXISTS);
}

static gboolean
is_data_folder (const char *path)
{
  return holds (path, "GameSettings.json") || holds (path, RW_UNCIV_JAR) || holds (path, "mods");
}

gboolean
rw_unciv_is_mods_folder (const char *path)
{
  g_autofree char *name = g_path_get_basename (path);

  return g_str_equal (name, "mods");
}

void
rw_unciv_add_jar_places (GPtrArray *places)
{
  static const char *const programs[] = { "ProgramFiles(x86)", "ProgramFiles" };
  const char *const prefixes[] = { g_getenv ("HOMEBREW_PREFIX"), "/opt/homebrew", "/usr/local" };

  for (gsize i = 0; i < G_N_ELEMENTS (programs); i++)
    if (g_getenv (programs[i]) != NULL)
      g_ptr_array_add (places,
                       g_build_filename (g_getenv (programs[i]), "Unciv", RW_UNCIV_JAR, NULL));
  for (gsize i = 0; i < G_N_ELEMENTS (prefixes); i++)
    if (prefixes[i] != NULL)
      g_ptr_array_add (places,
                       g_build_filename (prefixes[i], "opt/unciv/libexec", RW_UNCIV_JAR, NULL));
}

/* (transfer full) (nullable) */
static char *
find_jar (RwMod *mod)
{
  g_autofree char *install = rw_unciv_install_find (mod);

  if (install == NULL || g_file_test (install, G_FILE_TEST_IS_REGULAR))
    return g_steal_pointer (&install);
  return holds (install, RW_UNCIV_JAR) ? g_build_filename (install, RW_UNCIV_JAR, NULL) : NULL;
}

/* (transfer full) (nullable): the folder in which the game keeps its settings and "mods". One in
 * which it has run comes before one in which it would. */
static char *
find_data_folder (RwMod *mod)
{
  g_autofree char *jar = find_jar (mod);
  g_autofree char *beside = jar != NULL ? g_path_get_dirname (jar) : NULL;
  g_autoptr (GPtrArray) places = g_ptr_array_new_with_free_func (g_free);
  const char *home = g_get_home_dir ();

  if (beside != NULL && (holds (beside, "GameSettings.json") || holds (beside, "mods")))
    return g_steal_pointer (&beside);

  g_autofree char *flatpak =
      g_build_filename (home, ".var/app", RW_UNCIV_FLATPAK_ID, "data/unciv", NULL);
  g_autofree char *package = g_build_filename (home, ".local/share/Unciv", NULL);

  if (g_getenv ("APPDATA") != NULL)
    g_ptr_array_add (places, g_build_filename (g_getenv ("APPDATA"), "Unciv", NULL));
  g_ptr_array_add (places, g_strdup (package));
  g_ptr_array_add (places, g_strdup (flatpak));
  for (guint i = 0; i < places->len; i++)
    if (is_data_folder (places->pdata[i]))
      return g_strdup (places->pdata[i]);

  /* Homebrew's game keeps its data wherever it is started, which in a new terminal is at home. */
  if (holds (home, "GameSettings.json"))
    return g_strdup (home);

  if (jar == NULL || strstr (jar, "/opt/unciv/") != NULL)
    return NULL;
  if (strstr (jar, RW_UNCIV_FLATPAK_ID) != NULL)
    return g_steal_pointer (&flatpak);
  if (g_str_has_prefix (jar, "/usr/"))
    return g_steal_pointer (&package);
  if (g_getenv ("APPDATA") != NULL && strstr (jar, "Program Files") != NULL)
    return g_strdup (places->pdata[0]);
  return g_steal_pointer (&beside);
}

char *
rw_unciv_find_mods_folder (void)
{
  g_autofree char *data = find_data_folder (NULL);

  return data != NULL ? g_build_filename (data, "mods", NULL) : NULL;
}

static char *
find_mods_folder (RwMod *mod, const char *place, GError **error)
{
  if (place != NULL)
    {
      g_autofree char *chosen = g_canonicalize_filename (place, NULL);

      return !rw_unciv_is_mods_folder (chosen) && is_data_folder (chosen)
                 ? g_build_filename (chosen, "mods", NULL)
                 : g_steal_pointer (&chosen);
    }

  const char *own = rw_folder_get_path (rw_mod_get_folder (mod));
  g_autofree char *above = own != NULL ? g_path_get_dirname (own) : NULL;

  if (above != NULL && rw_unciv_is_mods_folder (above)
      && (holds (above, "../GameSettings.json") || holds (above, "../" RW_UNCIV_JAR)))
    return g_steal_pointer (&above);

  g_autofree char *data = find_data_folder (mod);

  if (data != NULL)
    return g_build_filename (data, "mods", NULL);

  g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
               _ ("Unciv was not found. Choose the folder that holds the game’s “mods” folder."));
  return NULL;
}

char *
rw_unciv_dup_install_folder (RwMod *mod, const char *place, GError **error)
{
  g_autofree char *mods = find_mods_folder (mod, place, error);
  g_autofree char *name = g_strdelimit (g_strdup (rw_mod_get_name (mod)), "/\\", '_');
  g_autofree char *downloaded = rw_unciv_dup_downloaded_name (name);

  if (mods == NULL)
    return NULL;
  if (name[0] == '.' || name[0] == '\0')
    {
      g_set_error (error, RW_ERROR, RW_ERROR_REFUSED,
                   _ ("The game skips a mod whose name starts with a dot. Rename its folder."));
      return NULL;
    }

  /* A copy that the game has downloaded is the same mod. */
  return g_build_filename (
      mods, !holds (mods, name) && holds (mods, downloaded) ? downloaded : name, NULL);
}

GStrv
rw_unciv_dup_command (RwMod *mod, const char *folder, char **directory, GError **error)
{
  static const char *const launchers[] = { "Unciv", "Unciv.exe" };
  g_autoptr (GStrvBuilder) command = g_strv_builder_new ();
  g_autofree char *data = g_canonicalize_filename ("../..", folder);
  g_autofree char *jar =
      holds (data, RW_UNCIV_JAR) ? g_build_filename (data, RW_UNCIV_JAR, NULL) : find_jar (mod);
  g_autofree char *option = g_strconcat ("--data-dir=", data, NULL);
  g_autofree char *program = NULL;

  if (strstr (data, RW_UNCIV_FLATPAK_ID) != NULL)
    {
      g_strv_builder_add_many (command, "flatpak", "run", RW_UNCIV_FLATPAK_ID, NULL);
      *directory = g_steal_pointer (&data);
      return g_strv_builder_end (command);
    }

  /* The downloads for Windows and Linux bring a Java of their own, which these programs start. */
  for (gsize i = 0; jar != NULL && program == NULL && i < G_N_ELEMENTS (launchers); i++)
    {
      g_autofree char *path = rw_path_dup_beside (jar, launchers[i]);

      if (g_file_test (path, G_FILE_TEST_IS_REGULAR)
          && g_file_test (path, G_FILE_TEST_IS_EXECUTABLE))
        program = g_steal_pointer (&path);
    }

  g_autofree char *java = program == NULL ? g_find_program_in_path ("java") : NULL;

  if (jar == NULL || (program == NULL && java == NULL))
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                           jar == NULL
                               ? _ ("The game cannot be started, since Unciv.jar was not found.")
                               : _ ("The game cannot be started, since Java was not found."));
      return NULL;
    }

  if (program != NULL)
    g_strv_builder_add_many (command, program, option, NULL);
  else
    g_strv_builder_add_many (command, java, "-jar", jar, option, NULL);
  *directory = g_steal_pointer (&data);
  return g_strv_builder_end (command);
}
