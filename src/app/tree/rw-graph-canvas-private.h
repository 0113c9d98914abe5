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

  RwKindModel *model;
  RwSession *session;
  RwGraph *graph;
  guint8 *dimmed;
  RwGraphLayout *layout;
  RwGraphLineage *lineage;
  RwGraphScene scene;
  guint64 revision;

  /* By GtkOrientation. */
  GtkAdjustment *adjustments[2];
  gboolean must_reveal;
  RwPoint pointer;
  RwGraphDrag drag;
  /* While a new entity is being named: its cell, or else the entity that it is to follow
   * (nullable). */
  int new_column;
  int new_row;
  RwEntity *new_after;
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

/* rw-graph-canvas-add.c: asks for a name, and adds an entity at @point, in the widget's pixels. In
 * a graph without cells it follows @after or, for NULL, the nearest box before that point. */
void rw_graph_canvas_add_at (RwGraphCanvas *self, RwPoint point, const RwGraphNode *after);
