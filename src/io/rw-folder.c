/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "io/rw-folder.h"
#include "base/rw-compare.h"
#include "base/rw-error.h"
#include "base/rw-limits.h"
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <stdint.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* One of @path, @resource and @files is set. @under has what @files does not mention. */
struct _RwFolder
{
  char *name;
  char *path;
  char *resource;
  RwFileSet *files;
  /* The paths of @files in order, without the deleted ones. */
  GPtrArray *sorted;
  RwFolder *under;
};

RwFolder *
rw_folder_new_for_path (const char *path)
{
  RwFolder *self = g_atomic_rc_box_new0 (RwFolder);

  self->path = g_canonicalize_filename (path, NULL);
  self->name = g_filename_display_basename (self->path);
  return self;
}

RwFolder *
rw_folder_new_for_resource (const char *resource_path, const char *name)
{
  RwFolder *self = g_atomic_rc_box_new0 (RwFolder);

  self->resource = g_strdup (resource_path);
  self->name = g_strdup (name);
  return self;
}

RwFolder *
rw_folder_new_for_files (RwFileSet *files, const char *name)
{
  RwFolder *self = g_atomic_rc_box_new0 (RwFolder);

  self->files = rw_file_set_ref (files);
  self->sorted = g_ptr_array_new ();
  for (guint i = 0; i < rw_file_set_get_size (files); i++)
    if (rw_file_set_get_bytes (files, i) != NULL)
      g_ptr_array_add (self->sorted, (gpointer) rw_file_set_get_path (files, i));
  g_ptr_array_sort (self->sorted, rw_compare_strings);
  self->name = g_strdup (name);
  return self;
}

RwFolder *
rw_folder_new_overlay (RwFolder *under, RwFileSet *files)
{
  RwFolder *self = rw_folder_new_for_files (files, under->name);

  self->under = rw_folder_ref (under);
  return self;
}

RwFolder *
rw_folder_ref (RwFolder *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
folder_clear (gpointer data)
{
  RwFolder *self = data;

  g_free (self->name);
  g_free (self->path);
  g_free (self->resource);
  g_clear_pointer (&self->sorted, g_ptr_array_unref);
  g_clear_pointer (&self->files, rw_file_set_unref);
  g_clear_pointer (&self->under, rw_folder_unref);
}

void
rw_folder_unref (RwFolder *self)
{
  g_atomic_rc_box_release_full (self, folder_clear);
}

const char *
rw_folder_get_name (RwFolder *self)
{
  return self->name;
}

const char *
rw_folder_get_path (RwFolder *self)
{
  return self->path;
}

static void
list_directory (const char *path, GPtrArray *names)
{
  DIR *directory = opendir (path);

  if (directory == NULL)
    return;
  for (struct dirent *entry; (entry = readdir (directory)) != NULL;)
    {
      gboolean is_folder = entry->d_type == DT_DIR;
      struct stat status;

      if (g_str_equal (entry->d_name, ".") || g_str_equal (entry->d_name, ".."))
        continue;
      if (entry->d_type != DT_DIR && entry->d_type != DT_REG)
        {
          if (fstatat (dirfd (directory), entry->d_name, &status, 0) != 0
              || !(S_ISDIR (status.st_mode) || S_ISREG (status.st_mode)))
            continue;
          is_folder = S_ISDIR (status.st_mode);
        }
      g_ptr_array_add (names, g_strconcat (entry->d_name, is_folder ? "/" : "", NULL));
    }
  closedir (directory);
}

/* The position of the first of the @sorted paths that starts with @prefix or, with @after, of the
 * first that follows all those. */
static guint
search (GPtrArray *sorted, const char *prefix, gsize length, gboolean after)
{
  guint low = 0, high = sorted->len;

  while (low < high)
    {
      guint middle = low + (high - low) / 2;
      int order = strncmp (g_ptr_array_index (sorted, middle), prefix, length);

      if (order < 0 || (order == 0 && after))
        low = middle + 1;
      else
        high = middle;
    }
  return low;
}

static void
list_file_set (RwFolder *self, const char *directory, GPtrArray *names)
{
  g_autofree char *prefix = g_strconcat (
      directory, *directory == '\0' || g_str_has_suffix (directory, "/") ? "" : "/", NULL);
  gsize length = strlen (prefix);
  guint end = search (self->sorted, prefix, length, TRUE);

  for (guint i = search (self->sorted, prefix, length, FALSE); i < end;)
    {
      const char *path = g_ptr_array_index (self->sorted, i);
      const char *name = path + length;
      const char *slash = strchr (name, '/');

      g_ptr_array_add (names, slash != NULL ? g_strndup (name, slash + 1 - name) : g_strdup (name));
      i = slash != NULL ? search (self->sorted, path, slash + 1 - path, TRUE) : i + 1;
    }
}

/* Whether the overlay @self lists @path itself, or deletes it. */
static gboolean
overrides (RwFolder *self, const char *path)
{
  gsize length = strlen (path);

  if (g_str_has_suffix (path, "/"))
    return search (self->sorted, path, length, FALSE) < search (self->sorted, path, length, TRUE);
  return rw_file_set_contains (self->files, path);
}

static void
list_under (RwFolder *self, const char *directory, GPtrArray *names)
{
  g_auto (GStrv) older = rw_folder_list (self->under, directory);

  for (char **name = older; *name != NULL; name++)
    {
      g_autofree char *path = g_build_filename (directory, *name, NULL);

      if (!overrides (self, path))
        g_ptr_array_add (names, g_strdup (*name));
    }
}

static GStrv
sort_into_strv (GPtrArray *names)
{
  g_ptr_array_sort (names, rw_compare_strings);
  g_ptr_array_add (names, NULL);
  return (GStrv) g_ptr_array_free (names, FALSE);
}

GStrv
rw_folder_list (RwFolder *self, const char *directory)
{
  GPtrArray *names = g_ptr_array_new ();

  if (self->files != NULL)
    list_file_set (self, directory, names);
  else if (self->path != NULL)
    {
      g_autofree char *path = g_build_filename (self->path, directory, NULL);

      list_directory (path, names);
    }
  else
    {
      g_autofree char *path = g_build_filename (self->resource, directory, NULL);
      g_auto (GStrv) children = g_resources_enumerate_children (path, 0, NULL);

      for (guint i = 0; children != NULL && children[i] != NULL; i++)
        g_ptr_array_add (names, g_strdup (children[i]));
    }

  if (self->under != NULL)
    list_under (self, directory, names);
  return sort_into_strv (names);
}

/* A link to a folder is followed only if that has not been walked already, so loops end. */
static gboolean
is_first_visit (RwFolder *self, const char *directory, GHashTable *visited)
{
  struct stat status;

  if (self->path == NULL)
    return TRUE;

  g_autofree char *path = g_build_filename (self->path, directory, NULL);
  return stat (path, &status) == 0
         && g_hash_table_add (visited, g_strdup_printf ("%ju:%ju", (uintmax_t) status.st_dev,
                                                        (uintmax_t) status.st_ino));
}

static void
walk (RwFolder *self, const char *directory, guint depth, GHashTable *visited, GPtrArray *paths)
{
  if (depth > RW_MAX_NESTING || !is_first_visit (self, directory, visited))
    return;

  g_auto (GStrv) names = rw_folder_list (self, directory);
  for (guint i = 0; names[i] != NULL; i++)
    {
      g_autofree char *path = g_strconcat (directory, names[i], NULL);

      if (names[i][0] == '.')
        continue;
      if (g_str_has_suffix (path, "/"))
        walk (self, path, depth + 1, visited, paths);
      else
        g_ptr_array_add (paths, g_steal_pointer (&path));
    }
}

GStrv
rw_folder_walk (RwFolder *self)
{
  g_autoptr (GHashTable) visited = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  GPtrArray *paths = g_ptr_array_new ();

  walk (self, "", 0, visited, paths);
  return sort_into_strv (paths);
}

/* An exact match wins over one in another case. */
static const char *
find_name (GStrv names, const char *wanted)
{
  gsize length = strlen (wanted);
  const char *found = NULL;

  for (guint i = 0; names[i] != NULL; i++)
    {
      if (g_ascii_strncasecmp (names[i], wanted, length) != 0
          || (names[i][length] != '\0' && names[i][length] != '/'))
        continue;
      if (found == NULL || strncmp (names[i], wanted, length) == 0)
        found = names[i];
    }
  return found;
}

char *
rw_folder_find (RwFolder *self, const char *path)
{
  g_auto (GStrv) parts = g_strsplit (path, "/", -1);
  g_autoptr (GString) found = g_string_new (NULL);

  for (guint i = 0; parts[i] != NULL; i++)
    {
      if (parts[i][0] == '\0' || g_str_equal (parts[i], "."))
        continue;
      if (found->len > 0 && found->str[found->len - 1] != '/')
        return NULL;

      g_auto (GStrv) names = rw_folder_list (self, found->str);
      const char *name =
          g_str_equal (parts[i], "..") && self->path != NULL ? "../" : find_name (names, parts[i]);

      if (name == NULL)
        return NULL;
      g_string_append (found, name);
    }
  return g_strndup (found->str, found->len - g_str_has_suffix (found->str, "/"));
}

static GBytes *
fail_to_read (GError **error, const char *path, int code)
{
  g_autofree char *shown = g_filename_display_name (path);

  g_set_error (error, G_IO_ERROR,
               code == ENOTDIR ? G_IO_ERROR_NOT_FOUND : g_io_error_from_errno (code),
               _ ("Cannot read “%s”: %s"), shown, g_strerror (code));
  return NULL;
}

static GBytes *
fail_irregular (GError **error, const char *path)
{
  g_autofree char *shown = g_filename_display_name (path);

  g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_REGULAR_FILE,
               _ ("“%s” is a pipe or a device, not a file"), shown);
  return NULL;
}

static gboolean
check_size (const char *path, guint64 size, gsize limit, GError **error)
{
  if (size <= limit)
    return TRUE;

  g_autofree char *shown = g_filename_display_name (path);
  return rw_fail (error, RW_ERROR_LIMIT, _ ("“%s” is larger than the limit of %u MiB"), shown,
                  (guint) (limit >> 20));
}

static GBytes *
read_open_file (int fd, const char *path, gsize limit, GError **error)
{
  struct stat status;

  if (fstat (fd, &status) != 0)
    return fail_to_read (error, path, errno);
  if (S_ISDIR (status.st_mode))
    return fail_to_read (error, path, EISDIR);
  if (!S_ISREG (status.st_mode))
    return fail_irregular (error, path);
  if (!check_size (path, status.st_size, limit, error))
    return NULL;

  g_autofree char *data = g_try_malloc (status.st_size + 1);
  gsize size = 0;

  if (data == NULL)
    return fail_to_read (error, path, ENOMEM);
  while (size < (gsize) status.st_size)
    {
      gssize got = read (fd, data + size, status.st_size - size);

      if (got == 0)
        break;
      if (got < 0 && errno != EINTR)
        return fail_to_read (error, path, errno);
      size += MAX (got, 0);
    }
  data[size] = '\0';
  return g_bytes_new_take (g_steal_pointer (&data), size);
}

GBytes *
rw_read_file (const char *path, gsize limit, GError **error)
{
  /* Without O_NONBLOCK, a named pipe in a mod would hang the program. */
  int fd = open (path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);

  if (fd < 0)
    return fail_to_read (error, path, errno);

  GBytes *bytes = read_open_file (fd, path, limit, error);
  close (fd);
  return bytes;
}

GBytes *
rw_folder_read (RwFolder *self, const char *path, gsize limit, GError **error)
{
  g_autoptr (GBytes) bytes = NULL;

  if (self->under != NULL && !overrides (self, path))
    return rw_folder_read (self->under, path, limit, error);

  if (self->files != NULL)
    {
      if (rw_file_set_lookup (self->files, path) != NULL)
        bytes = g_bytes_ref (rw_file_set_lookup (self->files, path));
    }
  else
    {
      g_autofree char *full =
          g_build_filename (self->path != NULL ? self->path : self->resource, path, NULL);

      if (self->path != NULL)
        return rw_read_file (full, limit, error);
      bytes = g_resources_lookup_data (full, 0, NULL);
    }

  if (bytes == NULL)
    return fail_to_read (error, path, ENOENT);
  return check_size (path, g_bytes_get_size (bytes), limit, error) ? g_steal_pointer (&bytes)
                                                                   : NULL;
}

/* (transfer full): the parts of an absolute path, in which links are resolved if @real is set. */
static GStrv
split_absolute (const char *path, gboolean real)
{
  g_autofree char *resolved = real ? realpath (path, NULL) : NULL;
  g_autofree char *absolute = g_canonicalize_filename (resolved != NULL ? resolved : path, NULL);

  return g_strsplit (g_path_skip_root (absolute), G_DIR_SEPARATOR_S, -1);
}

static char *
dup_way (const char *path, gboolean real)
{
  g_auto (GStrv) from = split_absolute (".", real);
  g_auto (GStrv) to = split_absolute (path, real);
  GString *way = g_string_new (NULL);
  guint shared = 0;

  while (from[shared] != NULL && g_strcmp0 (from[shared], to[shared]) == 0)
    shared++;
  for (guint i = shared; from[i] != NULL; i++)
    g_string_append (way, "../");
  for (guint i = shared; to[i] != NULL; i++)
    g_string_append_printf (way, "%s/", to[i]);
  return g_string_free (g_string_truncate (way, MAX (way->len, 1) - 1), FALSE);
}

char *
rw_dup_path_from_here (const char *path)
{
  g_autofree char *way = dup_way (path, FALSE);

  /* “..” leads out of the real folder, and not out of a link to it. */
  return g_str_has_prefix (way, "..") ? dup_way (path, TRUE) : g_steal_pointer (&way);
}
