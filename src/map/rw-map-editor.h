/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "map/rw-map-support.h"
#include "map/rw-stamp.h"

/**
 * RwMapEditor:
 *
 * Paints one of a mod's maps. A stroke changes a scene at once, and is then stored in the map's
 * files as one edit. When that edit is undone or redone, the scene follows without being read
 * again. Any other change to the mod outdates the editor for good.
 *
 * Signals: "changed" with the #GArray of the cells that look different, and "outdated".
 */
#define RW_TYPE_MAP_EDITOR (rw_map_editor_get_type ())
G_DECLARE_FINAL_TYPE (RwMapEditor, rw_map_editor, RW, MAP_EDITOR, GObject)

/* @scene shows the file @path as @mod has it now. It may be made from a copy of @mod. */
RwMapEditor *rw_map_editor_new (RwMod *mod, const char *path, const RwMapFormat *format,
                                RwScene *scene);
RwScene *rw_map_editor_get_scene (RwMapEditor *self);
/* Goes on with a scene for which the file has been read again. No stroke may be under way. */
void rw_map_editor_set_scene (RwMapEditor *self, RwScene *scene);

/* These add to the current stroke. */

void rw_map_editor_paint (RwMapEditor *self, int brush, const GArray *cells);
/* Puts @stamp so that its cell @handle comes to lie on @cell. */
void rw_map_editor_stamp (RwMapEditor *self, const RwStamp *stamp, RwCell handle, RwCell cell);
/* Leaves only the ground that is commonest around @range. */
void rw_map_editor_erase (RwMapEditor *self, RwCellRange range);
/* Erases @range, and puts what it held as far on as @to lies from @from. */
void rw_map_editor_move (RwMapEditor *self, RwCellRange range, RwCell from, RwCell to);

/* (transfer full): what @range holds. */
RwStamp *rw_map_editor_copy (RwMapEditor *self, RwCellRange range);

/* Takes back the current stroke. */
void rw_map_editor_cancel (RwMapEditor *self);
/* Ends the stroke by adding it to @edit. If this fails, or the edit is not committed, the editor
 * must not be used again. */
gboolean rw_map_editor_store (RwMapEditor *self, RwEdit *edit, GError **error);
