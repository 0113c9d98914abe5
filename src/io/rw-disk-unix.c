/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "io/rw-disk-private.h"

#ifdef G_OS_UNIX

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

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

char *
rw_disk_dup_real_path (const char *path)
{
  char *real = realpath (path, NULL);
  char *copy = g_strdup (real);

  free (real);
  return copy;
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

int
rw_disk_open (const char *path)
{
  /* Without O_NONBLOCK, a named pipe in a mod would hang the program. */
  return open (path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
}

gboolean
rw_disk_is_held_open (const char *path)
{
  return FALSE;
}

char *
rw_disk_dup_key (const char *path)
{
  return g_strdup (path);
}

char *
rw_disk_dup_other_name (const char *path)
{
  return NULL;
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

#endif
