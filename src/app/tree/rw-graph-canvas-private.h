/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/tree/rw-graph-canvas.h"

/**
 * RwGraphDrag:
 * @node: (nullable): what is dragged; without one, the view is
 * @start: with @pointer, in the widget's pixels
 * @scroll: where the view stood at the start
 * @moving: whether the pointer has gone far enough for this to be no click
 */
typedef struct
{
  const RwGraphNode *node;
  RwPoint start;
  RwPoint pointer;
  RwPoint scroll;
  gboolean active;
  gboolean moving;
  guint tick;
} RwGraphDrag;

struct _RwGraphCanvas
{
  GtkDrawingArea parent_instance;

  RwSession *session;
  RwGraph *graph;
  RwGraphLayout *layout;
  RwGraphLineage *lineage;
  RwGraphScene scene;
  guint64 revision;

  /* By GtkOrientation. */
  GtkAdjustment *adjustments[2];
  gboolean must_reveal;
  RwPoint pointer;
  RwGraphDrag drag;
};

void rw_graph_canvas_init_input (RwGraphCanvas *self);
void rw_graph_canvas_draw_drag (RwGraphCanvas *self, const RwGraphPainter *painter, cairo_t *cr);
void rw_graph_canvas_end_drag (RwGraphCanvas *self);

/* Selects @node or @edge, or with two NULLs nothing, without scrolling. */
void rw_graph_canvas_set_selection (RwGraphCanvas *self, const RwGraphNode *node,
                                    const RwGraphEdge *edge);
/* From the widget's pixels to the layout's. */
RwPoint rw_graph_canvas_to_layout (RwGraphCanvas *self, RwPoint point);
/* Keeps what is at @anchor, in the widget's pixels, where it is. */
void rw_graph_canvas_zoom_at (RwGraphCanvas *self, double factor, RwPoint anchor);
