/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/maps/rw-map-list.h"
#include "app/maps/rw-map-painter.h"

typedef enum
{
  RW_TOOL_INSPECT,
  RW_TOOL_SELECT,
  RW_TOOL_BRUSH,
  RW_TOOL_LINE,
  RW_TOOL_RECTANGLE,
  RW_TOOL_FILL,
  RW_TOOL_STAMP,
  RW_TOOL_PICK,
  RW_N_TOOLS
} RwPaintTool;

struct _RwMapPainter
{
  AdwBin parent_instance;

  RwMapView *view;
  RwMapCanvas *canvas;
  RwMapList *list;
  /* (nullable) */
  RwMapEditor *editor;
  GSimpleActionGroup *actions;
  GtkSpinButton *size;
  RwPaintTool tool;

  /* A tool that goes from one cell to another is anchored at the first. If it is then not stroking,
   * it waits for a second click. */
  gboolean stroking;
  gboolean anchored;
  RwCell anchor;
  RwCell last;

  RwCellRange selection;
  /* (nullable): the picture of the selection, while that is being moved. */
  cairo_pattern_t *lifted;
  /* (nullable): what was copied, and its picture. Both are held by the cell @handle. */
  RwStamp *stamp;
  cairo_pattern_t *stamp_picture;
  RwCell handle;
};

void rw_map_painter_set_tool (RwMapPainter *self, RwPaintTool tool);
/* Brings the actions up to date, and shows on the canvas what the tool would do. */
void rw_map_painter_update (RwMapPainter *self);

/* rw-map-painter-stroke.c */

void rw_map_painter_show_preview (RwMapPainter *self);
/* Takes back a stroke that is under way. */
void rw_map_painter_abandon (RwMapPainter *self);
void rw_map_painter_stroke_cb (RwMapPainter *self, RwStrokePhase phase, int x, int y);
