/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/rw-game.h"

/* Edits that bring a new picture file with them. */

/* Makes the PNG or TGA file @source the picture of @entity, as a TGA in the picture folder that
 * TileEdit can read. */
gboolean rw_ctp2_import_picture (RwEdit *edit, RwEntity *entity, const char *path,
                                 const char *source, GError **error);
/* (transfer none): adds a border whose picture fades from one terrain's filler to the other's. */
RwEntity *rw_ctp2_add_border (RwEdit *edit, int centre, int neighbour, GError **error);

/* Reads the size of the picture in the file @source. */
gboolean rw_ctp2_measure_picture (const char *source, int *width, int *height, GError **error);
/* (transfer none): adds a tile of @terrain with that picture, under a free ID near the terrain's
 * others. With @scale, a picture of another size is scaled rather than refused. */
RwEntity *rw_ctp2_add_tile (RwEdit *edit, int terrain, const char *source, gboolean scale,
                            GError **error);
