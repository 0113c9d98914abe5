/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "features/tree/rw-graph.h"
#include "model/rw-edit.h"

/* These change the mod, after which @graph is out of date. */

/* Refuses, with the reason, a link that exists or that would close a cycle. */
gboolean rw_graph_check_link (const RwGraph *graph, const RwGraphNode *from, const RwGraphNode *to,
                              GError **error);
/* Makes @from a prerequisite of @to. In a field for one name, it takes the old link's place. */
gboolean rw_graph_link (const RwGraph *graph, RwEdit *edit, const RwGraphNode *from,
                        const RwGraphNode *to, GError **error);
gboolean rw_graph_unlink (const RwGraph *graph, RwEdit *edit, const RwGraphEdge *edge,
                          GError **error);
/* Moves @node to a free cell of a column that exists, in a graph that has cells. */
gboolean rw_graph_move (const RwGraph *graph, RwEdit *edit, const RwGraphNode *node, int column,
                        int row, GError **error);
