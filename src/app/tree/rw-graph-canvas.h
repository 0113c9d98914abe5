/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/list/rw-kind-model.h"
#include "features/tree/rw-graph-draw.h"
#include <adwaita.h>

/**
 * RwGraphCanvas:
 *
 * Shows the chain of an #RwKindModel's kind, follows the mod and the selection, and edits it by
 * pointer and keys. It emits "changed" when its graph or its selection has changed, which ends the
 * life of earlier nodes and edges.
 */
#define RW_TYPE_GRAPH_CANVAS (rw_graph_canvas_get_type ())
G_DECLARE_FINAL_TYPE (RwGraphCanvas, rw_graph_canvas, RW, GRAPH_CANVAS, GtkDrawingArea)

#define RW_GRAPH_ZOOM_STEP 1.25

/* Call this once, while the model's kind has a chain. */
void rw_graph_canvas_set_model (RwGraphCanvas *self, RwKindModel *model);
const RwGraphScene *rw_graph_canvas_get_scene (RwGraphCanvas *self);

/* Selects @node (nullable) and scrolls to it. */
void rw_graph_canvas_select (RwGraphCanvas *self, const RwGraphNode *node);
void rw_graph_canvas_zoom_by (RwGraphCanvas *self, double factor);
void rw_graph_canvas_zoom_to_fit (RwGraphCanvas *self);

/* This is one undo step, or tells the user why not. */
void rw_graph_canvas_unlink (RwGraphCanvas *self, const RwGraphEdge *edge);

/* In a tree that its links lay out, asks for the name of an entity to follow the selected one.
 * Returns whether it does. */
gboolean rw_graph_canvas_add_after_selected (RwGraphCanvas *self);
