/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/unciv/rw-unciv-assets.h"

#include "games/unciv/art/rw-unciv-atlas.h"
#include "games/unciv/rules/rw-unciv-ruleset.h"
#include "games/unciv/rw-unciv-install.h"
#include "io/rw-archive.h"
#include "util/rw-limits.h"
#include <glib/gstdio.h>

struct _RwUncivAssets
{
  char *path;
  gboolean is_jar;
  GStatBuf status;
  GRecMutex mutex;
  /* From a path to its bytes, or to NULL if there is no such file. */
  GHashTable *files;
  GData *derived;
};

static GMutex latest_mutex;
static RwUncivAssets *latest;

static void
assets_clear (gpointer data)
{
  RwUncivAssets *self = data;

  g_datalist_clear (&self->derived);
  g_hash_table_unref (self->files);
  g_rec_mutex_clear (&self->mutex);
  g_free (self->path);
}

static void
assets_unref (gpointer self)
{
  if (self != NULL)
    g_atomic_rc_box_release_full (self, assets_clear);
}

/* (transfer full) (nullable): the jar, or the folder with the same contents, in or above @path. */
static char *
find_top (const char *path)
{
  static const char *const ways[] = { "Unciv.jar", RW_UNCIV_ATLAS_LIST,
                                      "assets/" RW_UNCIV_ATLAS_LIST,
                                      "android/assets/" RW_UNCIV_ATLAS_LIST,
                                      "../" RW_UNCIV_ATLAS_LIST };

  if (g_file_test (path, G_FILE_TEST_IS_REGULAR))
    return g_strdup (path);

  for (gsize i = 0; i < G_N_ELEMENTS (ways); i++)
    {
      g_autofree char *file = g_canonicalize_filename (ways[i], path);

      if (g_file_test (file, G_FILE_TEST_IS_REGULAR))
        return i == 0 ? g_steal_pointer (&file) : g_path_get_dirname (file);
    }

  return NULL;
}

static char *
find_for_mod (RwMod *mod)
{
  GPtrArray *bases = rw_mod_get_bases (mod);

  for (guint i = 0; i <= bases->len; i++)
    {
      RwMod *layer = i < bases->len ? bases->pdata[i] : mod;
      const char *origin = rw_folder_get_origin (rw_mod_get_folder (layer));
      g_autofree char *above =
          origin != NULL && rw_unciv_mod_is_built_in (layer) ? g_path_get_dirname (origin) : NULL;
      char *top = above != NULL ? find_top (above) : NULL;

      if (top != NULL)
        return top;
    }

  g_autofree char *install = rw_unciv_install_find (mod);

  return install != NULL ? find_top (install) : NULL;
}

static gpointer
open_assets (RwMod *mod)
{
  g_autofree char *path = find_for_mod (mod);
  g_autoptr (GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new (&latest_mutex);
  GStatBuf status;

  if (path == NULL || g_stat (path, &status) != 0)
    return NULL;

  if (latest == NULL || !g_str_equal (latest->path, path)
      || latest->status.st_mtime != status.st_mtime || latest->status.st_size != status.st_size)
    {
      assets_unref (latest);
      latest = g_atomic_rc_box_new0 (RwUncivAssets);
      latest->is_jar = g_file_test (path, G_FILE_TEST_IS_REGULAR);
      latest->path = g_steal_pointer (&path);
      latest->status = status;
      latest->files =
          g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_bytes_unref);
      g_rec_mutex_init (&latest->mutex);
    }

  return g_atomic_rc_box_acquire (latest);
}

RwUncivAssets *
rw_unciv_assets_get (RwMod *mod)
{
  return rw_mod_get_derived (mod, open_assets, assets_unref);
}

void
rw_unciv_assets_prefetch (RwUncivAssets *self, const char *const *paths)
{
  g_autoptr (GRecMutexLocker) locker G_GNUC_UNUSED = g_rec_mutex_locker_new (&self->mutex);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();

  for (const char *const *path = paths; *path != NULL; path++)
    if (!g_hash_table_contains (self->files, *path) && rw_path_is_contained (*path))
      g_strv_builder_add (builder, *path);

  g_auto (GStrv) wanted = g_strv_builder_end (builder);

  if (wanted[0] == NULL)
    return;

  g_autoptr (RwFileSet) found =
      self->is_jar ? rw_archive_read_file (self->path, (const char *const *) wanted, NULL) : NULL;
  g_autoptr (RwFolder) folder =
      found != NULL ? rw_folder_new_for_files (found, "") : rw_folder_new_for_path (self->path);

  for (char **path = wanted; *path != NULL; path++)
    g_hash_table_insert (self->files, g_strdup (*path),
                         rw_folder_read (folder, *path, RW_MAX_FILE_BYTES, NULL));
}

GBytes *
rw_unciv_assets_read (RwUncivAssets *self, const char *path)
{
  g_autoptr (GRecMutexLocker) locker G_GNUC_UNUSED = g_rec_mutex_locker_new (&self->mutex);

  rw_unciv_assets_prefetch (self, (const char *const[]){ path, NULL });
  return g_hash_table_lookup (self->files, path);
}

gpointer
rw_unciv_assets_get_derived (RwUncivAssets *self,
                             gpointer (*build) (RwUncivAssets *self, const char *key),
                             const char *key, GDestroyNotify destroy)
{
  g_autoptr (GRecMutexLocker) locker G_GNUC_UNUSED = g_rec_mutex_locker_new (&self->mutex);
  gpointer data = g_datalist_get_data (&self->derived, key);

  if (data == NULL)
    {
      data = build (self, key);
      g_datalist_set_data_full (&self->derived, key, data, data != NULL ? destroy : NULL);
    }

  return data;
}
