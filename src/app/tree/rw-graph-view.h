/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/list/rw-kind-model.h"

/* A kind's chain, such as the tech tree, with a line below it on what is selected. */
#define RW_TYPE_GRAPH_VIEW (rw_graph_view_get_type ())
G_DECLARE_FINAL_TYPE (RwGraphView, rw_graph_view, RW, GRAPH_VIEW, GtkBox)

/* It may show only while the model's kind passes rw_graph_suits(). */
RwGraphView *rw_graph_view_new (RwKindModel *model);

/* See rw_graph_canvas_add_after_selected(). */
gboolean rw_graph_view_add (RwGraphView *self);
