/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "io/rw-consent.h"
#include "io/rw-disk.h"
#include "io/rw-file-set.h"

/**
 * RwFolder:
 *
 * Read access to a tree of files: a directory, a tree of resources, or files in memory that came
 * from a pack or an archive. Paths are relative and use forward slashes. Any thread may use it.
 */
typedef struct _RwFolder RwFolder;

/* A directory that is no mod's, in which links may lead anywhere. */
RwFolder *rw_folder_new_for_path (const char *path);
/* The top directory of a mod. Links lead out of it only with @consent, and an interrupted write
 * reads as if it were complete. Fails if a later version began that write. */
RwFolder *rw_folder_new_for_mod (const char *path, RwConsent consent, GError **error);
/* The directory @path, which is absolute or starts at @origin. The links of @origin's mod lead no
 * further from there than from @origin. */
RwFolder *rw_folder_new_from (RwFolder *origin, const char *path);
RwFolder *rw_folder_new_for_resource (const char *resource_path, const char *name);
/* Nothing may be added to @files afterwards. */
RwFolder *rw_folder_new_for_files (RwFileSet *files, const char *name);
/* The same for the files that were unpacked from the file @path, after which it is named. */
RwFolder *rw_folder_new_for_pack (RwFileSet *files, const char *path);
/* @under as it would be once @files were written into it. It has no path. */
RwFolder *rw_folder_new_overlay (RwFolder *under, RwFileSet *files);
RwFolder *rw_folder_ref (RwFolder *self);
void rw_folder_unref (RwFolder *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (RwFolder, rw_folder_unref)

const char *rw_folder_get_name (RwFolder *self);
/* (nullable): the absolute path, if this is a directory on disk. */
const char *rw_folder_get_path (RwFolder *self);
/* (transfer full) (nullable): what the folder calls the absolute @path, if that lies within it. */
char *rw_folder_dup_inner_path (RwFolder *self, const char *path);
/* (nullable): the absolute path of the directory or of the packed file. */
const char *rw_folder_get_source (RwFolder *self);
/* (nullable): the same for the folder below all overlays. */
const char *rw_folder_get_origin (RwFolder *self);
RwConsent rw_folder_get_consent (RwFolder *self);
/* Whether a write into this mod's directory was interrupted, and is not complete yet. */
gboolean rw_folder_is_interrupted (RwFolder *self);
/* Refuses a @path, relative or absolute, that passes through a link which may not be followed. */
gboolean rw_folder_check_links (RwFolder *self, const char *path, GError **error);
/* Keeps other processes from opening and writing the directory for as long as @self exists. */
void rw_folder_lock (RwFolder *self);
gboolean rw_folder_is_locked (RwFolder *self);

/* (transfer full): the sorted names in @directory ("" for the top); those of folders end in "/". */
GStrv rw_folder_list (RwFolder *self, const char *directory);
/* (transfer full): the sorted paths of all files, except hidden ones and those in hidden folders.
 */
GStrv rw_folder_walk (RwFolder *self);

/**
 * RwFolderProblem:
 * @error: an %RW_CONSENT_ERROR for a link that may not be followed, G_IO_ERROR_NOT_FOUND for one
 *   that leads nowhere, and any other for a folder that cannot be listed
 */
typedef struct
{
  char *path;
  GError *error;
} RwFolderProblem;

/* (transfer full): the same, and sets @problems (element-type RwFolderProblem) (optional) to what
 * could not be walked. With @hidden, it leaves out only the stores of version control systems and
 * the temporary files of a write. */
GStrv rw_folder_walk_full (RwFolder *self, gboolean hidden, GPtrArray **problems);
/* (transfer full) (nullable): the real spelling of @path, matching each part in any letter case. */
char *rw_folder_find (RwFolder *self, const char *path);
/* (transfer full): fails with G_IO_ERROR_NOT_FOUND, or RW_ERROR_LIMIT above @limit bytes. */
GBytes *rw_folder_read (RwFolder *self, const char *path, gsize limit, GError **error);

/* (transfer full): the way to @path from the current folder, or "" for that folder itself. */
char *rw_dup_path_from_here (const char *path);
