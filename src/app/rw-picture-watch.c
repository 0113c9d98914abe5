/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/rw-picture-watch.h"
#include "image/rw-image-formats.h"

/* A paint program saves in several steps, which should make one refresh. */
#define QUIET_MS 200
/* The system has only so many watches for all of a user's programs. */
#define MAX_DIRECTORIES 256

struct _RwPictureWatch
{
  GObject parent_instance;

  RwMod *mod;
  /* A #GFileMonitor for each directory's path. */
  GHashTable *monitors;
  guint refresh_source;
};

G_DEFINE_FINAL_TYPE (RwPictureWatch, rw_picture_watch, G_TYPE_OBJECT)

static void watch_folder (RwPictureWatch *self);

static void
refresh (gpointer data)
{
  RwPictureWatch *self = data;

  self->refresh_source = 0;
  watch_folder (self);
  rw_mod_refresh (self->mod);
}

static void
changed_cb (RwPictureWatch *self, GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);
  const char *extension = strrchr (name, '.');
  gboolean is_picture = extension != NULL && rw_image_format_find (extension + 1) != NULL;

  if (*name == '.' || !(is_picture || g_file_test (g_file_peek_path (file), G_FILE_TEST_IS_DIR)))
    return;

  g_clear_handle_id (&self->refresh_source, g_source_remove);
  self->refresh_source = g_timeout_add_once (QUIET_MS, refresh, self);
}

static void
watch_directory (RwPictureWatch *self, const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  GFileMonitor *monitor = g_hash_table_contains (self->monitors, path)
                              ? NULL
                              : g_file_monitor_directory (file, G_FILE_MONITOR_NONE, NULL, NULL);

  if (monitor == NULL)
    return;

  g_signal_connect_object (monitor, "changed", G_CALLBACK (changed_cb), self, G_CONNECT_SWAPPED);
  g_hash_table_insert (self->monitors, g_strdup (path), monitor);
}

/* It goes level by level, so that in a huge tree the limit leaves out the deepest directories. */
static void
watch_folder (RwPictureWatch *self)
{
  RwFolder *folder = rw_mod_get_folder (self->mod);
  g_autoptr (GPtrArray) directories = g_ptr_array_new_with_free_func (g_free);

  if (rw_folder_get_path (folder) != NULL)
    g_ptr_array_add (directories, g_strdup (""));

  for (guint i = 0; i < MIN (directories->len, MAX_DIRECTORIES); i++)
    {
      const char *directory = g_ptr_array_index (directories, i);
      g_autofree char *path = g_build_filename (rw_folder_get_path (folder), directory, NULL);
      g_auto (GStrv) names = rw_folder_list (folder, directory);

      watch_directory (self, path);
      for (char **name = names; *name != NULL; name++)
        if (**name != '.' && g_str_has_suffix (*name, "/"))
          g_ptr_array_add (directories, g_strconcat (directory, *name, NULL));
    }
}

static void
rw_picture_watch_finalize (GObject *object)
{
  RwPictureWatch *self = RW_PICTURE_WATCH (object);

  g_clear_handle_id (&self->refresh_source, g_source_remove);
  g_hash_table_unref (self->monitors);
  g_object_unref (self->mod);

  G_OBJECT_CLASS (rw_picture_watch_parent_class)->finalize (object);
}

static void
rw_picture_watch_class_init (RwPictureWatchClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rw_picture_watch_finalize;
}

static void
rw_picture_watch_init (RwPictureWatch *self)
{
  self->monitors = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_object_unref);
}

RwPictureWatch *
rw_picture_watch_new (RwMod *mod)
{
  RwPictureWatch *self = g_object_new (RW_TYPE_PICTURE_WATCH, NULL);

  self->mod = g_object_ref (mod);
  watch_folder (self);
  /* Saving may give the mod its first directory, or another one. */
  g_signal_connect_object (mod, "saved", G_CALLBACK (watch_folder), self, G_CONNECT_SWAPPED);
  return self;
}
