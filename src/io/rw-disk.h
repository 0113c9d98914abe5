/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

/* The calls that differ between operating systems. See rw-disk-unix.c and rw-disk-windows.c. */

typedef enum
{
  RW_DISK_ABSENT,
  RW_DISK_FILE,
  RW_DISK_FOLDER,
  RW_DISK_LINK,
  /* A pipe, a socket or a device. */
  RW_DISK_SPECIAL,
} RwDiskType;

/* What is at @path itself, without following a link there. With %RW_DISK_ABSENT, errno says why. */
RwDiskType rw_disk_get_type (const char *path);
/* (transfer full): the absolute path without links at which @path is, or would be created. Only a
 * circle of links gives the path of a link. */
char *rw_disk_resolve (const char *path);

typedef void (*RwDiskEntryFunc) (const char *name, RwDiskType type, gpointer data);

/* Calls @func for each entry of the folder @path, in no order. */
gboolean rw_disk_list (const char *path, RwDiskEntryFunc func, gpointer data, GError **error);
/* (transfer full): reads a regular file. Fails with G_IO_ERROR_NOT_FOUND, or with RW_ERROR_LIMIT
 * above @limit bytes. */
GBytes *rw_read_file (const char *path, gsize limit, GError **error);
/* Fails with RW_ERROR_LIMIT if @size is above @limit. */
gboolean rw_check_file_size (const char *path, guint64 size, gsize limit, GError **error);
gboolean rw_disk_is_executable (const char *path);
/* Whether a program has the file open, on a system where that keeps it from being replaced. */
gboolean rw_disk_is_held_open (const char *path);
/* (transfer full): a text that is equal for all spellings that the system takes for @path. */
char *rw_disk_dup_key (const char *path);
/* (transfer full) (nullable): the name of the file at @path, if it is spelt otherwise on the disk.
 */
char *rw_disk_dup_other_name (const char *path);

/* These set @error from the errno value @code, and return FALSE. */
gboolean rw_fail_to_read (GError **error, const char *path, int code);
gboolean rw_fail_to_write (GError **error, const char *path, int code);

/* Writing. A failure leaves its cause in errno. */

/* Creates the file @path, in place of any that is there, and returns its descriptor or -1. It gets
 * the owner and permissions of the file @like (nullable), if that exists. */
int rw_disk_create (const char *path, const char *like, gboolean executable);
gboolean rw_disk_write (int descriptor, const char *data, gsize size);
/* With @sync, it first waits until the contents would survive a power cut. */
gboolean rw_disk_close (int descriptor, gboolean sync);
/* Waits in the same way for the names in a folder. */
void rw_disk_sync_folder (const char *path);

/**
 * RwLock:
 *
 * An advisory lock between Rulewright's processes and threads. It ends with its process.
 */
typedef struct _RwLock RwLock;

typedef enum
{
  RW_LOCK_SHARED,
  RW_LOCK_EXCLUSIVE,
} RwLockMode;

/* (nullable): waits for the lock on a folder, and writes nothing into it. Gives NULL where the
 * folder cannot be opened. */
RwLock *rw_lock_folder (const char *path, RwLockMode mode);
/* (nullable): locks the private file @path, which it creates, unless another holds that lock. */
RwLock *rw_lock_try_file (const char *path);
void rw_lock_free (RwLock *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (RwLock, rw_lock_free)

/**
 * RwInterruptGuard:
 *
 * While it exists, Ctrl+C and its like wait for the calling thread and the threads that it starts.
 */
typedef struct _RwInterruptGuard RwInterruptGuard;

RwInterruptGuard *rw_interrupt_guard_new (void);
/* An interrupt that has waited takes effect now. */
void rw_interrupt_guard_free (RwInterruptGuard *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (RwInterruptGuard, rw_interrupt_guard_free)
gboolean rw_interrupt_is_pending (void);
