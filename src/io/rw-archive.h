/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "io/rw-file-set.h"

/* Zip files, which jars are too. An archive is refused before anything is unpacked if it is above
 * the limits, names a path outside itself, holds a link, or gives two files one name. */

gboolean rw_archive_probe (GBytes *bytes);
/* (transfer full): all the files in @bytes. @name is for messages. */
RwFileSet *rw_archive_read (const char *name, GBytes *bytes, GError **error);
/* (transfer full): those files of the archive at @path that start with one of @prefixes. */
RwFileSet *rw_archive_read_file (const char *path, const char *const *prefixes, GError **error);
/* Refuses the archive at @path as reading would, without loading it. */
gboolean rw_archive_check_file (const char *path, GError **error);
/* (transfer full): an archive with @files in the folder @top. Equal files give equal bytes. */
GBytes *rw_archive_write (RwFileSet *files, const char *top, GError **error);
