/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "io/rw-link.h"
#include "io/rw-disk.h"
#include "io/rw-path.h"
#include <glib/gi18n.h>
#include <string.h>

static gboolean
check_one_link (const char *root, const char *link, GError **error)
{
  g_autofree char *real_root = rw_disk_resolve (root);
  g_autofree char *target = rw_disk_resolve (link);

  if (rw_path_skip_folder (target, real_root) != NULL)
    return TRUE;

  g_autoptr (GPtrArray) paths = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *shown = g_filename_display_name (rw_path_skip_folder (link, root));
  g_autofree char *shown_root = g_filename_display_basename (root);
  g_autofree char *shown_target = g_filename_display_name (target);

  g_ptr_array_add (paths, g_strdup (rw_path_skip_folder (link, root)));
  return rw_consent_fail (error, RW_CONSENT_FOLLOW_LINKS, paths,
                          _ ("“%s” is a link that leads out of the folder “%s”, to “%s”."), shown,
                          shown_root, shown_target);
}

gboolean
rw_link_check (const char *root, const char *path, GError **error)
{
  const char *part = rw_path_skip_folder (path, root);

  while (part != NULL && *part != '\0')
    {
      const char *end = part + strcspn (part, "/" G_DIR_SEPARATOR_S);
      g_autofree char *start = g_strndup (path, end - path);

      if (rw_disk_get_type (start) == RW_DISK_LINK && !check_one_link (root, start, error))
        return FALSE;
      part = *end != '\0' ? end + 1 : end;
    }
  return TRUE;
}
