/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "map/rw-scene.h"
#include <gtk/gtk.h>

typedef enum
{
  RW_STROKE_BEGIN,
  RW_STROKE_MOVE,
  /* The pointer has moved beyond the map, and the cell is the nearest one. */
  RW_STROKE_MOVE_OUTSIDE,
  RW_STROKE_END,
  RW_STROKE_CANCEL
} RwStrokePhase;

/**
 * RwMapCanvas:
 *
 * Shows a scene, on any grid, and lets the user pan, zoom and select a cell by pointer or keyboard.
 *
 * Signals: "pointed" when the current cell changes; "selected" when the user selects a cell; and,
 * while it is painting, "stroke" with an #RwStrokePhase and a cell's x and y.
 */
#define RW_TYPE_MAP_CANVAS (rw_map_canvas_get_type ())
G_DECLARE_FINAL_TYPE (RwMapCanvas, rw_map_canvas, RW, MAP_CANVAS, GtkWidget)

/* Keeps the zoom, position and selection if @scene (nullable) is as large as the last. */
void rw_map_canvas_set_scene (RwMapCanvas *self, RwScene *scene);
/* (nullable) */
RwScene *rw_map_canvas_get_scene (RwMapCanvas *self);
void rw_map_canvas_set_layer (RwMapCanvas *self, const char *layer);
const char *rw_map_canvas_get_layer (RwMapCanvas *self);
void rw_map_canvas_set_grid_shown (RwMapCanvas *self, gboolean shown);
/* Outlines the cells that involve @entity (nullable), which belongs to the scene's own mod. */
void rw_map_canvas_set_highlight (RwMapCanvas *self, RwEntity *entity);
/* The cell under the pointer or else the selected one. Returns FALSE if there is neither. */
gboolean rw_map_canvas_get_current (RwMapCanvas *self, RwCell *cell);

void rw_map_canvas_zoom_by (RwMapCanvas *self, double factor);
/* Shows the whole map, and goes on doing so when the canvas changes its size. */
void rw_map_canvas_fit (RwMapCanvas *self);
/* Selects a cell and brings it into sight. */
void rw_map_canvas_select (RwMapCanvas *self, RwCell cell);

/* In these, @cells is (nullable) (element-type RwCell). */

/* Rings cells that a note is about. */
void rw_map_canvas_set_marks (RwMapCanvas *self, GArray *cells);
/* Shows in @colour what a brush would cover. */
void rw_map_canvas_set_preview (RwMapCanvas *self, GArray *cells, guint32 colour);
/* Draws again what has been painted. */
void rw_map_canvas_invalidate (RwMapCanvas *self, const GArray *cells);
/* Outlines @range, which may be empty. */
void rw_map_canvas_set_frame (RwMapCanvas *self, RwCellRange range);
/* Shows @ghost (nullable), from rw_scene_cut_out(), with its handle on @cell. */
void rw_map_canvas_set_ghost (RwMapCanvas *self, cairo_pattern_t *ghost, RwCell cell);
/* Whether dragging with the first button makes strokes, rather than panning. */
void rw_map_canvas_set_painting (RwMapCanvas *self, gboolean painting);
