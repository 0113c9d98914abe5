/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/maps/rw-map-canvas.h"
#include "map/rw-tile-cache.h"

struct _RwMapCanvas
{
  GtkWidget parent_instance;
  RwScene *scene;
  RwTileCache *tiles;
  char *layer;
  gboolean grid_shown;

  /* The widget's top left corner is at (@left, @top) of the picture at @zoom. */
  double zoom;
  double left;
  double top;
  gboolean fitted;

  /* Either is off the map when there is none. */
  RwCell hovered;
  RwCell selected;
  guint pointed_source;
  GArray *marks;
  GArray *preview;
  guint32 preview_colour;
  RwCellRange frame;
  cairo_pattern_t *ghost;
  RwCell ghost_cell;

  gboolean painting;
  gboolean stroking;
  gboolean panned;
  double pointer_x;
  double pointer_y;
  double last_offset_x;
  double last_offset_y;
  double last_pinch;
};

#define RW_NO_CELL ((RwCell){ -1, -1 })

/* These take positions in the widget. */
RwCell rw_map_canvas_pick (RwMapCanvas *self, double x, double y);
RwCell rw_map_canvas_pick_nearest (RwMapCanvas *self, double x, double y);
void rw_map_canvas_zoom_at (RwMapCanvas *self, double factor, double x, double y);
void rw_map_canvas_pan (RwMapCanvas *self, double dx, double dy);
void rw_map_canvas_hover (RwMapCanvas *self, RwCell cell);
/* Emits "pointed" before the next frame. The pointer may be on its way into a widget that the
 * signal's handlers change, and GTK crashes if that happens during the crossing. */
void rw_map_canvas_queue_pointed (RwMapCanvas *self);
void rw_map_canvas_add_controllers (RwMapCanvas *self);
