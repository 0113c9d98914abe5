/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "features/tree/rw-graph.h"
#include "map/rw-grid.h"

/* Sizes are pixels at a zoom of 100 %. */
#define RW_GRAPH_BOX_WIDTH 176.0
#define RW_GRAPH_BOX_HEIGHT 58.0
#define RW_GRAPH_COLUMN_GAP 60.0
#define RW_GRAPH_ROW_GAP 16.0
#define RW_GRAPH_COLUMN_PITCH (RW_GRAPH_BOX_WIDTH + RW_GRAPH_COLUMN_GAP)
#define RW_GRAPH_ROW_PITCH (RW_GRAPH_BOX_HEIGHT + RW_GRAPH_ROW_GAP)
#define RW_GRAPH_MARGIN 30.0
/* Below the headings of the bands. */
#define RW_GRAPH_TOP (RW_GRAPH_MARGIN + 14)

typedef struct
{
  char *title;
  double x;
  double width;
} RwGraphBand;

/**
 * RwGraphLayout:
 * @boxes: the top left corner of each node
 * @routes: (element-type GArray): the #RwPoint of each edge, which S-curves join
 * @bands: (element-type RwGraphBand)
 * @columns: (element-type int): the number of each column of cells, from the left
 * @rows: (element-type int): the same from the top
 * @pitch: from one cell to the next
 * @downward: whether links run from the top to the bottom, and not from the left to the right
 * @n_crossings: between neighbouring layers, where the layout chose the order
 *
 * Where everything in a graph stands: in the game's own cells or branches, or else in layers.
 */
typedef struct
{
  const RwGraph *graph;
  double width;
  double height;
  RwPoint *boxes;
  GPtrArray *routes;
  GArray *bands;
  GArray *columns;
  GArray *rows;
  RwPoint pitch;
  gboolean downward;
  guint64 n_crossings;
} RwGraphLayout;

/* @graph must outlive it. */
RwGraphLayout *rw_graph_layout_new (const RwGraph *graph);
void rw_graph_layout_free (RwGraphLayout *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (RwGraphLayout, rw_graph_layout_free)

/* (nullable) */
RwGraphNode *rw_graph_layout_pick_node (const RwGraphLayout *self, RwPoint point);
/* (nullable): the nearest edge that passes within @reach. */
RwGraphEdge *rw_graph_layout_pick_edge (const RwGraphLayout *self, RwPoint point, double reach);
/* Finds the numbers and the top left corner of the cell at @point. */
gboolean rw_graph_layout_pick_cell (const RwGraphLayout *self, RwPoint point, int *column, int *row,
                                    RwPoint *corner);
/* (nullable): the nearest node in the direction (@dx, @dy), of which one is 0. */
RwGraphNode *rw_graph_layout_find_neighbour (const RwGraphLayout *self, const RwGraphNode *node,
                                             int dx, int dy);

/* (nullable): of the nodes that end left of @point, the nearest. */
RwGraphNode *rw_graph_layout_find_before (const RwGraphLayout *self, RwPoint point);
/* The control points of the curve from @a to @b. */
void rw_graph_get_curve (RwPoint a, RwPoint b, gboolean downward, RwPoint controls[2]);

/* For the ways of laying out. They place the boxes, and give each route its inner points. */
void rw_graph_layout_in_cells (RwGraphLayout *self);
void rw_graph_layout_in_layers (RwGraphLayout *self);
void rw_graph_layout_in_branches (RwGraphLayout *self);
gboolean rw_graph_layout_pick_in_branches (const RwGraphLayout *self, RwPoint point, int *column,
                                           int *row, RwPoint *corner);
void rw_graph_layout_add_point (RwGraphLayout *self, const RwGraphEdge *edge, double x, double y);
