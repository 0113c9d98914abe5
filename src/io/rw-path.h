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
