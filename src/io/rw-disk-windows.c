/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "io/rw-disk-private.h"

#ifdef G_OS_WIN32

#include "io/rw-path.h"
#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <windows.h>

#define SHARE_ALL (FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE)

/* (transfer full): a path that is not UTF-8 becomes the empty one, which names nothing. */
static wchar_t *
to_wide (const char *path)
{
  wchar_t *wide = g_utf8_to_utf16 (path, -1, NULL, NULL, NULL);

  return wide != NULL ? wide : g_new0 (wchar_t, 1);
}

static int
get_last_errno (void)
{
  switch (GetLastError ())
    {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_NAME:
      return ENOENT;
    case ERROR_DIRECTORY:
      return ENOTDIR;
    case ERROR_ACCESS_DENIED:
    case ERROR_SHARING_VIOLATION:
      return EACCES;
    case ERROR_FILENAME_EXCED_RANGE:
      return ENAMETOOLONG;
    default:
      return EIO;
    }
}

/* Opens a file or a folder. */
static HANDLE
open_handle (const char *path, DWORD access, DWORD sharing, DWORD creation)
{
  g_autofree wchar_t *wide = to_wide (path);

  return CreateFileW (wide, access, sharing, NULL, creation, FILE_FLAG_BACKUP_SEMANTICS, NULL);
}

/* Symbolic links and junctions are links. Other reparse points, such as OneDrive's, are not. */
static RwDiskType
get_entry_type (const WIN32_FIND_DATAW *entry)
{
  if (entry->dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT
      && IsReparseTagNameSurrogate (entry->dwReserved0))
    return RW_DISK_LINK;
  return entry->dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? RW_DISK_FOLDER : RW_DISK_FILE;
}

RwDiskType
rw_disk_get_type (const char *path)
{
  g_autofree wchar_t *wide = to_wide (path);
  WIN32_FIND_DATAW entry = { .dwFileAttributes = GetFileAttributesW (wide) };

  if (entry.dwFileAttributes == INVALID_FILE_ATTRIBUTES)
    {
      errno = get_last_errno ();
      return RW_DISK_ABSENT;
    }
  if (entry.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT)
    FindClose (FindFirstFileW (wide, &entry));
  return get_entry_type (&entry);
}

char *
rw_disk_dup_real_path (const char *path)
{
  HANDLE handle = open_handle (path, 0, SHARE_ALL, OPEN_EXISTING);

  if (handle == INVALID_HANDLE_VALUE)
    return NULL;

  DWORD size = GetFinalPathNameByHandleW (handle, NULL, 0, 0) + 1;
  g_autofree wchar_t *wide = g_new0 (wchar_t, size);

  GetFinalPathNameByHandleW (handle, wide, size, 0);
  CloseHandle (handle);

  g_autofree char *real = rw_with_slashes (g_utf16_to_utf8 (wide, -1, NULL, NULL, NULL));
  if (real == NULL || !g_str_has_prefix (real, "//?/"))
    return NULL;
  if (g_str_has_prefix (real, "//?/UNC/"))
    return g_strconcat ("//", real + strlen ("//?/UNC/"), NULL);
  return g_strdup (real + strlen ("//?/"));
}

gboolean
rw_disk_list (const char *path, RwDiskEntryFunc func, gpointer data, GError **error)
{
  g_autofree char *pattern = g_build_filename (path, "*", NULL);
  g_autofree wchar_t *wide = to_wide (pattern);
  WIN32_FIND_DATAW entry;
  HANDLE search = FindFirstFileW (wide, &entry);

  /* The top of an empty drive lacks even “.”. */
  if (search == INVALID_HANDLE_VALUE)
    return GetLastError () == ERROR_FILE_NOT_FOUND
           || rw_fail_to_read (error, path, get_last_errno ());

  int code = 0;
  do
    {
      g_autofree char *name = g_utf16_to_utf8 (entry.cFileName, -1, NULL, NULL, NULL);

      if (name == NULL)
        code = EILSEQ;
      else if (!g_str_equal (name, ".") && !g_str_equal (name, ".."))
        func (name, get_entry_type (&entry), data);
    }
  while (FindNextFileW (search, &entry));

  if (GetLastError () != ERROR_NO_MORE_FILES)
    code = get_last_errno ();
  FindClose (search);
  return code == 0 || rw_fail_to_read (error, path, code);
}

int
rw_disk_open (const char *path)
{
  int descriptor = g_open (path, O_RDONLY | O_BINARY | O_NOINHERIT, 0);
  int code = errno;

  if (descriptor < 0)
    errno = code == EINVAL ? ENOENT : rw_disk_get_type (path) == RW_DISK_FOLDER ? EISDIR : code;
  return descriptor;
}

gboolean
rw_disk_is_held_open (const char *path)
{
  HANDLE handle = open_handle (path, GENERIC_READ, 0, OPEN_EXISTING);

  if (handle == INVALID_HANDLE_VALUE)
    return GetLastError () == ERROR_SHARING_VIOLATION;
  CloseHandle (handle);
  return FALSE;
}

char *
rw_disk_dup_key (const char *path)
{
  return rw_path_dup_folded (path);
}

char *
rw_disk_dup_other_name (const char *path)
{
  g_autofree wchar_t *wide = to_wide (path);
  WIN32_FIND_DATAW entry;
  HANDLE search = FindFirstFileW (wide, &entry);

  if (search == INVALID_HANDLE_VALUE)
    return NULL;
  FindClose (search);

  g_autofree char *name = g_utf16_to_utf8 (entry.cFileName, -1, NULL, NULL, NULL);
  return g_strcmp0 (name, rw_path_get_name (path)) != 0 ? g_steal_pointer (&name) : NULL;
}

gboolean
rw_disk_is_executable (const char *path)
{
  return FALSE;
}

/* A new file takes the permissions of its folder. */
int
rw_disk_create (const char *path, const char *like, gboolean executable)
{
  g_unlink (path);
  return g_open (path, O_WRONLY | O_CREAT | O_EXCL | O_BINARY | O_NOINHERIT, 0666);
}

void
rw_disk_sync_folder (const char *path)
{
  HANDLE handle = open_handle (path, GENERIC_WRITE, SHARE_ALL, OPEN_EXISTING);

  if (handle == INVALID_HANDLE_VALUE)
    return;
  FlushFileBuffers (handle);
  CloseHandle (handle);
}

struct _RwLock
{
  HANDLE handle;
  OVERLAPPED place;
};

/* Locks the byte at @offset of the file @path, which may be shorter. */
static RwLock *
lock_new (const char *path, DWORD offset, DWORD flags)
{
  RwLock lock = { .handle = open_handle (path, GENERIC_READ, SHARE_ALL, OPEN_ALWAYS),
                  .place.Offset = offset };

  if (lock.handle == INVALID_HANDLE_VALUE)
    return NULL;
  if (LockFileEx (lock.handle, flags, 0, 1, 0, &lock.place))
    return g_memdup2 (&lock, sizeof lock);
  CloseHandle (lock.handle);
  return NULL;
}

/* Windows cannot lock a folder, so one byte of a common file stands for each. */
RwLock *
rw_lock_folder (const char *path, RwLockMode mode)
{
  g_autofree char *real = rw_disk_dup_real_path (path);
  g_autofree char *locks = g_build_filename (g_get_tmp_dir (), "rulewright-folders.lock", NULL);

  if (real == NULL)
    return NULL;
  return lock_new (locks, g_str_hash (real), mode == RW_LOCK_SHARED ? 0 : LOCKFILE_EXCLUSIVE_LOCK);
}

RwLock *
rw_lock_try_file (const char *path)
{
  g_autofree char *folder = g_path_get_dirname (path);

  if (g_mkdir_with_parents (folder, 0700) != 0)
    return NULL;
  return lock_new (path, 0, LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY);
}

void
rw_lock_free (RwLock *self)
{
  UnlockFileEx (self->handle, 0, 1, 0, &self->place);
  CloseHandle (self->handle);
  g_free (self);
}

static int n_guards;
static int is_interrupted;

/* Windows calls this in a thread of its own, and ends the program when it returns. */
static BOOL WINAPI
interrupt_cb (DWORD event)
{
  g_atomic_int_set (&is_interrupted, TRUE);
  while (g_atomic_int_get (&n_guards) > 0)
    Sleep (10);
  return FALSE;
}

RwInterruptGuard *
rw_interrupt_guard_new (void)
{
  static gsize is_watching;

  if (g_once_init_enter (&is_watching))
    {
      SetConsoleCtrlHandler (interrupt_cb, TRUE);
      g_once_init_leave (&is_watching, TRUE);
    }
  g_atomic_int_inc (&n_guards);
  return (RwInterruptGuard *) &n_guards;
}

void
rw_interrupt_guard_free (RwInterruptGuard *self)
{
  if (g_atomic_int_dec_and_test (&n_guards) && rw_interrupt_is_pending ())
    ExitProcess (STATUS_CONTROL_C_EXIT);
}

gboolean
rw_interrupt_is_pending (void)
{
  return g_atomic_int_get (&is_interrupted);
}

#endif
