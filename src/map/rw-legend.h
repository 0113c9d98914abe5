/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "map/rw-note.h"

/* A legend counts cells. Add a line for everything that a map might hold, count into each line's
 * @n_cells or with rw_note_add_cell(), and then finish the legend. */

/* (transfer none) */
RwNote *rw_legend_add (GPtrArray *notes, const char *text, guint32 colour, gsize n_cells);
/* Removes the unfinished lines that have no cells. The others get their count as their detail, and
 * their share of @total unless that is 0. */
void rw_legend_finish (GPtrArray *notes, gsize total);
