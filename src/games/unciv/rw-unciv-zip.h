/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "io/rw-file-set.h"

/* Zip files, which the game's jar is too. */

gboolean rw_unciv_zip_probe (GBytes *bytes);
/* (transfer full): the files whose paths start with one of @prefixes, or all for NULL. It refuses
 * an archive that names a path outside itself or unpacks past the limit. @name is for messages. */
RwFileSet *rw_unciv_zip_read (const char *name, GBytes *bytes, const char *const *prefixes,
                              GError **error);
/* (transfer full): an archive with @files in the folder @top. Equal files give equal bytes. */
GBytes *rw_unciv_zip_write (RwFileSet *files, const char *top, GError **error);
