/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "io/rw-disk.h"
#include "util/rw-error.h"
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

/* As many as Linux follows in one path. */
#define MAX_LINKS 40

RwDiskType
rw_disk_get_type (const char *path)
{
  struct stat status;

  if (lstat (path, &status) != 0)
    return RW_DISK_ABSENT;
  if (S_ISREG (status.st_mode))
    return RW_DISK_FILE;
  if (S_ISDIR (status.st_mode))
    return RW_DISK_FOLDER;
  return S_ISLNK (status.st_mode) ? RW_DISK_LINK : RW_DISK_SPECIAL;
}

static char *
resolve (const char *path, guint *n_links)
{
  char *real = realpath (path, NULL);

  if (real != NULL)
    {
      char *copy = g_strdup (real);

      free (real);
      return copy;
    }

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

static RwDiskType
get_entry_type (const char *folder, const struct dirent *entry)
{
  if (entry->d_type == DT_REG)
    return RW_DISK_FILE;
  if (entry->d_type == DT_DIR)
    return RW_DISK_FOLDER;
  if (entry->d_type == DT_LNK)
    return RW_DISK_LINK;

  g_autofree char *path = g_build_filename (folder, entry->d_name, NULL);
  return rw_disk_get_type (path);
}

gboolean
rw_disk_list (const char *path, RwDiskEntryFunc func, gpointer data, GError **error)
{
  DIR *directory = opendir (path);
  struct dirent *entry;

  if (directory == NULL)
    return rw_fail_to_read (error, path, errno);

  for (errno = 0; (entry = readdir (directory)) != NULL; errno = 0)
    if (!g_str_equal (entry->d_name, ".") && !g_str_equal (entry->d_name, ".."))
      func (entry->d_name, get_entry_type (path, entry), data);

  int code = errno;
  closedir (directory);
  return code == 0 || rw_fail_to_read (error, path, code);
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
  /* Without O_NONBLOCK, a named pipe in a mod would hang the program. */
  int descriptor = open (path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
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
rw_disk_is_executable (const char *path)
{
  struct stat status;

  return stat (path, &status) == 0 && (status.st_mode & S_IXUSR) != 0;
}

int
rw_disk_create (const char *path, const char *like, gboolean executable)
{
  const int flags = O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC;
  const mode_t mode = executable ? 0777 : 0666;
  int descriptor = open (path, flags, mode);
  struct stat status;

  if (descriptor < 0 && errno == EEXIST && unlink (path) == 0)
    descriptor = open (path, flags, mode);

  /* Not every file system has owners and modes, and only root may give a file away. */
  if (descriptor >= 0 && like != NULL && stat (like, &status) == 0)
    {
      G_GNUC_UNUSED int ignored = fchown (descriptor, status.st_uid, status.st_gid);

      fchmod (descriptor, status.st_mode & 0777);
    }
  return descriptor;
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
  if (!sync || fsync (descriptor) == 0)
    return close (descriptor) == 0;

  int code = errno;
  close (descriptor);
  errno = code;
  return FALSE;
}

void
rw_disk_sync_folder (const char *path)
{
  int descriptor = open (path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);

  if (descriptor >= 0)
    rw_disk_close (descriptor, TRUE);
}

struct _RwLock
{
  int descriptor;
};

static RwLock *
lock_new (int descriptor, int operation)
{
  if (descriptor < 0)
    return NULL;

  while (flock (descriptor, operation) != 0)
    if (errno != EINTR)
      {
        close (descriptor);
        return NULL;
      }
  return g_memdup2 (&(RwLock){ .descriptor = descriptor }, sizeof (RwLock));
}

RwLock *
rw_lock_folder (const char *path, RwLockMode mode)
{
  return lock_new (open (path, O_RDONLY | O_DIRECTORY | O_CLOEXEC),
                   mode == RW_LOCK_SHARED ? LOCK_SH : LOCK_EX);
}

RwLock *
rw_lock_try_file (const char *path)
{
  g_autofree char *folder = g_path_get_dirname (path);

  if (g_mkdir_with_parents (folder, 0700) != 0)
    return NULL;
  return lock_new (open (path, O_RDWR | O_CREAT | O_CLOEXEC, 0600), LOCK_EX | LOCK_NB);
}

void
rw_lock_free (RwLock *self)
{
  close (self->descriptor);
  g_free (self);
}

static const int interrupts[] = { SIGINT, SIGTERM, SIGHUP };

struct _RwInterruptGuard
{
  sigset_t before;
};

RwInterruptGuard *
rw_interrupt_guard_new (void)
{
  RwInterruptGuard *self = g_new (RwInterruptGuard, 1);
  sigset_t blocked;

  sigemptyset (&blocked);
  for (gsize i = 0; i < G_N_ELEMENTS (interrupts); i++)
    sigaddset (&blocked, interrupts[i]);
  pthread_sigmask (SIG_BLOCK, &blocked, &self->before);
  return self;
}

void
rw_interrupt_guard_free (RwInterruptGuard *self)
{
  pthread_sigmask (SIG_SETMASK, &self->before, NULL);
  g_free (self);
}

gboolean
rw_interrupt_is_pending (void)
{
  sigset_t pending;

  sigpending (&pending);
  for (gsize i = 0; i < G_N_ELEMENTS (interrupts); i++)
    {
      struct sigaction action;

      /* Under nohup a signal is pending while it is blocked, and yet ignored. */
      if (sigismember (&pending, interrupts[i]) && sigaction (interrupts[i], NULL, &action) == 0
          && action.sa_handler != SIG_IGN)
        return TRUE;
    }
  return FALSE;
}
