/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/fpge/rules/rw-fpge-rules.h"

/* Writes the three sheets of tile pictures in a form that FPGE loads. Sheets within the mod change
 * in place. Any other art is left alone: the mod gets a copy, and uses that from then on. */

/* Writes the sheets again with the pictures that they have. */
gboolean rw_fpge_rewrite_sheets (RwEdit *edit, GError **error);
/* If the art ends before the tile that @row describes, adds a picture drawn from that row. */
gboolean rw_fpge_ensure_picture (RwEdit *edit, const RwValue *row, GError **error);
/* Gives the tile @id the picture in the file @source, scaled and cut to a hexagon. */
gboolean rw_fpge_import_picture (RwEdit *edit, int id, const char *source, GError **error);
/* (transfer none): adds a tile with such a picture after the last one. It is one for @pass, or
 * plain ground for RW_FPGE_N_PASSES. */
RwEntity *rw_fpge_add_tile_from_picture (RwEdit *edit, RwFpgePass pass, const char *source,
                                         GError **error);
/* Adds the sheets that lie within the mod to an export. */
gboolean rw_fpge_export_sheets (RwMod *mod, RwFileSet *files, GError **error);
