/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "io/rw-path.h"
#include <string.h>

const char *
rw_path_get_name (const char *path)
{
  const char *slash = strrchr (path, '/');

  return slash != NULL ? slash + 1 : path;
}

const char *
rw_path_get_extension (const char *path)
{
  const char *dot = strrchr (rw_path_get_name (path), '.');

  return dot != NULL ? dot + 1 : "";
}

gboolean
rw_path_has_extension (const char *path, const char *extension)
{
  return g_ascii_strcasecmp (rw_path_get_extension (path), extension) == 0;
}

char *
rw_path_dup_without_extension (const char *path)
{
  const char *name = rw_path_get_name (path);
  const char *dot = strrchr (name, '.');

  return dot != NULL && dot != name ? g_strndup (path, dot - path) : g_strdup (path);
}

char *
rw_path_dup_stem (const char *path)
{
  g_autofree char *name = g_filename_display_basename (path);

  return rw_path_dup_without_extension (name);
}

char *
rw_path_dup_beside (const char *path, const char *name)
{
  return g_strdup_printf ("%.*s%s", (int) (rw_path_get_name (path) - path), path, name);
}
