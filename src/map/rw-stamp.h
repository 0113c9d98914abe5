/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "map/rw-scene.h"

/**
 * RwStamp:
 *
 * All that some cells of a map hold, in every layer. It serves for copying and moving them, and for
 * undo. It can be put on any map of the same mod.
 */
typedef struct _RwStamp RwStamp;

/* In these, @cells is (element-type RwCell), and all of them are on the grid. */

RwStamp *rw_stamp_new (void);
/* A stamp that has 0 in every layer of @cells. */
RwStamp *rw_stamp_new_blank (const GArray *cells);
void rw_stamp_free (RwStamp *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (RwStamp, rw_stamp_free)

/* Adds what @cells hold now. Of a cell that is added twice, the first counts. */
void rw_stamp_add (RwStamp *self, RwMap *map, const GArray *cells);
/* (transfer none) (element-type RwCell): where its cells came from. */
GArray *rw_stamp_get_cells (const RwStamp *self);
/* (transfer full): a copy that lies as far on as @to does from @from, without the cells that fall
 * off the map of @scene. */
RwStamp *rw_stamp_translate (const RwStamp *self, RwScene *scene, RwCell from, RwCell to);

/* Puts what it holds into its cells. */
void rw_stamp_restore (const RwStamp *self, RwScene *scene);
