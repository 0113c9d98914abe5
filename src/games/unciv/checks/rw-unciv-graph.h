/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/rw-entity.h"

#define RW_UNCIV_NO_NODE G_MAXUINT

/* From one node to another, through @value of the first.  */
typedef struct
{
  guint from;
  guint to;
  const RwValue *value;
} RwUncivEdge;

/**
 * RwUncivGraph:
 * @nodes: (element-type RwEntity)
 * @edges: (element-type RwUncivEdge): in the order of their nodes
 * @first_edge: for each node, and once more for the end, where its edges start
 * @component: with @order, see rw_edges_find_components()
 * @leads_to_cycle: for each node, whether a cycle can be reached from it
 * @exhausted: whether a search has given up. All searches of a graph share one budget of steps.
 *
 * Entities of one kind and the links between them. Nothing recurses, so chains may be of any
 * length.
 */
typedef struct
{
  GPtrArray *nodes;
  GArray *edges;
  guint *first_edge;
  guint *component;
  guint *order;
  gboolean *leads_to_cycle;
  gboolean exhausted;
  /*< private >*/
  GHashTable *indexes;
  guint *seen;
  guint *queue;
  guint *came_from;
  guint stamp;
  gsize budget;
} RwUncivGraph;

RwUncivGraph *rw_unciv_graph_new (GPtrArray *nodes);
void rw_unciv_graph_free (RwUncivGraph *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (RwUncivGraph, rw_unciv_graph_free)

/* The node of @entity (nullable), or RW_UNCIV_NO_NODE. */
guint rw_unciv_graph_find (RwUncivGraph *self, RwEntity *entity);
/* Adds an edge, unless @to is NULL. Add them in the order of their nodes. */
void rw_unciv_graph_link (RwUncivGraph *self, guint from, RwEntity *to, const RwValue *value);
/* Call this once all edges are there, and before any of the following. */
void rw_unciv_graph_finish (RwUncivGraph *self);

static inline const RwUncivEdge *
rw_unciv_graph_get_edge (const RwUncivGraph *self, guint index)
{
  return &g_array_index (self->edges, RwUncivEdge, index);
}

gboolean rw_unciv_graph_is_on_cycle (const RwUncivGraph *self, const RwUncivEdge *edge);
/* Whether a path, perhaps an empty one, is found from @from to @to. */
gboolean rw_unciv_graph_reaches (RwUncivGraph *self, guint from, guint to);
/* (transfer full): a shortest cycle that starts with @edge, as in “A → B → A”. */
char *rw_unciv_graph_describe_cycle (RwUncivGraph *self, const RwUncivEdge *edge);
/* (transfer full): the same for these nodes in turn, and then the first again. */
char *rw_unciv_graph_describe_path (const RwUncivGraph *self, const guint *path, guint length);
