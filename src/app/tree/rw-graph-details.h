/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/tree/rw-graph-canvas.h"

/**
 * RwGraphDetails:
 *
 * The pane beside the tree, which describes the selection and has the buttons that edit it.
 */
#define RW_TYPE_GRAPH_DETAILS (rw_graph_details_get_type ())
G_DECLARE_FINAL_TYPE (RwGraphDetails, rw_graph_details, RW, GRAPH_DETAILS, GtkBox)

/* @canvas must last as long as the pane. */
void rw_graph_details_show (RwGraphDetails *self, RwGraphCanvas *canvas);
