/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "io/rw-disk-private.h"
#include "util/rw-error.h"
#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <sys/stat.h>
#include <unistd.h>

/* As many as Linux follows in one path. */
#define MAX_LINKS 40

static char *
resolve (const char *path, guint *n_links)
{
  char *real = rw_disk_dup_real_path (path);

  if (real != NULL)
    return real;

  g_autofree char *above = g_path_get_dirname (path);
  if (g_str_equal (above, path))
    return g_canonicalize_filename (path, NULL);
  if (g_str_has_suffix (path, "/"))
    return resolve (above, n_links);

  g_autofree char *parent = resolve (above, n_links);
  g_autofree char *name = g_path_get_basename (path);
  g_autofree char *joined = g_canonicalize_filename (name, parent);
  g_autofree char *link = ++*n_links <= MAX_LINKS ? g_file_read_link (joined, NULL) : NULL;

  if (link == NULL)
    {
      --*n_links;
      return g_steal_pointer (&joined);
    }

  g_autofree char *target =
      g_path_is_absolute (link) ? g_strdup (link) : g_build_filename (parent, link, NULL);
  return resolve (target, n_links);
}

char *
rw_disk_resolve (const char *path)
{
  guint n_links = 0;

  return resolve (path, &n_links);
}

gboolean
rw_fail_to_read (GError **error, const char *path, int code)
{
  g_autofree char *shown = g_filename_display_name (path);

  g_set_error (error, G_IO_ERROR,
               code == ENOTDIR ? G_IO_ERROR_NOT_FOUND : g_io_error_from_errno (code),
               _ ("Cannot read “%s”: %s"), shown, g_strerror (code));
  return FALSE;
}

gboolean
rw_fail_to_write (GError **error, const char *path, int code)
{
  g_autofree char *shown = g_filename_display_name (path);

  g_set_error (error, G_IO_ERROR, g_io_error_from_errno (code), _ ("Cannot write “%s”: %s"), shown,
               g_strerror (code));
  return FALSE;
}

gboolean
rw_check_file_size (const char *path, guint64 size, gsize limit, GError **error)
{
  if (size <= limit)
    return TRUE;

  g_autofree char *shown = g_filename_display_name (path);
  g_set_error (error, RW_ERROR, RW_ERROR_LIMIT, _ ("“%s” is larger than the limit of %u MiB"),
               shown, (guint) (limit >> 20));
  rw_error_set_file (error, path);
  return FALSE;
}

static gboolean
fail_irregular (GError **error, const char *path)
{
  g_autofree char *shown = g_filename_display_name (path);

  g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_REGULAR_FILE,
               _ ("“%s” is a pipe or a device, not a file"), shown);
  return FALSE;
}

static gboolean
read_open_file (int descriptor, const char *path, gsize limit, GBytes **bytes, GError **error)
{
  struct stat status;

  if (fstat (descriptor, &status) != 0)
    return rw_fail_to_read (error, path, errno);
  if (S_ISDIR (status.st_mode))
    return rw_fail_to_read (error, path, EISDIR);
  if (!S_ISREG (status.st_mode))
    return fail_irregular (error, path);
  if (!rw_check_file_size (path, status.st_size, limit, error))
    return FALSE;

  g_autofree char *data = g_try_malloc (status.st_size + 1);
  gsize size = 0;

  if (data == NULL)
    return rw_fail_to_read (error, path, ENOMEM);
  while (size < (gsize) status.st_size)
    {
      gssize got = read (descriptor, data + size, status.st_size - size);

      if (got == 0)
        break;
      if (got < 0 && errno != EINTR)
        return rw_fail_to_read (error, path, errno);
      size += MAX (got, 0);
    }
  data[size] = '\0';
  *bytes = g_bytes_new_take (g_steal_pointer (&data), size);
  return TRUE;
}

GBytes *
rw_read_file (const char *path, gsize limit, GError **error)
{
  int descriptor = rw_disk_open (path);
  GBytes *bytes = NULL;

  if (descriptor < 0)
    {
      rw_fail_to_read (error, path, errno);
      return NULL;
    }

  read_open_file (descriptor, path, limit, &bytes, error);
  close (descriptor);
  return bytes;
}

gboolean
rw_disk_write (int descriptor, const char *data, gsize size)
{
  for (gsize done = 0; done < size;)
    {
      gssize written = write (descriptor, data + done, size - done);

      if (written < 0 && errno != EINTR)
        return FALSE;
      done += MAX (written, 0);
    }
  return TRUE;
}

gboolean
rw_disk_close (int descriptor, gboolean sync)
{
  if (!sync || g_fsync (descriptor) == 0)
    return close (descriptor) == 0;

  int code = errno;
  close (descriptor);
  errno = code;
  return FALSE;
}
