/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "io/rw-state.h"
#include "io/rw-disk.h"
#include <errno.h>
#include <glib/gstdio.h>

char *
rw_state_dup_path (const char *name)
{
  return g_build_filename (g_get_user_state_dir (), "rulewright", name, NULL);
}

gboolean
rw_write_private_file (const char *path, GBytes *bytes, GError **error)
{
  if (bytes == NULL)
    return g_unlink (path) == 0 || errno == ENOENT || rw_fail_to_write (error, path, errno);

  g_autofree char *folder = g_path_get_dirname (path);
  if (g_mkdir_with_parents (folder, 0700) != 0)
    return rw_fail_to_write (error, folder, errno);

  return g_file_set_contents_full (path, g_bytes_get_data (bytes, NULL),
                                   (gssize) g_bytes_get_size (bytes),
                                   G_FILE_SET_CONTENTS_CONSISTENT, 0600, error);
}
