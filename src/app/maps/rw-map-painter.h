/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/maps/rw-map-view.h"
#include <adwaita.h>

/**
 * RwMapPainter:
 *
 * Tools and brushes that paint on a view's scene. It paints only while it is sensitive.
 *
 * Signals: "started" before a stroke, to which a handler returns whether it may go ahead;
 * "finished", with the label of the undo step, once the stroke is in the scene's map; and
 * "abandoned" when the map holds part of a stroke that is not to be kept.
 */
#define RW_TYPE_MAP_PAINTER (rw_map_painter_get_type ())
G_DECLARE_FINAL_TYPE (RwMapPainter, rw_map_painter, RW, MAP_PAINTER, AdwBin)

/* Call this once. @view must outlive it. */
void rw_map_painter_set_view (RwMapPainter *self, RwMapView *view);
/* Ends a stroke without a signal, as when its map has changed under it. */
void rw_map_painter_interrupt (RwMapPainter *self);
