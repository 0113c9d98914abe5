/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/fpge/maps/rw-fpge-maps.h"
#include "games/fpge/rw-fpge.h"
#include "rw-test.h"

/* In the rows that these take and give, “|” stands for a TAB. */

/* (transfer full): a tiles.txt as FPGE wants it. */
GBytes *fpge_encode (const char *rows);
/* (transfer full): the tiles that FPGE would have after reading it. */
RwFpgeTiles *fpge_load_tiles (const char *rows);
/* (transfer full): a checked mod in memory. */
RwMod *fpge_load_files (RwFileSet *files);
RwMod *fpge_load (const char *rows);
/* (transfer full) */
char *fpge_dup_rows (RwMod *mod);
/* (transfer full): the codes of the errors and warnings, with spaces between them. */
char *fpge_dup_codes (RwMod *mod);
/* (nullable): the first finding with @code. */
RwFinding *fpge_find (RwMod *mod, const char *code);
/* Applies the repair of that finding, and checks again. */
void fpge_repair (RwMod *mod, const char *code);
/* (transfer full): a sketch with the default parameters, but for its size. */
RwMap *fpge_sketch (int width, int height, gint64 seed);
