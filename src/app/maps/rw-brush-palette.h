/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/maps/rw-map-view.h"

/**
 * RwBrushPalette:
 *
 * The brushes of a view's scene as a grid of pictures. The one that is chosen is the "brush" of the
 * session's #RwMapList.
 *
 * It emits "chosen" when the user has chosen one, even if it is the same as before.
 */
#define RW_TYPE_BRUSH_PALETTE (rw_brush_palette_get_type ())
G_DECLARE_FINAL_TYPE (RwBrushPalette, rw_brush_palette, RW, BRUSH_PALETTE, AdwBin)

/* Call this once. @view must outlive it. */
void rw_brush_palette_set_view (RwBrushPalette *self, RwMapView *view);
