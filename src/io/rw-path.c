/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "io/rw-path.h"
#include "util/rw-error.h"
#include <glib/gi18n.h>
#include <string.h>

const char *
rw_path_get_name (const char *path)
{
  const char *name = path + strlen (path);

  while (name > path && !G_IS_DIR_SEPARATOR (name[-1]))
    name--;
  return name;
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

static gboolean
is_device (const char *name)
{
  static const char *const devices[] = { "CON", "PRN", "AUX", "NUL", "CONIN$", "CONOUT$", NULL };
  g_autofree char *stem = g_strchomp (g_ascii_strup (name, (gssize) strcspn (name, ".")));

  if (g_str_has_prefix (stem, "COM") || g_str_has_prefix (stem, "LPT"))
    return (stem[3] >= '1' && stem[3] <= '9' && stem[4] == '\0')
           || g_strv_contains ((const char *[]){ "¹", "²", "³", NULL }, stem + 3);
  return g_strv_contains (devices, stem);
}

const char *
rw_path_get_windows_fault (const char *name)
{
  for (const char *p = name; *p != '\0'; p++)
    if ((guchar) *p < ' ' || strchr ("<>:\"\\|?*", *p) != NULL)
      return _ ("Windows allows no control character and none of < > : \" \\ | ? * in a name.");
  if (g_str_has_suffix (name, ".") || g_str_has_suffix (name, " "))
    return _ ("Windows drops a dot or a space at the end of a name.");
  return is_device (name) ? _ ("Windows keeps this name for a device.") : NULL;
}

gboolean
rw_path_check_names (const char *path, GError **error)
{
#ifdef G_OS_WIN32
  g_auto (GStrv) names = g_strsplit_set (path, "/\\", -1);

  for (char **name = names; *name != NULL; name++)
    {
      const char *fault = rw_path_get_windows_fault (*name);

      if (fault != NULL && !g_str_equal (*name, ".") && !g_str_equal (*name, ".."))
        return rw_fail (error, RW_ERROR_INVALID, _ ("No file can be called “%s”. %s"), path, fault);
    }
#endif
  return TRUE;
}

char *
rw_path_dup_folded (const char *path)
{
  if (g_str_is_ascii (path) || !g_utf8_validate (path, -1, NULL))
    return g_ascii_strup (path, -1);

  /* Windows compares letter by letter, so that “ß” is not “SS”. */
  GString *folded = g_string_new (NULL);
  for (const char *p = path; *p != '\0'; p = g_utf8_next_char (p))
    g_string_append_unichar (folded, g_unichar_toupper (g_utf8_get_char (p)));
  return g_string_free (folded, FALSE);
}

gboolean
rw_path_is_contained (const char *path)
{
  g_auto (GStrv) parts = g_strsplit_set (path, "/\\", -1);

  for (guint i = 0; parts[i] != NULL; i++)
    if (parts[i][0] == '\0' || g_str_equal (parts[i], ".") || g_str_equal (parts[i], ".."))
      return FALSE;
  return parts[0] != NULL && strpbrk (path, "\r\n") == NULL && rw_path_check_names (path, NULL);
}

const char *
rw_path_skip_folder (const char *path, const char *folder)
{
  gsize length = strlen (folder);

  if (length > 0 && G_IS_DIR_SEPARATOR (folder[length - 1]))
    length--;
  if (strncmp (path, folder, length) != 0)
    return NULL;
  if (path[length] == '\0')
    return path + length;
  return G_IS_DIR_SEPARATOR (path[length]) ? path + length + 1 : NULL;
}

char *
rw_path_dup_relative (const char *path, const char *folder)
{
  g_autoptr (GString) way = g_string_new (NULL);
  g_autofree char *common = g_strdup (folder);
  const char *rest;

  while ((rest = rw_path_skip_folder (path, common)) == NULL)
    {
      g_autofree char *below = g_steal_pointer (&common);

      /* On Windows, no way leads to another drive. */
      common = g_path_get_dirname (below);
      if (g_str_equal (common, below))
        return g_strdup (path);
      g_string_append (way, "../");
    }

  if (*rest != '\0')
    g_string_append (way, rest);
  else if (way->len > 0)
    g_string_truncate (way, way->len - 1);
  return g_strdelimit (g_strdup (way->len > 0 ? way->str : "."), G_DIR_SEPARATOR_S, '/');
}

gboolean
rw_path_is_junk (const char *path)
{
  /* Each is matched against every part of the path, in lower case. */
  static const char *const patterns[] = {
    ".*",          "*~",           "#*#",
    "~$*",         "*.bak",        "*.bak?",
    "*.backup",    "*.old",        "*.autosave",
    "*.orig",      "*.rej",        "*.swp",
    "*.swo",       "*.tmp",        "*.temp",
    "*.kate-swp",  "*.crdownload", "*:zone.identifier",
    "thumbs.db",   "thumbs.db:*",  "ehthumbs*.db",
    "desktop.ini", "icon\r",       "__macosx",
    "__pycache__", "$recycle.bin", "@eadir",
  };
  g_autofree char *lower = g_ascii_strdown (path, -1);
  g_autofree char *valid = g_utf8_make_valid (lower, -1);
  g_auto (GStrv) parts = g_strsplit (valid, "/", -1);

  for (char **part = parts; *part != NULL; part++)
    for (gsize i = 0; i < G_N_ELEMENTS (patterns); i++)
      if (g_pattern_match_simple (patterns[i], *part))
        return TRUE;
  return FALSE;
}

char *
rw_path_relocate (const char *path, const char *from, const char *to)
{
  g_autofree char *absolute = g_canonicalize_filename (path, from);

  return !g_path_is_absolute (path) && rw_path_skip_folder (absolute, from) == NULL
             ? rw_path_dup_relative (absolute, to)
             : NULL;
}
