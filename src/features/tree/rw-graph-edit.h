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

/* (transfer none): adds an entity in a free cell, in a graph that has cells. */
RwEntity *rw_graph_add_in_cell (const RwGraph *graph, RwEdit *edit, const char *name, int column,
                                int row, GError **error);
/* (transfer none): adds an entity that needs @before (nullable). */
RwEntity *rw_graph_add_after (const RwGraph *graph, RwEdit *edit, const char *name,
                              const RwGraphNode *before, GError **error);

/* (transfer none): where the mod can put a child of @parent, which may be a base's. It copies that
 * column or branch into the mod if need be. */
RwEntity *rw_edit_own_parent (RwEdit *edit, RwEntity *parent, GError **error);
