/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

/**
 * RwFileSet:
 *
 * Files in memory, in the order added, to be written into one folder all or not at all. Saving,
 * exporting and unpacking each fill one.
 */
typedef struct _RwFileSet RwFileSet;

RwFileSet *rw_file_set_new (void);
RwFileSet *rw_file_set_ref (RwFileSet *self);
void rw_file_set_unref (RwFileSet *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (RwFileSet, rw_file_set_unref)

/* Adds or replaces the file at the relative @path. With NULL @bytes, writing deletes the file. */
void rw_file_set_add (RwFileSet *self, const char *path, GBytes *bytes);
/* The same for a string, which it takes. */
void rw_file_set_take_string (RwFileSet *self, const char *path, GString *contents);
guint rw_file_set_get_size (RwFileSet *self);
const char *rw_file_set_get_path (RwFileSet *self, guint index);
GBytes *rw_file_set_get_bytes (RwFileSet *self, guint index);
GBytes *rw_file_set_lookup (RwFileSet *self, const char *path);
/* Whether @path was added, even as a file to delete. */
gboolean rw_file_set_contains (RwFileSet *self, const char *path);

/* Refuses, or not, to let a write replace the file at @path, which holds @old. */
typedef gboolean (*RwGuardFunc) (const char *path, GBytes *old, GError **error);

/* Has every write ask @guard before it replaces a file at @path, which was added already. */
void rw_file_set_guard (RwFileSet *self, const char *path, RwGuardFunc guard);
/* Asks the guards about the files in @folder. */
gboolean rw_file_set_ask_guards (RwFileSet *self, const char *folder, GError **error);

/* Writes every file below @folder, which is created if need be. After a failure the old files
 * stand; after a crash, rw_file_set_recover() leaves them all old or all new. */
gboolean rw_file_set_write (RwFileSet *self, const char *folder, GError **error);
/* The same for one file, by its own path. */
gboolean rw_write_file (const char *path, GBytes *bytes, GError **error);
/* (transfer full) (nullable): the first file below @folder whose other contents writing would
 * replace. */
char *rw_file_set_find_clash (RwFileSet *self, const char *folder);
/* Completes a write that was interrupted in @folder, if there is one. */
gboolean rw_file_set_recover (const char *folder, GError **error);

/* Whether @path is relative and stays below its folder. Writing refuses any other. */
gboolean rw_path_is_contained (const char *path);
