/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Flatpak lets a program write to places that it was not granted, such as /mnt or /tmp. The files
 * then lie in the sandbox's own memory, and a mod saved there would be lost without a word. */

#include "io/rw-sandbox.h"
#include <fcntl.h>
#include <gio/gio.h>
#include <glib/gi18n.h>
#include <string.h>
#include <sys/stat.h>

#ifdef __linux__

/* The columns of /proc/self/mountinfo. */
enum
{
  MOUNT_ID,
  MOUNT_PARENT,
  MOUNT_DEVICE,
  MOUNT_SOURCE,
  MOUNT_POINT,
  MOUNT_REST
};

/* (transfer full) (nullable): the id of the mount on which @folder lies, or would be made. */
static char *
dup_mount_id (const char *folder)
{
  g_autofree char *path = g_canonicalize_filename (folder, NULL);
  struct statx status = { 0 };

  while (statx (AT_FDCWD, path, 0, STATX_MNT_ID, &status) != 0 && !g_str_equal (path, "/"))
    {
      g_autofree char *absent = g_steal_pointer (&path);

      path = g_path_get_dirname (absent);
    }
  return status.stx_mask & STATX_MNT_ID ? g_strdup_printf ("%llu", status.stx_mnt_id) : NULL;
}

/* The sandbox's own are its root, its /tmp, and the empty folders that hide other Flatpaks. */
static gboolean
is_own_mount (const char *source, const char *point)
{
  gboolean hides = g_str_has_suffix (point, "/.var/app") || g_str_has_suffix (point, "/flatpak");

  return g_str_equal (point, "/") || strstr (source, "/.flatpak/") != NULL
         || (hides && g_str_equal (source, "/"));
}

static gboolean
is_private (const char *folder)
{
  g_autofree char *id = dup_mount_id (folder);
  g_autofree char *table = NULL;

  if (id == NULL || !g_file_get_contents ("/proc/self/mountinfo", &table, NULL, NULL))
    return FALSE;

  g_auto (GStrv) lines = g_strsplit (table, "\n", -1);
  for (char **line = lines; *line != NULL; line++)
    {
      g_auto (GStrv) mount = g_strsplit (*line, " ", MOUNT_REST + 1);

      if (g_strv_length (mount) > MOUNT_REST && g_str_equal (mount[MOUNT_ID], id))
        return is_own_mount (mount[MOUNT_SOURCE], mount[MOUNT_POINT]);
    }
  return FALSE;
}

#else

static gboolean
is_private (const char *folder)
{
  return FALSE;
}

#endif

gboolean
rw_sandbox_check_folder (const char *folder, GError **error)
{
  if (!g_file_test ("/.flatpak-info", G_FILE_TEST_EXISTS) || !is_private (folder))
    return TRUE;

  g_autofree char *shown = g_filename_display_name (folder);
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED,
               _ ("The Flatpak has no access to “%s”, so files written there would be lost. Choose "
                  "a folder in your home folder."),
               shown);
  return FALSE;
}

gboolean
rw_sandbox_check_file_count (const char *folder, guint n_files, GError **error)
{
  if (n_files <= 1)
    return TRUE;

  /* Flatpak mounts the portal at the second place, and links the first to that. */
  g_autofree char *portal = g_build_filename (g_get_user_runtime_dir (), "doc", NULL);
  g_autofree char *parent = g_path_get_dirname (folder);
  if (!g_str_equal (parent, portal) && !g_str_equal (parent, "/run/flatpak/doc"))
    return TRUE;

  g_set_error (error, G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED,
               _ ("Several files have to be written here, but Rulewright was given access to only "
                  "one. Choose their folder instead."));
  return FALSE;
}
