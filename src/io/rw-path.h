/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* The parts of a file's path. These look at the text alone, and never at the disk. */

/* What follows the last slash. */
const char *rw_path_get_name (const char *path);
/* What follows the last dot of the name, or "" without one. */
const char *rw_path_get_extension (const char *path);
/* @extension has no dot, and matches in any letter case. */
gboolean rw_path_has_extension (const char *path, const char *extension);

/* (transfer full): @path up to the last dot of its name, unless the name starts there. */
char *rw_path_dup_without_extension (const char *path);
/* (transfer full): a file's name for people, without its folder and extension. */
char *rw_path_dup_stem (const char *path);
/* (transfer full): the path of the file @name that lies beside @path. */
char *rw_path_dup_beside (const char *path, const char *name);

/* (nullable): a sentence on why Windows cannot give a file or folder this @name. */
const char *rw_path_get_windows_fault (const char *name);
/* Refuses a relative @path with a name that the running system cannot hold. */
gboolean rw_path_check_names (const char *path, GError **error);
/* (transfer full): a text that is equal for paths that differ only in letter case. */
char *rw_path_dup_folded (const char *path);

/* Whether @path is relative and stays below its folder. Writing refuses any other. */
gboolean rw_path_is_contained (const char *path);
/* (nullable): the rest of @path if it lies in @folder, which is "" for that folder itself. Both are
 * absolute and canonical. */
const char *rw_path_skip_folder (const char *path, const char *folder);
/* (transfer full): the way from @folder to @path, with forward slashes. Both are absolute and
 * canonical. */
char *rw_path_dup_relative (const char *path, const char *folder);
/* Whether the relative @path is hidden, or is what editors, version control and file managers leave
 * behind. No release should have such a file. */
gboolean rw_path_is_junk (const char *path);
/* (transfer full) (nullable): what the relative @path, which starts at the folder @from, must
 * become to name the same file from @to. NULL if it is absolute, or stays inside @from. */
char *rw_path_relocate (const char *path, const char *from, const char *to);
