/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/ctp2/rules/rw-ctp2-values.h"

/* Adds a script and its pictures, which compile to exactly the packed tile set in @bytes. */
gboolean rw_ctp2_unpack (const char *name, GBytes *bytes, RwFileSet *files, GError **error);
/* (transfer full): TileEdit's name for the picture of a record, less “.tga”. */
char *rw_ctp2_dup_picture_stem (RwCtp2Section section, const RwCtp2Record *record);
