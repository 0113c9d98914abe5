/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "features/comparison/rw-version.h"

#include "io/rw-git.h"
#include "util/rw-error.h"
#include <glib/gi18n.h>

void
rw_version_share_bases (RwMod *mod, RwMod *version)
{
  const GPtrArray *bases = rw_mod_get_bases (mod);

  for (guint i = 0; i < bases->len; i++)
    rw_mod_add_base (version, bases->pdata[i]);
}

static RwMod *
load (RwMod *mod, RwFolder *folder, GError **error)
{
  RwMod *version = rw_mod_load_like (mod, folder, error);

  if (version != NULL)
    rw_version_share_bases (mod, version);
  return version;
}

RwMod *
rw_version_load_saved (RwMod *mod, GError **error)
{
  return load (mod, rw_mod_get_folder (mod), error);
}

/* Pictures and sounds are most of a mod's bytes, and no comparison looks into them. */
static gboolean
may_hold_rules (const char *path)
{
  static const char *const media[] = { "png", "jpg", "jpeg", "gif", "bmp", "tga",
                                       "pcx", "psd", "xcf",  "ogg", "mp3", "wav",
                                       "avi", "ttf", "zip",  "jar", "zfs", "spr" };

  for (gsize i = 0; i < G_N_ELEMENTS (media); i++)
    if (rw_path_has_extension (path, media[i]))
      return FALSE;
  return TRUE;
}

RwMod *
rw_version_load_revision (RwMod *mod, const char *revision, GCancellable *cancellable,
                          GError **error)
{
  const char *path = rw_folder_get_path (rw_mod_get_folder (mod));

  if (path == NULL)
    {
      g_set_error (error, RW_ERROR, RW_ERROR_USAGE,
                   _ ("“%s” is not a folder, so it has no git history."), rw_mod_get_name (mod));
      return NULL;
    }

  g_autoptr (RwFileSet) files =
      rw_git_read_files (path, revision, may_hold_rules, cancellable, error);

  if (files == NULL)
    return NULL;
  if (rw_file_set_get_size (files) == 0)
    {
      g_set_error (error, RW_ERROR, RW_ERROR_USAGE, _ ("“%s” has no files in the folder “%s”."),
                   revision, rw_mod_get_name (mod));
      return NULL;
    }

  g_autoptr (RwFolder) folder = rw_folder_new_for_files (files, rw_mod_get_name (mod));
  return load (mod, folder, error);
}
