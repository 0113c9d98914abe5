/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "io/rw-file-set.h"

/* (transfer full): @files of the mod @name, arranged so that the game takes their archive for a
 * mod. It does if more of the entries at the top are ones that it expects than are not. */
RwFileSet *rw_unciv_arrange_for_archive (RwFileSet *files, const char *name, GError **error);
