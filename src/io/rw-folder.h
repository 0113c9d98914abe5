/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "io/rw-file-set.h"

/**
 * RwFolder:
 *
 * Read access to a tree of files: a directory, a tree of resources, or files in memory that came
 * from a pack or an archive. Paths are relative and use forward slashes. Any thread may use it.
 */
typedef struct _RwFolder RwFolder;

RwFolder *rw_folder_new_for_path (const char *path);
RwFolder *rw_folder_new_for_resource (const char *resource_path, const char *name);
/* Nothing may be added to @files afterwards. */
RwFolder *rw_folder_new_for_files (RwFileSet *files, const char *name);
/* @under as it would be once @files were written into it. It has no path. */
RwFolder *rw_folder_new_overlay (RwFolder *under, RwFileSet *files);
RwFolder *rw_folder_ref (RwFolder *self);
void rw_folder_unref (RwFolder *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (RwFolder, rw_folder_unref)

const char *rw_folder_get_name (RwFolder *self);
/* (nullable): the absolute path, if this is a directory on disk. */
const char *rw_folder_get_path (RwFolder *self);
/* (transfer full): the sorted names in @directory ("" for the top); those of folders end in "/". */
GStrv rw_folder_list (RwFolder *self, const char *directory);
/* (transfer full): the sorted paths of all files, except hidden ones and those in hidden folders.
 */
GStrv rw_folder_walk (RwFolder *self);
/* (transfer full) (nullable): the real spelling of @path, matching each part in any letter case. */
char *rw_folder_find (RwFolder *self, const char *path);
/* (transfer full): fails with G_IO_ERROR_NOT_FOUND, or RW_ERROR_LIMIT above @limit bytes. */
GBytes *rw_folder_read (RwFolder *self, const char *path, gsize limit, GError **error);

/* (transfer full): reads a regular file by its own path, with the same errors. */
GBytes *rw_read_file (const char *path, gsize limit, GError **error);
/* (transfer full): the way to @path from the current folder, or "" for that folder itself. */
char *rw_dup_path_from_here (const char *path);
