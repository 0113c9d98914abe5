/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/maps/rw-map-view.h"
#include "map/rw-map-editor.h"

/**
 * RwMapPainter:
 *
 * The bar of tools that paint on a view's scene, with the brush of the session's #RwMapList. It
 * also has the selection, and what was last copied from one.
 *
 * It emits "finished", with the label of the undo step, when its editor holds a stroke to store.
 */
#define RW_TYPE_MAP_PAINTER (rw_map_painter_get_type ())
G_DECLARE_FINAL_TYPE (RwMapPainter, rw_map_painter, RW, MAP_PAINTER, AdwBin)

/* Call this once. @view must outlive it, and gets the actions of the group "paint": "tool", with
 * the id of one, and "cut", "copy", "paste", "erase" and "select-all". */
void rw_map_painter_set_view (RwMapPainter *self, RwMapView *view);
/* It paints only while it has an @editor (nullable). A stroke that is under way ends. */
void rw_map_painter_set_editor (RwMapPainter *self, RwMapEditor *editor);
/* Changes to the brush, unless the tool already paints with it. */
void rw_map_painter_take_brush (RwMapPainter *self);
gboolean rw_map_painter_is_stroking (RwMapPainter *self);
