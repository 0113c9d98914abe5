/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "features/tree/rw-graph.h"

/* Questions that follow links. None recurses, since a chain may be as long as a mod is large. */

typedef enum
{
  RW_GRAPH_ANCESTOR = 1 << 0,
  RW_GRAPH_DESCENDANT = 1 << 1,
} RwGraphRelation;

/**
 * RwGraphLineage:
 * @relations: an #RwGraphRelation for each node; @node itself is both
 * @total_cost: of @node and all that it needs or, where one prerequisite is enough, of the cheapest
 *   way to it
 */
typedef struct
{
  const RwGraphNode *node;
  guint8 *relations;
  guint n_ancestors;
  guint n_descendants;
  double total_cost;
} RwGraphLineage;

RwGraphLineage *rw_graph_lineage_new (const RwGraph *graph, const RwGraphNode *node);
void rw_graph_lineage_free (RwGraphLineage *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (RwGraphLineage, rw_graph_lineage_free)

/* (transfer container) (element-type RwGraphNode) (nullable): the shortest way, with both ends. */
GPtrArray *rw_graph_find_path (const RwGraph *graph, const RwGraphNode *from,
                               const RwGraphNode *to);

/* For rw_graph_new(): sets the depths, and marks cycles and what they cut off. */
void rw_graph_analyse (RwGraph *graph);
